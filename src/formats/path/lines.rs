//! Which lines are the path, and which are captions.

use super::items::{ENDS, Fields, Item, Reducer, Value, first_fault, is_one_of, join};
use super::parser::Parser;
use super::{Axes, Fault};
use crate::formats::source::{before, spanning};
use crate::formats::{ReadErrorKind, words::quote};
use crate::grid::Point;
use crate::{OutOfMemory, memory};

enum PathLine {
    /// Words, such as `Cost: 12.5`.
    Caption,
    /// `None`, or `No path found`.
    NoPath,
    /// One cell after words. `Step 1: (0, 1)` is of the path, but `Goal: (5, 5)` is not, unless it
    /// ends a run of cells. So the others count only if there is nothing better.
    Labelled(Point),
    /// Cells with no brackets around them all, which the next line may continue.
    Cells(Vec<Point>),
    /// A whole path in brackets.
    List(Vec<Point>),
}

/// Cells from lines that follow one another.
#[derive(Default)]
struct Run<'a> {
    cells: Vec<Point>,
    /// The first line after the cells that is not one of them.
    gap: Option<&'a str>,
    fault: Option<Fault<'a>>,
}

impl<'a> Run<'a> {
    fn extend(&mut self, cells: &[Point]) -> Result<(), OutOfMemory> {
        if let Some(gap) = self.gap {
            self.fault.get_or_insert_with(|| Fault::not_a_cell(gap));
        }
        cells.iter().try_for_each(|&cell| memory::push(&mut self.cells, cell))
    }

    fn interrupt(&mut self, line: &'a str) {
        self.gap = self.gap.or((!self.cells.is_empty()).then_some(line));
    }

    fn finish(self) -> Result<Vec<Point>, Fault<'a>> {
        self.fault.map_or(Ok(self.cells), Err)
    }
}

/// The cells, and whether all of them came after words, as `Start: (0, 0)` does.
pub(super) fn read(text: &str, axes: Axes) -> Result<(Vec<Point>, bool), Fault<'_>> {
    if text.starts_with("pathlight 1\n")
        || text.starts_with("pathlight 2\n")
        || text.starts_with("type octile")
    {
        return Err(Fault::new(text, "this is a map; give the cells of a path on it"));
    }
    let reducer = Reducer { text, axes };
    let (mut parser, mut header) = (Parser::new(reducer), None);
    let (mut plain, mut labelled) = (Run::default(), Run::default());
    let (mut has_list, mut says_none, mut first_caption) = (false, false, None);
    // The cells of the lines such as `Start: 0,0` that come just before the others, and just after.
    let (mut opening, mut closing) = (Vec::new(), Vec::new());
    let (mut count, mut minus_one) = (None, None);
    while let Some(items) = parser.line()? {
        let (Some(first), Some(last)) = (items.first(), items.last()) else { continue };
        let at = spanning(text, first.key.unwrap_or(first.text), last.text);
        if let Some(new) = Header::of(reducer, &items) {
            (header, says_none) = (Some(new), true);
            continue;
        }
        // A contest's answer is `-1` if there is no path.
        if matches!(at.trim_matches(['[', ']']), "-1" | "false" | "False")
            || last.text == "-1"
                && items.len() < 4
                && last.key.is_some()
                && has_word(at, &["path", "route", "answer"])
        {
            (minus_one, says_none) = (Some(at), true);
            continue;
        }
        // A count of the cells or of the steps may come first, as in a contest's answer.
        if count.is_none()
            && plain.cells.is_empty()
            && let Ok(stated) = at.parse::<usize>()
        {
            count = Some((stated, at));
            continue;
        }
        let line = match header {
            Some(header) if first.is_number() && first.key.is_none() => header.row(&items, at)?,
            _ => classify(reducer, items, at)?,
        };
        match line {
            PathLine::Cells(_) if has_list => return Err(Fault::second_list(at)),
            PathLine::List(_) if !plain.cells.is_empty() => return Err(Fault::second_list(at)),
            PathLine::List(cells) => (plain.cells, has_list) = (cells, true),
            PathLine::Cells(cells) => plain.extend(&cells)?,
            PathLine::Labelled(cell) => {
                let is_path = has_word(at, &["path", "route"]);
                let is_end = has_word(at, &ENDS) && !is_path
                    || is_path && !has_word(at, &["to", "from"]) && !has_word(at, &ENDS);
                if plain.cells.is_empty() {
                    opening.retain(|_| !is_path);
                    memory::push(&mut opening, (cell, is_end))?;
                } else if plain.gap.is_none() || !closing.is_empty() {
                    memory::push(&mut closing, (cell, is_end))?;
                }
                labelled.extend(&[cell])?;
                plain.interrupt(at);
            }
            PathLine::Caption | PathLine::NoPath => {
                says_none |= matches!(line, PathLine::NoPath);
                first_caption.get_or_insert(at);
                opening.retain(|_| !plain.cells.is_empty());
                plain.interrupt(at);
                labelled.interrupt(at);
            }
        }
    }
    if let Some((stated, at)) = count
        && (plain.cells.is_empty() || !matches!(plain.cells.len().checked_sub(stated), Some(0 | 1)))
    {
        return Err(Fault::not_a_cell(at));
    }
    if let Some(at) = minus_one.filter(|_| !plain.cells.is_empty()) {
        return Err(Fault::not_a_cell(at));
    }
    // Both ends on one side are a caption, and so is one that the path has already.
    if let (Some(&first), Some(&last), false) = (plain.cells.first(), plain.cells.last(), has_list)
    {
        let is_beside = |a: Point, b: Point| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) == 1;
        let new = |side: &[(Point, bool)], end| match *side {
            [(cell, _)] if cell == first || cell == last => None,
            [(cell, is_end)] if is_end || is_beside(cell, end) => Some(cell),
            _ => None,
        };
        plain.cells.try_reserve(2).map_err(|_| OutOfMemory)?;
        plain.cells.splice(..0, new(&opening, first));
        plain.cells.extend(new(&closing, last));
    }
    match first_caption {
        _ if says_none || !plain.cells.is_empty() => Ok((plain.finish()?, false)),
        Some(caption) if labelled.cells.is_empty() => {
            let fix = "print cells such as `[(0, 0), (1, 1)]`, or `none` if there is no path";
            let Fault { at, error } =
                Fault::new(caption, format!("{} is not a path; {fix}", quote(caption)));
            Err(Fault { at, error: error.of_kind(ReadErrorKind::NoCells) })
        }
        _ => Ok((labelled.finish()?, true)),
    }
}

