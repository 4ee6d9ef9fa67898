//! The list of lessons, a lesson or a quiz, in the place of the map and its panels.

mod board;
mod lessons;
mod panel;
mod words;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
pub use words::option_at;

use super::paint::{BOLD, DIM, PLAIN, Tone, accent, fitting, indented};
use super::{footer, hint, prompt};
use crate::Choice;
use crate::grid::{Diagonal, Wrap};
use crate::learn::{LESSONS, Session};
use crate::scene::Theme;
use crate::scene::words::{number, search};
use crate::tui::app::{App, Dialog, Study};
use crate::tui::study_layout::{StudyLayout, bands};

pub fn draw(app: &App, study: &Study, frame: &mut Frame) {
    let ([title, body, footer], buffer) = (bands(app.area), frame.buffer_mut());
    match study {
        Study::Lessons { selected } => lessons::draw(app, *selected, title, buffer),
        Study::Session(sitting) => {
            let layout = StudyLayout::new(app.area, sitting);
            board::draw(sitting, app.theme, &layout, buffer);
            draw_title(&sitting.session, app.theme, layout.title, buffer);
            panel::draw(sitting, app.theme, layout.panel, buffer);
            words::draw(app, sitting, layout.words, buffer);
        }
    }
    footer::draw(app, footer, buffer);
    let last_row = Rect { y: body.bottom().saturating_sub(1), height: body.height.min(1), ..body };
    match &app.dialog {
        Some(Dialog::Prompt(prompt)) => prompt::draw(app, prompt, last_row, frame),
        Some(_) => hint::draw(app, last_row, buffer),
        None => {}
    }
}

/// Where the learner is and, at the right, the score and a dot for each page.
fn draw_title(session: &Session, theme: Theme, row: Rect, buffer: &mut Buffer) {
    let mut right = Line::from(Span::styled(session.score.to_string(), BOLD));
    let names = match session.place() {
        Some((lesson, page)) => {
            let is_done = session.exercise.question.is_none();
            right.push_span(" ");
            right.extend((0..LESSONS[lesson].pages.len()).map(|other| match other {
                _ if other < page + usize::from(is_done) => {
                    Span::styled(" ●", accent(theme, Tone::Good))
                }
                _ if other == page => Span::styled(" ●", accent(theme, Tone::Heading)),
                _ => Span::styled(" ○", DIM),
            }));
            let (number, title) = (lesson + 1, &LESSONS[lesson].title);
            [format!("Lesson {number} of {} · {title}", LESSONS.len()), format!("Lesson {number}")]
        }
        None => {
            let setup = &session.exercise.search.setup;
            let costs = setup.rules.step_costs();
            let [straight, diagonal] =
                [costs.straight(), costs.diagonal()].map(|cost| number(cost.to_f64()));
            let steps = match setup.rules.diagonal() {
                Diagonal::Never => format!("a step costs {straight}"),
                _ => format!("a step costs {straight}, or {diagonal} diagonally"),
            };
            let wrap = match setup.moves().wrap() {
                Wrap::None => String::new(),
                wrap => format!(" · wrap {}", wrap.name()),
            };
            [format!("Quiz · {} · {steps}{wrap}", search(setup.settings)), format!("Quiz{wrap}")]
        }
    };
    draw_heading(names, right, row, buffer);
}

/// The longest of `names` that fits beside `right`, after the program's own if there is room.
fn draw_heading(names: [String; 2], right: Line, row: Rect, buffer: &mut Buffer) {
    const PROGRAM: &str = "pathlight  ";
    let row = indented(row);
    let room = row.width.saturating_sub(right.width() as u16 + 2);
    let name = fitting(names, room);
    let program = if name.chars().count() + PROGRAM.len() <= room.into() { PROGRAM } else { "" };
    Line::from_iter([Span::styled(program, BOLD), Span::styled(name, PLAIN)]).render(row, buffer);
    right.right_aligned().render(row, buffer);
}
