//! The values that the user named, and what each is to mean.

use std::ops::RangeInclusive;

use crate::formats::words::quote;
use crate::formats::{Meaning, ReadError, ReadErrorKind, ReadOptions, Value, value};

#[derive(Clone)]
enum Pattern {
    Name(String),
    Range(RangeInclusive<f64>),
    /// Each character of a word, as in `T*`.
    Symbols(String),
}

/// The legend of some options, ready to be matched against a file's values.
pub(in crate::formats) struct Legend<'a> {
    pub options: &'a ReadOptions,
    patterns: Vec<(Pattern, Meaning)>,
}

impl<'a> Legend<'a> {
    pub fn new(options: &'a ReadOptions) -> Result<Self, ReadError> {
        let mut patterns = Vec::new();
        for &(meaning, ref values) in &options.legend {
            if matches!(meaning, Meaning::Cost(0 | 10..)) {
                return Err(wrong("a cost is from 1 to 9".into()));
            }
            let name = |text| (Pattern::Name(value::name_of(text)), meaning);
            if matches!(meaning, Meaning::Start | Meaning::Goal) || values.chars().count() == 1 {
                patterns.push(name(values));
                continue;
            }
            for item in values.split(',') {
                // A name in a level may hold spaces.
                patterns.extend(item.trim().contains(' ').then(|| name(item.trim())));
                for word in item.split_whitespace() {
                    patterns.push(name(word));
                    patterns.extend(several(word).map(|pattern| (pattern, meaning)));
                }
            }
        }
        Ok(Self { options, patterns })
    }

    /// The legend for a file with these values. A word that is one of them no longer stands for its
    /// letters, so that `grass` is not `g` and `s` too.
    pub(super) fn for_values(&self, values: &[Value]) -> Self {
        let names = || values.iter().flat_map(Value::names);
        let is_value = |word: &str| names().any(|name| name.eq_ignore_ascii_case(word));
        let mut patterns = self.patterns.clone();
        patterns.retain(|(pattern, _)| !matches!(pattern, Pattern::Symbols(it) if is_value(it)));
        Self { patterns, ..*self }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    /// Whether the legend names the value that is spelled `text`.
    pub fn names(&self, text: &str) -> bool {
        !self.is_empty() && self.matches(&value::name_of(text)).next().is_some()
    }

    /// Whether `symbol` has a usual meaning, or the legend names it.
    pub fn knows(&self, symbol: char) -> bool {
        super::symbols::usual(symbol).is_some() || self.names(symbol.encode_utf8(&mut [0; 4]))
    }

    /// What the legend says of `value`. An endpoint outranks the rest, and one value a range.
    pub fn meaning(&self, value: &Value) -> Result<Option<Meaning>, ReadError> {
        let matches = value.names().flat_map(|name| self.matches(name));
        let ranked = Vec::from_iter(matches.map(|(pattern, meaning)| {
            let is_endpoint = matches!(meaning, Meaning::Start | Meaning::Goal);
            ((is_endpoint, matches!(pattern, Pattern::Name(_))), *meaning)
        }));
        let Some(&best) = ranked.iter().max_by_key(|(rank, _)| rank) else { return Ok(None) };
        if ranked.iter().any(|&(rank, meaning)| rank == best.0 && meaning != best.1) {
            return Err(wrong(format!("{} is given two meanings; keep one", quote(&value.name))));
        }
        Ok(Some(if best.1 == Meaning::Cost(1) { Meaning::Floor } else { best.1 }))
    }

    /// What a value with no usual meaning is: the opposite of what was named, if only walls or
    /// only floor were.
    pub(super) fn otherwise(&self) -> Option<Meaning> {
        match (self.has(Meaning::Wall), self.has(Meaning::Floor)) {
            (true, false) => Some(Meaning::Floor),
            (false, true) => Some(Meaning::Wall),
            _ => None,
        }
    }

    pub fn names_walls_or_floor(&self) -> bool {
        self.has(Meaning::Wall) || self.has(Meaning::Floor)
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.patterns.iter().any(|(_, named)| *named == meaning)
    }

    fn matches(&self, name: &str) -> impl Iterator<Item = &(Pattern, Meaning)> {
        let is_symbol = name.chars().nth(1).is_none();
        self.patterns.iter().filter(move |(pattern, _)| match pattern {
            Pattern::Name(named) => named == name || !is_symbol && named.eq_ignore_ascii_case(name),
            Pattern::Range(range) => name.parse().is_ok_and(|number| range.contains(&number)),
            Pattern::Symbols(symbols) => is_symbol && symbols.contains(name),
        })
    }
}

/// The values that `word` stands for besides itself.
fn several(word: &str) -> Option<Pattern> {
    let range = word.match_indices('-').find_map(|(at, _)| {
        let (low, high): (f64, f64) = (word[..at].parse().ok()?, word[at + 1..].parse().ok()?);
        Some(Pattern::Range(low.min(high)..=low.max(high)))
    });
    let is_one = matches!(word, "space" | "comma" | "unknown")
        || value::number(word).is_some()
        || super::colours::parse(word).is_some();
    if is_one { None } else { range.or_else(|| Some(Pattern::Symbols(word.to_owned()))) }
}

pub(super) fn wrong(message: String) -> ReadError {
    ReadError::new(message).of_kind(ReadErrorKind::Options)
}
