//! The pieces of a printed path. Commas, quotes, arrows and comments only part them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Colon,
    Equals,
    LineEnd,
    Number,
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

/// The text that is still to be cut up.
pub(super) struct Tokens<'a>(pub &'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.0.trim_start_matches(is_separator);
            let (kind, length) = match punctuation(rest.chars().next()?) {
                Some(kind) => (kind, 1),
                None if rest.starts_with("# ") || rest.starts_with("//") => {
                    self.0 = &rest[rest.find('\n').unwrap_or(rest.len())..];
                    continue;
                }
                None => {
                    let end = rest.find(|c| is_separator(c) || punctuation(c).is_some());
                    (Kind::Word, end.unwrap_or(rest.len()))
                }
            };
            self.0 = &rest[length..];
            // Dashes at the end are a rule, a bullet, or the shaft of an arrow.
            let text = rest[..length].trim_end_matches('-');
            if !text.is_empty() {
                return Some(Token {
                    kind: if is_number(text) { Kind::Number } else { kind },
                    text,
                });
            }
        }
    }
}

fn punctuation(character: char) -> Option<Kind> {
    match character {
        '[' | '(' | '{' => Some(Kind::Open),
        ']' | ')' | '}' => Some(Kind::Close),
        ':' => Some(Kind::Colon),
        '=' => Some(Kind::Equals),
        '\n' => Some(Kind::LineEnd),
        _ => None,
    }
}

fn is_separator(character: char) -> bool {
    character != '\n' && character.is_whitespace() || ",;|<>→\"'`‘’“”\u{feff}".contains(character)
}

/// `inf` and `nan` are words.
fn is_number(text: &str) -> bool {
    !text.ends_with(char::is_alphabetic) && text.parse::<f64>().is_ok()
}
