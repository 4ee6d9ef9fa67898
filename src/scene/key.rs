//! The lines under a printed map that explain its costs, links and joined edges.

use std::io::{self, Write};

use super::{CostScale, Passage, Role, Scene, Square, TextStyle, words};
use crate::Choice;
use crate::grid::Cell;

/// The most links that are listed.
const MOST_LINKS: usize = 14;

/// It writes nothing for a map of walls and digits, which explain themselves.
pub fn write_key(out: &mut impl Write, scene: &Scene, style: TextStyle) -> io::Result<()> {
    let has_roads = scene.grid.cheapest() < Cell::FREE;
    let road = has_roads.then(|| format!("below 1 ({})", style.sample(Role::Road)));
    let bands = CostScale::bands(scene.grid).into_iter().map(|(role, limit)| {
        format!("up to {} ({})", words::ground_cost(limit), style.sample(role))
    });
    let costs = Vec::from_iter(road.into_iter().chain(bands));
    if !costs.is_empty() {
        writeln!(out, "Ground that costs {}", costs.join(", "))?;
    }
    if scene.rules.inflation().is_some() {
        let [far, near] =
            [3, Role::INFLATION_SHADES - 1].map(|it| style.sample(Role::Inflated(it)));
        writeln!(
            out,
            "Inflation raises the cost near walls, from 1 ({far}) to at most 3 ({near})"
        )?;
    }
    let sample =
        |passage: Passage| style.sample(Square { passage: Some(passage), ..passage.role().into() });
    let edges = String::from_iter(scene.joined_edges().map(|(out, _)| sample(Passage::Edge(out))));
    if !edges.is_empty() {
        writeln!(out, "{} ({edges})", scene.wrap().summary())?;
    }
    for shown in scene.links().take(MOST_LINKS) {
        let [from, to] =
            shown.ends().map(|(cell, passage)| format!("{cell} ({})", sample(passage)));
        let shut = if shown.is_open { "" } else { ", but is shut: the agent cannot be at both" };
        if shown.link.is_portal() {
            writeln!(out, "A portal joins {from} and {to}{shut}")?;
        } else {
            writeln!(out, "A link leads from {from} to {to} for {}{shut}", shown.link.cost())?;
        }
    }
    match scene.grid.links().len().saturating_sub(MOST_LINKS) {
        0 => Ok(()),
        more => writeln!(
            out,
            "The same letters are used again for {}",
            words::count(more, "other link")
        ),
    }
}