/// Whether the caption that a line begins with has one of these words.
fn has_word(line: &str, words: &[&str]) -> bool {
    let caption = line.split([':', '=', '(', '[']).next().unwrap_or(line);
    caption.split(|c: char| !c.is_alphabetic()).any(|word| is_one_of(word, words))
}

fn classify<'a>(
    reducer: Reducer<'a>,
    mut items: Vec<Item<'a>>,
    at: &'a str,
) -> Result<PathLine, Fault<'a>> {
    if let Some(cell) = reducer.named_cell(&items)? {
        return Ok(PathLine::Cells(vec![cell]));
    }
    first_fault(&items)?;
    if items.iter().all(|item| item.key.is_none() && matches!(item.value, Value::Pair(_))) {
        items.iter_mut().for_each(|item| item.value.take_pair_as_cell());
    }
    let is_prose = is_prose(reducer, &items, at);
    let holders = items.iter().filter(|item| item.holds_cells()).count();
    let value = if holders > 0 {
        // What is left out is a label, a field such as `g=1.4`, or a number that leads the line.
        let is_numbered = holders == 1 && items[0].is_number();
        items.retain(|item| item.holds_cells() || !(is_prose || is_numbered || item.key.is_some()));
        join(items)?
    } else if !is_prose {
        match items.iter().find(|item| !item.is_number()) {
            Some(_) => return Err(Fault::not_a_cell(at)),
            None => reducer.pairs(&items)?,
        }
    } else if says_no_path(&items) {
        return Ok(PathLine::NoPath);
    } else {
        // Bare numbers after words are cells after a colon, as in `Path: 0,0 1,1`, or as `Start 0,0`.
        let pair = items.len().checked_sub(2).filter(|&at| reducer.gap(&items[at..]) == ",");
        let label = items.iter().rposition(|item| item.key.is_some()).or(pair);
        match label.map(|label| reducer.pairs(&items[label..])) {
            Some(Ok(value)) => value,
            _ => return Ok(PathLine::Caption),
        }
    };
    Ok(match value {
        Value::List(cells) if cells.is_empty() => PathLine::NoPath,
        Value::List(cells) if holders == 1 => PathLine::List(cells),
        Value::List(cells) => PathLine::Cells(cells),
        Value::Cell(cell) if is_prose => PathLine::Labelled(cell),
        Value::Cell(cell) => PathLine::Cells(vec![cell]),
        _ => PathLine::Caption,
    })
}

/// Whether a line begins with words. A spoiled cell, such as `(1, x)` or `NaN,3`, must not pass for
/// a caption, or the path would silently lose an end.
fn is_prose(reducer: Reducer, items: &[Item], line: &str) -> bool {
    let is_bracketed = line.starts_with(['(', '{']);
    let is_numeric = line.trim_start_matches(['[', '-']).starts_with(char::is_numeric);
    let is_row = items.get(1).is_some_and(|second| second.key.is_none() && second.is_number())
        && (reducer.gap(items).starts_with([',', ';']) || items[0].text.parse::<f64>().is_ok());
    items[0].key.is_some() || items[0].is_bare_word() && !(is_bracketed || is_numeric || is_row)
}

fn says_no_path(items: &[Item]) -> bool {
    let denies = |pair: &[Item]| {
        is_one_of(pair[0].text, &["no"])
            && is_one_of(pair[1].text.trim_end_matches(['.', '!']), &["path", "route"])
    };
    items.last().is_some_and(Item::is_null) || items[0].is_null() || items.windows(2).any(denies)
}

/// The first line of a table, such as `step,x,y`.
#[derive(Clone, Copy)]
struct Header {
    fields: Fields,
    width: usize,
    /// It begins with a blank, as pandas prints it above its index.
    is_indented: bool,
}

impl Header {
    fn of<'a>(reducer: Reducer<'a>, items: &[Item<'a>]) -> Option<Self> {
        let fields = items.iter().all(Item::is_bare_word).then_some(items)?;
        let fields = reducer.fields(fields.iter().map(|item| item.text))?;
        let before = before(reducer.text, items[0].text);
        let is_indented = before.trim_end_matches('"').ends_with([',', ';', ' ', '\t']);
        Some(Self { fields, width: items.len(), is_indented })
    }

    fn row<'a>(self, items: &[Item<'a>], at: &'a str) -> Result<PathLine, Fault<'a>> {
        let has_index = self.is_indented && items.len() == self.width + 1;
        let items = if has_index { &items[1..] } else { items };
        if items.len() != self.width {
            let message = format!("expected {} values, as the header has", self.width);
            return Err(Fault::new(at, format!("{message}, not {}", quote(at))));
        }
        Ok(PathLine::Cells(vec![self.fields.cell(items)?]))
    }
}
