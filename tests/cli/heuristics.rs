//! Formulas, reopening and searches that deepen, on the command line.

use serde_json::json;

use super::Folder;

fn maps() -> Folder {
    Folder::with(&[("ring.txt", "S...\n.##.\n...G\n"), ("wall.txt", "S#G\n.#.\n...\n")])
}

#[test]
fn a_heuristic_is_judged_on_this_map() {
    for (flags, expected) in [
        ("--diagonal never", json!([true, true])),
        ("--diagonal never --heuristic dx+dy", json!([true, true])),
        ("--diagonal never --heuristic (dx+dy)*(x%2)", json!([true, false])),
        ("--diagonal never --heuristic dx+dy+1", json!([false, false])),
        ("--diagonal never --weight 2", json!([false, false])),
        ("--heuristic manhattan", json!([false, false])),
        ("--heuristic manhattan --diagonal both-free", json!([true, true])),
        ("--algorithm bfs", json!([null, null])),
    ] {
        let report = maps().run(&format!("solve ring.txt --format json {flags}")).json();
        assert_eq!(json!([report["admissible"], report["consistent"]]), expected, "{flags}");
    }
}

#[test]
fn a_bad_formula_is_an_error_that_says_where() {
    for (formula, place) in
        [("dx+*dy", "character 4"), ("1/abs(x+y-3)", "3,0"), ("manhatan", "manhattan")]
    {
        let ran = maps().run(&format!("solve ring.txt --heuristic {formula}"));
        assert!(ran.exits(2).stderr.contains(place), "{ran:?}");
    }
}

#[test]
fn rounds_are_counted_only_for_a_search_that_deepens() {
    for (algorithm, rounds) in [("iddfs", json!(7)), ("idastar", json!(3)), ("astar", json!(null))]
    {
        let command =
            format!("solve wall.txt --diagonal never --format json --algorithm {algorithm}");
        let report = maps().run(&command).json();
        assert_eq!((&report["rounds"], &report["cost"]), (&rounds, &json!(6.0)), "{algorithm}");
    }
}

#[test]
fn a_figure_shows_two_heuristics_and_where_one_goes_wrong() {
    let folder = maps();
    let flags = "--heuristic 3*dx --versus manhattan --overlay heuristic --figure";
    folder.run(&format!("export ring.txt {flags} -o two.svg")).exits(0);
    let figure = folder.text("two.svg");
    assert!(["3*dx", "manhattan", "h is above the true cost"].iter().all(|it| figure.contains(it)));
}
