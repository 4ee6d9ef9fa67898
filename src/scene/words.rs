//! Phrases that the screen, the commands and the exports share.

use std::fmt::Display;

use super::{Moment, Reach, Scene, ShownLink};
use crate::Choice;
use crate::grid::{
    Body, Cell, Diagonal, Frame, Grid, Inflation, Point, Rules, Size, StepCosts, Wrap,
};
use crate::pathfinding::{
    Blockage, Heuristic, HeuristicFaults, Path, Priority, Reopen, Settings, Stop, Ties, Waypoints,
    Weight,
};
pub use crate::printable;
pub use crate::review::working::{number, rounded};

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

/// What ground costs, as it would be typed: `0.5` or `1200`. An inflated cost is rounded to that.
pub fn ground_cost(ground: Cell) -> String {
    ((ground.cost().unwrap_or(0.0) * 100.0).round() / 100.0).to_string()
}

/// Text for a field of a CSV file. An apostrophe keeps a spreadsheet from running it as a formula.
pub fn spreadsheet_text(text: impl Display) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// `A* · octile ×1.5`, for settings that are effective.
pub fn search(settings: Settings) -> String {
    let (algorithm, heuristic) = (settings.algorithm().title(), settings.heuristic());
    if !settings.algorithm().uses_heuristic() {
        algorithm.to_owned()
    } else if settings.weight() == Weight::default() {
        format!("{algorithm} · {heuristic}")
    } else {
        format!("{algorithm} · {heuristic} ×{}", settings.weight())
    }
}

/// A length in cells: `4.4`, or on a map with a resolution `0.22 m`.
pub fn length(cells: f64, frame: Option<Frame>) -> String {
    let metres = |frame: Frame| (cells * frame.resolution() * 1e6).round() / 1e6;
    frame.map_or(cells.to_string(), |frame| format!("{} m", metres(frame)))
}

/// The decay for each cell or, on a map with a resolution, for each metre.
fn decay(inflation: Inflation, frame: Option<Frame>) -> f64 {
    (inflation.decay() / frame.map_or(1.0, Frame::resolution) * 1e6).round() / 1e6
}

/// `3,1`, or on a map with a resolution `0.7m,3`.
pub fn typed_inflation(inflation: Inflation, frame: Option<Frame>) -> String {
    format!("{},{}", length(inflation.radius(), frame).replace(' ', ""), decay(inflation, frame))
}

/// `3,12` and, on a map with a resolution, `(-1.98 m, 0.52 m)`.
pub fn place(cell: Point, size: Size, frame: Option<Frame>) -> String {
    match frame.map(|frame| frame.centre(cell, size)) {
        Some([x, y]) => format!("{cell} ({x:.2} m, {y:.2} m)"),
        None => cell.to_string(),
    }
}

/// `size 2` or `radius 0.22 m`.
fn body(body: Body, frame: Option<Frame>) -> String {
    body.radius().map_or(body.to_string(), |radius| format!("radius {}", length(radius, frame)))
}

/// The rules other than the diagonal one that are not the default, such as `step costs 10,14`.
pub fn unusual_rules(rules: Rules, frame: Option<Frame>) -> Vec<String> {
    let parts = [
        (rules.step_costs() != StepCosts::default())
            .then(|| format!("step costs {}", rules.step_costs())),
        rules.has_turn_cost().then(|| format!("turn cost {}", rules.turn_cost())),
        rules
            .facing()
            .filter(|_| rules.has_turn_cost())
            .map(|facing| format!("facing {}", facing.name())),
        (!rules.body().is_cell()).then(|| format!("agent {}", body(rules.body(), frame))),
        rules.inflation().map(|inflation| {
            let (radius, decay) = (length(inflation.radius(), frame), decay(inflation, frame));
            format!("inflation to {radius}, decay {decay}")
        }),
        (rules.wrap() != Wrap::None).then(|| format!("wrap {}", rules.wrap().name())),
        rules.range().map(|range| format!("range {range}")),
        rules.is_every_goal().then(|| "every goal".to_owned()),
    ];
    parts.into_iter().flatten().collect()
}

/// `diagonals never · turn cost 1000`.
pub fn rules(rules: Rules, frame: Option<Frame>) -> String {
    let diagonals = format!("diagonals {}", rules.diagonal().name());
    [vec![diagonals], unusual_rules(rules, frame)].concat().join(" · ")
}

