//! Paths and traces on any cost, through links and across joined edges.

use serde_json::json;

use super::{check, report};
use crate::Folder;

const ROW: &str = "S...#..G\n";

#[test]
fn a_path_may_take_a_link_only_the_way_that_it_leads() {
    let path = "0,0 1,0 6,0 7,0";
    assert_eq!(report(ROW, path, "--link 1,0:6,0:2.5")["cost"], 4.5);
    let backwards = report(ROW, path, "--link 6,0:1,0");
    assert_eq!((&backwards["verdict"], &backwards["index"]), (&json!("illegal"), &json!(2)));
    check(ROW, path, "--link 6,0:1,0").prints("that link leads only the other way");
}

#[test]
fn a_path_that_misses_a_shortcut_is_longer() {
    let missed = report("S.....G\n", "RRRRRR", "--portal 1,0:5,0");
    assert_eq!((&missed["optimal_cost"], &missed["cell"]), (&json!(3.0), &json!([2, 0])));
    assert_eq!(report("S.....G\n", "RRRRRR", "--wrap x")["optimal_cost"], 1.0);
    let road = report("S...G\nrrrrr\n", "RRRR", "--cost r=0.25 --diagonal never");
    assert_eq!((&road["optimal_cost"], &road["index"]), (&json!(2.25), &json!(1)));
}

#[test]
fn moves_go_round_a_joined_edge_and_cells_stay_on_the_map() {
    let map = ".S.#.G.\n";
    assert_eq!(report(map, "left left left", "--wrap x")["verdict"], "optimal");
    assert_eq!(report(map, "1,0 0,0 6,0 5,0", "--wrap x")["verdict"], "optimal");
    check(map, "1,0 0,0 -1,0 -2,0", "--wrap x").exits(1).prints("-1,0 is off the map");
}

#[test]
fn a_goal_on_a_wall_is_lost_and_hides_no_detour() {
    let flags = "--every-goal --goal 2,0 --goal 4,0 --range 1 --diagonal never";
    let ran = check(ROW, "RR", &format!("{flags} --format json"));
    let goals = json!([{"cell": [2, 0], "cost": 2.0}, {"cell": [4, 0], "cost": null}]);
    assert_eq!((&ran.json()["verdict"], &ran.json()["goals"]), (&json!("optimal"), &goals));
    assert_eq!(ran.exits(1).json()["in_range"], json!([[0, 0, 0.0], [1, 0, 1.0]]));
    assert_eq!(report(ROW, "RLRR", flags)["verdict"], "longer");
}

#[test]
fn a_g_may_be_worked_out_with_two_decimals_of_root_two_on_any_ground() {
    let folder = Folder::with(&[("map.txt", "S##\n#m#\n##G\n")]);
    for (g, code) in [("352.5", 0), ("353.55", 0), ("353", 1)] {
        let table = format!("cell | g\n0,0 | 0\n1,1 | {g}\n");
        folder.run_with_input("check map.txt --cost m=250 --trace -", table).exits(code);
    }
}

#[test]
fn a_step_table_with_links_and_roads_is_followed_and_a_wrong_g_is_found() {
    let folder = Folder::with(&[("map.txt", ".Sr#.r.G.\n..r#.....\n")]);
    for rules in ["--link 2,0:4,1:0.3", "--wrap x"] {
        let flags = format!("map.txt --cost r=0.5 --diagonal never {rules}");
        folder.run(&format!("export {flags} -o steps.csv")).exits(0);
        folder.run(&format!("check {flags} --trace steps.csv")).exits(0).prints("No wrong step");
    }
    let flags = "map.txt --cost r=0.5 --diagonal never --link 2,0:4,1:0.3 --algorithm dijkstra";
    let table = "cell | parent | g\n1,0 | | 0\n2,0 | 1,0 | 0.5\n4,1 | 2,0 | 1.5\n";
    let ran = folder.run_with_input(&format!("check {flags} --trace -"), table);
    ran.exits(1).prints("this link costs 0.3");
}
