//! The step table as Markdown, with what was searched above it and the result below. Before the
//! first step, it is a sheet to fill in.

use std::io::{self, Write};

use anyhow::Result;

use super::steps::StepTable;
use super::{Subject, statement};
use crate::formats::{Map, Naming};
use crate::grid::{Cell, Point};
use crate::pathfinding::Crossing;
use crate::scene::{Moment, Reach, Scene, Solution, words};

/// The longest side of a map that a sheet draws.
const LARGEST_MAP: usize = 60;

pub(super) fn write(
    out: &mut dyn Write,
    scene: &Scene,
    last: Moment,
    subject: &Subject,
) -> Result<()> {
    let (map, naming, is_blank) = (subject.map, subject.map.naming(), last.step() == 0);
    if let Some(Solution { outcome, .. }) = scene.solution {
        let (settings, rules) = (outcome.settings(), outcome.rules());
        let [start, goal] = [outcome.start(), outcome.goal()].map(|cell| naming.name(cell));
        let goal = if is_blank && map.goals().len() > 1 { "a goal" } else { &goal };
        writeln!(out, "# {} from {start} to {goal}\n", escaped(&words::search(settings)))?;
        if let Some(name) = subject.student.or(is_blank.then_some("")) {
            writeln!(out, "{}\n", format!("Name: {}", escaped(name)).trim_end())?;
        }
        if is_blank || map.settings().is_some() {
            write_map(out, map)?;
            for (title, text) in statement::paragraphs(map, settings) {
                writeln!(out, "**{title}.** {}\n", text.replace('*', r"\*"))?;
            }
        } else {
            let sentences = [
                words::conventions(settings, rules).join(" "),
                words::counting(settings).join(" "),
            ];
            writeln!(out, "Rules: {}. {}\n", self::rules(map), sentences.join(" ").trim_end())?;
        }
    }
    let table =
        if is_blank { StepTable::on_paper(last, naming) } else { StepTable::new(last, naming, 2) };
    write_row(out, table.columns.iter().map(|column| column.title()))?;
    write_row(
        out,
        table.columns.iter().map(|column| if column.is_number() { "--:" } else { "---" }),
    )?;
    for row in table.rows().chain(table.blank_rows().take_while(|_| is_blank)) {
        write_row(out, row.iter().map(String::as_str))?;
    }
    if let Some(solution) = scene.result() {
        write_result(out, scene, solution, naming)?;
    }
    if let Some(reach) = scene.reach.filter(|_| !is_blank) {
        write_reach(out, reach, map)?;
    }
    Ok(())
}

/// A range, on a map that has no goal to search for.
pub(super) fn write_range(out: &mut dyn Write, scene: &Scene, subject: &Subject) -> io::Result<()> {
    let (Some(start), Some(reach), map) = (scene.start, scene.reach, subject.map) else {
        return Ok(());
    };
    writeln!(out, "# The range from {}\n", map.naming().name(start))?;
    writeln!(out, "Rules: {}.", rules(map))?;
    write_reach(out, reach, map)
}

fn rules(map: &Map) -> String {
    [vec![words::rules(map.rules(), None)], words::links(map.grid())].concat().join(" · ")
}

/// A table of the goals, and one of the cells in range.
fn write_reach(out: &mut dyn Write, reach: &Reach, map: &Map) -> io::Result<()> {
    let mut table = |heading: Option<String>,
                     rows: &mut dyn Iterator<Item = (Point, Option<f64>)>| {
        let Some(heading) = heading else { return Ok(()) };
        writeln!(out, "\n{heading}:\n\n| cell | cost |\n| --- | --: |")?;
        for (cell, cost) in rows {
            let cost = cost.map_or("no path".to_owned(), words::number);
            writeln!(out, "| {} | {cost} |", map.naming().name(cell))?;
        }
        io::Result::Ok(())
    };
    table(words::goals_reached(reach), &mut reach.goals.iter().copied())?;
    let cells = reach.range.iter().flat_map(|range| range.cells());
    table(words::in_range(reach, map.rules()), &mut cells.map(|&(cell, cost)| (cell, Some(cost))))
}

/// Text that Markdown shows as it is.
fn escaped(text: &str) -> String {
    let escape = |c: char| r"\`*_[]<>|&~$".contains(c).then_some('\\').into_iter().chain([c]);
    words::printable(text).chars().flat_map(escape).collect()
}

fn write_map(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let (grid, naming, last) = (map.grid(), map.naming(), map.grid().size().last());
    if grid.size().width().max(grid.size().height()) > LARGEST_MAP {
        return writeln!(out, "The map is too large to draw here.\n");
    }
    let ground = |cell: Cell| match cell.is_terrain() {
        true => words::ground_cost(cell),
        false => cell.symbol().to_string(),
    };
    // An endpoint's letter goes before its cost, and a space before that.
    let width = 2 + grid.rows().flatten().map(|cell| ground(cell).len()).max().unwrap_or(1);
    let columns: String = (0..=last.x).map(|x| format!("{:>width$}", naming.column(x))).collect();
    writeln!(out, "```text\n  {columns}")?;
    for (y, row) in (0..).zip(grid.rows()) {
        write!(out, "{:>2}", naming.row(y))?;
        for (x, cell) in (0..).zip(row) {
            let end = match Point::new(x, y) {
                point if map.start() == Some(point) => "S",
                point if map.goals().contains(&point) => "G",
                _ => "",
            };
            let ground =
                if end.is_empty() || cell != Cell::FREE { ground(cell) } else { String::new() };
            write!(out, "{:>width$}", format!("{end}{ground}"))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "```\n\n`S` is the start, `G` the goal, and `#` a wall.\n")
}

fn write_row<'a>(out: &mut dyn Write, entries: impl Iterator<Item = &'a str>) -> io::Result<()> {
    writeln!(out, "| {} |", entries.collect::<Vec<_>>().join(" | "))
}

fn write_result(
    out: &mut dyn Write,
    scene: &Scene,
    Solution { outcome, verdict, .. }: &Solution,
    naming: Naming,
) -> io::Result<()> {
    if let Some(path) = outcome.path() {
        let verdict = verdict.detour().map_or_else(
            || "the shortest path".to_owned(),
            |detour| words::excess(path.cost(), detour.shortest().cost()),
        );
        write!(out, "\n{}, {verdict}: {}", words::cost(path), naming.name(outcome.start()))?;
        for step in path.cells().windows(2) {
            let way = scene.crossing(step[0], step[1]).map_or("", |crossing| match crossing {
                Crossing::Edge(_) => "across the edge to ",
                Crossing::Link => "through a link to ",
            });
            write!(out, " → {way}{}", naming.name(step[1]))?;
        }
        writeln!(out)?;
    }
    if let Some(blockage) = verdict.blockage() {
        writeln!(out, "\nNo path. {}.", words::remedy(blockage, None))?;
    }
    Ok(())
}
