//! The list of lessons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::draw_heading;
use crate::learn::LESSONS;
use crate::tui::app::App;
use crate::tui::study_layout::lesson_list;
use crate::tui::view::code::highlight;
use crate::tui::view::paint::{BOLD, DIM, PLAIN, Tone, accent, wrapped};

pub fn draw(app: &App, selected: usize, title: Rect, buffer: &mut Buffer) {
    let (progress, theme) = (&app.learner.progress, app.theme);
    let done = Line::styled(format!("{} of {} done", progress.count(), LESSONS.len()), BOLD);
    draw_heading(["Lessons".to_owned(), String::new()], done, title, buffer);

    let (heading, list, first) = lesson_list(app.area, selected);
    let about = match progress.next() {
        Some(_) => {
            "A* is how games, robots and route planners find the shortest way. Each lesson \
                    takes two or three minutes, and the first assumes nothing."
        }
        None => {
            "You have finished them all. Esc goes to the map, where Space plays any search, and \
                 z quizzes you on it."
        }
    };
    let mut lines = vec![Line::styled("Learn A* by doing it", accent(theme, Tone::Heading))];
    lines.extend(wrapped(about, PLAIN, heading.width));
    Paragraph::new(lines).render(heading, buffer);

    let title_width = LESSONS.iter().map(|lesson| lesson.title.len()).max().unwrap_or(0);
    for (row, (index, lesson)) in list.rows().zip(LESSONS.iter().enumerate().skip(first)) {
        let styles = [accent(theme, Tone::Good), PLAIN, DIM];
        let [good, plain, faint] = if index == selected { [highlight(theme); 3] } else { styles };
        let rest = usize::from(row.width).saturating_sub(title_width + 8);
        let about = if lesson.about.len() <= rest { &lesson.about } else { "" };
        let line = Line::from_iter([
            Span::styled(if index == selected { "▶" } else { " " }, plain),
            Span::styled(if progress.has(index) { "✓" } else { " " }, good),
            Span::styled(format!("{:3} {:title_width$}  ", index + 1, lesson.title), plain),
            Span::styled(format!("{about:rest$}"), faint.remove_modifier(BOLD.add_modifier)),
        ]);
        line.render(row, buffer);
    }
}
