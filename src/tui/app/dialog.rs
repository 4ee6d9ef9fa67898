//! What takes the keys away from the map.

use std::ffi::OsString;

use tui_input::Input;

use super::Background;
use crate::grid::Size;
use crate::planning::Query;
use crate::tui::action::{ListSetting, PromptKind, Rule};
use crate::tui::document::{Document, Recipe};
use crate::tui::reading::Loaded;
use crate::tui::task::{Conflict, Ranked, Ticket, Write};

/// Which keys apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Map,
    /// The list of lessons.
    Lessons,
    /// A quiz, or a page of a lesson.
    Quiz,
    Help,
    Settings,
    Values,
    Ranking,
    Prompt,
    ConfirmQuit,
    ConfirmOverwrite,
    ConfirmReload,
    /// A [`BlockingTask`] is running.
    Busy,
}

pub enum Dialog {
    Help {
        scroll: usize,
    },
    Settings(Setting),
    /// The legend of an imported file.
    Values(LegendPanel),
    Ranking {
        table: Box<Background<Query, Vec<Ranked>>>,
        selected: usize,
    },
    Prompt(Prompt),
    ConfirmQuit,
    ConfirmOverwrite(Box<Write>, Conflict),
    /// The map that is now in the file, which would replace unsaved edits.
    ConfirmReload(Box<Loaded>),
}

pub struct LegendPanel {
    /// The index of a value.
    pub selected: usize,
    /// The cost that is being typed for it.
    pub typed: String,
    /// Whether a meaning has been changed since the panel opened.
    pub has_changed: bool,
}

impl LegendPanel {
    pub fn at(selected: usize) -> Self {
        Self { selected, typed: String::new(), has_changed: false }
    }
}

/// A line of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Chosen(ListSetting),
    Typed(PromptKind),
    Rule(Rule),
    Rank,
}

pub struct Prompt {
    pub kind: PromptKind,
    pub input: Input,
    /// What Enter takes if nothing is typed. A file's name need not be valid Unicode.
    pub suggestion: OsString,
    /// The names that Tab could not choose between.
    pub matches: Vec<String>,
}

/// A task that makes, reads or writes a map, during which keys wait.
pub struct BlockingTask {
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
        Self::Lessons,
        Self::Quiz,
        Self::Help,
        Self::Settings,
        Self::Values,
        Self::Ranking,
        Self::Prompt,
        Self::ConfirmQuit,
        Self::ConfirmOverwrite,
        Self::ConfirmReload,
        Self::Busy,
    ];
}

impl Dialog {
    /// The legend of a file whose values were guessed at, with the first guess selected.
    pub fn for_guess(document: &Document) -> Option<Self> {
        let values = &document.legend().filter(|reading| reading.doubt.is_some())?.values;
        let selected = values.iter().position(|value| !value.is_usual()).unwrap_or(0);
        Some(Self::Values(LegendPanel::at(selected)))
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Help { .. } => Mode::Help,
            Self::Settings(_) => Mode::Settings,
            Self::Values(_) => Mode::Values,
            Self::Ranking { .. } => Mode::Ranking,
            Self::Prompt(_) => Mode::Prompt,
            Self::ConfirmQuit => Mode::ConfirmQuit,
            Self::ConfirmOverwrite(..) => Mode::ConfirmOverwrite,
            Self::ConfirmReload(_) => Mode::ConfirmReload,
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
            Self::Ranking { .. } => Setting::Rank,
            Self::Prompt(Prompt { kind: PromptKind::Rule(rule), .. }) => Setting::Rule(*rule),
            Self::Prompt(prompt) => Setting::Typed(prompt.kind),
            _ => return None,
        };
        Setting::all().contains(&setting).then_some(setting)
    }
}

/// A heading of the settings.
#[derive(Clone, Copy)]
pub enum Group {
    Search,
    Rules,
    Map,
    Output,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Search, Self::Rules, Self::Map, Self::Output];

    pub fn title(self) -> &'static str {
        ["Search", "Rules", "Map", "Output"][self as usize]
    }

    pub fn settings(self) -> &'static [Setting] {
        use ListSetting::{Algorithm, Diagonal, Generator, Heuristic, Overlay, Theme};
        use PromptKind::{Density, Seed, Size, Weight};
        use Setting::{Chosen, Typed};
        match self {
            Self::Search => &[
                Chosen(Algorithm),
                Chosen(Heuristic),
                Typed(Weight),
                Setting::Rule(Rule::Order),
                Setting::Rule(Rule::Ties),
                Setting::Rule(Rule::Stop),
                Setting::Rule(Rule::Reopen),
                Setting::Rule(Rule::Preset),
            ],
            Self::Rules => &[
                Chosen(Diagonal),
                Setting::Rule(Rule::StepCosts),
                Setting::Rule(Rule::TurnCost),
                Setting::Rule(Rule::Facing),
                Setting::Rule(Rule::AgentSize),
                Setting::Rule(Rule::Radius),
                Setting::Rule(Rule::Inflation),
                Setting::Rule(Rule::Wrap),
                Setting::Rule(Rule::Smooth),
                Setting::Rule(Rule::Range),
                Setting::Rule(Rule::EveryGoal),
            ],
            Self::Map => &[Chosen(Generator), Typed(Density), Typed(Size), Typed(Seed)],
            Self::Output => &[Chosen(Theme), Chosen(Overlay), Setting::Rank],
        }
    }
}

impl Setting {
    /// Every line, from the top.
    pub fn all() -> Vec<Self> {
        Group::ALL.map(Group::settings).concat()
    }

    /// What is asked when a value for this line is typed.
    pub fn prompt_kind(self) -> Option<PromptKind> {
        match self {
            Self::Typed(kind) => Some(kind),
            Self::Rule(rule) => rule.example().map(|_| PromptKind::Rule(rule)),
            Self::Chosen(ListSetting::Heuristic) => Some(PromptKind::Heuristic),
            Self::Chosen(_) | Self::Rank => None,
        }
    }
}

impl Prompt {
    pub fn wants_file(&self) -> bool {
        matches!(self.kind, PromptKind::Save | PromptKind::Open | PromptKind::Export)
    }
}
