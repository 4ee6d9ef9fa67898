//! `pathlight judge`. Given `--as-solver WORD...`, this program is the solver that is judged.

mod causes;
mod functions;
#[cfg(unix)]
mod processes;
mod solver;
mod starters;

use std::env;
use std::process::{Command, ExitCode, Output};
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;
use libtest_mimic::{Arguments, Trial};
use pathlight::formats::{self, Map, ReadOptions};
use serde_json::{Value, json};
use tempfile::TempDir;

const AS_SOLVER: &str = "--as-solver";

/// Each bug, the flags under which it is one, and what the report says of it.
const BUGS: [(&str, &str, &str); 4] = [
    ("manhattan", "", "longer than the shortest"),
    ("swapped", "", "x and y swapped"),
    ("none", "--diagonal both-free", "which the rule `both-free` forbids"),
    ("crash", "", "pop from an empty heap"),
];

macro_rules! trials {
    (slow: $($test:path),* $(,)?) => { [$(slow(stringify!($test), $test)),*] };
    ($($test:path),* $(,)?) => { [$(trial(stringify!($test).to_owned(), $test)),*] };
}

fn main() -> ExitCode {
    if let [_, flag, words @ ..] = &env::args().collect::<Vec<_>>()[..]
        && flag == AS_SOLVER
    {
        #[cfg(unix)]
        processes::act(words);
        solver::run(words);
        return ExitCode::SUCCESS;
    }
    let mut trials = Vec::from(trials![
        a_correct_solver_passes,
        a_hang_is_reported_and_not_shrunk,
        a_flood_is_cut_off,
        unread_input_and_unreadable_output_are_failures,
        a_seed_gives_the_same_report_with_any_number_of_jobs,
        json_has_every_field,
        a_markers_own_maps_are_cases_too,
        bad_usage_is_an_error,
        causes::hangs_on_unreachable_goals_hide_no_other_bug,
        causes::progress_shows_through_a_pipe,
        causes::a_cause_comes_with_its_fit_and_its_fix_above_the_map,
    ]);
    trials.extend(trials![
        slow: causes::a_search_that_no_theory_follows_gets_no_false_cause,
        causes::causes_that_no_map_tells_apart_are_all_named,
        causes::a_rare_bug_does_not_pass,
        causes::the_flags_that_a_report_gives_make_it_pass,
    ]);
    trials.extend(causes::trials().chain(functions::trials()).chain(starters::trials()));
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
    #[cfg(target_os = "linux")]
    trials.extend(trials![processes::one_job_does_not_end_the_orphan_of_another]);
    // Some trials only wait for a solver that hangs, and others can use the cores meanwhile.
    let mut arguments = Arguments::from_args();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    arguments.test_threads.get_or_insert(cores + 2);
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn finished(command: Command) -> Output {
    assert_cmd::Command::from(command).timeout(Duration::from_secs(120)).output().unwrap()
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// A trial that runs only with `cargo test --test judge -- --ignored slow`, as in `.ci/run`.
fn slow(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    trial(format!("slow {name}"), test).with_ignored_flag(true)
}

fn python() -> &'static str {
    if cfg!(windows) { "python" } else { "python3" }
}

/// A trial that is ignored where `tool` is not on the PATH.
fn needing(tool: &str, name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    let (tool, path) = (format!("{tool}{}", env::consts::EXE_SUFFIX), env::var_os("PATH").unwrap());
    let is_installed = env::split_paths(&path).any(|folder| folder.join(&tool).is_file());
    trial(name, test).with_ignored_flag(!is_installed)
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

    /// The JSON report, which must agree with the exit code.
    #[track_caller]
    fn json(&self, flags: &str, bug: &str) -> Value {
        let output = finished(self.command(&format!("--format json {flags}"), bug));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(report["failure"].is_object().into()));
        report
    }

    fn saved(&self, name: &str) -> Map {
        formats::open(&self.folder.path().join(name), &ReadOptions::default()).unwrap().into_map()
    }
}

/// Standard output, then standard error, of a command that must exit with `code`.
#[track_caller]
fn printed(command: Command, code: i32) -> String {
    let output = finished(command).assert().code(code).get_output().clone();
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
    let passed = "Passed 200 cases · random · diagonals always · seed 0\nIt also passed ";
    // On Windows, a report that goes into a pipe is spelled in ASCII.
    assert!(judge.passes("", "none").replace('|', "·").starts_with(passed));
    judge.passes("--cases 24 --generator terrain", "none");
    judge.passes("--cases 12 --row-col", "swapped");
    judge.passes("--cases 3", "noisy");
    judge.passes("--cases 12", "wordy");
}

