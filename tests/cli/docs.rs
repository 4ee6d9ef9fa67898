//! The commands in the README and the docs run, and print what the pages say.
//!
//! They are written for `sh`, which on Windows comes with Git.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Folder, redirected};

/// A page marks each command that does not exit with 0 by this comment, and then its code.
const EXIT_CODE: &str = "# exits with ";

const PATIENCE: Duration = Duration::from_secs(60);

/// The files that the pages take for granted.
const FILES: &[(&str, &str)] = &[
    ("maze.txt", "S..#.\n.#...\n....G\n"),
    ("path.txt", "0,0\n1,0\n2,1\n3,2\n4,2\n"),
    (
        "depot.yaml",
        "image: depot.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n",
    ),
    ("depot.pgm", "P2 4 2 255 254 254 254 254 254 0 254 254\n"),
    ("floor.png", "P1 2 2 0 1 0 0\n"),
    ("maps/a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n"),
    ("maps/a.scen", "0 a.map 2 1 0 0 1 0 1\n"),
];

/// Each command of a page's `sh` and `console` blocks, with the output shown under it.
fn commands(page: &str) -> Vec<(&str, String)> {
    let mut commands: Vec<(&str, String)> = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (language, lines) = block.split_once('\n').unwrap();
        for line in lines.lines() {
            match (language, line.strip_prefix("$ "), commands.last_mut()) {
                ("sh", ..) => commands.push((line, String::new())),
                ("console", Some(command), _) => commands.push((command, String::new())),
                ("console", None, Some((_, output))) => *output += &format!("{line}\n"),
                _ => {}
            }
        }
    }
    // These need another language's tools, and the tests of the judge run their like.
    let left_out = ["cargo ", ".py", "mcs ", "mono "];
    commands.retain(|(command, _)| !left_out.iter().any(|word| command.contains(word)));
    commands
}

fn sh() -> PathBuf {
    if cfg!(unix) {
        return "sh".into();
    }
    let git = Command::new("git").arg("--exec-path").output().expect("Git is installed");
    Path::new(String::from_utf8(git.stdout).unwrap().trim()).join("../../../bin/sh.exe")
}

#[test]
fn the_documented_commands_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["docs", "docs/reference"].map(|name| fs::read_dir(root.join(name)).unwrap());
    let docs = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_page = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "md");
    let bin = Path::new(env!("CARGO_BIN_EXE_pathlight")).parent().unwrap();
    let inherited = std::env::var_os("PATH").unwrap();
    let path = [bin.to_owned()].into_iter().chain(std::env::split_paths(&inherited));
    let path = std::env::join_paths(path).unwrap();
    let (sh, mut count) = (sh(), 0);
    for page in docs.filter(is_page).chain([root.join("README.md")]) {
        let folder = Folder::with(FILES);
        for (command, shown) in commands(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new(&sh);
            shell
                .args(["-c", command])
                .env("PATH", &path)
                .env("SHELL", &sh)
                .env("XDG_STATE_HOME", folder.0.path())
                .current_dir(folder.0.path());
            let output = assert_cmd::Command::from(shell).timeout(PATIENCE).output().unwrap();
            let (code, errors) = (output.status.code(), String::from_utf8_lossy(&output.stderr));
            // The screen gets as far as it can without a terminal.
            let marked = command.split_once(EXIT_CODE).map(|(_, code)| code.parse().unwrap());
            let is_screen = errors.contains("needs a terminal");
            let expected = if is_screen { 2 } else { marked.unwrap_or(0) };
            assert_eq!(code, Some(expected), "{}: {command}\n{errors}", page.display());
            if !shown.is_empty() {
                let printed = String::from_utf8_lossy(&output.stdout);
                assert_eq!(redirected(&printed), redirected(&shown), "{command}");
            }
            count += 1;
        }
    }
    assert!(count > 12, "only {count} commands were found");
}
