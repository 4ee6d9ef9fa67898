//! A search as a trace for Posthoc, the research visualiser, in its format 1.4.0.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use super::rectangles::rectangles;
use super::svg::hex;
use crate::grid::{Point, Rules};
use crate::pathfinding::{Moves, Path, Side};
use crate::picture::Area;
use crate::scene::{Label, Moment, Role, Scene, Theme};

#[derive(Serialize)]
struct Event {
    #[serde(rename = "type")]
    kind: &'static str,
    /// A string, since Posthoc takes the number 0 for no parent.
    id: String,
    #[serde(rename = "pId")]
    parent: Option<String>,
    x: i32,
    y: i32,
    g: f64,
    /// The number that the open list goes by: h for a greedy search, g for one without h.
    f: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<f64>,
    /// The middle of each cell of the path, in the `end` event, or of one `leg` of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<Centre>,
}

#[derive(Serialize)]
struct Centre {
    x: f64,
    y: f64,
}

impl Event {
    /// An event at a cell that the search has no numbers for.
    fn at(kind: &'static str, cell: Point, side: Side) -> Self {
        let (id, Point { x, y }) = (id(cell, side), cell);
        Self { kind, id, parent: None, x, y, g: 0.0, f: 0.0, h: None, path: Vec::new() }
    }

    fn of(kind: &'static str, moment: Moment, label: Label) -> Self {
        let numbers = moment.numbers(label);
        Self {
            parent: moment.parent(label).map(label_id),
            id: label_id(label),
            g: rounded(numbers.g),
            f: rounded(numbers.rank().1),
            h: numbers.h.map(rounded),
            ..Self::at(kind, label.cell, label.side)
        }
    }
}

/// Further digits only lengthen the file.
fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

/// Where turning has a cost, each heading on a cell has its own parent, and so its own id.
fn label_id(label: Label) -> String {
    if label.heading.is_some() { label.name() } else { id(label.cell, label.side) }
}

/// Two searches can give one cell two parents, so each side has its own ids.
fn id(cell: Point, side: Side) -> String {
    if side == Side::Backward { format!("{cell} from goal") } else { cell.to_string() }
}

