//! The top line: how the map is searched, and which map it is.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use textwrap::core::display_width;

use super::colour_key;
use super::paint::{BOLD, DIM, PLAIN, SELECTED, fitting, indented};
use crate::Choice;
use crate::generate::Generator;
use crate::grid::Diagonal;
use crate::pathfinding::{Heuristic, Weight};
use crate::scene::words;
use crate::tui::app::{App, Pane};
use crate::tui::document::Provenance;
use crate::tui::layout::Layout;

const NAME: &str = "pathlight  ";

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    // Without a colour key, a heat map's scale is what the line is most needed for.
    if layout.below.height == 1
        && let Some(scale) = colour_key::scale(app, app.panes.focused(), layout.title.width)
    {
        return scale.render(indented(layout.title), buffer);
    }
    if app.panes.is_split() {
        for (index, pane) in app.panes.iter().enumerate() {
            let row = layout.column(index, layout.title);
            let text = fitting(searches(app, pane), row.width.saturating_sub(2));
            let style = if index == app.panes.focus() { SELECTED } else { PLAIN };
            Span::styled(format!(" {text} "), style).render(row, buffer);
        }
        return;
    }
    // Which map it is matters most, since that is what brings it back.
    let (row, searches) = (indented(layout.title), searches(app, app.panes.focused()));
    let rest = |text: &str| row.width.saturating_sub(display_width(text) as u16 + 2);
    let map = fitting(maps(app), rest(&searches[searches.len() - 1]));
    let search = fitting(searches, rest(&map));
    let has_room = display_width(&search) + NAME.len() <= rest(&map).into();
    let name = Span::styled(if has_room { NAME } else { "" }, BOLD);
    Line::from_iter([name, search.into()]).render(row, buffer);
    Line::from(Span::styled(map, DIM)).right_aligned().render(row, buffer);
}

/// Ways to name the search, longest first. The heuristic is named once the user has chosen one.
fn searches(app: &App, pane: &Pane) -> [String; 6] {
    let (asked, rule, document) = (pane.settings, pane.rules.diagonal(), &app.document);
    let effective = asked.effective(&document.grid, pane.rules, document.ends.goals.len());
    let is_tuned = asked.heuristic() != Heuristic::Auto || asked.weight() != Weight::default();
    let mut search =
        if is_tuned { words::search(effective) } else { effective.algorithm().title().to_owned() };
    if let Some(file) = app.solver_file(pane) {
        search = words::printable(file.file_name().unwrap_or_default().display());
    } else if effective.algorithm() != asked.algorithm() {
        search += &format!(" (for {})", asked.algorithm().name());
    }
    let (long, short) = match rule {
        Diagonal::Always => ("with diagonal steps", "diagonals"),
        Diagonal::Never => ("with no diagonal steps", "no diagonals"),
        Diagonal::OneFree => ("with diagonals past one corner", "cuts corners"),
        _ => ("with diagonals clear of corners", "cuts no corner"),
    };
    let unusual = app.unusual_rules(pane);
    let named: String = unusual.iter().map(|rule| format!(" · {rule}")).collect();
    let counted = match unusual.len() {
        0 => String::new(),
        rules => format!(" · {}", words::count(rules, "more rule")),
    };
    [
        format!("{search} {long}{named}"),
        format!("{search} · {short}{named}"),
        format!("{search} · {short}{counted}"),
        search,
        effective.algorithm().title().to_owned(),
        asked.algorithm().name().to_owned(),
    ]
}

/// Ways to name the map, longest first.
fn maps(app: &App) -> Vec<String> {
    let document = &app.document;
    let size = document.grid.size().to_string().replace('x', "×");
    let states = [(document.is_unsaved(), " · edited"), (app.is_out_of_date(), " · out of date")];
    let state = String::from_iter(states.iter().filter(|(holds, _)| *holds).map(|(_, it)| *it));
    let (generator, seed) = (document.recipe.generator, document.recipe.seed);
    let kind = match (&document.file, document.provenance) {
        (Some(file), _) => words::printable(file.name()),
        (_, Provenance::Read) => "standard input".to_owned(),
        (_, Provenance::Pasted) => "pasted".to_owned(),
        (_, Provenance::Recovered) => "recovered".to_owned(),
        _ if generator == Generator::Random => format!("random {}%", document.recipe.density),
        _ => generator.name().to_owned(),
    };
    let has_seed = document.file.is_none() && document.provenance == Provenance::Generated;
    let seed = if has_seed { format!(" · seed {seed}") } else { String::new() };
    vec![
        format!("{kind} · {size}{seed}{state}"),
        format!("{size}{seed}{state}"),
        format!("{size}{seed}"),
    ]
}
