//! How pathlight's own format spells the costs in its rows.

use std::collections::BTreeSet;

use super::Meaning;
use crate::grid::{Cell, Grid};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub(super) enum Spelling {
    /// A symbol for each cell. These stand for the costs that are no digit.
    Symbols(Vec<(u8, Cell)>),
    /// A number for each cell, with spaces between them.
    Numbers,
}

impl Default for Spelling {
    fn default() -> Self {
        Self::Symbols(Vec::new())
    }
}

impl Spelling {
    /// Letters in the order of their costs, unless there are too few of them.
    pub fn of(grid: &Grid) -> Self {
        let mut costs = BTreeSet::new();
        for row in grid.rows().take_while(|_| !grid.has_only_digits()) {
            costs.extend(row.filter(|cell| !cell.is_wall() && cell.digit().is_none()));
            if costs.len() > LETTERS.len() {
                return Self::Numbers;
            }
        }
        Self::Symbols(LETTERS.iter().copied().zip(costs).collect())
    }

    pub fn symbols(&self) -> &[(u8, Cell)] {
        if let Self::Symbols(symbols) = self { symbols } else { &[] }
    }

    /// Adds a symbol from a text such as `a=0.5`.
    pub fn define(&mut self, text: &str) -> Result<(), String> {
        let Self::Symbols(symbols) = self else { return Err(BOTH.to_owned()) };
        let parts = text.rsplit_once('=').map(|(symbol, cost)| (symbol.trim().as_bytes(), cost));
        let Some((&[symbol], cost)) = parts else {
            return Err("expected one letter and its cost, such as a=0.5".to_owned());
        };
        let name = char::from(symbol);
        if usual(name).is_some()
            || matches!(symbol, b':' | b',' | b'0')
            || !symbol.is_ascii_graphic()
        {
            return Err(format!("`{name}` cannot stand for a cost; use a letter"));
        }
        if symbols.iter().any(|&(known, _)| known == symbol) {
            return Err(format!("`{name}` is given two costs; remove one"));
        }
        symbols.push((symbol, cost.parse::<Cell>().map_err(|error| error.to_string())?));
        Ok(())
    }

    /// Takes the word `numbers` or `symbols`.
    pub fn choose(&mut self, word: &str) -> Result<(), &'static str> {
        match word {
            "symbols" => {}
            "numbers" if self.symbols().is_empty() => *self = Self::Numbers,
            "numbers" => return Err(BOTH),
            _ => return Err("expected `numbers` or `symbols`"),
        }
        Ok(())
    }

    /// What the cell that is written as `name` stands for.
    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        let cell = || match self {
            Self::Symbols(symbols) => {
                symbols.iter().find(|(symbol, _)| name.as_bytes() == [*symbol]).map(|it| it.1)
            }
            Self::Numbers => name.parse().ok(),
        };
        name.parse().ok().and_then(usual).or_else(|| cell().map(Meaning::of))
    }
}

const BOTH: &str = "rows of numbers have no letters; remove `cells` or each `cost`";

fn usual(symbol: char) -> Option<Meaning> {
    match symbol {
        '#' => Some(Meaning::Wall),
        '?' => Some(Meaning::Unknown),
        '.' => Some(Meaning::Floor),
        '1'..='9' => Some(Meaning::of(Cell::from_digit(symbol as u8 - b'0'))),
        _ => None,
    }
}
