//! Opening, saving and exporting.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pathlight::formats::Opened;

use super::{maps, start_job};
use crate::export::{self, Origin};
use crate::scene::Overlay;
use crate::tui::app::{App, Camera, Shelved};
use crate::tui::document::{Document, Ends, File};
use crate::tui::task::{Content, Picture, Work, Write};

/// The map's own file, or for an imported one a name like it in the current folder.
pub fn suggested_save(app: &App) -> String {
    match &app.document.file {
        Some(file) if file.is_ours => file.path.display().to_string(),
        Some(file) if file.path.extension().is_some_and(|ending| ending == "txt") => {
            format!("{}-edited.txt", stem(app))
        }
        _ => format!("{}.txt", stem(app)),
    }
}

pub fn suggested_export(app: &App) -> String {
    format!("{}-path.png", stem(app))
}

fn stem(app: &App) -> String {
    let stem = app.document.file.as_ref().and_then(|file| file.path.file_stem());
    stem.map_or("map".into(), |stem| stem.to_string_lossy().into_owned())
}

pub fn open(app: &mut App, path: PathBuf) {
    let (doing, options) = (format!("Opening {}", path.display()), app.read_options.clone());
    start_job(app, doing, Work::Open { path, options });
}

pub fn show_opened(app: &mut App, file: File, opened: Opened, origin: Origin) {
    let mut news = vec![format!("Opened {}; u undoes it", file.name())];
    news.extend_from_slice(opened.notes());
    let map = opened.map();
    let (ends, rule) = (Ends { start: map.start(), goal: map.goal() }, Some(map.diagonal()));
    let mut document = Document::opened(Some(file), opened.into_map(), app.document.recipe.density);
    document.chosen_size = app.document.chosen_size;
    if document.ends != ends {
        news.push("an endpoint that is not on a free cell of its own was left out".to_owned());
    }
    let cursor = document.first_cursor();
    maps::replace(
        app,
        Shelved { document, cursor, camera: Camera::FITTED, rule, is_other_map: true },
    );
    app.origins.push(origin);
    app.tell(news.join("; "));
}

pub fn save(app: &mut App, path: PathBuf) -> Result<()> {
    export::check_map_name(&path)?;
    write(app, path, Content::Save);
    Ok(())
}

/// A picture shows what the screen does, except that explored cells show unless turned off.
pub fn export(app: &mut App, path: PathBuf) -> Result<()> {
    export::check_name(&path)?;
    let is_still = !export::needs_endpoints(&path);
    let picture = Picture {
        settings: app.panes.focused().settings,
        theme: app.theme,
        overlay: app.chosen_overlay.unwrap_or(Overlay::Explored),
        step: app.playback.map(|playback| playback.step).filter(|_| is_still),
        given: app.given.as_ref().map(|(given, _)| given.path.clone()),
    };
    write(app, path, Content::Export(picture));
    Ok(())
}

fn write(app: &mut App, path: PathBuf, content: Content) {
    let (document, origins) = (app.document.clone(), app.origins.clone());
    let rule = app.panes.focused().rule;
    start_writing(
        app,
        Box::new(Write { path, document, rule, content, origins, confirmed: false }),
    );
}

pub fn start_writing(app: &mut App, write: Box<Write>) {
    start_job(app, format!("Writing {}", write.path.display()), Work::Write(write));
}

pub fn saved(app: &mut App, file: File, version: u64, note: Option<String>) {
    report(app, "Saved", &file.path, note);
    app.history.mark_replaced(&file);
    (app.document.file, app.document.saved_version) = (Some(file), version);
}

pub fn report(app: &mut App, verb: &str, path: &Path, note: Option<String>) {
    let note = note.map(|note| format!("; {note}")).unwrap_or_default();
    app.tell(format!("{verb} {}{note}", path.display()));
}
