//! What the step that is being watched did.

use ratatui::text::{Line, Span};

use super::paint::{BOLD, PLAIN, wrapped};
use super::section::Section;
use crate::scene::words;
use crate::tui::app::{App, Pane};
use crate::tui::explain;

pub fn section(app: &App, pane: &Pane, width: u16) -> Option<Section> {
    let (step, sentences) = sentences(app, pane)?;
    let round = app.scene(pane).moment.and_then(words::round);
    let round = round.iter().flat_map(|round| wrapped(round, BOLD, width));
    let lines =
        round.chain(sentences.iter().flat_map(|sentence| styled(sentence, width))).collect();
    let part = match app.partway(pane) {
        Some((expansion, tried @ 1..)) => format!(", neighbour {tried} of {}", expansion.0.len()),
        _ => String::new(),
    };
    Some(Section::new(format!("Step {}{part}", words::grouped(step)), lines))
}

/// A sentence with its verb in bold, as in "Left alone 3,4", so that the eye finds each one.
fn styled(sentence: &str, width: u16) -> Vec<Line<'static>> {
    // A line does not break between a g and its value.
    let joined = wrapped(&sentence.replace("(g ", "(g_"), PLAIN, width);
    let mut lines: Vec<Line> =
        joined.iter().map(|line| line.to_string().replace("(g_", "(g ").into()).collect();
    if let Some(line) = lines.first_mut() {
        let text = line.to_string();
        let verb = text.find(|letter: char| letter.is_ascii_digit());
        let verb = verb.filter(|&end| text[..end].split_whitespace().count() <= 2);
        let (first, rest) = text.split_at(verb.unwrap_or(0));
        *line = Line::from_iter([Span::styled(first.to_owned(), BOLD), rest.to_owned().into()]);
    }
    lines
}

/// The step's number, and its sentences.
pub fn sentences(app: &App, pane: &Pane) -> Option<(u32, Vec<String>)> {
    let scene = app.playback.map(|_| app.scene(pane))?;
    let moment = scene.moment?;
    if app.trace(pane).is_some() {
        let sentences = match app.feedback(pane) {
            Some(feedback) => vec![format!("{}.", feedback.sentence)],
            None => explain::traced_step(&scene, pane.rules, moment),
        };
        return Some((moment.step(), sentences));
    }
    if let Some((expansion, tried)) = app.partway(pane) {
        let story = expansion.latest(tried).map(|neighbour| neighbour.story());
        let story = story.or_else(|| Some(explain::taken(moment, moment.current()?)));
        return Some((moment.step(), Vec::from_iter(story)));
    }
    Some((moment.step(), explain::step(&scene, &scene.solution?.outcome, moment)))
}
