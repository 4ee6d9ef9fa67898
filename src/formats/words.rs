//! A file's own text in a message, kept to a length that can be read.

/// A piece of a file in backticks, cut short if it is long.
pub fn quote(text: &str) -> String {
    format!("`{}`", shorten(text, 40))
}

/// How many things an error lists.
pub const MOST_LISTED: usize = 100;

/// The items between commas, or the first `most` and a count of the others.
pub fn list(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let first = Vec::from_iter(items.by_ref().take(most)).join(", ");
    match items.count() {
        0 => first,
        others => format!("{first} and {others} more"),
    }
}

/// No more than `longest` characters of `text`.
pub(super) fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
