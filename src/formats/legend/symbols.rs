//! What the symbols and numbers of a typed maze or a matrix usually mean.

use super::{Legend, counted};
use crate::formats::sheet::Sheet;
use crate::formats::value::Basis::{Assumed, Usual};
use crate::formats::{Format, Meaning, Note, ReadError, Remedy, Value};
use crate::grid::{Cell, Diagonal};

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
    if is_pacman(values) && !legend.options.costs_as_written {
        read_as_pacman(values, sheet);
        return None;
    }
    for value in values.iter_mut() {
        value.symbol().and_then(usual).into_iter().for_each(|meaning| value.set(Usual, meaning));
    }
    let mut doubt = digits(values, legend, sheet);
    note_lost_costs(values, sheet);
    // Spaces are floor if the dots are something else, or if they were typed and walls are named.
    let is_typed = values.iter().any(|it| it.name == "space" && it.first.is_some());
    let is_settled =
        legend.names(" ") || legend.names(".") || is_typed && legend.names_walls_or_floor();
    if let Some(irregularity) = sheet.facts.irregularity.take().filter(|_| !is_settled) {
        doubt.get_or_insert(irregularity);
        values.iter_mut().filter(|it| it.name == "space").for_each(|it| it.set(Assumed, None));
    }
    let (walls, markers) =
        (other_walls(values), plentiful_markers(values, legend, sheet.low.len()));
    let markers = ask(values, &markers, "too many cells have the symbol of an endpoint");
    doubt.or(ask(values, &walls, "not every wall symbol may be a wall here")).or(markers)
}

/// A digit that marks an endpoint is floor. That gets a note if the other digits are costs.
fn note_lost_costs(values: &[Value], sheet: &mut Sheet) {
    let has_costs =
        values.iter().any(|it| it.is_usual() && matches!(it.meaning(), Meaning::Cost(_)));
    let is_marker = |it: &&Value| has_costs && it.meaning().is_endpoint() && it.under == Cell::FREE;
    for value in values.iter().filter(is_marker) {
        if let Some(digit @ 2..) = value.symbol().and_then(|symbol| symbol.to_digit(10)) {
            let note =
                Note::from(format!("{} marks an endpoint, and so is floor", value.counted()));
            let cost = Meaning::Cost(Cell::from_digit(digit as u8));
            sheet
                .note(note.with_remedy(Remedy::Legend(cost, value.name.clone()), "keeps its cost"));
        }
    }
}

/// Puts the values with these indices in doubt, and gives the error for them if there are any.
fn ask(values: &mut [Value], doubtful: &[usize], reason: &str) -> Option<ReadError> {
    doubtful.iter().for_each(|&at| values[at].set(Assumed, None));
    let doubtful = || doubtful.iter().map(|&at| &values[at]);
    let first = doubtful().map(|value| value.first).min()?;
    Some(ReadError::new(format!("{reason}: {}", counted(doubtful()))).at(first))
}

/// A maze draws its walls in one way, so a wall symbol of another kind may be a trail, a player
/// or the floor.
fn other_walls(values: &[Value]) -> Vec<usize> {
    let is_solid = |value: &Value| matches!(value.symbol(), Some('#' | '█' | '▓' | '■'));
    let is_line = |value: &Value| matches!(value.symbol(), Some('+' | '-' | '|' | '─'..='╿'));
    let walls =
        || values.iter().filter(|it| it.is(Meaning::Wall) && (it.is_usual() || is_solid(it)));
    let has_floor = values
        .iter()
        .any(|it| matches!(it.meaning, None | Some(Meaning::Floor | Meaning::Cost(_))));
    let has_solid = walls().any(is_solid);
    let is_sure = |value: &Value| match has_solid {
        true => is_solid(value),
        false if has_floor => {
            is_line(value) && walls().filter(|it| is_line(it)).count() > 1 || walls().count() == 1
        }
        false => is_line(value) && walls().filter(|it| is_line(it)).count() > 2,
    };
    let is_doubtful = |it: &Value| it.is(Meaning::Wall) && it.is_usual() && !is_sure(it);
    (0..values.len()).filter(|&at| is_doubtful(&values[at])).collect()
}

/// A letter such as `F` or `B` is more likely floor or a block than an endpoint if it covers much
/// of the map, or if it recurs in a map that has no walls and is given its endpoints.
fn plentiful_markers(values: &[Value], legend: &Legend, area: usize) -> Vec<usize> {
    let has_walls = values.iter().any(|value| value.is(Meaning::Wall));
    let is_doubtful = |value: &Value| {
        let is_replaced = legend.options.replaces(value.meaning());
        value.is_usual()
            && (value.is(Meaning::Start) || value.is(Meaning::Goal))
            && !(is_replaced && legend.otherwise() == Some(Meaning::Floor))
            && (value.count > 3.max(area / 10)
                || value.count > 1 && is_replaced && !has_walls && !"SsGg".contains(&value.name))
    };
    (0..values.len()).filter(|&at| is_doubtful(&values[at])).collect()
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
    // A digit that outnumbers the wall symbols of a drawing may be its walls.
    let walls: usize = values.iter().filter(|it| it.is(Meaning::Wall)).map(Value::count).sum();
    let (has_spaces, has_dots) = (find("space").is_some(), find(".").or(find("·")).is_some());
    let mut digits = unnamed().filter(|it| it.symbol().is_some_and(|it| it.is_ascii_digit()));
    let drawn = digits.next().filter(|it| {
        let may_be_wall = has_spaces && !has_dots || has_dots && it.name == "1";
        may_be_wall && it.count > walls && digits.next().is_none() && !legend.names_walls_or_floor()
    });
    let is_drawn_in_ones = drawn.is_some() && has_one && !has_dots && walls == 0;
    let doubt = doubt.or(drawn.filter(|_| !is_drawn_in_ones).map(|digit| {
        ReadError::new(format!("{} may be a wall or floor", digit.counted())).at(digit.first)
    }));
    let one_is_wall = is_drawn_in_ones || has_one && !is_drawn && (zero.is_some() || !has_costs);
    if is_drawn_in_ones {
        sheet.note("1 is read as a wall and a space as free");
    } else if one_is_wall {
        let note = Note::from("1 is read as a wall and 0 as free");
        sheet.note(note.with_remedy(Remedy::Legend(Meaning::Wall, "0".into()), "swaps them"));
    }

    for value in values {
        match value.symbol().and_then(|symbol| symbol.to_digit(10)) {
            None => {}
            _ if legend.otherwise() == Some(Meaning::Wall) => {}
            Some(_) if doubt.is_some() => value.set(Assumed, None),
            Some(1) if one_is_wall => value.set(Assumed, Meaning::Wall),
            Some(0 | 1) => value.set(Assumed, Meaning::Floor),
            Some(cost) => value.set(Usual, Meaning::Cost(Cell::from_digit(cost as u8))),
        }
    }
    doubt
}
