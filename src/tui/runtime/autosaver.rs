//! Keeping the recovery files in step with the drawings, without making a key wait for the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{LAST_WRITE, Wake};
use crate::grid::Rules;
use crate::scene::words::printable;
use crate::tui::document::{Document, Ends};
use crate::tui::recovery::{DrawingId, Folder};

/// The least time between two writes while the user draws. Windows ends a program whose window is
/// closed with no signal that would let it write, so there the file follows each edit closely.
const INTERVAL: Duration = Duration::from_millis(if cfg!(windows) { 50 } else { 1000 });
/// How often to look whether a write that outlasts the interval has ended.
const RETRY: Duration = Duration::from_millis(50);

pub struct Autosaver {
    folder: Folder,
    requests: Sender<Request>,
    replies: Receiver<Reply>,
    /// How many requests have had no reply yet.
    pending: usize,
    /// The drawings that have had unsaved edits in this run.
    drawings: BTreeMap<DrawingId, RecoveryFile>,
    /// No write begins before this, unless it is urgent.
    next_write: Instant,
    /// Whether an edit is waiting for that time.
    is_behind: bool,
}

#[derive(Default)]
struct RecoveryFile {
    /// What was last sent to be written.
    sent: Option<Contents>,
    /// The lock that marks the file as in use. `None` if the last write failed.
    lock: Option<File>,
}

/// Tells apart the states of one drawing: the version of its cells, its endpoints and its rules.
type Contents = (u64, Ends, Rules);

enum Request {
    Write(Box<Document>, Rules),
    Remove(DrawingId),
}

type Reply = (DrawingId, Option<File>);

impl Autosaver {
    /// Starts the thread that touches the folder. It first reports what earlier runs left there.
    pub fn start(folder: Folder, wake: Sender<Wake>) -> io::Result<Self> {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let shared = folder.clone();
        thread::Builder::new().spawn(move || {
            let files = shared.prune_and_list();
            if !files.is_empty() {
                wake.send(Wake::Recoverable(files)).ok();
            }
            for request in inbox {
                outbox.send(carry_out(&shared, request)).ok();
            }
        })?;
        let (drawings, next_write) = (BTreeMap::new(), Instant::now());
        Ok(Self { folder, requests, replies, pending: 0, drawings, next_write, is_behind: false })
    }

    /// Follows the drawing on screen. Call it after every change, and after
    /// [`Self::time_to_next_write`].
    pub fn follow(&mut self, document: &Document, rules: Rules) {
        self.receive(Duration::ZERO);
        let may_write = self.pending == 0 && Instant::now() >= self.next_write;
        self.is_behind = !may_write && self.is_outdated(document, rules);
        if self.is_behind {
            // A recovered drawing has a file already, which saving must remove.
            self.drawings.entry(document.id).or_default();
        } else {
            self.update(document, rules);
        }
    }

    /// How long until an edit that is waiting may be written.
    pub fn time_to_next_write(&self) -> Option<Duration> {
        let left = self.next_write.saturating_duration_since(Instant::now());
        self.is_behind.then_some(left.max(RETRY))
    }

    /// Begins at once to write a drawing's file or, if it needs none, to remove it. Once it is
    /// saved, the files of its predecessors go too.
    pub fn update(&mut self, document: &Document, rules: Rules) {
        if self.is_outdated(document, rules) {
            let drawing = self.drawings.entry(document.id).or_default();
            drawing.sent = Some((document.version, document.ends.clone(), rules));
            self.next_write = Instant::now() + INTERVAL;
            self.send(Request::Write(Box::new(document.clone()), rules));
        } else if !document.needs_recovery() {
            let is_obsolete = |id: &DrawingId| *id == document.id || !document.is_unsaved();
            for id in document.drawings().filter(is_obsolete) {
                if self.drawings.contains_key(&id) {
                    self.discard(id);
                }
            }
        }
    }

    pub fn discard(&mut self, id: DrawingId) {
        self.drawings.remove(&id);
        self.send(Request::Remove(id));
    }

    /// Brings the files up to date and waits for that. A write that failed is tried once more.
    pub fn flush(&mut self, document: &Document, rules: Rules) {
        self.update(document, rules);
        self.receive(LAST_WRITE);
        if let Some(RecoveryFile { sent, lock: None }) = self.drawings.get_mut(&document.id)
            && self.pending == 0
        {
            *sent = None;
            self.update(document, rules);
            self.receive(LAST_WRITE);
        }
    }

    /// A line for each drawing with unsaved edits, which says where they are.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.drawings.iter().map(|(&id, drawing)| {
            let verb = if drawing.lock.is_some() { "are kept" } else { "could not be kept" };
            format!("unsaved edits {verb} in {}", printable(self.folder.path(id).display()))
        })
    }

    fn is_outdated(&self, document: &Document, rules: Rules) -> bool {
        let sent = self.drawings.get(&document.id).and_then(|drawing| drawing.sent.clone());
        document.needs_recovery() && sent != Some((document.version, document.ends.clone(), rules))
    }

    fn send(&mut self, request: Request) {
        self.pending += usize::from(self.requests.send(request).is_ok());
    }

    /// Takes the replies that are due, waiting up to `timeout` for each.
    fn receive(&mut self, timeout: Duration) {
        while self.pending > 0
            && let Ok((id, lock)) = self.replies.recv_timeout(timeout)
        {
            self.pending -= 1;
            if let Some(drawing) = self.drawings.get_mut(&id) {
                drawing.lock = lock;
            }
        }
    }
}

/// A failure is not reported here: the drawing is still on screen, and can still be saved.
fn carry_out(folder: &Folder, request: Request) -> Reply {
    match request {
        Request::Write(mut document, rules) => {
            // While the cells are shared, an edit has to copy them and its key waits for that. So
            // they are copied on this thread instead, if there is memory for it.
            if let Ok(copy) = document.grid.try_clone() {
                document.grid = copy.into();
            }
            (document.id, folder.write(document.id, &document.to_map(rules)).ok())
        }
        Request::Remove(id) => {
            folder.remove(id);
            (id, None)
        }
    }
}
