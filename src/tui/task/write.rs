//! Saving and exporting, without replacing what the user would miss.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Claim, Done, complete::expand_home};
use crate::export::{self, Options, Origin, Subject};
use crate::formats::Format;
use crate::grid::Rules;
use crate::pathfinding::Settings;
use crate::scene::{GivenPath, Overlay, Theme};
use crate::tui::document::{Document, File};
use crate::tui::reading::Reading;

pub struct Write {
    pub path: PathBuf,
    pub document: Document,
    pub rules: Rules,
    pub content: Content,
    /// The files that have been opened, none of which may get another format.
    pub origins: Vec<Origin>,
    /// The user has agreed to replace the file.
    pub confirmed: bool,
}

pub enum Content {
    Save,
    Export(Box<ExportSettings>),
}

/// What has come of saving the map.
pub struct Saved {
    pub file: File,
    pub reading: Reading,
    /// The version of the map that the file holds.
    pub version: u64,
    /// What its format left out.
    pub note: Option<String>,
}

/// Why replacing a file needs the user's agreement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// It is another file, or an imported one that may hold more than its map.
    Exists,
    /// It is the map's own file, but something else has written to it since.
    Changed,
}

/// How the screen showed the map.
pub struct ExportSettings {
    pub settings: Settings,
    /// The search on the right, if two are side by side.
    pub versus: Option<(Settings, Rules)>,
    pub theme: Theme,
    pub overlay: Overlay,
    pub options: Options,
    pub given: Option<GivenPath>,
}

impl Write {
    /// Whether the file gets the map itself, which is quick and cannot be cancelled.
    pub fn is_map(&self) -> bool {
        self.map_format().is_some()
    }

    fn map_format(&self) -> Option<Format> {
        match self.content {
            Content::Save => Some(export::saved_format(&self.path)),
            Content::Export(_) => export::map_format(&self.path),
        }
    }

    pub(super) fn run(self: Box<Self>, claim: &Claim) -> Result<Done> {
        let path = expand_home(&self.path);
        self.origins.iter().try_for_each(|origin| origin.protect(&path, self.map_format()))?;
        if let Some(conflict) = self.conflict(&path) {
            if self.is_map() {
                export::check_map_target(&path)?;
            }
            if !self.confirmed {
                return Ok(Done::Unconfirmed(self, conflict));
            }
        }
        let map = self.document.to_map(self.rules);
        Ok(match &self.content {
            Content::Save => {
                let note = export::save_map(&path, &map)?;
                let reading = Reading::of_saved(&path, export::saved_format(&path), &map);
                let (file, version) = (File::saved(path), self.document.version);
                Done::Saved(Box::new(Saved { file, reading, version, note }))
            }
            Content::Export(export) => {
                let ExportSettings { settings, versus, theme, overlay, options, ref given } =
                    **export;
                let given = given.as_ref();
                let subject = Subject {
                    map: &map,
                    settings,
                    versus,
                    theme,
                    overlay,
                    options,
                    given,
                    student: None,
                };
                let note = export::export(&path, &subject, || claim.is_wanted())?.note;
                Done::Exported(path, note)
            }
        })
    }

    fn conflict(&self, path: &Path) -> Option<Conflict> {
        let now = File::saved(path.to_owned());
        match self.document.file.as_ref().filter(|own| own.is_same(&now)) {
            _ if !export::would_replace(path) => None,
            Some(own) if own.has_changed(&now) => Some(Conflict::Changed),
            Some(own) if own.is_ours && matches!(self.content, Content::Save) => None,
            _ => Some(Conflict::Exists),
        }
    }
}
