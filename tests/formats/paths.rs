//! Paths, as programs print them.

use pathlight::formats::{Axes, ReadErrorKind, read_path};

fn read_as(text: &str, axes: Axes) -> String {
    match read_path(text.as_bytes(), axes) {
        Ok(cells) => cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => error.to_string(),
    }
}

fn read(text: &str) -> String {
    read_as(text, Axes::ColumnRow)
}

#[test]
fn every_language_prints_the_same_path() {
    for text in [
        "[[0,1],[2,3]]",
        "[\n  [\n    0,\n    1\n  ],\n  [\n    2,\n    3\n  ]\n]",
        r#"[{"x":0,"y":1},{"y":3,"g":1.4,"x":2,"parent":{"x":0,"y":1}}]"#,
        r#"{"cost":2.8,"path":[[0,1],[2,3]],"nearest":[9,9],"reason":"a weight above 1"}"#,
        r#"["0,1","2,3"]"#,
        "{\"x\":0,\"y\":1}\n{\"x\":2,\"y\":3}\n",
        "[ { x: 0, y: 1 }, { x: 2, y: 3 } ]",
        "[{'row': 1, 'col': 0}, {'row': 3, 'col': 2}]",
        "[(0, 1), (2, 3)]",
        "deque([(0, 1), (2, 3)])",
        "([(0, 1), (2, 3)], 2.83)",
        "[((0, 1), 0), ((2, 3), 2.83)]",
        "[(np.int64(0), np.int64(1)), (np.int64(2), np.int64(3))]",
        "array([[0, 1],\n       [2, 3]], dtype=int32)",
        "[[0. 1.]\n [2. 3.]]",
        "0.000e+00 1.000e+00\n2.000e+00 3.000e+00",
        "[Node(x=0, y=1, parent=None), Node(x=2, y=3, walkable=True)]",
        "Some([Point { x: 0, y: 1 }, Point { x: 2, y: 3 }])",
        "[java.awt.Point[x=0,y=1], java.awt.Point[x=2,y=3]]",
        "[{0 1} {2 3}]",
        "{X=0,Y=1}\n{X=2,Y=3}",
        "[{:x=>0, :y=>1}, {:x=>2, :y=>3}]",
        "[0 1; 2 3]",
        "(0, 1) -> (2, 3)",
        "0,1->2,3",
        "0,1 => 2,3",
        "0,1\r\n2,3\r\n",
        "\u{feff}0 1\n\n2\t3",
        "0;1\n2;3",
        "x: 0, y: 1\nx: 2, y: 3",
        "x,y\n0,1\n2,3",
        "step,row,col\n0,1,0\n1,3,2",
        ",x,y\n0,0,1\n1,2,3",
        "Step 0: (0, 1) g=0\nStep 1: (2, 3) g=2.8",
        "1. (0, 1)\n2. (2, 3)",
        "Path: 0,1 2,3",
        "Path: 0,1\n2,3",
        "2\n0 1\n2 3",
        "1\n0 1\n2 3",
        "Step 1: (0, 1)\nStep 2: (2, 3)\nFinal heading: south",
        "Start: (0, 1)\nShortest path: (0, 1)\n(2, 3)",
        "Path to: (2, 3)\n(0, 1)\n(2, 3)",
        r#"[{"i":0,"j":1},{"i":2,"j":3}]"#,
        "{\"first\":0,\"second\":1}\n{\"first\":2,\"second\":3}",
        "Path (cost=4, steps=1): [Cell(p=0, q=1), Cell(p=2, q=3)]",
        "# by A*\nPath found:\n0,1\n2,3\nExpanded: 1,234\nTook 3 ms (2 steps)",
        "Start: (0, 1)\nGoal: (2, 3)\n[INFO] Path (2 cells): [(0, 1), (2, 3)]\nCost: 2.83",
        "```python\npath = [(0, 1), (2, 3)]\n```",
    ] {
        assert_eq!(read(text), "0,1 2,3", "{text}");
    }
    assert_eq!(read("Path: 0,0\n1,1 2,2"), "0,0 1,1 2,2");
    assert_eq!(read("1: (0, 0) go: down\n2: (0, 1) go: down\n3: (0, 2) go: up"), "0,0 0,1 0,2");
}

#[test]
fn the_lines_of_the_start_and_the_goal_keep_their_cells() {
    for text in [
        "Start: (0, 0)\n(1, 0)\n(2, 1)\nGoal: (3, 2)",
        "Path found\nstart = 0,0\n1,0\n2,1\nend = 3,2\nCost: 4",
        "Start 0,0\n1,0\n2,1\nGoal 3,2",
        "Start: (0, 0)\n(0, 0)\n(1, 0)\n(2, 1)\n(3, 2)\nGoal: (3, 2)",
        "Start: (0, 0)\nGoal: (9, 9)\n(0, 0)\n(1, 0)\n(2, 1)\n(3, 2)",
        "[(0, 0), (1, 0), (2, 1), (3, 2)]\nGoal: (9, 9)",
    ] {
        assert_eq!(read(text), "0,0 1,0 2,1 3,2", "{text}");
    }
}

