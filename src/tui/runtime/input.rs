//! The thread that reads keys, pastes and the mouse.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind};

use super::Wake;
use super::detection::Detection;

/// A paste whose brackets were lost has ended once nothing more has come for this long.
const END_OF_PASTE: Duration = Duration::from_millis(200);

/// The thread is never joined: it blocks in `read`, and may spin there once the terminal has gone.
pub fn listen(sender: Sender<Wake>, detection: Detection) -> io::Result<()> {
    // The first call begins to listen for resizes, which has to be before the first frame.
    event::poll(Duration::ZERO)?;
    thread::spawn(move || {
        relay(&sender, &detection).ok();
        sender.send(Wake::HangUp).ok();
    });
    Ok(())
}

/// Passes on the events worth waking for, until reading fails.
fn relay(sender: &Sender<Wake>, detection: &Detection) -> io::Result<()> {
    let mut send = |event| match event {
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
        event => _ = sender.send(Wake::Input(event)),
    };
    let mut follows_esc = false;
    loop {
        let key = match event::read()? {
            Event::Key(key) if !key.is_release() => key,
            Event::Resize(..) if detection.take_request() => {
                sender.send(Wake::Listening).ok();
                detection
                    .listen(&mut send)
                    .map(|capabilities| sender.send(Wake::Capabilities(capabilities)));
                continue;
            }
            event @ (Event::Mouse(_) | Event::Paste(_) | Event::Resize(..)) => {
                send(event);
                continue;
            }
            _ => continue,
        };
        if follows_esc && key.code == KeyCode::Char('[') {
            rest_of_sequence()?.into_iter().for_each(&mut send);
        } else {
            send(Event::Key(key));
        }
        follows_esc = key.code == KeyCode::Esc;
    }
}

/// An escape sequence that is split after its first byte, or comes right after Esc, arrives as Esc
/// and then as typed characters, whose digits would paint the map. This takes them up to the final
/// letter, and gives what they stand for if that is a key that moves, or a paste.
fn rest_of_sequence() -> io::Result<Option<Event>> {
    let mut parameters = String::new();
    while let Event::Key(KeyEvent { code: KeyCode::Char(character), .. }) = event::read()? {
        let code = match character {
            '0'..='?' => {
                parameters.push(character);
                continue;
            }
            '~' if parameters == "200" => return rest_of_paste().map(Some),
            'A' => KeyCode::Up,
            'B' => KeyCode::Down,
            'C' => KeyCode::Right,
            'D' => KeyCode::Left,
            'H' => KeyCode::Home,
            'F' => KeyCode::End,
            _ => break,
        };
        let modifiers = if parameters == "1;2" { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
        return Ok(Some(Event::Key(KeyEvent::new(code, modifiers))));
    }
    Ok(None)
}

/// The text of a paste whose opening bracket was split. It arrives as keys, and crossterm drops
/// the closing bracket, so only a pause marks its end.
fn rest_of_paste() -> io::Result<Event> {
    let mut text = String::new();
    while event::poll(END_OF_PASTE)? {
        let Event::Key(key) = event::read()? else { continue };
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Enter, _) => text.push('\r'),
            (KeyCode::Char('j'), true) => text.push('\n'),
            (KeyCode::Tab, _) => text.push('\t'),
            (KeyCode::Char(character), false) => text.push(character),
            _ => {}
        }
    }
    Ok(Event::Paste(text))
}
