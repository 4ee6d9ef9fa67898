//! `pathlight mark`.

mod class;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueHint};

use self::class::Class;
use self::report::{Marks, Report};
use super::files::{check_one_pipe, name_of, open_input};
use super::flags::{MapArguments, SearchFlags, TextJsonOrCsv};
use super::{Answer, output};
use crate::formats::{self, Map, Question};
use crate::review::marking::Marking;
use crate::review::{self, Problem};
use crate::scene::words;

/// Mark searches that were done by hand
#[derive(Args)]
#[command(
    after_help = "Example:\n  pathlight mark question.txt ada.csv ben.csv --format csv",
    mut_arg("map", |map| map.index(1).value_name("QUESTION").help(
        "A map with a start and a goal, or the folder of a class set"
    ))
)]
pub struct Arguments {
    #[command(flatten)]
    question: MapArguments,

    /// The cells in the order taken, or a table of them; or a folder of such files
    #[arg(index = 2, required = true, value_name = "ANSWER", value_hint = ValueHint::AnyPath)]
    answers: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchFlags,

    /// Accept any order of ties, even if the question or a preset sets one
    #[arg(long, conflicts_with = "ties")]
    any_ties: bool,

    /// Each mistake in words, one JSON object, or a row for each answer
    #[arg(long, value_enum, default_value = "text")]
    format: TextJsonOrCsv,
}

pub fn run(arguments: Arguments) -> Result<Answer> {
    let path = &arguments.question.map;
    check_one_pipe([path].into_iter().chain(&arguments.answers).map(PathBuf::as_path))?;
    let files = class::answer_files(&arguments.answers)?;
    let answers = if path.is_dir() {
        arguments.mark_class(&Class::open(path)?, &files)?
    } else {
        let map = arguments.open(path)?;
        let marks =
            |file: &PathBuf| Marks::new(Some(name_of(file)), None, arguments.mark(&map, file));
        files.iter().map(marks).collect()
    };
    let report = Report { answers };
    match arguments.format {
        TextJsonOrCsv::Text => output::print_report(|out| report.write_text(out))?,
        TextJsonOrCsv::Json => output::print_json(&report)?,
        TextJsonOrCsv::Csv => output::print(|out| report.write_csv(out))?,
    }
    Ok(report.answers.iter().all(Marks::is_right).into())
}

impl Arguments {
    /// A fault of the question is no student's, so it ends the command.
    fn open(&self, path: &Path) -> Result<Map> {
        let (map, _) = self.question.load_from(path)?;
        let query =
            self.search.query(&map, &self.question.route.rules).with_context(|| name_of(path))?;
        review::check_followable(Problem::from(&map), query.settings)?;
        // This refuses a formula that gives no number at some cell.
        query.solve(map.grid(), false).with_context(|| name_of(path))?;
        Ok(map)
    }

    fn mark(&self, map: &Map, file: &Path) -> Result<Marking> {
        let answer = formats::read_answer(open_input(file)?, self.question.read.axes(), map)?;
        ensure!(!answer.cells.is_empty(), "the answer has no cells");
        let question = self.search.question(map, &self.question.route.rules).unwrap_or_default();
        let question =
            Question { has_tie_rule: question.has_tie_rule && !self.any_ties, ..question };
        Marking::new(Problem::from(map), question, map.naming(), &answer)
    }

    /// Given a folder of answers, every student has a row.
    fn mark_class(&self, class: &Class, files: &[PathBuf]) -> Result<Vec<Marks>> {
        let mut all = Vec::new();
        for file in files {
            let (student, marking) = match class.author(file) {
                Ok((name, question)) => {
                    (Some(name.clone()), self.mark(&self.open(question)?, file))
                }
                Err(error) => (None, Err(error)),
            };
            all.push(Marks::new(Some(name_of(file)), student, marking));
        }
        for (name, _) in &class.0 {
            match all.iter().filter(|marks| marks.student.as_ref() == Some(name)).count() {
                0 if self.answers.iter().any(|given| given.is_dir()) => {
                    let missing = anyhow!("no answer has this student's name");
                    all.push(Marks::new(None, Some(name.clone()), Err(missing)));
                }
                0 | 1 => {}
                count => output::note(format_args!("{name} has {}", words::count(count, "answer"))),
            }
        }
        all.sort_by(|one, other| one.student.cmp(&other.student));
        Ok(all)
    }
}
