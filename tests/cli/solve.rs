use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::Folder;

fn maps() -> Folder {
    Folder::with(&[
        ("open.txt", "S.#.\n..#.\n...G\n"),
        ("shut.txt", "S.#.\n..#G\n"),
        ("hill.txt", "S9G\n...\n"),
        ("bare.csv", "0,1,0\n0,0,0\n"),
        ("broken.txt", "S..\n.?G\n"),
        ("robot/floor.pgm", "P2 3 1 255 254 254 254"),
        (
            "robot/floor.yaml",
            "image: floor.pgm\nresolution: 0.25\noccupied_thresh: 0.65\nfree_thresh: 0.2\n",
        ),
    ])
}

#[track_caller]
pub(crate) fn assert_fields(report: &Value, expected: &Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(report.get(field), Some(value), "{field} in {report}");
    }
}

#[test]
fn the_path_is_drawn_and_summed_up() {
    let ran = maps().run("solve open.txt");
    ran.exits(0).prints("S.#.\n.*#.\n..*G\n").prints("Cost 3.83 in 3 steps\nShortest path\n");
    assert_eq!(ran.stderr, "");
}

#[test]
fn json_has_the_same_fields_with_and_without_a_path() {
    let found = maps().run("solve open.txt --diagonal never --format json").exits(0).json();
    assert_fields(
        &found,
        &json!({
            "status": "found", "cost": 5.0, "path": [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [3, 2]],
            "expanded": 6, "generated": 8, "optimal": true, "optimal_cost": 5.0,
            "algorithm": "astar", "diagonal": "never", "width": 4, "height": 3, "walls": 2,
            "nearest": null, "walls_to_remove": null, "metres": null,
        }),
    );
    let shut = maps().run("solve shut.txt --format json").exits(1).json();
    assert_fields(
        &shut,
        &json!({
            "status": "no-path", "cost": null, "path": [], "expanded": 4, "optimal": null,
            "optimal_cost": null, "nearest": [1, 1],
        }),
    );
    assert_eq!(shut["walls_to_remove"].as_array().unwrap().len(), 1);
    assert!(found.as_object().unwrap().keys().eq(shut.as_object().unwrap().keys()));
}

#[test]
fn no_path_says_what_would_open_one() {
    maps().run("solve shut.txt").exits(1).prints("No path. Removing 1 wall would open a path");
}

#[test]
fn a_longer_path_is_still_a_yes() {
    let run = "solve hill.txt --algorithm bfs --diagonal never";
    maps().run(run).exits(0).prints("6 (150.0%) longer than the shortest");
    let report = maps().run(&format!("{run} --format json")).json();
    assert_fields(&report, &json!({ "cost": 10.0, "optimal": false, "optimal_cost": 4.0 }));
}

#[test]
fn notes_stay_out_of_the_result() {
    let ran = maps().run("solve hill.txt --algorithm jps --format json");
    assert_eq!(ran.tells("note: jump point search").json()["algorithm"], "astar");
    maps().run("solve hill.txt --algorithm bfs --weight 2").tells("the weight is ignored by bfs");
    let ran = maps().run("solve bare.csv --start 0,0 --goal 2,0 --format json");
    assert_eq!(ran.tells("note: 1 is read as a wall").json()["walls"], 1);
}

#[test]
fn flags_beat_what_the_map_says() {
    let map = "pathlight 1\nsize: 2x2\ndiagonal: never\nstart: 0,0\ngoal: 1,1\n\n..\n..\n";
    let path = |flags: &str| {
        maps().run_with_input(&format!("solve - --format json {flags}"), map).json()["path"].take()
    };
    assert_eq!(path("").as_array().unwrap().len(), 3);
    assert_eq!(path("--diagonal always"), json!([[0, 0], [1, 1]]));
    assert_eq!(path("--start 1,0 --goal 0,0"), json!([[1, 0], [0, 0]]));
}

#[test]
fn a_ros_path_is_given_in_metres_too() {
    let run = "solve robot/floor.yaml --start 0,0 --goal 2,0";
    maps().run(run).exits(0).prints("(0.50 m)");
    let report = maps().run(&format!("{run} --format json")).json();
    assert_fields(&report, &json!({ "metres": 0.5, "diagonal": "both-free" }));
}

#[test]
fn bad_input_is_named_and_prints_no_result() {
    let folder = maps();
    for (arguments, words) in [
        ("broken.txt", "broken.txt: line 2, column 2: unknown symbol `?`"),
        ("absent.txt", "absent.txt: "),
        ("robot", "robot: this is a folder"),
        ("-", "standard input: the file is empty"),
        ("bare.csv", "give --start X,Y and --goal X,Y, from 0,0 to 2,1"),
        ("bare.csv --start 0,0", "give --goal X,Y"),
        ("open.txt --start -1,0", "the start -1,0 is outside the map"),
        ("open.txt --goal 2,0", "the goal 2,0 is on a wall"),
        ("open.txt --goal 0,0", "the same cell"),
        ("open.txt --weight nan", "a finite number"),
        ("open.txt --algorithm best", "astar"),
    ] {
        let ran = folder.run(&format!("solve {arguments} --format json"));
        assert_eq!(ran.exits(2).tells(words).stdout, "");
    }
}

#[test]
fn control_characters_in_a_name_are_not_printed() {
    for arguments in ["solve a\u{9b}2J", "solve open.txt a\u{9b}2J"] {
        maps().run(arguments).exits(2).tells(r"a\u{9b}2J");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = maps();
    for arguments in [
        "solve open.txt",
        "solve open.txt --format json",
        "generate --size 200x200 --seed 1",
        "completions bash",
        "man",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathlight"));
        command.current_dir(folder.0.path()).args(arguments.split(' ')).stdin(Stdio::null());
        let mut child = command.stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        crate::ends(&mut child);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}
