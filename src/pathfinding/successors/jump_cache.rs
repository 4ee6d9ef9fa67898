//! The jumps that earlier searches found, so that a jump point is scanned once.
//!
//! They are found without regard to a goal, and so depend on the map alone.

use super::scan::{Scan, Successor};
use crate::grid::{Direction, Directions, Point};
use crate::pathfinding::{open::Packed, units::Ticks};

/// Once it holds this many lists and jumps, in about 50 MB, the cache stops growing.
const CAPACITY: usize = 1 << 22;

/// Names the lists of one cell. List 0 is a dummy, so that the default is none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key(u32);

/// The jumps from one cell in one set of directions.
#[derive(Clone, Copy)]
pub(super) struct List {
    first: u32,
    end: u32,
    /// The same cell's list for other directions.
    next: Key,
    /// The steps of the longest trunk.
    pub reach: u16,
    directions: Directions,
}

/// A [`Successor`] in a third of the space. The most expensive jump costs under 2^26.
#[derive(Clone, Copy)]
struct Jump {
    cell: Packed,
    cost_and_direction: u32,
}

pub(super) struct JumpCache {
    lists: Vec<List>,
    jumps: Vec<Jump>,
}

impl JumpCache {
    pub fn new() -> Self {
        let dummy = List { first: 0, end: 0, next: Key(0), reach: 0, directions: Directions::NONE };
        Self { lists: vec![dummy], jumps: Vec::new() }
    }

    #[inline(always)]
    pub fn get(&self, mut key: Key, directions: Directions) -> Option<List> {
        while key != Key::default() {
            let list = self.lists[key.0 as usize];
            if list.directions == directions {
                return Some(list);
            }
            key = list.next;
        }
        None
    }

    /// Scans a list and adds it to those of `key`, if there is room.
    #[inline(never)]
    pub fn add(
        &mut self,
        key: &mut Key,
        scan: Scan,
        from: Point,
        directions: Directions,
    ) -> Option<List> {
        if self.lists.len() + self.jumps.len() >= CAPACITY {
            return None;
        }
        let first = self.jumps.len() as u32;
        let reach = Scan { goal: None, ..scan }.jumps(
            from,
            directions,
            |Successor { cell, cost, entered }| {
                let cost_and_direction = (cost.0 as u32) << 3 | entered as u32;
                self.jumps.push(Jump { cell: cell.into(), cost_and_direction });
            },
        );
        let next = std::mem::replace(key, Key(self.lists.len() as u32));
        let list =
            List { first, end: self.jumps.len() as u32, next, reach: reach as u16, directions };
        self.lists.push(list);
        Some(list)
    }

    #[inline(always)]
    pub fn jumps(&self, list: List) -> impl Iterator<Item = Successor> {
        self.jumps[list.first as usize..list.end as usize].iter().map(|jump| Successor {
            cell: jump.cell.into(),
            cost: Ticks((jump.cost_and_direction >> 3).into()),
            entered: Direction::from_index(jump.cost_and_direction as usize),
        })
    }
}
