//! What each tile or object paints, by its role, its own cost and the legend.

use std::collections::{BTreeSet, HashMap};

use super::cost::OwnCost;
use crate::formats::legend::Legend;
use crate::formats::sheet::{Code, Sheet};
use crate::formats::words::quote;
use crate::formats::{Meaning, ReadError, Value, value::Basis};

/// Objects and plain ground are listed among the values, for the user to choose from, until there
/// are this many.
const MOST_LISTED_VALUES: usize = 1000;

/// What a tile or an object is, unless it has a cost or the legend names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Wall,
    /// A wall, unless the legend names others.
    LikelyWall,
    /// It may be a wall or not. Wherever no wall covers it, the user has to say.
    Doubtful,
    /// Floor that is worth listing, such as a ladder or a class of tile.
    Floor,
    /// Something that stands on the ground and is worth listing, such as the player.
    Object,
    /// Something that does not change its cell.
    Scenery,
}

/// Decides which of the values that are painted on a cell it keeps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Floor,
    Cost,
    Doubtful,
    /// Floor that the legend names.
    Bridge,
    Wall,
}

impl Rank {
    /// The last value of the highest rank wins. But a bridge covers a river, and has the cost of
    /// whatever is drawn on it.
    #[inline]
    pub fn covers(self, lower: Self) -> bool {
        self >= lower || self == Self::Bridge || (self, lower) == (Self::Cost, Self::Bridge)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Brush {
    /// A value for the cells under something.
    Ground(Code),
    /// A value that stands on one cell, and keeps its ground.
    Mark(Code),
    /// Only finds the cell of the object that has this index among the options' landmarks.
    Landmark(usize),
}

impl Brush {
    pub fn is_mark(self) -> bool {
        !matches!(self, Self::Ground(_))
    }
}

/// The values that have been painted with.
pub(super) struct Palette<'a> {
    pub legend: &'a Legend<'a>,
    /// The rank of each code.
    pub ranks: Vec<Rank>,
    /// The codes whose own cost is invalid, each with what the level says, in words.
    pub faults: HashMap<Code, String>,
    /// The properties that gave a cost.
    pub cost_sources: BTreeSet<String>,
    /// Whether anything has a cost of its own, even one that the legend replaces.
    pub has_costs: bool,
    /// Whether the legend names floor that had no cost to replace.
    pub has_named_floor: bool,
    codes: HashMap<Key, Code>,
}

/// A name, a role, what the legend says, and the cost that counts.
type Key = (String, Role, Option<Meaning>, Option<OwnCost>);

impl<'a> Palette<'a> {
    /// The palette of a sheet whose only value is that of an empty cell.
    pub fn new(legend: &'a Legend) -> Self {
        let (faults, cost_sources, has_costs, has_named_floor, codes) = Default::default();
        let ranks = vec![Rank::Floor];
        Self { legend, ranks, faults, cost_sources, has_costs, has_named_floor, codes }
    }

