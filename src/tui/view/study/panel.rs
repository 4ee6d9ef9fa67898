//! Beside the map of a lesson or a quiz: the code, and the open cells in the order that they came.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::learn::{Detail, Question};
use crate::scene::words::number;
use crate::scene::{Label, Moment, Numbers, Theme};
use crate::tui::app::Sitting;
use crate::tui::view::code;
use crate::tui::view::paint::{BOLD, DIM, PLAIN, Tone, accent};
use crate::tui::view::section::heading;

/// In a lower panel, the code gives up some lines to the open list while a cell is being chosen.
const ROOMY: u16 = 20;

pub fn draw(sitting: &Sitting, theme: Theme, area: Rect, buffer: &mut Buffer) {
    if area.is_empty() {
        return;
    }
    let exercise = &sitting.session.exercise;
    let (moment, mut lines) = (exercise.moment(), Vec::new());
    if sitting.session.detail() == Detail::All {
        let is_choosing = exercise.question == Some(Question::Take);
        let deepest = if area.height < ROOMY && is_choosing { 1 } else { usize::MAX };
        let stage = exercise.stage();
        lines.push(heading(moment.algorithm().title().to_owned(), theme, area.width));
        lines.extend(code::lines(moment.settings(), stage, deepest, theme, area.width));
        lines.extend((usize::from(area.height) > lines.len() + 4).then(Line::default));
    }
    lines.push(heading("Open, oldest first".to_owned(), theme, area.width));
    let rows = usize::from(area.height).saturating_sub(lines.len());
    let open = moment.open_by_age();
    let style = |label: &Label| {
        if label.cell == sitting.cursor { accent(theme, Tone::Cursor) } else { PLAIN }
    };
    let name_width = open.iter().map(|label| label.cell.to_string().len()).max().unwrap_or(0);
    let table = Vec::from_iter(open.iter().map(|it| row(moment, *it, name_width, style(it))));
    let table = aligned(table, area.width);
    match table.filter(|table| table.len() <= rows) {
        _ if open.is_empty() => lines.push(Line::styled("  none", DIM)),
        Some(table) => lines.extend(table),
        None => lines.extend(packed(moment, &open, style, rows, area.width)),
    }
    Paragraph::new(lines).render(area, buffer);
}

/// `3,1  g 14 + h 40 = f 54`, or as much of it as the search has.
fn row(moment: Moment, label: Label, name_width: usize, style: Style) -> Vec<Span<'static>> {
    let numbers @ Numbers { g, h, f } = moment.numbers(label);
    let (measure, rank) = numbers.rank();
    let name = Span::styled(format!("{:name_width$}", label.cell.to_string()), style);
    let faint = |text: &str| Span::styled(text.to_owned(), DIM);
    let sum = match h.filter(|_| f.is_some()) {
        Some(h) => {
            vec![faint("  g "), number(g).into(), faint(" + h "), number(h).into(), faint(" = f ")]
        }
        None if moment.is_unsorted() => vec![faint("  steps ")],
        None => vec![faint(&format!("  {} ", measure.letter()))],
    };
    [vec![name], sum, vec![Span::styled(number(rank), BOLD)]].concat()
}

/// The rows with their columns in line, unless they are too wide.
fn aligned(mut table: Vec<Vec<Span<'static>>>, width: u16) -> Option<Vec<Line<'static>>> {
    let mut total = 0;
    for column in 0..table.first()?.len() {
        let widest = table.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for span in table.iter_mut().map(|row| &mut row[column]) {
            span.content = format!("{:>widest$}", span.content).into();
        }
        total += widest;
    }
    let margin = " ".repeat(usize::from(width).checked_sub(total)?.min(2));
    let line = |row: Vec<Span<'static>>| [margin.clone().into()].into_iter().chain(row).collect();
    Some(table.into_iter().map(line).collect())
}

/// Several cells to a row, each with only the number that it is taken by. If even that is too
/// long, those that would be taken last are left out.
fn packed(
    moment: Moment,
    open: &[Label],
    style: impl Fn(&Label) -> Style,
    rows: usize,
    width: u16,
) -> Vec<Line<'static>> {
    let entry = |label: &Label| {
        let (measure, rank) = moment.numbers(*label).rank();
        let letter = if moment.is_unsorted() {
            " · ".to_owned()
        } else {
            format!(" {} ", measure.letter())
        };
        let name = Span::styled(label.cell.to_string(), style(label));
        Line::from_iter([name, Span::styled(letter, DIM), Span::styled(number(rank), BOLD)])
    };
    let mut entries = Vec::from_iter(open.iter().map(entry));
    let pitch = entries.iter().map(Line::width).max().unwrap_or(0) + 2;
    let columns = ((usize::from(width) + 2) / pitch).max(1);
    if entries.len() > rows * columns {
        let mut best = Vec::from_iter(0..open.len());
        best.sort_by_key(|&index| moment.position(open[index]));
        best.truncate((rows * columns).saturating_sub(1));
        best.sort_unstable();
        let rest = Line::from(Span::styled(format!("{} more", open.len() - best.len()), DIM));
        entries = best.into_iter().map(|index| entries[index].clone()).chain([rest]).collect();
    }
    let padded = |entry: &Line<'static>| {
        entry
            .spans
            .clone()
            .into_iter()
            .chain([" ".repeat(pitch.saturating_sub(entry.width())).into()])
    };
    entries.chunks(columns).map(|row| row.iter().flat_map(padded).collect()).collect()
}
