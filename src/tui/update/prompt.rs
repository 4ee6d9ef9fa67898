//! Asking for something to be typed.

use std::ffi::OsString;

use tui_input::{Input, InputRequest};

use super::{files, start_blocking};
use crate::tui::action::PromptKind;
use crate::tui::app::{App, Dialog, Prompt};
use crate::tui::task::{Completion, Work};

pub fn ask(app: &mut App, kind: PromptKind) {
    let suggestion = match kind {
        PromptKind::Save => files::suggested_save(app),
        PromptKind::Open => files::suggested_open(app),
        PromptKind::Export => files::suggested_export(app),
        _ => OsString::new(),
    };
    let prompt = Prompt { kind, input: Input::default(), suggestion, matches: Vec::new() };
    app.dialog = Some(Dialog::Prompt(prompt));
}

fn open_prompt(app: &mut App) -> Option<&mut Prompt> {
    if let Some(Dialog::Prompt(prompt)) = &mut app.dialog { Some(prompt) } else { None }
}

/// In the settings, a digit begins typing the selected number.
pub fn type_in(app: &mut App, request: InputRequest) {
    if let Some(Dialog::Settings(setting)) = app.dialog
        && let Some(kind) = setting.prompt_kind()
    {
        ask(app, kind);
    }
    if let Some(prompt) = open_prompt(app) {
        prompt.input.handle(request);
        prompt.matches.clear();
    }
}

pub fn recall(app: &mut App) {
    let input = Input::new(app.last_typed.clone());
    if let Some(prompt) = open_prompt(app) {
        prompt.input = input;
    }
}

pub fn complete(app: &mut App) {
    if let Some(prompt) = app.prompt().filter(|prompt| prompt.wants_file()) {
        let work = Work::Complete(prompt.input.value().to_owned());
        start_blocking(app, "Listing files".to_owned(), work);
    }
}

pub fn completed(app: &mut App, Completion { text, matches }: Completion) {
    if matches.is_empty() {
        app.refuse("No file's name begins so");
    } else if let Some(prompt) = open_prompt(app) {
        prompt.input = Input::new(text);
        prompt.matches = if matches.len() > 1 { matches } else { Vec::new() };
    }
}
