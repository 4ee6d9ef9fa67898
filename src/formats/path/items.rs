//! What a run of items amounts to: a number, a cell, a list of cells, or mere words.

use super::{Axes, Fault};
use crate::formats::source::{after, before, spanning};
use crate::formats::words::quote;
use crate::grid::Point;
use crate::memory;

#[derive(Debug)]
pub(super) struct Item<'a> {
    /// What came before its `:` or `=`.
    pub key: Option<&'a str>,
    pub text: &'a str,
    pub value: Value<'a>,
}

#[derive(Debug)]
pub(super) enum Value<'a> {
    Number(&'a str),
    /// A word, or prose in brackets.
    Word,
    Cell(Point),
    /// Two whole numbers with names of their own, as in `{i: 1, j: 2}`. In a list or on a line of
    /// its own it is a cell, but in a caption it may be `(cost=4, steps=3)`.
    Pair(Point),
    /// No cells, or more than one.
    List(Vec<Point>),
    /// Harmless in a field that is not looked at.
    Wrong(Box<Fault<'a>>),
}

impl Item<'_> {
    pub fn holds_cells(&self) -> bool {
        matches!(self.value, Value::Cell(_) | Value::List(_))
    }

    pub fn is_bare_word(&self) -> bool {
        self.key.is_none() && matches!(self.value, Value::Word)
    }

    pub fn is_number(&self) -> bool {
        matches!(self.value, Value::Number(_))
    }

    /// Whether it is a language's word for nothing.
    pub fn is_null(&self) -> bool {
        is_one_of(self.text, &["none", "null", "nil", "nothing", "undefined"])
    }
}

impl Value<'_> {
    pub fn take_pair_as_cell(&mut self) {
        if let Self::Pair(cell) = *self {
            *self = Self::Cell(cell);
        }
    }

    fn of(cells: Vec<Point>) -> Self {
        if let [cell] = cells[..] { Self::Cell(cell) } else { Self::List(cells) }
    }
}

/// The names of a path's two ends.
pub(super) const ENDS: [&str; 7] =
    ["start", "source", "goal", "end", "target", "finish", "destination"];

pub(super) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Which two among some named values are a cell's column and row.
#[derive(Clone, Copy)]
pub(super) struct Fields {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Reducer<'a> {
    /// The whole text, of which every item is a slice.
    pub text: &'a str,
    pub axes: Axes,
}

impl<'a> Reducer<'a> {
    /// What a pair of brackets holds.
    pub fn brackets(self, mut items: Vec<Item<'a>>) -> Result<Value<'a>, Fault<'a>> {
        let is_path = |item: &Item| item.key.is_some_and(|key| is_one_of(key, &["path", "route"]));
        if let Some(index) = items.iter().position(is_path) {
            // In a string, as in `"path": "(0, 0) -> (1, 0)"`, the cells have no brackets around them.
            let is_more = |item: &&Item| item.key.is_none() && matches!(item.value, Value::Cell(_));
            let more = items[index + 1..].iter().take_while(is_more).count();
            if more > 0 && matches!(items[index].value, Value::Cell(_)) {
                return join(items.drain(index..=index + more));
            }
            let path = items.swap_remove(index);
            return Ok(if path.is_null() || path.text == "-1" {
                Value::List(Vec::new())
            } else {
                path.value
            });
        }
        if let Some(cell) = self.named_cell(&items)? {
            return Ok(Value::Cell(cell));
        }
        first_fault(&items)?;
        if matches!(items[..], [Item { key: Some(_), .. }, Item { key: Some(_), .. }])
            && let Ok(cell) = self.in_order(0, 1).cell(&items)
        {
            return Ok(Value::Pair(cell));
        }
        let unnamed = items.iter_mut().filter(|item| item.key.is_none());
        unnamed.for_each(|item| item.value.take_pair_as_cell());
        let had_items = !items.is_empty();
        // Other fields, such as `cost: 3` or `start: [0, 0]`, say nothing of where the path goes.
        items.retain(|item| {
            item.key.is_none()
                || item.holds_cells() && !item.key.is_some_and(|key| is_one_of(key, &ENDS))
        });
        let holders = items.iter().filter(|item| item.holds_cells()).count();
        match &items[..] {
            [] if had_items => Ok(Value::Word),
            [Item { value: Value::Number(digits), .. }] => Ok(Value::Number(digits)),
            // `(None, inf)`: a function's way to return no path and its cost.
            [first, ..] if holders == 0 && first.is_null() => Ok(Value::List(Vec::new())),
            _ if holders == 0 && items.iter().any(Item::is_bare_word) => Ok(Value::Word),
            _ if holders == 0 => self.pairs(&items),
            // A path or a cell beside its cost.
            [_, _] if holders == 1 && items.iter().any(Item::is_number) => {
                join(items.into_iter().filter(Item::holds_cells))
            }
            _ => join(items),
        }
    }

