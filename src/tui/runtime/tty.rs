//! Keys and pastes as a Unix terminal sends them.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::Wake;
use super::detection::Detection;
use super::input::{END_OF_PASTE, pasted_character};

/// Passes on keys, pastes and other events, and the answer about graphics, until reading fails.
pub fn relay(
    sender: &Sender<Wake>,
    detection: &Detection,
    mut send: impl FnMut(Event),
) -> io::Result<()> {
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
        text.extend(event::read()?.as_key_event().and_then(pasted_character));
    }
    Ok(Event::Paste(text))
}
