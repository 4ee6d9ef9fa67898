//! What the symbols and numbers of a typed maze or a matrix usually mean.

use super::{Item, Legend};
use crate::formats::error::{MOST_LISTED, list};
use crate::formats::sheet::Sheet;
use crate::formats::{Format, Meaning, ReadError};
use crate::grid::Diagonal;

/// The usual meaning of a symbol that is not a digit.
pub(in crate::formats) fn usual(symbol: char) -> Option<Meaning> {
    Some(match symbol {
        '#' | '@' | 'X' | 'x' | '%' | '+' | '-' | '|' | '█' | '▓' | '■' => Meaning::Wall,
        // The box-drawing block.
        '─'..='╿' => Meaning::Wall,
        '.' | '·' | ' ' => Meaning::Floor,
        'S' | 's' | 'A' | 'a' => Meaning::Start,
        'G' | 'g' | 'E' | 'e' | 'F' | 'f' | 'B' | 'b' => Meaning::Goal,
        _ => return None,
    })
}

/// The symbol that an entry's name stands for, if it is a single one.
pub(in crate::formats) fn symbol(name: &str) -> Option<char> {
    if name == "space" { Some(' ') } else { name.parse().ok() }
}

pub(super) fn interpret(
    items: &mut [Item],
    sheet: &mut Sheet,
    legend: &Legend,
    doubts: &mut Vec<ReadError>,
) {
    items.iter_mut().for_each(|item| item.entry.usual = symbol(item.name()).and_then(usual));
    let is_drawing = |item: &Item| item.is(Meaning::Wall) || item.is(Meaning::Floor);
    let is_drawn = items.iter().any(|item| item.named.is_none() && is_drawing(item));
    if !is_drawn && items.iter().any(|item| item.name().parse::<f64>().is_ok()) {
        sheet.format = Format::Matrix;
    }
    if is_pacman(items) {
        return read_as_pacman(items, sheet);
    }
    doubts.extend(digits(items, is_drawn, legend, &mut sheet.notes));

    if let Some(irregularity) = sheet.irregularity.take().filter(|_| legend.is_empty()) {
        doubts.push(irregularity);
        items.iter_mut().filter(|item| item.name() == "space").for_each(|item| item.assume(None));
    }
    // With `-` as the floor, say, every symbol would be a wall.
    let walls = || items.iter().filter(|item| item.is(Meaning::Wall));
    let is_marker = |item: &Item| item.is(Meaning::Start) || item.is(Meaning::Goal);
    let is_outline = |item: &Item| matches!(symbol(item.name()), Some('|' | '─'..='╿'));
    if (walls().count() == 2 || walls().count() > 2 && !walls().any(is_outline))
        && walls().any(|item| item.entry.usual.is_some() && item.named.is_none())
        && items.iter().all(|item| item.is(Meaning::Wall) || is_marker(item))
    {
        let all = list(walls().map(Item::counted), MOST_LISTED);
        doubts.push(ReadError::new(format!("there is no floor, since these are all walls: {all}")));
        items.iter_mut().filter(|item| item.is(Meaning::Wall)).for_each(|item| item.assume(None));
    }
}

/// A layout of Berkeley's Pacman projects: `%` is a wall, `P` is Pacman, `.` is food, `o` is a
/// capsule, and `G` and `1` to `4` are ghosts.
fn is_pacman(items: &[Item]) -> bool {
    let find = |name| items.iter().find(|item| item.name() == name);
    let belongs = |item: &Item| symbol(item.name()).is_some_and(|c| "%P.oG1234 ".contains(c));
    let is_named_start = |item: &Item| item.named == Some(Meaning::Start) && find(".").is_some();
    find("%").is_some()
        && find("P").is_some_and(|item| item.named.is_none() || is_named_start(item))
        && items.iter().all(|item| item.named.is_some() || belongs(item))
}

fn read_as_pacman(items: &mut [Item], sheet: &mut Sheet) {
    for item in items {
        item.entry.usual = Some(match item.name() {
            "%" => Meaning::Wall,
            "P" => Meaning::Start,
            "." => Meaning::Goal,
            _ => Meaning::Floor,
        });
    }
    sheet.rules = sheet.rules.with_diagonal(Diagonal::Never);
    sheet.notes.push("read as a Pacman layout: `P` starts, `.` is a goal, no diagonals".into());
}

/// Decides what the digits mean, which depends on what else the file holds.
fn digits(
    items: &mut [Item],
    is_drawn: bool,
    legend: &Legend,
    notes: &mut Vec<String>,
) -> Option<ReadError> {
    let unnamed = || items.iter().filter(|item| item.named.is_none());
    let find = |name| unnamed().find(|item| item.name() == name);
    let is_other_number =
        |item: &&Item| item.name().parse().is_ok_and(|n: f64| n != 0.0 && n != 1.0);
    let (has_numbers, has_one) =
        (unnamed().any(|item| is_other_number(&item)), find("1").is_some());
    let has_walls = items.iter().any(|item| item.is(Meaning::Wall));
    let has_costs =
        has_numbers || items.iter().any(|item| matches!(item.named, Some(Meaning::Cost(_))));
    let (zero, is_told) = (find("0"), legend.names_walls() || legend.otherwise().is_some());

    let is_mixed = has_numbers || find(".").or(find("·")).is_some() || has_one && is_drawn;
    let doubt = zero.filter(|_| is_mixed && !is_told).map(|zero| {
        let all = list(unnamed().map(Item::counted), MOST_LISTED);
        let message = format!("0 may be a wall or floor among these values: {all}");
        ReadError::new(message).at(zero.entry.first)
    });
    let one_is_wall = has_one && !is_told && !is_drawn && (zero.is_some() || !has_costs);
    if one_is_wall {
        notes.push("1 is read as a wall and 0 as free; `--walls 0` swaps them".into());
    } else if has_one && !is_told && !has_costs && !has_walls {
        notes.push("1 is read as free ground; if it is a wall, use `--walls 1`".into());
    }
    // One or two numbers that occur once each are more often endpoints than costs.
    let may_be_ends = unnamed().filter(is_other_number).map(|item| item.count).sum::<usize>() <= 2;

    for item in items {
        let &[digit @ b'0'..=b'9'] = item.name().as_bytes() else { continue };
        match digit - b'0' {
            _ if legend.otherwise() == Some(Meaning::Wall) => item.assume(Some(Meaning::Wall)),
            digit if doubt.is_some() && (digit < 2 || may_be_ends) => item.assume(None),
            1 if one_is_wall => item.assume(Some(Meaning::Wall)),
            0 | 1 => item.assume(Some(Meaning::Floor)),
            cost => item.entry.usual = Some(Meaning::Cost(cost)),
        }
    }
    doubt
}
