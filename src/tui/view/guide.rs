//! For a newcomer: how to get a path, what the search is, and what to try next.

use ratatui::text::{Line, Span};

use super::paint::{BOLD, DIM, PLAIN, swatch, wrapped};
use super::section::Section;
use crate::Choice;
use crate::grid::Point;
use crate::scene::Role;
use crate::tui::app::{App, Pane};

/// The steps to a path, each beside the cell that it makes. The next one is bold.
pub fn section(app: &App) -> Section {
    let ends = &app.document.ends;
    let pick = |name: &str, cell: Option<Point>, is_next: bool| match cell {
        Some(cell) => Span::from(format!("{name} {cell}")),
        None => {
            let text = format!("Enter picks the {}", name.to_lowercase());
            Span::styled(text, if is_next { BOLD } else { PLAIN })
        }
    };
    let steps = [
        (Role::Cursor, Span::from("The arrows move")),
        (Role::Start, pick("Start", ends.start, true)),
        (Role::Goal, pick("Goal", ends.goal(), ends.start.is_some())),
        (Role::Path, Span::from("The path appears")),
    ];
    let line =
        |(role, text)| swatch(app.theme, role).into_iter().chain([" ".into(), text]).collect();
    Section::new("Find a path", steps.map(line).to_vec())
}

/// Sections for whatever room is left over, the most useful first.
pub fn extras(app: &App, pane: &Pane, width: u16) -> Vec<Section> {
    if app.solver_file(pane).is_some() {
        return Vec::new();
    }
    let algorithm = pane.settings.algorithm();
    let about = [algorithm.summary(), pane.rules.diagonal().summary()].join(". ") + ".";
    let about = Section::new(algorithm.title(), wrapped(&about, DIM, width));
    let keys: &[(&str, &str)] = if pane.search.is_none() {
        &[
            ("e", "new to A*? Take a lesson"),
            ("g", "a maze, caves or terrain"),
            ("w", "draw a wall"),
            ("f", "open your own map"),
        ]
    } else {
        &[
            ("Space", "watch the search"),
            ("z", "do it yourself"),
            ("a", "another algorithm"),
            ("v", "two side by side"),
        ]
    };
    let label_width = keys.iter().map(|(label, _)| label.len()).max().unwrap_or(0).max(2);
    let line = |&(label, text): &(&str, &'static str)| {
        Line::from_iter([
            Span::styled(format!("{label:label_width$} "), BOLD),
            Span::styled(text, DIM),
        ])
    };
    let tips = Section::new("Try", keys.iter().map(line).collect());
    if app.playback.is_some() || app.panes.is_split() { vec![about] } else { vec![tips, about] }
}
