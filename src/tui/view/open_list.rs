//! The head of the open list, in the order that it will be taken.

use ratatui::text::{Line, Span};

use super::paint::{DIM, swatch};
use super::section::Section;
use crate::pathfinding::Side;
use crate::scene::{Label, Measure, Moment, Role, Theme, words};

pub fn section(moment: Moment, theme: Theme, rows: usize, width: u16) -> Section {
    let is_two_sided = moment.algorithm().is_two_sided();
    let sides = &[Side::Forward, Side::Backward][..1 + usize::from(is_two_sided)];
    let heads =
        Vec::from_iter(sides.iter().map(|&side| moment.open_list(side, rows / sides.len())));
    let length: usize = heads.iter().map(|(_, length)| length).sum();
    // The two sides take turns, so that a short panel shows both.
    let labels: Vec<Label> = (0..rows)
        .flat_map(|row| heads.iter().filter_map(move |(head, _)| head.get(row)))
        .copied()
        .collect();

    let mut lines: Vec<Line> =
        labels.iter().map(|label| Line::from(label.cell.to_string())).collect();
    for (line, label) in lines.iter_mut().zip(&labels).filter(|_| is_two_sided) {
        let role = if label.side == Side::Backward { Role::OpenBackward } else { Role::Open };
        line.spans.splice(..0, swatch(theme, role).into_iter().chain([" ".into()]));
    }
    for (index, column) in columns(moment, &labels).into_iter().enumerate() {
        let used = lines.iter().map(Line::width).max().unwrap_or(0).max(5);
        let needed = column.iter().map(Line::width).max().unwrap_or(0);
        let gap = if index == 0 && used + 2 + needed > width.into() { 1 } else { 2 };
        if used + gap + needed > width.into() {
            break;
        }
        for (line, entry) in lines.iter_mut().zip(column) {
            line.push_span(" ".repeat(used + gap - line.width()));
            line.extend(entry);
        }
    }
    let ties = words::ties(moment.settings());
    Section::new(format!("Open: {} ({ties})", words::grouped(length)), lines)
}

/// A column for each number that the search has, beginning with the one that it is sorted by.
fn columns(moment: Moment, labels: &[Label]) -> Vec<Vec<Line<'static>>> {
    let Some(main) = labels.first().map(|&label| moment.numbers(label).rank().0) else {
        return Vec::new();
    };
    let column = |name: &str, measure: Measure| {
        let entry = |&label: &Label| {
            let value = words::number(moment.numbers(label).get(measure)?);
            Some(Line::from_iter([Span::styled(format!("{name} "), DIM), value.into()]))
        };
        labels.iter().map(entry).collect::<Option<Vec<Line>>>()
    };
    if moment.is_unsorted() {
        return Vec::from_iter(column("depth", Measure::G));
    }
    let others = Measure::ALL.into_iter().filter(|&other| other != main);
    [main]
        .into_iter()
        .chain(others)
        .filter_map(|measure| column(measure.letter(), measure))
        .collect()
}
