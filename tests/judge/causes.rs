//! Each bug gets its own name, however the solver is written, and an unknown bug gets none.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{Judge, assert_says, slow, trial};

// Orders of neighbours, ways to break ties, and whether a closed cell is opened again.
const OLDEST: &str = "oldest";
const TUPLE: &str = "tuple straight-first";
const NEWEST: &str = "newest reopens";

/// The solver's bugs and its style, the judge's flags, and the causes.
type Row = (&'static str, &'static str, &'static str, &'static str);

const QUICK: [Row; 23] = [
    ("manhattan", OLDEST, "", "overestimate"),
    ("squared", OLDEST, "", "squared-distance"),
    ("first-parent", OLDEST, "", "open-not-improved"),
    ("forgetful manhattan", OLDEST, "", "cost-not-added"),
    ("unit-diagonals", NEWEST, "", "step-costs"),
    ("none", OLDEST, "--turn-cost 2", "step-costs"),
    ("four-ways", TUPLE, "--diagonal both-free", "diagonal-rule"),
    ("none", NEWEST, "--preset cs188", "diagonal-rule"),
    ("flat", OLDEST, "--generator terrain", "ignores-terrain"),
    ("grid-xy", TUPLE, "", "swapped-axes"),
    ("no-start no-goal", NEWEST, "", "missing-end"),
    ("deaf", OLDEST, "", "prints-nothing"),
    ("no-goal backwards", NEWEST, "", "reversed missing-end"),
    ("crash four-ways", TUPLE, "", "diagonal-rule crashes-without-path"),
    ("seven-ways", OLDEST, "", "missing-move"),
    ("lopsided", TUPLE, "", "broken-heuristic"),
    ("signed", NEWEST, "", "signed-heuristic"),
    ("accumulates", TUPLE, "", "heuristic-accumulates"),
    ("by-position", NEWEST, "", "priority-ignored"),
    ("highest euclidean", OLDEST, "", "highest-first"),
    ("constant", NEWEST, "", "ignores-input"),
    ("broken", OLDEST, "", "crashes"),
    ("stutter", TUPLE, "", ""),
];

/// Second styles, several bugs at once, and the bugs that take the longest to tell from others.
const SLOW: [Row; 16] = [
    ("manhattan", TUPLE, "", "overestimate"),
    ("squared", NEWEST, "", "squared-distance"),
    ("greedy euclidean", TUPLE, "", "ignores-cost-so-far"),
    ("greedy euclidean", NEWEST, "", "ignores-cost-so-far"),
    ("forgetful first-parent", OLDEST, "", "cost-not-added"),
    ("forgetful first-parent", TUPLE, "", "cost-not-added"),
    ("first-parent", NEWEST, "", "open-not-improved"),
    ("hasty", TUPLE, "--generator terrain", "stops-when-opened"),
    ("hasty", NEWEST, "--generator terrain", "stops-when-opened"),
    ("weighted four-ways manhattan", TUPLE, "--diagonal never", "overestimate"),
    ("swapped manhattan", TUPLE, "", "swapped-axes overestimate"),
    ("from-one squared", OLDEST, "", "counts-from-one squared-distance"),
    ("manhattan first-parent", NEWEST, "", "overestimate open-not-improved"),
    ("overwrites four-ways manhattan", OLDEST, "--diagonal never", "parent-overwritten"),
    ("signed unit-diagonals partial", TUPLE, "", "signed-heuristic step-costs partial-path"),
    ("lopsided four-ways tuple", NEWEST, "--diagonal never", "broken-heuristic"),
];

pub fn trials() -> impl Iterator<Item = Trial> {
    let name =
        |(bugs, style, flags, _): Row| format!("causes: {bugs} {style} {flags}").trim().to_owned();
    let quick = QUICK.map(|row| trial(name(row), move || is_named(row)));
    quick.into_iter().chain(SLOW.map(|row| slow(&name(row), move || is_named(row))))
}

fn is_named((bugs, style, flags, causes): Row) {
    let report = Judge::new().json(&format!("--cases 48 {flags}"), &format!("{bugs} {style}"));
    assert_eq!(report["causes"], json!(Vec::from_iter(causes.split_whitespace())));
    assert!(report["failure"].is_object(), "{report}");
}

/// So much is tied in this search that rounding decides its paths, and no theory can follow it.
pub fn a_search_that_no_theory_follows_gets_no_false_cause() {
    let report = Judge::new().json("--cases 48", "highest oldest");
    assert!(report["failure"].is_object(), "{report}");
    assert!([json!([]), json!(["highest-first"])].contains(&report["causes"]), "{report}");
}

/// Without diagonals or terrain, a g that is always 1 ranks cells exactly as h alone does.
pub fn causes_that_no_map_tells_apart_are_all_named() {
    let report = Judge::new().fails("--cases 48 --diagonal never", "greedy four-ways manhattan");
    assert_says(&report, &["No map told cost-not-added and ignores-cost-so-far apart"]);
}

pub fn hangs_on_unreachable_goals_hide_no_other_bug() {
    let report = Judge::new().json("--cases 96 --timeout 2 --jobs 4", "endless manhattan");
    assert_eq!(report["causes"], json!(["overestimate", "never-ends"]));
    assert_eq!(report["failure"]["kind"], "longer");
    assert!(report["skipped"].as_u64() > Some(8), "{report}");
}

pub fn progress_shows_through_a_pipe() {
    assert_says(&Judge::new().fails("--cases 1 --timeout 3", "hang"), &["note: judging: 0 of 1"]);
}

/// Two cases are too few to show this bug.
pub fn a_rare_bug_does_not_pass() {
    let judge = Judge::new();
    let report =
        judge.json("--cases 2 --diagonal never", "first-parent four-ways manhattan oldest");
    assert_eq!(report["causes"], json!(["open-not-improved"]));
    assert!(report["failure"]["case"].as_u64() > Some(2), "{report}");
}

pub fn the_flags_that_a_report_gives_make_it_pass() {
    for (bug, flags) in [("unit-diagonals", "--step-costs 1,1"), ("four-ways", "--diagonal never")]
    {
        let judge = Judge::new();
        assert_says(&judge.fails("--cases 48", bug), &[&format!("It passes under {flags}\n")]);
        judge.passes(&format!("--cases 48 {flags}"), bug);
    }
}

pub fn a_cause_comes_with_its_fit_and_its_fix_above_the_map() {
    let judge = Judge::new();
    let wrong = 48 - judge.json("--cases 48", "manhattan")["passed"].as_u64().unwrap();
    let report = judge.fails("--cases 48", "manhattan");
    let (above, _) = report.split_once("Input:").unwrap();
    let fit = format!("explains {wrong} of {wrong} wrong answers");
    assert_says(
        above,
        &["Cause: overestimate", "manhattan", "Look for: ", "Check: ", "Fix: ", &fit],
    );
    assert_says(&judge.fails("--cases 3", "deaf"), &["WIDTH HEIGHT", "SX SY GX GY"]);
    let unknown = judge.fails("--cases 48", "stutter");
    assert!(unknown.contains("No known cause") && !unknown.contains("would be"), "{unknown}");
}
