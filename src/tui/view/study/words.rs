//! Under the map of a lesson or a quiz: what to read, what is said to an answer, and the question.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::learn::{Question, Reply, Verdict};
use crate::scene::Theme;
use crate::scene::words::printable;
use crate::tui::app::{App, Input, Notice, Sitting};
use crate::tui::study_layout::StudyLayout;
use crate::tui::view::code::highlight;
use crate::tui::view::paint::{BOLD, PLAIN, SELECTED, Tone, accent};

/// The rows that are kept for a reply, so that one does not move the question.
const REPLY_ROWS: usize = 2;

/// Text that is not broken between lines.
type Word = Vec<Span<'static>>;

struct Page {
    lines: Vec<Line<'static>>,
    /// Where each option is, from the top left of the words.
    options: Vec<Rect>,
}

pub fn draw(app: &App, sitting: &Sitting, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(page(app, sitting, area).lines).render(area, buffer);
}

/// The option that is shown at `place`.
pub fn option_at(app: &App, place: Position) -> Option<usize> {
    let sitting = app.sitting()?;
    let area = StudyLayout::new(app.area, sitting).words;
    let place = Position::new(place.x.checked_sub(area.x)?, place.y.checked_sub(area.y)?);
    page(app, sitting, area).options.iter().position(|option| option.contains(place))
}

fn page(app: &App, sitting: &Sitting, area: Rect) -> Page {
    let (session, theme, width) = (&sitting.session, app.theme, area.width);
    let mut text = flowed(marked(&session.text, theme), width);
    let reply = match &app.notice {
        Some(Notice::Problem(problem)) if app.dialog.is_none() => {
            words(problem, accent(theme, Tone::Warning))
        }
        _ => session.reply.as_ref().map_or(Vec::new(), |it| reply(it, theme)),
    };
    let (mut reply, height) = (flowed(reply, width), usize::from(area.height));
    let Some(question) = session.exercise.question else {
        let onward = flowed(words(onward(sitting), BOLD), width);
        reply.truncate(height.saturating_sub(text.len() + onward.len()));
        return Page { lines: spaced([reply, text, onward], height), options: Vec::new() };
    };
    // As in a conversation, the reply to one answer comes before the next question.
    let (asking, mut options) = asking(sitting, question, theme, width);
    let room = height.saturating_sub(asking.len());
    if text.len() + reply.len() > room {
        // It has been read by now, unless the terminal is very small.
        text.truncate(if reply.is_empty() { room } else { 0 });
    }
    reply.resize(reply.len().max(REPLY_ROWS).min(room - text.len()), Line::default());
    let mut lines = spaced([text, reply], room);
    options.iter_mut().for_each(|option| option.y += lines.len() as u16);
    lines.extend(asking);
    Page { lines, options }
}

/// The blocks, with a blank row before as many as there is room for.
fn spaced<const N: usize>(blocks: [Vec<Line<'static>>; N], height: usize) -> Vec<Line<'static>> {
    let spare = height.saturating_sub(blocks.iter().map(Vec::len).sum());
    let blocks = blocks.into_iter().filter(|block| !block.is_empty()).enumerate();
    blocks
        .flat_map(|(index, block)| (index < spare).then(Line::default).into_iter().chain(block))
        .collect()
}

fn onward(sitting: &Sitting) -> &'static str {
    match (sitting.session.place(), sitting.session.is_last_page()) {
        (None, _) => "Press r for a new small map, or Enter to leave the quiz.",
        (_, true) => "That is the end of this lesson. Press Enter.",
        (_, false) => "Press Enter to go on.",
    }
}

/// The question with a place to type or the options, and where each of those is.
fn asking(
    sitting: &Sitting,
    question: Question,
    theme: Theme,
    width: u16,
) -> (Vec<Line<'static>>, Vec<Rect>) {
    let exercise = &sitting.session.exercise;
    let mut prompt = words(&exercise.prompt(question), BOLD);
    if sitting.input() == Input::Number {
        prompt.push(vec![Span::styled(
            format!(" {:4}", format!("{}_", sitting.typed)),
            highlight(theme),
        )]);
    }
    let (mut lines, mut places) = (flowed(prompt, width), Vec::new());
    for (index, text) in exercise.options().into_iter().enumerate() {
        let is_selected = sitting.option == Some(index);
        let [key, rest] =
            if is_selected { [highlight(theme); 2] } else { [BOLD.patch(SELECTED), PLAIN] };
        let option = [
            Span::styled(format!(" {} ", index + 1), key),
            Span::styled(format!(" {text} "), rest),
        ];
        let length = option.iter().map(Span::width).sum::<usize>();
        if index == 0 || lines.last().is_some_and(|line| line.width() + length > width.into()) {
            lines.push(Line::default());
        }
        let row = lines.len() - 1;
        places.push(Rect::new(lines[row].width() as u16, row as u16, length as u16, 1));
        lines[row].extend(option.into_iter().chain(["  ".into()]));
    }
    (lines, places)
}

fn reply(reply: &Reply, theme: Theme) -> Vec<Word> {
    let (sign, tone) = match reply.verdict {
        Verdict::Right => ("✓", Tone::Good),
        Verdict::Wrong(_) => ("✗", Tone::Bad),
        Verdict::Neither => ("", Tone::Warning),
    };
    let sign = if theme == Theme::Mono { "" } else { sign };
    [words(&format!("{sign} {}", reply.lead), accent(theme, tone)), words(&reply.text, PLAIN)]
        .concat()
}

fn words(text: &str, style: Style) -> Vec<Word> {
    printable(text)
        .split_whitespace()
        .map(|word| vec![Span::styled(word.to_owned(), style)])
        .collect()
}

/// The words of a lesson, in which stars mark what is being explained. The star of A* is its own.
fn marked(text: &str, theme: Theme) -> Vec<Word> {
    let mut is_marked = false;
    let word = |word: &str| {
        let word = word.replace("A*", "A\0");
        let pieces = word.split('*').enumerate().map(|(index, piece)| {
            is_marked ^= index > 0;
            let style = if is_marked { accent(theme, Tone::Heading) } else { PLAIN };
            Span::styled(piece.replace('\0', "*"), style)
        });
        pieces.collect()
    };
    text.split_whitespace().map(word).collect()
}

fn flowed(words: Vec<Word>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for word in words {
        let length: usize = word.iter().map(Span::width).sum();
        match lines.last_mut().filter(|line| line.width() + 1 + length <= width.into()) {
            Some(line) => line.extend([" ".into()].into_iter().chain(word)),
            None => lines.push(word.into()),
        }
    }
    lines
}
