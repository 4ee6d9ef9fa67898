//! The words of a figure. None of them comes from a file.

use crate::formats::Naming;
use crate::scene::{Scene, Solution, words};

/// The search's name or, without one, the map's size.
pub fn heading(scene: &Scene) -> String {
    let size = scene.grid.size();
    let map = || format!("A map of {} by {} cells", size.width(), size.height());
    scene.solution.map_or_else(map, |solution| words::search(solution.outcome.settings()))
}

/// What has been found out, on one line.
pub fn state(scene: &Scene) -> String {
    let reach = scene.reach.map(|reach| words::reach(reach, scene.rules)).unwrap_or_default();
    Vec::from_iter(progress(scene).into_iter().chain(reach)).join(" · ")
}

/// How far the search has come, or what it found.
fn progress(scene: &Scene) -> Option<String> {
    Some(match (scene.result(), scene.moment) {
        (Some(solution), _) => {
            let expanded = words::count(solution.outcome.expanded(), "cell");
            let rounds =
                solution.outcome.rounds().map(|it| format!(" in {}", words::count(it, "round")));
            format!("{} · {expanded} expanded{}", result(solution), rounds.unwrap_or_default())
        }
        (None, Some(moment)) => {
            let (step, steps) = (moment.step(), moment.recording().steps());
            // A worksheet does not give away how long the search is.
            let total =
                if step == 0 { String::new() } else { format!(" of {}", words::grouped(steps)) };
            let round = words::round(moment).map(|round| format!(" · {round}"));
            format!("Step {}{total}{}", words::grouped(step), round.unwrap_or_default())
        }
        (None, None) => return None,
    })
}

fn result(Solution { outcome, verdict, .. }: &Solution) -> String {
    match (outcome.path(), verdict.detour()) {
        (Some(path), Some(detour)) => {
            let excess = words::percent_over(path.cost(), detour.shortest().cost());
            format!("{}, {excess} above the shortest", words::cost(path))
        }
        (Some(path), None) => format!("{}, the shortest", words::cost(path)),
        (None, _) => "No path".to_owned(),
    }
}

/// The map, the endpoints, and the rules if they are given.
pub fn setting(scene: &Scene, rules: Option<&str>, naming: Naming) -> Option<String> {
    let (size, start) = (scene.grid.size(), naming.name(scene.start?));
    let goal = match scene.goals {
        [] => scene.reach.map(|_| String::new())?,
        [goal] => format!(" to {}", naming.name(*goal)),
        goals => format!(" to the nearest of {}", words::count(goals.len(), "goal")),
    };
    let query = format!("From {start}{goal} on a {}×{} map.", size.width(), size.height());
    Some(rules.map_or(query.clone(), |rules| format!("{query} {rules}.")))
}

/// What a screen reader says of a scene.
pub fn description(scene: &Scene, naming: Naming) -> String {
    let Some(Solution { outcome, .. }) = scene.solution else { return heading(scene) };
    let [start, goal] = [outcome.start(), outcome.goal()].map(|cell| naming.name(cell));
    let state = match scene.moment.filter(|moment| !moment.is_last()) {
        Some(moment) => format!("Step {}", words::grouped(moment.step())),
        None => outcome.path().map_or_else(|| "No path".to_owned(), words::cost),
    };
    format!("{} from {start} to {goal}. {state}", heading(scene))
}
