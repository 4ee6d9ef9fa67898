//! The thread that reads keys and the mouse.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::Wake;

/// The thread is never joined: it blocks in `read`, and may spin there once the terminal has gone.
pub fn listen(sender: Sender<Wake>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            for event in meaningful(event) {
                sender.send(Wake::Input(event)).ok();
            }
        }
        sender.send(Wake::HangUp).ok();
    });
}

/// The events worth waking for.
fn meaningful(event: Event) -> Vec<Event> {
    match event {
        Event::Key(key) if key.is_release() => Vec::new(),
        // Esc and the next key look like Alt when they arrive together, and nothing here uses Alt.
        Event::Key(key) if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
            let next = KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT);
            vec![Event::Key(KeyCode::Esc.into()), Event::Key(next)]
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => Vec::new(),
        Event::Key(_) | Event::Mouse(_) | Event::Resize(..) => vec![event],
        _ => Vec::new(),
    }
}
