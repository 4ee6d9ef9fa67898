//! Ranges, the cost of every goal, fields as CSV, and what an export says that it leaves out.

use serde_json::json;

use crate::Folder;
use crate::pictures::{gif, texts};
use crate::solve::assert_fields;

/// The last column of each is walled off.
fn maps() -> Folder {
    Folder::with(&[("unit.txt", "S.3#.\n...#.\n"), ("quest.txt", "S.3#.\n..G#.\n")])
}

#[test]
fn a_range_needs_a_start_and_no_goal() {
    let folder = maps();
    let run =
        |flags: &str| folder.run(&format!("solve unit.txt --diagonal never --range 2 {flags}"));
    run("")
        .exits(0)
        .prints("Sr3#.\nrr.#.\n")
        .prints("range 2 · from 0,0\n4 cells within a cost of 2 (r)");
    run("--format csv").exits(0).prints("x,y,cost\n0,0,0\n1,0,1\n0,1,1\n1,1,2\n");
    run("--algorithm bfs").exits(0).tells("no search runs");
    let (alone, in_range) = (
        run("--format json").exits(0).json(),
        json!([[0, 0, 0.0], [1, 0, 1.0], [0, 1, 1.0], [1, 1, 2.0]]),
    );
    assert_fields(
        &alone,
        &json!({ "in_range": in_range, "status": null, "expanded": null, "goals": null, "path": [] }),
    );

    let with_goal = run("--goal 2,1 --format json").exits(0).json();
    assert_fields(&with_goal, &json!({ "in_range": in_range, "status": "found", "cost": 3.0 }));
    run("--goal 2,1").prints("The goal at 2,1 is out of range");
    run("--goal 2,1 --format csv").tells("for the costs of --range, give --format json");
    run("--goal 4,0").exits(1);

    let plain = folder.run("solve quest.txt --format json").json();
    assert_fields(&plain, &json!({ "in_range": null, "waypoints_via": null, "path_pixels": null }));
    assert!(plain.as_object().unwrap().keys().eq(alone.as_object().unwrap().keys()));
    folder.run_with_input("solve - --range 2", "..\n.#").exits(2).tells("a range needs a start");
}

#[test]
fn every_goal_has_a_cost_and_one_without_fails_the_test() {
    let folder = maps();
    let run =
        |flags: &str| folder.run(&format!("solve unit.txt --diagonal never --every-goal {flags}"));
    let all = run("--goal 2,0 --goal 2,1 --format json").exits(0).json();
    let goals = json!([{ "cell": [2, 0], "cost": 4.0 }, { "cell": [2, 1], "cost": 3.0 }]);
    assert_fields(&all, &json!({ "goals": goals, "goal": [2, 1], "cost": 3.0 }));

    let goals = "--goal 3,0 --goal 4,0 --goal 1,1";
    let costs = json!([{ "cell": [3, 0], "cost": null }, { "cell": [4, 0], "cost": null }, { "cell": [1, 1], "cost": 2.0 }]);
    let some = run(&format!("{goals} --format json")).exits(1).json();
    assert_fields(&some, &json!({ "goals": costs, "status": "found", "goal": [1, 1] }));
    run(goals)
        .exits(1)
        .prints("3UU\n")
        .prints("1 of 3 goals can be reached:\n  3,0 cannot be reached (U)");
    run(&format!("{goals} --format csv")).exits(1).tells("2 of 3 goals cannot be reached: 3,0 4,0");

    for shut in ["--goal 3,0", "--goal 2,0 --radius 1"] {
        let none = run(&format!("{shut} --format json")).exits(1).json();
        assert_fields(&none, &json!({ "status": "no-path", "cost": null }));
        assert!(none["goals"][0]["cost"].is_null() && none["goals"][0]["cell"].is_array());
    }
}

#[test]
fn costs_print_as_they_were_typed() {
    let solve = |row: &str| {
        maps().run_with_input(
            "solve - --cost as-written --start 0,0 --goal 2,0 --step-costs 1000000,1000000",
            format!("{row}\n0,0,0\n"),
        )
    };
    solve("1,99999.99,0.01e1").exits(0).prints("Cost 100000090000 in 2 steps");
    let flags = "solve - --cost as-written --start 0,0 --goal 2,0";
    maps().run_with_input(flags, "1,0.25,1234.5\n0,0,0\n").prints("Cost 1234.75 in 2 steps");
}

