//! Pastes, Alt, held keys, and the variables that describe a terminal.

use std::fs;

use vt100::Color;

use super::*;

#[test]
fn a_paste_is_never_taken_for_keys() {
    let (folder, map) = (tempfile::tempdir().unwrap(), "pathlight 1\nsize: 3x1\n\n.#5\n");
    fs::write(folder.path().join("a.txt"), map).unwrap();
    // An Esc just before it swallows the first byte of the paste's opening bracket.
    for before in ["", "\x1b"] {
        let mut terminal = pathlight_in(folder.path(), "a.txt");
        terminal.shows("a.txt · 3×1").paste_after(before, "docs\r").shows("nothing changed");
        terminal.paste("S.#.\r...G\r").shows("pasted · 4×2").shows("Cost 3.41");
        assert!(terminal.press("u").shows("a.txt · 3×1").press("q").ends().success());
        assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), map);
    }
}

#[test]
fn a_dropped_file_opens() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my maze.txt");
    fs::write(&file, "S.G\n").unwrap();
    let mut terminal = pathlight_in(folder.path(), "--seed 1");
    terminal.shows("Pick a start").paste(&format!("\"{}\"", file.display()));
    terminal.shows("my maze.txt · 3×1");
}

#[test]
fn alt_edits_words_in_a_prompt_and_is_no_command() {
    let mut terminal = pathlight("--seed 1");
    terminal.shows("Pick a start").press("fone two\x1b\x7fthree").shows("Open: one three");
    terminal.press("\x1bb\x1bdfour").shows("Open: one four");
    terminal.press("\x15\r\x1bd\x1bc\x1bwl").shows("Cell 1,0").shows("with diagonal steps");
    assert!(terminal.press("q").ends().success(), "nothing was edited");
}

#[test]
fn of_many_requests_for_a_large_map_only_the_newest_is_made() {
    let mut terminal = pathlight("--generator maze --size 2000x2000 --seed 123456");
    // One undo is enough, since the maps in between were never made.
    terminal.shows("Pick a start").press(&format!("{}ul", "r".repeat(40)));
    terminal.shows("Cell 1,0").shows("seed 123456");
    terminal.press("ggg").shows("New rooms map").press("u").shows("Undone").shows("maze");
}

#[test]
fn solve_has_no_colour_where_it_is_not_wanted() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), "S.G\n").unwrap();
    for (variable, flags, has_colour) in [
        ("TERM=dumb", "", false),
        ("TERM=dumb", "--theme dark", false),
        ("CLICOLOR=0", "", false),
        ("CLICOLOR=0", "--theme dark", true),
        ("CLICOLOR=1", "", true),
        ("PATHLIGHT_THEME=mono", "", false),
        ("PATHLIGHT_THEME=mono", "--theme dark", true),
    ] {
        let mut terminal = start(&[PATHLIGHT], &format!("solve map {flags}"), |command| {
            let (name, value) = variable.split_once('=').unwrap();
            command.env(name, value);
            command.cwd(folder.path());
        });
        let corner = terminal.shows("Expanded").parser.screen().cell(0, 0).unwrap();
        assert_eq!(corner.bgcolor() != Color::Default, has_colour, "{variable} {flags}");
    }
}

#[test]
fn on_a_dumb_terminal_the_screen_points_to_solve() {
    let written = pathlight_with("TERM=dumb", "").refuses("pathlight solve");
    assert!(cfg!(windows) || !written.contains('\x1b'), "{written:?}");
}

/// Only Linux enforces a limit on address space.
#[cfg(target_os = "linux")]
#[test]
fn without_memory_for_a_map_the_drawing_is_kept() {
    let limited = "ulimit -v 90000; MALLOC_ARENA_MAX=1 exec \"$0\" --generator empty --size 3x1";
    let resize = "mkkkkk10000x10000\r";
    let mut terminal = script(limited);
    terminal.shows("Pick a start").press(resize).shows("cannot make a 10000x10000 map");
    terminal.press(&format!("m7{resize}")).shows("so nothing changed").shows("3×1");
    assert!(terminal.press("\x03").shows("unsaved edits are kept").ends().success());
}
