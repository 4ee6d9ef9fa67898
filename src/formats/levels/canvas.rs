//! The one grid that a level's layers are painted onto.

use std::collections::{HashMap, hash_map::Entry};

use crate::formats::legend::Legend;
use crate::formats::sheet::{Code, Sheet};
use crate::formats::{Format, Meaning, ReadError, Value, value::Basis};
use crate::grid::{Diagonal, Size};
use crate::memory;

/// A level is limited to 4096×4096 cells, since a small file can claim any size.
const MOST_CELLS: usize = 1 << 24;
/// How many tiles and cells under objects are looked at in all.
const MOST_WORK: usize = 1 << 28;

/// What a tile or an object is, unless the legend names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Wall,
    /// A wall for want of anything better.
    LikelyWall,
    /// Floor that is worth listing, such as a ladder or the player.
    Floor,
    /// Something that does not change its cell.
    Scenery,
}

/// A value to paint with. It covers any other whose rank is no higher.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    code: Code,
    /// Whether it marks a single cell, and not all those under its object.
    pub is_point: bool,
}

pub(super) struct Canvas<'a> {
    pub sheet: Sheet,
    pub size: Size,
    legend: &'a Legend<'a>,
    ranks: Vec<u8>,
    codes: HashMap<(String, Role, Option<Meaning>), Code>,
    work: usize,
}

impl<'a> Canvas<'a> {
    /// A canvas of empty cells, which are floor unless nothing else could be the walls.
    pub fn new(
        format: Format,
        [width, height]: [f64; 2],
        legend: &'a Legend,
    ) -> Result<Self, ReadError> {
        let size = Size::new(width as usize, height as usize)?;
        if size.area() > MOST_CELLS {
            return Err(ReadError::too_large("the limit for a level is 4096x4096 cells"));
        }
        let mut sheet = Sheet::new(format);
        (sheet.width, sheet.low) = (size.width(), memory::zeroed(size.area())?);
        sheet.facts.rules = Diagonal::BothFree.into();
        let empty = Value::new("empty", Basis::Usual, Some(Meaning::Floor));
        sheet.add(Value { aliases: vec!["0".to_owned()], ..empty })?;
        Ok(Self { sheet, size, legend, ranks: vec![0], codes: HashMap::new(), work: 0 })
    }

    /// The brush for something with these names, of which the first is shown unless the legend
    /// uses another. Scenery that the legend does not name has none.
    pub fn brush(&mut self, names: &[&str], role: Role) -> Result<Option<Brush>, ReadError> {
        let mut names = Vec::from_iter(
            names.iter().filter(|name| !name.is_empty()).map(|&name| name.to_owned()),
        );
        if names.is_empty() {
            names.push("unnamed".to_owned());
        }
        let shown = names.iter().position(|name| self.legend.names(name)).unwrap_or(0);
        let (basis, meaning) = match role {
            Role::Wall => (Basis::Usual, Meaning::Wall),
            Role::LikelyWall => (Basis::Open, Meaning::Wall),
            Role::Floor | Role::Scenery => (Basis::Usual, Meaning::Floor),
        };
        let mut value = Value::new(&names.remove(shown), basis, Some(meaning));
        value.aliases = names;
        let named = self.legend.meaning(&value)?;
        if role == Role::Scenery && named.is_none() {
            return Ok(None);
        }
        let rank = match (named, role) {
            (Some(Meaning::Start | Meaning::Goal), _) => 4,
            (Some(Meaning::Cost(_)), _) => 2,
            (None, Role::Floor) => 1,
            _ => 3,
        };
        let code = match self.codes.entry((value.name.clone(), role, named)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.ranks.push(rank);
                *new.insert(self.sheet.add(value)?)
            }
        };
        Ok(Some(Brush { code, is_point: matches!(rank, 1 | 4) }))
    }

    /// Paints one cell, if it is on the canvas.
    pub fn paint(&mut self, x: i64, y: i64, brush: Brush) -> Result<(), ReadError> {
        let (width, height) = (self.size.width() as i64, self.size.height() as i64);
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return Ok(());
        }
        let (index, rank) = ((y * width + x) as usize, |code| self.ranks[usize::from(code)]);
        if rank(brush.code) < rank(self.sheet.get(index)) {
            Ok(())
        } else {
            self.sheet.set(index, brush.code)
        }
    }

    /// Accounts for `work` more tiles or cells that are about to be looked at.
    pub fn spend(&mut self, work: usize) -> Result<(), ReadError> {
        self.work = self.work.saturating_add(work);
        match self.work > MOST_WORK {
            true => Err(ReadError::too_large("the limit is 268 million tiles in all the layers")),
            false => Ok(()),
        }
    }

    /// Whether the legend says which cells are walls, though the level does not. If it names only
    /// floor, empty cells are the walls.
    pub fn leave_walls_to_legend(&mut self) -> bool {
        self.sheet.values[0].basis = Basis::Open;
        self.legend.names_walls_or_floor()
    }
}
