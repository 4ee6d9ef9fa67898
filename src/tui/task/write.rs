//! Saving and exporting, without replacing what the user would miss.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use pathlight::grid::Diagonal;
use pathlight::pathfinding::Settings;

use super::{Claim, Done, complete::expand_home};
use crate::export::{self, Origin, Subject};
use crate::scene::{GivenPath, Overlay, Theme};
use crate::tui::app::Document;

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
    pub fn is_save(&self) -> bool {
        matches!(self.content, Content::Save)
    }

    pub(super) fn run(self: Box<Self>, claim: &Claim) -> Result<Done> {
        let path = expand_home(&self.path);
        let format = match self.content {
            Content::Save => Some(export::saved_format(&path)),
            Content::Export(_) => export::map_format(&path),
        };
        self.origins.iter().try_for_each(|origin| origin.protect(&path, format))?;
        if !self.confirmed && path.is_file() && !self.is_own_file() {
            return Ok(Done::Exists(self));
        }
        let map = self.document.to_map(self.rule);
        let note = match &self.content {
            Content::Save => export::save_map(&path, &map)?,
            &Content::Export(Picture { settings, theme, overlay, step, ref given }) => {
                let given = given.as_ref();
                let subject = Subject { map: &map, settings, theme, overlay, step, given };
                export::export(&path, &subject, || claim.report(0))?.note
            }
        };
        Ok(Done::Written { write: self, note })
    }

    fn is_own_file(&self) -> bool {
        let real = |path: &PathBuf| fs::canonicalize(expand_home(path)).ok();
        let own = self.document.file.as_ref().and_then(|file| real(&file.path));
        self.is_save() && own.is_some() && own == real(&self.path)
    }
}
