//! Undo and redo, in bounded memory.

use std::collections::VecDeque;

use super::Camera;
use crate::formats::Question;
use crate::grid::{Cell, Point, Rules};
use crate::tui::document::{Document, Ends, File};
use crate::tui::recovery::DrawingId;

/// The oldest changes are forgotten beyond this. Two of the largest maps fit.
const BUDGET: usize = 256 << 20;

/// What takes the map back to how it was. Applying one gives the one that reverses it.
pub enum UndoStep {
    /// The cells of a stroke, as they were before each write, and the version before it.
    /// `None` is unknown space.
    Cells(Vec<(Point, Option<Cell>)>, u64),
    Ends(Ends),
    Map(Box<Shelved>),
}

/// A map that was replaced, and how it was being looked at.
pub struct Shelved {
    pub document: Document,
    pub cursor: Point,
    pub camera: Camera,
    /// Only if the map that replaced it brought its own.
    pub rules: Option<Rules>,
    /// Likewise, the search.
    pub question: Option<Question>,
    /// Whether it gave way to another map, rather than to its own clearing or resizing.
    pub is_other_map: bool,
}

#[derive(Default)]
pub struct History {
    undo: VecDeque<UndoStep>,
    redo: Vec<UndoStep>,
    /// Of `undo`. What is in `redo` came from there.
    bytes: usize,
    /// Whether painted cells join the newest change.
    is_stroke_open: bool,
    versions: u64,
    /// The drawings with unsaved edits that were dropped to stay within the budget.
    forgotten: Vec<DrawingId>,
}

impl UndoStep {
    /// The drawings that this holds, if it gave way to another map with its edits unsaved.
    fn abandoned(&self) -> impl Iterator<Item = DrawingId> {
        let shelved = if let Self::Map(shelved) = self { Some(shelved) } else { None };
        let shelved = shelved.filter(|it| it.is_other_map && it.document.is_unsaved());
        shelved.into_iter().flat_map(|shelved| shelved.document.drawings())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Cells(cells, _) => size_of_val(cells.as_slice()),
                Self::Ends(ends) => size_of_val(ends.goals.as_slice()),
                Self::Map(shelved) => {
                    let grid = &shelved.document.grid;
                    let cell = if grid.has_only_digits() { 1 } else { 1 + size_of::<Cell>() };
                    size_of::<Shelved>() + cell * grid.size().area() + size_of_val(grid.links())
                }
            }
    }
}

impl History {
    /// A version that no map has had.
    pub fn new_version(&mut self) -> u64 {
        self.versions += 1;
        self.versions
    }

    /// Records something that the user did, after which nothing can be redone.
    pub fn record(&mut self, change: UndoStep) {
        self.redo.clear();
        self.push_undo(change);
    }

    /// Records what a cell was, as part of the open stroke or of a new one.
    pub fn record_cell(&mut self, cell: Point, was: Option<Cell>, version: u64) {
        if self.is_stroke_open
            && let Some(UndoStep::Cells(cells, _)) = self.undo.back_mut()
        {
            cells.push((cell, was));
            self.bytes += size_of::<(Point, Option<Cell>)>();
        } else {
            self.record(UndoStep::Cells(vec![(cell, was)], version));
            self.is_stroke_open = true;
        }
    }

    /// Notes that the shelved maps that were saved in this file are now unsaved.
    pub fn mark_replaced(&mut self, file: &File) {
        let never = self.new_version();
        for change in self.undo.iter_mut().chain(&mut self.redo) {
            if let UndoStep::Map(shelved) = change
                && shelved.document.file.as_ref().is_some_and(|other| other.is_same(file))
            {
                shelved.document.saved_version = never;
            }
        }
    }

    /// The drawings that gave way to other maps with their edits unsaved, forgotten ones included.
    pub fn abandoned(&self) -> impl Iterator<Item = DrawingId> {
        self.undo.iter().flat_map(UndoStep::abandoned).chain(self.forgotten.iter().copied())
    }

    /// Whether there are unsaved edits that undoing can no longer bring back.
    pub fn has_forgotten_edits(&self) -> bool {
        !self.forgotten.is_empty()
    }

    pub fn end_stroke(&mut self) {
        self.is_stroke_open = false;
    }

    pub fn next_undo(&self) -> Option<&UndoStep> {
        self.undo.back()
    }

    pub fn next_redo(&self) -> Option<&UndoStep> {
        self.redo.last()
    }

    pub fn pop_undo(&mut self) -> Option<UndoStep> {
        self.end_stroke();
        self.undo.pop_back().inspect(|change| self.bytes -= change.bytes())
    }

    pub fn push_undo(&mut self, change: UndoStep) {
        self.end_stroke();
        self.bytes += change.bytes();
        self.undo.push_back(change);
        while self.bytes > BUDGET
            && self.undo.len() > 1
            && let Some(oldest) = self.undo.pop_front()
        {
            self.bytes -= oldest.bytes();
            self.forgotten.extend(oldest.abandoned());
        }
    }

    pub fn pop_redo(&mut self) -> Option<UndoStep> {
        self.redo.pop()
    }

    pub fn push_redo(&mut self, change: UndoStep) {
        self.redo.push(change);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Map;
    use crate::generate::Density;
    use crate::grid::{Grid, Size};

    #[test]
    fn the_oldest_maps_are_forgotten_beyond_the_budget() {
        let grid = Grid::new(Size::new(1024, 1024).unwrap());
        let document = Document::opened(None, Map::new(grid), Density::default());
        let mut history = History::default();
        for x in 0..1000 {
            let (document, cursor) = (document.clone(), Point::new(x, 0));
            let shelved = Shelved {
                document,
                cursor,
                camera: Camera::NORMAL,
                rules: None,
                question: None,
                is_other_map: true,
            };
            history.record(UndoStep::Map(Box::new(shelved)));
        }
        let kept: Vec<UndoStep> = std::iter::from_fn(|| history.pop_undo()).collect();
        assert_eq!(kept.len(), 255);
        assert!(matches!(&kept[0], UndoStep::Map(newest) if newest.cursor.x == 999));
        assert_eq!(history.bytes, 0);
    }
}