#[test]
fn a_string_in_json_is_only_text() {
    for text in [
        r#"{"name": "run 1) corner", "path": [[0,1],[2,3]]}"#,
        r##"{"url": "http://a", "note": "# [1, \"2", "cells": [[0,1],[2,3]]}"##,
        r#"{"start": [0, 1], "goal": [2, 3], "cells": [[0,1],[2,3]], "time (": 1}"#,
        r#"[{"x":0,"y":1,"why":":-("},{"x":2,"y":3}]"#,
        r#"{"path": "(0, 1) -> (2, 3)"}"#,
        "{'name': 'a) b', 'path': [(0, 1), (2, 3)]}",
    ] {
        assert_eq!(read(text), "0,1 2,3", "{text}");
    }
}

#[test]
fn the_kind_tells_a_sentence_from_broken_syntax() {
    let kind =
        |text: &str| read_path(text.as_bytes(), Axes::ColumnRow).map_err(|error| error.kind());
    for sentence in
        ["The goal cannot be reached.", "Unreachable!", "Sorry :(", "Failed after 12 steps"]
    {
        assert_eq!(kind(sentence), Err(ReadErrorKind::NoCells), "{sentence}");
    }
    assert_eq!(kind(""), Ok(Vec::new()));
    assert_eq!(kind("[(0, 0), (1,"), Err(ReadErrorKind::Malformed));
    assert_eq!(kind("down right"), Err(ReadErrorKind::NoStart));
}

#[test]
fn there_are_many_ways_to_say_no_path() {
    let json = [r#"{"path":null}"#, r#"{"path":[],"nearest":[1,1]}"#];
    let words = ["", " \n", "none", "None\n", "null", "[]", "(None, inf)", "No path found.", "x,y"];
    for text in words.into_iter().chain(json).chain([
        "Goal: (1, 1)\nPath: None",
        "-1\n",
        "[-1]",
        "Path: -1",
        r#"{"path": -1}"#,
    ]) {
        assert_eq!(read(text), "", "{text}");
    }
}

#[test]
fn row_column_order_leaves_named_rows_alone() {
    for text in ["1,0", "{x: 1, y: 0}", "{row: 1, col: 0}", "row,col\n1,0"] {
        assert_eq!(read_as(text, Axes::RowColumn), "0,1", "{text}");
    }
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (text, expected) in [
        ("0,0\n1,0.5", "line 2, column 3: `0.5` is not a whole number"),
        ("0,0\n1,99999999999", "line 2, column 3: `99999999999` is too large"),
        ("0,0\n1", "line 2, column 1: `1` is not a cell"),
        ("0,0\n-1", "line 2, column 1: `-1` is not a cell"),
        ("7\n0,0\n1,1", "line 1, column 1: `7` is not a cell"),
        ("0,0\nl,1\n2,2", "line 2, column 1: `l,1` is not a cell"),
        ("NaN 0\n1 1", "line 1, column 1: `NaN 0` is not a cell"),
        ("x,y\n#DIV/0!,0\n1,1", "line 2, column 1: `#DIV/0!,0` is not a cell"),
        ("x;y;g\n0;1;1,4", "line 2, column 1: expected 3 values"),
        ("(0, 0)\n(1, x)", "line 2, column 1: `(1, x)` is not a cell"),
        ("[(0, 0), (1, x)]", "line 1, column 10: `(1, x)` is not a cell"),
        ("[(0, 0), None, (1, 1)]", "line 1, column 10: `None` is not a cell"),
        ("[(0, 0, 0), (1, 1, 0)]", "line 1, column 3: `0, 0, 0` is not a cell"),
        ("[0, 1, 5, 6]", "line 1, column 2: `0, 1, 5, 6` is not a cell"),
        ("[{x: 0, y: 0}, {x: 1}]", "line 1, column 16: `{x: 1}` is not a cell"),
        ("x=0 y=0 x=1 y=1", "line 1, column 9: `x` is given twice"),
        ("step,x,y\n0,1", "line 2, column 1: expected 3 values"),
        ("[[0 0]\n ...\n [9 9]]", "line 2, column 2: `...` stands for cells that were left out"),
        ("[(0, 0), (1, 1)", "line 1, column 1: this `[` is not closed"),
        ("[(0, 0), (1, 1)\nFacing: east", "line 1, column 1: this `[` is not closed"),
        ("(0, 0), (1, 1)]", "line 1, column 15: this `]` closes nothing"),
        ("[(0, 0]", "line 1, column 7: this `]` cannot close a `(`"),
        ("[(0,0), (1,1)]\n[(0,0), (1,0)]", "line 2, column 1: there are more cells here"),
        ("Segmentation fault", "line 1, column 1: `Segmentation fault` is not a path"),
        ("pathlight 1\nstart: 0,0\ngoal: 1,1", "line 1, column 1: this is a map"),
        (&"[".repeat(100_000), "line 1, column 201: brackets are nested too deeply"),
    ] {
        assert!(read(text).starts_with(expected), "{text}: {}", read(text));
    }
}
