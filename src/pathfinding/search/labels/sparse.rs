//! The fast labels of jump point search. Few cells are jump points, so each is given a
//! number when it is first met, and keeps that number from one search to the next.

use super::word::Stamp;
use super::{Key, Labels, Node, State};
use crate::grid::{Cost, Point, Size};
use crate::memory::{self, OutOfMemory};
use crate::pathfinding::search::units::{Scale, Ticks};

/// The side of a block of cells, whose numbers fill one cache line.
const SIDE: usize = 4;

/// A cell's place in the list of labels. Place 0 is not used, so that 0 can mean "none yet".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Number(pub u32);

impl Number {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Default)]
struct Label {
    word: u64,
    cell: Key,
    parent: Number,
}

pub(crate) struct SparseLabels {
    /// For each block of cells, its place in `blocks`. Those without a jump point share place 0.
    places: Vec<u32>,
    columns: usize,
    blocks: Vec<[Number; SIDE * SIDE]>,
    labels: Vec<Label>,
    stamp: Stamp,
    searches: u64,
    pub scale: Scale,
}

impl SparseLabels {
    pub fn new(size: Size, scale: Scale) -> Result<Self, OutOfMemory> {
        let columns = size.width().div_ceil(SIDE);
        let places = memory::zeroed(columns * size.height().div_ceil(SIDE))?;
        let (blocks, labels) = (vec![Default::default()], vec![Label::default()]);
        Ok(Self { places, columns, blocks, labels, stamp: Stamp::NONE, searches: 0, scale })
    }

    /// How many searches have begun with these labels.
    pub fn searches(&self) -> u64 {
        self.searches
    }

    #[inline(always)]
    pub fn cell(&self, number: Number) -> Point {
        self.labels[number.index()].cell.into()
    }

    /// The cell of a state that has been seen, its parent's, and so on back to the start.
    pub fn ancestors(&self, state: State) -> impl Iterator<Item = Point> {
        let parent = |label: &Label| {
            (label.parent != Number::default()).then(|| self.labels[label.parent.index()])
        };
        std::iter::successors(Some(self.label(state.cell)), parent).map(|label| label.cell.into())
    }

    /// The block of `cell`, and its position in that block.
    #[inline(always)]
    fn address(&self, cell: Point) -> (usize, usize) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        (y / SIDE * self.columns + x / SIDE, y % SIDE * SIDE + x % SIDE)
    }

    #[inline(always)]
    fn label(&self, cell: Point) -> Label {
        let (block, position) = self.address(cell);
        self.labels[self.blocks[self.places[block] as usize][position].index()]
    }

    #[inline(always)]
    fn word(&self, state: State<Number>) -> u64 {
        self.labels[state.id.index()].word
    }
}

impl Labels for SparseLabels {
    type Cost = Ticks;
    type Id = Number;

    #[inline(always)]
    fn has_headings(&self) -> bool {
        false
    }

    #[inline(always)]
    fn to_cost(&self, cost: Ticks) -> Cost {
        self.scale.tick.times(cost.0)
    }

    fn clear(&mut self) {
        self.searches += 1;
        self.stamp = self.stamp.next(self.scale.longest, || {
            self.labels.iter_mut().for_each(|label| label.word = 0);
        });
    }

    fn reserve(&mut self, states: usize) -> Result<(), OutOfMemory> {
        self.blocks.try_reserve(states.min(self.places.len() + 1 - self.blocks.len()))?;
        Ok(self.labels.try_reserve(states)?)
    }

    #[inline(always)]
    fn identify(&mut self, state: State) -> State<Number> {
        let (block, position) = self.address(state.cell);
        let place = &mut self.places[block];
        if *place == 0 {
            *place = self.blocks.len() as u32;
            self.blocks.push(Default::default());
        }
        let number = &mut self.blocks[*place as usize][position];
        if *number == Number::default() {
            *number = Number(self.labels.len() as u32);
            self.labels.push(Label { cell: state.cell.into(), ..Label::default() });
        }
        state.with_id(*number)
    }

    #[inline(always)]
    fn is_unseen(&self, state: State<Number>) -> bool {
        self.stamp.is_unseen(self.word(state))
    }

    #[inline(always)]
    fn is_closed(&self, state: State<Number>) -> bool {
        self.stamp.is_closed(self.word(state))
    }

    #[inline(always)]
    fn is_improved_by(&self, state: State<Number>, g: Ticks) -> bool {
        self.word(state) < self.stamp.lowest(g)
    }

    #[inline(always)]
    fn open(&mut self, state: State<Number>, g: Ticks, parent: Option<State<Number>>) -> Key {
        let label = &mut self.labels[state.id.index()];
        label.word = self.stamp.open(g, state.heading);
        label.parent = parent.map_or(Number::default(), |parent| parent.id);
        Key(state.id.0)
    }

    #[inline(always)]
    fn close(&mut self, key: Key) -> Option<Node<Ticks, Number>> {
        let label = &mut self.labels[key.0 as usize];
        let Node { state, g } = self.stamp.close(label.cell.into(), &mut label.word)?;
        Some(Node { state: state.with_id(Number(key.0)), g })
    }

    fn best(&self, cell: Point) -> Option<Node<Ticks>> {
        self.stamp.node(cell, self.label(cell).word)
    }
}
