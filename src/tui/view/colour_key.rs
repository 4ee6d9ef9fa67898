//! What the colours on the map mean just now.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use super::paint::{DIM, PLAIN, style_of, swatch, wrapped};
use super::section::Section;
use crate::grid::Cell;
use crate::scene::{CostScale, GivenPath, Layer, Overlay, Role, Scene, Theme, words};
use crate::tui::app::{App, Pane};

/// The longest name, and the space that keeps it from the next column.
const NAME_WIDTH: usize = 11;

/// The colour key in columns, for the side panel.
pub fn section(app: &App, pane: &Pane, width: u16) -> Section {
    let mut lines = preface(app, pane, width);
    let columns = (usize::from(width) / (NAME_WIDTH + 3)).clamp(1, 2);
    let name_width = (usize::from(width) / columns).saturating_sub(3);
    let entry = |(role, name): &(Role, String)| entry(app, *role, format!("{name:name_width$}"));
    let mut entries = entries(app, pane);
    if pane.search.is_some() {
        // Until then the guide shows them. They stay in one row.
        let pair = [Role::Start, Role::Goal].map(named);
        let place = entries.len() / 2 * 2;
        entries.splice(place..place, pair);
    }
    lines.extend(entries.chunks(columns).map(|row| row.iter().flat_map(entry).collect()));
    Section::new("Legend", lines)
}

/// One colour key for all the panes, in as few lines as it fits.
pub fn flowing(app: &App, width: u16) -> Vec<Line<'static>> {
    let mut lines = preface(app, app.panes.focused(), width.min(32));
    let mut all = entries(app, app.panes.focused());
    for pane in app.panes.iter() {
        let mut missing = entries(app, pane);
        missing.retain(|entry| !all.contains(entry));
        all.splice(..0, missing);
    }
    for (role, name) in all {
        let length = name.chars().count();
        let entry = entry(app, role, name);
        match lines.last_mut().filter(|line| line.width() + length + 5 <= width.into()) {
            Some(line) => line.extend([Span::from("  ")].into_iter().chain(entry)),
            None => lines.push(Line::from_iter(entry)),
        }
    }
    lines
}

fn entry(app: &App, role: Role, name: String) -> [Span<'static>; 3] {
    let swatch = if app.zoom().is_large() { super::tile::swatch } else { swatch };
    let [left, right] = swatch(app.theme, role);
    [left, right, Span::from(format!(" {name}"))]
}

/// What the colours of an overlay stand for, or why the heat that was asked for is not shown.
fn preface(app: &App, pane: &Pane, width: u16) -> Vec<Line<'static>> {
    if let Some(Layer::Regions(regions)) = app.scene(pane).layer {
        let parts = words::count(regions.count(), "connected part");
        return wrapped(&format!("The map has {parts}"), PLAIN, width);
    }
    if let Some(Layer::Heuristic(faults)) = app.scene(pane).layer {
        return wrapped(&format!("h is {}", words::soundness(faults)), PLAIN, width);
    }
    match (scale(app, pane, width), app.overlay(), app.scene(pane).moment) {
        (None, Overlay::Heat(measure), Some(moment)) => {
            let note = format!("{} has no {}", moment.algorithm().title(), measure.letter());
            wrapped(&note, DIM, width)
        }
        (scale, ..) => Vec::from_iter(scale),
    }
}