    /// The brushes for something with these names, of which the first is shown unless the legend
    /// uses another. Scenery that nothing names has none.
    pub fn brushes(
        &mut self,
        sheet: &mut Sheet,
        names: &[&str],
        role: Role,
        cost: Option<&OwnCost>,
    ) -> Result<Vec<Brush>, ReadError> {
        let legend = self.legend;
        let cost = cost.filter(|_| match role {
            Role::Wall | Role::Doubtful => false,
            Role::LikelyWall => {
                legend.otherwise() != Some(Meaning::Wall) && legend.names_walls_or_floor()
            }
            Role::Floor | Role::Object | Role::Scenery => true,
        });
        let aliases = cost.iter().flat_map(|cost| [&*cost.label, &*cost.property]);
        let names =
            Vec::from_iter(names.iter().copied().chain(aliases).filter(|it| !it.is_empty()));
        let is_called =
            |wanted: &String| names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        let landmarks = legend.options.landmarks.iter().enumerate().filter(|it| is_called(it.1));
        let mut brushes = Vec::from_iter(landmarks.map(|(index, _)| Brush::Landmark(index)));

        let value = self.value(&names);
        let (endpoint, named) = (legend.endpoint(&value)?, legend.ground(&value)?);
        self.has_costs |= cost.is_some();
        self.has_named_floor |= named == Some(Meaning::Floor) && cost.is_none();
        let cost = cost.filter(|_| named.is_none());
        let is_plain = named.is_none() && cost.is_none();
        let is_listed =
            endpoint.is_none() && is_plain && matches!(role, Role::Object | Role::Floor);
        let mut add = |value: Value, rank, key: Key| match self.codes.get(&key) {
            Some(&code) => Ok(Some(code)),
            None if is_listed && self.ranks.len() >= MOST_LISTED_VALUES => Ok(None),
            None => {
                let code = sheet.add(value)?;
                self.ranks.push(rank);
                if let Some(cost) = &key.3 {
                    self.cost_sources.insert(cost.property.clone());
                    if let Err(said) = &cost.cell {
                        let owner = (key.0 != cost.label).then(|| format!(" on {}", quote(&key.0)));
                        self.faults.insert(code, said.clone() + &owner.unwrap_or_default());
                    }
                }
                self.codes.insert(key, code);
                Ok::<_, ReadError>(Some(code))
            }
        };

        let is_mark = endpoint.is_some() || is_plain && role == Role::Object;
        if is_mark {
            let key = (value.name.clone(), Role::Object, endpoint, None);
            brushes.extend(add(value.clone(), Rank::Floor, key)?.map(Brush::Mark));
        }
        // An endpoint is no wall, but it does keep its cost.
        let has_cost = cost.is_some() || matches!(named, Some(Meaning::Cost(_)));
        if has_cost || !(is_mark || is_plain && role == Role::Scenery) {
            let key = (value.name.clone(), role, named, cost.cloned());
            let (value, rank) = ground(value, role, named, cost);
            brushes.extend(add(value, rank, key)?.map(Brush::Ground));
        }
        Ok(brushes)
    }

    /// Floor with these names.
    fn value(&self, names: &[&str]) -> Value {
        let mut aliases = Vec::from_iter(names.iter().map(|&name| name.to_owned()));
        if aliases.is_empty() {
            aliases.push("unnamed".to_owned());
        }
        let shown = aliases.iter().position(|name| self.legend.names(name)).unwrap_or(0);
        let value = Value::new(&aliases.remove(shown), Basis::Usual, Some(Meaning::Floor));
        Value { aliases, ..value }
    }
}

/// `floor` with the meaning that the level gives it, and its rank once the legend has `named` it.
fn ground(
    floor: Value,
    role: Role,
    named: Option<Meaning>,
    cost: Option<&OwnCost>,
) -> (Value, Rank) {
    let own = cost.map(|cost| cost.cell.as_ref().map_or(Meaning::Floor, |&it| Meaning::of(it)));
    let (basis, meaning) = match (role, own) {
        // It is ground only because the legend names other walls.
        (Role::LikelyWall, Some(own)) => (Basis::Assumed, own),
        (_, Some(own)) => (Basis::Usual, own),
        (Role::Wall, None) => (Basis::Usual, Meaning::Wall),
        (Role::LikelyWall, None) => (Basis::Open, Meaning::Wall),
        (_, None) => (Basis::Usual, Meaning::Floor),
    };
    let rank = match (named, role) {
        (Some(Meaning::Cost(_)), _) => Rank::Cost,
        (None, _) if own.is_some() => Rank::Cost,
        (None, Role::Floor) | (Some(Meaning::Floor), Role::Doubtful) => Rank::Floor,
        (None, Role::Doubtful) => Rank::Doubtful,
        (Some(Meaning::Floor), _) => Rank::Bridge,
        _ => Rank::Wall,
    };
    let is_level_ground = rank == Rank::Cost || role == Role::Floor && rank != Rank::Bridge;
    (Value { basis, meaning: Some(meaning), is_level_ground, ..floor }, rank)
}
