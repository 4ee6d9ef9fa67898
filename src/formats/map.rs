//! A grid with what a file says about it.

use std::{collections::BTreeMap, sync::Arc};

use super::{CellNames, Naming, PixelFrame};
use crate::grid::{Diagonal, Frame, Grid, Link, LinkError, Point, Rules};
use crate::pathfinding::Settings;

/// A grid, with the endpoints, the rules and the place in the world that a file keeps beside it.
///
/// The endpoints are not judged here: a search refuses one that lies on a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    grid: Arc<Grid>,
    start: Option<Point>,
    goals: Vec<Point>,
    rules: Rules,
    frame: Option<Frame>,
    pixel_frame: Option<PixelFrame>,
    landmarks: Landmarks,
    question: Option<Question>,
    cell_names: CellNames,
}

/// The cells of the objects that the options asked for, under each name.
pub(super) type Landmarks = BTreeMap<String, Vec<Point>>;

/// The search that a map was saved to be solved by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Question {
    pub settings: Settings,
    /// Whether an answer must keep to the settings' ties and order of neighbours.
    pub has_tie_rule: bool,
}

impl Map {
    /// A map with no endpoints and the default rules. Given an [`Arc`], it shares the cells.
    pub fn new(grid: impl Into<Arc<Grid>>) -> Self {
        let (grid, rules) = (grid.into(), Rules::default());
        let (start, goals, frame, pixel_frame, landmarks, question, cell_names) =
            Default::default();
        Self { grid, start, goals, rules, frame, pixel_frame, landmarks, question, cell_names }
    }

    #[must_use]
    pub(crate) fn with_grid(self, grid: Grid) -> Self {
        Self { grid: grid.into(), ..self }
    }

    #[must_use]
    pub(crate) fn with_question(self, question: Option<Question>) -> Self {
        Self { question, ..self }
    }

    #[must_use]
    pub(crate) fn with_cell_names(self, cell_names: CellNames) -> Self {
        Self { cell_names, ..self }
    }

    #[must_use]
    pub(super) fn with_landmarks(self, landmarks: Landmarks) -> Self {
        Self { landmarks, ..self }
    }

    /// The same map with these portals and links in place of its own.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::set_links`].
    pub fn with_links(mut self, links: impl IntoIterator<Item = Link>) -> Result<Self, LinkError> {
        Arc::make_mut(&mut self.grid).set_links(links)?;
        Ok(self)
    }

    /// The same map with this start.
    #[must_use]
    pub fn with_start(self, start: Option<Point>) -> Self {
        Self { start, ..self }
    }

    /// The same map with these goals, of which a path leads to the cheapest to reach.
    #[must_use]
    pub fn with_goals(self, goals: impl IntoIterator<Item = Point>) -> Self {
        Self { goals: goals.into_iter().collect(), ..self }
    }

    /// The same map with this diagonal rule.
    #[must_use]
    pub fn with_diagonal(self, diagonal: Diagonal) -> Self {
        Self { rules: self.rules.with_diagonal(diagonal), ..self }
    }

    /// The same map with these rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same map at this place in the world.
    #[must_use]
    pub fn with_frame(self, frame: Option<Frame>) -> Self {
        Self { frame, ..self }
    }

    /// The same map at this place in a game.
    #[must_use]
    pub fn with_pixel_frame(self, pixel_frame: Option<PixelFrame>) -> Self {
        Self { pixel_frame, ..self }
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells, without a copy unless another map shares them.
    pub fn into_grid(self) -> Grid {
        Arc::unwrap_or_clone(self.grid)
    }

    /// The start, if the map has one.
    pub fn start(&self) -> Option<Point> {
        self.start
    }

    /// The first goal, if the map has any.
    pub fn goal(&self) -> Option<Point> {
        self.goals.first().copied()
    }

    /// Every goal.
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// The saved rule, or the format's default: `both-free` for Moving AI maps, ROS maps, images
    /// and levels, `never` for a Pacman layout, and otherwise `always`.
    pub fn diagonal(&self) -> Diagonal {
        self.rules.diagonal()
    }

    /// The rules, of which [`Self::diagonal`] is one.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The map's place in the world. A ROS map has one, and keeps it when it is saved.
    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// Where the cells lie in the game. A level has that unless it is isometric, and keeps it when
    /// it is saved.
    pub fn pixel_frame(&self) -> Option<PixelFrame> {
        self.pixel_frame
    }

    /// The cell of each object that has this name, if the options asked for it.
    pub(crate) fn landmarks(&self, name: &str) -> &[Point] {
        self.landmarks.get(name).map_or(&[], Vec::as_slice)
    }

    /// How to search it, if it was saved as a question.
    pub fn settings(&self) -> Option<Settings> {
        self.question.map(|question| question.settings)
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.question
    }

    pub(crate) fn naming(&self) -> Naming {
        Naming { style: self.cell_names, height: self.grid.size().height() as i32 }
    }
}