/// `1 portal` and `3 one-way links`, where the map has any.
pub fn links(grid: &Grid) -> Vec<String> {
    let portals = grid.links().iter().filter(|link| link.is_portal()).count();
    let kinds = [(portals, "portal"), (grid.links().len() - portals, "one-way link")];
    kinds.into_iter().filter(|&(number, _)| number > 0).map(|(n, kind)| count(n, kind)).collect()
}

/// Where each link with an end on a cell leads, such as `portal A to 9,4`.
pub fn links_at(scene: &Scene, cell: Point) -> Vec<String> {
    let describe = |shown: ShownLink| {
        let (link, label, shut) =
            (shown.link, shown.label(), if shown.is_open { "" } else { "shut " });
        let (is_first, cost) = (link.from() == cell, link.cost());
        let other = if is_first { link.to() } else { link.from() };
        (is_first || link.to() == cell).then(|| match (link.is_portal(), is_first) {
            (true, _) => format!("{shut}portal {label} to {other}"),
            (false, true) => format!("{shut}link {label} to {other}, cost {cost}"),
            (false, false) => format!("end of {shut}link {label} from {other}"),
        })
    };
    scene.links().filter_map(describe).collect()
}

/// `37 cells within a cost of 5`.
pub fn in_range(reach: &Reach, rules: Rules) -> Option<String> {
    let cells = count(reach.range.as_ref()?.cells().len(), "cell");
    Some(format!("{cells} within a cost of {}", rules.range()?))
}

/// `2 of 3 goals can be reached`.
pub fn goals_reached(reach: &Reach) -> Option<String> {
    let (all, lost) = (reach.goals.len(), reach.lost_goals().count());
    (all > 0).then(|| format!("{} of {} can be reached", grouped(all - lost), count(all, "goal")))
}

/// `1 of 3 goals cannot be reached: 4,2`, if any cannot.
pub fn lost_goals(reach: &Reach) -> Option<String> {
    let lost = Vec::from_iter(reach.lost_goals());
    let all = count(reach.goals.len(), "goal");
    (!lost.is_empty())
        .then(|| format!("{} of {all} cannot be reached: {}", grouped(lost.len()), cells(&lost)))
}

/// The first dozen cells, with an ellipsis if there are more.
pub fn cells(cells: &[Point]) -> String {
    let listed = Vec::from_iter(cells.iter().take(12).map(Point::to_string));
    listed.join(" ") + if cells.len() > listed.len() { " …" } else { "" }
}

/// The range and the goals reached, as far as the rules ask for them.
pub fn reach(reach: &Reach, rules: Rules) -> Vec<String> {
    in_range(reach, rules).into_iter().chain(goals_reached(reach)).collect()
}

/// A sentence on the order of neighbours, and one on which open cell is taken first.
pub fn conventions(settings: Settings, rules: Rules) -> [String; 2] {
    let order = settings.conventions().order().directions().into_iter();
    let tried =
        order.filter(|direction| !direction.is_diagonal() || rules.diagonal() != Diagonal::Never);
    let ties = match (settings.algorithm().priority(), settings.ties()) {
        (Priority::Oldest, _) => "The oldest open cell is taken first",
        (Priority::Newest | Priority::NewestWithF, _) => "The newest open cell is taken first",
        (_, ties) => ties.summary(),
    };
    [
        format!("Neighbours are tried {}.", Vec::from_iter(tried.map(Choice::name)).join(", ")),
        format!("{ties}."),
    ]
}

/// `newest first`: how the open list is ordered among equals, in two or three words.
pub fn ties(settings: Settings) -> &'static str {
    match (settings.algorithm().priority(), settings.ties()) {
        (Priority::Oldest, _) => "queue",
        (Priority::Newest | Priority::NewestWithF, _) => "stack",
        (_, Ties::Newest) => "ties: newest",
        (_, Ties::Oldest) => "ties: oldest",
        _ => "ties: lowest h",
    }
}

/// What a step table or a caption has to say about when the search stops and what it counts.
pub fn counting(settings: Settings) -> Vec<&'static str> {
    let conventions = settings.conventions();
    let sentences = [
        (
            settings.algorithm().priority().counts_steps(),
            "This search counts steps, not cost: g is the number of steps from the start.",
        ),
        (conventions.stop() == Stop::Opened, "It stops as soon as the goal is opened."),
        (
            settings.algorithm().deepens(),
            "It searches in rounds, and forgets every cell when the bound is raised.",
        ),
        (
            settings.method().reopen == Reopen::Always,
            "A closed cell is opened again if a way to it with a lower g is found.",
        ),
        (!conventions.counts_goal(), "The goal is not counted as expanded."),
    ];
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}

