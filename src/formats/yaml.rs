//! The scalars of a YAML text. No tree is built, so an alias is never expanded.

use yaml_rust2::{Event, parser::Parser, scanner::Marker};

use super::{ReadError, error::Place};

const DEEPEST: usize = 64;

/// Calls `visit` with each scalar, its place, and the keys that lead to it. An item of a list has
/// its number as its key, and an alias is `*`.
pub(super) fn scalars(
    text: &str,
    mut visit: impl FnMut(&[String], &str, Place) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    /// What a collection expects next.
    enum Next {
        Item(usize),
        Key,
        Value(Place),
    }
    let place = |marker: &Marker| Place { line: marker.line().max(1), column: marker.col() + 1 };
    let (mut parser, mut keys, mut stack) = (Parser::new_from_str(text), Vec::new(), Vec::new());
    loop {
        let (event, marker) = parser.next_token().map_err(|error| {
            place(error.marker()).error(format!("this is not valid YAML: {}", error.info()))
        })?;
        let (scalar, opened) = match event {
            Event::StreamEnd => return Ok(()),
            Event::Scalar(text, ..) => (text, None),
            Event::Alias(_) => ("*".to_owned(), None),
            Event::SequenceStart(..) => (String::new(), Some(Next::Item(0))),
            Event::MappingStart(..) => (String::new(), Some(Next::Key)),
            Event::SequenceEnd | Event::MappingEnd => {
                stack.pop();
                keys.pop();
                continue;
            }
            _ => continue,
        };
        let mut place = place(&marker);
        if let (Some(next), Some(key)) = (stack.last_mut(), keys.last_mut()) {
            match *next {
                Next::Item(index) => (*key, *next) = (index.to_string(), Next::Item(index + 1)),
                Next::Key => (*key, *next) = (scalar.clone(), Next::Value(place)),
                // The parser puts a value that was left out at whatever comes next.
                Next::Value(key) if scalar.is_empty() => (place, *next) = (key, Next::Key),
                Next::Value(_) => *next = Next::Key,
            }
        }
        match opened {
            Some(_) if stack.len() == DEEPEST => return Err(place.error("nested too deeply")),
            Some(next) => {
                stack.push(next);
                keys.push(String::new());
            }
            None if matches!(stack.last(), Some(Next::Value(_))) => {}
            None => visit(&keys, &scalar, place)?,
        }
    }
}
