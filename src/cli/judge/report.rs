//! The result of a whole run, as text or JSON.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::failure::{self, Failure};
use crate::Choice;
use crate::generate::Generator;
use crate::grid::Rules;
use crate::review::diagnosis::{BugKind, Diagnosis};
use crate::review::judge::Effort;
use crate::scene::{TextStyle, words};

/// Advice is wrapped to this many columns.
const WIDTH: usize = 100;

pub struct Report {
    pub cases: usize,
    pub passed: usize,
    /// The cases that were not tried, because others like them hung.
    pub skipped: usize,
    /// The further maps that it passed, which are made to expose rare bugs. If it fails one of
    /// those, they count as cases.
    pub exposing: usize,
    /// How many wrong answers the bugs account for.
    pub explained: usize,
    pub seed: u64,
    pub generator: Generator,
    pub rules: Rules,
    pub called: Option<Called>,
    pub diagnosis: Diagnosis,
    pub failure: Option<Failure>,
}

/// What was found about a function.
pub struct Called {
    pub signature: String,
    pub conventions: Vec<String>,
    pub effort: Effort,
}

#[derive(Serialize)]
pub struct Json {
    cases: usize,
    passed: usize,
    skipped: usize,
    causes: Vec<&'static str>,
    alike: Vec<&'static str>,
    explained: usize,
    diagonal: &'static str,
    step_costs: String,
    function: Option<String>,
    conventions: Option<Vec<String>>,
    cells_read: Option<usize>,
    astar_cells_read: Option<usize>,
    failure: Option<failure::Json>,
}

impl Report {
    pub fn failed(&self) -> usize {
        self.cases - self.passed - self.skipped
    }

