//! What takes the keys away from the map.

use std::ffi::OsString;

use pathlight::grid::Size;
use tui_input::Input;

use crate::tui::action::{Field, Question};
use crate::tui::document::Recipe;
use crate::tui::task::{Conflict, Ranked, Ticket, Write};

/// Which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Map,
    Help,
    Settings,
    Ranking,
    Prompt,
    ConfirmQuit,
    ConfirmOverwrite,
    /// A [`Job`] is running.
    Busy,
}

pub enum Dialog {
    Help { scroll: usize },
    Settings(Setting),
    Ranking(Ranking),
    Prompt(Prompt),
    ConfirmQuit,
    ConfirmOverwrite(Box<Write>, Conflict),
}

/// A line of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Chosen(Field),
    Typed(Question),
    Rank,
}

pub enum Ranking {
    Running(Ticket),
    Ready { table: Vec<Ranked>, selected: usize },
}

pub struct Prompt {
    pub question: Question,
    pub input: Input,
    /// What Enter takes if nothing is typed. A file's name need not be valid Unicode.
    pub suggestion: OsString,
    /// The names that Tab could not choose between.
    pub matches: Vec<String>,
}

/// A task that makes, reads or writes a map, during which keys wait.
pub struct Job {
    pub ticket: Ticket,
    /// Such as `Opening city.map`.
    pub doing: String,
    pub can_cancel: bool,
    /// The recipe and the chosen size of the map that it makes, if it makes one.
    pub making: Option<(Recipe, Option<Size>)>,
}

impl Mode {
    pub const ALL: &[Self] = &[
        Self::Map,
        Self::Help,
        Self::Settings,
        Self::Ranking,
        Self::Prompt,
        Self::ConfirmQuit,
        Self::ConfirmOverwrite,
        Self::Busy,
    ];
}

impl Dialog {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Help { .. } => Mode::Help,
            Self::Settings(_) => Mode::Settings,
            Self::Ranking(_) => Mode::Ranking,
            Self::Prompt(_) => Mode::Prompt,
            Self::ConfirmQuit => Mode::ConfirmQuit,
            Self::ConfirmOverwrite(..) => Mode::ConfirmOverwrite,
        }
    }

    /// The dialog that this one was opened from, and closes to.
    pub fn parent(&self) -> Option<Self> {
        self.setting().filter(|_| self.mode() != Mode::Settings).map(Self::Settings)
    }

    /// The line of the settings that this dialog is about.
    pub fn setting(&self) -> Option<Setting> {
        let setting = match self {
            Self::Settings(setting) => *setting,
            Self::Ranking(_) => Setting::Rank,
            Self::Prompt(prompt) => Setting::Typed(prompt.question),
            _ => return None,
        };
        Setting::ALL.contains(&setting).then_some(setting)
    }
}

impl Setting {
    pub const ALL: [Self; 11] = [
        Self::Chosen(Field::Algorithm),
        Self::Chosen(Field::Heuristic),
        Self::Typed(Question::Weight),
        Self::Chosen(Field::Diagonal),
        Self::Chosen(Field::Generator),
        Self::Typed(Question::Density),
        Self::Typed(Question::Size),
        Self::Typed(Question::Seed),
        Self::Chosen(Field::Theme),
        Self::Chosen(Field::Overlay),
        Self::Rank,
    ];
}

impl Prompt {
    pub fn wants_file(&self) -> bool {
        matches!(self.question, Question::Save | Question::Open | Question::Export)
    }
}
