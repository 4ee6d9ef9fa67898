//! The row under the maps: the timeline in playback, and otherwise a word on the zoom.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::paint::{BOLD, DIM, Tone, accent, fitting, put};
use crate::scene::words::grouped;
use crate::tui::app::{App, Playback};
use crate::tui::layout::Layout;

pub fn draw(app: &App, layout: &Layout, buffer: &mut Buffer) {
    if let Some((playback, steps)) = app.playback.zip(app.steps()) {
        draw_timeline(app, playback, steps, layout, buffer);
    } else if let Some(projection) =
        app.projection(0).filter(|view| view.is_blurred() && !app.shows_pixels())
    {
        let [across, down] = projection.zoom.cells_per_character();
        let decimals = usize::from(across < 3.0 && across.fract() != 0.0);
        let text = format!("{across:.decimals$}×{down:.decimals$} cells a character · + zooms in");
        let row =
            Rect { x: projection.area.x, ..layout.status_row }.intersection(layout.status_row);
        let row = Rect { y: projection.area.bottom(), ..row };
        Span::styled(text, DIM).render(row, buffer);
    }
}

fn draw_timeline(app: &App, playback: Playback, steps: u32, layout: &Layout, buffer: &mut Buffer) {
    let [state, bar, counter] = layout.timeline_parts();
    Clear.render(layout.timeline(), buffer);
    Span::styled(if playback.is_playing { " ▶ " } else { " ‖ " }, BOLD).render(state, buffer);

    let played = accent(app.theme, Tone::Heading);
    let share = f64::from(playback.step) / f64::from(steps.max(1));
    let head = bar.x + (share * f64::from(bar.width.saturating_sub(1))).round() as u16;
    for place in bar.positions() {
        let (symbol, style) = match place.x.cmp(&head) {
            std::cmp::Ordering::Less => ('━', played),
            std::cmp::Ordering::Equal => ('●', played),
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
    Line::from(fitting(texts, counter.width)).right_aligned().render(counter, buffer);
}
