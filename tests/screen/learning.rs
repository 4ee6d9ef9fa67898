//! `pathlight learn` and `--quiz`.

use super::terminal::STATE_FOLDER;
use super::{PATHLIGHT, pathlight, start};

#[test]
fn a_finished_lesson_is_listed_as_done_by_the_next_run() {
    let state = tempfile::tempdir().unwrap();
    let mut terminal = start(&[PATHLIGHT], "learn 12", |it| it.env(STATE_FOLDER, state.path()));
    terminal.shows("Lesson 12 of 12").press("3\r1\r2").shows("3 of 3 right").press("q");
    assert!(terminal.ends().success());
    let mut list = std::process::Command::new(PATHLIGHT);
    let list = list.arg("learn").env(STATE_FOLDER, state.path()).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&list).contains("how to test it (done)"));
}

#[test]
fn a_lesson_that_does_not_exist_is_refused() {
    let mut terminal = pathlight("learn 13");
    assert_eq!(terminal.shows("choose one from 1 to 12").ends().exit_code(), 2);
}

#[test]
fn a_quiz_holds_to_a_rule_for_ties_only_if_one_is_given() {
    let map = "--generator empty --size 4x4 --start 0,0 --goal 3,3 --diagonal never --quiz cells";
    for (ties, reply) in [("", "1 of 1 right"), ("--ties newest", "It ties for first place")] {
        pathlight(&format!("{map} {ties}")).shows("take next?").press(":1,0\r\r").shows(reply);
    }
}

#[test]
fn a_quiz_without_a_map_makes_a_small_one() {
    pathlight("--quiz numbers").shows("What is the g of");
    pathlight("--quiz cells --seed 1").shows("a quiz needs a start and a goal");
}
