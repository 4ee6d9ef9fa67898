//! What separates the values of a row.

use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    /// Nothing: each character is a cell.
    None,
    Spaces,
    Mark(char),
}

impl Separator {
    /// The separator of `row`, judged by which one gives values.
    pub fn of(row: &str, is_value: impl Fn(&str) -> bool) -> Self {
        let row = row.trim();
        // The comma comes last, since beside the others it is a decimal point.
        let has = |mark: &char| row.contains(*mark) && !(*mark == '\t' && row.contains(",\t"));
        let is_float = row.starts_with(|c: char| c.is_ascii_digit()) && row.contains(".0");
        let has_gaps = is_float || row.starts_with('"') || row.contains(char::is_whitespace);
        match [';', '\t', ','].into_iter().find(has).map(Self::Mark) {
            Some(mark) if is_mostly(mark.values(row), |value| is_value(&value)) => mark,
            _ if has_gaps && Self::Spaces.values(row).all(|value| is_value(&value)) => Self::Spaces,
            _ => Self::None,
        }
    }

    /// The values of `row` that are not empty, without their quotes.
    pub fn values(self, row: &str) -> impl Iterator<Item = Cow<'_, str>> {
        let is_gap =
            move |c: char| if let Self::Mark(mark) = self { c == mark } else { c.is_whitespace() };
        row.split(is_gap).map(|value| unquote(value.trim())).filter(|value| !value.is_empty())
    }

    /// How many cells `row` has.
    pub fn length(self, row: &str) -> usize {
        match self {
            Self::None => row.trim().chars().count() - row.matches('\u{fe0f}').count(),
            _ => self.values(row).count(),
        }
    }
}

/// What `text` stands for, without its quotes and escapes, or a type such as `np.int64(…)`.
#[inline]
pub(super) fn unquote(text: &str) -> Cow<'_, str> {
    match text.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => {
            let inside = &text[1..text.len() - 1];
            let unescape = || serde_json::from_str(&format!("\"{inside}\"")).ok();
            inside.contains('\\').then(unescape).flatten().map_or(inside.into(), Cow::Owned)
        }
        [b'n', b'p', b'.', .., b')'] => {
            unquote(text[..text.len() - 1].rsplit('(').next().unwrap_or(""))
        }
        _ => text.into(),
    }
}

pub(super) fn is_mostly<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
