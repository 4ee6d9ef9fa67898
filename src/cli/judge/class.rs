//! Several files, with a row each.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use serde::Serialize;

use super::progress::Progress;
use super::report::{self, Report};
use super::{Arguments, judge_file};
use crate::cli::flags::TextJsonOrCsv;
use crate::cli::{Answer, output};
use crate::review::judge::Case;
use crate::scene::words;

struct Row<'a> {
    file: &'a PathBuf,
    /// The error says why the file could not be read or called.
    report: Result<Report, String>,
}

#[derive(Serialize)]
struct JsonRow {
    file: String,
    verdict: &'static str,
    error: Option<String>,
    report: Option<report::Json>,
}

pub fn run(arguments: &Arguments, own: &[Case]) -> Result<Answer> {
    let rows = judge_all(arguments, own);
    match arguments.format {
        TextJsonOrCsv::Text => output::print_report(|out| write_text(out, &rows))?,
        TextJsonOrCsv::Csv => output::print(|out| write_csv(out, &rows))?,
        TextJsonOrCsv::Json => {
            let solvers = rows.iter().map(Row::json).collect::<Result<Vec<_>>>()?;
            output::print_json(&serde_json::json!({ "solvers": solvers }))?;
        }
    }
    Ok(if rows.iter().all(Row::has_passed) { Answer::Yes } else { Answer::No })
}

/// In the order of the files, `--jobs` of them at a time.
fn judge_all<'a>(arguments: &'a Arguments, own: &[Case]) -> Vec<Row<'a>> {
    let progress = Progress::new();
    progress.begin("judging the files", arguments.files.len());
    let waiting = Mutex::new(arguments.files.iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        Vec::from_iter(std::iter::from_fn(next).map(|(place, file)| {
            let report = judge_file(arguments, file, own, &Progress::hidden());
            progress.step();
            (place, Row { file, report: report.map_err(|error| format!("{error:#}")) })
        }))
    };
    let mut rows = std::thread::scope(|scope| {
        let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let others = Vec::from_iter((1..arguments.jobs).filter_map(start));
        let mut rows = work();
        for other in others {
            rows.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        rows
    });
    rows.sort_by_key(|(place, _)| *place);
    rows.into_iter().map(|(_, row)| row).collect()
}

impl Row<'_> {
    fn has_passed(&self) -> bool {
        self.report.as_ref().is_ok_and(|report| report.failure.is_none())
    }

    fn verdict(&self) -> &'static str {
        match self.report {
            Err(_) => "error",
            Ok(_) if self.has_passed() => "passed",
            Ok(_) => "failed",
        }
    }

    fn json(&self) -> Result<JsonRow> {
        Ok(JsonRow {
            file: self.file.display().to_string(),
            verdict: self.verdict(),
            error: self.report.as_ref().err().cloned(),
            report: self.report.as_ref().ok().map(Report::json).transpose()?,
        })
    }
}

fn write_text(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let names = Vec::from_iter(rows.iter().map(|row| words::printable(row.file.display())));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or_default();
    for (row, name) in rows.iter().zip(names) {
        let detail = match &row.report {
            Err(error) => words::printable(error),
            Ok(report) if row.has_passed() => words::count(report.cases, "case"),
            Ok(report) => {
                let causes = Some(report.causes().join(", ")).filter(|names| !names.is_empty());
                let causes = causes.unwrap_or_else(|| "no known cause".to_owned());
                format!("{} of {} cases · {causes}", report.failed(), report.cases)
            }
        };
        writeln!(out, "{name:width$}  {:6}  {detail}", row.verdict())?;
    }
    let passed = rows.iter().filter(|row| row.has_passed()).count();
    writeln!(out, "\n{passed} of {} passed", words::count(rows.len(), "file"))
}

fn write_csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record(["file", "verdict", "passed", "cases", "causes", "function", "error"])?;
    for row in rows {
        let of_report =
            |cell: fn(&Report) -> String| row.report.as_ref().map(cell).unwrap_or_default();
        let cells = [
            row.file.display().to_string(),
            row.verdict().to_owned(),
            of_report(|it| it.passed.to_string()),
            of_report(|it| it.cases.to_string()),
            of_report(|it| it.causes().join(" ")),
            of_report(|it| it.called.iter().map(|called| called.signature.as_str()).collect()),
            row.report.as_ref().err().cloned().unwrap_or_default(),
        ];
        table.write_record(cells.map(words::spreadsheet_text))?;
    }
    table.flush()
}
