//! JSON and YAML through serde, with errors that give their place as ours do.

use serde::Deserialize;

use super::ReadError;
use super::place::Place;
use super::words::shorten;

pub(super) fn json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        invalid("JSON", &error, Place { line: error.line(), column: error.column().max(1) })
    })
}

/// A number, which may be written as text.
#[cfg(any(feature = "ros", feature = "levels"))]
pub(super) fn number(value: &serde_json::Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// The parser's own limits on nesting and on aliases hold. The caller limits the text's length.
#[cfg(feature = "yaml")]
pub(super) fn yaml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    // Undo what OpenCV and pasting from a web page add, keeping every line in place.
    let text = Vec::from_iter(text.split('\n').map(super::source::without_fence)).join("\n");
    let text = text.replace(":\u{a0}", ": ").replace("%YAML:", "#YAML:");
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_events: usize::MAX, max_nodes: usize::MAX },
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::PassThrough,
        with_snippet: false,
    };
    serde_saphyr::from_str_with_options(&text, options)
        .map_err(|error| invalid("YAML", &error, error.location().map_or(Place::FIRST, place)))
}

#[cfg(feature = "yaml")]
pub(super) fn place(location: serde_saphyr::Location) -> Place {
    Place { line: location.line() as usize, column: location.column() as usize }
}

fn invalid(language: &str, error: &dyn ToString, place: Place) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause);
    place.error(format!("this {language} cannot be read: {}", shorten(cause, 160)))
}
