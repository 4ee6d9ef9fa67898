//! The thread that reads keys and the mouse.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::Wake;

/// The thread is never joined: it blocks in `read`, and may spin there once the terminal has gone.
pub fn listen(sender: Sender<Wake>) -> io::Result<()> {
    // The first call begins to listen for resizes, which has to be before the first frame.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        relay(event::read, |event| _ = sender.send(Wake::Input(event))).ok();
        sender.send(Wake::HangUp).ok();
    });
    Ok(())
}

/// Passes on the events worth waking for, until reading fails.
fn relay(
    mut read: impl FnMut() -> io::Result<Event>,
    mut send: impl FnMut(Event),
) -> io::Result<()> {
    let mut follows_esc = false;
    loop {
        let key = match read()? {
            Event::Key(key) if !key.is_release() => key,
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => continue,
            event @ (Event::Mouse(_) | Event::Resize(..)) => {
                send(event);
                continue;
            }
            _ => continue,
        };
        if follows_esc && key.code == KeyCode::Char('[') {
            rest_of_sequence(&mut read)?.into_iter().for_each(|key| send(Event::Key(key)));
        } else if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT {
            // Esc and the next key look like Alt when they arrive together, and nothing uses Alt.
            send(Event::Key(KeyCode::Esc.into()));
            send(Event::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)));
        } else {
            send(Event::Key(key));
        }
        follows_esc = key.code == KeyCode::Esc;
    }
}

/// An escape sequence that is split after its first byte, or comes right after Esc, arrives as Esc
/// and then as typed characters, whose digits would paint the map. This takes them up to the final
/// letter, and gives the key that they stand for if it is one that moves.
fn rest_of_sequence(mut read: impl FnMut() -> io::Result<Event>) -> io::Result<Option<KeyEvent>> {
    let mut parameters = String::new();
    while let Event::Key(KeyEvent { code: KeyCode::Char(character), .. }) = read()? {
        let code = match character {
            '0'..='?' => {
                parameters.push(character);
                continue;
            }
            'A' => KeyCode::Up,
            'B' => KeyCode::Down,
            'C' => KeyCode::Right,
            'D' => KeyCode::Left,
            'H' => KeyCode::Home,
            'F' => KeyCode::End,
            _ => break,
        };
        let modifiers = if parameters == "1;2" { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
        return Ok(Some(KeyEvent::new(code, modifiers)));
    }
    Ok(None)
}
