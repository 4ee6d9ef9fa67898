//! What can happen to the program, and what it can ask of the world.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::MouseEvent;
use pathlight::grid::Diagonal;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::document::Document;
use super::recovery::DrawingId;
use super::task::{Finished, Task};

/// Something that the user asked for by a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By this many characters right and down.
    Move(i32, i32),
    Pick,
    NewMap,
    Next(Field),
    Compare,
    SwitchSide,
    Watch(Watch),
    Edit(Edit),
    Zoom(Turn),
    Ask(Question),
    Settings,
    Help,
    /// Moves through a list by this many lines.
    Select(i32),
    /// Changes the selected setting.
    Adjust(Turn),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    PlayOrPause,
    Step(Turn),
    Speed(Turn),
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

/// A setting that is one of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Algorithm,
    Heuristic,
    Diagonal,
    Overlay,
    Theme,
    Generator,
}

/// Something that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    GoTo,
    Save,
    Open,
    Export,
    Weight,
    Density,
    Size,
    Seed,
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
}

/// Everything that [`update`](super::update::update) leaves to the runtime.
pub enum Effect {
    Run(Task),
    /// This drawing is leaving the screen, so its recovery file must be brought up to date now.
    Shelve(Box<Document>, Diagonal),
    /// The user does not want this drawing's unsaved edits.
    Discard(DrawingId),
    Suspend,
    Quit,
}
