//! What separates the values of a row.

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
        let has_gaps = is_float || row.contains(char::is_whitespace);
        match [';', '\t', ','].into_iter().find(has).map(Self::Mark) {
            Some(mark) if is_mostly(mark.values(row), &is_value) => mark,
            _ if has_gaps && Self::Spaces.values(row).all(&is_value) => Self::Spaces,
            _ => Self::None,
        }
    }

    /// The values of `row` that are not empty, without their quotes.
    pub fn values(self, row: &str) -> impl Iterator<Item = &str> {
        let is_gap =
            move |c: char| if let Self::Mark(mark) = self { c == mark } else { c.is_whitespace() };
        row.split(is_gap)
            .map(|value| unquote(value.trim()).trim())
            .filter(|value| !value.is_empty())
    }

    /// How many cells `row` has.
    pub fn length(self, row: &str) -> usize {
        match self {
            Self::None => row.trim().chars().count() - row.matches('\u{fe0f}').count(),
            _ => self.values(row).count(),
        }
    }
}

/// `text` without the quotes around it, if it has any.
#[inline]
pub(super) fn unquote(text: &str) -> &str {
    match text.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => &text[1..text.len() - 1],
        _ => text,
    }
}

pub(super) fn is_mostly<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}
