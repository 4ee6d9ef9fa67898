//! Parsers for the values of flags.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::Choice;

fn possible<T: Choice>() -> impl Iterator<Item = PossibleValue> {
    T::ALL
        .iter()
        .map(|value| PossibleValue::new(value.name()).aliases(value.alias()).help(value.summary()))
}

/// Parses a [`Choice`] by name, and lists its values in the help.
pub fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(possible::<T>())
        .try_map(|name| T::from_name(&name).ok_or("unknown value"))
}

/// Parses a [`Choice`], or the word `none`.
pub fn choice_or_none<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = Option<T>> {
    PossibleValuesParser::new(possible::<T>().chain(["none".into()]))
        .map(|name| T::from_name(&name))
}
