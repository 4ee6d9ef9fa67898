//! `pathlight check`.

mod ground;
mod trace;

use serde_json::{Value, json};

use crate::{Folder, Ran};

/// The shortest path is 0,0 1,0 2,1 3,1 4,2 or the like, at 2 + 2√2.
const MAP: &str = "S..#.\n.#...\n....G\n";
const BARE: &str = "...#.\n.#...\n.....\n";
const RIGHT: &str = "0,0 1,0 2,1 3,1 4,2";
const GUESS: &str = ". That is only a guess, from one path";

fn check(map: &str, path: &str, flags: &str) -> Ran {
    Folder::with(&[("map.txt", map)])
        .run_with_input(&format!("check map.txt --path - {flags}"), path)
}

fn report(map: &str, path: &str, flags: &str) -> Value {
    let ran = check(map, path, &format!("{flags} --format json"));
    let report = ran.json();
    ran.exits(if report["verdict"] == "optimal" { 0 } else { 1 });
    report
}

#[test]
fn every_shortest_path_is_optimal() {
    assert_eq!(report(MAP, "0,0 1,0 2,1 3,2 4,2", "")["verdict"], "optimal");
    let cost = 2.0 + 2.0 * 2f64.sqrt();
    let expected = json!({
        "verdict": "optimal", "cost": cost, "optimal_cost": cost, "index": null, "cell": null,
        "reason": null, "hint": null, "start": [0, 0], "goal": [4, 2], "diagonal": "always",
        "wrong_step": null, "kind": null, "complete": null, "in_range": null, "goals": null,
    });
    assert_eq!(report(MAP, RIGHT, ""), expected);
}

#[test]
fn a_longer_path_is_drawn_with_the_way_it_should_have_gone() {
    let ran = check(MAP, "0,0 1,0 2,1 2,2 3,1 4,1 4,2", "");
    ran.exits(1).prints("So.#.\n.#*oo\n..!*G\n").prints("* a shortest path from 2,1");
    ran.prints("Cost 6.83 in 6 steps; the shortest costs 4.83").prints(
        "Longer: 2 (41.4%) longer than the shortest; \
         its first wasted step is from 2,1 to 2,2",
    );
}

#[test]
fn a_path_that_passes_the_goal_goes_wrong_there() {
    let report = report(MAP, &format!("{RIGHT} 4,1 4,2"), "");
    assert_eq!((&report["verdict"], &report["index"]), (&json!("longer"), &json!(5)));
    check(MAP, &format!("{RIGHT} 4,1 4,2"), "").exits(1).prints("from 4,2 to 4,1");
}

#[test]
fn an_illegal_path_has_a_first_wrong_cell_and_a_reason() {
    for (path, flags, index, reason) in [
        ("0,0 1,1 2,2 9,9", "", 1, "1,1 is a wall"),
        ("0,0 0,-1", "", 1, "0,-1 is off the map, whose cells run from 0,0 to 4,2"),
        ("0,0 -2147483648,2147483647", "", 1, "is off the map"),
        ("0,0 1,0 3,1 4,2", "", 2, "it jumps from 1,0 to 3,1"),
        ("0,0 0,0 1,0", "", 1, "0,0 comes twice in a row"),
        (RIGHT, "--diagonal both-free", 2, "from 1,0 to 2,1 cuts a corner"),
        (RIGHT, "--diagonal never", 2, "is diagonal, which the rule `never` forbids"),
        ("2,0 2,1", "", 0, "it begins at 2,0, not at the start 0,0"),
        ("0,0 1,0 2,0", "", 2, "it ends at 2,0, not at the goal 4,2"),
    ] {
        let report = report(MAP, path, flags);
        assert_eq!((&report["index"], &report["cost"]), (&json!(index), &Value::Null), "{path}");
        check(MAP, path, flags)
            .exits(1)
            .prints(&format!("Illegal at index {index}"))
            .prints(reason);
    }
    check("S#\n#G\n", "0,0 1,1", "--diagonal one-free").prints("corners of two walls");
}

#[test]
fn hints_name_the_misunderstanding() {
    for (path, flags, hint) in [
        ("0,0 0,1 1,2 1,3 2,4", "", "right with x and y swapped (--row-col)"),
        (RIGHT, "--row-col", "right with x and y swapped (drop --row-col)"),
        ("4,2 3,1 2,1 1,0 0,0", "", "right if it were reversed"),
        ("1,1 2,1 3,2 4,2 5,3", "", "right if cells were counted from 1"),
        ("1,0 2,1 3,1 4,2", "", "right with the start cell, which it leaves out"),
        ("0,0 1,0 2,1 3,1", "", "right with the goal cell, which it leaves out"),
        (RIGHT, "--diagonal never", "right under --diagonal always, or under --diagonal one-free"),
        ("0,0 1,0 2,0 2,1 3,1 4,1 4,2", "", "right under --diagonal never"),
        (
            "2,4 1,4 1,3 1,2 0,2 0,1 0,0",
            "",
            "right with x and y swapped (--row-col) and if it were reversed \
             and under --diagonal never",
        ),
        ("4,2 4,1 4,0 3,1 2,0 1,0 0,0", "", "legal, though not the shortest, if it were reversed"),
    ] {
        assert_eq!(
            report(MAP, path, flags)["hint"],
            format!("It would be {hint}{GUESS}"),
            "{path}"
        );
    }
    assert_eq!(report(MAP, "0,0 1,0 2,0 3,1 4,0 4,1 4,2", "")["hint"], Value::Null);
    assert_eq!(report(MAP, "0,0 0,1 1,2 1,3 2,4", "--row-col")["verdict"], "optimal");
}

