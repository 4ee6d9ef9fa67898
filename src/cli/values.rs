//! Parsers for the values of flags.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::Choice;
use crate::pathfinding::Heuristic;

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

/// Parses a heuristic's name or a formula, and lists the names in the help.
#[derive(Clone)]
pub struct HeuristicParser;

impl TypedValueParser for HeuristicParser {
    type Value = Heuristic;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Heuristic, clap::Error> {
        Heuristic::from_str.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(possible::<Heuristic>()))
    }
}

/// Parses a [`Choice`], or the word `none`.
pub fn choice_or_none<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = Option<T>> {
    PossibleValuesParser::new(possible::<T>().chain(["none".into()]))
        .map(|name| T::from_name(&name))
}

/// What a flag and its `--no-` form say, if either was given.
pub fn switch(is_on: bool, is_off: bool) -> Option<bool> {
    (is_on || is_off).then_some(is_on)
}
