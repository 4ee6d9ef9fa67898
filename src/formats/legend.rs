//! What the symbols and values of a maze or a matrix stand for.

use super::error::quote;

/// A cell as it was written. What `0` and `1` mean depends on the rest of the file.
///
/// It takes one byte, like a cell, so that a file's symbols become its cells in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symbol(u8);

impl Symbol {
    // A digit is its own value.
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    /// One of the usual wall symbols.
    pub const WALL: Self = Self(10);
    /// A wall because the user named it.
    pub const NAMED: Self = Self(11);
    pub const DOT: Self = Self(12);
    pub const SPACE: Self = Self(13);
    pub const START: Self = Self(14);
    pub const GOAL: Self = Self(15);
    pub const COUNT: usize = 16;

    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn digit(self) -> Option<u8> {
        (self.0 <= 9).then_some(self.0)
    }

    fn usual(character: char) -> Option<Self> {
        Some(match character {
            '0'..='9' => Self(character as u8 - b'0'),
            '#' | '@' | 'X' | 'x' | '%' | '+' | '-' | '|' | '█' | '▓' | '■' => Self::WALL,
            // The box-drawing block.
            '─'..='╿' => Self::WALL,
            '.' | '·' => Self::DOT,
            ' ' | '\u{a0}' => Self::SPACE,
            'S' | 's' | 'A' | 'a' => Self::START,
            'G' | 'g' | 'E' | 'e' | 'F' | 'f' | 'B' | 'b' => Self::GOAL,
            _ => return None,
        })
    }
}

/// The usual symbols, and the walls that the user named.
pub(super) struct Legend {
    ascii: [Option<Symbol>; 128],
    /// Named walls. Each word is one as a whole, and so is each of its characters.
    words: Vec<String>,
    numbers: Vec<f64>,
}

impl Legend {
    pub fn new(walls: Option<&str>) -> Self {
        let mut legend = Self { ascii: [None; 128], words: Vec::new(), numbers: Vec::new() };
        for item in walls.unwrap_or("").split([',', ' ']).filter(|item| !item.is_empty()) {
            match number(item) {
                Some(number) => legend.numbers.push(number),
                None => legend.words.push(item.to_owned()),
            }
        }
        legend.ascii = std::array::from_fn(|code| legend.look_up(code as u8 as char));
        legend
    }

    pub fn names_walls(&self) -> bool {
        !(self.words.is_empty() && self.numbers.is_empty())
    }

    /// One character of a row with no separators.
    #[inline]
    pub fn symbol(&self, character: char) -> Option<Symbol> {
        self.ascii.get(character as usize).copied().unwrap_or_else(|| self.look_up(character))
    }

    /// One value between separators, without its quotes.
    #[inline]
    pub fn value(&self, text: &str) -> Option<Symbol> {
        let mut characters = text.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return self.symbol(only);
        }
        let Some(number) = number(text).or_else(|| number(text.trim())) else {
            return self.words.iter().any(|word| word == text).then_some(Symbol::NAMED);
        };
        if self.names(number) {
            return Some(Symbol::NAMED);
        }
        let digit = number as u8;
        (digit <= 9 && f64::from(digit) == number).then_some(Symbol(digit))
    }

    fn look_up(&self, character: char) -> Option<Symbol> {
        let is_named = self.words.iter().any(|word| word.contains(character))
            || character.to_digit(10).is_some_and(|digit| self.names(digit.into()));
        if is_named { Some(Symbol::NAMED) } else { Symbol::usual(character) }
    }

    fn names(&self, number: f64) -> bool {
        self.numbers.iter().any(|&named| named == number || named.is_nan() && number.is_nan())
    }
}

/// A number however it is spelled: `1`, `1.`, `1.000e+00`, `1,0` or `True`.
pub(super) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| match text {
        "true" | "True" | "TRUE" => Some(1.0),
        "false" | "False" | "FALSE" => Some(0.0),
        _ if text.contains(',') => text.replace(',', ".").parse().ok(),
        _ => None,
    })
}

/// `text` without the quotes around it, if it has any.
#[inline]
pub(super) fn unquote(text: &str) -> &str {
    match text.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => &text[1..text.len() - 1],
        _ => text,
    }
}

/// What to say of a symbol or value that the legend lacks.
pub(super) fn unknown(text: &str) -> String {
    let quoted = quote(text);
    match text {
        "" => "a cell is empty; give every cell a value".to_owned(),
        "..." => "`...` stands for cells that were left out; save the array with `numpy.savetxt`"
            .to_owned(),
        "\u{fffd}" => "a character is not valid UTF-8; save the file as UTF-8".to_owned(),
        _ if number(text).is_some() => format!(
            "{quoted} is not a whole number from 0 to 9; if it is a wall, name it with --walls"
        ),
        _ => format!(
            "unknown symbol {quoted}; use `.` for free, `#` for a wall, `2` to `9` for a cost, \
             and `S` and `G`, or name it with --walls"
        ),
    }
}
