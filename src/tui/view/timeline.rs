//! Where playback is.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::paint::{BOLD, DIM, PLAIN, fitting, put};
use crate::scene::words::grouped;
use crate::tui::app::App;
use crate::tui::layout::Layout;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    let (Some(playback), Some(steps)) = (app.playback, app.steps()) else { return };
    let [state, bar, counter] = layout.timeline_parts();
    Clear.render(layout.timeline, buffer);
    Span::styled(if playback.is_playing { " ▶ " } else { " ‖ " }, BOLD).render(state, buffer);

    let share = f64::from(playback.step) / f64::from(steps.max(1));
    let head = bar.x + (share * f64::from(bar.width.saturating_sub(1))).round() as u16;
    for place in bar.positions() {
        let (symbol, style) = match place.x.cmp(&head) {
            std::cmp::Ordering::Less => ('━', PLAIN),
            std::cmp::Ordering::Equal => ('●', BOLD),
            std::cmp::Ordering::Greater => ('─', DIM),
        };
        put(buffer, place, symbol, style);
    }

    let (step, steps, speed) = (grouped(playback.step), grouped(steps), grouped(app.speed()));
    let texts = [
        format!(" step {step} of {steps} · {speed}/s"),
        format!(" {step}/{steps} · {speed}/s"),
        format!(" {step}/{steps}"),
        format!(" {step}"),
    ];
    let text = Span::from(fitting(texts, counter.width));
    let rest = format!(" {}", "─".repeat(counter.width.into()));
    Line::from_iter([text, Span::styled(rest, DIM)]).render(counter, buffer);
}
