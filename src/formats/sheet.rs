//! A grid of values, as a reader finds it and before the legend says what they mean.

use std::{cell::LazyCell, collections::BTreeMap, path::PathBuf};

use super::thousands::Thousands;
use super::value::{self, Basis, COSTS, Value};
use super::{
    CellNames, Format, Meaning, Note, PixelFrame, Question, ReadError, Remedy, map::Landmarks,
    place::Place,
};
use crate::grid::{Cell, Frame, Link, Point, Rules};
use crate::memory;

/// The index of a value among those of a sheet.
pub(super) type Code = u16;

/// Stands in [`Sheet::ascii`] for a character that has no code below this one.
const NO_CODE: u8 = u8::MAX;

/// A sheet of costs gives no more than this many of them a value of their own. That leaves some
/// codes for its walls and markers.
const MOST_LISTED_COSTS: usize = 65_000;

/// The costs that came too late for a code each, and so share one.
#[derive(Default)]
pub(super) struct Overflow {
    pub code: Option<Code>,
    /// In reading order.
    pub cells: Vec<Cell>,
}

/// What a file says about its map, besides the cells.
#[derive(Default)]
pub(super) struct Facts {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    /// Values that stand on a cell and keep the ground under them, in reading order.
    pub marks: Vec<(Point, Code)>,
    pub rules: Rules,
    pub frame: Option<Frame>,
    pub pixel_frame: Option<PixelFrame>,
    pub landmarks: Landmarks,
    pub links: Vec<Link>,
    pub question: Option<Question>,
    pub cell_names: CellNames,
    pub notes: Vec<Note>,
    pub files: Vec<PathBuf>,
    /// A fault of the drawing, unless the legend says what its spaces are.
    pub irregularity: Option<ReadError>,
}

/// The different values of a file, and the code of each cell's in reading order.
pub(super) struct Sheet {
    pub format: Format,
    pub width: usize,
    pub values: Vec<Value>,
    /// The low byte of each cell's code. A cell takes a byte too, so these become the cells in place.
    pub low: Vec<u8>,
    /// The high bytes, as far as the last that is not zero. Few files have over 256 values.
    high: Vec<u8>,
    /// The code of each name, and of each other spelling that has been seen.
    codes: BTreeMap<String, Code>,
    /// The same for single ASCII characters, as a table for speed.
    ascii: [u8; 256],
    /// Only a sheet whose numbers are costs has one.
    pub overflow: Option<Overflow>,
    pub thousands: Thousands,
    pub facts: Facts,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Format::Text)
    }
}

impl Sheet {
    pub fn new(format: Format) -> Self {
        let (values, low, high, codes, overflow, thousands, facts) = Default::default();
        Self {
            format,
            width: 0,
            values,
            low,
            high,
            codes,
            ascii: [NO_CODE; 256],
            overflow,
            thousands,
            facts,
        }
    }

    pub fn note(&mut self, note: impl Into<Note>) {
        self.facts.notes.push(note.into());
    }

    pub fn add(&mut self, value: Value) -> Result<Code, ReadError> {
        if self.values.len() >= usize::from(Code::MAX) {
            let limit = "the limit is 65,535 different values";
            let error = match self.overflow {
                Some(_) => ReadError::too_large(format!("{limit}, unless they are costs; {COSTS}")),
                None if self.format == Format::Text && value.number().is_some() => {
                    let effect = "reads any number of them, each as its cell's cost";
                    ReadError::too_large(limit).with_remedy(Remedy::CostsAsWritten, effect)
                }
                None => ReadError::too_large(limit),
            };
            return Err(error.at(value.first));
        }
        let code = self.values.len() as Code;
        self.values.push(Value { code, ..value });
        Ok(code)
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
        let (name, place) = (value::name_of(text), LazyCell::new(place));
        if self.overflow.is_some() {
            self.thousands.see(text, || *place);
        }
        let code = match self.codes.get(&name).copied() {
            Some(code) => code,
            None if let Some(code) = self.overflow(&name)? => return Ok(code),
            None => self.add(Value { first: *place, ..Value::new(&name, Basis::Open, None) })?,
        };
        self.codes.insert(name, code);
        if self.codes.len() < 2 * usize::from(Code::MAX) {
            self.codes.insert(text.to_owned(), code);
        }
        if let ([byte], Ok(code)) = (text.as_bytes(), u8::try_from(code)) {
            self.ascii[usize::from(*byte)] = code;
        }
        Ok(code)
    }

    /// Keeps the next cell's cost apart if the values are too many, and gives the code for that.
    fn overflow(&mut self, name: &str) -> Result<Option<Code>, ReadError> {
        let is_full = self.values.len() >= MOST_LISTED_COSTS;
        let Some(overflow) = self.overflow.as_mut().filter(|_| is_full) else { return Ok(None) };
        let Some(cell) = name.parse().ok().and_then(value::cost) else { return Ok(None) };
        memory::push(&mut overflow.cells, cell)?;
        let code = match overflow.code {
            Some(code) => code,
            None => self.add(Value::new("other numbers", Basis::Written, Some(Meaning::Floor)))?,
        };
        Ok(Some(*self.overflow.get_or_insert_default().code.insert(code)))
    }

    /// Whether a value has been spelled `text`.
    pub fn has(&self, text: &str) -> bool {
        self.codes.contains_key(text)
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
        memory::push(&mut self.low, code as u8)?;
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

    #[inline]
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

    /// Takes out the values that cells hold, and a level's hidden ground, each with its count.
    pub fn take_values(&mut self) -> Vec<Value> {
        // Neighbours are often equal, and four counters let their additions overlap.
        let mut counts = vec![[0_u32; 4]; self.values.len().max(256)];
        let (fours, _) = self.low[self.high.len()..].as_chunks::<4>();
        for four in fours {
            (0..4).for_each(|lane| counts[usize::from(four[lane])][lane] += 1);
        }
        let others = (0..self.high.len()).chain(self.high.len() + 4 * fours.len()..self.low.len());
        others.for_each(|index| counts[usize::from(self.get(index))][0] += 1);
        self.facts.marks.iter().for_each(|&(_, code)| counts[usize::from(code)][0] += 1);
        let counts = counts.iter().map(|lanes| lanes.iter().sum::<u32>() as usize);
        let values = self
            .values
            .drain(..)
            .zip(counts)
            .filter(|(it, count)| *count > 0 || it.is_level_ground);
        values.map(|(value, count)| Value { count, ..value }).collect()
    }
}
