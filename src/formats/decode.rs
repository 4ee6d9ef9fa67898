//! Bytes to text: UTF-8 or UTF-16, with any line ending.

use std::io::{self, Read};

const CHUNK: usize = 64 * 1024;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    /// How many of `bytes` can be decoded without splitting a character whose end is still to come.
    fn whole(self, bytes: &[u8]) -> usize {
        match self {
            Self::Utf8 => {
                let lead = bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0);
                bytes.len() - lead.map_or(0, |back| back + 1)
            }
            Self::Utf16(unit) => {
                let (pairs, _) = bytes.as_chunks();
                let split = pairs.last().is_some_and(|&pair| matches!(unit(pair), 0xd800..0xdc00));
                2 * (pairs.len() - usize::from(split))
            }
        }
    }

    /// What is not valid becomes U+FFFD: harmless in a title, an unknown symbol in a row.
    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => match str::from_utf8(bytes) {
                Ok(text) => text.to_owned(),
                Err(_) => String::from_utf8_lossy(bytes).into_owned(),
            },
            Self::Utf16(unit) => {
                let (pairs, odd) = bytes.as_chunks();
                char::decode_utf16(pairs.iter().copied().map(unit))
                    .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER))
                    .collect()
            }
        }
    }
}

/// Decodes a stream a chunk at a time, dropping the byte-order mark and ending lines with `\n`.
pub(super) struct Decoder<'a> {
    reader: &'a mut dyn Read,
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    after_return: bool,
    ended: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(reader: &'a mut dyn Read) -> Self {
        Self { reader, encoding: None, undecoded: Vec::new(), after_return: false, ended: false }
    }

    /// The next chunk of text, or `None` after the last.
    pub fn next_chunk(&mut self) -> io::Result<Option<String>> {
        if self.ended {
            return Ok(None);
        }
        self.ended = self.reader.take(CHUNK as u64).read_to_end(&mut self.undecoded)? < CHUNK;
        let is_first = self.encoding.is_none();
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(&self.undecoded));
        let whole = if self.ended { self.undecoded.len() } else { encoding.whole(&self.undecoded) };
        let mut text = encoding.decode(&self.undecoded[..whole]);
        self.undecoded.drain(..whole);

        if is_first {
            text = text.trim_start_matches('\u{feff}').to_owned();
        }
        if self.after_return && text.starts_with('\n') {
            text.remove(0);
        }
        self.after_return = text.ends_with('\r');
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Some(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(mut bytes: &[u8]) -> String {
        let mut decoder = Decoder::new(&mut bytes);
        std::iter::from_fn(|| decoder.next_chunk().unwrap()).collect()
    }

    #[test]
    fn a_chunk_may_end_inside_a_character_or_a_line_ending() {
        for padding in 0..12 {
            let text = ".".repeat(CHUNK - padding) + "█🧱\r\n#\r#";
            let expected = text.replace("\r\n", "\n").replace('\r', "\n");
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            assert!(decoded(text.as_bytes()) == expected, "UTF-8, {padding}");
            assert!(decoded(&utf16) == expected, "UTF-16, {padding}");
        }
    }
}
