//! How a grid keeps its cells: a byte for each, and a table beside them for costs that need more.

use std::collections::{BTreeMap, btree_map::Entry};
use std::ops::Range;

use super::Cell;
use crate::memory::{self, OutOfMemory};

/// The byte of a cell whose cost is no digit. A wall's is 0, and any other's is its cost.
const OTHER: u8 = 10;

#[derive(Debug)]
pub(super) struct Cells {
    pub bytes: Vec<u8>,
    /// Every cell in full. It is empty until some cost is no digit.
    pub table: Vec<Cell>,
    // The rest is kept current, so that no query has to scan the map.
    pub walls: usize,
    pub terrain: usize,
    /// How many cells have each cost that is no digit.
    others: BTreeMap<Cell, usize>,
    /// The sum of those costs, in grains.
    others_total: u64,
    /// A number of grains that divides 1, and every cost since the last time that all were digits.
    unit: u32,
}

/// What a search must know about a grid's costs to count them in small whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CostBounds {
    /// A number of grains that divides 1 and every cell's cost.
    pub unit: u32,
    /// No cell costs more, and neither does plain floor.
    pub dearest: Cell,
    /// All the cells together cost no more grains than this, even if each costs at least 1.
    pub total: u64,
}

impl Cells {
    /// Each byte is 0 for a wall, or a cost from 1 to 9.
    pub fn from_digits(bytes: Vec<u8>) -> Self {
        let walls = bytes.iter().filter(|&&byte| byte == 0).count();
        let terrain = bytes.iter().filter(|&&byte| byte > 1).count();
        let (table, others, others_total) = Default::default();
        Self { bytes, table, walls, terrain, others, others_total, unit: Cell::GRAINS }
    }

    /// There are `count` of `cells`.
    pub fn collect(count: usize, cells: impl Iterator<Item = Cell>) -> Result<Self, OutOfMemory> {
        let (mut bytes, mut table) = (memory::with_capacity(count)?, Ok(Vec::new()));
        cells.for_each(|cell| {
            let byte = byte_of(cell);
            if byte == OTHER && table.as_ref().is_ok_and(Vec::is_empty) {
                table = expanded(&bytes, count);
            }
            if let Ok(table) = &mut table
                && table.capacity() > 0
            {
                table.push(cell);
            }
            bytes.push(if byte == OTHER { 1 } else { byte });
        });
        let (mut all, table) = (Self::from_digits(bytes), table?);
        let mut first = 0;
        for run in table.chunk_by(|one, next| one == next) {
            if byte_of(run[0]) == OTHER {
                all.bytes[first..][..run.len()].fill(OTHER);
                all.add(run[0], run.len());
            }
            first += run.len();
        }
        Ok(Self { table, ..all })
    }

    pub fn try_clone(&self) -> Result<Self, OutOfMemory> {
        let table = memory::copy(if self.are_digits() { &[] } else { &self.table })?;
        Ok(Self { bytes: memory::copy(&self.bytes)?, table, others: self.others.clone(), ..*self })
    }

    #[inline]
    pub fn get(&self, index: usize) -> Cell {
        match self.bytes[index] {
            OTHER => self.table[index],
            digit => Cell::from_digit(digit),
        }
    }

    /// Makes sure that [`Self::replace`] needs no more memory to speak of.
    pub fn make_table(&mut self) -> Result<(), OutOfMemory> {
        if self.table.is_empty() {
            self.table = expanded(&self.bytes, self.bytes.len())?;
        }
        Ok(())
    }

    pub fn replace(&mut self, index: usize, cell: Cell) -> Cell {
        let old = self.get(index);
        if byte_of(cell) == OTHER {
            memory::or_abort(self.make_table());
        }
        self.bytes[index] = byte_of(cell);
        self.table.get_mut(index).into_iter().for_each(|slot| *slot = cell);
        self.remove(old);
        self.add(cell, 1);
        old
    }

