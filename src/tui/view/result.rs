//! What the search found, and the verdict on it.

use std::cmp::Ordering;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::{BOLD, DIM, PLAIN, Tone, accent, wrapped};
use super::section::Section;
use crate::planning::check_inflation;
use crate::scene::{Solution, words};
use crate::tui::app::{App, Pane};

pub fn section(app: &App, pane: &Pane, width: u16) -> Section {
    let mut sentences = match pane.solution() {
        Some(solution) => solved(app, solution),
        None if pane.search.is_none() => Vec::new(),
        None => unsolved(app, pane),
    };
    sentences.extend(reached(app, pane));
    let notes =
        words::notes(pane.settings, &app.document.grid, pane.rules, app.document.ends.goals.len());
    let rules = app.unusual_rules(pane);
    let is_idle = check_inflation(pane.rules, app.document.frame).is_err();
    let idle = is_idle.then(|| "the inflation reaches no cell that the agent fits on".to_owned());
    let notes = notes.into_iter().chain(idle).chain((!rules.is_empty()).then(|| rules.join(" · ")));
    let mut lines: Vec<Line> =
        sentences.iter().flat_map(|(text, style)| wrapped(text, *style, width)).collect();
    lines.extend(pane.solution().into_iter().flat_map(|solution| effort(app, solution, width)));
    lines.extend(notes.flat_map(|note| wrapped(&words::capitalised(note), DIM, width)));
    Section::new(if app.given_path().is_some() { "pathlight's path" } else { "Result" }, lines)
}

/// The verdict on someone else's path.
pub fn given(app: &App, width: u16) -> Option<Section> {
    let given = app.given_path()?;
    let tone = if given.is_right { Tone::Good } else { Tone::Warning };
    let lines = wrapped(&given.sentence, accent(app.theme, tone), width);
    Some(Section::new("Your path", lines))
}

/// How many cells are in range, and which goals cannot be reached.
fn reached(app: &App, pane: &Pane) -> Vec<(String, Style)> {
    let Some(reach) = pane.reach() else {
        let is_running = pane.reach.as_ref().is_some_and(|reach| reach.ticket.is_some());
        return Vec::from_iter(is_running.then(|| ("Measuring…".to_owned(), DIM)));
    };
    let range = words::in_range(reach, pane.rules);
    let lost = words::lost_goals(reach).map(|lost| (lost, accent(app.theme, Tone::Bad)));
    let goals =
        lost.or_else(|| Some((words::goals_reached(reach)?, accent(app.theme, Tone::Good))));
    let style = if pane.search.is_none() { BOLD } else { PLAIN };
    goals.into_iter().chain(range.map(|range| (range, style))).collect()
}

fn unsolved(app: &App, pane: &Pane) -> Vec<(String, Style)> {
    let end = |name: &str, cell: Option<_>| match cell {
        Some(cell) => (format!("{name} {cell}"), PLAIN),
        None => (format!("{name} not picked yet"), DIM),
    };
    let ends = &app.document.ends;
    let mut sentences = vec![end("Start", ends.start), end("Goal", ends.goal())];
    sentences.extend(waiting(pane).map(|text| (text, BOLD)));
    sentences
}

fn waiting(pane: &Pane) -> Option<String> {
    let text = match pane.problem() {
        Some(_) => "Cannot search",
        None if pane.is_cancelled() => "Cancelled",
        None => "Searching…",
    };
    pane.search.as_ref().map(|_| text.to_owned())
}

fn solved(app: &App, solution: &Solution) -> Vec<(String, Style)> {
    let Solution { outcome, verdict, smooth, formula_faults, .. } = solution;
    let mut sentences = Vec::new();
    if let Some(path) = outcome.path() {
        sentences.push((words::cost(path), BOLD));
        let metres = app.document.frame.map(|frame| frame.resolution() * path.length());
        sentences.extend(metres.map(|metres| (format!("{metres:.2} m"), PLAIN)));
        if let Some(detour) = verdict.detour() {
            let excess = words::excess(path.cost(), detour.shortest().cost());
            sentences.push((excess, accent(app.theme, Tone::Warning)));
            let (cause, fork) = (words::capitalised(detour.cause()), detour.fork());
            let fork =
                if fork == outcome.start() { "the start".to_owned() } else { fork.to_string() };
            sentences.push((format!("{cause}. The paths separate at {fork}."), PLAIN));
        } else {
            sentences.push(("Shortest path".to_owned(), accent(app.theme, Tone::Good)));
        }
    }
    if outcome.goals().len() > 1 && outcome.path().is_some() {
        let goals = words::count(outcome.goals().len(), "goal");
        sentences.push((format!("To {}, one of {goals}", outcome.goal()), PLAIN));
    }
    sentences
        .extend(smooth.iter().map(|smooth| (words::smoothed(smooth, app.document.frame), PLAIN)));
    if let Some(blockage) = verdict.blockage() {
        sentences.push(("No path".to_owned(), accent(app.theme, Tone::Bad)));
        let (cells, nearest) = (words::count(blockage.reachable(), "cell"), blockage.nearest());
        sentences
            .push((format!("The start reaches {cells}; nearest the goal is {nearest}."), PLAIN));
        sentences.push((format!("{}.", words::remedy(blockage, app.document.frame)), PLAIN));
    }
    let soundness = formula_faults.as_ref().map(words::soundness);
    sentences.extend(soundness.map(|soundness| (format!("The formula is {soundness}."), PLAIN)));
    sentences.extend(outcome.rounds().map(|rounds| (words::count(rounds, "round"), PLAIN)));
    sentences
}

