//! What the symbols and numbers of a typed maze or a matrix usually mean.

use super::{Legend, counted};
use crate::formats::sheet::Sheet;
use crate::formats::value::Basis::{Assumed, Usual};
use crate::formats::{Format, Meaning, Note, ReadError, Remedy, Value};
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

/// Gives the values their usual meanings, and returns the first reason to doubt any.
pub(super) fn interpret(
    values: &mut [Value],
    sheet: &mut Sheet,
    legend: &Legend,
) -> Option<ReadError> {
    if is_pacman(values) {
        read_as_pacman(values, sheet);
        return None;
    }
    for value in values.iter_mut() {
        value.symbol().and_then(usual).into_iter().for_each(|meaning| value.set(Usual, meaning));
    }
    let mut doubt = digits(values, legend, sheet);
    if let Some(irregularity) = sheet.facts.irregularity.take().filter(|_| legend.is_empty()) {
        doubt.get_or_insert(irregularity);
        values.iter_mut().filter(|it| it.name == "space").for_each(|it| it.set(Assumed, None));
    }

    // With `-` as the floor, say, every symbol would be a wall.
    let walls = || values.iter().filter(|value| value.is(Meaning::Wall));
    let is_marker = |value: &Value| value.is(Meaning::Start) || value.is(Meaning::Goal);
    let is_outline = |value: &Value| matches!(value.symbol(), Some('|' | '─'..='╿'));
    if (walls().count() == 2 || walls().count() > 2 && !walls().any(is_outline))
        && walls().any(Value::is_usual)
        && values.iter().all(|value| value.is(Meaning::Wall) || is_marker(value))
    {
        let message = format!("there is no floor, since these are all walls: {}", counted(walls()));
        doubt.get_or_insert(ReadError::new(message));
        values.iter_mut().filter(|it| it.is(Meaning::Wall)).for_each(|it| it.set(Assumed, None));
    }
    doubt
}

/// A layout of Berkeley's Pacman projects: `%` is a wall, `P` is Pacman, `.` is food, `o` is a
/// capsule, and `G` and `1` to `4` are ghosts.
fn is_pacman(values: &[Value]) -> bool {
    let find = |name| values.iter().find(|value| value.name == name);
    let belongs = |value: &Value| value.symbol().is_some_and(|c| "%P.oG1234 ".contains(c));
    find("%").is_some()
        && find("P")
            .is_some_and(|it| !it.is_named() || it.is(Meaning::Start) && find(".").is_some())
        && values.iter().all(|value| value.is_named() || belongs(value))
}

fn read_as_pacman(values: &mut [Value], sheet: &mut Sheet) {
    for value in values {
        let meaning = match value.name() {
            "%" => Meaning::Wall,
            "P" => Meaning::Start,
            "." => Meaning::Goal,
            _ => Meaning::Floor,
        };
        value.set(Usual, meaning);
    }
    sheet.facts.rules = Diagonal::Never.into();
    sheet.note("read as a Pacman layout: `P` starts, `.` is a goal, no diagonals");
}

/// Decides what the digits mean, which depends on what else the file holds.
fn digits(values: &mut [Value], legend: &Legend, sheet: &mut Sheet) -> Option<ReadError> {
    let unnamed = || values.iter().filter(|value| !value.is_named());
    let find = |name| unnamed().find(|value| value.name == name);
    let number = |value: &Value| value.name.parse::<f64>().ok();
    let others = unnamed().filter(|value| number(value).is_some_and(|n| n != 0.0 && n != 1.0));
    let others: usize = others.map(Value::count).sum();
    let has_costs = others > 0 || values.iter().any(|it| matches!(it.meaning(), Meaning::Cost(_)));
    let has_walls = values.iter().any(|value| value.is(Meaning::Wall));
    let is_drawn = unnamed().any(|value| value.is(Meaning::Wall) || value.is(Meaning::Floor));
    if !is_drawn && values.iter().any(|value| number(value).is_some()) {
        sheet.format = Format::Matrix;
    }

    // Once the options name walls or floor, 0 and 1 need no decision.
    let undecided = |name| find(name).filter(|_| !legend.names_walls_or_floor());
    let (zero, has_one) = (undecided("0"), undecided("1").is_some());
    let is_mixed = others > 0 || find(".").or(find("·")).is_some() || has_one && is_drawn;
    let doubt = zero.filter(|_| is_mixed).map(|zero| {
        let message =
            format!("0 may be a wall or floor among these values: {}", counted(unnamed()));
        ReadError::new(message).at(zero.first)
    });
    let one_is_wall = has_one && !is_drawn && (zero.is_some() || !has_costs);
    if one_is_wall {
        let note = Note::from("1 is read as a wall and 0 as free");
        sheet.note(note.with_remedy(Remedy::Legend(Meaning::Wall, "0".into()), "swaps them"));
    } else if has_one && !has_costs && !has_walls {
        let note = Note::from("1 is read as free ground");
        sheet.note(note.with_remedy(Remedy::Legend(Meaning::Wall, "1".into()), "makes it a wall"));
    }

    for value in values {
        match value.symbol().and_then(|symbol| symbol.to_digit(10)) {
            None => {}
            _ if legend.otherwise() == Some(Meaning::Wall) => {}
            // One or two numbers that occur once each are more often endpoints than costs.
            Some(digit) if doubt.is_some() && (digit < 2 || others <= 2) => {
                value.set(Assumed, None);
            }
            Some(1) if one_is_wall => value.set(Assumed, Meaning::Wall),
            Some(0 | 1) => value.set(Assumed, Meaning::Floor),
            Some(cost) => value.set(Usual, Meaning::Cost(cost as u8)),
        }
    }
    doubt
}
