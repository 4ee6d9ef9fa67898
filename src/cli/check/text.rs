//! A review as a map with marks on it, a key to them, and the verdict.

use std::io::Write;

use anyhow::Result;

use crate::grid::Point;
use crate::review::{Finding, Problem, Review, TraceReview};
use crate::scene::{self, GivenPath, Reach, Role, Scene, TextStyle, given, words};

/// What the marks are drawn over.
#[derive(Clone, Copy)]
pub struct Backdrop<'a> {
    pub problem: Problem<'a>,
    pub reach: Option<&'a Reach>,
}

pub fn write_path(
    out: &mut impl Write,
    backdrop @ Backdrop { problem, .. }: Backdrop,
    review: &Review,
    hint: Option<&str>,
    style: TextStyle,
) -> Result<()> {
    let marks = GivenPath { better: review.better_way(problem)?, ..review.into() };
    let from = marks.better.first().unwrap_or(&review.start);
    let key = ["the path given", "its first wrong cell", &format!("a shortest path from {from}")];
    draw(out, backdrop, &marks, key, style)?;
    writeln!(
        out,
        "{}",
        heading(problem, [review.start, review.goal()].map(|end| end.to_string()))
    )?;
    let least = review.shortest.as_ref().map(|least| words::number(least.cost()));
    match (&review.finding, least) {
        (Finding::Optimal(path), _) => writeln!(out, "{}", words::cost(path))?,
        (Finding::Longer { path, .. }, Some(least)) => {
            writeln!(out, "{}; the shortest costs {least}", words::cost(path))?;
        }
        (Finding::Illegal { .. }, Some(least)) => writeln!(out, "The shortest path costs {least}")?,
        (Finding::Illegal { .. }, None) => writeln!(out, "No path joins the two")?,
        _ => {}
    }
    writeln!(out, "{}", given::verdict(review))?;
    Ok(hint.iter().try_for_each(|hint| writeln!(out, "{hint}"))?)
}

pub fn write_trace(
    out: &mut impl Write,
    backdrop @ Backdrop { problem, .. }: Backdrop,
    review: &TraceReview,
    fits: Option<&str>,
    style: TextStyle,
) -> Result<()> {
    let right_steps = review.wrong_step.map_or(review.trace.cells.len(), |wrong| wrong.number - 1);
    let marks = GivenPath { cells: review.trace.cells[..right_steps].to_vec(), ..review.into() };
    let key = ["taken rightly", "the wrong step", "should have been taken"];
    draw(out, backdrop, &marks, key, style)?;
    let search = words::search(review.settings());
    writeln!(
        out,
        "{} · {search}",
        heading(problem, [review.start, review.goals[0]].map(|end| review.naming.name(end)))
    )?;
    writeln!(out, "{}", given::trace_verdict(review))?;
    Ok(fits.iter().try_for_each(|fits| writeln!(out, "{fits}"))?)
}

/// The map with its marks, and a line that gives the meaning of those that are seen. `key` has one
/// meaning each for the cells, the fault and the better way.
pub fn draw(
    out: &mut impl Write,
    Backdrop { problem, reach }: Backdrop,
    marks: &GivenPath,
    key: [&str; 3],
    style: TextStyle,
) -> Result<()> {
    let Problem { grid, rules, start, goals } = problem;
    let clearance = scene::clearance(grid, rules)?;
    let (clearance, given) = (clearance.as_ref(), Some(marks));
    let scene = Scene { rules, start, goals, clearance, reach, given, ..Scene::new(grid) };
    scene::write_text(out, &scene, style)?;

    let is_seen =
        |cell: &Point| grid.size().contains(*cell) && Some(*cell) != start && !goals.contains(cell);
    let cells = [&marks.cells[..], marks.fault.as_slice(), &marks.better];
    let entries = [Role::Given, Role::Fault, Role::Path].into_iter().zip(key).zip(cells);
    let entries = entries.filter(|(_, cells)| cells.iter().any(is_seen));
    let entries: Vec<String> =
        entries.map(|((role, meaning), _)| format!("{} {meaning}", style.sample(role))).collect();
    writeln!(out)?;
    if !entries.is_empty() {
        writeln!(out, "{}", entries.join(" · "))?;
    }
    Ok(scene::write_key(out, &scene, style)?)
}

fn heading(problem: Problem, [start, goal]: [String; 2]) -> String {
    format!("From {start} to {goal} · {}", words::rules(problem.rules, None))
}
