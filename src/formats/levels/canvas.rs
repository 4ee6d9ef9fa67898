//! The one grid that a level's layers are painted onto.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::shapes::{Outline, Run};
use crate::formats::legend::Legend;
use crate::formats::sheet::{Code, Sheet};
use crate::formats::words::{list, quote};
use crate::formats::{Format, Meaning, ReadError, ReadErrorKind, Remedy, Value, value::Basis};
use crate::grid::{Diagonal, Point, Size};
use crate::memory;

/// A level is limited to 4096×4096 cells, since a small file can claim any size.
const MOST_CELLS: usize = 1 << 24;
/// Objects are listed among the values, for the user to choose from, until there are this many.
const MOST_LISTED_VALUES: usize = 1000;

/// The work that reading may still take. Its unit is the time that it takes to paint one cell.
pub(super) struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, work: usize) -> Result<(), ReadError> {
        let limit = "the limit for a level is 268 million tiles, or shapes that take as long";
        self.0 = self.0.checked_sub(work).ok_or_else(|| ReadError::too_large(limit))?;
        Ok(())
    }
}

/// What a tile or an object is, unless the legend names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Wall,
    /// A wall, unless the legend names others.
    LikelyWall,
    /// It may be a wall or not. Wherever no wall covers it, the user has to say.
    Doubtful,
    /// Floor that is worth listing, such as a ladder.
    Floor,
    /// Something that stands on the ground and is worth listing, such as the player.
    Object,
    /// Something that does not change its cell.
    Scenery,
}

/// A cell keeps the last value of the highest rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Floor,
    Cost,
    Doubtful,
    /// Floor that the legend names is here too, so that a bridge covers a river.
    Wall,
}

/// A value to paint with.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    code: Code,
    /// Whether it marks one cell and keeps the ground, rather than covering the cells under it.
    pub is_mark: bool,
}

pub(super) struct Canvas<'a> {
    pub sheet: Sheet,
    pub size: Size,
    pub budget: Budget,
    /// What the walls came from, in words.
    pub sources: BTreeSet<String>,
    legend: &'a Legend<'a>,
    ranks: Vec<Rank>,
    codes: HashMap<(String, Role, Option<Meaning>), Code>,
}

/// The size of a level or of one of its layers.
pub(super) fn size([width, height]: [f64; 2]) -> Result<Size, ReadError> {
    match width * height > MOST_CELLS as f64 {
        true => Err(ReadError::too_large("the limit for a level or a layer is 4096x4096 cells")),
        false => Ok(Size::new(width as usize, height as usize)?),
    }
}

impl<'a> Canvas<'a> {
    /// A canvas of empty cells, which are floor unless nothing else could be the walls.
    pub fn new(format: Format, sides: [f64; 2], legend: &'a Legend) -> Result<Self, ReadError> {
        let (size, mut sheet) = (size(sides)?, Sheet::new(format));
        (sheet.width, sheet.low) = (size.width(), memory::zeroed(size.area())?);
        sheet.facts.rules = Diagonal::BothFree.into();
        let empty = Value::new("empty", Basis::Usual, Some(Meaning::Floor));
        sheet.add(Value { aliases: vec!["0".to_owned()], ..empty })?;
        let (budget, ranks) = (Budget(16 * MOST_CELLS), vec![Rank::Floor]);
        let (sources, codes) = Default::default();
        Ok(Self { sheet, size, budget, sources, legend, ranks, codes })
    }

