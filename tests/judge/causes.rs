//! Each bug gets its own name, however the solver is written, and an unknown bug gets none.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{Judge, assert_says, trial};

/// Orders of neighbours, ways to break ties, and whether a closed cell is opened again.
const STYLES: [&str; 3] = ["oldest", "tuple straight-first", "newest reopens"];

/// The solver's bugs, the judge's flags and the causes, for the bugs whose answers depend on style.
const IN_TWO_STYLES: [(&str, &str, &str); 6] = [
    ("manhattan", "", "overestimate"),
    ("squared", "", "squared-distance"),
    ("greedy euclidean", "", "ignores-cost-so-far"),
    ("forgetful first-parent", "", "cost-not-added"),
    ("first-parent", "", "open-not-improved"),
    ("hasty", "--generator terrain", "stops-when-opened"),
];

/// The same for the other bugs.
const IN_ONE_STYLE: [(&str, &str, &str); 27] = [
    ("forgetful manhattan", "", "cost-not-added"),
    ("weighted four-ways manhattan", "--diagonal never", "overestimate"),
    ("unit-diagonals", "", "step-costs"),
    ("none", "--turn-cost 2", "step-costs"),
    ("four-ways", "--diagonal both-free", "diagonal-rule"),
    ("none", "--preset cs188", "diagonal-rule"),
    ("flat", "--generator terrain", "ignores-terrain"),
    ("grid-xy", "", "swapped-axes"),
    ("no-start no-goal", "", "missing-end"),
    ("deaf", "", "prints-nothing"),
    ("swapped manhattan", "", "swapped-axes overestimate"),
    ("no-goal backwards", "", "reversed missing-end"),
    ("from-one squared", "", "counts-from-one squared-distance"),
    ("crash four-ways", "", "diagonal-rule crashes-without-path"),
    ("manhattan first-parent", "", "overestimate open-not-improved"),
    ("seven-ways", "", "missing-move"),
    ("lopsided", "", "broken-heuristic"),
    ("signed", "", "signed-heuristic"),
    ("overwrites four-ways manhattan", "--diagonal never", "parent-overwritten"),
    ("accumulates", "", "heuristic-accumulates"),
    ("by-position", "", "priority-ignored"),
    ("highest euclidean", "", "highest-first"),
    ("signed unit-diagonals partial", "", "signed-heuristic step-costs partial-path"),
    ("constant", "", "ignores-input"),
    ("broken", "", "crashes"),
    ("stutter", "", ""),
    ("lopsided four-ways tuple", "--diagonal never", "broken-heuristic"),
];

pub fn trials() -> impl Iterator<Item = Trial> {
    let rows = IN_TWO_STYLES.into_iter().flat_map(|row| [row, row]).chain(IN_ONE_STYLE);
    rows.zip(STYLES.into_iter().cycle()).map(|((bugs, flags, causes), style)| {
        trial(format!("causes: {bugs} {style} {flags}").trim().to_owned(), move || {
            let report =
                Judge::new().json(&format!("--cases 48 {flags}"), &format!("{bugs} {style}"));
            assert_eq!(report["causes"], json!(Vec::from_iter(causes.split_whitespace())));
            assert!(report["failure"].is_object(), "{report}");
        })
    })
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
