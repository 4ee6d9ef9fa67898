//! The marks as text, JSON or CSV.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::review::marking::{Kind, Marking};
use crate::scene::words::{self, printable, spreadsheet_text};

#[derive(Serialize)]
pub struct Report {
    pub answers: Vec<Marks>,
}

/// One answer, or one student who gave none.
#[derive(Default, Serialize)]
pub struct Marks {
    file: Option<String>,
    pub student: Option<String>,
    complete: bool,
    score: f64,
    columns: Vec<&'static str>,
    mistakes: Vec<Mistake>,
    error: Option<String>,
}

#[derive(Serialize)]
struct Mistake {
    step: usize,
    kind: &'static str,
    reason: String,
}

impl Marks {
    pub fn new(file: Option<String>, student: Option<String>, marking: Result<Marking>) -> Self {
        let marks = Self { file, student, ..Self::default() };
        let marking = match marking {
            Ok(marking) => marking,
            Err(error) => return Self { error: Some(format!("{error:#}")), ..marks },
        };
        let mistakes = marking.mistakes.into_iter();
        Self {
            complete: marking.is_complete,
            // Rounding down keeps a full score for an answer that is wholly right.
            score: (marking.score * 1000.0 + 1e-9).floor() / 1000.0,
            columns: marking.columns.into_iter().map(Kind::name).collect(),
            mistakes: Vec::from_iter(mistakes.map(|it| Mistake {
                step: it.step,
                kind: it.kind.name(),
                reason: it.reason,
            })),
            ..marks
        }
    }

    pub fn is_right(&self) -> bool {
        self.complete && self.mistakes.is_empty()
    }

    fn summary(&self) -> String {
        if let Some(error) = &self.error {
            return format!("not marked: {error}");
        }
        let mistakes = match self.mistakes.len() {
            0 => "no mistakes".to_owned(),
            count => words::count(count, "mistake"),
        };
        let end = if self.complete { "" } else { ", and it stops before the goal" };
        let columns = if self.columns.len() > 1 { "" } else { " (it gives only the cells)" };
        format!("{:.0}%, {mistakes}{end}{columns}", (self.score * 100.0 + 1e-9).floor())
    }
}

impl Report {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        for marks in &self.answers {
            let name = marks.file.as_ref().or(marks.student.as_ref()).map_or("", String::as_str);
            writeln!(out, "{}", printable(format_args!("{name}: {}", marks.summary())))?;
            marks.mistakes.iter().try_for_each(|mistake| writeln!(out, "  {}", mistake.reason))?;
        }
        if self.answers.len() > 1 {
            let count =
                |holds: fn(&Marks) -> bool| self.answers.iter().filter(|it| holds(it)).count();
            let (right, unmarked) = (count(Marks::is_right), count(|marks| marks.error.is_some()));
            let wrong = self.answers.len() - right - unmarked;
            writeln!(out, "\n{right} right, {wrong} wrong or unfinished, {unmarked} not marked")?;
        }
        Ok(())
    }

    pub fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        table.write_record([
            "file", "student", "complete", "score", "mistakes", "columns", "reasons", "error",
        ])?;
        for marks in &self.answers {
            let text =
                |text: &Option<String>| text.as_ref().map(spreadsheet_text).unwrap_or_default();
            let reasons = Vec::from_iter(marks.mistakes.iter().map(|it| it.reason.as_str()));
            table.write_record([
                text(&marks.file),
                text(&marks.student),
                marks.complete.to_string(),
                marks.score.to_string(),
                marks.mistakes.len().to_string(),
                marks.columns.join(" "),
                reasons.join(" "),
                text(&marks.error),
            ])?;
        }
        table.flush()
    }
}
