//! The one grid that a level's layers are painted onto.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::brush::{Brush, Palette, Rank, Role};
use super::conventions;
use super::cost::OwnCost;
use super::shapes::{Outline, Run};
use crate::formats::legend::Legend;
use crate::formats::sheet::{Code, Sheet};
use crate::formats::words::{MOST_LISTED, list, quote};
use crate::formats::{
    Format, Meaning, Note, ReadError, ReadErrorKind, Remedy, Value,
    value::{Basis, COSTS},
};
use crate::grid::{Cell, Diagonal, Point, Size};
use crate::memory;

/// A level is limited to 4096×4096 cells, since a small file can claim any size.
const MOST_CELLS: usize = 1 << 24;

/// The work that reading may still take. Its unit is the time that it takes to paint one cell.
pub(super) struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, work: usize) -> Result<(), ReadError> {
        let limit = "the limit for a level is 268 million tiles, or shapes that take as long";
        self.0 = self.0.checked_sub(work).ok_or_else(|| ReadError::too_large(limit))?;
        Ok(())
    }
}

pub(super) struct Canvas<'a> {
    pub sheet: Sheet,
    pub size: Size,
    pub budget: Budget,
    /// What the walls came from, in words.
    pub sources: BTreeSet<String>,
    /// The names of the tiles' costs that are not for walking, or not for everyone.
    pub other_costs: BTreeSet<String>,
    /// The cells of the marks that lie off the canvas.
    strays: BTreeMap<Code, Vec<Point>>,
    palette: Palette<'a>,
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
        let (budget, palette) = (Budget(16 * MOST_CELLS), Palette::new(legend));
        let (sources, other_costs, strays) = Default::default();
        Ok(Self { sheet, size, budget, sources, other_costs, strays, palette })
    }

    /// The cost of walking over an item, such as a sword or a chest, that has this cost.
    pub fn unless_price(&mut self, cost: Option<OwnCost>) -> Option<OwnCost> {
        match cost {
            Some(cost) if conventions::may_be_price(&cost.property) => {
                self.other_costs.insert(cost.property);
                None
            }
            cost => cost,
        }
    }

    /// As [`Palette::brushes`].
    pub fn brushes(
        &mut self,
        names: &[&str],
        role: Role,
        cost: Option<&OwnCost>,
    ) -> Result<Vec<Brush>, ReadError> {
        let of_cost = cost.map_or(0, |cost| 200 + 4 * cost.label.len());
        self.budget.spend(100 + of_cost + names.iter().map(|it| 16 + it.len()).sum::<usize>())?;
        self.palette.brushes(&mut self.sheet, names, role, cost)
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
        let inside =
            if rows.contains(&y) { columns.start.max(0)..columns.end.min(all.end) } else { 0..0 };
        let (point, facts) = (|x| Point::new(x as i32, y as i32), &mut self.sheet.facts);
        match brush {
            Brush::Ground(code) => {
                let ranks = &self.palette.ranks;
                let rank = ranks[usize::from(code)];
                for index in inside.map(|x| (y * all.end + x) as usize) {
                    if rank.covers(ranks[usize::from(self.sheet.get(index))]) {
                        self.sheet.set(index, code)?;
                    }
                }
            }
            Brush::Mark(code) => {
                for x in columns {
                    self.budget.spend(8)?;
                    match inside.contains(&x) {
                        true => memory::push(&mut facts.marks, (point(x), code))?,
                        false => memory::push(self.strays.entry(code).or_default(), point(x))?,
                    }
                }
            }
            // One that is off the canvas is kept too, so that the error can say where it is.
            Brush::Landmark(index) => {
                let name = &self.palette.legend.options.landmarks[index];
                let cells = facts.landmarks.entry(name.clone()).or_default();
                for x in columns {
                    self.budget.spend(8)?;
                    memory::push(cells, point(x))?;
                }
            }
        }
        Ok(())
    }

    /// Whether a level that marks no walls can do without: the legend says which they are, or the
    /// level has costs. If the legend names only floor, other than to replace a cost, the cells
    /// that have no meaning of their own are the walls.
    pub fn leave_walls_to_legend(&mut self) -> bool {
        let Palette { legend, ref ranks, has_costs, has_named_floor, .. } = self.palette;
        let is_rest_wall = legend.otherwise() == Some(Meaning::Wall);
        if is_rest_wall && (has_named_floor || !has_costs) {
            let plain = self.sheet.values.iter_mut().zip(ranks).filter(|it| *it.1 == Rank::Floor);
            let plain = plain.filter(|(value, _)| value.code == 0 || value.is_level_ground);
            plain.for_each(|(value, _)| value.basis = Basis::Open);
        } else if !has_costs {
            self.sheet.values[0].basis = Basis::Open;
        } else if is_rest_wall || !legend.names_walls_or_floor() {
            let remedy = Remedy::Legend(Meaning::Wall, "NAME".to_owned());
            let note = Note::from("nothing is marked as a collision");
            self.sheet.note(note.with_remedy(remedy, "names the walls"));
        }
        has_costs || legend.names_walls_or_floor()
    }

    /// The sheet, unless a cell is in doubt or has an invalid cost.
    pub fn finish(mut self) -> Result<Sheet, ReadError> {
        let doubtful = self.shown(|code| self.palette.ranks[usize::from(code)] == Rank::Doubtful);
        let doubtful = Vec::from_iter(doubtful.iter().map(|&code| self.name(code)));
        if !doubtful.is_empty() {
            let quoted = list(doubtful.iter().map(|name| quote(name)), 12);
            let all = doubtful[..doubtful.len().min(12)].join(",");
            let error = ReadError::new(format!("it is not clear whether to walk on {quoted}"));
            return Err(error
                .of_kind(ReadErrorKind::Layer)
                .with_remedy(self.as_walls(&all), "blocks the way there")
                .with_remedy(Remedy::Legend(Meaning::Floor, all), "leaves it open")
                .with_remedy(Remedy::Layer, "takes the walls from one layer alone"));
        }
        self.check_costs()?;
        let notes = self.notes()?;
        let facts = &mut self.sheet.facts;
        facts.notes.splice(..0, notes);
        facts.marks.sort_unstable_by_key(|&(point, code)| (point.y, point.x, code));
        facts.marks.dedup();
        for cells in facts.landmarks.values_mut() {
            cells.sort_unstable_by_key(|point| (point.y, point.x));
            cells.dedup();
        }
        Ok(self.sheet)
    }

    /// The option that makes walls of these names. It names the likely walls too, which would
    /// otherwise become floor.
    fn as_walls(&self, names: &str) -> Remedy {
        let values = self.sheet.values.iter();
        let likely = values.filter(|value| value.basis == Basis::Open && value.is(Meaning::Wall));
        let likely = likely.filter(|_| !self.palette.legend.names_walls_or_floor());
        let all = [names].into_iter().chain(likely.map(Value::name).take(MOST_LISTED));
        Remedy::Legend(Meaning::Wall, Vec::from_iter(all).join(","))
    }

    fn name(&self, code: Code) -> &str {
        &self.sheet.values[usize::from(code)].name
    }

    /// The codes that `is_wanted` accepts, of those that some cell has kept.
    fn shown(&self, is_wanted: impl Fn(Code) -> bool) -> BTreeSet<Code> {
        let wanted =
            Vec::from_iter((0..self.sheet.values.len()).map(|code| is_wanted(code as Code)));
        let cells = if wanted.contains(&true) { self.size.area() } else { 0 };
        let codes = (0..cells).map(|index| self.sheet.get(index));
        let mut shown = BTreeSet::new();
        shown.extend(codes.filter(|&code| wanted[usize::from(code)]));
        shown
    }

    fn check_costs(&self) -> Result<(), ReadError> {
        let faults = &self.palette.faults;
        let codes = self.shown(|code| faults.contains_key(&code));
        if codes.is_empty() {
            return Ok(());
        }
        let mut names = Vec::from_iter(codes.iter().map(|&code| self.name(code)).take(12));
        names.dedup();
        let (all, wrong) = (names.join(","), list(codes.iter().map(|it| faults[it].clone()), 4));
        let message = format!("the level has {wrong}; {COSTS}, so correct that in its editor");
        Err(ReadError::new(message)
            .with_remedy(self.as_walls(&all), "makes those cells walls")
            .with_remedy(Remedy::Legend(Meaning::Cost(Cell::FREE), all), "makes them floor"))
    }

    /// Where the walls and the costs came from, and what was left out.
    fn notes(&self) -> Result<Vec<Note>, ReadError> {
        let (mut notes, costs) = (Vec::new(), &self.palette.cost_sources);
        let quoted = |names: &BTreeSet<String>| list(names.iter().map(|name| quote(name)), 6);
        if !self.sources.is_empty() {
            notes.push(format!("the walls are from {}", list(self.sources.clone(), 6)).into());
        }
        if !costs.is_empty() {
            let all = Vec::from_iter(costs.iter().take(6).map(String::as_str)).join(",");
            let note = Note::from(format!("the costs are from the level's {}", quoted(costs)));
            notes.push(
                note.with_remedy(Remedy::Legend(Meaning::Cost(Cell::FREE), all), "ignores them"),
            );
        }
        if !self.other_costs.is_empty() {
            notes.push(format!("not read as a cost: {}", quoted(&self.other_costs)).into());
        }
        for (&code, cells) in &self.strays {
            if self.palette.legend.endpoint(&self.sheet.values[usize::from(code)])?.is_some() {
                let (name, cells) = (self.name(code), list(cells.iter().map(Point::to_string), 6));
                notes.push(
                    format!("left out, being off the map: {} at {cells}", quote(name)).into(),
                );
            }
        }
        Ok(notes)
    }
}
