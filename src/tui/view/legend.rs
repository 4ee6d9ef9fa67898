//! What the colours on the map mean just now.

use pathlight::pathfinding::Algorithm;
use ratatui::text::{Line, Span};

use super::paint::{DIM, swatch, wrapped};
use super::section::Section;
use crate::scene::{Overlay, Role, Scene, Theme};
use crate::tui::app::App;

const NAME_WIDTH: usize = 11;

pub fn section(app: &App, width: u16) -> Section {
    let (scene, theme) = (app.scene(app.panes.focused()), app.theme);
    let mut lines = Vec::new();
    let mut has_heat = false;
    if let (Overlay::Heat(measure), Some(moment)) = (scene.overlay, scene.moment) {
        let letter = measure.letter();
        if let Some(range) = moment.range(measure) {
            has_heat = true;
            lines.push(scale(theme, letter, range, width));
        } else {
            let note = format!("{} has no {letter}", moment.algorithm().title());
            lines.extend(wrapped(&note, DIM, width));
        }
    }
    let entry = |&(role, name): &(Role, &str)| {
        swatch(theme, role).into_iter().chain([Span::from(format!(" {name:NAME_WIDTH$}"))])
    };
    let columns = (usize::from(width) / (NAME_WIDTH + 3)).max(1);
    let entries = entries(&scene, has_heat);
    lines.extend(entries.chunks(columns).map(|row| row.iter().flat_map(entry).collect()));
    Section { title: "Legend".to_owned(), lines }
}

fn scale(theme: Theme, letter: &str, (low, high): (f64, f64), width: u16) -> Line<'static> {
    let decimals = usize::from(high < 100.0);
    let (low, high) = (format!("{letter} {low:.decimals$} "), format!(" {high:.decimals$}"));
    let is_roomy = low.len() + high.len() + 2 * usize::from(Role::HEAT_SHADES) <= width.into();
    let shade = |heat| swatch(theme, Role::Heat(heat)).into_iter().take(1 + usize::from(is_roomy));
    let shades = (0..Role::HEAT_SHADES).flat_map(shade);
    [low.into()].into_iter().chain(shades).chain([high.into()]).collect()
}

/// The least obvious first, since a short panel cuts off the last.
fn entries(scene: &Scene, has_heat: bool) -> Vec<(Role, &'static str)> {
    let mut entries = Vec::new();
    let mut add = |is_shown: bool, more: &[(Role, &'static str)]| {
        entries.extend(more.iter().filter(|_| is_shown));
    };
    let (result, algorithm) = (scene.result(), scene.moment.map(|moment| moment.algorithm()));
    let verdict = result.map(|solution| &solution.verdict);
    let is_explored = algorithm.is_some() && scene.overlay != Overlay::None && !has_heat;
    let is_under_way = algorithm.is_some() && result.is_none();
    let solved = result.is_some_and(|solution| solution.outcome.path().is_some());

    add(scene.given.is_some(), &[(Role::Given, "your path")]);
    add(scene.given.is_some_and(|given| given.fault.is_some()), &[(Role::Fault, "its fault")]);
    add(
        verdict.is_some_and(|verdict| verdict.detour().is_some()),
        &[(Role::Shortest, "shortest"), (Role::Fork, "they part")],
    );
    add(
        verdict.is_some_and(|verdict| verdict.blockage().is_some()),
        &[(Role::Breach, "remove it"), (Role::Nearest, "nearest"), (Role::Reachable, "reachable")],
    );
    add(is_explored, &[(Role::Open, "open"), (Role::Closed, "closed")]);
    add(
        is_explored && algorithm == Some(Algorithm::Bidirectional),
        &[(Role::OpenBehind, "open, G's"), (Role::ClosedBehind, "closed, G's")],
    );
    add(is_under_way, &[(Role::Current, "current"), (Role::Trail, "best so far")]);
    add(is_under_way && algorithm == Some(Algorithm::JumpPoint), &[(Role::Jump, "jump")]);
    add(solved, &[(Role::Path, "path")]);
    add(true, &[(Role::Start { solved }, "start"), (Role::Goal { solved }, "goal")]);
    add(true, &[(Role::Wall, "wall"), (Role::Free, "free")]);
    add(scene.grid.has_terrain(), &[(Role::Terrain(5), "costs 5")]);
    entries
}
