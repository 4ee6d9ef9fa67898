//! Reading the terminal's answer about its graphics from among the keys.
//!
//! crossterm discards the answer, so for a moment the input thread reads the terminal itself, and
//! parses any keys that come first. An answer that comes later still is discarded by crossterm.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use crossterm::terminal;
use ratatui_image::picker::cap_parser::{Parser, Response};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use crate::tui::graphics::Capabilities;

const ESC: u8 = 0x1b;
/// How long the answer is listened for. Nothing waits for it meanwhile.
const TIMEOUT: Duration = Duration::from_secs(2);
/// An escape byte that nothing follows for this long is the Esc key.
const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

/// Reads until the terminal has answered, and passes on all other input.
pub fn read(mut send: impl FnMut(Event)) -> io::Result<Option<Capabilities>> {
    let keyboard: OwnedFd = match io::stdin() {
        stdin if stdin.is_terminal() => stdin.as_fd().try_clone_to_owned()?,
        _ => File::open("/dev/tty")?.into(),
    };
    let (began, mut size) = (Instant::now(), terminal::size()?);
    let (mut parser, mut capabilities, mut sequence) =
        (Parser::new(), Capabilities::default(), Vec::new());
    loop {
        let byte = next_byte(&keyboard)?;
        if sequence == [ESC] && byte.is_none_or(|byte| byte == ESC) {
            send(Event::Key(KeyCode::Esc.into()));
            sequence.clear();
        }
        let Some(byte) = byte else {
            let now = terminal::size()?;
            if std::mem::replace(&mut size, now) != now {
                send(Event::Resize(now.0, now.1));
            }
            if began.elapsed() > TIMEOUT && sequence.is_empty() {
                return Ok(None);
            }
            continue;
        };
        for response in parser.push(byte.into()) {
            match response {
                Response::Sixel => capabilities.has_sixel = true,
                Response::CellSize(Some(size)) => capabilities.character = Some(size.into()),
                Response::Status => return Ok(Some(capabilities)),
                _ => {}
            }
        }
        sequence.push(byte);
        if sequence == [ESC] {
            continue;
        }
        match terminput::Event::parse_from(&sequence) {
            Ok(None) => continue,
            Ok(Some(event)) => {
                terminput_crossterm::to_crossterm(event).into_iter().for_each(&mut send);
            }
            // The parts of the answer are not input.
            Err(_) => {}
        }
        sequence.clear();
    }
}

/// One byte at a time, so that whatever follows the answer is left for crossterm.
fn next_byte(keyboard: &OwnedFd) -> io::Result<Option<u8>> {
    let mut waiting = [PollFd::new(keyboard, PollFlags::IN)];
    if retry_on_intr(|| poll(&mut waiting, Some(&PAUSE)))? == 0 {
        return Ok(None);
    }
    let mut byte = [0];
    let is_readable = waiting[0].revents().contains(PollFlags::IN);
    if is_readable && retry_on_intr(|| rustix::io::read(keyboard, &mut byte))? == 1 {
        Ok(Some(byte[0]))
    } else {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}
