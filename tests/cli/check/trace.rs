//! `pathlight check --trace`.

use serde_json::{Value, json};

use crate::{Folder, Ran};

const MAP: &str = "S..#.\n.#...\n....G\n";

fn check(trace: &str, flags: &str) -> Ran {
    let folder = Folder::with(&[("map.txt", MAP), ("path.txt", "0,0 1,0 2,1 3,1 4,2")]);
    folder.run_with_input(&format!("check map.txt --trace - {flags}"), trace)
}

fn wrong_step(trace: &str, flags: &str) -> Value {
    let ran = check(trace, &format!("{flags} --format json"));
    let step = ran.json()["wrong_step"].clone();
    ran.exits(if step.is_null() { 0 } else { 1 });
    step
}

#[test]
fn any_tie_order_a_repeat_and_a_missing_end_are_no_fault() {
    for trace in [
        "0,0 1,0 2,1 3,1 4,2",
        "0,0 1,0 2,1 3,2 3,1 4,2",
        "0,0 1,0 2,0 2,1 1,0 0,0 3,2 4,2",
        "1,0 2,0 3,1",
    ] {
        assert_eq!(wrong_step(trace, "--path path.txt"), Value::Null, "{trace}");
    }
}

#[test]
fn the_first_wrong_step_is_named_with_the_cell_that_was_due() {
    let ran = check("0,0 1,0 0,1 2,1", "");
    ran.exits(1).prints("So*#.\n!#...\n");
    ran.prints("Step 3 took 0,1 (f 5.41) while 2,0 (f 4.83) was open");
    assert_eq!(wrong_step("1,0 0,1 2,1", ""), json!(2));
    for cell in ["3,2", "1,1", "-4,99"] {
        let never = format!("Step 3 took {cell}, which was never opened");
        check(&format!("0,0 1,0 {cell}"), "").exits(1).prints(&never);
    }
}

#[test]
fn another_search_that_fits_the_whole_trace_is_named() {
    check("0,0 1,0 0,1 2,0 2,1 1,2 0,2", "").exits(1).prints("Step 3 ");
    check("0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2", "").prints("fits Dijkstra (--algorithm dijkstra)");
    check("0,0 0,1 1,2 1,3 2,4", "").exits(1).prints("with x and y swapped");
}

/// The library's own searches are right, whatever their conventions.
#[test]
fn every_exported_search_is_followed_to_its_end() {
    let folder = Folder::with(&[]);
    folder.run("generate --generator terrain --size 24x16 --seed 5 --solvable -o map.txt").exits(0);
    let searches = [
        "",
        "--heuristic manhattan",
        "--heuristic euclidean --weight 1.3",
        "--algorithm dijkstra --stop opened",
        "--algorithm bfs",
        "--algorithm dfs",
        "--algorithm greedy",
        "--algorithm naive",
    ];
    let rules = ["", "--step-costs 10,14 --diagonal both-free", "--turn-cost 1.5 --facing up"];
    let conventions = ["--ties oldest --order left,down-right", "--ties lowest-h", ""];
    for (number, search) in searches.iter().enumerate() {
        for (rules, conventions) in rules.iter().zip(conventions.iter().cycle().skip(number)) {
            let export = format!("export map.txt {search} {rules} {conventions} -o a.trace.json");
            folder.run(&export).exits(0);
            folder.run(&format!("check map.txt {search} {rules} --trace a.trace.json")).exits(0);
        }
    }
    folder.run("export map.txt --heuristic manhattan -o a.trace.json").exits(0);
    folder.run("check map.txt --trace a.trace.json").exits(1).prints("fits A* · manhattan");
}

#[test]
fn bad_input_is_an_error() {
    check("", "").exits(2).tells("the trace has no cells");
    check("0,0", "--algorithm bidirectional").exits(2).tells("cannot be followed");
    check(r#"{"events": [{"type": "expand", "id": 7}]}"#, "").exits(2).tells("standard input: ");
    Folder::with(&[("map.txt", MAP)]).run("check map.txt").exits(2).tells("--path");
}