/// The scale of the heat, if one is shown.
pub fn scale(app: &App, pane: &Pane, width: u16) -> Option<Line<'static>> {
    let (name, low, high) = app.scene(pane).heat()?;
    let decimals = usize::from(high < 100.0 && width > 20);
    let short = |value: f64| format!("{value:.decimals$}").trim_end_matches(".0").to_owned();
    let (low, high) = (format!("{name} {} ", short(low)), format!(" {}", short(high)));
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
fn entries(app: &App, pane: &Pane) -> Vec<(Role, String)> {
    let (scene, has_heat) = (app.scene(pane), app.scene(pane).heat().is_some());
    let (result, algorithm) = (scene.result(), scene.moment.map(|moment| moment.algorithm()));
    let verdict = result.map(|solution| &solution.verdict);
    let is_explored = algorithm.is_some() && scene.overlay.shows_explored() && !has_heat;
    let is_under_way = algorithm.is_some() && result.is_none();
    let solved = result.is_some_and(|solution| solution.outcome.path().is_some());

    let given = |is_shown: fn(&GivenPath) -> bool| scene.given.is_some_and(is_shown);
    let fork = verdict.and_then(|verdict| verdict.detour()).map(|detour| detour.fork());
    let blockage = verdict.and_then(|verdict| verdict.blockage());
    // The start and the nearest cell have marks of their own.
    let reaches_more = blockage.is_some_and(|blockage| blockage.reachable() > 2);
    let is_two_sided = algorithm.is_some_and(|algorithm| algorithm.is_two_sided());
    let faults = if let Some(Layer::Heuristic(faults)) = scene.layer { Some(faults) } else { None };
    let groups: &[(bool, &[Role])] = &[
        (given(|given| !given.cells.is_empty()), &[Role::Given]),
        (given(|given| given.fault.is_some()), &[Role::Fault]),
        (fork.is_some(), &[Role::Shortest]),
        (fork.is_some() && fork != scene.start, &[Role::Fork]),
        (blockage.is_some(), &[Role::WallToRemove, Role::Nearest]),
        (reaches_more && scene.overlay == Overlay::None, &[Role::Reachable]),
        (is_explored, &[Role::Open, Role::Closed]),
        (is_explored && is_two_sided, &[Role::OpenBackward, Role::ClosedBackward]),
        (is_under_way, &[Role::Current, Role::Trail]),
        (is_under_way && algorithm.is_some_and(|algorithm| algorithm.jumps()), &[Role::Jump]),
        (result.is_some_and(|solution| solution.smooth.is_some()), &[Role::Waypoint, Role::Line]),
        (faults.is_some_and(|faults| !faults.is_admissible()), &[Role::TooHigh]),
        (faults.is_some_and(|faults| !faults.is_consistent()), &[Role::Inconsistent]),
        (scene.reach.is_some_and(|reach| reach.lost_goals().next().is_some()), &[Role::LostGoal]),
        (scene.reach.is_some_and(|reach| reach.range.is_some()), &[Role::InRange]),
    ];
    let usual: &[(bool, &[Role])] = &[
        (solved, &[Role::Path]),
        (true, &[Role::Wall, Role::Free]),
        (app.zoom().is_blurred() && !app.shows_pixels(), &[Role::SomeWalls(1)]),
    ];
    let mut entries = [shown(groups), ground(&scene, app.theme), shown(usual)].concat();
    // A trace has no path yet, and that colour marks the cell that it should have taken.
    if given(|given| !given.better.is_empty()) {
        entries.insert(0, (Role::Path, "was due".to_owned()));
    }
    entries
}

/// What the map and its rules show, whatever is searched.
fn ground(scene: &Scene, theme: Theme) -> Vec<(Role, String)> {
    let grid = scene.grid;
    let ends = BTreeSet::from_iter(scene.link_ends().map(|(_, passage)| passage.role()));
    let others = shown(&[
        (scene.has_open_edge(), &[Role::Joined]),
        (!scene.rules.body().is_cell(), &[scene.margin()]),
        (scene.rules.inflation().is_some(), &[Role::NEAR_WALL]),
        (grid.has_unknown(), &[Role::Unknown]),
        (grid.cheapest() < Cell::FREE, &[Role::Road]),
        (grid.has_terrain() && grid.has_only_digits(), &[Role::Terrain(2), Role::Terrain(9)]),
    ]);
    let (bands, at_most) =
        (CostScale::bands(grid).into_iter(), if theme == Theme::Mono { "<=" } else { " ≤" });
    let bands =
        bands.map(|(role, limit)| (role, format!("cost{at_most}{}", words::ground_cost(limit))));
    ends.into_iter().rev().map(named).chain(others).chain(bands).collect()
}

fn shown(groups: &[(bool, &[Role])]) -> Vec<(Role, String)> {
    let roles = groups.iter().filter(|(is_shown, _)| *is_shown).flat_map(|(_, roles)| *roles);
    roles.copied().map(named).collect()
}

fn named(role: Role) -> (Role, String) {
    (role, role.short_name().to_owned())
}
