//! The cost that a level gives a tile, an object or a layer.

use serde_json::Value;

use super::conventions::cost_rank;
use crate::formats::value;
use crate::formats::words::{quote, shorten};
use crate::grid::Cell;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct OwnCost {
    /// The name of the property that holds it.
    pub property: String,
    /// What to call ground that has no name but its cost, such as `cost:5`.
    pub label: String,
    /// The cost or, if it is invalid, what the level says, in words.
    pub cell: Result<Cell, String>,
}

impl OwnCost {
    /// The one among these names and values, if there is any. A number may be written as text.
    pub fn among<'a>(properties: impl Iterator<Item = (&'a str, &'a Value)>) -> Option<Self> {
        let mut costs = Vec::from_iter(properties.filter_map(|(name, value)| {
            let rank = cost_rank(name)?;
            let text = match value {
                Value::Number(number) => number.to_string(),
                Value::String(text) if !matches!(text.trim(), "" | "true" | "false") => {
                    shorten(text.trim(), 40)
                }
                _ => return None,
            };
            Some((rank, name, value::name_of(&text)))
        }));
        let best = costs.iter().map(|&(rank, ..)| rank).max()?;
        costs.retain(|&(rank, ..)| rank == best);
        let (_, name, text) = &costs[0];
        let said = format!("a {} of {}", quote(name), quote(text));
        let cell = match costs.iter().find(|(.., other)| other != text) {
            Some((_, name, text)) => {
                Err(format!("both {said} and a {} of {}", quote(name), quote(text)))
            }
            None => text.parse().ok().and_then(value::cost).ok_or(said),
        };
        // The legend would split a name at any of these.
        let number = cell.as_ref().map_or(text.clone(), Cell::to_string);
        let label = format!("{name}:{number}").replace([' ', ',', '='], "_");
        Some(Self { property: (*name).to_owned(), label, cell })
    }
}
