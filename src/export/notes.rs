//! How a file differs from what was asked for. Nothing is left out without a word.

use super::format::Format;
use super::subject::{Part, Subject};
use crate::Choice;
use crate::scene::{Overlay, Replay, Solution, words};

/// What this format has no place for. The extension is empty for what is printed.
pub(super) fn ignored(subject: &Subject, format: Format, extension: &str) -> Vec<String> {
    let (options, overlay, rules) = (subject.options, subject.overlay, subject.map.rules());
    let is_animation = matches!(format, Format::Animation);
    let is_picture = is_animation || matches!(format, Format::Picture(..));
    let (is_map, is_costs) = (matches!(format, Format::Map), matches!(format, Format::Costs(_)));
    let is_field = is_costs && overlay == Overlay::Field && extension != ".md";
    let keeps_rules = is_picture || is_map;
    let lists_costs = keeps_rules || extension == ".md";
    let shows_overlay = match overlay {
        Overlay::None => !is_animation,
        Overlay::Explored => true,
        _ => is_picture || is_field,
    };
    let flags = [
        ("--numbers", options.numbers.is_some() && !is_picture),
        ("--figure", options.figure && !is_picture),
        ("--versus", subject.versus.is_some() && !is_picture),
        ("--seconds", options.seconds.is_some() && !is_animation),
        ("--step", options.step.is_some() && (is_map || is_costs)),
        (&format!("--overlay {}", overlay.name()), !shows_overlay),
        ("--smooth", rules.is_smooth() && !keeps_rules),
        ("--range", rules.range().is_some() && !lists_costs && (is_field || !is_costs)),
        ("the given path", subject.given.is_some() && !is_picture),
    ];
    let output = match (extension, is_costs) {
        (_, true) => "a table of costs".to_owned(),
        ("", _) => "a step table".to_owned(),
        _ => format!("a {extension} file"),
    };
    let ignored = flags.into_iter().filter(|&(_, is_ignored)| is_ignored);
    let ignored = ignored.map(|(flag, _)| format!("{flag} is ignored for {output}"));
    let goals = rules.is_every_goal() && !lists_costs && subject.map.goal().is_some();
    ignored.chain(goals.then(|| format!("{output} does not list the cost of every goal"))).collect()
}

/// What the format has a place for, but this map or this search does not give.
pub(super) fn unshown(subject: &Subject, format: Format, parts: &[Part]) -> Vec<String> {
    let solutions = Vec::from_iter(parts.iter().flat_map(|part| &part.solution));
    let taken = |it: &&Solution| it.outcome.generated() - it.outcome.left_open();
    let Some(steps) = solutions.iter().map(taken).max() else {
        return Vec::from_iter(without_search(subject, format));
    };
    let mut notes = Vec::new();
    let is_too_long = |solution: &&Solution| matches!(solution.replay, Replay::TooLong);
    if solutions.iter().any(is_too_long) && subject.shows_steps() {
        notes.push(
            "there is not enough memory to record this search, so only its result is drawn".into(),
        );
    } else if subject.options.step.is_some_and(|step| u64::from(step) > steps) {
        notes.push(format!("the search ends after {}", words::count(steps, "step")));
    }
    if let (Overlay::Heat(measure), Format::Picture(..) | Format::Animation) =
        (subject.overlay, format)
    {
        let moments = solutions.iter().filter_map(|solution| Some(solution.recording()?.at(0)));
        notes.extend(moments.filter(|moment| moment.range(measure).is_none()).map(|moment| {
            let (search, letter) = (moment.algorithm().title(), measure.letter());
            format!("{search} has no {letter}, so its open and closed cells are drawn instead")
        }));
    }
    notes
}

/// A picture of a map on which no search ran needs no note if it has something else to show, and
/// nothing of a search was asked for.
fn without_search(subject: &Subject, format: Format) -> Option<String> {
    let (options, overlay) = (subject.options, subject.overlay);
    let is_content = match overlay {
        Overlay::None | Overlay::Explored => subject.is_range_alone(),
        Overlay::Regions => true,
        _ => overlay.needs_goal() && subject.map.goal().is_some(),
    };
    let rules = subject.map.rules();
    let wants_start = rules.range().is_some() || rules.is_every_goal();
    let wants_search = matches!(format, Format::Animation)
        || wants_start && subject.map.start().is_none()
        || options.step.is_some()
        || options.numbers.is_some()
        || subject.versus.is_some();
    let lacks_layer = overlay.needs_goal() && subject.map.goal().is_none();
    let layer = if lacks_layer { format!(" or {} overlay", overlay.name()) } else { String::new() };
    let missing = subject.missing_endpoints();
    (wants_search || !is_content)
        .then(|| format!("the map has no {missing}, so no search{layer} is drawn"))
}
