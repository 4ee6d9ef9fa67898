//! Rules, conventions, several goals, bodies and metres on the command line.

use serde_json::json;

use super::Folder;

fn maps() -> Folder {
    Folder::with(&[
        ("open.txt", "S...\n....\n...G\n"),
        ("plus.txt", "...G\n.S..\n....\n"),
        ("gap.txt", "S..#...\n.......\n...#.G.\n...#...\n"),
        (
            "yard.txt",
            "pathlight 2\nsize: 7x5\ndiagonal: both-free\nresolution: 0.5\norigin: -1,2\n\n\
             .......\n.......\n.......\n...#...\n...#...\n",
        ),
    ])
}

fn solve(arguments: &str) -> serde_json::Value {
    maps().run(&format!("solve {arguments} --format json")).json()
}

#[test]
fn costs_are_in_the_users_own_units() {
    for (flags, cost) in [
        ("--step-costs 10,14", 38.0),
        ("--step-costs 1,1.4", 3.8),
        ("--step-costs 1,1", 3.0),
        ("--diagonal never --turn-cost 1000", 1005.0),
        ("--diagonal never --turn-cost 1000 --facing left", 2005.0),
        ("--step-costs 10,14 --turn-cost 1 --facing right", 38.5),
    ] {
        assert_eq!(solve(&format!("open.txt {flags}"))["cost"], cost, "{flags}");
    }
}

#[test]
fn a_bad_rule_is_refused_with_its_fix() {
    for (flags, fix) in [
        ("--step-costs 14,10", "at least one straight step and at most two"),
        ("--step-costs 10", "such as 10,14"),
        ("--turn-cost -1", "from 0 to 1000000"),
        ("--facing north", "up-left"),
        ("--order up,up", "given twice"),
        ("--order up,back", "down-left"),
        ("--agent-size 0", "from 1 to 16384"),
        ("--radius -1m", "such as 0.22m"),
        ("--radius 1m", "has no resolution"),
        ("--start=1m,1m", "has no resolution"),
        ("--start=1m,1", "such as -2m,0.5m"),
        ("--goal 1,1 --goal 0,0", "the same cell"),
    ] {
        maps().run(&format!("solve open.txt {flags}")).exits(2).tells(fix);
    }
}

/// Breadth-first search takes 1,1; then 1,0 1,2 2,1 0,1; then 2,0 0,0 2,2 0,2 3,1; then the goal.
#[test]
fn a_preset_sets_the_conventions_and_a_flag_beats_it() {
    let cs188 = solve("plus.txt --preset cs188 --algorithm bfs");
    assert_eq!((&cs188["expanded"], &cs188["diagonal"]), (&json!(10), &json!("never")));
    let ucs = solve("plus.txt --preset cs188 --algorithm ucs");
    assert_eq!((&ucs["expanded"], &ucs["algorithm"]), (&json!(10), &json!("dijkstra")));
    assert_eq!(solve("plus.txt --preset cs188 --algorithm bfs --stop opened")["expanded"], 6);
    assert_eq!(solve("plus.txt --preset cs188 --order right")["path"][1], json!([2, 1]));
    assert_eq!(solve("plus.txt --diagonal always --preset cs188")["diagonal"], "always");
    assert_eq!(solve("plus.txt --preset cs50 --algorithm dfs")["path"][1], json!([2, 1]));
}

#[test]
fn the_path_goes_to_the_cheapest_of_several_goals() {
    let report = solve("open.txt --goal 3,2 --goal 0,2 --goal 3,0");
    assert_eq!((&report["goal"], &report["cost"]), (&json!([0, 2]), &json!(2.0)));
    assert_eq!(solve("gap.txt --agent-size 2")["goal"], json!(null));
}

#[test]
fn a_star_says_when_it_runs_for_another_algorithm() {
    let ran = maps().run("solve open.txt --algorithm jps --turn-cost 1 --format json");
    assert_eq!(ran.tells("does not apply to a turn cost, so A* runs").json()["algorithm"], "astar");
}

#[test]
fn a_saved_map_keeps_its_rules_in_the_oldest_version_that_holds_them() {
    let folder = maps();
    folder.run("export open.txt --diagonal never -o plain.txt").exits(0);
    assert!(folder.text("plain.txt").starts_with("pathlight 1\n"));

    let flags = "--start 0,0 --goal 5,2 --goal 6,0 --step-costs 10,14 --turn-cost 0.5 --facing down \
                 --radius 0.5m --smooth";
    folder.run(&format!("export yard.txt {flags} -o saved.txt")).exits(0);
    assert!(folder.text("saved.txt").starts_with("pathlight 2\n"));
    let saved = folder.run("solve saved.txt --format json").json();
    assert_eq!(saved, solve(&format!("yard.txt {flags}")));
}

