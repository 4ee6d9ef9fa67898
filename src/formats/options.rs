//! What a file cannot say about itself.

use std::{num::NonZeroU32, ops::RangeInclusive};

use super::legend::Legend;
use super::{Axes, Meaning, Value};
use crate::grid::Point;

/// How to read a file: the legend that says what its values mean, and which part of it is the map.
///
/// A value is a symbol, a number, a range such as `1-5`, the word `space` or `comma`, a colour such
/// as `#ff0000`, or a name in a level. Several are separated by commas or spaces, and symbols need
/// no separator: `-1,100` or `T*`. An option that does not apply to a file is ignored, with a note.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) legend: Vec<(Meaning, String)>,
    pub(super) costs_as_written: bool,
    ignores_start: bool,
    ignores_goals: bool,
    /// Cells that the caller will use as endpoints, and so should be floor.
    pub(super) endpoints: Vec<Point>,
    /// The caller will look for an endpoint such as `B3` among the cells' names, if no value has it.
    pub(super) has_cell_names: bool,
    /// The names of objects whose cells the caller needs, such as the ends of a portal.
    pub(super) landmarks: Vec<String>,
    pub(super) axes: Axes,
    pub(super) lines: Option<RangeInclusive<usize>>,
    pub(super) invert: bool,
    pub(super) threshold: Option<u8>,
    pub(super) cell_size: Option<NonZeroU32>,
    pub(super) layer: Option<String>,
    pub(super) level: Option<String>,
}

impl ReadOptions {
    /// Names the walls, in place of any named before. The usual wall symbols, such as `#`, remain
    /// walls. If no floor is named, whatever has no usual meaning is floor.
    #[must_use]
    pub fn walls(mut self, values: &str) -> Self {
        self.legend.retain(|(meaning, _)| *meaning != Meaning::Wall);
        self.with(Meaning::Wall, values)
    }

    /// Adds to the legend: `values` have this meaning, whatever they usually mean.
    ///
    /// If floor is named and walls are not, other numbers and whatever has no usual meaning are
    /// walls. A start or a goal is one value, and replaces the file's own.
    #[must_use]
    pub fn with(mut self, meaning: Meaning, values: &str) -> Self {
        self.legend.push((meaning, values.to_owned()));
        self
    }

    /// Whether each number of a matrix or a text is its cell's cost, unless the legend names it. 0
    /// and infinity are then walls, and any other number that is no cost is an error.
    ///
    /// ```
    /// use pathlight::formats::{self, ReadOptions};
    /// use pathlight::grid::{Cell, Point};
    ///
    /// let options = ReadOptions::default().costs_as_written(true);
    /// let map = formats::read("131,0,2.5\n201,96,0.5\n".as_bytes(), &options)?.into_map();
    /// assert_eq!(map.grid().get(Point::new(2, 0)), Cell::with_cost(2.5));
    /// assert_eq!(map.grid().walls(), 1);
    /// # Ok::<(), formats::ReadError>(())
    /// ```
    #[must_use]
    pub fn costs_as_written(self, costs_as_written: bool) -> Self {
        Self { costs_as_written, ..self }
    }

    #[must_use]
    pub(crate) fn with_cell_names(self) -> Self {
        Self { has_cell_names: true, ..self }
    }

    /// The same options with a legend that says nothing of these values. It keeps the costs, and a
    /// level's walls, that name none of them, since the file may yet come to hold those.
    #[must_use]
    pub(crate) fn without_legend_for(self, values: &[Value]) -> Self {
        let is_level = values.iter().any(|value| value.is_level_ground);
        let legend = Legend::new(&self).for_values(values);
        let is_used = if is_level { legend.for_level() } else { legend }.used_items(values);
        let unused = self.legend.iter().zip(is_used).filter(|&((meaning, _), is_used)| {
            !is_used
                && (matches!(meaning, Meaning::Cost(_)) || is_level && *meaning == Meaning::Wall)
        });
        Self { legend: unused.map(|(item, _)| item.clone()).collect(), ..self }
    }

    /// Reads the file's start markers as floor, however many there are.
    #[must_use]
    pub fn without_start(self) -> Self {
        Self { ignores_start: true, ..self }
    }

    /// Reads the file's goal markers as floor, however many there are.
    #[must_use]
    pub fn without_goals(self) -> Self {
        Self { ignores_goals: true, ..self }
    }

    /// Adds a cell that a guess at the legend must leave as floor.
    #[must_use]
    pub(crate) fn with_endpoint(mut self, cell: Point) -> Self {
        self.endpoints.push(cell);
        self
    }

    /// Asks where the objects with this name or class stand in a level. The map is the same.
    #[must_use]
    pub(crate) fn with_landmark(mut self, name: &str) -> Self {
        if !self.landmarks.iter().any(|known| known == name) {
            self.landmarks.push(name.to_owned());
        }
        self
    }

    /// The order of the two numbers of an endpoint that stands beside a grid in JSON.
    #[must_use]
    pub fn axes(self, axes: Axes) -> Self {
        Self { axes, ..self }
    }

    /// The lines of a text that hold the grid, counted from 1. They are then all rows.
    #[must_use]
    pub fn lines(self, lines: Option<RangeInclusive<usize>>) -> Self {
        Self { lines, ..self }
    }

    /// Whether the light pixels of an image are its walls, and not the dark ones.
    #[must_use]
    pub fn invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// The grey, from 0 to 255, below which a pixel of an image is dark.
    #[must_use]
    pub fn threshold(self, threshold: Option<u8>) -> Self {
        Self { threshold, ..self }
    }

    /// The side in pixels of the cells of an image, which are then read by their centres.
    #[must_use]
    pub fn cell_size(self, cell_size: Option<NonZeroU32>) -> Self {
        Self { cell_size, ..self }
    }

    /// The layer of a level that holds the walls, or the name of the array that holds the map. A
    /// level or a text that has none of that name is an error.
    #[must_use]
    pub fn layer(self, layer: Option<&str>) -> Self {
        Self { layer: layer.map(str::to_owned), ..self }
    }

    /// The level of an `LDtk` project to read, in place of the first.
    #[must_use]
    pub fn level(self, level: Option<&str>) -> Self {
        Self { level: level.map(str::to_owned), ..self }
    }

    /// Whether the file's own start or goals give way to the options.
    pub(super) fn replaces(&self, marker: Meaning) -> bool {
        let is_ignored =
            if marker == Meaning::Start { self.ignores_start } else { self.ignores_goals };
        is_ignored || self.legend.iter().any(|(meaning, _)| *meaning == marker)
    }
}
