//! Acting on what was typed.

use std::ffi::OsStr;

use anyhow::{Context, Result, ensure};

use super::{files, maps, navigate, rules, settings};
use crate::planning::Location;
use crate::scene::words;
use crate::tui::action::Question;
use crate::tui::app::{App, Dialog, Prompt};
use crate::tui::document::Recipe;

/// An answer that is refused stays open, so that its correction is not taken for commands.
pub fn answer(app: &mut App, prompt: Prompt) {
    let typed = prompt.input.value().trim();
    let text = if typed.is_empty() { &prompt.suggestion } else { OsStr::new(typed) };
    if text.is_empty() {
        return;
    }
    // A name that is not Unicode cannot be put in a prompt without becoming another name.
    app.last_typed = text.to_str().unwrap_or_default().to_owned();
    if let Err(error) = accept(app, prompt.question, text) {
        app.refuse(format!("{error:#}"));
        app.dialog = Some(Dialog::Prompt(prompt));
    }
}

fn accept(app: &mut App, question: Question, answer: &OsStr) -> Result<()> {
    let text = &*answer.to_string_lossy();
    let not_a = |what: &str| format!("\"{}\" is not a {what}", words::printable(text));
    match question {
        Question::Save => files::save(app, answer.into())?,
        Question::Open => files::open(app, answer.into()),
        Question::Export => files::export(app, answer)?,
        Question::GoTo => {
            let pair =
                if text.contains(',') { text.to_owned() } else { text.replacen(' ', ",", 1) };
            let location: Location =
                pair.parse().map_err(anyhow::Error::msg).with_context(|| not_a("cell"))?;
            let size = app.document.grid.size();
            let cell = location.on(size, app.document.frame)?;
            ensure!(
                size.contains(cell),
                "{cell} is outside the map, which ends at {}",
                size.last()
            );
            navigate::go_to(app, cell);
        }
        Question::Rule(rule) => rules::accept(app, rule, text).context(rule.title())?,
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
