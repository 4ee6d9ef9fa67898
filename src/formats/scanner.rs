//! The tokens of bracketed text in any language, for maps and paths alike.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    Colon,
    Equals,
    Semicolon,
    LineEnd,
    /// A string, with its quotes.
    Quoted,
    Word,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// Source code or data, in which a string is one token.
    Code,
    /// What a program printed, in which quotes, semicolons and arrows only separate words.
    Printout,
}

/// The tokens of the text that is left. Commas, white space and comments only separate them.
#[derive(Clone)]
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    pub syntax: Syntax,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.rest.trim_start_matches(|c| self.is_separator(c));
            let line = || rest.find('\n').unwrap_or(rest.len());
            let (kind, length) = match (self.syntax, rest.as_bytes()) {
                (_, []) => return None,
                (_, [b'[' | b'(' | b'{', ..]) => (Some(Kind::Open), 1),
                (_, [b']' | b')' | b'}', ..]) => (Some(Kind::Close), 1),
                (_, [b':', ..]) => (Some(Kind::Colon), 1),
                (_, [b'=', ..]) => (Some(Kind::Equals), 1),
                (_, [b';', ..]) => (Some(Kind::Semicolon), 1),
                (_, [b'\n', ..]) => (Some(Kind::LineEnd), 1),
                (_, [b'#', b' ', ..] | [b'/', b'/', ..]) => (None, line()),
                (Syntax::Printout, _) => (Some(Kind::Word), self.word(rest)),
                // A wall in a list, as Java prints it.
                (_, [b'#', b',' | b']', ..]) => (Some(Kind::Word), 1),
                (_, [b'#', ..] | [b'%', b' ', ..] | [b'-', b'-', b' ', ..]) => (None, line()),
                (_, [b'/', b'*', ..]) => (None, rest.find("*/").map_or(rest.len(), |end| end + 2)),
                // The prefix of a string, as in `b"…"`.
                (_, [b'b' | b'r' | b'u' | b'L', b'"' | b'\'', ..]) => (None, 1),
                (_, [b'"' | b'\'', ..]) => match string(rest.as_bytes()) {
                    Some(length) => (Some(Kind::Quoted), length),
                    None => (Some(Kind::Word), line()),
                },
                _ => (Some(Kind::Word), self.word(rest)),
            };
            let text;
            (text, self.rest) = rest.split_at(length);
            if let Some(kind) = kind {
                return Some(Token { kind, text });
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

/// The length of the string that `text` begins with, if it is closed on its line.
fn string(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match *text.get(at)? {
            b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == text[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}
