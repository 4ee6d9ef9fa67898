//! What can happen to the program, and what it can ask of the world.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::document::Document;
use super::file_watch::{Stamps, Watched};
use super::recovery::DrawingId;
use super::task::{Finished, Task};
use crate::formats::Meaning;
use crate::grid::Rules;
use crate::learn::Quiz;

/// Something that the user asked for by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By this many characters right and down.
    Move(i32, i32),
    Pick,
    /// Adds a further goal at the cursor, or removes the one there.
    ToggleGoal,
    NewMap,
    Next(ListSetting),
    Compare,
    SwitchSide,
    Watch(Watch),
    Edit(Edit),
    Learn(Learn),
    Zoom(Nudge),
    Ask(PromptKind),
    Settings,
    /// Opens the panel of an imported file's values.
    Values,
    /// Gives the value that is selected there this meaning.
    Mean(Meaning),
    /// Adds a character to the cost of that value or, with `None`, takes the last away.
    TypeCost(Option<char>),
    Help,
    /// Moves through a list by this many lines.
    Select(i32),
    /// Changes the selected setting.
    Adjust(Nudge),
    /// Enter, or yes, in a dialog.
    Confirm,
    Type(InputRequest),
    Complete,
    Recall,
    /// Opens the newest drawing that an earlier run left unsaved.
    Recover,
    Cancel,
    Quit,
    QuitNow,
    Suspend,
}

/// One notch up or down, of a zoom, a speed or a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    PlayOrPause,
    Step(Nudge),
    /// A finer step, of one neighbour.
    Neighbour(Nudge),
    Speed(Nudge),
    First,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    ToggleWall,
    Cost(u8),
    Pen,
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learn {
    Lessons,
    Quiz(Quiz),
    /// Opens the selected lesson, gives an answer, or goes on.
    Submit,
    Hint,
    Reveal,
    /// A character of a number, or the key of an option.
    Type(char),
    Erase,
    AnotherMap,
}

/// A setting that is one of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListSetting {
    Algorithm,
    Heuristic,
    Diagonal,
    Overlay,
    Theme,
    Generator,
}

/// Something that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptKind {
    GoTo,
    Save,
    Open,
    Export,
    Heuristic,
    Weight,
    Density,
    Size,
    Seed,
    Rule(Rule),
}

/// A rule or a convention that has no key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    StepCosts,
    TurnCost,
    Facing,
    AgentSize,
    Radius,
    Inflation,
    Wrap,
    Smooth,
    Range,
    EveryGoal,
    Order,
    Ties,
    Stop,
    Reopen,
    Preset,
}

impl Rule {
    pub fn title(self) -> &'static str {
        match self {
            Self::StepCosts => "Step costs",
            Self::TurnCost => "Turn cost",
            Self::Facing => "Facing",
            Self::AgentSize => "Agent size",
            Self::Radius => "Radius",
            Self::Inflation => "Inflation",
            Self::Wrap => "Wrap",
            Self::Smooth => "Smooth",
            Self::Range => "Range",
            Self::EveryGoal => "Every goal",
            Self::Order => "Order",
            Self::Ties => "Ties",
            Self::Stop => "Stop",
            Self::Reopen => "Reopen",
            Self::Preset => "Preset",
        }
    }

    /// What to type, if a value can be typed.
    pub fn example(self) -> Option<&'static str> {
        Some(match self {
            Self::StepCosts => "A straight and a diagonal step, such as 10,14",
            Self::TurnCost => "The cost of turning by 90°, such as 0.5",
            Self::AgentSize => "The side of a square in cells, such as 2",
            Self::Radius => "Cells, such as 1.5, or metres, such as 0.22m",
            Self::Inflation => "A radius and a decay, such as 3,1 or in metres 0.7m,3, or \"none\"",
            Self::Range => "A cost from the start, such as 6, or \"none\"",
            Self::Order => "The first directions, such as up,down,left,right,up-left",
            _ => return None,
        })
    }
}

/// Everything that [`update`](super::update::update) takes.
pub enum Message {
    Action(Action),
    Mouse(MouseEvent),
    Paste(String),
    Resize(Rect),
    /// The recovery files of earlier runs, newest first.
    Recoverable(Vec<PathBuf>),
    /// This much time has passed while something was moving.
    Tick(Duration),
    Finished(Finished),
    /// The file of the user's function has changed.
    SolverSaved,
    /// The map's files have changed, and are now as these stamps say.
    MapSaved(Stamps),
}

/// Everything that [`update`](super::update::update) leaves to the runtime.
pub enum Effect {
    Run(Box<Task>),
    /// This drawing is leaving the screen, so its recovery file must be brought up to date now.
    Shelve(Box<Document>, Rules),
    /// The user does not want this drawing's unsaved edits.
    Discard(DrawingId),
    /// These are the map's files from now on, if it has any.
    Watch(Option<Watched>),
    Suspend,
    Quit,
}
