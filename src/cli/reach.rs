//! What `solve` and `check` report for `--range` and `--every-goal`.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::{Serialize, Serializer};

use super::output;
use crate::formats::Map;
use crate::grid::Point;
use crate::planning::ReachQuery;
use crate::scene::{Reach, Role, TextStyle, words};

/// There is none unless the map has a start, and its rules ask for a range or for every goal.
pub fn of(map: &Map) -> Result<Option<Reach>> {
    let query = ReachQuery::new(map.start(), map.goals(), map.rules());
    query.map_or(Ok(None), |query| query.solve(map.grid(), || true))
}

/// Whether the map asks for a range, and for no search besides. That needs a start.
pub fn is_range_alone(map: &Map) -> Result<bool> {
    let is_alone = map.rules().range().is_some() && map.goals().is_empty();
    ensure!(!is_alone || map.start().is_some(), "a range needs a start: give --start X,Y");
    if is_alone && map.rules().is_every_goal() {
        output::note("--every-goal is ignored, since the map has no goal");
    }
    Ok(is_alone)
}

/// The fields of a JSON report.
#[derive(Serialize)]
pub struct Fields<'a> {
    in_range: Option<CellCosts<'a>>,
    goals: Option<Vec<GoalCost>>,
}

#[derive(Serialize)]
struct GoalCost {
    cell: [i32; 2],
    cost: Option<f64>,
}

impl<'a> Fields<'a> {
    pub fn new(reach: Option<&'a Reach>) -> Self {
        let range = reach.and_then(|reach| reach.range.as_ref());
        let goals = reach.map(|reach| &reach.goals).filter(|goals| !goals.is_empty());
        let goal = |&(cell, cost): &(Point, Option<f64>)| GoalCost { cell: cell.into(), cost };
        Self {
            in_range: range.map(|range| CellCosts(range.cells())),
            goals: goals.map(|goals| goals.iter().map(goal).collect()),
        }
    }
}

/// Cells as `[[x,y,cost],…]`, without a copy of what may be millions.
struct CellCosts<'a>(&'a [(Point, f64)]);

impl Serialize for CellCosts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|(cell, cost)| (cell.x, cell.y, cost)))
    }
}

/// A line on the range, and one on each goal.
pub fn write(out: &mut impl Write, map: &Map, reach: &Reach, style: TextStyle) -> io::Result<()> {
    if let Some(range) = words::in_range(reach, map.rules()) {
        writeln!(out, "{range} ({})", style.sample(Role::InRange))?;
    }
    let Some(goals) = words::goals_reached(reach) else { return Ok(()) };
    writeln!(out, "{goals}:")?;
    let lost = format!("cannot be reached ({})", style.sample(Role::LostGoal));
    for &(goal, cost) in &reach.goals {
        let fate = cost.map_or(lost.clone(), |cost| format!("costs {}", words::number(cost)));
        writeln!(out, "  {} {fate}", words::place(goal, map.grid().size(), map.frame()))?;
    }
    Ok(())
}
