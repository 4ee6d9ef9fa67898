//! A function in Python or JavaScript is judged as it is. Each test needs its interpreter.

use std::fs;

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::{Judge, assert_says, finished, needing, printed, python};

/// A right search, which the tests change.
const PYTHON: &str = "\
import heapq

def h(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def astar(maze, start, end):
    g, parent, closed, heap = {start: 0}, {start: None}, set(), [(0, start)]
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == end:
            path = []
            while cell:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        closed.add(cell)
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = near = cell[0] + dr, cell[1] + dc
            if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == 1:
                continue
            if near not in closed and g[cell] + 1 < g.get(near, 1e9):
                g[near], parent[near] = g[cell] + 1, cell
                heapq.heappush(heap, (g[near] + h(near, end), near))
    return None
";

const JAVASCRIPT: &str = "\
import { draw } from 'some-drawing-library';
const canvas = document.getElementById('map').getContext('2d');
const WALL = '#';
const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]]
function findPath(sx, sy, gx, gy, map) {
  const queue = [{ x: sx, y: sy, parent: null }], seen = new Set([`${sx},${sy}`]);
  while (queue.length > 0) {
    const node = queue.shift();
    console.log(node); // what it prints; is not its answer
    if (node.x === gx && node.y === gy) return { found: true, last: node };
    for (const [dx, dy] of steps) {
      const x = node.x + dx, y = node.y + dy;
      if (y < 0 || y >= map.length || x < 0 || x >= map[0].length || map[y][x] === WALL) continue;
      if (!seen.has(`${x},${y}`)) queue.push({ x, y, parent: node });
      seen.add(`${x},${y}`);
    }
  }
  throw new Error('no path');
}
require('fs').writeFileSync('demo-ran', '');
while (true) draw(canvas, findPath(0, 0, 1, 1, [[0, 0], [0, 0]]));
";

const DEMO: &str = "\
import pygame, matplotlib.pyplot as plt, no_such_module
screen = pygame.display.set_mode((9, 9))
maze = [[int(n) for n in input('A row: ').split()]]
open('demo-ran', 'w').write(str(astar(maze, (0, 0), (0, 0))))
plt.show()
while True:
    pygame.display.flip()
";

type Changes = &'static [(&'static str, &'static str)];

/// Changes to the search that are only conventions, and what the report says of them.
const CONVENTIONS: [(Changes, &str); 7] = [
    (
        &[
            ("(maze, start, end)", "(start, end, maze)"),
            ("== 1", "== 0"),
            ("path[::-1]", "9, path[:-1]"),
        ],
        "wall 0, floor 1 · the path is in result[1] reversed without its start",
    ),
    (
        &[
            ("r < len(maze) and 0 <= c", "c < len(maze) and 0 <= r"),
            ("maze[r][c] == 1", "maze[c, r] != '.'"),
        ],
        "cells are (x, y)",
    ),
    (
        &[
            (
                "def astar(maze, ",
                "ROWS, COLS = 3, 3\nmaze = [[0] * 3] * 3\nclosed = set()\ndef astar(",
            ),
            (
                "closed, heap = {start: 0}, {start: None}, set(),",
                "heap = {start: 0}, {start: None},",
            ),
            ("len(maze[0])", "COLS"),
            ("len(maze)", "ROWS"),
        ],
        "global maze, COLS, ROWS",
    ),
    (&[("len(maze[0])", "len(maze)")], "square maps only"),
    (
        &[
            ("(0, 1), ", "(0, 1), (1, 1), (1, -1), (-1, 1), (-1, -1), "),
            ("abs(a[0] - b[0]) + ", ""),
        ],
        "diagonals always · step costs 1,1",
    ),
    (
        &[("closed.add(cell)", "closed.add(cell); open('log', 'a').write('x'); print(cell)")],
        "A* reads",
    ),
    (&[(" + h(near, end)", "")], "its h does nothing"),
];

/// Changes that are bugs, and their causes.
const BUGS: [(Changes, &str); 7] = [
    // One other bug, with diagonal steps that cost 1, can give nearly the same paths as these two.
    (
        &[
            ("[(0, 1), (1, 0), (0, -1), (-1, 0)]", "[(i // 3 - 1, i % 3 - 1) for i in range(9)]"),
            ("g[cell] + 1 < g.get(near, 1e9)", "near not in g"),
            ("g[cell] + 1,", "g[cell] + abs(complex(dr, dc)),"),
        ],
        "overestimate open-not-improved",
    ),
    (&[("g[cell] + 1 < g.get(near, 1e9)", "near not in g")], "open-not-improved"),
    (
        &[("0 <= r <", "-2 <= r + 0 * len(maze[0]) <"), ("or maze[r]", "or r < -1 or maze[r]")],
        "negative-index",
    ),
    (&[("not (0 <= r < len(maze) and 0 <= c < len(maze[0]))", "min(near) < 0")], "wrong-bounds"),
    (&[("c < len(maze[0])", "c < len(maze) + 0 * len(maze[0])")], "swapped-axes"),
    (
        &[
            ("abs(a[0] - b[0]) + abs(a[1] - b[1])", "(a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2"),
            ("return None", "return [end]"),
        ],
        "squared-distance partial-path",
    ),
    (&[("    return None", "    while True:\n        maze[0][0]")], "never-ends"),
];

