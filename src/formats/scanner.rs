//! The tokens of bracketed text in any language, for maps and paths alike.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    /// A `:` or an `=`, which comes after a name.
    Assign,
    Semicolon,
    LineEnd,
    /// A word, a number, or a string with its quotes.
    Word,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Source code or data, in which a string is one token.
    Code,
    /// What a program printed, in which quotes, semicolons and arrows only separate words.
    Printout,
}

/// The tokens of the text that is left. Commas, white space and comments only separate them.
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    pub syntax: Syntax,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = (Kind, &'a str);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.rest.trim_start_matches(|c| self.is_separator(c));
            let line = || rest.find('\n').unwrap_or(rest.len());
            let (kind, length) = match (self.syntax, rest.as_bytes()) {
                (_, []) => return None,
                // Nearly every token of a large map is one digit.
                (_, [b'0'..=b'9', b',' | b' ' | b'\n', ..]) => (Some(Kind::Word), 1),
                (_, [b'[' | b'(' | b'{', ..]) => (Some(Kind::Open), 1),
                (_, [b']' | b')' | b'}', ..]) => (Some(Kind::Close), 1),
                (_, [b':' | b'=', ..]) => (Some(Kind::Assign), 1),
                (_, [b';', ..]) => (Some(Kind::Semicolon), 1),
                (_, [b'\n', ..]) => (Some(Kind::LineEnd), 1),
                (Syntax::Code, [b'#', ..]) if is_cell(rest) => (Some(Kind::Word), 1),
                (_, [b'#', b' ', ..] | [b'/', b'/', ..]) => (None, line()),
                (Syntax::Printout, _) => (Some(Kind::Word), self.word(rest)),
                (_, [b'#', ..] | [b'%', b' ', ..] | [b'-', b'-', b' ', ..]) => (None, line()),
                (_, [b'/', b'*', ..]) => (None, rest.find("*/").map_or(rest.len(), |end| end + 2)),
                (_, [b'"' | b'\'', ..]) => (Some(Kind::Word), string(rest).unwrap_or_else(line)),
                // A value with its type, as in `np.int64(1)` or `float('inf')`, is one word.
                (
                    _,
                    [b'n', b'p', b'.', b'i', b'n', b't', ..]
                    | [b'n', b'p', b'.', b'u' | b'f' | b's', ..]
                    | [b'f', b'l', b'o', b'a', b't', b'(', b'"' | b'\'', ..],
                ) => (Some(Kind::Word), rest.find(')').map_or(rest.len(), |end| end + 1)),
                _ => match self.word(rest) {
                    length if rest[length..].starts_with("::") => (None, length + 2),
                    length => (Some(Kind::Word), length),
                },
            };
            let text;
            (text, self.rest) = rest.split_at(length);
            if let Some(kind) = kind {
                return Some((kind, text));
            }
        }
    }
}

impl Scanner<'_> {
    #[inline]
    fn is_separator(&self, character: char) -> bool {
        match character {
            ',' | ' ' | '\u{feff}' => true,
            '\n' | '0'..='9' => false,
            ';' | '|' | '<' | '>' | '→' | '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => {
                self.syntax == Syntax::Printout
            }
            _ => character.is_whitespace(),
        }
    }

    /// The length of the word that `text` begins with.
    #[inline]
    fn word(&self, text: &str) -> usize {
        let ends_word = |character| {
            matches!(character, '[' | ']' | '(' | ')' | '{' | '}' | ':' | '=' | ';' | '"' | '\n')
                || self.is_separator(character)
        };
        text.find(ends_word).unwrap_or(text.len())
    }
}

/// Whether the `#` that `text` begins with is a cell and no comment, as when Java prints `[#, .]`
/// or Go prints `[# .]`. Only 256 symbols are looked at, so that a long line takes linear time.
fn is_cell(text: &str) -> bool {
    let last = text.as_bytes().chunks(2).take(256).find(|pair| pair.get(1) != Some(&b' '));
    matches!(last, Some([b'#', b','] | [_, b']']))
}

/// The length of the string that `text` begins with, if it is closed on its line.
fn string(text: &str) -> Option<usize> {
    let (bytes, mut at) = (text.as_bytes(), 1);
    loop {
        match *bytes.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
