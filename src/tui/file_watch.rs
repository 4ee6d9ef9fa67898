//! Noticing that a file has been saved.
//!
//! The file is looked at a few times a second. That works on every system and every kind of disk,
//! and also when an editor saves by putting another file in its place.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

const PAUSE: Duration = Duration::from_millis(120);

/// The file is watched until this is dropped.
pub struct FileWatch {
    _wanted: Sender<()>,
}

/// When a file was last written, and its length. There is none while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(file: &Path) -> Stamp {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Tells a save from the moments in the middle of one.
struct Changes {
    told: Stamp,
    seen: Stamp,
}

impl Changes {
    /// Whether the file is there, is as it was at the last look, and has not been told of so.
    fn is_saved(&mut self, now: Stamp) -> bool {
        let is_settled = std::mem::replace(&mut self.seen, now) == now && now.is_some();
        is_settled && std::mem::replace(&mut self.told, now) != now
    }
}

impl FileWatch {
    /// Calls `saved`, on another thread, each time that the file has changed and come to rest.
    pub fn start(file: PathBuf, saved: impl Fn(PathBuf) + Send + 'static) -> io::Result<Self> {
        let (wanted, dropped) = mpsc::channel();
        let first = stamp(&file);
        let mut changes = Changes { told: first, seen: first };
        std::thread::Builder::new().spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if changes.is_saved(stamp(&file)) {
                    saved(file.clone());
                }
            }
        })?;
        Ok(Self { _wanted: wanted })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_told_once_and_only_when_it_is_over() {
        let of_length = |length| Some((SystemTime::UNIX_EPOCH, length));
        let mut changes = Changes { told: of_length(5), seen: of_length(5) };
        let looks =
            [of_length(5), None, None, of_length(0), of_length(9), of_length(9), of_length(9)];
        let told = looks.map(|now| changes.is_saved(now));
        assert_eq!(told, [false, false, false, false, false, true, false]);
    }

    #[test]
    fn a_file_that_is_replaced_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let [file, new] = ["a.py", "a.tmp"].map(|name| folder.path().join(name));
        std::fs::write(&file, "old").unwrap();
        let (sender, saves) = mpsc::channel();
        let _watch = FileWatch::start(file.clone(), move |file| _ = sender.send(file)).unwrap();
        std::fs::write(&new, "newer").and_then(|()| std::fs::rename(&new, &file)).unwrap();
        assert_eq!(saves.recv_timeout(Duration::from_secs(60)), Ok(file));
    }
}
