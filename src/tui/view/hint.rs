//! The line under the map: what to do next, or what just went wrong.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{BOLD, PLAIN, Tone, accent, fitting, indented, joined, upwards, wrapped};
use super::result;
use crate::grid::Cell;
use crate::scene::words;
use crate::tui::app::{App, Dialog, Mode, Notice};
use crate::tui::task::Conflict;

/// A problem or a question may cover this many rows of the map rather than be cut short.
const MAX_ROWS: usize = 6;

pub fn draw(app: &App, row: Rect, buffer: &mut Buffer) {
    let width = indented(row).width;
    let (text, style) = urgent(app).unwrap_or_else(|| (calm(app, width), PLAIN));
    let mut lines = wrapped(&text, style, width);
    lines.truncate(MAX_ROWS.min(usize::from(row.y) / 2 + 1));
    upwards(lines, row, buffer);
}

fn urgent(app: &App) -> Option<(String, Style)> {
    let question = accent(app.theme, Tone::Warning);
    Some(match (&app.blocking, &app.dialog, &app.notice) {
        (Some(task), ..) => (format!("{}…", task.doing), BOLD),
        (_, Some(Dialog::ConfirmQuit), _) if app.history.has_forgotten_edits() => (
            "A map too far back for u has unsaved edits; Ctrl-C keeps them for the next start. \
             Quit and discard them? (y/n)"
                .to_owned(),
            question,
        ),
        (_, Some(Dialog::ConfirmQuit), _) if !app.document.is_unsaved() => (
            "An earlier map has unsaved edits; u brings it back. Quit anyway? (y/n)".to_owned(),
            question,
        ),
        (_, Some(Dialog::ConfirmQuit), _) => {
            ("The map has unsaved edits. Quit without saving? (y/n)".to_owned(), question)
        }
        (_, Some(Dialog::ConfirmOverwrite(write, conflict)), _) => {
            let state = match conflict {
                Conflict::Exists => "exists",
                Conflict::Changed => "has changed on disk since it was last opened or saved",
            };
            (format!("{} {state}. Overwrite it? (y/n)", write.path.display()), question)
        }
        (_, Some(Dialog::ConfirmReload(loaded)), _) => {
            let name = words::printable(loaded.file.as_ref()?.name());
            let text = "has changed on disk. Replace your unsaved edits with it? (y/n)";
            (format!("{name} {text}"), question)
        }
        (_, _, Some(Notice::Problem(problem))) => (problem.clone(), accent(app.theme, Tone::Bad)),
        (_, None, None) => (
            app.panes.iter().find_map(|pane| pane.problem())?.to_owned(),
            accent(app.theme, Tone::Bad),
        ),
        _ => return None,
    })
}

/// News, with what to do next if there is room for both.
fn calm(app: &App, width: u16) -> String {
    let next = next(app, width);
    match &app.notice {
        Some(Notice::News(news)) => {
            let both = next.iter().map(|next| format!("{news}. {next}"));
            // Without a free cell there is nothing else to do, so that is always said.
            let alone = (app.document.free_cells() > 1).then(|| news.clone());
            fitting(both.chain(alone), width)
        }
        _ => fitting(next, width),
    }
}

/// Ways to say what to do next, longest first.
fn next(app: &App, width: u16) -> Vec<String> {
    let either = |long: &str, short: &str| vec![long.to_owned(), short.to_owned()];
    let (pane, ends) = (app.panes.focused(), &app.document.ends);
    if let Some(cells) = app.panes.progress() {
        let cells = words::grouped(cells);
        return vec![
            format!("Searching… {cells} cells expanded. Esc cancels"),
            format!("Searching… {cells}"),
        ];
    } else if app.mode() == Mode::Values
        && let Some(doubt) = app.document.legend().and_then(|reading| reading.doubt.as_ref())
    {
        return match doubt.has_guess() {
            true => either(
                "This is a guess at what the file's values mean: correct it, then press Enter",
                "Correct the guess, then press Enter",
            ),
            false => either(
                "No legend is clearly right: say what each value is, then press Enter",
                "Set each value, then press Enter",
            ),
        };
    } else if app.dialog.is_some() {
        // The settings hide the side panel, and with it what a change has done.
        let result = (pane.is_asked() && !app.layout().panel.is_empty())
            .then(|| joined(&result::brief(app, pane), width));
        return vec![result.unwrap_or_else(|| "A change applies at once".to_owned())];
    } else if app.pen.is_down {
        let ink = match app.pen.brush {
            Cell::WALL => "draws walls".to_owned(),
            Cell::FREE => "erases".to_owned(),
            brush => format!("paints cost {}", brush.symbol()),
        };
        return vec![format!("Pen down: moving {ink}. p lifts it"), format!("Pen down: {ink}")];
    } else if app.trace(pane).is_some() && app.feedback(pane).is_some() {
        return either(
            "This is your search. Space plays it, and Esc shows pathlight's",
            "Space plays your search",
        );
    } else if let (Some(given), None) = (app.given_path(), app.playback) {
        let has_panel = !app.layout().panel.is_empty();
        return vec![
            if has_panel {
                "Your path is beside the shortest. Esc hides it"
            } else {
                &given.sentence
            }
            .to_owned(),
        ];
    } else if let Some(difference) = result::difference(app) {
        return vec![format!("{difference}. Tab, then a, changes the other side"), difference];
    }
    let verdict = app.scene(pane).result().map(|solution| &solution.verdict);
    let cause = verdict.and_then(|verdict| verdict.detour()).map(|detour| detour.cause());
    if let Some(cause) = cause.filter(|_| (1..4).contains(&app.layout().below.height)) {
        return vec![words::capitalised(cause)];
    }
    match (ends.start, ends.goal(), app.document.free_cells()) {
        (.., 0) => either(
            "This map has no free cell: r makes a new map, c clears it",
            "No free cell: press r or c",
        ),
        (.., 1) => {
            either("This map has only one free cell: r makes a new map", "One free cell: press r")
        }
        (None, ..) => either(
            "Pick a start: move with the arrows and press Enter, or click",
            "Pick a start with Enter",
        ),
        (_, None, _) if pane.rules.range().is_some() => either(
            "This is the start's range. Drag the start, or pick a goal with Enter",
            "Pick a goal with Enter",
        ),
        (_, None, _) => either(
            "Now pick the goal: move and press Enter, or click",
            "Now pick the goal with Enter",
        ),
        _ if app.panes.iter().any(|pane| pane.is_cancelled()) => {
            either("The search was cancelled. Space runs it again", "Cancelled. Space tries again")
        }
        _ if app.is_playing() => {
            either("Playing: Space pauses, > and < change the speed", "Space pauses")
        }
        _ if app.panes.iter().any(|pane| app.scene(pane).result().is_none()) => either(
            "Paused: Space plays, . and , step, and n goes a neighbour at a time",
            "Space plays, . and , step",
        ),
        _ if verdict.is_some_and(|verdict| verdict.blockage().is_some()) => either(
            "No path. Remove the marked walls with w, or pick a new start",
            "No path. Pick a new start",
        ),
        _ => either(
            "Pick a new start, or press Space to watch the search",
            "Pick a new start, or Space to watch",
        ),
    }
}