    /// The cell that items such as `x: 1` and `y: 2` name, if they do.
    pub fn named_cell(self, items: &[Item<'a>]) -> Result<Option<Point>, Fault<'a>> {
        let keys = || items.iter().map(|item| item.key.unwrap_or(""));
        let Some(fields) = self.fields(keys()) else { return Ok(None) };
        let name = items[fields.column].key.unwrap_or("");
        if let Some(again) = keys().filter(|key| key.eq_ignore_ascii_case(name)).nth(1) {
            let message = format!("{} is given twice; put each cell on its own line", quote(again));
            return Err(Fault::new(again, message));
        }
        fields.cell(items).map(Some)
    }

    pub fn fields(self, names: impl Iterator<Item = &'a str> + Clone) -> Option<Fields> {
        let find = |known: &[&str]| names.clone().position(|name| is_one_of(name, known));
        match (find(&["col", "column", "c"]), find(&["row", "r"])) {
            (Some(column), Some(row)) => Some(Fields { column, row }),
            _ => Some(self.in_order(find(&["x"])?, find(&["y"])?)),
        }
    }

    /// Numbers as cells. More than two must be visibly paired, as in `0,0 1,1`, since
    /// `0, 1, 5, 6` may as well be the numbers of four nodes.
    pub fn pairs(self, numbers: &[Item<'a>]) -> Result<Value<'a>, Fault<'a>> {
        let is_paired = numbers.len().is_multiple_of(2)
            && numbers.windows(3).all(|three| self.gap(three) != self.gap(&three[1..]));
        if let [first, .., last] | [first @ last] = numbers
            && !is_paired
        {
            return Err(Fault::not_a_cell(spanning(self.text, first.text, last.text)));
        }
        let mut cells = Vec::new();
        for pair in numbers.chunks(2) {
            memory::push(&mut cells, self.in_order(0, 1).cell(pair)?)?;
        }
        Ok(Value::of(cells))
    }

    /// The text between the first two of `items`.
    pub fn gap(self, items: &[Item]) -> &'a str {
        before(after(self.text, items[0].text), items[1].text)
    }

    fn in_order(self, x: usize, y: usize) -> Fields {
        let (column, row) = self.axes.order(x, y);
        Fields { column, row }
    }
}

impl Fields {
    pub fn cell<'a>(self, items: &[Item<'a>]) -> Result<Point, Fault<'a>> {
        Ok(Point::new(whole(&items[self.column])?, whole(&items[self.row])?))
    }
}

/// A coordinate, which may be written as `3.0` or `3e0`.
fn whole<'a>(item: &Item<'a>) -> Result<i32, Fault<'a>> {
    let number = if let Value::Number(digits) = item.value { digits.parse().ok() } else { None };
    let problem = match number {
        Some(number) if f64::from(number as i32) == number => return Ok(number as i32),
        Some(number) if f64::abs(number) > i32::MAX.into() => "is too large for a column or a row",
        _ => "is not a whole number; a cell is a column and a row, such as 3,12",
    };
    Err(Fault::new(item.text, format!("{} {problem}", quote(item.text))))
}

pub(super) fn first_fault<'a>(items: &[Item<'a>]) -> Result<(), Fault<'a>> {
    items.iter().try_for_each(|item| match &item.value {
        Value::Wrong(fault) => Err(Fault::clone(fault)),
        _ => Ok(()),
    })
}

/// Cells as a list, or one list as itself.
pub(super) fn join<'a>(items: impl IntoIterator<Item = Item<'a>>) -> Result<Value<'a>, Fault<'a>> {
    let (mut cells, mut has_list) = (Vec::new(), false);
    for item in items {
        match item.value {
            Value::Cell(cell) if !has_list => memory::push(&mut cells, cell)?,
            Value::List(list) if !has_list && cells.is_empty() => (cells, has_list) = (list, true),
            Value::List(list) if !list.is_empty() => return Err(Fault::second_list(item.text)),
            Value::Cell(_) => return Err(Fault::second_list(item.text)),
            _ => return Err(Fault::not_a_cell(item.text)),
        }
    }
    Ok(Value::of(cells))
}
