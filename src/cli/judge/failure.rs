//! One failed case, told so that it can be made to happen again.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::program::{Ending, Ran};
use crate::Choice;
use crate::cli::check;
use crate::export;
use crate::formats::{self, Format};
use crate::grid::{Point, Rules, Size, StepCosts};
use crate::review::Review;
use crate::review::judge::{Answer, Case, Fault, Reply};
use crate::scene::{GivenPath, TextStyle, given, words};

/// The most cells of a path, or of a map, that are fit to put on one line.
const MOST_CELLS: usize = 200;

pub struct Failure {
    /// The case's place in the run, from 1.
    pub number: usize,
    /// The file that it came from, if it is one of the user's.
    pub map: Option<String>,
    /// Its size before it was shrunk.
    pub first_size: Size,
    pub answer: Answer,
    pub ran: Ran,
}

#[derive(Serialize)]
pub struct Json {
    case: usize,
    map: Option<String>,
    kind: Option<&'static str>,
    reason: String,
    width: usize,
    height: usize,
    start: [i32; 2],
    goal: [i32; 2],
    input: String,
    path: Option<Vec<[i32; 2]>>,
    shortest: Option<Vec<[i32; 2]>>,
    stderr: String,
}

impl Failure {
    /// The review of the path given, or of a claim that there is none if the program gave nothing.
    fn review(&self) -> Result<Review> {
        let Answer { case, reply, .. } = &self.answer;
        Review::new(case.problem(), reply.cells().unwrap_or_default().to_vec())
    }

    /// Why the program gave no answer that could be reviewed, if it did not.
    fn breakdown(&self, hang_has_cause: bool) -> Option<String> {
        Some(match (&self.ran.ending, &self.answer.reply) {
            (Ending::Flooded(megabytes), _) => {
                format!("The program flooded its output with over {megabytes} MB")
            }
            (Ending::TimedOut(limit), _) => {
                let advice = if hang_has_cause { "" } else { "; --timeout gives it longer" };
                format!("The program timed out after {} s{advice}", limit.as_secs_f64())
            }
            (Ending::Exited(status), Reply::Crash) => format!("The program crashed: {status}"),
            (_, Reply::Sentence(error) | Reply::Unreadable(error)) => {
                format!("The program's output is unreadable: {}", words::printable(error))
            }
            _ => return None,
        })
    }

    pub fn json(&self, hang_has_cause: bool) -> Result<Json> {
        let (review, Answer { case, fault, .. }) = (self.review()?, &self.answer);
        let pairs = |cells: &[Point]| cells.iter().map(|&cell| cell.into()).collect();
        Ok(Json {
            case: self.number,
            map: self.map.clone(),
            kind: fault.map(Fault::name),
            reason: self.breakdown(hang_has_cause).unwrap_or_else(|| given::verdict(&review)),
            width: case.grid.size().width(),
            height: case.grid.size().height(),
            start: case.start.into(),
            goal: case.goal.into(),
            input: case.input(),
            path: (!review.cells.is_empty()).then(|| pairs(&review.cells)),
            shortest: review.shortest.map(|path| pairs(path.cells())),
            stderr: String::from_utf8_lossy(&self.ran.errors).into_owned(),
        })
    }

    /// The input, the map with both paths, the verdict, and the end of what the program wrote.
    pub fn write(
        &self,
        out: &mut impl Write,
        hang_has_cause: bool,
        style: TextStyle,
    ) -> Result<()> {
        let (case, review) = (&self.answer.case, self.review()?);
        let shortest = review.shortest.as_ref().map_or(&[][..], |path| path.cells());
        writeln!(out, "\nInput:\n{}", case.input())?;
        if let Some(breakdown) = self.breakdown(hang_has_cause) {
            let marks = GivenPath { better: shortest.to_vec(), ..GivenPath::default() };
            check::draw(out, case.problem(), &marks, ["", "", "a shortest path"], style)?;
            writeln!(out, "Shortest: {}\n{breakdown}", listed(shortest))?;
        } else {
            check::write_path(out, case.problem(), &review, None, style)?;
            writeln!(out, "\nGiven:    {}\nShortest: {}", listed(&review.cells), listed(shortest))?;
        }
        if self.answer.fault == Some(Fault::Unreadable) {
            write_end(out, "output", &self.ran.output)?;
        }
        Ok(write_end(out, "standard error", &self.ran.errors)?)
    }

    /// The command that opens the case on screen, from `file` if it was saved.
    pub fn write_command(&self, out: &mut impl Write, file: Option<&Path>) -> io::Result<()> {
        let Answer { case, reply, .. } = &self.answer;
        let Some(file) = file else {
            if case.grid.size().area() > MOST_CELLS {
                return writeln!(out, "\nAdd -o FILE to save the case; pathlight FILE opens it");
            }
            let mut text = Vec::new();
            formats::write_native(&case.map(), &mut text)?;
            let text = String::from_utf8_lossy(&text).replace('\n', "\\n");
            writeln!(out, "\nAdd -o FILE to save the case, or open it with:")?;
            return writeln!(out, "  printf '{text}' | pathlight -");
        };
        let name = words::printable(file.display());
        let word = if name.starts_with('-') { format!("./{name}") } else { name.clone() };
        let mut command =
            format!("pathlight {}", shlex::try_quote(&word).map_err(io::Error::other)?);
        if export::saved_format(file) == Format::MovingAi {
            let Case { start, goal, rules, .. } = *case;
            command += &format!(" --start {start} --goal {goal}{}", rule_flags(rules));
        }
        if let Reply::Cells(cells) = reply
            && (1..=MOST_CELLS).contains(&cells.len())
        {
            command = format!("echo '{}' | {command} --path -", listed(cells));
        }
        writeln!(out, "\nSaved as {name}. Open it with:\n  {command}")
    }
}

/// The flags that set these rules, each after a space.
fn rule_flags(rules: Rules) -> String {
    let steps = rules.step_costs();
    let flags = [
        Some(format!(" --diagonal {}", rules.diagonal().name())),
        (steps != StepCosts::default()).then(|| format!(" --step-costs {steps}")),
        rules.has_turn_cost().then(|| format!(" --turn-cost {}", rules.turn_cost())),
        rules.facing().map(|facing| format!(" --facing {}", facing.name())),
    ];
    flags.into_iter().flatten().collect()
}

fn listed(cells: &[Point]) -> String {
    let listed: Vec<String> = cells.iter().take(MOST_CELLS).map(Point::to_string).collect();
    match cells.len() {
        0 => "none".to_owned(),
        1..=MOST_CELLS => listed.join(" "),
        all => format!("{} … ({})", listed.join(" "), words::count(all, "cell")),
    }
}

/// The last lines that the program wrote to a stream, made safe for a terminal.
fn write_end(out: &mut impl Write, stream: &str, bytes: &[u8]) -> io::Result<()> {
    const LINES: usize = 15;
    const WIDTH: usize = 200;
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if !lines.is_empty() {
        writeln!(out, "\nThe end of its {stream}:")?;
    }
    for line in &lines[lines.len().saturating_sub(LINES)..] {
        let (shown, cut) = line.split_at(line.ceil_char_boundary(WIDTH));
        writeln!(out, "  {}{}", words::printable(shown), if cut.is_empty() { "" } else { "…" })?;
    }
    Ok(())
}
