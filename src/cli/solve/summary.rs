//! The words under the map that `solve` prints.

use std::io::{self, Write};

use crate::formats::Map;
use crate::grid::Point;
use crate::scene::{Role, Solution, TextStyle, words};

pub fn write(
    out: &mut impl Write,
    map: &Map,
    solution: &Solution,
    style: TextStyle,
) -> io::Result<()> {
    let Solution { outcome, verdict, smooth, .. } = solution;
    let place = |cell| words::place(cell, map.grid().size(), map.frame());
    let (search, rules) =
        (words::search(outcome.settings()), words::rules(map.rules(), map.frame()));
    let goal = match (outcome.goals().len(), outcome.path()) {
        (1, _) => place(outcome.goal()),
        (goals, Some(_)) => {
            format!("{}, one of {}", place(outcome.goal()), words::count(goals, "goal"))
        }
        (goals, None) => format!("any of {}", words::count(goals, "goal")),
    };
    writeln!(out, "\n{search} · {rules} · from {} to {goal}", place(outcome.start()))?;
    if let Some(path) = outcome.path() {
        let metres = map.frame().map(|it| format!(" ({:.2} m)", it.resolution() * path.length()));
        writeln!(out, "{}{}", words::cost(path), metres.unwrap_or_default())?;
        if let Some(detour) = verdict.detour() {
            let shortest = detour.shortest().cost();
            writeln!(out, "{}: {}", words::excess(path.cost(), shortest), detour.cause())?;
            let (drawn, fork, shortest) =
                (style.sample(Role::Shortest), detour.fork(), words::number(shortest));
            writeln!(out, "The shortest ({drawn}) costs {shortest}; they separate at {fork}")?;
        } else {
            writeln!(out, "Shortest path")?;
        }
    }
    if let Some(smooth) = smooth {
        writeln!(
            out,
            "{} ({})",
            words::smoothed(smooth, map.frame()),
            style.sample(Role::Waypoint)
        )?;
    }
    if let Some(blockage) = verdict.blockage() {
        writeln!(out, "No path. {}", words::remedy(blockage, map.frame()))?;
        let walls = blockage.walls_to_remove();
        let listed: Vec<String> = walls.iter().take(12).map(Point::to_string).collect();
        let more = if walls.len() > listed.len() { " …" } else { "" };
        writeln!(
            out,
            "Walls to remove ({}): {}{more}",
            style.sample(Role::WallToRemove),
            listed.join(" ")
        )?;
        let (shade, nearest) = (style.sample(Role::Reachable), place(blockage.nearest()));
        let reachable = words::count(blockage.reachable(), "cell");
        writeln!(out, "The start reaches {reachable} ({shade}); nearest the goal is {nearest}")?;
    }
    if !map.rules().body().is_cell() {
        writeln!(out, "The agent does not fit on the margin ({})", style.sample(Role::Margin))?;
    }
    if let Some(faults) = &solution.formula_faults {
        writeln!(out, "The formula is {}", words::soundness(faults))?;
    }
    let rounds = outcome.rounds().map(|rounds| format!(" · {}", words::count(rounds, "round")));
    let (expanded, generated) = (outcome.expanded(), outcome.generated());
    writeln!(
        out,
        "Expanded {} · generated {}{}",
        words::grouped(expanded),
        words::grouped(generated),
        rounds.unwrap_or_default()
    )
}
