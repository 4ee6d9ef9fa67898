//! The top-level keys of a small YAML file.
//!
//! They are taken from the parser's events and no tree is built, so an alias is never expanded.

use std::{collections::HashMap, fmt};

use yaml_rust2::{Event, parser::Parser, scanner::Marker};

use crate::formats::{
    ReadError,
    error::{Place, quote},
    source::{self, Source},
};

/// A map's YAML file has seven short lines; this leaves room for comments and other tools' keys.
const LONGEST: usize = 64 * 1024;
const DEEPEST: usize = 16;

/// Each key's value, or `None` for one that is not a plain scalar, and where that value is.
pub(super) struct Fields(HashMap<String, (Option<String>, Place)>);

fn place(marker: &Marker) -> Place {
    Place { line: marker.line().max(1), column: marker.col() + 1 }
}

impl Fields {
    pub fn read(source: &mut Source) -> Result<Self, ReadError> {
        // `peek` shows more than this limit, so a shorter text is the whole file.
        let text = source.peek()?;
        if text.len() > LONGEST {
            return Err(ReadError::new("too large: the limit for a ROS map's YAML file is 64 KiB"));
        }
        // Undo what pasting from a web page adds, keeping every line and column in place.
        let lines = text.split('\n').map(|line| if source::is_fence(line) { "" } else { line });
        let text = lines.collect::<Vec<_>>().join("\n").replace(":\u{a0}", ": ");
        let mut parser = Parser::new_from_str(&text);
        let (mut fields, mut key, mut depth) = (HashMap::new(), None, 0);
        loop {
            let (event, marker) = parser.next_token().map_err(|error| {
                place(error.marker()).error(format!("this is not valid YAML: {}", error.info()))
            })?;
            let (place, is_field) = (place(&marker), depth == 1);
            let scalar = match event {
                Event::StreamEnd => return Ok(Self(fields)),
                Event::Scalar(text, ..) => Some(text),
                Event::Alias(_) => {
                    return Err(place.error("a ROS map has no YAML aliases; write the value out"));
                }
                Event::SequenceStart(..) | Event::MappingStart(..) if depth == DEEPEST => {
                    return Err(
                        place.error("nested too deeply; a ROS map is a few `key: value` lines")
                    );
                }
                Event::SequenceStart(..) | Event::MappingStart(..) => {
                    depth += 1;
                    None
                }
                Event::SequenceEnd | Event::MappingEnd => {
                    depth -= 1;
                    continue;
                }
                _ => continue,
            };
            if !is_field {
                continue;
            }
            match key.take() {
                None => key = Some((scalar.unwrap_or_default(), place)),
                Some((key, _)) if fields.contains_key(&key) => {
                    return Err(place.error(format!("{} is given twice; remove one", quote(&key))));
                }
                // The parser puts a value that was left out at whatever comes next.
                Some((key, place)) if scalar.as_deref() == Some("") => {
                    _ = fields.insert(key, (scalar, place));
                }
                Some((key, _)) => _ = fields.insert(key, (scalar, place)),
            }
        }
    }

    /// The value of `key`, if it is there. `expected` describes what `parse` accepts.
    pub fn optional<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let Some((text, place)) = self.0.get(key) else { return Ok(None) };
        let found = || match text.as_deref() {
            None => "a list".to_owned(),
            Some("") => "empty".to_owned(),
            Some(text) => quote(text),
        };
        let wrong = || place.error(format!("`{key}` must be {expected}, not {}", found()));
        text.as_deref().and_then(parse).map(Some).ok_or_else(wrong)
    }

    pub fn required<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let missing = || format!("the ROS map has no `{key}`; add a line `{key}:` with {expected}");
        self.optional(key, expected, parse)?.ok_or_else(|| ReadError::new(missing()))
    }

    /// An error at the value of `key`.
    pub fn error(&self, key: &str, message: impl fmt::Display) -> ReadError {
        match self.0.get(key) {
            Some((_, place)) => place.error(message),
            None => ReadError::new(message),
        }
    }
}
