//! What a project's tilesets say about their tiles.

use std::collections::HashMap;

use serde_json::Value;

use crate::formats::ReadError;
use crate::formats::levels::conventions::cost_rank;
use crate::formats::levels::cost::OwnCost;
use crate::formats::levels::{items, number, string};

const MOST_TILES: usize = 1 << 16;
/// A tile answers to no more of its tags than this.
const MOST_TAGS: usize = 16;
/// No more costs than this are compared in one tile's data.
const MOST_COSTS: usize = 64;

#[derive(Default)]
pub(super) struct Tile<'a> {
    /// The values of an enum that it is tagged with, which serve as its classes.
    pub tags: Vec<&'a str>,
    pub cost: Option<OwnCost>,
}

/// The tiles that have anything said about them, under their tileset's number and their own.
pub(super) type Tiles<'a> = HashMap<[u32; 2], Tile<'a>>;

pub(super) fn read(project: &Value) -> Result<Tiles<'_>, ReadError> {
    let mut tiles = Tiles::new();
    for tileset in items(&project["defs"]["tilesets"]) {
        let key = |id| [&tileset["uid"], id].map(|it| number(it) as u32);
        for tag in items(&tileset["enumTags"]) {
            for id in items(&tag["tileIds"]) {
                if tiles.len() > MOST_TILES {
                    return Err(ReadError::too_large("the limit is 65,536 tiles with tags"));
                }
                let tags = &mut tiles.entry(key(id)).or_default().tags;
                tags.extend((tags.len() < MOST_TAGS).then(|| string(&tag["enumValueId"])));
            }
        }
        for data in items(&tileset["customData"]) {
            if let Some(cost) = cost_in(string(&data["data"])) {
                tiles.entry(key(&data["tileId"])).or_default().cost = Some(cost);
            }
        }
    }
    Ok(tiles)
}

/// A tile's custom data is free text, such as `{"cost": 3}`, `cost=3` or `cost 3`. So a cost is a
/// number that follows the name of one.
fn cost_in(text: &str) -> Option<OwnCost> {
    let next = text.chars().skip(1).chain([' ']);
    let spaced = String::from_iter(text.chars().zip(next).map(|(character, next)| {
        // A comma before a digit may be a decimal point.
        let is_gap = ":=;\"'{}[]".contains(character) || character == ',' && !next.is_ascii_digit();
        if is_gap { ' ' } else { character }
    }));
    let pairs = spaced.split_whitespace().zip(spaced.split_whitespace().skip(1));
    let pairs = pairs.filter(|(name, value)| {
        value.starts_with(|it| matches!(it, '0'..='9' | '-' | '.')) && cost_rank(name).is_some()
    });
    let pairs =
        Vec::from_iter(pairs.take(MOST_COSTS).map(|(name, value)| (name, Value::from(value))));
    OwnCost::among(pairs.iter().map(|(name, value)| (*name, value)))
}
