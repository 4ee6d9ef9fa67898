//! Everything that the screen knows.

mod background;
mod camera;
mod dialog;
mod expansion;
mod following;
mod geometry;
mod given;
mod history;
mod launch;
mod panes;
mod playback;
mod projection;
mod snapshot;
mod study;
mod zoom;

use std::cell;
use std::collections::VecDeque;
use std::path::PathBuf;

pub use background::Background;
pub use camera::{Camera, Stage};
pub use dialog::{BlockingTask, Dialog, Group, LegendPanel, Mode, Prompt, Setting};
pub use following::{Following, Reload};
pub use given::Given;
pub use history::{History, Shelved, UndoStep};
pub use launch::{Launch, Source, fill_size};
pub use panes::{Clearance, Pane, Panes};
pub use playback::Playback;
pub use projection::Projection;
use rand::rngs::Xoshiro256PlusPlus;
use ratatui::layout::Rect;
pub use snapshot::Snapshot;
pub use study::{Input, Learner, Opening, Sitting, Study};
pub use zoom::Zoom;

use super::action::Effect;
use super::document::{Document, Recipe, Revision};
use crate::OutOfMemory;
use crate::export::Origin;
use crate::formats::ReadOptions;
use crate::grid::{Cell, Point, Size};
use crate::scene::{Overlay, Recording, Scene, Theme, WallCounts, Window, words};

pub struct App {
    pub area: Rect,
    pub document: Document,
    pub history: History,
    pub following: Following,
    pub panes: Panes,
    /// Always inside the map.
    pub cursor: Point,
    /// Whether playback moves the cursor, as it does until the user does.
    pub follows_search: bool,
    pub camera: Camera,
    pub theme: Theme,
    /// Whether the terminal can be sent pictures.
    pub has_graphics: bool,
    /// `None` until one is chosen: see [`Self::overlay`].
    pub chosen_overlay: Option<Overlay>,
    pub playback: Option<Playback>,
    /// Steps a second; `None` suits the search's length.
    pub chosen_speed: Option<u32>,
    pub pen: Pen,
    pub drag: Option<Drag>,
    pub given: Option<Given>,
    /// It hides the map and takes its keys. A dialog may be open over it.
    pub study: Option<Study>,
    pub learner: Learner,
    pub dialog: Option<Dialog>,
    pub blocking: Option<BlockingTask>,
    /// Shown until the next key or click.
    pub notice: Option<Notice>,
    pub last_typed: String,
    pub read_options: ReadOptions,
    /// Every file that has been opened.
    pub origins: Vec<Origin>,
    /// The recovery files of earlier runs that have not been opened, newest first.
    pub recoverable: VecDeque<PathBuf>,
    pub seeds: Xoshiro256PlusPlus,
    /// Counting them looks at every cell of the map, so the view keeps them until the
    /// drawing, its version or the minimap's window changes.
    pub minimap_walls: cell::Cell<Option<(MinimapKey, WallCounts)>>,
    /// What `update` has asked for, until the runtime takes it.
    pub effects: Vec<Effect>,
}

type MinimapKey = (Revision, Window);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub is_down: bool,
    /// What the pen and the right button draw.
    pub brush: Cell,
}

/// What a mouse button that is held down is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    /// Pressed on this cell of this pane, and not moved off it: a click, so far.
    Press(usize, Point),
    /// Moves the endpoint that is now on this cell.
    Endpoint(usize, Point),
    /// Keeps this cell under the pointer.
    Pan(usize, Point),
    Paint(usize, Cell),
    Timeline,
    Minimap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    News(String),
    Problem(String),
}

impl App {
    pub fn mode(&self) -> Mode {
        if self.blocking.is_some() { Mode::Busy } else { self.mode_when_unblocked() }
    }

    pub fn mode_when_unblocked(&self) -> Mode {
        let beneath = self.study.as_ref().map_or(Mode::Map, Study::mode);
        self.dialog.as_ref().map_or(beneath, Dialog::mode)
    }

    /// The recipe and the chosen size of the newest map that was asked for, made yet or not.
    pub fn newest_request(&self) -> (Recipe, Option<Size>) {
        let making = self.blocking.as_ref().and_then(|task| task.making);
        making.unwrap_or((self.document.recipe, self.document.chosen_size))
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        if let Some(Dialog::Prompt(prompt)) = &self.dialog { Some(prompt) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some_and(|playback| playback.is_playing)
    }

    /// Whether a task is running whose progress is on screen.
    pub fn is_working(&self) -> bool {
        let is_ranking =
            matches!(&self.dialog, Some(Dialog::Ranking { table, .. }) if table.ticket.is_some());
        self.blocking.is_some() || is_ranking || self.panes.progress().is_some()
    }

    /// Unless the user has chosen, explored cells show only while they are the point.
    pub fn overlay(&self) -> Overlay {
        let is_the_point = self.playback.is_some() || self.panes.is_split();
        self.chosen_overlay.unwrap_or(if is_the_point { Overlay::Explored } else { Overlay::None })
    }

    /// The length of the timeline, once every search on it is recorded.
    pub fn steps(&self) -> Option<u32> {
        let steps = self.panes.iter().map(|pane| self.recording(pane).map(Recording::steps));
        steps.collect::<Option<Vec<u32>>>()?.into_iter().max()
    }

    /// Steps a second.
    pub fn speed(&self) -> u32 {
        playback::speed(self.chosen_speed, self.steps())
    }

    pub fn scene<'a>(&'a self, pane: &'a Pane) -> Scene<'a> {
        Scene {
            grid: &self.document.grid,
            rules: pane.rules,
            reach: pane.reach(),
            start: self.document.ends.start,
            goals: &self.document.ends.goals,
            clearance: pane.clearance(),
            layer: pane.layer.as_ref().and_then(|layer| layer.value.as_deref()),
            solution: pane.solution().filter(|_| self.trace(pane).is_none()),
            moment: self.moment(pane),
            overlay: self.overlay(),
            given: self.feedback(pane).map(|feedback| &feedback.marks),
        }
    }

    /// The rules of a pane that are not the default, and the map's portals and links.
    pub fn unusual_rules(&self, pane: &Pane) -> Vec<String> {
        let rules = words::unusual_rules(pane.rules, self.document.frame);
        [rules, words::links(&self.document.grid)].concat()
    }

    pub fn lift_pen(&mut self) {
        self.pen.is_down = false;
        self.history.end_stroke();
    }

    pub fn tell(&mut self, news: impl Into<String>) {
        self.notice = Some(Notice::News(news.into()));
    }

    pub fn refuse_for_memory(&mut self, error: OutOfMemory) {
        self.refuse(format!("{}, so nothing changed", words::capitalised(error)));
    }

    pub fn refuse(&mut self, problem: impl Into<String>) {
        self.notice = Some(Notice::Problem(problem.into()));
    }
}