    fn add(&mut self, cell: Cell, count: usize) {
        self.walls += count * usize::from(cell.is_wall());
        self.terrain += count * usize::from(cell.is_terrain());
        if byte_of(cell) == OTHER {
            *self.others.entry(cell).or_default() += count;
            self.others_total += count as u64 * u64::from(cell.grains());
            self.unit = common_divisor(cell.grains().into(), self.unit.into()) as u32;
        }
    }

    fn remove(&mut self, cell: Cell) {
        self.walls -= usize::from(cell.is_wall());
        self.terrain -= usize::from(cell.is_terrain());
        if let Entry::Occupied(mut count) = self.others.entry(cell) {
            *count.get_mut() -= 1;
            self.others_total -= u64::from(cell.grains());
            if *count.get() == 0 {
                count.remove();
            }
        }
        if self.are_digits() {
            self.unit = Cell::GRAINS;
        }
    }

    /// Whether every cell is a wall or costs a whole number from 1 to 9.
    #[inline]
    pub fn are_digits(&self) -> bool {
        self.others.is_empty()
    }

    /// Whether both have the same cells in these places.
    pub fn agree(&self, other: &Self, places: Range<usize>) -> bool {
        self.bytes[places.clone()] == other.bytes[places.clone()]
            && (self.are_digits()
                || other.are_digits()
                || self.table[places.clone()] == other.table[places])
    }

    /// The lowest cost of any cell, or 1 if that is lower.
    pub fn cheapest(&self) -> Cell {
        self.others.keys().next().map_or(Cell::FREE, |&lowest| lowest.min(Cell::FREE))
    }

    /// The highest cost that is no digit.
    pub fn dearest_other(&self) -> Option<Cell> {
        self.others.keys().next_back().copied()
    }

    pub fn bounds(&self) -> CostBounds {
        let digit = Cell::from_digit(if self.terrain > 0 { 9 } else { 1 });
        CostBounds {
            unit: self.unit,
            dearest: self.dearest_other().map_or(digit, |highest| highest.max(digit)),
            total: self.others_total + self.bytes.len() as u64 * u64::from(digit.grains()),
        }
    }

    /// The highest cost of any cell, or 1 if that is higher.
    pub fn dearest(&self) -> Cell {
        let other = self.dearest_other().map_or(Cell::FREE, |it| it.max(Cell::FREE));
        if self.terrain == 0 || other > Cell::from_digit(9) {
            return other;
        }
        let digits = self.bytes.iter().map(|&byte| if byte == OTHER { 0 } else { byte });
        other.max(Cell::from_digit(digits.max().unwrap_or(0)))
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.bytes.len() == other.bytes.len() && self.agree(other, 0..self.bytes.len())
    }
}

impl Eq for Cells {}

#[inline]
fn byte_of(cell: Cell) -> u8 {
    cell.digit().unwrap_or(if cell.is_wall() { 0 } else { OTHER })
}

/// The cells of these digits, with room for `count` in all.
fn expanded(digits: &[u8], count: usize) -> Result<Vec<Cell>, OutOfMemory> {
    let mut table = memory::with_capacity(count)?;
    table.extend(digits.iter().copied().map(Cell::from_digit));
    Ok(table)
}

/// The greatest common divisor.
pub(crate) fn common_divisor(mut one: u128, mut other: u128) -> u128 {
    while other != 0 {
        (one, other) = (other, one % other);
    }
    one
}

/// A bit for each of these bytes, the first one lowest, which is set unless it is a wall's.
#[inline]
pub(super) fn free_bits(bytes: &[u8; 64]) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    // Multiplying by this gathers the lowest bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, _) = bytes.as_chunks::<8>();
    u64::from_le_bytes(std::array::from_fn(|at| {
        // Adding 0x7f carries into the top bit of every byte but a wall's.
        let is_free = (u64::from_le_bytes(eights[at]) + 0x7f * ONES) >> 7 & ONES;
        (is_free.wrapping_mul(GATHER) >> 56) as u8
    }))
}