#[test]
fn a_body_is_told_where_it_fits_and_what_size_would_pass() {
    let report = solve("gap.txt --agent-size 2");
    assert_eq!((&report["largest_agent_size"], &report["walls"]), (&json!(1), &json!(3)));
    maps()
        .run("solve gap.txt --agent-size 2")
        .exits(1)
        .prints("Only an agent of one cell has a path");
    let ran = maps().run("solve gap.txt --agent-size 2 --goal 6,3");
    ran.exits(2).tells("the nearest cell that fits is --goal 5,2");
    assert_eq!(solve("gap.txt --radius 1.5")["largest_radius"], 0.99);
}

#[test]
fn positions_and_waypoints_are_given_in_metres() {
    let ends = "yard.txt --start=-0.9m,2.1m --goal=2.4m,2.4m";
    let report = solve(&format!("{ends} --smooth"));
    assert_eq!(report["waypoints"][0], json!([0, 4]));
    let metres = report["waypoints_metres"].as_array().unwrap();
    assert_eq!((&metres[0], metres.last()), (&json!([-0.75, 2.25]), Some(&json!([2.25, 2.25]))));
    assert!(report["waypoints_length"].as_f64() <= report["cost"].as_f64());
    maps().run(&format!("solve {ends}")).prints("from 0,4 (-0.75 m, 2.25 m)");
    maps()
        .run("solve yard.txt --start=9m,3m")
        .exits(2)
        .tells("x from -1.00 to 2.50 m, y from 2.00");
    maps().run("solve yard.txt --start=0.7m,2.2m").exits(2).tells("--start 2,4 (0.25 m, 2.25 m)");
    let csv = maps().run(&format!("solve {ends} --format csv"));
    assert!(csv.stdout.starts_with("x,y,x_metres,y_metres\n0,4,-0.75,2.25\n"), "{csv:?}");

    assert_eq!(maps().run("solve open.txt --smooth --format csv").stdout, "x,y\n0,0\n3,2\n");
    assert_eq!(solve("open.txt")["waypoints_metres"], json!(null));
}

#[test]
fn the_step_tables_say_what_they_count_and_list_a_short_open_list() {
    let folder = maps();
    folder.run("export plus.txt --preset cs188 --algorithm bfs -o bfs.md").exits(0);
    let table = folder.text("bfs.md");
    assert!(table.contains("up, down, right, left") && table.contains("counts steps, not cost"));
    let open = "| 1,2 (g 1); 2,1 (g 1); 0,1 (g 1); 2,0 (g 2); 0,0 (g 2) | 1,1; 1,0 |\n| 3 |";
    assert!(table.contains(open), "{table}");
    folder
        .run("export plus.txt --algorithm dfs -o dfs.csv")
        .exits(0)
        .tells("counts steps, not cost");

    folder.run("export yard.txt --start 0,0 --goal 4,2 --heuristic euclidean -o h.csv").exits(0);
    assert!(folder.text("h.csv").contains(",0,4.4721,4.4721"));
}

#[test]
fn regions_and_fields_are_drawn_without_a_search() {
    let folder = maps();
    folder.run("export yard.txt --goal 0,0 --overlay field --figure -o field.svg").exits(0);
    assert!(folder.text("field.svg").contains("cost from 0 to 7.7"));
    folder.run("export gap.txt --agent-size 2 --overlay regions --figure -o parts.svg").exits(1);
    assert!(folder.text("parts.svg").contains("no room for the agent"));
}

#[test]
fn a_solvable_map_has_a_path_for_every_seed() {
    let folder = maps();
    let kinds = [
        "--size 6x4 --density 45",
        "--size 3x3 --density 100 --diagonal never",
        "--size 2x1 --generator caves",
        "--size 9x7 --generator maze --agent-size 2",
        "--size 8x8 --generator terrain --radius 1.5",
        "--size 7x5 --density 60 --start 0,0 --goal 6,4",
    ];
    for (seed, kind) in kinds.iter().cycle().take(30).enumerate() {
        let map = folder.run(&format!("generate {kind} --seed {seed} --solvable"));
        folder.run_with_input("solve -", &*map.exits(0).stdout).exits(0);
    }
    folder.run("generate --size 1x1 --solvable").exits(2).tells("no room");
}

/// Only Linux enforces a limit on address space.
#[cfg(target_os = "linux")]
#[test]
fn a_search_without_enough_memory_is_an_error() {
    let folder = maps();
    folder
        .run("generate --generator empty --size 4000x4000 --start 0,0 --goal 3999,5 -o big.txt")
        .exits(0);
    for flags in ["", "--algorithm bidirectional", "--turn-cost 1"] {
        let ran =
            folder.script(&format!("ulimit -v 120000; \"$0\" solve big.txt --format json {flags}"));
        ran.exits(2).tells("not enough memory");
    }
}
