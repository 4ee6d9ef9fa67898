//! The cell under the cursor, as of the step that is shown.

use super::paint::{PLAIN, wrapped};
use super::section::Section;
use crate::grid::{Cell, Point};
use crate::pathfinding::Side;
use crate::scene::{Layer, Role, Scene, words};
use crate::tui::app::{App, Pane};
use crate::tui::explain;

pub fn section(app: &App, pane: &Pane, width: u16) -> Section {
    let mut facts = brief(app, pane).into_iter();
    let title = facts.next().unwrap_or_default();
    let lines = |text: String| match text.split_once(" = ") {
        Some((sum, f)) if text.len() > width.into() => {
            let parts =
                if sum.len() > width.into() { sum.replace(" + ", "\n+ ") } else { sum.to_owned() };
            format!("{parts}\n= {f}").lines().map(|line| line.to_owned().into()).collect()
        }
        _ => wrapped(&text, PLAIN, width),
    };
    Section::new(title, facts.flat_map(lines).collect())
}

/// Its name, then what there is to know.
pub fn brief(app: &App, pane: &Pane) -> Vec<String> {
    let (scene, cursor) = (app.scene(pane), app.cursor);
    let cost = scene.grid.get(cursor).and_then(Cell::cost);
    let terrain = scene.cost(cursor).map(|cost| format!(", cost {}", words::ground_cost(cost)));
    let mut facts = vec![format!("Cell {cursor}{}", terrain.unwrap_or_default())];
    if let Some([x, y]) = app.document.frame.map(|frame| frame.centre(cursor, scene.grid.size())) {
        facts.push(format!("at {x:.2} m, {y:.2} m"));
    }
    if let Some([x, y]) = app.document.pixel_frame.map(|frame| frame.centre(cursor)) {
        facts.push(format!("at {}px, {}px", words::number(x), words::number(y)));
    }
    let heading = facts.len();
    facts.extend(inflation(&scene, cursor));
    facts.extend(words::links_at(&scene, cursor));
    facts.extend(from_start(&scene, cursor));
    facts.extend(scene.layer.and_then(|layer| {
        Some(match layer {
            Layer::Regions(regions) => {
                format!("in part {} of {}", regions.of(cursor)? + 1, regions.count())
            }
            Layer::Heuristic(_) => match layer.role(cursor)? {
                Role::TooHigh => "h is above the true cost".to_owned(),
                _ => "h drops by more than a step from here costs".to_owned(),
            },
            Layer::Field { field, .. } => {
                format!("{} from the goal", words::number(field.cost(cursor)?.to_f64()))
            }
        })
    }));
    for side in [Side::Forward, Side::Backward] {
        if let Some(moment) = scene.moment
            && let Some(label) = moment.label_of(side, cursor)
        {
            facts.push(explain::numbers(moment, label));
            facts.push(explain::standing(moment, label));
        }
    }
    if facts.len() == heading {
        let fact = match (cost, scene.moment, scene.solution) {
            (None, ..) if scene.grid.is_unknown(cursor) => "unknown space",
            (None, ..) => "a wall",
            _ if scene.is_margin(cursor) => "no room for the agent",
            (_, Some(_), _) => "neither open nor closed",
            (_, None, Some(_)) => "Press o for its numbers",
            (Some(1.0), None, None) => "free",
            (Some(_), None, None) => "terrain",
        };
        facts.push(fact.to_owned());
    }
    facts
}

/// What inflation has made of a cell's cost, which two decimals cannot give exactly.
fn inflation(scene: &Scene, cell: Point) -> Option<String> {
    let (own, raised) = (scene.grid.get(cell)?, scene.clearance?.get(cell)?);
    let cost = (raised.cost()? * 1e6).round() / 1e6;
    (raised > own).then(|| format!("inflated from {own} to {cost}"))
}

/// What it costs to get to a cell, if the range or the cost of every goal says.
fn from_start(scene: &Scene, cell: Point) -> Option<String> {
    let reach = scene.reach?;
    let of_goal = reach.goals.iter().find(|(goal, _)| *goal == cell).map(|&(_, cost)| cost);
    let cost = |cost| format!("{} from the start", words::number(cost));
    match (reach.cost(cell), of_goal) {
        (Some(within), _) | (_, Some(Some(within))) => Some(cost(within)),
        (None, Some(None)) => Some("a goal that cannot be reached".to_owned()),
        (None, None) => {
            let can_stand = scene.clearance.unwrap_or(scene.grid).is_free(cell);
            (reach.range.is_some() && can_stand).then(|| "out of range".to_owned())
        }
    }
}
