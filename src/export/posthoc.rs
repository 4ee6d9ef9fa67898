//! A search as a trace for Posthoc, the research visualiser, in its format 1.4.0.

use std::io::Write;

use anyhow::Result;
use pathlight::grid::Point;
use pathlight::pathfinding::{Cost, Path, Side};
use serde::Serialize;
use serde_json::{Value, json};

use super::rectangles::{Rectangle, rectangles};
use super::svg::hex;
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
    /// The middle of each cell of the path, in the `end` event.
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
        // Further digits only lengthen the file.
        let rounded = |cost: Cost| (cost.to_f64() * 1e6).round() / 1e6;
        let numbers = moment.numbers(label);
        Self {
            parent: moment.parent(label).map(|parent| id(parent.cell, parent.side)),
            g: rounded(numbers.g),
            f: rounded(numbers.rank().1),
            h: numbers.h.map(rounded),
            ..Self::at(kind, label.cell, label.side)
        }
    }
}

/// Two searches can give one cell two parents, so each side has its own ids.
fn id(cell: Point, side: Side) -> String {
    if side == Side::Backward { format!("{cell} from goal") } else { cell.to_string() }
}

pub(super) fn write(out: &mut dyn Write, scene: &Scene, last: Moment, theme: Theme) -> Result<()> {
    let pivot = json!({ "x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1 });
    write!(out, "{{\"version\":\"1.4.0\",\n\"pivot\":{pivot},\n\"views\":{{\"main\":")?;
    write_list(out, main_view(theme))?;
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
fn main_view(theme: Theme) -> impl Iterator<Item = Value> {
    let fill = |role| hex(theme.colour(role));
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
            "$": "path", "$if": when("end"), "fill": fill(Role::Path),
            "points": "${{ $.path }}", "lineWidth": 0.5,
        }),
    ]
    .into_iter()
}

/// The ground and the walls, so that the trace needs no map beside it.
fn map_view(scene: &Scene, theme: Theme) -> impl Iterator<Item = Value> {
    let size = scene.grid.size();
    let ground = Rectangle { x: 0, y: 0, width: size.width(), height: size.height() };
    let walls = rectangles(scene.grid.rows(), |cell| cell.is_wall());
    let shapes = [(ground, Role::Free)].into_iter().chain(walls.map(|wall| (wall, Role::Wall)));
    shapes.map(move |(Rectangle { x, y, width, height }, role)| {
        let fill = hex(theme.colour(role));
        json!({ "$": "rect", "x": x, "y": y, "width": width, "height": height, "fill": fill })
    })
}

fn events(scene: &Scene, last: Moment) -> impl Iterator<Item = Event> {
    let first = last.recording().at(0);
    let endpoints = [("source", scene.start), ("destination", scene.goal)];
    let endpoints = endpoints.into_iter().filter_map(move |(kind, cell)| {
        Some(match first.label(cell?) {
            Some(label) => Event::of(kind, first, label),
            None => Event::at(kind, cell?, Side::Forward),
        })
    });
    let steps = (1..=last.step()).flat_map(move |step| step_events(last.recording().at(step)));
    let path = scene.result().and_then(|solution| solution.outcome.path());
    endpoints.chain(steps).chain(path.and_then(|path| end(path, last)))
}

fn step_events(moment: Moment) -> impl Iterator<Item = Event> {
    let current = |kind| moment.current().map(|label| Event::of(kind, moment, label));
    let changes = moment.changes().map(move |change| {
        let kind = if change.old_g.is_some() { "updating" } else { "generating" };
        Event::of(kind, moment, change.label)
    });
    current("expanding").into_iter().chain(changes).chain(current("closing"))
}

fn end(path: &Path, last: Moment) -> Option<Event> {
    let goal = *path.cells().last()?;
    // A search from both ends may stop before its forward half has reached the goal.
    let parent = last.label_of(Side::Forward, goal).and_then(|label| last.parent(label));
    let centre = |cell: &Point| Centre { x: f64::from(cell.x) + 0.5, y: f64::from(cell.y) + 0.5 };
    Some(Event {
        parent: parent.map(|parent| id(parent.cell, parent.side)),
        g: path.cost(),
        f: path.cost(),
        path: path.cells().iter().map(centre).collect(),
        ..Event::at("end", goal, Side::Forward)
    })
}
