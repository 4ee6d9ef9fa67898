//! Asking for something to be typed, and acting on the answer.

use anyhow::{Context, Result, ensure};
use pathlight::grid::Point;
use tui_input::{Input, InputRequest};

use super::{files, maps, navigate, settings, start_job};
use crate::scene::words;
use crate::tui::action::Question;
use crate::tui::app::{App, Dialog, Prompt, Recipe, Setting};
use crate::tui::task::{Completion, Work};

pub fn ask(app: &mut App, question: Question) {
    let suggestion = match question {
        Question::Save => files::suggested_save(app),
        Question::Export => files::suggested_export(app),
        _ => String::new(),
    };
    let prompt = Prompt { question, input: Input::default(), suggestion, matches: Vec::new() };
    app.dialog = Some(Dialog::Prompt(prompt));
}

fn open_prompt(app: &mut App) -> Option<&mut Prompt> {
    if let Some(Dialog::Prompt(prompt)) = &mut app.dialog { Some(prompt) } else { None }
}

/// In the settings, a digit begins typing the selected number.
pub fn type_in(app: &mut App, request: InputRequest) {
    if let Some(Dialog::Settings(Setting::Typed(question))) = app.dialog {
        ask(app, question);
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
        start_job(app, "Listing files".to_owned(), work);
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

pub fn answer(app: &mut App, prompt: &Prompt) {
    let typed = prompt.input.value().trim();
    let text = if typed.is_empty() { &prompt.suggestion } else { typed };
    if text.is_empty() {
        return;
    }
    app.last_typed = text.to_owned();
    if let Err(error) = accept(app, prompt.question, text) {
        app.refuse(format!("{error:#}"));
    }
}

fn accept(app: &mut App, question: Question, text: &str) -> Result<()> {
    let not_a = |what: &str| format!("\"{}\" is not a {what}", words::printable(text));
    match question {
        Question::Save => files::save(app, text.into())?,
        Question::Open => files::open(app, text.into()),
        Question::Export => files::export(app, text.into())?,
        Question::GoTo => {
            let pair =
                if text.contains(',') { text.to_owned() } else { text.replacen(' ', ",", 1) };
            let cell: Point = pair.parse().with_context(|| not_a("cell"))?;
            let size = app.document.grid.size();
            ensure!(
                size.contains(cell),
                "{cell} is outside the map, which ends at {}",
                size.last()
            );
            navigate::go_to(app, cell);
        }
        Question::Weight => {
            settings::set_weight(app, text.parse().with_context(|| not_a("weight"))?);
        }
        Question::Density => {
            settings::set_density(app, text.parse().with_context(|| not_a("density"))?);
        }
        Question::Size if text == "window" => maps::resize(app, None),
        Question::Size => maps::resize(app, Some(text.parse().with_context(|| not_a("size"))?)),
        Question::Seed => {
            let expected = || format!("{}: expected a whole number, such as 42", not_a("seed"));
            let seed = text.parse().ok().with_context(expected)?;
            maps::generate(app, Recipe { seed, ..app.document.recipe });
        }
    }
    Ok(())
}
