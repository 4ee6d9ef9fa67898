//! Changing a setting, by its own key or in the settings.

use std::sync::Arc;

use super::rules::{self, beside, next};
use super::{maps, prompt, start};
use crate::Choice;
use crate::generate::{Density, Generator};
use crate::grid::Size;
use crate::pathfinding::Weight;
use crate::scene::{Overlay, words};
use crate::tui::action::{ListSetting, Nudge, PromptKind};
use crate::tui::app::{App, Background, Dialog, Setting};
use crate::tui::document::Recipe;
use crate::tui::task::Work;

/// The weights that the arrows go through. Any other can be typed.
const WEIGHTS: [f64; 10] = [0.0, 0.5, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 5.0, 10.0];

pub fn cycle_through(app: &mut App, setting: ListSetting, nudge: Nudge) {
    let (overlay, pane) = (app.overlay(), app.panes.focused_mut());
    let settings = pane.settings;
    let (name, summary) = match setting {
        ListSetting::Algorithm => {
            let algorithm = next(settings.algorithm(), nudge);
            pane.settings = settings.with_algorithm(algorithm);
            let (grid, goals) = (&app.document.grid, app.document.ends.goals.len());
            let notes = words::notes(pane.settings, grid, pane.rules, goals);
            if !notes.is_empty() {
                return app.tell(words::capitalised(notes.join("; ")));
            }
            (algorithm.title().to_owned(), algorithm.summary())
        }
        ListSetting::Heuristic => {
            pane.settings = settings.with_heuristic(next(settings.heuristic(), nudge));
            return;
        }
        ListSetting::Diagonal => {
            let rule = next(pane.rules.diagonal(), nudge);
            pane.rules = pane.rules.with_diagonal(rule);
            (format!("Diagonals {}", rule.name()), rule.summary())
        }
        ListSetting::Overlay => {
            let overlay: Overlay = next(overlay, nudge);
            app.chosen_overlay = Some(overlay);
            if overlay.needs_goal() && app.document.ends.goals.is_empty() {
                return app.tell(match overlay {
                    Overlay::Field => "The field shows each cell's cost to a goal: press G on one",
                    _ => "This overlay checks the heuristic against a goal: press G on one",
                });
            }
            ("Overlay".to_owned(), overlay.summary())
        }
        ListSetting::Theme => {
            app.theme = next(app.theme, nudge);
            (format!("Theme {}", app.theme.name()), app.theme.summary())
        }
        ListSetting::Generator => {
            let recipe = app.newest_request().0;
            let generator = next(recipe.generator, nudge);
            return maps::generate(app, Recipe { generator, ..recipe });
        }
    };
    // The settings say the same for themselves, and side by side the line is for the difference.
    if app.dialog.is_none() && !(app.panes.is_split() && app.document.ends.both().is_some()) {
        app.tell(format!("{name} · {summary}"));
    }
}

pub fn adjust(app: &mut App, nudge: Nudge) {
    let Some(Dialog::Settings(setting)) = app.dialog else { return };
    let (recipe, sign) = (app.newest_request().0, if nudge == Nudge::Up { 1 } else { -1 });
    match setting {
        Setting::Chosen(setting) => cycle_through(app, setting, nudge),
        Setting::Rule(rule) => rules::adjust(app, rule, nudge),
        Setting::Typed(PromptKind::Weight) => {
            let now = app.panes.focused().settings.weight().get();
            set_weight(app, Weight::new(beside(&WEIGHTS, now, nudge)).unwrap_or_default());
        }
        Setting::Typed(PromptKind::Density) => {
            let percent = recipe.density.percent().saturating_add_signed(5 * sign).min(100);
            set_density(app, Density::new(percent).unwrap_or_default());
        }
        Setting::Typed(PromptKind::Seed) => {
            let seed = recipe.seed.saturating_add_signed(sign.into());
            maps::generate(app, Recipe { seed, ..recipe });
        }
        Setting::Typed(PromptKind::Size) => {
            let size = app.document.grid.size();
            let [width, height] = [size.width(), size.height()]
                .map(|side| if nudge == Nudge::Up { side * 2 } else { side.div_ceil(2) });
            match Size::new(width, height) {
                Ok(size) => maps::resize(app, Some(size)),
                Err(error) => app.refuse(words::capitalised(error)),
            }
        }
        Setting::Typed(_) | Setting::Rank => {}
    }
}

pub fn set_weight(app: &mut App, weight: Weight) {
    let pane = app.panes.focused_mut();
    pane.settings = pane.settings.with_weight(weight);
}

/// Only a random map has a density, so that is what this makes.
pub fn set_density(app: &mut App, density: Density) {
    maps::generate(app, Recipe { generator: Generator::Random, density, ..app.newest_request().0 });
}

pub fn confirm(app: &mut App, setting: Setting) {
    app.dialog = Some(Dialog::Settings(setting));
    match setting {
        _ if let Some(kind) = setting.prompt_kind() => prompt::ask(app, kind),
        Setting::Chosen(setting) => cycle_through(app, setting, Nudge::Up),
        Setting::Typed(_) | Setting::Rule(_) => adjust(app, Nudge::Up),
        Setting::Rank => {
            let Some(query) = app.panes.focused().query(&app.document.ends) else {
                return app.refuse("There is nothing to rank yet: pick a start and a goal first");
            };
            let work = Work::Rank { grid: Arc::clone(&app.document.grid), query: query.clone() };
            let ticket = Some(start(&mut app.effects, work));
            let table = Background::new(app.document.revision(), query, ticket);
            app.dialog = Some(Dialog::Ranking { table: Box::new(table), selected: 0 });
        }
    }
}