    pub fn causes(&self) -> Vec<&'static str> {
        self.diagnosis.bugs.iter().map(|bug| bug.kind.advice().name).collect()
    }

    fn alike(&self) -> Vec<&'static str> {
        self.diagnosis.alike.iter().map(|kind| kind.advice().name).collect()
    }

    fn has(&self, kind: BugKind) -> bool {
        self.diagnosis.bugs.iter().any(|bug| bug.kind == kind)
    }

    fn hang_has_cause(&self) -> bool {
        self.has(BugKind::NeverEnds) || self.has(BugKind::RepeatsCells)
    }

    pub fn json(&self) -> Result<Json> {
        let called = self.called.as_ref();
        let effort = called.map(|it| it.effort).filter(|effort| !effort.is_hidden());
        Ok(Json {
            cases: self.cases,
            passed: self.passed,
            skipped: self.skipped,
            causes: self.causes(),
            alike: self.alike(),
            explained: self.explained,
            diagonal: self.rules.diagonal().name(),
            step_costs: self.rules.step_costs().to_string(),
            function: called.map(|it| it.signature.clone()),
            conventions: called.map(|it| it.conventions.clone()),
            cells_read: effort.map(|it| it.read),
            astar_cells_read: effort.map(|it| it.by_astar),
            failure: self.failure.as_ref().map(|it| it.json(self.hang_has_cause())).transpose()?,
        })
    }

    pub fn text(&self, style: TextStyle) -> Result<Vec<u8>> {
        let (mut out, cases) = (Vec::new(), words::count(self.cases, "case"));
        let rules = words::rules(self.rules, None);
        if let Some(Called { signature, conventions, .. }) = &self.called {
            let found = format!("Found {signature} · {} · {rules}", conventions.join(" · "));
            writeln!(out, "{}", words::printable(found))?;
        }
        let run = format!("{} · {rules} · seed {}", self.generator.name(), self.seed);
        let Some(failure) = &self.failure else {
            writeln!(out, "Passed {cases} · {run}")?;
            self.write_pass(&mut out)?;
            return Ok(out);
        };
        writeln!(out, "Failed {} of {cases} · {run}", words::grouped(self.failed()))?;
        if self.skipped > 0 {
            let skipped = words::count(self.skipped, "case");
            writeln!(out, "Skipped {skipped}, after three of the same kind had timed out")?;
        }
        let errors_come_first = self.has(BugKind::Crashes);
        if errors_come_first {
            failure.write_errors(&mut out, self.called.is_some())?;
        }
        self.write_diagnosis(&mut out)?;

        let Failure { number, map, first_size, answer, .. } = failure;
        let source = map.as_ref().map_or_else(|| format!("seed {}", self.seed), words::printable);
        write!(out, "\nFailed case {number} of {} · {source} · {first_size}", self.cases)?;
        match answer.case.grid.size() {
            size if size == *first_size => writeln!(out)?,
            size => writeln!(out, ", shrunk to {size}")?,
        }
        failure.write(&mut out, self.hang_has_cause(), self.called.is_some(), style)?;
        if !errors_come_first {
            failure.write_errors(&mut out, self.called.is_some())?;
        }
        Ok(out)
    }

    fn write_pass(&self, out: &mut impl Write) -> io::Result<()> {
        if self.exposing > 0 {
            let maps = words::count(self.exposing, "map");
            writeln!(out, "It also passed {maps} made to expose rare bugs")?;
        }
        let Some(&Called { effort, .. }) = self.called.as_ref() else { return Ok(()) };
        if effort.is_hidden() {
            return writeln!(
                out,
                "It copies the map or never indexes it, so the cells that it searched are unknown"
            );
        }
        let [read, astar, dijkstra] = [effort.read, effort.by_astar, effort.by_dijkstra]
            .map(|cells| cells * 100 / effort.area);
        writeln!(
            out,
            "It read {read}% of the cells. A* reads {astar}%, and a search with no heuristic {dijkstra}%"
        )?;
        if effort.is_unguided() {
            let advice = "If it is meant to be A*, its h does nothing. Print h of each cell that \
                          you take: it should fall to 0 at the goal, in the same units as g, and \
                          the cell with the lowest g + h should come next";
            writeln!(out, "{}", textwrap::fill(advice, WIDTH))?;
        }
        Ok(())
    }

    fn write_diagnosis(&self, out: &mut impl Write) -> io::Result<()> {
        let Diagnosis { bugs, alike, asked, .. } = &self.diagnosis;
        let names = self.alike().join(" and ");
        if bugs.is_empty() && alike.is_empty() {
            return writeln!(out, "\nNo known cause fits these answers");
        } else if bugs.is_empty() {
            return writeln!(out, "\nNo map told {names} apart, so no cause is named");
        }
        let options = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    ");
        let mut has_named_one_alike = false;
        for bug in bugs {
            let (advice, is_alike) = (bug.kind.advice(), alike.contains(&bug.kind));
            let heading = if is_alike && has_named_one_alike { "Or else" } else { "Cause" };
            has_named_one_alike |= is_alike;
            // What was found is not wrapped, so that its flags can be copied in one piece.
            writeln!(out, "\n{heading}: {}\n  {}", advice.name, bug.found)?;
            for (label, text) in
                [("Look for", advice.look_for), ("Check", advice.check), ("Fix", advice.fix)]
            {
                writeln!(out, "{}", textwrap::fill(&format!("{label}: {text}"), &options))?;
            }
        }
        let subject = if bugs.len() == 1 { "This" } else { "Together, this" };
        let wrong = words::count(self.failed(), "wrong answer");
        write!(out, "\n{subject} explains {} of {wrong}", words::grouped(self.explained))?;
        match asked {
            0 => writeln!(out)?,
            _ => writeln!(out, ", and was tested on {}", words::count(*asked, "further map"))?,
        }
        if !alike.is_empty() {
            writeln!(out, "No map told {names} apart, so the program may have only one of them")?;
        }
        let first = if bugs.len() == 1 { "it" } else { "the first" };
        writeln!(out, "Fix {first} and judge again: fixing one bug may uncover the next")
    }
}
