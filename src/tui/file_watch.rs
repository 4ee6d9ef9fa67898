//! Noticing that files have been saved.
//!
//! The files are looked at a few times a second. That works on every system and every kind of disk,
//! and also when an editor saves by putting another file in the place of one.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

const PAUSE: Duration = Duration::from_millis(250);
/// For how many pauses files must stay as they are, if it looks as though a save is not over.
const LONG_REST: u32 = 5;

/// The files are watched until this is dropped.
pub struct FileWatch {
    _wanted: Sender<()>,
}

/// When a file was last written, and its length. There is none while it is missing.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(file: &Path) -> Stamp {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Some files, as they were at one time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stamps(BTreeMap<PathBuf, Stamp>);

impl Stamps {
    /// This and [`Self::now`] look at the disk.
    pub fn of(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        Self(files.into_iter().map(|it| (it.as_ref().into(), stamp(it.as_ref()))).collect())
    }

    pub fn now(&self) -> Self {
        Self::of(self.0.keys())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_same_files(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys())
    }

    /// The same files, as `other` has them if it has them.
    pub fn as_in(&self, other: &Self) -> Self {
        let stamp = |file, own| *other.0.get(file).unwrap_or(own);
        Self(self.0.iter().map(|(file, own)| (file.clone(), stamp(file, own))).collect())
    }

    /// Adds the files of `other`, in place of any that are here already.
    pub fn update(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }
}

/// What to watch.
pub struct Watched {
    /// Anything else counts as a change.
    pub known: Stamps,
    /// Whether part of a file could pass for all of it, so that one that shrinks must rest longer.
    pub is_wary: bool,
}

/// Tells a save from the moments in the middle of one.
struct Changes {
    watched: Watched,
    seen: Stamps,
    /// For how many looks the files have been as they were last seen.
    rest: u32,
}

impl Changes {
    fn new(watched: Watched) -> Self {
        Self { seen: watched.known.clone(), watched, rest: 0 }
    }

    /// Whether the files have changed and have now come to rest.
    fn is_saved(&mut self, now: Stamps) -> bool {
        self.rest = if now == self.seen { self.rest.saturating_add(1) } else { 0 };
        self.seen = now;
        let Watched { known, is_wary } = &mut self.watched;
        let is_suspect = known.0.values().zip(self.seen.0.values()).any(|stamps| match stamps {
            (Some(_), None) => true,
            (_, Some((_, 0))) => stamps.0 != stamps.1,
            (Some((_, before)), Some((_, length))) => *is_wary && length < before,
            (None, _) => false,
        });
        let is_saved = self.seen != *known && self.rest >= if is_suspect { LONG_REST } else { 1 };
        if is_saved {
            known.clone_from(&self.seen);
        }
        is_saved
    }
}

impl FileWatch {
    /// Calls `saved`, on another thread, each time that the files have changed and come to rest.
    pub fn start(watched: Watched, saved: impl Fn(Stamps) + Send + 'static) -> io::Result<Self> {
        let (wanted, dropped) = mpsc::channel();
        let mut changes = Changes::new(watched);
        std::thread::Builder::new().spawn(move || {
            while dropped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if changes.is_saved(changes.seen.now()) {
                    saved(changes.seen.clone());
                }
            }
        })?;
        Ok(Self { _wanted: wanted })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The looks at which a file of five bytes counts as saved, given its length at each.
    fn saves(is_wary: bool, lengths: &[Option<u64>]) -> Vec<usize> {
        let stamps = |length: Option<u64>| {
            Stamps([("a".into(), length.map(|it| (SystemTime::UNIX_EPOCH, it)))].into())
        };
        let mut changes = Changes::new(Watched { known: stamps(Some(5)), is_wary });
        (0..lengths.len()).filter(|&look| changes.is_saved(stamps(lengths[look]))).collect()
    }

    #[test]
    fn a_save_is_told_once_and_only_when_it_is_over() {
        let lengths = [Some(5), None, None, Some(0), Some(0), Some(9), Some(9), Some(9)];
        assert_eq!(saves(false, &lengths), [6]);
    }

    #[test]
    fn a_file_that_has_gone_or_may_be_cut_short_must_rest_longer() {
        assert_eq!(saves(false, &[None; 9]), [5]);
        assert_eq!(saves(false, &[Some(3); 9]), [1]);
        assert_eq!(saves(true, &[Some(3); 9]), [5]);
        assert_eq!(saves(true, &[3, 3, 3, 3, 6, 6].map(Some)), [5]);
    }

    #[test]
    fn a_file_that_is_replaced_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let [file, new] = ["a.py", "a.tmp"].map(|name| folder.path().join(name));
        std::fs::write(&file, "old").unwrap();
        let (watched, (sender, saves)) =
            (Watched { known: Stamps::of([&file]), is_wary: false }, mpsc::channel());
        let _watch = FileWatch::start(watched, move |stamps| _ = sender.send(stamps)).unwrap();
        std::fs::write(&new, "newer").and_then(|()| std::fs::rename(&new, &file)).unwrap();
        assert_eq!(saves.recv_timeout(Duration::from_secs(60)), Ok(Stamps::of([&file])));
    }
}
