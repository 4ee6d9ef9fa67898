//! The terminal is given back, whatever happens, and never kept busy.

use std::time::Duration;

use portable_pty::{ExitStatus, PtySize};
use vt100::{MouseProtocolMode, Screen};

use super::terminal::{PATIENCE, side};
use super::*;

pub fn is_restored(screen: &Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

/// Waits for the program to end, and checks that it left the terminal as it found it.
pub fn ends_cleanly(terminal: &mut Terminal) -> ExitStatus {
    terminal.until("restored terminal", is_restored);
    let status = terminal.ends();
    #[cfg(unix)]
    {
        let fresh = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        assert_eq!(terminal.master.get_termios(), fresh.master.get_termios());
    }
    status
}

#[test]
fn quitting_restores_the_terminal() {
    for keys in ["q", "\x03", "w\x03", "s\x03", "wqy"] {
        let mut terminal = pathlight("--seed 1");
        assert!(!is_restored(terminal.shows("Pick a start").parser.screen()));
        assert!(ends_cleanly(terminal.press(keys)).success(), "{keys:?}");
    }
}

#[test]
fn bad_input_is_refused_before_the_terminal_is_touched() {
    for (arguments, cause) in [
        ("no-such-map.txt", "no-such-map.txt"),
        ("- --path -", "only one file"),
        ("--size 20000x2", "16,384"),
        (
            "--seed 1 --start 2,2",
            "the start 2,2 is on a wall; the nearest free cell is --start 2,1",
        ),
        ("--size 5x5 --goal 5,0", "the goal 5,0 is outside"),
    ] {
        let mut terminal = pathlight(arguments);
        terminal.refuses(cause);
    }
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    let output = assert_cmd::Command::new(PATHLIGHT).timeout(PATIENCE).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("pathlight solve"));
}

#[test]
fn idle_it_writes_nothing_even_as_the_mouse_moves() {
    let mut terminal = pathlight("--seed 1 --start 1,1 --goal 21,16");
    terminal.shows("Cost").press(">>>> ").shows("That is the goal");
    terminal.settle(Duration::from_millis(500));
    terminal.press(&"\x1b[<35;10;10M\x1b[<35;12;11M".repeat(20));
    assert_eq!(terminal.settle(Duration::from_millis(1200)), 0);
}

#[test]
fn no_key_of_a_burst_is_lost() {
    let mut terminal = pathlight("--generator empty --size 2000x9");
    terminal.shows("Pick a start").press(&RIGHT.repeat(1500)).shows("Cell 1500,0");
}

/// Only a Unix terminal sends Esc as a byte that may also begin a sequence.
#[cfg(unix)]
#[test]
fn a_key_right_after_esc_keeps_its_meaning() {
    let mut terminal = pathlight("--generator empty --size 2000x9");
    terminal.shows("Pick a start").press(":1500,0\r");
    // Esc and the key after it arrive as one sequence.
    terminal.press("?\x1bj").shows("Cell 1500,1");
    // Esc swallows the first byte of a sequence that follows it.
    terminal.press(&format!("?\x1b{DOWN}?\x1b\x1b[<35;13;8Mh")).shows("Cell 1499,2");
    assert!(!terminal.shows("q quit").parser.screen().contents().contains("edited"));
}

#[test]
fn any_size_and_resize_keeps_the_picks() {
    let command = [PATHLIGHT, "--seed", "1", "--start", "1,1", "--goal", "21,16"];
    // A Windows console cannot be empty.
    let least = u16::from(cfg!(windows));
    let mut terminal = Terminal::run(&command, least, least);
    terminal.until("alternate screen", Screen::alternate_screen);
    for (cols, rows) in
        [(1, 1), (40, 12), (least, least), (300, 90), (3, 70), (80, 24), (9, 9), (80, 24)]
    {
        terminal.parser.screen_mut().set_size(side(rows), side(cols));
        terminal.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        if cols >= 40 {
            terminal.shows("q quit").shows("Cost 27.63");
        }
    }
}