/// How many cells were expanded. Side by side, a bar shows that in proportion to the other search.
fn effort(app: &App, solution: &Solution, width: u16) -> Vec<Line<'static>> {
    let text = |Solution { outcome, .. }: &Solution| {
        let (expanded, open) = (outcome.expanded(), outcome.left_open());
        format!("Expanded {} · open {}", words::grouped(expanded), words::grouped(open))
    };
    let all = || app.panes.iter().filter_map(|pane| app.scene(pane).result());
    let text_width = all().map(|other| text(other).chars().count() + 1).max().unwrap_or(0);
    let room = usize::from(width).saturating_sub(text_width);
    if all().count() < 2 || room < 6 {
        return wrapped(&text(solution), PLAIN, width);
    }
    let most = all().map(|other| other.outcome.expanded()).fold(1, u64::max);
    let length = (solution.outcome.expanded() * room as u64).div_ceil(most) as usize;
    let bar = Span::styled("■".repeat(length), accent(app.theme, Tone::Heading));
    vec![Line::from_iter([format!("{:text_width$}", text(solution)).into(), bar])]
}

/// The same for one line, most important first. In playback it is the count so far.
pub fn brief(app: &App, pane: &Pane) -> Vec<String> {
    let mut parts = brief_search(app, pane);
    if let Some(reach) = pane.reach() {
        let lost = Some(reach.lost_goals().count()).filter(|&lost| lost > 0);
        let lost = lost.map(|lost| format!("{} out of reach", words::count(lost, "goal")));
        let range = reach
            .range
            .as_ref()
            .map(|it| format!("{} in range", words::count(it.cells().len(), "cell")));
        let place = parts.len().min(2);
        parts.splice(place..place, lost.into_iter().chain(range));
    }
    parts
}

fn brief_search(app: &App, pane: &Pane) -> Vec<String> {
    let scene = app.scene(pane);
    let expanded = |cells: u64| format!("{} expanded", words::grouped(cells));
    let Some(Solution { outcome, verdict, .. }) = scene.result() else {
        let so_far = scene.moment.map(|moment| expanded(moment.step().into()));
        return so_far.or_else(|| waiting(pane)).into_iter().collect();
    };
    let Some(path) = outcome.path() else {
        return vec!["No path".to_owned(), expanded(outcome.expanded())];
    };
    let excess =
        verdict.detour().map(|detour| words::percent_over(path.cost(), detour.shortest().cost()));
    let judged = excess.map_or("shortest".to_owned(), |excess| format!("{excess} longer"));
    let mut parts = vec![format!("Cost {}", words::number(path.cost())), judged];
    parts.extend([expanded(outcome.expanded()), words::count(path.steps(), "step")]);
    parts
}

/// How the right side differs from the left.
pub fn difference(app: &App) -> Option<String> {
    let mut results = app.panes.iter().map(|pane| app.scene(pane).result());
    let (left, right) = (&results.next()??.outcome, &results.next()??.outcome);
    let cost = match (left.path(), right.path()) {
        (None, None) => "no path either".to_owned(),
        (None, Some(_)) => "a path".to_owned(),
        (Some(_), None) => "no path".to_owned(),
        (Some(left), Some(right)) => {
            let gap = words::number((right.cost() - left.cost()).abs());
            match right.exact_cost().cmp(&left.exact_cost()) {
                Ordering::Less => format!("{gap} cheaper"),
                Ordering::Equal => "same cost".to_owned(),
                Ordering::Greater => format!("{gap} more expensive"),
            }
        }
    };
    let (before, after) = (left.expanded(), right.expanded());
    let cells = words::grouped(before.abs_diff(after));
    let times = before.max(after) as f64 / before.min(after) as f64;
    let expanded = match after.cmp(&before) {
        Ordering::Less => format!("{cells} fewer cells expanded (÷{times:.1})"),
        Ordering::Equal => "as many cells expanded".to_owned(),
        Ordering::Greater => format!("{cells} more cells expanded (×{times:.1})"),
    };
    Some(format!("The right side: {cost}, {expanded}"))
}
