//! What the colours on the map mean just now.

use ratatui::text::{Line, Span};

use super::paint::{DIM, style_of, swatch, wrapped};
use super::section::Section;
use crate::scene::{Layer, Overlay, Role, Scene, words};
use crate::tui::app::{App, Pane, Zoom};

const NAME_WIDTH: usize = 11;

pub fn section(app: &App, pane: &Pane, width: u16) -> Section {
    let (scene, theme) = (app.scene(pane), app.theme);
    let mut lines = Vec::from_iter(scale(app, pane, width));
    let has_heat = !lines.is_empty();
    if let (Overlay::Heat(measure), Some(moment), false) = (scene.overlay, scene.moment, has_heat) {
        let note = format!("{} has no {}", moment.algorithm().title(), measure.letter());
        lines.extend(wrapped(&note, DIM, width));
    }
    if let Some(Layer::Regions(regions)) = scene.layer {
        let parts = words::count(regions.count(), "connected part");
        lines.extend(wrapped(&format!("The map has {parts}"), DIM, width));
    }
    let entry = |&(role, name): &(Role, &str)| {
        swatch(theme, role).into_iter().chain([Span::from(format!(" {name:NAME_WIDTH$}"))])
    };
    let columns = (usize::from(width) / (NAME_WIDTH + 3)).max(1);
    let mut entries = entries(&scene, has_heat);
    if let Zoom::Blocks(scale) = app.camera.zoom(app.stage()) {
        entries.extend(
            (scale > 1 && !app.shows_pixels()).then_some((Role::SomeWalls(1), "partly wall")),
        );
    }
    lines.extend(entries.chunks(columns).map(|row| row.iter().flat_map(entry).collect()));
    Section { title: "Legend".to_owned(), lines }
}

/// The scale of the heat, if one is shown.
pub fn scale(app: &App, pane: &Pane, width: u16) -> Option<Line<'static>> {
    let (name, low, high) = app.scene(pane).heat()?;
    let decimals = usize::from(high < 100.0 && width > 20);
    let (low, high) = (format!("{name} {low:.decimals$} "), format!(" {high:.decimals$}"));
    let (room, grades) =
        (usize::from(width).saturating_sub(low.len() + high.len()), usize::from(Role::HEAT_SHADES));
    let columns = room.clamp(2, 2 * grades);
    let shade = |column: usize| {
        let grade = (column * grades / (columns - 1)).min(grades - 1) as u8;
        let [shade, _] = app.theme.cell(Role::Heat(grade));
        Span::styled(shade.symbol.to_string(), style_of(shade))
    };
    Some([low.into()].into_iter().chain((0..columns).map(shade)).chain([high.into()]).collect())
}

/// The least obvious first, since a short panel cuts off the last.
fn entries(scene: &Scene, has_heat: bool) -> Vec<(Role, &'static str)> {
    let mut entries = Vec::new();
    let mut add = |is_shown: bool, more: &[(Role, &'static str)]| {
        entries.extend(more.iter().filter(|_| is_shown));
    };
    let (result, algorithm) = (scene.result(), scene.moment.map(|moment| moment.algorithm()));
    let verdict = result.map(|solution| &solution.verdict);
    let is_explored = algorithm.is_some() && scene.overlay.shows_explored() && !has_heat;
    let is_under_way = algorithm.is_some() && result.is_none();
    let solved = result.is_some_and(|solution| solution.outcome.path().is_some());

    add(scene.given.is_some(), &[(Role::Given, "your path")]);
    add(scene.given.is_some_and(|given| given.fault.is_some()), &[(Role::Fault, "its fault")]);
    let fork = verdict.and_then(|verdict| verdict.detour()).map(|detour| detour.fork());
    add(fork.is_some(), &[(Role::Shortest, "shortest")]);
    add(fork.is_some() && fork != scene.start, &[(Role::Fork, "they split")]);
    add(
        verdict.is_some_and(|verdict| verdict.blockage().is_some()),
        &[(Role::Breach, "remove it"), (Role::Nearest, "nearest"), (Role::Reachable, "reachable")],
    );
    add(is_explored, &[(Role::Open, "open"), (Role::Closed, "closed")]);
    add(
        is_explored && algorithm.is_some_and(|algorithm| algorithm.is_two_sided()),
        &[(Role::OpenBehind, "open, G's"), (Role::ClosedBehind, "closed, G's")],
    );
    add(is_under_way, &[(Role::Current, "current"), (Role::Trail, "best so far")]);
    add(
        is_under_way && algorithm.is_some_and(|algorithm| algorithm.jumps()),
        &[(Role::Jump, "jump")],
    );
    add(
        result.is_some_and(|solution| solution.smooth.is_some()),
        &[(Role::Waypoint, "waypoint"), (Role::Line, "smooth line")],
    );
    add(scene.clearance.is_some(), &[(Role::Margin, "no room")]);
    add(scene.grid.has_unknown(), &[(Role::Unknown, "unknown")]);
    add(solved, &[(Role::Path, "path")]);
    add(true, &[(Role::Start, "start"), (Role::Goal, "goal")]);
    add(true, &[(Role::Wall, "wall"), (Role::Free, "free")]);
    add(scene.grid.has_terrain(), &[(Role::Terrain(5), "costs 5")]);
    entries
}
