//! Follows each page as a reader would, from an empty folder.
//!
//! | A block | Is |
//! |---|---|
//! | `sh` | Commands, which are run |
//! | `console` | Commands after `$ `, each with all that it prints. A last line `[…]` stands for the rest. If the command opens the screen, each line must appear there |
//! | `diff`, after the words "in `FILE`:" | Applied to that file, or to a copy of it if it is the project's |
//! | Any other, after the words "as `FILE`:" | Saved under that name |
//!
//! If a block's last command does not exit with 0, a comment such as `<!-- exits with 1 -->` comes
//! before the block. It is not on the command's line, since zsh would take a pasted `#` for an
//! argument. Commands are written for `sh`, which on Windows comes with Git.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use super::page::{Block, Page, ROOT};
use super::terminal::{PATHLIGHT, STATE_FOLDER, Terminal};
use crate::{Folder, Ran, redirected};

/// The blocks that are not run here: the library's doc tests, and the line that depends on it.
const NOT_RUN: [(&str, &str); 2] = [("docs/library.md", "rust"), ("docs/library.md", "toml")];
/// Nor are the commands that hold this, since they would build the project or run this test.
const CARGO: &str = "cargo ";
/// The exception, for which the program that is already built stands in.
const CARGO_RUN: &str = "cargo run -q --";

const THE_REST: &str = "[…]\n";

#[test]
fn the_examples_do_what_the_pages_say() {
    let (tools, pages) = (&Tools::find(), Page::all());
    let counts = thread::scope(|scope| {
        let follow = |page| scope.spawn(move || Reader::follow(page, tools));
        let readers = Vec::from_iter(pages.iter().map(follow));
        Vec::from_iter(readers.into_iter().filter_map(|reader| reader.join().ok()))
    });
    assert_eq!(counts.len(), pages.len(), "a page is wrong: see above");
    let commands: usize = counts.iter().sum();
    assert!(commands >= 30, "only {commands} commands were run");
}

/// The programs that the commands need.
struct Tools {
    sh: PathBuf,
    /// The interpreter itself, since a version manager's stand-in is slow to start.
    python: Option<PathBuf>,
    /// The `PATH`, with pathlight and that interpreter first.
    path: OsString,
}

impl Tools {
    fn find() -> Self {
        let python = ["python3", "python"]
            .into_iter()
            .find_map(|name| path_printed_by(name, &["-c", "import sys; print(sys.executable)"]));
        assert!(python.is_some() || env::var_os("CI").is_none(), "CI needs Python");
        let sh = match cfg!(windows) {
            true => path_printed_by("git", &["--exec-path"])
                .expect("on Windows, the examples need the shell that comes with Git")
                .join("../../../bin/sh.exe"),
            false => "sh".into(),
        };
        let programs = [Path::new(PATHLIGHT)].into_iter().chain(python.as_deref());
        let folders = programs.map(|program| program.parent().unwrap().to_owned());
        let inherited = env::var_os("PATH").unwrap();
        let path = env::join_paths(folders.chain(env::split_paths(&inherited))).unwrap();
        Self { sh, python, path }
    }
}

fn path_printed_by(program: &str, arguments: &[&str]) -> Option<PathBuf> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Someone who follows one page.
struct Reader<'a> {
    page: &'a str,
    tools: &'a Tools,
    folder: Folder,
}

impl<'a> Reader<'a> {
    /// Gives the number of commands that were run.
    fn follow(page: &'a Page, tools: &'a Tools) -> usize {
        if tools.python.is_none() && page.blocks().any(|block| block.language == "python") {
            eprintln!("{} is left out, since Python is not installed", page.name);
            return 0;
        }
        let reader = Self { page: &page.name, tools, folder: Folder::with(&[]) };
        let mut count = 0;
        for block in page.blocks() {
            match (block.language, file_named(&block, "as"), file_named(&block, "in")) {
                ("sh" | "console", ..) => {
                    let commands = commands(&block);
                    for (number, (command, shown)) in (1..).zip(&commands) {
                        let code = if number == commands.len() { exit_code(&block) } else { 0 };
                        reader.run(command, *shown, code);
                    }
                    count += commands.len();
                }
                ("diff", _, Some(name)) => reader.patch(name, block.body),
                (_, Some(name), _) => reader.save(name, block.body),
                (language, ..) => {
                    let is_listed = NOT_RUN.contains(&(reader.page, language));
                    assert!(is_listed, "{}: nothing uses this block:\n{}", page.name, block.body);
                }
            }
        }
        count
    }