fn is_caught_and_shrunk(bug: &str, flags: &str, said: &str) {
    for seed in 0..2 {
        let judge = Judge::new();
        let report = judge.fails(&format!("{flags} --cases 48 --seed {seed} -o case.txt"), bug);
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
    let report = Judge::new().fails("--timeout 1 --jobs 3", "hang");
    assert_says(&report, &["Skipped 19", "No known cause"]);
    assert_says(&report, &["Failed case 1 of 200", "timed out after 1 s", "error:\n  thinking"]);
    assert!(!report.contains("shrunk"), "{report}");
}

fn a_flood_is_cut_off() {
    let report = Judge::new().fails("--cases 3 --timeout 30", "flood");
    assert_says(&report, &["flooded its output"]);
    let lines = report.lines().filter(|line| !line.starts_with("note: "));
    assert!(lines.map(str::len).sum::<usize>() < 1000, "{report}");
}

fn unread_input_and_unreadable_output_are_failures() {
    assert_says(&Judge::new().fails("--cases 3", "deaf"), &["no path was given, but there is one"]);
    let report = Judge::new().fails("--cases 3", "babble");
    assert_says(&report, &["output is unreadable: line 1", "ready"]);
    assert!(!report.contains('\u{1b}'), "{report:?}");
}

fn a_seed_gives_the_same_report_with_any_number_of_jobs() {
    let [first, again] = [1, 4]
        .map(|jobs| Judge::new().fails(&format!("--cases 48 --seed 7 --jobs {jobs}"), "manhattan"));
    // The notes on progress depend on the time taken.
    let [report, other] = [&first, &again]
        .map(|text| Vec::from_iter(text.lines().filter(|line| !line.starts_with("note: "))));
    assert!(report.len() > 10, "{first}");
    assert_eq!(report, other);
    #[cfg(unix)]
    assert_says(&first, &["printf 'pathlight 1\\nsize: ", "' | pathlight -\n"]);
}

fn json_has_every_field() {
    let passed = json!({
        "cases": 4, "passed": 4, "skipped": 0, "causes": [], "explained": 0, "failure": null,
        "alike": [], "diagonal": "always", "step_costs": "1,sqrt2", "function": null,
        "conventions": null, "cells_read": null, "astar_cells_read": null,
    });
    assert_eq!(Judge::new().json("--cases 4", "none"), passed);
    let report = Judge::new().json("--cases 12", "backwards");
    let failure = &report["failure"];
    assert_eq!((&failure["case"], &failure["kind"]), (&json!(1), &json!("illegal")));
    assert_eq!(failure["path"], json!([failure["goal"], failure["start"]]));
    assert_eq!(failure["shortest"], json!([failure["start"], failure["goal"]]));
}

fn a_markers_own_maps_are_cases_too() {
    let judge = Judge::new();
    // This is far more than a pipe holds, and has no endpoints of its own.
    let large = format!("{}\n", ".".repeat(400)).repeat(400);
    for (name, map) in [("large.txt", &*large), ("swamp.txt", "S9G\n...\n")] {
        std::fs::write(judge.folder.path().join(name), map).unwrap();
    }
    let flags = "--cases 2 --timeout 30 --maps large.txt swamp.txt";
    assert_says(&judge.passes(flags, "none"), &["Passed 4 cases", "from 0,0 to 399,399"]);
    let report = judge.json(flags, "flat");
    assert_eq!((&report["passed"], &report["failure"]["map"]), (&json!(3), &json!("swamp.txt")));
    assert_eq!(report["causes"], json!(["ignores-terrain"]));
    let road = printed(judge.command("--maps swamp.txt --cost 9=0.5", "none"), 2);
    assert_says(&road, &["swamp.txt: a program is told only of costs from 1 to 9"]);
}

fn bad_usage_is_an_error() {
    for (arguments, error) in [
        ("-- ./no-such-solver", "cannot start ./no-such-solver"),
        ("", "COMMAND"),
        ("solver.java", "--starter"),
        ("--cases 0 -- ./solver", "--cases"),
        ("--jobs 0 -- ./solver", "--jobs"),
        ("--maps missing.txt -- ./solver", "missing.txt: "),
        ("--timeout 0 -- ./solver", "seconds above 0"),
        ("--timeout inf -- ./solver", "seconds above 0"),
    ] {
        assert_says(&printed(Judge::new().pathlight(&format!("judge {arguments}")), 2), &[error]);
    }
    let unsaved = printed(Judge::new().command("--cases 3 -o no/case.txt", "deaf"), 2);
    assert_says(&unsaved, &["Failed case 1", "cannot write no/case.txt"]);
}