#[test]
fn hints_name_a_wrong_price_for_diagonals() {
    let zigzag = report("S.G\n...\n", "0,0 1,1 2,0", "");
    let hint = format!("It would be right with diagonals costing 1 (--step-costs 1,1){GUESS}");
    assert_eq!(zigzag["hint"], hint);
    assert_eq!(report("S.G\n...\n", "0,0 1,1 2,0", "--step-costs 1,1")["verdict"], "optimal");
    // A diagonal step into a cost of 5 is 7.07, or at 1.4 a tie with two straight steps.
    let tie = report(".2\n95\n", "0,0 1,1", "");
    assert_eq!(tie["verdict"], "longer");
    assert!(tie["hint"].as_str().unwrap().contains("right with diagonals costing 1.4"), "{tie}");
}

#[test]
fn hints_try_x_and_y_swapped_in_the_endpoints() {
    let map = "....\n#.#.\n..#.\n....\n";
    let report = report(map, "0,0 0,1 0,2 0,3", "--start 0,0 --goal 0,3 --diagonal never");
    let hint = "It would be right with x and y swapped (--row-col) and with x and y swapped in \
                the endpoints";
    assert_eq!(report["hint"], format!("{hint}{GUESS}"));
}

#[test]
fn every_rule_holds() {
    let (open, zigzag, corner) = ("S..\n...\n..G\n", "0,0 1,0 1,1 2,1 2,2", "0,0 1,0 2,0 2,1 2,2");
    let pillar = ".....\n.....\n..#..\n.....\n.....\n";
    for (map, path, flags, verdict, optimal_cost) in [
        (open, zigzag, "--preset cs188", "optimal", 4.0),
        (open, zigzag, "--step-costs 10,14", "longer", 28.0),
        (open, zigzag, "--diagonal never --turn-cost 3", "longer", 7.0),
        (open, corner, "--diagonal never --turn-cost 3", "optimal", 7.0),
        (open, corner, "--diagonal never --turn-cost 3 --facing down", "longer", 7.0),
        (open, "0,0 1,0 2,0", "--goal 2,2 --goal 2,0", "optimal", 2.0),
        (open, "0,0 1,1 2,2", "--goal 2,2 --goal 2,0", "longer", 2.0),
        (open, "0,0 1,0", "--goal 2,2 --goal 2,0", "illegal", 2.0),
        (pillar, "0,1 1,1 2,1 3,1", "--agent-size 2 --step-costs 1,1", "illegal", 3.0),
        (pillar, "1,1 2,1 3,1", "--radius 1 --step-costs 1,1", "illegal", 2.0),
    ] {
        let report = report(map, path, flags);
        let found = (&report["verdict"], &report["optimal_cost"]);
        assert_eq!(found, (&json!(verdict), &json!(optimal_cost)), "{flags}");
    }
    check(pillar, "1,1 2,1 3,1", "--radius 1").prints("the agent does not fit at 2,1");
}

#[test]
fn a_sentence_means_no_path_only_where_there_is_none() {
    let sentence = "Sorry, that maze beats me";
    assert_eq!(report("S#\n#G\n", sentence, "--diagonal never")["verdict"], "optimal");
    check("S#\n#G\n", sentence, "").exits(2).tells("is not a path");
}

#[test]
fn no_path_is_right_only_if_there_is_none() {
    let report_of = |flags| report("S#\n#G\n", "None", flags);
    let (right, wrong) = (report_of("--diagonal never"), report_of(""));
    assert_eq!((&right["verdict"], &right["optimal_cost"]), (&json!("optimal"), &Value::Null));
    assert_eq!(wrong["reason"], "no path was given, but there is one of cost 1.41");
    assert!(wrong["hint"].as_str().unwrap().contains("--diagonal one-free"), "{wrong}");
}

#[test]
fn the_ends_come_from_the_flags_then_the_map_then_the_path() {
    assert_eq!(report(MAP, "1,0 2,1", "--start 1,0 --goal 2,1")["verdict"], "optimal");
    assert_eq!(report(MAP, "1,0 2,1", "")["verdict"], "illegal");
    assert_eq!(report(BARE, "1,0 2,1", "")["goal"], json!([2, 1]));
    // The path's own end is off the map, which is the path's fault and not the user's.
    check(BARE, "0,0 0,1 1,2 1,3 2,4", "").exits(1).prints("x and y swapped");
}

#[test]
fn what_solve_prints_can_be_checked() {
    let folder = Folder::with(&[("map.txt", MAP)]);
    for (algorithm, code) in [("jps", 0), ("dfs", 1)] {
        let solved = folder.run(&format!("solve map.txt --format json --algorithm {algorithm}"));
        folder.run_with_input("check map.txt --path -", solved.stdout).exits(code);
    }
}

#[test]
fn bad_input_is_an_error() {
    check(MAP, "0,0\n1,x\n", "").exits(2).tells("standard input: line 2, column 1: `1,x`");
    check(MAP, RIGHT, "--start 1,1").exits(2).tells("the start 1,1 is on a wall");
    check(BARE, "", "").exits(2).tells("give --start");
    check(BARE, "0,0", "").exits(2).tells("begins and ends at the same cell");
    let folder = Folder::with(&[("map.txt", MAP)]);
    folder.run("check map.txt --path missing.txt").exits(2).tells("missing.txt: ");
    folder.run("check - --path -").exits(2).tells("only one");
}

#[test]
fn judge_refuses_to_save_a_map_under_a_pictures_name() {
    let folder = Folder::with(&[]);
    folder.run("judge -o case.png -- no-such-solver").exits(2).tells("case.png: a map is saved as");
}
