//! Unsaved edits outlive the program, however it ends.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::terminal::{STATE_FOLDER, eventually};
use super::*;

/// A state folder that several runs share.
struct State(TempDir);

impl State {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The screen on an empty map of three cells, working in the state folder.
    fn start(&self) -> Terminal {
        let mut terminal = start(&[PATHLIGHT], "--generator empty --size 3x1", |command| {
            command.cwd(self.0.path());
            command.env(STATE_FOLDER, self.0.path());
        });
        terminal.shows("Pick a start");
        terminal
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries = self.0.path().join("pathlight").read_dir().into_iter().flatten();
        let files = entries.map(|entry| entry.unwrap().path());
        files.filter(|file| file.extension().is_some_and(|ending| ending == "txt")).collect()
    }

    /// The only row of each kept map, in alphabetical order.
    fn rows(&self) -> Vec<String> {
        let texts = self.files().into_iter().filter_map(|file| fs::read_to_string(file).ok());
        let mut rows: Vec<_> = texts.map(|text| text.lines().last().unwrap().to_owned()).collect();
        rows.sort();
        rows
    }

    #[track_caller]
    fn comes_to_hold(&self, rows: &[&str]) {
        eventually(&format!("recovery files of {rows:?}"), || self.rows() == rows);
    }
}

#[test]
fn every_way_out_keeps_the_last_edit_and_says_where() {
    let ways: &[fn(&mut Terminal) -> &mut Terminal] = &[
        |terminal| terminal.press("\x03"),
        #[cfg(unix)]
        |terminal| terminal.signal("TERM"),
        #[cfg(unix)]
        |terminal| terminal.signal("HUP"),
        #[cfg(unix)]
        |terminal| terminal.signal("INT"),
    ];
    for (way, leave) in ways.iter().enumerate() {
        let state = State::new();
        let mut terminal = state.start();
        terminal.press("wl7l").shows("Cell 2,0");
        leave(&mut terminal).ends();
        assert_eq!(state.rows(), ["#7."], "{way}");
        terminal.shows("unsaved edits are kept in").shows(state.files()[0].to_str().unwrap());
    }
}

#[test]
fn edits_are_kept_while_running_and_the_next_start_offers_them() {
    let state = State::new();
    let mut terminal = state.start();
    terminal.press("wl7");
    state.comes_to_hold(&["#7."]);
    terminal.kill().ends();

    assert!(state.start().shows("R recovers unsaved edits").press("q").ends().success());
    assert_eq!(state.rows(), ["#7."], "ignoring the offer loses nothing");

    let mut terminal = state.start();
    terminal.shows("R recovers").press("Rs\rq").ends();
    assert!(fs::read_to_string(state.0.path().join("map.txt")).unwrap().ends_with("\n#7.\n"));
    assert_eq!(state.rows(), [""; 0]);
}

#[test]
fn the_file_follows_each_edit() {
    let state = State::new();
    let mut terminal = state.start();
    for (keys, row) in [("w", "#.."), ("l7", "#7."), ("l8", "#78")] {
        terminal.press(keys);
        state.comes_to_hold(&[row]);
    }
}

#[test]
fn saving_undoing_or_declining_to_save_removes_the_file() {
    for keys in ["s\r", "u", "qy", "rqy", "cs\r", "cuu", "c5qy", "crqy", "mkkkkk2x1\rmuu"] {
        let state = State::new();
        let mut terminal = state.start();
        terminal.press("w");
        state.comes_to_hold(&["#.."]);
        terminal.press(keys);
        state.comes_to_hold(&[]);
    }
}

#[test]
fn a_drawing_that_gave_way_to_another_map_is_kept_too() {
    let state = State::new();
    state.start().press("wl7rc5\x03").ends();
    assert_eq!(state.rows(), ["#7.", ".5."]);
    state.start().shows("R recovers").press("Ruwqy").ends();
    assert_eq!(state.rows(), ["#7.", ".5."], "only what the question was about is discarded");
}

#[cfg(unix)]
#[test]
fn a_hang_up_keeps_the_edits_whatever_has_replaced_them_on_screen() {
    let cases: [(&str, &str, &[&str]); 8] = [
        ("c", "Cleared", &["#.7"]),
        ("ccr", "New random map", &["#.7"]),
        ("c5:0,0\r", "Cell 0,0", &["#.7", "..5"]),
        ("mkkkkk2x1\r", "Resized", &["#.", "#.7"]),
        ("r", "New random map", &["#.7"]),
        ("g", "map; u undoes it", &["#.7"]),
        ("fother.txt\r", "Opened other.txt", &["#.7"]),
        ("\x1b[200~#..\n..#\x1b[201~", "Opened the pasted map", &["#.7"]),
    ];
    for (keys, news, kept) in cases {
        let state = State::new();
        fs::write(state.0.path().join("other.txt"), "#..\n..#\n").unwrap();
        state.start().press("wll7").press(keys).shows(news).signal("HUP").ends();
        assert_eq!(state.rows(), kept, "{keys:?}");
    }
}

#[test]
fn running_copies_leave_each_others_files_alone() {
    let state = State::new();
    let mut first = state.start();
    first.press("2");
    state.comes_to_hold(&["2.."]);
    let mut second = state.start();
    // This is written after the folder has been searched.
    second.press("3");
    state.comes_to_hold(&["2..", "3.."]);
    second.press("R").shows("no unsaved edits to recover").press("qy").ends();
    assert_eq!(state.rows(), ["2.."]);
}

#[test]
fn without_an_edit_nothing_is_written_and_an_unwritable_folder_is_no_error() {
    let state = State::new();
    state.start().press("\rl\rdr\x03").ends();
    assert_eq!(state.0.path().read_dir().unwrap().count(), 0);

    fs::write(state.0.path().join("pathlight"), "a file in the way").unwrap();
    assert!(state.start().press("w\x03").shows("could not be kept").ends().success());
}

#[test]
fn a_recovered_drawing_has_its_costs_links_and_rules() {
    let state = State::new();
    fs::write(state.0.path().join("maze.txt"), "S#r.G\n").unwrap();
    let flags = "maze.txt --cost r=0.5 --link 0,0:2,0:0.25 --wrap y --range 2 --every-goal";
    let mut terminal = start(&[PATHLIGHT], flags, |command| {
        command.cwd(state.0.path());
        command.env(STATE_FOLDER, state.0.path());
    });
    terminal.shows("Cost 2.25").press("lll7").shows("Cost 8.25").press("\x03").ends();
    let mut terminal = state.start();
    terminal.shows("R recovers").press("R").shows("Cost 8.25").shows("2 cells within a cost of 2");
    terminal.shows("1 of 1 goal can be reached").shows("Wrap y").press("ll").shows("cost 0.5");
}
