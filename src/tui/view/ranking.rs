//! Every algorithm on the current query, best first.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use super::paint::{BOLD, DIM, SELECTED, boxed};
use crate::Choice;
use crate::pathfinding::Algorithm;
use crate::planning::Query;
use crate::scene::words;
use crate::tui::app::{App, Background};
use crate::tui::layout::Layout;
use crate::tui::task::Ranked;

const WIDTH: u16 = 62;

pub fn draw(
    app: &App,
    ranking: &Background<Query, Vec<Ranked>>,
    selected: usize,
    layout: &Layout,
    buffer: &mut Buffer,
) {
    let count = Algorithm::ALL.len();
    let area = place(layout).centered_vertically(Constraint::Length(count as u16 + 3));
    let ends = app.document.ends.both().map(|(start, goal)| match app.document.ends.goals.len() {
        1 => format!(" from {start} to {goal}"),
        goals => format!(" from {start} to any of {goals} goals"),
    });
    let inner = boxed(&format!("All algorithms{}", ends.unwrap_or_default()), area, buffer);
    let Some(table) = &ranking.value else {
        let running = ranking.progress().unwrap_or(0) + 1;
        return Line::from(format!("Searching… {running} of {count}")).render(inner, buffer);
    };
    if table.len() < count {
        let last_row =
            Rect { y: inner.bottom().saturating_sub(1), height: inner.height.min(1), ..inner };
        Line::styled("Left out: deepening past 262,144 cells", DIM).render(last_row, buffer);
    }
    let is_roomy = inner.width >= 56;
    let cells = |[name, cost, verdict, expanded]: [String; 4]| {
        let right = |text: String| Line::from(text).right_aligned();
        Row::new([name.into(), right(cost), right(verdict), right(expanded)])
    };
    let header = ["Algorithm", "Cost", "Verdict", "Expanded"].map(str::to_owned);
    let rows = table.iter().map(|row| cells(texts(row, &table[0], is_roomy)));
    let widths = if is_roomy { [20, 10, 13, 11] } else { [9, 7, 8, 8] };
    let table = Table::new(rows, widths.map(Constraint::Fill)).header(cells(header).style(BOLD));
    let mut state = TableState::new().with_selected(selected);
    StatefulWidget::render(table.row_highlight_style(SELECTED), inner, buffer, &mut state);
}

/// Beside the side panel or right across it, since half of a panel's line reads as nonsense.
fn place(layout: &Layout) -> Rect {
    match layout.body.width - layout.panel.width {
        ..WIDTH => layout.body,
        width => Rect { width, ..layout.body }.centered_horizontally(Constraint::Length(WIDTH)),
    }
}

fn texts(row: &Ranked, best: &Ranked, is_roomy: bool) -> [String; 4] {
    let name = if is_roomy { row.algorithm.title() } else { row.algorithm.name() };
    let stand_in = row.stand_in.map(|other| format!(" as {}", other.title())).unwrap_or_default();
    let (cost, verdict) = match row.cost.zip(best.cost) {
        None => (String::new(), "no path".to_owned()),
        Some(((exact, cost), (least, _))) if exact == least => {
            (words::number(cost), "shortest".to_owned())
        }
        Some(((_, cost), (_, least))) => {
            (words::number(cost), format!("+{}", words::percent_over(cost, least)))
        }
    };
    [format!("{name}{stand_in}"), cost, verdict, words::grouped(row.expanded)]
}
