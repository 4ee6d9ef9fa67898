//! The file in which the finished lessons are listed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::learn::Progress;
use crate::tui::app::Learner;
use crate::tui::recovery::Folder;

/// No more of the file is read. Each lesson takes one short line.
const LONGEST: u64 = 1 << 16;

impl Learner {
    /// With the progress that is in the user's state folder. Without that, nothing is finished.
    pub fn of_user() -> Self {
        let file = Folder::of_user().map(|folder| folder.lessons());
        let mut bytes = Vec::new();
        if let Some(opened) =
            file.as_ref().filter(|it| it.is_file()).and_then(|it| File::open(it).ok())
        {
            opened.take(LONGEST).read_to_end(&mut bytes).ok();
        }
        Self {
            progress: Progress::read(&String::from_utf8_lossy(&bytes)),
            file,
            has_tie_rule: false,
        }
    }
}

/// Adds a line, so that two running copies do not undo each other's progress.
pub fn remember(file: &Path, lesson: &str) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    // Recovery files go in the same folder, and are private.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(file.parent().unwrap_or(file))?;
    File::options()
        .create(true)
        .append(true)
        .open(file)?
        .write_all(format!("{lesson}\n").as_bytes())
}