pub(super) fn write(out: &mut dyn Write, scene: &Scene, last: Moment, theme: Theme) -> Result<()> {
    let pivot = json!({ "x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1 });
    write!(out, "{{\"version\":\"1.4.0\",\n\"pivot\":{pivot},\n\"views\":{{\"main\":")?;
    let path = scene.result().and_then(|solution| solution.outcome.path());
    write_list(out, main_view(theme, path.is_some_and(is_broken)))?;
    write!(out, ",\n\"map\":")?;
    write_list(out, map_view(scene, theme))?;
    write!(out, "}},\n\"events\":")?;
    write_list(out, events(scene, last))?;
    Ok(writeln!(out, "}}")?)
}

/// A JSON array with an item a line, written as the items come.
fn write_list(out: &mut dyn Write, items: impl Iterator<Item = impl Serialize>) -> Result<()> {
    write!(out, "[")?;
    for (index, item) in items.enumerate() {
        write!(out, "{}\n{}", if index == 0 { "" } else { "," }, serde_json::to_string(&item)?)?;
    }
    Ok(write!(out, "\n]")?)
}

/// What Posthoc draws for each event. A shape stays for good unless it has `clear`, which keeps it
/// above the others until its cell has an event of that type.
fn main_view(theme: Theme, has_legs: bool) -> impl Iterator<Item = Value> {
    let fill = |role| hex(theme.tint(role));
    let when = |kind: &str| format!("${{{{ $.type === '{kind}' }}}}");
    let cell = |kind, role, clear: Value| {
        json!({
            "$": "rect", "$if": when(kind), "fill": fill(role), "clear": clear,
            "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1,
        })
    };
    [
        json!({ "$": "map", "$if": when("source") }),
        cell("source", Role::Start, json!("never")),
        cell("destination", Role::Goal, json!("never")),
        cell("expanding", Role::Current, json!("closing")),
        cell("generating", Role::Open, json!(false)),
        cell("updating", Role::Open, json!(false)),
        cell("closing", Role::Closed, json!(false)),
        json!({
            "$": "path", "$if": when(if has_legs { "leg" } else { "end" }), "fill": fill(Role::Path),
            "points": "${{ $.path }}", "lineWidth": 0.5,
        }),
    ]
    .into_iter()
}

/// The ground, the walls and the ends of links, so that the trace needs no map beside it.
fn map_view(scene: &Scene, theme: Theme) -> impl Iterator<Item = Value> {
    let size = scene.grid.size();
    let ground = Area { x: 0, y: 0, width: size.width(), height: size.height() };
    let walls = rectangles(scene.grid.digit_rows(), |&digit| digit == 0);
    let shapes = [(ground, Role::Free)].into_iter().chain(walls.map(|wall| (wall, Role::Wall)));
    let ends = Vec::from_iter(scene.link_ends().map(|(cell, passage)| {
        (Area { x: cell.x as usize, y: cell.y as usize, width: 1, height: 1 }, passage.role())
    }));
    shapes.chain(ends).map(move |(Area { x, y, width, height }, role)| {
        let fill = hex(theme.tint(role));
        json!({ "$": "rect", "x": x, "y": y, "width": width, "height": height, "fill": fill })
    })
}

fn events(scene: &Scene, last: Moment) -> impl Iterator<Item = Event> {
    let first = last.recording().at(0);
    let goals = scene.goals.iter().map(|&goal| ("destination", goal));
    let endpoints = scene.start.map(|start| ("source", start)).into_iter().chain(goals);
    let endpoints = endpoints.map(move |(kind, cell)| match first.label(cell) {
        Some(label) => Event::of(kind, first, label),
        None => Event::at(kind, cell, Side::Forward),
    });
    let steps = (1..=last.step()).flat_map(move |step| step_events(last.recording().at(step)));
    let found = scene.result().and_then(|it| Some((it.outcome.path()?, it.outcome.rules())));
    let ending = found.into_iter().flat_map(move |(path, rules)| {
        let is_joined = last.algorithm().is_two_sided();
        let joins = is_joined.then(|| joins(scene, &rules, path, last));
        joins.into_iter().flatten().chain(legs(path)).chain(end(path, last))
    });
    endpoints.chain(steps).chain(ending)
}

fn step_events(moment: Moment) -> impl Iterator<Item = Event> {
    let current = |kind| moment.current().map(|label| Event::of(kind, moment, label));
    let changes = moment.changes().map(move |change| {
        let kind = if change.old.is_some() { "updating" } else { "generating" };
        Event::of(kind, moment, change.label)
    });
    current("expanding").into_iter().chain(changes).chain(current("closing"))
}

/// Posthoc draws a path by following parents back from `end`, but in the half that was found from
/// the goal they point the other way. These events give those cells parents towards the start.
fn joins(scene: &Scene, rules: &Rules, path: &Path, last: Moment) -> Vec<Event> {
    let before_goal = &path.cells()[..path.steps()];
    let moves = Moves { grid: scene.clearance.unwrap_or(scene.grid), rules };
    let parent = |cell| Some(last.parent(last.label_of(Side::Forward, cell)?)?.cell);
    let steps = before_goal.iter().zip(moves.walk(before_goal).skip(1));
    let turned = steps.filter(|&(&from, (to, _))| parent(to.cell) != Some(from));
    Vec::from_iter(turned.map(|(&from, (to, g))| {
        let (parent, g) = (Some(id(from, Side::Forward)), rounded(g.to_f64()));
        Event { parent, g, f: g, ..Event::at("joining", to.cell, Side::Forward) }
    }))
}

/// Whether a path goes through a link or across an edge, where one line would cross the map.
fn is_broken(path: &Path) -> bool {
    path.legs().nth(1).is_some()
}

/// An event for each part of a broken path, which is drawn in the place of the whole.
fn legs(path: &Path) -> impl Iterator<Item = Event> {
    let event = |(number, leg): (usize, &[Point])| {
        let id = format!("leg {number}");
        Event { id, path: centres(leg), ..Event::at("leg", leg[0], Side::Forward) }
    };
    (1..).zip(is_broken(path).then(|| path.legs()).into_iter().flatten()).map(event)
}

fn centres(cells: &[Point]) -> Vec<Centre> {
    let centre = |cell: &Point| Centre { x: f64::from(cell.x) + 0.5, y: f64::from(cell.y) + 0.5 };
    cells.iter().map(centre).collect()
}

fn end(path: &Path, last: Moment) -> Option<Event> {
    let (&goal, before) = path.cells().split_last()?;
    let parent = if last.algorithm().is_two_sided() {
        before.last().map(|&cell| id(cell, Side::Forward))
    } else {
        last.parent(last.label(goal)?).map(label_id)
    };
    Some(Event {
        parent,
        g: path.cost(),
        f: path.cost(),
        path: centres(path.cells()),
        ..Event::at("end", goal, Side::Forward)
    })
}
