//! The values that a file holds, and what they stand for.

use super::place::Place;
use super::words::quote;
use crate::grid::Cell;

/// What a number must be to be a cost, for messages.
pub(super) const COSTS: &str = "a cost is from 0.1 to 100000, with at most two decimals";

/// What a value of a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meaning {
    /// A wall.
    Wall,
    /// Ground that costs 1.
    Floor,
    /// Ground that costs what this cell does.
    Cost(Cell),
    /// The start. It is floor, unless the value has a cost too.
    Start,
    /// A goal. It is floor, unless the value has a cost too.
    Goal,
    /// Unknown space in a robot's map, which is a wall.
    Unknown,
}

impl Meaning {
    /// What stands for a cell like this one.
    pub(crate) fn of(cell: Cell) -> Self {
        match cell {
            Cell::WALL => Self::Wall,
            Cell::FREE => Self::Floor,
            _ => Self::Cost(cell),
        }
    }

    pub(crate) fn is_endpoint(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// Why a value means what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    /// Nothing has decided yet. Its meaning, if it has one, is a last resort.
    Open,
    /// The format says so.
    Usual,
    /// The rest of the file suggests it or, if there is no meaning, puts the value in doubt.
    Assumed,
    /// It is a number, and the options say that numbers are costs.
    Written,
    /// The options name it.
    Named,
}

/// A symbol, number, colour or name that a file holds, and how it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub(super) name: String,
    /// Other names that the legend may use, such as a tile's class.
    pub(super) aliases: Vec<String>,
    pub(super) basis: Basis,
    pub(super) meaning: Option<Meaning>,
    /// The ground that it keeps if it marks an endpoint.
    pub(crate) under: Cell,
    /// Whether it is a level's ground, which marks no endpoint and opens no wall of another layer.
    /// It is listed even if other ground hides it.
    pub(crate) is_level_ground: bool,
    /// What stands for it in its sheet.
    pub(super) code: u16,
    pub(super) count: usize,
    pub(super) first: Option<Place>,
}

impl Value {
    /// The value as [`ReadOptions`](super::ReadOptions) spells it, such as `#`, `17`, `space` or
    /// `#ff0000`. It is the file's own text, so it may hold control characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cells hold it. That is 0 for a level's ground that other layers hide.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What it stands for.
    pub fn meaning(&self) -> Meaning {
        self.meaning.unwrap_or(Meaning::Floor)
    }

    /// Whether that is its usual meaning, which no option gave it and nothing had to assume.
    pub(crate) fn is_usual(&self) -> bool {
        self.basis == Basis::Usual
    }

    /// Whether it is a number that was read as its own cost.
    pub(crate) fn is_written(&self) -> bool {
        self.basis == Basis::Written
    }

    /// Whether the legend takes the two for one. Case matters in a symbol, but not in a word.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.name == other.name
            || self.symbol().is_none() && self.name.eq_ignore_ascii_case(&other.name)
    }

    /// Whether this word is its name, or one of its others.
    pub(crate) fn is_called(&self, word: &str) -> bool {
        self.names().any(|name| name.eq_ignore_ascii_case(word))
    }

    pub(super) fn new(name: &str, basis: Basis, meaning: Option<Meaning>) -> Self {
        let (name, aliases) = (name.to_owned(), Vec::new());
        let (under, is_level_ground) = (Cell::FREE, false);
        Self {
            name,
            aliases,
            basis,
            meaning,
            under,
            is_level_ground,
            code: 0,
            count: 0,
            first: None,
        }
    }

    /// Gives it a meaning or, with `None`, puts it in doubt. What the options say stays.
    pub(super) fn set(&mut self, basis: Basis, meaning: impl Into<Option<Meaning>>) {
        if !self.is_named() {
            (self.basis, self.meaning) = (basis, meaning.into());
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }

    pub(super) fn is(&self, meaning: Meaning) -> bool {
        self.meaning == Some(meaning)
    }

    /// Whether the options gave it its meaning.
    pub(super) fn is_named(&self) -> bool {
        matches!(self.basis, Basis::Named | Basis::Written)
    }

    /// The number that it is, if it is one.
    pub(super) fn number(&self) -> Option<f64> {
        self.name.parse().ok()
    }

    /// The character that it is, if it is a single one.
    pub(super) fn symbol(&self) -> Option<char> {
        if self.name == "space" { Some(' ') } else { self.name.parse().ok() }
    }

    /// Its name and its count, for a message.
    pub(super) fn counted(&self) -> String {
        let plural = if self.count == 1 { "" } else { "s" };
        format!("{} ({} cell{plural})", quote(&self.name), self.count)
    }
}

/// The one name for all the spellings of a value.
pub(super) fn name_of(text: &str) -> String {
    match (text, number(text.trim())) {
        (" " | "\u{a0}" | "\u{3000}", _) => "space".to_owned(),
        (",", _) => "comma".to_owned(),
        // Adding zero turns -0 into 0.
        (_, Some(number)) => (number + 0.0).to_string(),
        // A variation selector only asks for the emoji form of the symbol before it.
        _ => text.replace('\u{fe0f}', ""),
    }
}

/// A number however it is spelled: `1`, `1.`, `1.000e+00`, `1,0`, `0x01`, `1.0f` or `True`.
pub(super) fn number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| match text {
        "true" | "True" | "TRUE" | "np.True_" => Some(1.0),
        "false" | "False" | "FALSE" | "np.False_" => Some(0.0),
        "np.inf" | "numpy.inf" | "math.inf" | "float('inf')" | "float(\"inf\")" => {
            Some(f64::INFINITY)
        }
        _ if let Some(digits) = text.strip_prefix("0x") => {
            u32::from_str_radix(digits, 16).ok().map(f64::from)
        }
        _ if text.ends_with(".0f") => text[..text.len() - 1].parse().ok(),
        _ if text.contains(',') => text.replace(',', ".").parse().ok(),
        _ => None,
    })
}

/// Ground with this cost. A file may hold the nearest 32-bit float, such as 1.10000002384 for 1.1.
pub(super) fn cost(number: f64) -> Option<Cell> {
    let rounded = (number * 100.0).round() / 100.0;
    let is_float = (f64::from(rounded as f32) - number).abs() <= 1e-9 * number;
    Cell::with_cost(if is_float { rounded } else { number })
}
