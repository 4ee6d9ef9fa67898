//! The files in which unsaved edits are kept, one for each drawing.
//!
//! Each is an ordinary map file. The program that is keeping one up to date holds a lock, so that
//! another running copy neither offers nor removes it. The lock is on an empty file beside it, since
//! Windows may refuse to replace a file that is open.

use std::cmp::Reverse;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;

use crate::export;
use crate::formats::Map;

/// Older files are removed when the screen starts.
const MOST_FILES: usize = 20;

/// Names a drawing, through all its edits, and its recovery file. It is random, so that running
/// copies do not share a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DrawingId(u32);

impl DrawingId {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The id under which to go on with the file at `path`, if that is a recovery file. It is a
    /// new one if a running copy still uses the file. This looks at the disk.
    pub fn resuming(path: &Path) -> Option<Self> {
        Self::of(path).map(|id| if is_in_use(path) { Self::random() } else { id })
    }

    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let digits = name.strip_prefix("unsaved-")?.strip_suffix(".txt")?;
        u32::from_str_radix(digits, 16).ok().map(Self).filter(|id| id.file_name() == name)
    }

    fn file_name(self) -> String {
        format!("unsaved-{:08x}.txt", self.0)
    }
}

/// The folder of recovery files. It is made only when there is something to put in it.
#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// The user's state folder, unless they have no home.
    pub fn of_user() -> Option<Self> {
        let folders = etcetera::choose_base_strategy().ok()?;
        Some(Self(folders.state_dir().unwrap_or_else(|| folders.cache_dir()).join("pathlight")))
    }

    /// The file that lists the lessons that have been finished.
    pub fn lessons(&self) -> PathBuf {
        self.0.join("lessons.txt")
    }

    pub fn path(&self, id: DrawingId) -> PathBuf {
        self.0.join(id.file_name())
    }

    /// Writes a drawing's file, which counts as in use for as long as the result is kept.
    pub fn write(&self, id: DrawingId, map: &Map) -> Result<File> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)?;
        export::save_map(&self.path(id), map)?;
        let lock =
            File::options().read(true).append(true).create(true).open(lock_of(&self.path(id)))?;
        // A file system without locks still keeps the drawing.
        lock.try_lock_shared().ok();
        Ok(lock)
    }

    pub fn remove(&self, id: DrawingId) {
        remove(&self.path(id));
    }

    /// The files that earlier runs left, newest first. Those past [`MOST_FILES`] are removed.
    pub fn prune_and_list(&self) -> Vec<PathBuf> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = (entries.map(|entry| entry.path()))
            .filter(|path| DrawingId::of(path).is_some() && path.is_file() && !is_in_use(path))
            .collect();
        files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|m| m.modified()).ok()));
        for oldest in files.drain(MOST_FILES.min(files.len())..) {
            remove(&oldest);
        }
        files
    }
}

fn lock_of(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

fn remove(path: &Path) {
    fs::remove_file(path).ok();
    fs::remove_file(lock_of(path)).ok();
}

fn is_in_use(path: &Path) -> bool {
    File::open(lock_of(path))
        .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;
    use crate::grid::Grid;

    fn map(size: &str) -> Map {
        Map::new(Grid::new(size.parse().unwrap()))
    }

    #[test]
    fn a_file_that_is_in_use_is_replaced_and_is_removed_with_its_lock() {
        let temporary = tempfile::tempdir().unwrap();
        let (folder, id) = (Folder(temporary.path().to_owned()), DrawingId(1));
        let locks = ["1x1", "2x1"].map(|size| folder.write(id, &map(size)).unwrap());
        assert!(fs::read_to_string(folder.path(id)).unwrap().ends_with("\n..\n"));
        assert!(folder.prune_and_list().is_empty());
        drop(locks);
        assert_eq!(folder.prune_and_list(), [folder.path(id)]);
        folder.remove(id);
        assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    }

    #[test]
    fn only_the_oldest_recovery_files_that_are_not_in_use_are_removed() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = Folder(temporary.path().to_owned());
        let _lock = folder.write(DrawingId(99), &map("1x1")).unwrap();
        File::create(folder.path(DrawingId(99))).unwrap().set_modified(UNIX_EPOCH).unwrap();
        let foreign = File::create(temporary.path().join("unsaved-1.txt")).unwrap();
        foreign.set_modified(UNIX_EPOCH).unwrap();
        for number in 1..=25 {
            let file = File::create(folder.path(DrawingId(number))).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(number.into())).unwrap();
        }
        let newest: Vec<_> = (6..=25).rev().map(|number| folder.path(DrawingId(number))).collect();
        assert_eq!(folder.prune_and_list(), newest);
        assert_eq!(temporary.path().read_dir().unwrap().count(), MOST_FILES + 3);
        assert_ne!(DrawingId::resuming(&folder.path(DrawingId(99))), Some(DrawingId(99)));
        assert_eq!(DrawingId::resuming(&newest[0]), Some(DrawingId(25)));
    }
}
