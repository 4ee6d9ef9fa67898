//! How far the screen has got in following the map's files.

use std::sync::Arc;

use super::App;
use crate::tui::file_watch::Stamps;
use crate::tui::reading::{Loaded, Reading};
use crate::tui::task::Ticket;

#[derive(Default)]
pub struct Following {
    /// That of the map whose files are being watched.
    pub reading: Option<Arc<Reading>>,
    /// Each file as it was when it was last read, saved, refused or asked about. A change is dealt
    /// with once, so undo can bring back an older map without its being replaced again.
    pub known: Stamps,
    /// The files as a change has left them, and the reading of them.
    pub change: Option<(Stamps, Reload)>,
}

pub enum Reload {
    Running(Ticket),
    /// It waits until it would disturb nothing. The error says why the files cannot be read.
    Ready(Result<Box<Loaded>, String>),
}

impl App {
    /// Whether the map's files are known to have changed since it was read from them.
    pub fn is_out_of_date(&self) -> bool {
        let stamps = self.document.reading.as_ref().map(|reading| &reading.stamps);
        stamps.is_some_and(|stamps| stamps.as_in(&self.following.known) != *stamps)
    }
}
