//! Tokens to items: brackets are matched, and keys are joined to their values.

use std::iter::Peekable;

use super::Fault;
use super::items::{Item, Reducer, Value};
use crate::formats::scanner::{Kind, Scanner, Syntax};
use crate::formats::source::{after, spanning};
use crate::{formats::ReadError, memory};

/// A cell may hold its chain of parents, but the stack is not endless.
const DEEPEST: usize = 200;
const MOST_ITEMS: usize = 20_000_000;

pub(super) struct Parser<'a> {
    reducer: Reducer<'a>,
    tokens: Peekable<Scanner<'a>>,
}

impl<'a> Parser<'a> {
    pub fn new(reducer: Reducer<'a>) -> Self {
        Self {
            reducer,
            tokens: Scanner { rest: reducer.text, syntax: Syntax::Printout }.peekable(),
        }
    }

    /// The items of the next line, which goes on until its brackets are closed.
    pub fn line(&mut self) -> Result<Option<Vec<Item<'a>>>, Fault<'a>> {
        if self.tokens.peek().is_none() {
            return Ok(None);
        }
        match self.items(0)? {
            (_, Some(close)) => {
                Err(Fault::new(close, format!("this `{close}` closes nothing; is the text whole?")))
            }
            (items, None) => Ok(Some(items)),
        }
    }

    /// The items up to a closing bracket, which is given too, or to the end of an outermost line.
    fn items(&mut self, depth: usize) -> Result<(Vec<Item<'a>>, Option<&'a str>), Fault<'a>> {
        let (mut items, mut key) = (Vec::new(), None);
        while let Some((kind, text)) = self.tokens.next() {
            // Dashes at the end are a rule, a bullet, or the shaft of an arrow.
            let text = text.trim_end_matches('-');
            let (text, value) = match kind {
                _ if text.is_empty() => continue,
                Kind::Close => return Ok((items, Some(text))),
                Kind::LineEnd if depth == 0 => break,
                Kind::LineEnd | Kind::Assign | Kind::Semicolon => continue,
                Kind::Open => self.brackets(text, depth + 1)?,
                // `inf` and `nan` are words.
                _ if !text.ends_with(char::is_alphabetic) && text.parse::<f64>().is_ok() => {
                    (text, Value::Number(text))
                }
                _ if self.is_wrapper(text, depth) => continue,
                _ if matches!(text, "..." | "…") && (depth > 0 || items.is_empty()) => {
                    let message = "`...` stands for cells that were left out; print every cell";
                    (text, Value::Wrong(Box::new(Fault::new(text, message))))
                }
                Kind::Word => (text, Value::Word),
            };
            if self.is_key(text, &value) {
                key = Some(text);
            } else if items.len() == MOST_ITEMS {
                let error = ReadError::too_large("the limit is 20 million values a list");
                return Err(Fault { at: text, error });
            } else {
                memory::push(&mut items, Item { key: key.take(), text, value })?;
            }
        }
        // A key that ends its line, as in `Path:`, is a caption.
        if let Some(text) = key {
            memory::push(&mut items, Item { key: None, text, value: Value::Word })?;
        }
        Ok((items, None))
    }

    fn brackets(&mut self, open: &'a str, depth: usize) -> Result<(&'a str, Value<'a>), Fault<'a>> {
        if depth > DEEPEST {
            return Err(Fault::new(open, "brackets are nested too deeply; print only the cells"));
        }
        let (items, close) = self.items(depth)?;
        let Some(close) = close else {
            return Err(Fault::new(
                open,
                format!("this `{open}` is not closed; is the text whole?"),
            ));
        };
        if !matches!((open, close), ("[", "]") | ("(", ")") | ("{", "}")) {
            return Err(Fault::new(close, format!("this `{close}` cannot close a `{open}`")));
        }
        let value = self.reducer.brackets(items).unwrap_or_else(|fault| Value::Wrong(fault.into()));
        Ok((spanning(self.reducer.text, open, close), value))
    }

    /// Whether `word` only names the brackets after it, as in `Point(1, 2)` or `Node { x: 1 … }`.
    fn is_wrapper(&self, word: &str, depth: usize) -> bool {
        let after = after(self.reducer.text, word);
        match after.trim_start_matches(' ').chars().next() {
            Some('{') => true,
            Some('(' | '[') => depth > 0 || !after.starts_with(' '),
            _ => false,
        }
    }

    /// A word before `:` or `=` is a key. So is the `3` of `3: (1, 2)`, but not of `1,3 => 1,4`.
    fn is_key(&mut self, text: &str, value: &Value) -> bool {
        let (after, next) =
            (after(self.reducer.text, text), self.tokens.peek().map(|token| token.0));
        match value {
            Value::Word => matches!(next, Some(Kind::Assign)),
            Value::Number(_) => after.starts_with(": ") || after.starts_with(":\t"),
            _ => false,
        }
    }
}
