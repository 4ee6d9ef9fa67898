//! Keys and clicks in the list of lessons, a lesson or a quiz.

use anyhow::Result;
use rand::RngExt;
use ratatui::layout::Position;

use super::start;
use crate::grid::Point;
use crate::learn::{Answer, LESSONS, Session, Verdict};
use crate::scene::words;
use crate::tui::action::Learn;
use crate::tui::app::{App, Input, Opening, Study};
use crate::tui::study_layout::{StudyLayout, lesson_list};
use crate::tui::task::Work;
use crate::tui::view::option_at;

/// No g or h needs more characters.
const LONGEST_NUMBER: usize = 12;

pub fn act(app: &mut App, learn: Learn) {
    match (learn, &mut app.study) {
        (Learn::Lessons, _) => app.open_study(Opening::Lessons),
        (Learn::Quiz(quiz), _) => app.open_study(Opening::Quiz(quiz)),
        (Learn::Submit, Some(Study::Lessons { selected })) => {
            let lesson = *selected;
            app.open_study(Opening::Lesson(lesson));
        }
        (Learn::Submit, _) => submit(app),
        (Learn::Hint, Some(Study::Session(sitting))) => sitting.session.hint(),
        (Learn::Reveal, _) => respond(app, Session::reveal),
        (Learn::Type(symbol), _) => type_in(app, symbol),
        (Learn::Erase, Some(Study::Session(sitting))) => _ = sitting.typed.pop(),
        (Learn::AnotherMap, Some(Study::Session(sitting))) => {
            if let Some(session) = sitting.session.another_map(app.seeds.random()).transpose() {
                app.sit(session);
            }
        }
        (Learn::Hint | Learn::Erase | Learn::AnotherMap, _) => {}
    }
}

/// Moves through the lessons, the options or the map.
pub fn step(app: &mut App, [right, down]: [i32; 2]) {
    let moved = |index: usize, length: usize| {
        (index as i32 + (right + down).signum()).rem_euclid(length as i32) as usize
    };
    match &mut app.study {
        Some(Study::Lessons { selected }) => *selected = moved(*selected, LESSONS.len()),
        Some(Study::Session(sitting)) if sitting.input() == Input::Option => {
            let count = sitting.session.exercise.options().len();
            sitting.option = Some(sitting.option.map_or(0, |option| moved(option, count)));
        }
        Some(Study::Session(sitting)) => {
            let (last, from) =
                (sitting.session.exercise.search.setup.grid.size().last(), sitting.cursor);
            sitting.cursor =
                Point::new((from.x + right).clamp(0, last.x), (from.y + down).clamp(0, last.y));
        }
        None => {}
    }
}

/// From a lesson to the list, and from there or a quiz to the map.
pub fn leave(app: &mut App) {
    let lesson = app.sitting().and_then(|sitting| sitting.session.place());
    app.study = lesson.map(|(selected, _)| Study::Lessons { selected });
}

pub fn click(app: &mut App, place: Position) {
    if let Some(Study::Lessons { selected }) = app.study {
        let (_, list, first) = lesson_list(app.area, selected);
        if list.contains(place) {
            app.open_study(Opening::Lesson(first + usize::from(place.y - list.y)));
        }
    } else if let Some(option) = option_at(app, place) {
        answer(app, Answer::Option(option));
    } else if let (area, Some(sitting)) = (app.area, app.sitting_mut()) {
        let projection = StudyLayout::new(area, sitting).projection;
        match sitting.input() {
            Input::Cell if projection.area.contains(place) => {
                sitting.cursor = projection.cell_at(place);
                submit(app);
            }
            Input::Nothing => submit(app),
            _ => {}
        }
    }
}

/// Keeps the cursor in view, with its neighbours.
pub fn follow(app: &mut App) {
    if let (area, Some(sitting)) = (app.area, app.sitting_mut()) {
        let StudyLayout { stage, projection, .. } = StudyLayout::new(area, sitting);
        sitting.camera.set_zoom(projection.zoom);
        sitting.camera.follow(stage, sitting.cursor, 2);
    }
}

fn type_in(app: &mut App, symbol: char) {
    let Some(sitting) = app.sitting_mut() else { return };
    match (sitting.input(), symbol) {
        (Input::Number, '0'..='9' | '.' | ',') if sitting.typed.len() < LONGEST_NUMBER => {
            sitting.typed.push(if symbol == ',' { '.' } else { symbol });
        }
        (Input::Option, _) => {
            let options = sitting.session.exercise.options();
            let word = if symbol == 'y' { "Yes" } else { "No" };
            let chosen = match symbol {
                'y' | 'n' => options.iter().position(|option| option.starts_with(word)),
                _ => symbol.to_digit(10).and_then(|digit| (digit as usize).checked_sub(1)),
            };
            if let Some(index) = chosen.filter(|&index| index < options.len()) {
                answer(app, Answer::Option(index));
            }
        }
        _ => {}
    }
}

fn submit(app: &mut App) {
    let Some(sitting) = app.sitting_mut() else { return };
    let given = match sitting.input() {
        _ if sitting.is_done() => return go_on(app),
        Input::Cell => Ok(Answer::Cell(sitting.cursor)),
        Input::Number => (std::mem::take(&mut sitting.typed).parse().ok().map(Answer::Number))
            .ok_or("Type a number, and then press Enter."),
        Input::Option => sitting
            .option
            .map(Answer::Option)
            .ok_or("Press the number of an answer, or choose it with the arrows."),
        Input::Nothing => Ok(Answer::GoOn),
    };
    match given {
        Ok(given) => answer(app, given),
        Err(problem) => app.refuse(problem),
    }
}

fn answer(app: &mut App, answer: Answer) {
    respond(app, |session| session.answer(answer));
}

fn respond(app: &mut App, respond: impl FnOnce(&mut Session) -> Result<()>) {
    let Some(sitting) = app.sitting_mut() else { return };
    if let Err(error) = respond(&mut sitting.session) {
        return app.refuse(words::capitalised(error));
    }
    let session = &sitting.session;
    if let Some(Verdict::Wrong(answer)) = session.reply.as_ref().map(|reply| reply.verdict) {
        sitting.option = if let Answer::Option(index) = answer { Some(index) } else { None };
        return;
    }
    (sitting.cursor, sitting.option) = (session.exercise.focus(), None);
    sitting.typed.clear();
    if let Some((lesson, _)) =
        session.place().filter(|_| sitting.is_done() && session.is_last_page())
        && app.learner.progress.finish(lesson)
        && let Some(file) = app.learner.file.clone()
    {
        // This is done at once, so nothing need hold its ticket.
        start(&mut app.effects, Work::Remember { file, lesson: &LESSONS[lesson].name });
    }
}

/// To the next page, to the list with the next lesson selected, or from a quiz to the map.
fn go_on(app: &mut App) {
    let seed = app.seeds.random();
    let Some(session) = app.sitting().map(|sitting| &sitting.session) else { return };
    match (session.next_page(seed).transpose(), session.place()) {
        (Some(next), _) => app.sit(next),
        (None, Some((lesson, _))) => {
            app.study = Some(Study::Lessons { selected: (lesson + 1).min(LESSONS.len() - 1) });
        }
        (None, None) => app.study = None,
    }
}