#[test]
fn a_field_or_a_range_exports_as_a_cost_for_each_cell() {
    let folder = maps();
    let field = "3,2,1,inf,inf\n2,1,0,inf,inf\n";
    let ran = folder.run("export quest.txt --diagonal never --overlay field -o out.csv");
    assert_eq!((&*ran.exits(0).stderr, &*folder.text("out.csv")), ("", field));
    let printed = folder.run_with_input("export - --goal 1,1 --overlay field -o -", "..#\n..#");
    assert_eq!(printed.exits(0).stdout, "1.414214,1,inf\n1,0,inf\n");
    folder.run("export unit.txt --overlay field -o none.csv").exits(2).tells("the map has no goal");

    let range = "export unit.txt --diagonal never --range 2";
    for name in ["out.csv", "out.md", "out.png", "out.svg"] {
        assert_eq!(folder.run(&format!("{range} -o {name}")).exits(0).stderr, "", "{name}");
    }
    assert_eq!(folder.text("out.csv"), "0,1,inf,inf,inf\n1,2,inf,inf,inf\n");
    assert!(folder.text("out.md").ends_with("| 0,1 | 1 |\n| 1,1 | 2 |\n"));
    assert_eq!(gif(&folder, "unit.txt --range 2").0.len(), 1);
    let figure = texts(&folder, "unit.txt --diagonal never --range 2 --figure");
    assert!(figure.contains("|4 cells within a cost of 2|") && figure.contains("|in range|"));
}

#[test]
fn an_export_of_every_goal_fails_the_same_test() {
    let folder = maps();
    let export = "export unit.txt --every-goal --goal 3,0 --goal 1,0";
    folder.run(&format!("{export} -o out.md")).exits(1).tells("1 of 2 goals cannot be reached");
    assert!(folder.text("out.md").ends_with("| 3,0 | no path |\n| 1,0 | 1 |\n"));
    folder.run(&format!("{export} --figure -o out.svg")).exits(1);
    assert!(folder.text("out.svg").contains(">goal that cannot be reached<"));
    folder.run("export unit.txt --every-goal --goal 3,0 -o out.svg").exits(1).tells("no search");
}

#[test]
fn nothing_is_left_out_of_an_export_without_a_word() {
    let folder = Folder::with(&[
        ("a.txt", "S.G"),
        ("bare.txt", "..\n.#"),
        ("long.txt", &format!("S{}G", ".".repeat(200))),
    ]);
    for (arguments, note) in [
        ("a.txt --overlay field -o out.md", "--overlay field is ignored for a .md file"),
        ("a.txt --overlay regions -o out.csv", "--overlay regions is ignored for a .csv file"),
        ("a.txt --overlay g -o -", "--overlay g is ignored for a step table"),
        ("a.txt --overlay heuristic -o out.trace.json", "--overlay heuristic is ignored"),
        ("a.txt --overlay explored -o out.txt", "--overlay is ignored"),
        ("a.txt --overlay none -o out.gif", "--overlay none is ignored for a .gif file"),
        ("a.txt --overlay h --algorithm dijkstra -o out.svg", "Dijkstra has no h"),
        ("long.txt --overlay parents -o out.svg", "too small for arrows"),
        ("bare.txt --overlay field -o out.svg", "no search or field overlay is drawn"),
        ("bare.txt --overlay regions --numbers g -o out.svg", "no search is drawn"),
        ("bare.txt --goal 0,0 --overlay field --range 1 -o out.svg", "the map has no start"),
        ("a.txt --step 1 -o out.txt", "--step is ignored for a .txt file"),
        ("a.txt --overlay field --step 1 -o out.csv", "--step is ignored for a table of costs"),
        ("a.txt --overlay field --algorithm bfs -o out.csv", "no search runs"),
        ("a.txt --theme dark -o out.csv", "--theme is ignored"),
        ("a.txt --smooth -o out.md", "--smooth is ignored"),
        ("a.txt --range 1 -o out.csv", "--range is ignored for a .csv file"),
        ("a.txt --every-goal -o out.trace.json", "does not list the cost of every goal"),
    ] {
        folder.run(&format!("export {arguments}")).exits(0).tells(note);
    }
    for arguments in [
        "--theme dark -o out.trace.json",
        "--smooth --range 1 -o out.txt",
        "--overlay g -o out.svg",
    ] {
        assert_eq!(folder.run(&format!("export a.txt {arguments}")).exits(0).stderr, "");
    }
}
