//! Acting on what was typed.

use std::ffi::OsStr;

use anyhow::{Context, Result, ensure};

use super::{files, maps, navigate, rules, settings};
use crate::planning::Location;
use crate::scene::words;
use crate::tui::action::PromptKind;
use crate::tui::app::{App, Dialog, Prompt};
use crate::tui::document::Recipe;
use crate::tui::dropped;

/// Text that is refused stays open, so that its correction is not taken for commands.
pub fn submit(app: &mut App, prompt: Prompt) {
    let typed = prompt.input.value().trim();
    let typed = if prompt.wants_file() { dropped::unquoted(typed) } else { typed.to_owned() };
    let text = if typed.is_empty() { &prompt.suggestion } else { OsStr::new(&typed) };
    if text.is_empty() {
        return;
    }
    // A name that is not Unicode cannot be put in a prompt without becoming another name.
    app.last_typed = text.to_str().unwrap_or_default().to_owned();
    if let Err(error) = accept(app, prompt.kind, text) {
        app.refuse(format!("{error:#}"));
        app.dialog = Some(Dialog::Prompt(prompt));
    }
}

fn accept(app: &mut App, kind: PromptKind, typed: &OsStr) -> Result<()> {
    let text = &*typed.to_string_lossy();
    let not_a = |what: &str| format!("\"{}\" is not a {what}", words::printable(text));
    match kind {
        PromptKind::Save => files::save(app, typed.into())?,
        PromptKind::Open => files::open(app, typed.into()),
        PromptKind::Export => files::export(app, typed)?,
        PromptKind::GoTo => {
            let pair =
                if text.contains(',') { text.to_owned() } else { text.replacen(' ', ",", 1) };
            let location: Location =
                pair.parse().map_err(anyhow::Error::msg).with_context(|| not_a("cell"))?;
            let studied = app.sitting().map(|sitting| &sitting.session.exercise.search.setup.grid);
            let size = studied.unwrap_or(&app.document.grid).size();
            let cell = location.on(size, app.document.frame, app.document.pixel_frame)?;
            ensure!(
                size.contains(cell),
                "{cell} is outside the map, which ends at {}",
                size.last()
            );
            match app.sitting_mut() {
                Some(sitting) => sitting.cursor = cell,
                None => navigate::go_to(app, cell),
            }
        }
        PromptKind::Rule(rule) => rules::accept(app, rule, text).context(rule.title())?,
        PromptKind::Heuristic => {
            let pane = app.panes.focused_mut();
            pane.settings = pane.settings.with_heuristic(text.parse()?);
        }
        PromptKind::Weight => {
            settings::set_weight(app, text.parse().with_context(|| not_a("weight"))?);
        }
        PromptKind::Density => {
            settings::set_density(app, text.parse().with_context(|| not_a("density"))?);
        }
        PromptKind::Size if text == "window" => maps::resize(app, None),
        PromptKind::Size => maps::resize(app, Some(text.parse().with_context(|| not_a("size"))?)),
        PromptKind::Seed => {
            let expected = || format!("{}: expected a whole number, such as 42", not_a("seed"));
            let seed = text.parse().ok().with_context(expected)?;
            maps::generate(app, Recipe { seed, ..app.document.recipe });
        }
    }
    Ok(())
}
