//! Reading the terminal's answer about its graphics from among the keys.
//!
//! crossterm discards the answer, so until that has come the input thread reads the terminal
//! itself, and parses any keys that come first. A window that is still opening may take seconds.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use crossterm::terminal;
use filedescriptor::{Error, POLLIN, poll, pollfd};

use crate::tui::graphics::Capabilities;

const ESC: u8 = 0x1b;
/// An escape byte that nothing follows for this long is the Esc key.
const PAUSE: Duration = Duration::from_millis(20);
/// How often the terminal's size is looked at, since crossterm cannot report a change meanwhile.
const SIZE_LOOK: Duration = Duration::from_millis(200);

/// Reads until the terminal has answered, and passes on all other input.
pub fn read(mut send: impl FnMut(Event)) -> io::Result<Capabilities> {
    let mut keyboard = match io::stdin() {
        stdin if stdin.is_terminal() => stdin.as_fd().try_clone_to_owned()?.into(),
        _ => File::open("/dev/tty")?,
    };
    let (mut size, mut capabilities, mut sequence) =
        (terminal::size()?, Capabilities::default(), Vec::new());
    loop {
        let byte = next_byte(&mut keyboard, if sequence == [ESC] { PAUSE } else { SIZE_LOOK })?;
        if sequence == [ESC] && byte.is_none_or(|byte| byte == ESC) {
            send(Event::Key(KeyCode::Esc.into()));
            sequence.clear();
        }
        let Some(byte) = byte else {
            let now = terminal::size()?;
            if std::mem::replace(&mut size, now) != now {
                send(Event::Resize(now.0, now.1));
            }
            continue;
        };
        sequence.push(byte);
        match &sequence[..] {
            [ESC] => continue,
            [ESC, b'[', b'?', features @ .., b'c'] => {
                capabilities.has_sixel = numbers(features).iter().skip(1).any(|&it| it == 4);
            }
            [ESC, b'[', b'6', b';', sides @ .., b't'] => {
                if let [height, width] = numbers(sides)[..] {
                    capabilities.character = Some([width, height]);
                }
            }
            [ESC, b'[', b'0', b'n'] => return Ok(capabilities),
            _ => match terminput::Event::parse_from(&sequence) {
                Ok(None) => continue,
                Ok(Some(event)) => {
                    terminput_crossterm::to_crossterm(event).into_iter().for_each(&mut send);
                }
                Err(_) => {}
            },
        }
        sequence.clear();
    }
}

/// The numbers between semicolons.
fn numbers(parameters: &[u8]) -> Vec<u16> {
    String::from_utf8_lossy(parameters).split(';').filter_map(|it| it.parse().ok()).collect()
}

/// One byte at a time, so that whatever follows the answer is left for crossterm.
fn next_byte(keyboard: &mut File, timeout: Duration) -> io::Result<Option<u8>> {
    let mut waiting = [pollfd { fd: keyboard.as_raw_fd(), events: POLLIN, revents: 0 }];
    match poll(&mut waiting, Some(timeout)) {
        Ok(0) => Ok(None),
        Ok(_) => {
            let mut byte = [0];
            keyboard.read_exact(&mut byte).map(|()| Some(byte[0]))
        }
        Err(Error::Poll(error) | Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {
            next_byte(keyboard, timeout)
        }
        Err(error) => Err(io::Error::other(error)),
    }
}
