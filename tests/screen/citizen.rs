//! The terminal is given back, whatever happens, and never kept busy.

use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, ExitStatus, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Screen};

use super::terminal::{PATIENCE, side};
use super::*;

fn is_restored(screen: &Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

/// Waits for the program to end, and checks that it left the terminal as it found it.
fn ends_cleanly(terminal: &mut Terminal) -> ExitStatus {
    terminal.until("restored terminal", is_restored);
    let status = terminal.ends();
    let fresh = native_pty_system().openpty(PtySize::default()).unwrap();
    assert_eq!(terminal.master.get_termios(), fresh.master.get_termios());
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
fn a_signal_restores_the_terminal_and_is_the_cause_of_death() {
    for name in ["TERM", "INT", "HUP"] {
        let mut terminal = pathlight("");
        terminal.shows("Pick a start").signal(name);
        assert!(ends_cleanly(&mut terminal).signal().is_some(), "{name}");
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
        let output = String::from_utf8(terminal.output.iter().flatten().collect()).unwrap();
        assert!(output.contains(cause) && !output.contains("\x1b[?"), "{output}");
        assert_eq!(terminal.ends().exit_code(), 2);
    }
}

#[test]
fn without_a_terminal_it_points_to_solve() {
    let output = assert_cmd::Command::new(PATHLIGHT).timeout(PATIENCE).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("pathlight solve"));
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let mut terminal =
        script("set -m; \"$0\" --seed 1; echo suspended; read line; fg; echo ended $?");
    terminal.shows("Pick a start").press("\r").shows("Start 0,0");
    terminal.press("\x1a").shows("suspended").until("restored terminal", is_restored);
    terminal.press("\n").shows("Start 0,0").shows("q quit");
    terminal.press("jq").shows("ended 0");
    assert!(ends_cleanly(&mut terminal).success());
}

#[test]
fn closing_the_terminal_ends_the_process_and_keeps_its_edits_with_or_without_a_signal() {
    use std::io::{Read, Write};
    for sends_signal in [true, false] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PATHLIGHT);
        let state = tempfile::tempdir().unwrap();
        // The cursor begins on the first free cell, so the map must not be left to chance.
        command.args(["--seed", "1"]);
        command.set_controlling_tty(sends_signal);
        command.env("XDG_STATE_HOME", state.path());
        command.env("TERM", "xterm");
        let mut child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, mut parser) =
            (pty.master.try_clone_reader().unwrap(), vt100::Parser::default());
        let mut shows = |text: &str| {
            let mut bytes = [0; 4096];
            while !parser.screen().contents().contains(text) {
                let count = reader.read(&mut bytes).unwrap();
                parser.process(&bytes[..count]);
            }
        };
        let mut keyboard = pty.master.take_writer().unwrap();
        shows("Pick a start");
        keyboard.write_all(b"7l8l").unwrap();
        shows("Cell 2,0");
        drop((keyboard, reader, pty));
        let deadline = Instant::now() + PATIENCE;
        while child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline || child.kill().is_err(), "it outlived its terminal");
            std::thread::sleep(Duration::from_millis(20));
        }
        let kept = state.path().join("pathlight").read_dir().unwrap().next().unwrap().unwrap();
        assert!(std::fs::read_to_string(kept.path()).unwrap().contains("\n\n78"));
    }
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
    // Esc and the key after it arrive as one sequence.
    terminal.press("?\x1bj").shows("Cell 1500,1");
    // Esc swallows the first byte of a sequence that follows it.
    terminal.press(&format!("?\x1b{DOWN}?\x1b\x1b[<35;13;8Mh")).shows("Cell 1499,2");
    assert!(!terminal.shows("q quit").parser.screen().contents().contains("edited"));
}

#[test]
fn any_size_and_resize_keeps_the_picks() {
    let command = [PATHLIGHT, "--seed", "1", "--start", "1,1", "--goal", "21,16"];
    let mut terminal = Terminal::run(&command, 0, 0);
    terminal.until("alternate screen", Screen::alternate_screen);
    for (cols, rows) in [(1, 1), (40, 12), (0, 0), (300, 90), (3, 70), (80, 24), (9, 9), (80, 24)] {
        terminal.parser.screen_mut().set_size(side(rows), side(cols));
        terminal.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        if cols >= 40 {
            terminal.shows("q quit").shows("Cost 27.63");
        }
    }
}
