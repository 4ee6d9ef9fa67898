//! Keys and pastes as the Windows console reports them.
//!
//! It marks no paste: the text arrives as a press and a release for each character. But nobody
//! types two keys within [`BURST`], so such keys, and all that follow until a pause, are a paste.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind, poll, read};

use super::input::{END_OF_PASTE, pasted_character};

/// A key that could begin a paste waits this long for the next.
const BURST: Duration = Duration::from_millis(8);

/// What is needed of the system.
pub trait Console {
    /// The next event, unless none comes by the deadline.
    fn read(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>>;

    fn clipboard(&mut self) -> Option<String>;
}

pub struct System;

impl Console for System {
    fn read(&mut self, deadline: Option<Instant>) -> io::Result<Option<Event>> {
        // With no time at all, crossterm would stop at a Shift and miss the key behind it.
        let left = |deadline: Instant| deadline.saturating_duration_since(Instant::now());
        let is_ready = |deadline| poll(left(deadline).max(Duration::from_millis(2)));
        deadline.map_or(Ok(true), is_ready)?.then(read).transpose()
    }

    fn clipboard(&mut self) -> Option<String> {
        cfg_select! {
            windows => { clipboard_win::get_clipboard_string().ok() }
            _ => { None }
        }
    }
}

/// Passes on keys, pastes and other events as a Unix terminal gives them, until reading fails.
pub fn relay(console: &mut impl Console, mut send: impl FnMut(Event)) -> io::Result<()> {
    let (mut keyboard, mut waiting) = (Keyboard::default(), Waiting::Nothing);
    loop {
        let key = match console.read(waiting.deadline())? {
            Some(Event::Key(key)) => keyboard.stroke(key),
            Some(event @ (Event::Mouse(_) | Event::Resize(..))) => {
                // A click must not overtake the key before it.
                if matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)))
                {
                    waiting.take().map(&mut send);
                }
                send(event);
                None
            }
            // The release of any key that is down now goes to another window.
            Some(_) => {
                keyboard.held.clear();
                None
            }
            None => {
                waiting.take().map(&mut send);
                None
            }
        };
        let Some(Stroke { key, is_repeat }) = key else { continue };
        let (character, now) = (pasted_character(key), Instant::now());
        match (&mut waiting, character) {
            (Waiting::Paste(text, deadline), _) => {
                // A control character in a paste is no command either.
                if let Some(character) = character {
                    text.push(character);
                    *deadline = now + END_OF_PASTE;
                }
            }
            (&mut Waiting::Key(first, _), Some(second)) if !is_repeat => {
                let text = pasted_character(first).into_iter().chain([second]).collect();
                waiting = Waiting::Paste(text, now + END_OF_PASTE);
            }
            _ => {
                waiting.take().map(&mut send);
                if character.is_some() && !is_repeat {
                    waiting = Waiting::Key(key, now + BURST);
                } else if asks_for_paste(key) {
                    console.clipboard().map(Event::Paste).map(&mut send);
                } else {
                    send(Event::Key(key));
                }
            }
        }
    }
}

/// In raw mode the old console leaves these keys to the program.
fn asks_for_paste(key: KeyEvent) -> bool {
    matches!(
        (key.code, key.modifiers),
        (KeyCode::Char('v' | 'V'), KeyModifiers::CONTROL) | (KeyCode::Insert, KeyModifiers::SHIFT)
    )
}

/// Input that is passed on at its deadline, unless more text comes first.
enum Waiting {
    Nothing,
    Key(KeyEvent, Instant),
    Paste(String, Instant),
}

impl Waiting {
    fn deadline(&self) -> Option<Instant> {
        match *self {
            Self::Nothing => None,
            Self::Key(_, deadline) | Self::Paste(_, deadline) => Some(deadline),
        }
    }

    fn take(&mut self) -> Option<Event> {
        match std::mem::replace(self, Self::Nothing) {
            Self::Nothing => None,
            Self::Key(key, _) => Some(Event::Key(key)),
            Self::Paste(text, _) => Some(Event::Paste(text)),
        }
    }
}

struct Stroke {
    key: KeyEvent,
    /// Whether the key is being held. Its repeats may arrive together, and are still keys.
    is_repeat: bool,
}

#[derive(Default)]
struct Keyboard {
    held: Vec<KeyCode>,
}