/// Why A* runs in the place of the algorithm that was asked for, if it does.
pub fn hand_over(asked: Settings, grid: &Grid, rules: Rules, goals: usize) -> Option<String> {
    let (obstacle, algorithm) = (asked.unsupported(grid, rules, goals)?, asked.algorithm());
    let name = if algorithm.jumps() { "jump point" } else { algorithm.name() };
    Some(format!("{name} search does not apply to {obstacle}, so A* runs instead"))
}

/// How what runs differs from what was asked for, in a search for this many goals.
pub fn notes(asked: Settings, grid: &Grid, rules: Rules, goals: usize) -> Vec<String> {
    let algorithm = asked.algorithm();
    let mut notes = Vec::from_iter(hand_over(asked, grid, rules, goals));
    if rules.facing().is_some() && !rules.has_turn_cost() {
        notes.push("the heading at the start has no effect without a turn cost".to_owned());
    }
    if asked.conventions().reopens()
        && asked.effective(grid, rules, goals).method().reopen == Reopen::Never
    {
        notes.push(format!("reopening is ignored by {}", algorithm.name()));
    }
    let ignored = match (asked.heuristic() != Heuristic::Auto, asked.weight() != Weight::default())
    {
        (true, true) => "the heuristic and the weight are",
        (true, false) => "the heuristic is",
        (false, true) => "the weight is",
        (false, false) => return notes,
    };
    if !algorithm.uses_heuristic() {
        notes.push(format!("{ignored} ignored by {}", algorithm.name()));
    }
    notes
}

/// `Round 3: at most 2 steps`, or `Round 3: f at most 12`.
pub fn round(moment: Moment) -> Option<String> {
    let round = moment.round()?;
    let bound = match moment.is_unsorted() {
        true => format!("at most {}", count(round.bound as u64, "step")),
        false => format!("f at most {}", number(round.bound)),
    };
    Some(format!("Round {}: {bound}", grouped(round.number)))
}

/// `admissible on this map, but not consistent`.
pub fn soundness(faults: &HeuristicFaults) -> &'static str {
    match (faults.is_admissible(), faults.is_consistent()) {
        (_, true) => "admissible and consistent on this map",
        (true, false) => "admissible on this map, but not consistent",
        (false, false) => "neither admissible nor consistent on this map",
    }
}

/// `Cost 23.31 in 20 steps`.
pub fn cost(path: &Path) -> String {
    format!("Cost {} in {}", number(path.cost()), count(path.steps(), "step"))
}

/// `2.34 (10.0%) longer than the shortest`.
pub fn excess(cost: f64, shortest: f64) -> String {
    let (extra, percent) = (cost - shortest, percent_over(cost, shortest));
    let extra = if extra < 0.01 { never_zero(extra, 2) } else { number(extra) };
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

/// `5 waypoints, 12.37 cells long`.
pub fn smoothed(waypoints: &Waypoints, frame: Option<Frame>) -> String {
    let length = match frame {
        Some(frame) => format!("{:.2} m", waypoints.length() * frame.resolution()),
        None => format!("{} cells", number(waypoints.length())),
    };
    format!("Smoothed to {}, {length} long", count(waypoints.cells().len(), "waypoint"))
}

/// What would open a path, as one or two sentences without the last full stop.
pub fn remedy(blockage: &Blockage, frame: Option<Frame>) -> String {
    let walls = count(blockage.walls_to_remove().len(), "wall");
    let smaller = blockage.largest_body().map(|largest| match largest.is_cell() {
        true => "Only an agent of one cell has a path. ".to_owned(),
        false => format!("The largest agent with a path has {}. ", body(largest, frame)),
    });
    let looser =
        blockage.looser_rule().map(|_| ", and so would letting diagonal steps pass between walls");
    format!(
        "{}Removing {walls} would open a path{}",
        smaller.unwrap_or_default(),
        looser.unwrap_or_default()
    )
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
        assert_eq!([0.25, 12.5, 1e12 + 1e-4].map(number), ["0.25", "12.50", "1000000000000"]);
        assert_eq!(excess(22.0, 20.0), "2 (10.0%) longer than the shortest");
        assert_eq!(excess(1000.005, 1000.0), "0.005 (0.0005%) longer than the shortest");
    }
}
