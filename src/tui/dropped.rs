//! The name of a file that was dropped on the terminal, which writes it as a shell would want it.

/// The name without its quotes or escapes. Any other text is left as it is, and so are any flags
/// after the name.
pub fn unquoted(text: &str) -> String {
    let (name, flags) = text.split_at(text.find(" --").unwrap_or(text.len()));
    let with_flags = || Some(name_in(name, cfg!(windows))? + flags);
    name_in(text, cfg!(windows)).or_else(with_flags).unwrap_or_else(|| text.to_owned())
}

/// The name that `text` stands for, if it is one word with quotes or escapes.
fn name_in(text: &str, is_windows: bool) -> Option<String> {
    if is_windows {
        // For PowerShell, VS Code writes `& 'name'`.
        let text = text.trim().trim_start_matches("& ");
        let between = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        let double = between('"').filter(|name| !name.contains('"')).map(str::to_owned);
        return double.or_else(|| Some(between('\'')?.replace("''", "'")));
    }
    // No terminal escapes a letter or a digit, so there the backslash is part of the name.
    let is_escape = |(at, _)| !text[at + 1..].starts_with(char::is_alphanumeric);
    let is_escaped = text.match_indices('\\').any(is_escape);
    let [name] = shlex::split(text)?.try_into().ok()?;
    (is_escaped || text.trim_start().starts_with(['\'', '"'])).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_terminal_adds_is_taken_away() {
        for (text, is_windows, name) in [
            ("'/a b/it'\\''s.txt' ", false, Some("/a b/it's.txt")),
            ("/a\\ b/c\\ \\(1\\).txt ", false, Some("/a b/c (1).txt")),
            ("\"/a b.txt\"", false, Some("/a b.txt")),
            ("a b.txt", false, None),
            ("it's Al's.txt", false, None),
            ("a\\b.txt", false, None),
            ("'a' 'b'", false, None),
            ("\"C:\\a b\\(c).txt\"", true, Some("C:\\a b\\(c).txt")),
            ("& 'c:\\a b\\it''s.txt'", true, Some("c:\\a b\\it's.txt")),
            ("C:\\a\\ b.txt", true, None),
        ] {
            assert_eq!(name_in(text, is_windows).as_deref(), name, "{text}");
        }
    }
}
