//! Making text from a file safe to show.

use std::fmt::Display;

/// `text` with an escape in place of each character that a terminal would obey or hide, such as a
/// control character or a mark that reverses the direction of writing.
///
/// The library's own errors and notes have been through this already. A file's name has not.
///
/// ```
/// assert_eq!(pathlight::printable("it's\u{1b}[2J cafe\u{301}"), "it's\\u{1b}[2J cafe\u{301}");
/// ```
pub fn printable(text: impl Display) -> String {
    const HARMLESS: [char; 3] = ['\'', '"', '\\'];
    let mut safe = String::new();
    for piece in text.to_string().split_inclusive(HARMLESS) {
        let rest = piece.trim_end_matches(HARMLESS);
        safe.extend(rest.escape_debug());
        safe.push_str(&piece[rest.len()..]);
    }
    safe
}
