//! Phrases that the screen, the commands and the exports share.

use std::fmt::Display;

use pathlight::Choice;
use pathlight::grid::{Diagonal, Grid};
use pathlight::pathfinding::{Algorithm, Blockage, Heuristic, Path, Settings, Weight};

/// `12,345`.
pub fn grouped(number: impl TryInto<u64>) -> String {
    let digits = number.try_into().unwrap_or(u64::MAX).to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 step`, `1,200 steps`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Text from a file or its name, with control characters made harmless.
pub fn printable(text: impl Display) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.to_string().chars().map(|c| if is_unsafe(c) { '\u{fffd}' } else { c }).collect()
}

/// Text for a field of a CSV file. An apostrophe keeps a spreadsheet from running it as a formula.
pub fn spreadsheet_text(text: impl Display) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// `A* · octile ×1.5`, for settings that are effective.
pub fn search(settings: Settings) -> String {
    let (algorithm, heuristic) = (settings.algorithm().title(), settings.heuristic().name());
    if !settings.algorithm().is_steered() {
        algorithm.to_owned()
    } else if settings.weight() == Weight::default() {
        format!("{algorithm} · {heuristic}")
    } else {
        format!("{algorithm} · {heuristic} ×{}", settings.weight())
    }
}

/// How what runs differs from what was asked for.
pub fn notes(asked: Settings, grid: &Grid, rule: Diagonal) -> Vec<String> {
    let algorithm = asked.algorithm();
    let mut notes = Vec::new();
    if algorithm == Algorithm::JumpPoint && asked.effective(grid, rule).algorithm() != algorithm {
        notes.push("jump point search does not apply to terrain, so A* runs instead".to_owned());
    }
    let ignored = match (asked.heuristic() != Heuristic::Auto, asked.weight() != Weight::default())
    {
        (true, true) => "the heuristic and the weight are",
        (true, false) => "the heuristic is",
        (false, true) => "the weight is",
        (false, false) => return notes,
    };
    if !algorithm.is_steered() {
        notes.push(format!("{ignored} ignored by {}", algorithm.name()));
    }
    notes
}

/// `Cost 23.31 in 20 steps`.
pub fn cost(path: &Path) -> String {
    format!("Cost {:.2} in {}", path.cost(), count(path.steps(), "step"))
}

/// `2.34 (10.0%) longer than the shortest`.
pub fn excess(cost: f64, shortest: f64) -> String {
    let (extra, percent) = (never_zero(cost - shortest, 2), percent_over(cost, shortest));
    format!("{extra} ({percent}) longer than the shortest")
}

/// `10.0%`.
pub fn percent_over(cost: f64, shortest: f64) -> String {
    format!("{}%", never_zero((cost / shortest - 1.0) * 100.0, 1))
}

/// With more decimals than `least` if it takes more not to say 0.
fn never_zero(value: f64, least: usize) -> String {
    let decimals = (-value.log10().floor()).clamp(least as f64, 9.0) as usize;
    format!("{value:.decimals$}")
}

/// What would open a path, as a sentence.
pub fn remedy(blockage: &Blockage) -> String {
    let walls = count(blockage.walls_to_remove().len(), "wall");
    match blockage.looser_rule() {
        Some(rule) => {
            format!("Removing {walls} would open one, as would diagonals {}", rule.name())
        }
        None => format!("Removing {walls} would open one"),
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!([count(1, "step"), count(1_234_567, "cell")], ["1 step", "1,234,567 cells"]);
        assert_eq!(excess(22.0, 20.0), "2.00 (10.0%) longer than the shortest");
        assert_eq!(excess(1000.005, 1000.0), "0.005 (0.0005%) longer than the shortest");
    }

    #[test]
    fn control_characters_are_replaced() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}\u{202e}é"), "a\u{fffd}[2J\u{fffd}\u{fffd}é");
    }
}
