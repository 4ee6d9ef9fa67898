//! The thread that reads keys, pastes and the mouse.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::detection::Detection;
use super::{Wake, console, tty};

/// A paste without brackets has ended once nothing more has come for this long.
pub const END_OF_PASTE: Duration = Duration::from_millis(200);

/// The thread is never joined: it blocks in `read`, and may spin there once the terminal has gone.
pub fn listen(sender: Sender<Wake>, detection: Detection) -> io::Result<()> {
    // The first call begins to listen for resizes, which has to be before the first frame.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        let send = |event| match event {
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
            event => _ = sender.send(Wake::Input(event)),
        };
        match cfg!(windows) {
            true => console::relay(&mut console::System, send).ok(),
            false => tty::relay(&sender, &detection, send).ok(),
        };
        sender.send(Wake::HangUp).ok();
    });
    Ok(())
}

/// The character of a paste that would arrive as this key.
pub fn pasted_character(key: KeyEvent) -> Option<char> {
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Enter | KeyCode::Char('j'), CONTROL) => Some('\n'),
        (KeyCode::Enter, _) => Some('\r'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        _ => None,
    }
}