pub fn trials() -> impl Iterator<Item = Trial> {
    let conventions = CONVENTIONS.map(|(changes, said)| {
        needing(python(), format!("function passes: {said}"), move || {
            let judge = with_file("a.py", &(changed(changes) + DEMO));
            assert_says(
                &printed(judge.pathlight("judge a.py --cases 48 --timeout 30"), 0),
                &[said],
            );
            assert_eq!(fs::read_dir(&judge.folder).unwrap().count(), 1, "it wrote a file");
        })
    });
    let bugs = BUGS.map(|(changes, causes)| {
        needing(python(), format!("function fails: {causes}"), move || {
            let report = json_of(&with_file("a.py", &changed(changes)), "a.py --cases 48", 1);
            assert_eq!(report["causes"], json!(Vec::from_iter(causes.split(' '))), "{report}");
        })
    });
    conventions.into_iter().chain(bugs).chain([
        needing("node", "function in JavaScript".into(), javascript_is_called_without_its_demo),
        needing(python(), "function that crashes".into(), an_exception_comes_first_with_its_line),
        needing(python(), "function with flags".into(), flags_override_what_is_found),
        needing(python(), "function not called".into(), what_cannot_be_called_says_why),
        needing(python(), "functions of a class".into(), each_file_gets_a_row),
    ])
}

fn changed(changes: Changes) -> String {
    changes.iter().fold(PYTHON.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "no {old:?}");
        text.replace(old, new)
    })
}

fn with_file(name: &str, text: &str) -> Judge {
    let judge = Judge::new();
    fs::write(judge.folder.path().join(name), text).unwrap();
    judge
}

fn json_of(judge: &Judge, arguments: &str, code: i32) -> Value {
    let output = finished(judge.pathlight(&format!("judge --format json {arguments}")));
    assert_eq!(output.status.code(), Some(code), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn javascript_is_called_without_its_demo() {
    let judge = with_file("a.js", JAVASCRIPT);
    let report = printed(judge.pathlight("judge a.js --cases 24 --timeout 30"), 0);
    assert_says(&report, &["findPath(sx, sy, gx, gy, map) · cells are (x, y) · wall \"#\""]);
    assert_eq!(fs::read_dir(&judge.folder).unwrap().count(), 1, "it wrote a file");

    let judge = with_file("a.js", &JAVASCRIPT.replace("y >= map.length || ", ""));
    let report = printed(judge.pathlight("judge a.js --cases 24 --timeout 30"), 1);
    assert_says(&report, &["Cause: wrong-bounds", "a.js:13: if (y < 0"]);
}

fn an_exception_comes_first_with_its_line() {
    let judge = with_file("a.py", &changed(&[("h(near, end)", "heuristic(near, end)")]));
    let report = printed(judge.pathlight("judge a.py --cases 24"), 1);
    let (above, _) = report.split_once("Cause: crashes").expect(&report);
    assert_says(above, &["a.py:23: heapq.heappush", "NameError: name 'heuristic'"]);
}

fn flags_override_what_is_found() {
    let judge =
        with_file("a.py", &format!("{PYTHON}\ndef other(a, b, c):\n    return astar(c, b, a)"));
    let flags = "--function other --arguments goal,start,grid --floor-value 7 --diagonal always";
    let report = json_of(&judge, &format!("a.py --cases 48 {flags}"), 1);
    assert_eq!(
        (&report["function"], &report["causes"]),
        (&json!("other(a, b, c)"), &json!(["diagonal-rule"]))
    );
    assert_says(&report["conventions"].to_string(), &["wall 1, floor 7"]);
    assert_eq!(
        json_of(&judge, "a.py --cases 24 --returns reversed", 1)["causes"],
        json!(["reversed"])
    );
}

fn what_cannot_be_called_says_why() {
    let cases: [(Changes, &[&str]); 4] = [
        (&[("return path[::-1]", "return print(path)")], &["returns None", "--starter python"]),
        (&[("maze[r][c] == 1", "maze[r][c].is_wall")], &["no attribute 'is_wall'", "--starter"]),
        (&[("while heap:", "while heap")], &["a.py: line 8: SyntaxError"]),
        (&[("import heapq", "import fast_heap as heapq")], &["the module fast_heap"]),
    ];
    for (changes, phrases) in cases {
        assert_says(
            &printed(with_file("a.py", &changed(changes)).pathlight("judge a.py"), 2),
            phrases,
        );
    }
    let judge = with_file("a.py", PYTHON);
    let mut command = judge.pathlight("judge a.py");
    command.env("PATH", judge.folder.path());
    assert_says(&printed(command, 2), &["Python 3.8 or later, which was not found"]);
}

fn each_file_gets_a_row() {
    let judge = with_file("a.py", PYTHON);
    fs::write(judge.folder.path().join("=b.py"), changed(&[("return None", "return [end]")]))
        .unwrap();
    let table =
        printed(judge.pathlight("judge --format csv --cases 24 --jobs 2 a.py =b.py c.py"), 1);
    let rows = Vec::from_iter(table.lines());
    assert_eq!(rows[0], "file,verdict,passed,cases,causes,function,error");
    assert_eq!(rows[1], "a.py,passed,24,24,,\"astar(maze, start, end)\",");
    assert!(rows[2].starts_with("'=b.py,failed,") && rows[2].contains(",partial-path,"), "{table}");
    assert!(rows[3].starts_with("c.py,error,,,,,"), "{table}");
    assert_eq!(json_of(&judge, "--cases 1 a.py a.py", 0)["solvers"][1]["verdict"], "passed");
}