    /// The brush for something with these names, of which the first is shown unless the legend
    /// uses another. Scenery that the legend does not name has none.
    pub fn brush(&mut self, names: &[&str], role: Role) -> Result<Option<Brush>, ReadError> {
        self.budget.spend(100 + names.iter().map(|name| 16 + name.len()).sum::<usize>())?;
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
            _ => (Basis::Usual, Meaning::Floor),
        };
        let mut value = Value::new(&names.remove(shown), basis, Some(meaning));
        value.aliases = names;
        let named = self.legend.meaning(&value)?;
        let rank = match (named, role) {
            (None, Role::Scenery) => return Ok(None),
            (None, Role::Floor) | (Some(Meaning::Floor), Role::Doubtful) => Rank::Floor,
            (None, Role::Doubtful) => Rank::Doubtful,
            (Some(Meaning::Cost(_)), _) => Rank::Cost,
            _ => Rank::Wall,
        };
        let is_listed = (named, role) == (None, Role::Object);
        let key = (value.name.clone(), role, named);
        let code = match self.codes.get(&key) {
            Some(&code) => code,
            None if is_listed && self.ranks.len() >= MOST_LISTED_VALUES => return Ok(None),
            None => {
                self.ranks.push(rank);
                *self.codes.entry(key).or_insert(self.sheet.add(value)?)
            }
        };
        let is_mark = is_listed || matches!(named, Some(Meaning::Start | Meaning::Goal));
        Ok(Some(Brush { code, is_mark }))
    }

    /// Its columns and its rows.
    pub fn window(&self) -> [Range<i64>; 2] {
        [0..self.size.width() as i64, 0..self.size.height() as i64]
    }

    /// Paints the cells that an outline blocks. It is measured in cells.
    pub fn fill(&mut self, outline: &Outline, brush: Brush) -> Result<(), ReadError> {
        for (y, columns) in outline.cells(&self.window(), &mut self.budget)? {
            self.budget.spend(self.size.width().min(columns.clone().count()))?;
            self.paint((y, columns), brush)?;
        }
        Ok(())
    }

    /// Paints or marks the cells of a run that are on the canvas. The caller pays for them.
    pub fn paint(&mut self, (y, columns): Run, brush: Brush) -> Result<(), ReadError> {
        let [all, rows] = self.window();
        let columns = columns.start.max(0)..columns.end.min(all.end);
        if !rows.contains(&y) || columns.is_empty() {
            return Ok(());
        }
        let rank = self.ranks[usize::from(brush.code)];
        for x in columns {
            let index = (y * all.end + x) as usize;
            if brush.is_mark {
                self.budget.spend(8)?;
                let mark = (Point::new(x as i32, y as i32), brush.code);
                memory::push(&mut self.sheet.facts.marks, mark)?;
            } else if rank >= self.ranks[usize::from(self.sheet.get(index))] {
                self.sheet.set(index, brush.code)?;
            }
        }
        Ok(())
    }

    /// Whether the legend says which cells are walls, though the level does not. If it names only
    /// floor, empty cells are the walls.
    pub fn leave_walls_to_legend(&mut self) -> bool {
        self.sheet.values[0].basis = Basis::Open;
        self.legend.names_walls_or_floor()
    }

    /// The sheet, unless a cell is in doubt.
    pub fn finish(mut self) -> Result<Sheet, ReadError> {
        let cells = if self.ranks.contains(&Rank::Doubtful) { self.size.area() } else { 0 };
        let codes = (0..cells).map(|index| usize::from(self.sheet.get(index)));
        let mut doubtful = BTreeSet::new();
        doubtful.extend(codes.filter(|&code| self.ranks[code] == Rank::Doubtful));
        let doubtful = Vec::from_iter(doubtful.iter().map(|&code| &*self.sheet.values[code].name));
        if !doubtful.is_empty() {
            let quoted = list(doubtful.iter().map(|name| quote(name)), 12);
            let all = doubtful[..doubtful.len().min(12)].join(",");
            let error = ReadError::new(format!("it is not clear whether to walk on {quoted}"));
            return Err(error
                .of_kind(ReadErrorKind::Layer)
                .with_remedy(Remedy::Legend(Meaning::Wall, all.clone()), "blocks the way there")
                .with_remedy(Remedy::Legend(Meaning::Floor, all), "leaves it open")
                .with_remedy(Remedy::Layer, "takes the walls from one layer alone"));
        }
        let facts = &mut self.sheet.facts;
        facts.marks.sort_unstable_by_key(|&(point, code)| (point.y, point.x, code));
        facts.marks.dedup();
        if !self.sources.is_empty() {
            facts.notes.insert(0, format!("the walls are from {}", list(self.sources, 6)).into());
        }
        Ok(self.sheet)
    }
}
