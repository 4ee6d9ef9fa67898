//! A grid of values, as a reader finds it and before the legend says what they mean.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Format, Meaning, ReadError, error::Place};
use crate::grid::{Frame, Point, Rules};

/// The place of a value among a sheet's entries.
pub(super) type Code = u16;

/// Stands in [`Sheet::ascii`] for a character that has no code below this one.
const NO_CODE: u8 = u8::MAX;

/// One of the different values in a file.
#[derive(Default)]
pub(super) struct Entry {
    /// The value as the legend spells it.
    pub name: String,
    /// Other names that the legend may use, such as a tile's class.
    pub aliases: Vec<String>,
    /// What the format says that it means.
    pub usual: Option<Meaning>,
    /// What it is taken to mean if nothing else says.
    pub assumed: Option<Meaning>,
    pub first: Option<Place>,
}

/// The values of a file in reading order, and whatever else it says about its map.
pub(super) struct Sheet {
    pub format: Format,
    pub width: usize,
    pub entries: Vec<Entry>,
    /// The low byte of each cell's code. A cell takes a byte too, so these become the cells in place.
    pub low: Vec<u8>,
    /// The high bytes, as far as the last that is not zero. Few files have over 256 values.
    pub high: Vec<u8>,
    /// The code of each name, and of each other spelling that has been seen.
    pub codes: BTreeMap<String, Code>,
    /// The same for single ASCII characters, as a table for speed.
    pub ascii: [u8; 256],
    /// A fault of the drawing, unless the legend makes its spaces mean something.
    pub irregularity: Option<ReadError>,
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    pub rules: Rules,
    pub frame: Option<Frame>,
    pub notes: Vec<String>,
    pub files: Vec<PathBuf>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Format::Text)
    }
}

impl Sheet {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            width: 0,
            entries: Vec::new(),
            low: Vec::new(),
            high: Vec::new(),
            codes: BTreeMap::new(),
            ascii: [NO_CODE; 256],
            irregularity: None,
            start: None,
            goals: Vec::new(),
            rules: Rules::default(),
            frame: None,
            notes: Vec::new(),
            files: Vec::new(),
        }
    }

    /// The code of the value that is spelled `text`. `place` is called only if the value is new.
    pub fn code(
        &mut self,
        text: &str,
        place: impl FnOnce() -> Option<Place>,
    ) -> Result<Code, ReadError> {
        if let Some(&code) = self.codes.get(text) {
            return Ok(code);
        }
        if self.codes.len() >= usize::from(Code::MAX) {
            return Err(ReadError::too_large("the limit is 65,535 different values").at(place()));
        }
        let name = name_of(text);
        let code = *self.codes.entry(name.clone()).or_insert_with(|| {
            self.entries.push(Entry { name, first: place(), ..Entry::default() });
            (self.entries.len() - 1) as Code
        });
        self.codes.insert(text.to_owned(), code);
        if let ([byte], Ok(code)) = (text.as_bytes(), u8::try_from(code)) {
            self.ascii[usize::from(*byte)] = code;
        }
        Ok(code)
    }

    /// Adds one cell.
    #[inline]
    pub fn push(&mut self, text: &str, place: impl FnOnce() -> Place) -> Result<(), ReadError> {
        let code = match text.as_bytes() {
            &[byte] if self.ascii[usize::from(byte)] != NO_CODE => {
                self.ascii[usize::from(byte)].into()
            }
            _ => self.code(text, || Some(place()))?,
        };
        self.low.try_reserve(1)?;
        self.low.push(code as u8);
        if code > 255 { self.set(self.low.len() - 1, code) } else { Ok(()) }
    }

    /// Adds a cell for each character of `text`. `place` finds a slice of it.
    pub fn push_characters(
        &mut self,
        text: &str,
        place: impl Fn(&str) -> Place,
    ) -> Result<(), ReadError> {
        let before = self.low.len();
        self.low.try_reserve(text.len())?;
        self.low.extend(text.bytes().map(|byte| self.ascii[usize::from(byte)]));
        if self.low[before..].contains(&NO_CODE) {
            self.low.truncate(before);
            // A variation selector only asks for the emoji form of the symbol before it.
            for symbol in text.matches(|character| character != '\u{fe0f}') {
                self.push(symbol, || place(symbol))?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn get(&self, index: usize) -> Code {
        Code::from_le_bytes([self.low[index], self.high.get(index).copied().unwrap_or(0)])
    }

    pub fn set(&mut self, index: usize, code: Code) -> Result<(), ReadError> {
        let [low, high] = code.to_le_bytes();
        if high > 0 && self.high.len() <= index {
            self.high.try_reserve(index + 1 - self.high.len())?;
            self.high.resize(index + 1, 0);
        }
        self.low[index] = low;
        self.high.get_mut(index).into_iter().for_each(|byte| *byte = high);
        Ok(())
    }

    /// Keeps the cells whose column and row `is_kept` accepts, which make rows of `width`.
    pub fn keep(&mut self, is_kept: impl Fn(usize, usize) -> bool, width: usize) {
        for bytes in [&mut self.low, &mut self.high] {
            let mut points = (0..).flat_map(|y| (0..self.width).map(move |x| (x, y)));
            bytes.retain(|_| points.next().is_some_and(|(x, y)| is_kept(x, y)));
        }
        self.width = width;
    }

    /// Replaces each low byte with the item of `table` for its code. `table` has at least 256.
    pub fn replace_codes(&mut self, table: &[u8]) {
        let (wide, narrow) = self.low.split_at_mut(self.high.len());
        for (low, &high) in wide.iter_mut().zip(&self.high) {
            *low = table[usize::from(Code::from_le_bytes([*low, high]))];
        }
        let table = &table[..256];
        narrow.iter_mut().for_each(|low| *low = table[usize::from(*low)]);
    }

    /// How many cells hold each entry.
    pub fn counts(&self) -> Vec<usize> {
        // Neighbours are often equal, and four counters let their additions overlap.
        let mut counts = vec![[0_u32; 4]; self.entries.len().max(256)];
        let (fours, _) = self.low[self.high.len()..].as_chunks::<4>();
        for four in fours {
            (0..4).for_each(|lane| counts[usize::from(four[lane])][lane] += 1);
        }
        let others = (0..self.high.len()).chain(self.high.len() + 4 * fours.len()..self.low.len());
        others.for_each(|index| counts[usize::from(self.get(index))][0] += 1);
        counts.iter().map(|lanes| lanes.iter().sum::<u32>() as usize).collect()
    }
}

/// The one name for all the spellings of a value.
pub(super) fn name_of(text: &str) -> String {
    match (text, number(text.trim())) {
        (" " | "\u{a0}" | "\u{3000}", _) => "space".to_owned(),
        (",", _) => "comma".to_owned(),
        // Adding zero turns -0 into 0.
        (_, Some(number)) => (number + 0.0).to_string(),
        _ => text.to_owned(),
    }
}

/// A number however it is spelled: `1`, `1.`, `1.000e+00`, `1,0`, `0x01`, `1.0f` or `True`.
pub(super) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| match text {
        "true" | "True" | "TRUE" => Some(1.0),
        "false" | "False" | "FALSE" => Some(0.0),
        _ if let Some(digits) = text.strip_prefix("0x") => {
            u32::from_str_radix(digits, 16).ok().map(f64::from)
        }
        _ if text.ends_with(".0f") => text[..text.len() - 1].parse().ok(),
        _ if text.contains(',') => text.replace(',', ".").parse().ok(),
        _ => None,
    })
}