    fn save(&self, name: &str, text: &str) {
        let path = self.folder.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn patch(&self, name: &str, diff: &str) {
        let read = |folder: &Path| fs::read_to_string(folder.join(name));
        let mut text = read(self.folder.0.path()).or_else(|_| read(ROOT.as_ref())).expect(name);
        for hunk in diff.split("@@\n") {
            let without = |sign: char| {
                let lines = hunk.split_inclusive('\n').filter(|line| !line.starts_with(sign));
                String::from_iter(lines.map(|line| &line[1..]))
            };
            let (old, new) = (without('+'), without('-'));
            assert_eq!(text.matches(&old).count(), 1, "{}: {name} should have:\n{old}", self.page);
            text = text.replace(&old, &new);
        }
        self.save(name, &text);
    }

    fn run(&self, command: &str, shown: Option<&str>, code: i32) {
        // Without a terminal, `learn` prints its list where the others refuse.
        if command.starts_with("pathlight learn") {
            return self.open_screen(command, shown);
        }
        let ran = self.in_shell(command);
        if ran.stdout.contains("the screen needs a terminal") {
            return self.open_screen(command, shown);
        }
        assert_eq!(ran.code, Some(code), "{}: {command}\n{}", self.page, ran.stdout);

        let Some(shown) = shown else { return };
        let lines = ran.stdout.lines().filter(|line| !is_progress(line));
        let printed = as_on_any_system(&String::from_iter(lines.map(|line| format!("{line}\n"))));
        let is_as_shown = match shown.strip_suffix(THE_REST) {
            Some(beginning) => printed.starts_with(&as_on_any_system(beginning)),
            None => printed == as_on_any_system(shown),
        };
        assert!(is_as_shown, "{}: {command} printed:\n{}", self.page, ran.stdout);
    }

    /// Standard error joins standard output, as it does on a terminal.
    fn in_shell(&self, command: &str) -> Ran {
        let command = if cfg!(windows) { &command.replace("python3", "python") } else { command };
        let mut shell = Command::new(&self.tools.sh);
        shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &self.tools.path)
            .env("SHELL", &self.tools.sh)
            .env(STATE_FOLDER, self.folder.0.path())
            .env_remove("PATHLIGHT_THEME")
            .current_dir(self.folder.0.path());
        Ran::of(shell)
    }

    /// No shell runs such a command, so it may have no quotes or pipes.
    fn open_screen(&self, command: &str, shown: Option<&str>) {
        let arguments = command.split_whitespace().skip(1);
        let words = Vec::from_iter([PATHLIGHT].into_iter().chain(arguments));
        let mut terminal = Terminal::run_with(&words, 100, 30, |command| {
            command.cwd(self.folder.0.path());
            command.env("PATH", &self.tools.path);
        });
        terminal.until(&format!("screen for {command}"), |it| it.contents().contains("q quit"));
        for line in shown.unwrap_or_default().lines() {
            terminal.shows(line);
        }
        assert!(terminal.press("q").ends().success(), "{}: {command}", self.page);
    }
}

/// The name in the last words before a block, if those are such as "as `maze.txt`:".
fn file_named<'a>(block: &Block<'a>, preposition: &str) -> Option<&'a str> {
    let (before, name) = block.lead.strip_suffix("`:")?.rsplit_once('`')?;
    (before.split_whitespace().next_back() == Some(preposition)).then_some(name)
}

fn exit_code(block: &Block) -> i32 {
    let comment = block.lead.strip_suffix(" -->").and_then(|it| it.rsplit_once("<!-- exits with "));
    comment.map_or(0, |(_, code)| code.parse().unwrap())
}

/// Each command that is to be run, with its output if the block shows that.
fn commands<'a>(block: &Block<'a>) -> Vec<(String, Option<&'a str>)> {
    let mut commands = Vec::new();
    if block.language == "sh" {
        commands
            .extend(block.body.lines().map(|line| (line.replace(CARGO_RUN, "pathlight"), None)));
    } else {
        let mut rest = block.body;
        while !rest.is_empty() {
            let entry;
            (entry, rest) = rest.split_at(rest.find("\n$ ").map_or(rest.len(), |end| end + 1));
            let (command, shown) = entry.strip_prefix("$ ").expect(entry).split_once('\n').unwrap();
            commands.push((command.replace(CARGO_RUN, "pathlight"), Some(shown)));
        }
    }
    // One whose output is shown is kept, and fails, since nothing could check that output.
    commands.retain(|(command, shown)| !command.contains(CARGO) || shown.is_some());
    commands
}

/// Whether this is such as `note: judging: 12 of 200`, which only a slow run prints.
fn is_progress(line: &str) -> bool {
    let counts = line.strip_prefix("note: ").and_then(|note| note.rsplit_once(": "));
    let counts = counts.and_then(|(_, counts)| counts.split_once(" of "));
    counts.is_some_and(|(done, all)| [done, all].iter().all(|it| it.parse::<u64>().is_ok()))
}

/// A report without what differs on Windows, and without spaces at the ends of its lines.
fn as_on_any_system(report: &str) -> String {
    let report = redirected(report).replace('²', "^2").replace('\\', "/");
    report.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
