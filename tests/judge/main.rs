//! `pathlight judge`. Given `--as-solver BUG`, this program is the solver that is judged.

#[cfg(unix)]
mod processes;
mod solver;

use std::env;
use std::process::{Command, ExitCode};

use assert_cmd::assert::OutputAssertExt;
use libtest_mimic::{Arguments, Trial};
use pathlight::formats::{self, Map, ReadOptions};
use tempfile::TempDir;

const AS_SOLVER: &str = "--as-solver";

/// Each bug, the flags under which it is one, and what the report says of it.
const BUGS: [(&str, &str, &str); 7] = [
    ("manhattan", "", "longer than the shortest"),
    ("unit-diagonals", "", "It would be right with diagonals costing 1"),
    ("forgetful", "", "longer than the shortest"),
    ("swapped", "", "x and y swapped"),
    ("none", "--diagonal both-free", "which the rule `both-free` forbids"),
    ("crash", "", "pop from an empty heap"),
    ("flat", "--generator terrain", "longer than the shortest"),
];

macro_rules! trials {
    ($($test:path),* $(,)?) => { [$(trial(stringify!($test).to_owned(), $test)),*] };
}

fn main() -> ExitCode {
    if let [_, flag, bug, _extras @ ..] = &env::args().collect::<Vec<_>>()[..]
        && flag == AS_SOLVER
    {
        #[cfg(unix)]
        if _extras == ["with-helper"] {
            processes::start_helper(bug);
        }
        solver::run(bug);
        return ExitCode::SUCCESS;
    }
    let mut trials = Vec::from(trials![
        a_correct_solver_passes,
        a_hang_is_reported_and_not_shrunk,
        a_flood_is_cut_off,
        unread_input_and_unreadable_output_are_failures,
        the_same_seed_gives_the_same_report,
        bad_usage_is_an_error,
    ]);
    trials.extend(BUGS.map(|(bug, flags, said)| {
        let name = format!("caught_and_shrunk: {bug} {flags}");
        trial(name.trim().to_owned(), move || is_caught_and_shrunk(bug, flags, said))
    }));
    #[cfg(unix)]
    trials.extend(trials![
        processes::a_timeout_leaves_no_process,
        processes::a_helper_that_holds_the_output_open_is_no_hang,
        processes::a_signal_leaves_no_process,
    ]);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// Runs the judge in a temporary folder.
struct Judge {
    folder: TempDir,
}

impl Judge {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    fn pathlight(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pathlight"));
        command.current_dir(&self.folder).env("RUST_BACKTRACE", "0");
        command.args(arguments.split_whitespace());
        command
    }

    fn command(&self, flags: &str, bug: &str) -> Command {
        let mut command = self.pathlight(&format!("judge {flags} --"));
        command.arg(env::current_exe().unwrap()).arg(AS_SOLVER).args(bug.split(' '));
        command
    }

    #[track_caller]
    fn passes(&self, flags: &str, bug: &str) -> String {
        printed(self.command(flags, bug), 0)
    }

    #[track_caller]
    fn fails(&self, flags: &str, bug: &str) -> String {
        printed(self.command(flags, bug), 1)
    }

    fn saved(&self, name: &str) -> Map {
        formats::open(&self.folder.path().join(name), &ReadOptions::default()).unwrap().into_map()
    }
}

/// Standard output, then standard error, of a command that must exit with `code`.
#[track_caller]
fn printed(mut command: Command, code: i32) -> String {
    let output = command.assert().code(code).get_output().clone();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[track_caller]
fn assert_says(report: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
}

fn a_correct_solver_passes() {
    let judge = Judge::new();
    assert_eq!(judge.passes("", "none"), "Passed 200 cases · random · diagonals always · seed 0\n");
    judge.passes("--cases 24 --generator terrain", "none");
    judge.passes("--cases 12 --row-col", "swapped");
    judge.passes("--cases 3", "noisy");
}

fn is_caught_and_shrunk(bug: &str, flags: &str, said: &str) {
    for seed in 0..3 {
        let judge = Judge::new();
        let report = judge.fails(&format!("{flags} --seed {seed} -o case.txt"), bug);
        assert_says(&report, &[said, "Input:", "Shortest: ", "pathlight case.txt"]);
        assert!(judge.saved("case.txt").grid().size().area() <= 36, "{report}");

        // The saved case and the path in the command that opens it show the same fault.
        if let Some(path) = report.split("echo '").nth(1).and_then(|rest| rest.split('\'').next()) {
            std::fs::write(judge.folder.path().join("path.txt"), path).unwrap();
            assert_says(&printed(judge.pathlight("check case.txt --path path.txt"), 1), &[said]);
        }
    }
}

fn a_hang_is_reported_and_not_shrunk() {
    let report = Judge::new().fails("--timeout 1", "hang");
    assert_says(&report, &["Failed case 1 of 200", "timed out after 1 s", "error:\n  thinking"]);
    assert!(!report.contains("shrunk"), "{report}");
}

fn a_flood_is_cut_off() {
    let report = Judge::new().fails("--timeout 30", "flood");
    assert_says(&report, &["flooded its output"]);
    assert!(report.len() < 1000, "{report}");
}

fn unread_input_and_unreadable_output_are_failures() {
    assert_says(&Judge::new().fails("", "deaf"), &["no path was given, but there is one"]);
    let report = Judge::new().fails("", "babble");
    assert_says(&report, &["output is unreadable: line 1", "ready"]);
    assert!(!report.contains('\u{1b}'), "{report:?}");
}

fn the_same_seed_gives_the_same_report() {
    let [first, again] = [(); 2].map(|()| Judge::new().fails("--seed 7", "manhattan"));
    assert_eq!(first, again);
    assert_says(&first, &["printf 'pathlight 1\\nsize: ", "' | pathlight -\n"]);
}

fn bad_usage_is_an_error() {
    for (arguments, error) in [
        ("-- ./no-such-solver", "cannot start ./no-such-solver"),
        ("", "<COMMAND>"),
        ("--cases 0 -- ./solver", "--cases"),
        ("--timeout 0 -- ./solver", "seconds above 0"),
        ("--timeout inf -- ./solver", "seconds above 0"),
    ] {
        assert_says(&printed(Judge::new().pathlight(&format!("judge {arguments}")), 2), &[error]);
    }
    let unsaved = printed(Judge::new().command("-o no/case.txt", "deaf"), 2);
    assert_says(&unsaved, &["Failed case 1", "cannot write no/case.txt"]);
}
