//! A question in words: all that decides its key, so that two careful students write the same table.

use crate::Choice;
use crate::formats::{CellNames, Map};
use crate::grid::{Diagonal, Direction, Point, Rules};
use crate::pathfinding::{
    Accumulate, Heuristic, Priority, Reopen, Revisit, Settings, Stop, Weight,
};
use crate::scene::words;

/// Each paragraph with its title. `settings` are effective.
pub(super) fn paragraphs(map: &Map, settings: Settings) -> Vec<(&'static str, String)> {
    let [order, ties] = words::conventions(settings, map.rules());
    let paragraphs = [
        ("Task", Some(task(map, settings))),
        ("Moves", Some(format!("{} {order}", moves(map.rules())))),
        ("Costs", Some(costs(map, settings))),
        ("Estimate", estimate(map, settings)),
        ("Each step", Some(each_step(settings))),
        ("Ties", Some(ties).filter(|_| is_sorted(settings.algorithm().priority()))),
    ];
    paragraphs.into_iter().filter_map(|(title, text)| Some((title, text?))).collect()
}

/// Whether the open list goes by a number, and so can have ties.
fn is_sorted(priority: Priority) -> bool {
    matches!(priority, Priority::LowestF | Priority::LowestG | Priority::LowestH)
}

fn task(map: &Map, settings: Settings) -> String {
    let naming = map.naming();
    let name = |cell: &Point| naming.name(*cell);
    let start = map.start().as_ref().map(name).unwrap_or_default();
    let goals = match map.goals() {
        goals if goals.len() > 8 => "any cell marked G".to_owned(),
        goals => Vec::from_iter(goals.iter().map(name)).join(" or "),
    };
    let names = if naming.style == CellNames::Xy { " Write a cell as column,row." } else { "" };
    let end = match settings.conventions().stop() {
        Stop::Opened => "Stop as soon as the goal is opened",
        _ => "Stop when you have taken the goal",
    };
    format!(
        "Search from {start} to {goals}. Write a row for each cell that you take from the open list, \
         beginning with the start. {end}.{names}"
    )
}

fn moves(rules: Rules) -> String {
    let steps = match rules.diagonal() {
        Diagonal::Never => "A step goes up, down, left or right, and never into a wall.".to_owned(),
        rule => format!(
            "A step goes to any of the 8 cells around that is not a wall. {}.",
            rule.summary()
        ),
    };
    let body = match (rules.body().side(), rules.body().radius()) {
        (Some(side), _) => {
            format!(" The agent fills {side}×{side} cells, and is named by the top left one.")
        }
        (_, Some(radius)) => {
            format!(" The agent keeps further than {radius} cells from every wall.")
        }
        _ => String::new(),
    };
    steps + &body
}

/// What a straight and a diagonal step cost.
fn prices(rules: Rules) -> [String; 2] {
    let text = rules.step_costs().to_string().replace("sqrt2", "√2");
    let (straight, diagonal) = text.split_once(',').unwrap_or_default();
    [straight, diagonal].map(str::to_owned)
}

fn costs(map: &Map, settings: Settings) -> String {
    let (rules, accumulate) = (map.rules(), settings.method().accumulate);
    if accumulate == Accumulate::Steps {
        return "Every step counts as 1, and g is the number of steps from the start.".to_owned();
    }
    let [straight, diagonal] = prices(rules);
    let mut text = match rules.diagonal() {
        Diagonal::Never => format!("A step costs {straight}"),
        _ => format!("A straight step costs {straight}, and a diagonal one {diagonal}"),
    };
    if map.grid().has_terrain() {
        text += ", times any number in the cell that it enters";
    }
    if rules.has_turn_cost() {
        let facing = rules.facing().map(Direction::name);
        let first = facing.map_or("the first step turns for free".to_owned(), |facing| {
            format!("the agent begins facing {facing}")
        });
        text += &format!(". Each 90° turned costs {}, and {first}", rules.turn_cost());
        if settings.method().compares_costs() {
            text += ". A cell entered in another direction is another entry of the lists: write it \
                     with “facing up” or the like";
        }
    }
    text += match accumulate {
        Accumulate::Nothing => ". g is the cost of the last step alone.",
        _ => ". g is the cost from the start.",
    };
    let is_rounded = text.contains('√') || settings.heuristic() == Heuristic::Euclidean;
    text + if is_rounded {
        " Write two decimals. Numbers that differ only by rounding are equal."
    } else {
        ""
    }
}

fn estimate(map: &Map, settings: Settings) -> Option<String> {
    let [straight, diagonal] = prices(map.rules());
    let times = |price: &str, sum: &str| match (price, sum.contains(" + ") && !sum.starts_with('√'))
    {
        ("1", _) => sum.to_owned(),
        (_, true) => format!("{price} × ({sum})"),
        (_, false) => format!("{price} × {sum}"),
    };
    let formula = match settings.heuristic() {
        _ if !settings.algorithm().priority().has_estimate() => return None,
        Heuristic::Zero => return Some("h = 0.".to_owned()),
        Heuristic::Manhattan => times(&straight, "dx + dy"),
        Heuristic::Euclidean => times(&straight, "√(dx² + dy²)"),
        Heuristic::Chebyshev => times(&straight, "max(dx, dy)"),
        Heuristic::Auto | Heuristic::Octile => {
            format!("{} + {}", times(&diagonal, "min(dx, dy)"), times(&straight, "|dx − dy|"))
        }
        formula => formula.to_string(),
    };
    let formula = match settings.weight() {
        weight if weight == Weight::default() => formula,
        weight => format!("{weight} × ({formula})"),
    };
    let goal = if map.goals().len() > 1 { "whichever goal gives the least" } else { "the goal" };
    let place = match settings.heuristic() {
        Heuristic::Formula(_) => " x and y are the cell's column and row, from 0 at the top left.",
        _ => "",
    };
    Some(format!("h = {formula}, where dx and dy count the columns and the rows to {goal}.{place}"))
}

fn each_step(settings: Settings) -> String {
    let method = settings.method();
    let next = match method.priority {
        Priority::LowestF => "the open cell with the lowest f = g + h",
        Priority::LowestG => "the open cell with the lowest g",
        Priority::LowestH => "the open cell with the lowest h",
        Priority::Oldest => "the cell that has been open the longest",
        _ => "the cell that was put on the open list last",
    };
    let seen = match method.revisit {
        Revisit::IfCheaper if !is_sorted(method.priority) => {
            "An open neighbour is put on the list anew, with a new parent, only if that lowers its g."
        }
        Revisit::IfCheaper => {
            "An open neighbour gets a new g and parent only if that lowers its g."
        }
        Revisit::Never => "An open neighbour keeps its g and parent.",
        Revisit::Always => {
            "An open neighbour gets a new g and parent, and is put on the list anew."
        }
    };
    let closed = match method.reopen {
        Reopen::Always => "A closed one is opened again if that lowers its g.",
        _ => "A closed one is never opened again.",
    };
    let rounds = match (method.deepens, method.priority.has_estimate()) {
        (false, _) => "",
        (true, false) => {
            " A neighbour whose g would be over the bound is not opened. The bound is 0 at first. \
             When nothing is open, empty both lists, raise the bound by 1 and begin again."
        }
        (true, true) => {
            " A neighbour whose f = g + h would be over the bound is not opened. The bound is the \
             start's h at first. When nothing is open, empty both lists, raise the bound to the \
             lowest f that was over it, and begin again."
        }
    };
    format!("Take {next}, close it, and open its new neighbours. {seen} {closed}{rounds}")
}
