//! The step table as Markdown, with what was searched above it and the result below.

use std::io::{self, Write};

use anyhow::Result;

use super::steps::{Column, StepTable};
use crate::grid::Point;
use crate::scene::{Moment, Scene, Solution, words};

pub(super) fn write(out: &mut dyn Write, scene: &Scene, last: Moment) -> Result<()> {
    if let Some(Solution { outcome, .. }) = scene.solution {
        let search = words::search(outcome.settings()).replace('*', r"\*");
        writeln!(out, "# {search} from {} to {}\n", outcome.start(), outcome.goal())?;
        let (settings, rules) = (outcome.settings(), outcome.rules());
        let sentences =
            [words::conventions(settings, rules).join(" "), words::counting(settings).join(" ")];
        writeln!(
            out,
            "Rules: {}. {}\n",
            words::rules(rules, None),
            sentences.join(" ").trim_end()
        )?;
    }
    let table = StepTable { last, decimals: 2, lists_open: true };
    let columns = table.columns();
    let alignment = |column: &Column| match column {
        Column::Step | Column::Number(_) => "--:",
        _ => "---",
    };
    write_row(out, columns.iter().map(|column| column.title()))?;
    write_row(out, columns.iter().map(alignment))?;
    for row in table.rows() {
        write_row(out, row.iter().map(String::as_str))?;
    }
    if let Some(solution) = scene.result() {
        write_result(out, solution)?;
    }
    Ok(())
}

fn write_row<'a>(out: &mut dyn Write, entries: impl Iterator<Item = &'a str>) -> io::Result<()> {
    writeln!(out, "| {} |", entries.collect::<Vec<_>>().join(" | "))
}

fn write_result(
    out: &mut dyn Write,
    Solution { outcome, verdict, .. }: &Solution,
) -> io::Result<()> {
    if let Some(path) = outcome.path() {
        let verdict = verdict.detour().map_or_else(
            || "the shortest path".to_owned(),
            |detour| words::excess(path.cost(), detour.shortest().cost()),
        );
        let cells: Vec<String> = path.cells().iter().map(Point::to_string).collect();
        writeln!(out, "\n{}, {verdict}: {}", words::cost(path), cells.join(" → "))?;
    }
    if let Some(blockage) = verdict.blockage() {
        writeln!(out, "\nNo path. {}.", words::remedy(blockage, None))?;
    }
    Ok(())
}
