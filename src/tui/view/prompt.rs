//! A line being typed, in the place of the hint.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::paint::{BOLD, DIM, Tone, accent, indented, upwards, wrapped};
use crate::export;
use crate::scene::words::printable;
use crate::tui::action::PromptKind;
use crate::tui::app::{App, Notice, Prompt};

pub fn draw(app: &App, prompt: &Prompt, row: Rect, frame: &mut Frame) {
    let endings = format!(
        "End the name in one of {}. After it may come --figure, --numbers g|h|f|all|order, \
         --seconds N and --step N",
        export::extensions()
    );
    let rule_label;
    let (label, guide) = match prompt.kind {
        PromptKind::Rule(rule) => {
            rule_label = format!("{}: ", rule.title());
            (&*rule_label, rule.example().unwrap_or_default())
        }
        PromptKind::GoTo if app.document.pixel_frame.is_some() && app.study.is_none() => {
            ("Go to x,y: ", "A cell, or pixels such as 24px,56px")
        }
        PromptKind::GoTo => ("Go to x,y: ", ""),
        PromptKind::Save => ("Save as: ", ""),
        PromptKind::Open => ("Open: ", ""),
        PromptKind::Export => ("Export to: ", &*endings),
        PromptKind::Heuristic => ("h = ", "A formula of dx, dy, x and y, such as max(dx, dy)"),
        PromptKind::Weight => ("Weight: ", ""),
        PromptKind::Density => ("Density, 0 to 100: ", ""),
        PromptKind::Size => ("Size: ", "WxH, such as 40x20, or \"window\""),
        PromptKind::Seed => ("Seed: ", ""),
    };
    let (above, style) = match &app.notice {
        Some(Notice::Problem(problem)) => (problem.clone(), accent(app.theme, Tone::Bad)),
        _ if prompt.matches.is_empty() => (guide.to_owned(), DIM),
        _ => {
            let first = &prompt.matches[..prompt.matches.len().min(100)];
            (format!("{} names: {}", prompt.matches.len(), first.join("  ")), DIM)
        }
    };
    let (line, buffer) = (indented(row), frame.buffer_mut());
    let mut lines = if above.is_empty() { Vec::new() } else { wrapped(&above, style, line.width) };
    lines.truncate(usize::from(row.y).min(3));
    lines.push(Line::styled(label.to_owned(), BOLD));
    upwards(lines, row, buffer);

    let [_, field] =
        Layout::horizontal([Constraint::Length(label.len() as u16), Constraint::Fill(1)])
            .areas(line);
    if field.is_empty() {
        return;
    }
    let scroll = prompt.input.visual_scroll(usize::from(field.width - 1));
    let text = match prompt.input.value() {
        "" => Span::styled(printable(prompt.suggestion.display()), DIM),
        typed => printable(typed).into(),
    };
    Paragraph::new(text).scroll((0, scroll as u16)).render(field, buffer);
    let column = prompt.input.visual_cursor().saturating_sub(scroll) as u16;
    frame.set_cursor_position((field.x + column.min(field.width - 1), field.y));
}
