//! The head of the open list, in the order that it will be taken.

use pathlight::pathfinding::Side;
use ratatui::text::{Line, Span};

use super::paint::{fitting, swatch};
use super::section::Section;
use crate::scene::{Label, Measure, Moment, Role, Theme, words};

pub fn section(moment: Moment, theme: Theme, rows: usize, width: u16) -> Section {
    let mut length = 0;
    let mut head = |side: Side, rows: usize| {
        let (labels, all) = moment.open_list(side, rows);
        length += all;
        labels.into_iter()
    };
    let lines = if moment.algorithm().is_two_sided() {
        let labels = head(Side::Forward, rows.div_ceil(2)).chain(head(Side::Backward, rows / 2));
        let line = |label: Label| {
            let role = if label.side == Side::Backward { Role::OpenBehind } else { Role::Open };
            let text = Span::from(format!(" {}", entry(moment, label, width.saturating_sub(3))));
            swatch(theme, role).into_iter().chain([text]).collect::<Line>()
        };
        labels.map(line).collect()
    } else {
        head(Side::Forward, rows).map(|label| entry(moment, label, width).into()).collect()
    };
    let ties = words::ties(moment.settings());
    Section::new(format!("Open: {} ({ties})", words::grouped(length)), lines)
}

/// The cell, the number that it is sorted by, and as many others as fit.
fn entry(moment: Moment, label: Label, width: u16) -> String {
    let (cell, numbers) = (label.cell, moment.numbers(label));
    if moment.is_unsorted() {
        return format!("{cell:<6} depth {:.0}", numbers.g);
    }
    let main = numbers.rank().0;
    let measures =
        [main].into_iter().chain(Measure::ALL.into_iter().filter(|&other| other != main));
    let parts: Vec<String> = measures
        .filter_map(|measure| {
            Some(format!("{} {}", measure.letter(), words::number(numbers.get(measure)?)))
        })
        .collect();
    fitting(
        (1..=parts.len())
            .rev()
            .map(|count| format!("{cell:<6} {}", parts[..count].join("  ")))
            .chain([format!("{cell} {}", parts[0]), cell.to_string()]),
        width,
    )
}