impl Keyboard {
    /// What a press or a release types.
    fn stroke(&mut self, event: KeyEvent) -> Option<Stroke> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        let KeyEvent { code, mut modifiers, .. } = event;
        // Letters and digits of ASCII have keys of their own, and need neither AltGr nor a code.
        let is_special = code.as_char().is_some_and(|it| !it.is_ascii_alphanumeric() && it != ' ');
        let place = self.held.iter().position(|&held| held == code);
        if event.is_release() {
            // If Shift was let go first, the release has another character than the press had.
            if let Some(place) = place.or(self.held.len().checked_sub(1)) {
                self.held.remove(place);
                return None;
            }
            // A character that is typed as Alt and a number has only a release.
            let is_alt_code = is_special && modifiers.is_empty();
            return is_alt_code.then_some(Stroke { key: code.into(), is_repeat: false });
        }
        if place.is_none() {
            self.held.push(code);
        }
        if is_special && modifiers.contains(ALT_GR) {
            modifiers -= ALT_GR;
        }
        Some(Stroke { key: KeyEvent::new(code, modifiers), is_repeat: place.is_some() })
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Enter, Esc, Right};
    use crossterm::event::KeyEventKind;

    use super::*;

    /// Events, with `None` for each pause.
    impl Console for std::vec::IntoIter<Option<Event>> {
        fn read(&mut self, _: Option<Instant>) -> io::Result<Option<Event>> {
            self.next().ok_or(io::ErrorKind::UnexpectedEof.into())
        }

        fn clipboard(&mut self) -> Option<String> {
            Some("copied".to_owned())
        }
    }

    const NONE: KeyModifiers = KeyModifiers::NONE;

    fn press(code: KeyCode, modifiers: KeyModifiers) -> Option<Event> {
        Some(Event::Key(KeyEvent::new(code, modifiers)))
    }

    fn release(code: KeyCode) -> Option<Event> {
        Some(Event::Key(KeyEvent::new_with_kind(code, NONE, KeyEventKind::Release)))
    }

    fn burst(text: &str) -> Vec<Option<Event>> {
        let code = |character| match character {
            '\r' => Enter,
            '\x1b' => Esc,
            _ => Char(character),
        };
        text.chars().map(code).flat_map(|code| [press(code, NONE), release(code)]).collect()
    }

    /// What comes of some groups of events, with a pause after each.
    fn relayed(groups: &[Vec<Option<Event>>]) -> Vec<Option<Event>> {
        let events = groups.iter().flat_map(|group| group.iter().cloned().chain([None]));
        let mut sent = Vec::new();
        relay(&mut Vec::from_iter(events).into_iter(), |event| sent.push(Some(event))).unwrap_err();
        sent
    }

    fn paste(text: &str) -> Option<Event> {
        Some(Event::Paste(text.to_owned()))
    }

    #[test]
    fn a_burst_is_a_paste_and_the_same_keys_with_pauses_are_keys() {
        for text in ["s\r", "...\r.#s\r", "\r\rq"] {
            assert_eq!(relayed(&[burst(text), burst("q")]), [paste(text), press(Char('q'), NONE)]);
        }
        assert_eq!(relayed(&[burst("ab\x1bs\r")]), [paste("abs\r")]);
        let keys = [press(Char('s'), NONE), press(Enter, NONE)];
        assert_eq!(relayed(&[burst("s"), burst("\r")]), keys);
    }

    #[test]
    fn held_keys_and_arrows_are_keys_however_fast_they_come() {
        let held = vec![press(Char('l'), NONE); 3];
        assert_eq!(relayed(std::slice::from_ref(&held)), held);
        let keys = vec![press(Enter, NONE), press(Right, NONE), press(Char('w'), NONE)];
        assert_eq!(relayed(std::slice::from_ref(&keys)), keys);
    }

    #[test]
    fn alt_gr_and_alt_codes_type_their_characters_and_other_releases_do_not() {
        let (shift, alt_gr) = (KeyModifiers::SHIFT, KeyModifiers::CONTROL | KeyModifiers::ALT);
        let groups = [
            vec![release(Enter), release(Char('r'))],
            vec![press(Char('Ł'), alt_gr | shift), release(Char('l'))],
            vec![press(Char('?'), shift), release(Char('/'))],
            vec![release(Char('é'))],
        ];
        let typed = [press(Char('Ł'), shift), press(Char('?'), shift), press(Char('é'), NONE)];
        assert_eq!(relayed(&groups), typed);
    }

    #[test]
    fn ctrl_v_pastes_the_clipboard() {
        assert_eq!(relayed(&[vec![press(Char('v'), KeyModifiers::CONTROL)]]), [paste("copied")]);
    }
}
