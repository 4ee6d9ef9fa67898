//! Signals, suspending and hanging up, which only Unix has.

use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::citizen::{ends_cleanly, is_restored};
use super::terminal::PATIENCE;
use super::*;

#[test]
fn a_signal_restores_the_terminal_and_is_the_cause_of_death() {
    for name in ["TERM", "INT", "HUP"] {
        let mut terminal = pathlight("");
        terminal.shows("Pick a start").signal(name);
        assert!(ends_cleanly(&mut terminal).signal().is_some(), "{name}");
    }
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
        let mut kept = state.path().join("pathlight").read_dir().unwrap().flatten();
        assert!(kept.any(|it| std::fs::read_to_string(it.path()).unwrap().contains("\n\n78")));
    }
}
