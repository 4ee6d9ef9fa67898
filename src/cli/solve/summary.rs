//! The words under the map that `solve` prints.

use std::io::{self, Write};

use crate::cli::reach;
use crate::formats::Map;
use crate::pathfinding::{Crossing, Path};
use crate::scene::{self, Role, Scene, Solution, TextStyle, words};

/// `hand_over` says why A* ran in the place of another algorithm.
pub fn write(
    out: &mut impl Write,
    map: &Map,
    scene: &Scene,
    hand_over: Option<String>,
    style: TextStyle,
) -> io::Result<()> {
    writeln!(out, "\n{}", heading(map, scene))?;
    hand_over.iter().try_for_each(|reason| writeln!(out, "{}", words::capitalised(reason)))?;
    if let Some(solution) = scene.solution {
        write_result(out, map, scene, solution, style)?;
    }
    if let Some(reach) = scene.reach {
        reach::write(out, map, reach, style)?;
        let path = scene.solution.and_then(|solution| solution.outcome.path());
        if let Some(&goal) = path.filter(|_| reach.range.is_some()).and_then(|it| it.cells().last())
        {
            let side = if reach.cost(goal).is_some() { "in" } else { "out of" };
            writeln!(out, "The goal at {goal} is {side} range")?;
        }
    }
    if !map.rules().body().is_cell() {
        writeln!(out, "The agent does not fit on the margin ({})", style.sample(scene.margin()))?;
    }
    scene::write_key(out, scene, style)?;
    scene.solution.map_or(Ok(()), |solution| write_effort(out, solution))
}

/// The search, the rules and the endpoints.
fn heading(map: &Map, scene: &Scene) -> String {
    let place = |cell| words::place(cell, map.grid().size(), map.frame());
    let outcome = scene.solution.map(|solution| &solution.outcome);
    let reached = outcome.filter(|outcome| outcome.path().is_some()).map(|outcome| outcome.goal());
    let goal = match (map.goals(), reached) {
        ([], _) => String::new(),
        (&[goal], _) => format!(" to {}", place(goal)),
        (all, Some(goal)) => {
            format!(" to {}, one of {}", place(goal), words::count(all.len(), "goal"))
        }
        (all, None) => format!(" to any of {}", words::count(all.len(), "goal")),
    };
    let parts = [
        Vec::from_iter(outcome.map(|outcome| words::search(outcome.settings()))),
        vec![words::rules(map.rules(), map.frame())],
        words::links(map.grid()),
        Vec::from_iter(map.start().map(|start| format!("from {}{goal}", place(start)))),
    ];
    words::capitalised(parts.concat().join(" · "))
}

/// `, through 1 link and across 2 edges`, as far as the path has any.
fn crossings(scene: &Scene, path: &Path) -> String {
    let all = path.cells().windows(2).filter_map(|step| scene.crossing(step[0], step[1]));
    let (links, edges): (Vec<_>, Vec<_>) = all.partition(|&crossing| crossing == Crossing::Link);
    let kinds = [("through", links.len(), "link"), ("across", edges.len(), "edge")];
    let taken = kinds.into_iter().filter(|&(_, number, _)| number > 0);
    let taken = Vec::from_iter(
        taken.map(|(way, number, kind)| format!("{way} {}", words::count(number, kind))),
    );
    if taken.is_empty() { String::new() } else { format!(", {}", taken.join(" and ")) }
}

fn write_result(
    out: &mut impl Write,
    map: &Map,
    scene: &Scene,
    solution: &Solution,
    style: TextStyle,
) -> io::Result<()> {
    let Solution { outcome, verdict, smooth, .. } = solution;
    let place = |cell| words::place(cell, map.grid().size(), map.frame());
    if let Some(path) = outcome.path() {
        let metres = map.frame().map(|it| format!(" ({:.2} m)", it.resolution() * path.length()));
        writeln!(
            out,
            "{}{}{}",
            words::cost(path),
            metres.unwrap_or_default(),
            crossings(scene, path)
        )?;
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
        let (drawn, walls) =
            (style.sample(Role::WallToRemove), words::cells(blockage.walls_to_remove()));
        writeln!(out, "Walls to remove ({drawn}): {walls}")?;
        let (shade, nearest) = (style.sample(Role::Reachable), place(blockage.nearest()));
        let reachable = words::count(blockage.reachable(), "cell");
        writeln!(out, "The start reaches {reachable} ({shade}); nearest the goal is {nearest}")?;
    }
    Ok(())
}

fn write_effort(
    out: &mut impl Write,
    Solution { outcome, formula_faults, .. }: &Solution,
) -> io::Result<()> {
    if let Some(faults) = formula_faults {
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
