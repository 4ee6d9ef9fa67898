//! The result of a whole run, as text or JSON.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::failure::{self, Failure};
use crate::Choice;
use crate::generate::Generator;
use crate::grid::Rules;
use crate::review::diagnosis::{Cause, Diagnosis};
use crate::scene::{TextStyle, words};

/// Advice is wrapped to this many columns.
const WIDTH: usize = 100;

pub struct Report {
    pub cases: usize,
    pub passed: usize,
    /// The cases that were not tried, because others like them hung.
    pub skipped: usize,
    pub seed: u64,
    pub generator: Generator,
    pub rules: Rules,
    pub diagnosis: Diagnosis,
    pub failure: Option<Failure>,
}

#[derive(Serialize)]
pub struct Json {
    cases: usize,
    passed: usize,
    skipped: usize,
    causes: Vec<&'static str>,
    explained: usize,
    failure: Option<failure::Json>,
}

impl Report {
    fn hang_has_cause(&self) -> bool {
        self.diagnosis.bugs.iter().any(|bug| bug.cause == Cause::NeverEnds)
    }

    pub fn json(&self) -> Result<Json> {
        let Self { cases, passed, skipped, ref diagnosis, ref failure, .. } = *self;
        let causes = diagnosis.bugs.iter().map(|bug| bug.cause.advice().name).collect();
        let failure = failure.as_ref().map(|one| one.json(self.hang_has_cause())).transpose()?;
        Ok(Json { cases, passed, skipped, causes, explained: diagnosis.explained, failure })
    }

    pub fn text(&self, style: TextStyle) -> Result<Vec<u8>> {
        let (mut out, cases) = (Vec::new(), words::count(self.cases, "case"));
        let rules = words::rules(self.rules, None);
        let run = format!("{} · {rules} · seed {}", self.generator.name(), self.seed);
        let Some(failure) = &self.failure else {
            writeln!(out, "Passed {cases} · {run}")?;
            return Ok(out);
        };
        let failed = words::grouped(self.cases - self.passed - self.skipped);
        writeln!(out, "Failed {failed} of {cases} · {run}")?;
        if self.skipped > 0 {
            let skipped = words::count(self.skipped, "case");
            writeln!(out, "Skipped {skipped}, after three of the same kind had timed out")?;
        }
        self.write_diagnosis(&mut out)?;

        let Failure { number, map, first_size, answer, .. } = failure;
        let source = map.as_ref().map_or_else(|| format!("seed {}", self.seed), words::printable);
        write!(out, "\nFailed case {number} of {} · {source} · {first_size}", self.cases)?;
        match answer.case.grid.size() {
            size if size == *first_size => writeln!(out)?,
            size => writeln!(out, ", shrunk to {size}")?,
        }
        failure.write(&mut out, self.hang_has_cause(), style)?;
        Ok(out)
    }

    fn write_diagnosis(&self, out: &mut impl Write) -> io::Result<()> {
        let Diagnosis { bugs, alike, wrong, explained, asked } = &self.diagnosis;
        if bugs.is_empty() {
            return writeln!(out, "\nNo known cause fits these answers");
        }
        for bug in bugs {
            let advice = bug.cause.advice();
            writeln!(out, "\nCause: {}", advice.name)?;
            let options =
                textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    ");
            // What was found is not wrapped, so that its flags can be copied in one piece.
            writeln!(out, "  {}", bug.found)?;
            for (label, text) in [("Look for", advice.look_for), ("Fix", advice.fix)] {
                writeln!(out, "{}", textwrap::fill(&format!("{label}: {text}"), &options))?;
            }
        }
        let subject = if bugs.len() == 1 { "This" } else { "Together, this" };
        let (explained, wrong) = (words::grouped(*explained), words::count(*wrong, "wrong answer"));
        write!(out, "\n{subject} explains {explained} of {wrong}")?;
        match asked {
            0 => writeln!(out)?,
            _ => writeln!(out, ", and was tested on {}", words::count(*asked, "further map"))?,
        }
        if !alike.is_empty() {
            let names: Vec<&str> = alike.iter().map(|cause| cause.advice().name).collect();
            let names = names.join(" and ");
            writeln!(out, "No map told {names} apart, so the program may have only one of them")?;
        }
        Ok(())
    }
}
