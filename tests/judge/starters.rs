//! Each starter builds, reads a case and prints a path, wherever its compiler is installed.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;

use crate::{Judge, needing, printed, python};

const MARK: &str = "YOUR SEARCH GOES HERE";

/// The language, the file, how it is built and run, and a search that steps straight to the goal if
/// the map was read rightly.
const STARTERS: [[&str; 5]; 6] = [
    [
        "python",
        "solver.py",
        "",
        "python solver.py",
        "if grid == [[0, 1, 1], [3, 0, 0]]: return [start, goal]",
    ],
    [
        "javascript",
        "solver.js",
        "",
        "node solver.js",
        "if (grid.join() === '0,1,1,3,0,0') return [start, goal];",
    ],
    [
        "csharp",
        "Solver.cs",
        "mcs -warnaserror Solver.cs",
        "mono Solver.exe",
        "Debug.Log(Mathf.Abs(Vector2.Distance(start, goal))); \
      if (grid[0, 0] == 0 && grid[0, 1] == 3) return new List<Vector2Int> { start, start + Vector2Int.right };",
    ],
    [
        "java",
        "Solver.java",
        "javac -Xlint:all -Werror Solver.java",
        "java Solver",
        "if (grid[0][0] == 0 && grid[1][0] == 3) return List.of(start, goal);",
    ],
    [
        "cpp",
        "solver.cpp",
        "g++ -Wall -Wextra -Werror -o solver solver.cpp",
        "./solver",
        "if (grid[0][0] == 0 && grid[1][0] == 3) return {start, goal};",
    ],
    [
        "rust",
        "solver.rs",
        "rustc -D warnings solver.rs",
        "./solver",
        "if grid[0][0] == 0 && grid[1][0] == 3 { return vec![start, goal]; }",
    ],
];

pub fn trials() -> impl Iterator<Item = Trial> {
    STARTERS.into_iter().map(|[language, file, build, run, search]| {
        let run = run.replace("python", python());
        let tool = build.split_whitespace().chain(run.split(' ')).next().unwrap().to_owned();
        needing(&tool, format!("starter: {language}"), move || {
            let judge = Judge::new();
            let starter = printed(judge.pathlight(&format!("judge --starter {language}")), 0);
            assert_eq!(starter.matches(MARK).count(), 1);
            let source = starter.replace(MARK, &format!("\n    {search}"));
            fs::write(judge.folder.path().join(file), source).unwrap();
            fs::write(judge.folder.path().join("map.txt"), "#SG\n3##\n").unwrap();
            if let [compiler, arguments @ ..] = &Vec::from_iter(build.split_whitespace())[..] {
                let mut command = Command::new(compiler);
                command.args(arguments).current_dir(&judge.folder);
                printed(command, 0);
            }
            printed(
                judge.pathlight(&format!("judge --cases 0 --maps map.txt --timeout 60 -- {run}")),
                0,
            );
        })
    })
}
