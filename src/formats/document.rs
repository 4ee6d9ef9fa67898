//! A text that is read whole, for files that are not maps.

use std::{fmt, io::Read};

use super::error;
use super::{ReadError, decode::Decoder, error::Place};

/// Room for a path of ten million cells, or a million rows of a scenario.
const MEGABYTES: usize = 128;

/// Decoded text whose lines end with `\n`.
pub(super) struct Document(String);

impl Document {
    /// `kind` says what the text should be, such as `a path`.
    pub fn read(mut reader: impl Read, kind: &str) -> Result<Self, ReadError> {
        let (mut decoder, mut text) = (Decoder::new(&mut reader), String::new());
        while let Some(chunk) = decoder.next_chunk()? {
            if chunk.contains('\0') {
                return Err(ReadError::new(format_args!("this is not text; is it {kind}?")));
            }
            if text.len() + chunk.len() > MEGABYTES << 20 {
                let message = format_args!("too large: the limit for {kind} is {MEGABYTES} MB");
                return Err(ReadError::new(message));
            }
            text.push_str(&chunk);
        }
        Ok(Self(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error(&self, part: &str, message: impl fmt::Display) -> ReadError {
        let before = &self.0[..error::offset(&self.0, part)];
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        Place { line: before.matches('\n').count() + 1, column }.error(message)
    }
}
