//! The flags of a picture, which `export` and the screen's prompt share.

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::PossibleValue;
use clap::{Args, Command, FromArgMatches, ValueEnum};

use crate::Choice;
use crate::picture::ShownNumbers;

#[derive(Args, Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// Stop after this many cells have been expanded; 0 is a sheet to fill in [default: the end of
    /// the search]
    #[arg(long, value_name = "N")]
    pub step: Option<u32>,

    /// Write the search's numbers in a picture's cells
    #[arg(long, value_name = "WHICH")]
    pub numbers: Option<ShownNumbers>,

    /// Add rulers, a legend and a caption to a picture
    #[arg(long)]
    pub figure: bool,

    /// A GIF's length, from 1 to 600 [default: up to 6, to suit the search]
    #[arg(long, value_name = "N", value_parser = seconds, allow_hyphen_values = true)]
    pub seconds: Option<f64>,
}

impl Options {
    /// Splits a line such as `my figure.png --numbers all` into the name and its flags.
    pub fn after_name(line: &OsStr) -> Result<(PathBuf, Self)> {
        let Some((name, flags)) =
            line.to_str().and_then(|line| Some(line.split_at(line.find(" --")?)))
        else {
            return Ok((line.into(), Self::default()));
        };
        let command =
            Self::augment_args(Command::new("")).no_binary_name(true).disable_help_flag(true);
        let options = (command.try_get_matches_from(flags.split_whitespace()))
            .and_then(|matches| Self::from_arg_matches(&matches));
        let first_paragraph = |error: clap::Error| {
            let message = error.to_string();
            let lines =
                message.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
            anyhow!(lines.map(str::trim).collect::<Vec<_>>().join(" "))
        };
        Ok((name.trim_end().into(), options.map_err(first_paragraph)?))
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1.0..=600.0).contains(seconds));
    seconds.ok_or("give a number of seconds from 1 to 600")
}

impl ValueEnum for ShownNumbers {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.summary()))
    }
}
