//! A question in words: all that decides its key, so that two careful students write the same table.

use crate::Choice;
use crate::formats::{CellNames, Map};
use crate::grid::{Cell, Diagonal, Direction, Link, Point, Rules, Wrap};
use crate::pathfinding::{
    Accumulate, Heuristic, Priority, Reopen, Revisit, Settings, Stop, Weight,
};
use crate::scene::words;

/// The most links that are listed.
const MOST_LINKS: usize = 20;

/// Each paragraph with its title. `settings` are effective.
pub(super) fn paragraphs(map: &Map, settings: Settings) -> Vec<(&'static str, String)> {
    let [order, ties] = words::conventions(settings, map.rules());
    let paragraphs = [
        ("Task", Some(task(map, settings))),
        ("Moves", Some(format!("{} {order}", moves(map)))),
        ("Links", links(map, settings)),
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
    let range = map
        .rules()
        .range()
        .map(|range| format!(" The range of {range} does not limit this search."));
    let is_one_of_many = map.rules().is_every_goal() && map.goals().len() > 1;
    let others = if is_one_of_many { " Do not go on to the other goals." } else { "" };
    let range = range.unwrap_or_default();
    format!(
        "Search from {start} to {goals}. Write a row for each cell that you take from the open list, \
         beginning with the start. {end}.{others}{range}{names}"
    )
}

fn wrap(map: &Map) -> Wrap {
    map.rules().wrap().on(map.grid().size())
}

fn moves(map: &Map) -> String {
    let rules = map.rules();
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
    let edges = match wrap(map) {
        Wrap::None => String::new(),
        wrap => format!(
            " {}, so a step off the map there arrives at the opposite edge.",
            wrap.summary()
        ),
    };
    steps + &edges + &body
}

fn links(map: &Map, settings: Settings) -> Option<String> {
    let (all, naming) = (map.grid().links(), map.naming());
    let is_priced = settings.method().accumulate != Accumulate::Steps;
    let describe = |link: &Link| {
        let [from, to] = [link.from(), link.to()].map(|end| naming.name(end));
        let price = if is_priced { format!(", and costs {}", link.cost()) } else { String::new() };
        match link.is_portal() {
            true => format!("A portal joins {from} and {to} both ways{price}."),
            false => format!("A link leads from {from} to {to}, not back{price}."),
        }
    };
    let more = all.len().saturating_sub(MOST_LINKS);
    let sentences = [
        (more > 0, &*format!("The map's file lists {} more.", words::grouped(more))),
        (true, "Links are tried after the neighbours, in the reading order of the cells that they lead to."),
        (is_priced && (map.grid().has_terrain() || map.rules().inflation().is_some()), "The ground at the ends adds nothing."),
        (is_priced && map.rules().has_turn_cost(), "A link keeps the heading, unless it joins two neighbours: then it is a step."),
    ]
    .into_iter()
    .filter(|(holds, _)| *holds)
    .map(|(_, sentence)| sentence.to_owned())
    .collect::<Vec<_>>();
    let listed = all.iter().take(MOST_LINKS).map(describe);
    (!all.is_empty()).then(|| Vec::from_iter(listed.chain(sentences)).join(" "))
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
    if map.grid().has_terrain() || rules.inflation().is_some() {
        text += ", times any number in the cell that it enters";
    }
    if let Some(inflation) = rules.inflation() {
        let beyond =
            rules.body().radius().map_or("d".to_owned(), |radius| format!("(d − {radius})"));
        text += &format!(
            ". If the middle of that cell is d from the middle of the nearest wall, and d is at most {}, \
             the cell counts as the number 1 + 2 × floor(252 × exp(−{} × {beyond})) / 252",
            inflation.radius(),
            inflation.decay()
        );
        text += if map.grid().has_terrain() { ", unless its own is higher" } else { "" };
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
    let is_rounded = text.contains('√')
        || settings.heuristic() == Heuristic::Euclidean
        || rules.inflation().is_some();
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
    let is_named = !matches!(settings.heuristic(), Heuristic::Formula(_));
    let formula = match map.grid().cheapest() {
        road if road < Cell::FREE && is_named => format!("{road} × ({formula})"),
        _ => formula,
    };
    let has_links = is_named && !map.grid().links().is_empty();
    let (formula, weighted) = match settings.weight() {
        weight if weight == Weight::default() => (formula, String::new()),
        weight if has_links => (formula, format!(" Then multiply h by {weight}.")),
        weight => (format!("{weight} × ({formula})"), String::new()),
    };
    let round = if is_named && wrap(map) != Wrap::None { ", the shorter way round" } else { "" };
    let by_links = match has_links {
        true => {
            " If it is less, h is instead that estimate to the nearest cell where a link can be \
                 entered, plus the least that any link costs together with the estimate from its far end."
        }
        false => "",
    };
    let goal = if map.goals().len() > 1 { "whichever goal gives the least" } else { "the goal" };
    let place = match settings.heuristic() {
        Heuristic::Formula(_) => " x and y are the cell's column and row, from 0 at the top left.",
        _ => "",
    };
    Some(format!(
        "h = {formula}, where dx and dy count the columns and the rows to {goal}{round}.{place}{by_links}{weighted}"
    ))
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
