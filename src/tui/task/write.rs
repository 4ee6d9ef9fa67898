//! Saving and exporting, without replacing what the user would miss.

use std::path::{Path, PathBuf};

use anyhow::Result;
use pathlight::formats::Format;
use pathlight::grid::Diagonal;
use pathlight::pathfinding::Settings;

use super::{Claim, Done, complete::expand_home};
use crate::export::{self, Origin, Subject};
use crate::scene::{GivenPath, Overlay, Theme};
use crate::tui::document::{Document, File};

pub struct Write {
    pub path: PathBuf,
    pub document: Document,
    pub rule: Diagonal,
    pub content: Content,
    /// The files that have been opened, none of which may get another format.
    pub origins: Vec<Origin>,
    /// The user has agreed to replace the file.
    pub confirmed: bool,
}

pub enum Content {
    Save,
    Export(Picture),
}

/// How the screen showed the map.
pub struct Picture {
    pub settings: Settings,
    pub theme: Theme,
    pub overlay: Overlay,
    pub step: Option<u32>,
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
        if !self.confirmed && path.is_file() && !self.is_own_file(&path) {
            return Ok(Done::Exists(self));
        }
        let map = self.document.to_map(self.rule);
        Ok(match &self.content {
            Content::Save => {
                let note = export::save_map(&path, &map)?;
                Done::Saved(File::saved(path), self.document.version, note)
            }
            &Content::Export(Picture { settings, theme, overlay, step, ref given }) => {
                let given = given.as_ref();
                let subject = Subject { map: &map, settings, theme, overlay, step, given };
                let note = export::export(&path, &subject, || claim.report(0))?.note;
                Done::Exported(path, note)
            }
        })
    }

    fn is_own_file(&self, path: &Path) -> bool {
        let own = self.document.file.as_ref().filter(|_| matches!(self.content, Content::Save));
        own.is_some_and(|own| own.may_be_replaced_as(path))
    }
}
