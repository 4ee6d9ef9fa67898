//! The values that the user named, and what each is to mean.

use std::ops::RangeInclusive;

use crate::formats::words::quote;
use crate::formats::{Meaning, ReadError, ReadErrorKind, ReadOptions, Value, value};
use crate::grid::Cell;

#[derive(Clone)]
enum Pattern {
    Name(String),
    Range(RangeInclusive<f64>),
    /// Each character of a word, as in `T*`.
    Symbols(String),
}

#[derive(Clone)]
struct Entry {
    pattern: Pattern,
    meaning: Meaning,
    /// Which item of the options' legend it comes from.
    item: usize,
    /// The name with spaces that it comes from, if it comes from one word of that.
    phrase: Option<String>,
}

/// The legend of some options, ready to be matched against a file's values.
pub(in crate::formats) struct Legend<'a> {
    pub options: &'a ReadOptions,
    entries: Vec<Entry>,
}

impl<'a> Legend<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        let mut entries = Vec::new();
        for (index, &(meaning, ref values)) in options.legend.iter().enumerate() {
            let meaning =
                if meaning == Meaning::Cost(Cell::WALL) { Meaning::Wall } else { meaning };
            let mut add = |pattern, phrase: Option<&str>| {
                let phrase = phrase.map(str::to_owned);
                entries.push(Entry { pattern, meaning, item: index, phrase });
            };
            let name = |text| Pattern::Name(value::name_of(text));
            if meaning.is_endpoint() || values.chars().count() == 1 {
                add(name(values), None);
                continue;
            }
            for item in values.split(',').map(str::trim) {
                // A name in a level may hold spaces.
                let phrase = item.contains(' ').then_some(item);
                phrase.into_iter().for_each(|phrase| add(name(phrase), None));
                for word in item.split_whitespace() {
                    add(name(word), phrase);
                    several(word).into_iter().for_each(|pattern| add(pattern, phrase));
                }
            }
        }
        Self { options, entries }
    }

    fn keeping(&self, is_kept: impl Fn(&Entry) -> bool) -> Self {
        Self { entries: self.entries.iter().filter(|it| is_kept(it)).cloned().collect(), ..*self }
    }

    /// The legend for a file with these values. A name that is one of them no longer stands for its
    /// parts, so that `grass` is not `g` and `s` too, nor `deep water` also `water`.
    pub fn for_values(&self, values: &[Value]) -> Self {
        let names = || values.iter().flat_map(Value::names);
        let is_value = |word: &str| names().any(|name| name.eq_ignore_ascii_case(word));
        self.keeping(|entry| {
            !entry.phrase.as_deref().is_some_and(is_value)
                && !matches!(&entry.pattern, Pattern::Symbols(word) if is_value(word))
        })
    }

    /// The legend for a level, which has no symbols. In it, `Grass2` does not name the tile 2.
    pub fn for_level(&self) -> Self {
        self.keeping(|entry| !matches!(entry.pattern, Pattern::Symbols(_)))
    }

    /// The legend in which a name with spaces stands only for itself, if it has any such name.
    #[cfg(feature = "levels")]
    pub fn of_whole_phrases(&self) -> Option<Self> {
        let has_phrases = self.entries.iter().any(|entry| entry.phrase.is_some());
        has_phrases.then(|| self.keeping(|entry| entry.phrase.is_none()))
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether the legend names the value that is spelled `text`.
    pub fn names(&self, text: &str) -> bool {
        !self.is_empty() && self.matches(&value::name_of(text)).next().is_some()
    }

    /// Whether `symbol` has a usual meaning, or the legend names it.
    pub fn knows(&self, symbol: char) -> bool {
        super::symbols::usual(symbol).is_some() || self.names(symbol.encode_utf8(&mut [0; 4]))
    }

    /// For each item of the options' legend, whether it names any of `values`.
    pub fn used_items(&self, values: &[Value]) -> Vec<bool> {
        let mut is_used = vec![false; self.options.legend.len()];
        let entries = values.iter().flat_map(Value::names).flat_map(|name| self.matches(name));
        entries.for_each(|entry| is_used[entry.item] = true);
        is_used
    }

    /// The endpoint that the legend makes of `value`, if it makes one.
    pub fn endpoint(&self, value: &Value) -> Result<Option<Meaning>, ReadError> {
        self.best(value, true)
    }

    /// What else the legend says of `value`. A cost of 1 stays a cost here, since in a level that
    /// opens no wall of another layer, as floor does.
    pub fn ground(&self, value: &Value) -> Result<Option<Meaning>, ReadError> {
        self.best(value, false)
    }

    /// One value outranks a range.
    fn best(&self, value: &Value, is_endpoint: bool) -> Result<Option<Meaning>, ReadError> {
        let matches = value.names().flat_map(|name| self.matches(name));
        let matches = matches.filter(|entry| entry.meaning.is_endpoint() == is_endpoint);
        let ranked =
            Vec::from_iter(matches.map(|it| (matches!(it.pattern, Pattern::Name(_)), it.meaning)));
        let Some(&best) = ranked.iter().max_by_key(|(rank, _)| rank) else { return Ok(None) };
        if ranked.iter().any(|&(rank, meaning)| rank == best.0 && meaning != best.1) {
            return Err(wrong(format!("{} is given two meanings; keep one", quote(&value.name))));
        }
        Ok(Some(best.1))
    }

    /// What a value with no usual meaning is: the opposite of what was named, if only walls or
    /// only floor were.
    pub fn otherwise(&self) -> Option<Meaning> {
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
        self.entries.iter().any(|entry| entry.meaning == meaning)
    }

    fn matches(&self, name: &str) -> impl Iterator<Item = &Entry> {
        let is_symbol = name.chars().nth(1).is_none();
        self.entries.iter().filter(move |entry| match &entry.pattern {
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
