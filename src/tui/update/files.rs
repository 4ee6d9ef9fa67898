//! Opening, saving and exporting.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::{maps, start_blocking};
use crate::export::{self, Options};
use crate::formats::Question;
use crate::grid::Rules;
use crate::scene::Overlay;
use crate::tui::app::{App, Camera, Dialog, Notice, Shelved};
use crate::tui::document::{Document, Ends, Provenance};
use crate::tui::reading::Loaded;
use crate::tui::task::{Content, ExportSettings, Saved, Work, Write};

/// The map's own file, or for an imported one a name like it in the current folder.
pub fn suggested_save(app: &App) -> OsString {
    match &app.document.file {
        Some(file) if file.is_ours => file.path.clone().into(),
        Some(file) if file.path.extension().is_some_and(|ending| ending == "txt") => {
            name_ending_in(app, "-edited.txt")
        }
        _ => name_ending_in(app, ".txt"),
    }
}

/// The map's own file, if that has changed.
pub fn suggested_open(app: &App) -> OsString {
    let file = app.document.file.as_ref().filter(|_| app.is_out_of_date());
    file.map(|file| file.path.clone().into()).unwrap_or_default()
}

pub fn suggested_export(app: &App) -> OsString {
    name_ending_in(app, "-path.png")
}

fn name_ending_in(app: &App, ending: &str) -> OsString {
    let stem = app.document.file.as_ref().and_then(|file| file.path.file_stem());
    let mut name = stem.map_or("map".into(), OsString::from);
    name.push(ending);
    name
}

/// Mentions the recovery files of earlier runs, after whatever the hint line says already.
pub fn offer_recovery(app: &mut App, files: Vec<PathBuf>) {
    const OFFER: &str = "R recovers unsaved edits from an earlier run";
    app.recoverable = files.into();
    match &mut app.notice {
        None => app.tell(OFFER),
        Some(Notice::News(news)) => *news = format!("{news}. {OFFER}"),
        Some(Notice::Problem(_)) => {}
    }
}

pub fn recover(app: &mut App) {
    match app.recoverable.pop_front() {
        Some(path) => open(app, path),
        None => app.refuse("There are no unsaved edits to recover; r makes a new map"),
    }
}

pub fn open(app: &mut App, path: PathBuf) {
    let doing = format!("Opening {}", path.display());
    // The map's own file, which it has fallen behind, is read with the flags that it had.
    let own = app.document.reading.as_ref().map(|reading| &reading.reader);
    let (options, overrides) =
        match own.filter(|own| app.is_out_of_date() && own.input.path() == Some(&path)) {
            Some(own) => (own.options.clone(), own.overrides.clone().into()),
            None => (app.read_options.clone(), Default::default()),
        };
    start_blocking(app, doing, Work::Open { path, options, overrides });
}

pub fn show_opened(app: &mut App, loaded: Loaded) {
    let Loaded { map, file, origin, notes: mut news, reading } = loaded;
    let name = file.as_ref().map(|file| file.name().to_string());
    let (ends, rules, question) = (Ends::of(&map), map.rules(), map.question());
    let mut document = Document::opened(file, map, app.document.recipe.density);
    document.chosen_size = app.document.chosen_size;
    if let Some(reading) = reading.filter(|_| document.provenance != Provenance::Recovered) {
        app.following.known.update(&reading.stamps);
        document.reading = Some(Arc::new(reading));
    }
    let headline = match (name, document.provenance) {
        (None, _) => {
            document.provenance = Provenance::Pasted;
            "Opened the pasted map; u undoes it".to_owned()
        }
        (_, Provenance::Recovered) if app.recoverable.is_empty() => {
            "Recovered; s saves it".to_owned()
        }
        (_, Provenance::Recovered) => "Recovered; s saves it, and R opens an older one".to_owned(),
        (Some(name), _) => format!("Opened {name}; u undoes it"),
    };
    news.insert(0, headline);
    if document.ends.start != ends.start
        || document.ends.goals_under(rules).len() < ends.goals.len()
    {
        news.push("an endpoint that is not on a free cell of its own was left out".to_owned());
    }
    let (cursor, camera) = (document.first_cursor(), Camera::fitted_to_ground(&document.grid));
    let rules = Some(rules);
    maps::replace(app, Shelved { document, cursor, camera, rules, question, is_other_map: true });
    app.origins.push(origin);
    app.dialog = Dialog::for_guess(&app.document).or(app.dialog.take());
    app.tell(news.join("; "));
}

pub fn save(app: &mut App, path: PathBuf) -> Result<()> {
    export::check_map_name(&path)?;
    // A question is saved with the search that is on screen, as any map is with the rules.
    let (settings, has_tie_rule) = (app.panes.focused().settings, app.learner.has_tie_rule);
    app.document.question = app.document.question.and(Some(Question { settings, has_tie_rule }));
    write(app, path, app.panes.focused().rules, Content::Save);
    Ok(())
}

/// A picture shows what the screen does, except that explored cells show unless turned off.
pub fn export(app: &mut App, line: &OsStr) -> Result<()> {
    let (path, mut options) = Options::after_name(line)?;
    export::check_name(&path)?;
    let is_still = export::is_still(&path);
    options.step = options.step.or(app.playback.map(|playback| playback.step).filter(|_| is_still));
    // A picture has both sides, and a table has the side that has the focus.
    let mut panes = app.panes.iter().filter(|_| export::is_picture(&path));
    let (first, second) = (panes.next().unwrap_or(app.panes.focused()), panes.next());
    drop(panes);
    let export = ExportSettings {
        settings: first.settings,
        versus: second.map(|pane| (pane.settings, pane.rules)),
        theme: app.theme,
        overlay: app.chosen_overlay.unwrap_or(Overlay::Explored),
        options,
        given: app.given_path().map(|feedback| feedback.marks.clone()),
    };
    write(app, path, first.rules, Content::Export(Box::new(export)));
    Ok(())
}

fn write(app: &mut App, path: PathBuf, rules: Rules, content: Content) {
    let (document, origins) = (app.document.clone(), app.origins.clone());
    let write = Write { path, document, rules, content, origins, confirmed: false };
    start_writing(app, Box::new(write));
}

pub fn start_writing(app: &mut App, write: Box<Write>) {
    start_blocking(app, format!("Writing {}", write.path.display()), Work::Write(write));
}

pub fn saved(app: &mut App, Saved { file, reading, version, note }: Saved) {
    report(app, "Saved", &file.path, note);
    app.history.mark_replaced(&file);
    app.following.known.update(&reading.stamps);
    app.document.reading = Some(Arc::new(reading));
    (app.document.file, app.document.saved_version) = (Some(file), version);
}

pub fn report(app: &mut App, verb: &str, path: &Path, note: Option<String>) {
    let note = note.map(|note| format!("; {note}")).unwrap_or_default();
    app.tell(format!("{verb} {}{note}", path.display()));
}
