//! What a file's name leads to, which decides how it is written.

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::scene::words::printable;

pub(super) enum Destination {
    /// A regular file, which may not exist yet. It is replaced as a whole. Links have been
    /// followed, since replacing a link would break it.
    File(PathBuf),
    /// A device, a pipe, or a file that this process was started with. It is only added to.
    Stream(File),
}

impl Destination {
    /// Refuses whatever the shell's `>` would refuse. Opening a pipe waits for its reader.
    pub fn open(path: &Path) -> Result<Self> {
        if let Ok(old) = fs::metadata(path) {
            ensure!(!old.is_dir(), "it is a folder");
            if let Some(stream) = standard_output_at(path) {
                return Ok(Self::Stream(stream));
            }
            // The link of a descriptor shows whether that was opened for writing.
            let link = descriptor(path).map(fs::symlink_metadata).transpose()?;
            let is_read_only = link.iter().chain([&old]).any(|file| file.permissions().readonly());
            ensure!(!is_read_only, "it is read-only");
            // A rename needs permission only for the folder, so the file's own is checked here.
            let file = OpenOptions::new().append(true).open(path)?;
            if is_stream(path) {
                return Ok(Self::Stream(file));
            }
        }
        let target = links(path).last().unwrap_or_default();
        if let Some(folder) = target.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            ensure!(folder.is_dir(), "there is no folder {}", printable(folder.display()));
        }
        Ok(Self::File(target))
    }
}

/// Whether writing to `path` would replace an existing file.
pub fn would_replace(path: &Path) -> bool {
    path.exists() && !is_stream(path)
}

fn is_stream(path: &Path) -> bool {
    !path.is_file() || descriptor(path).is_some() || standard_output_at(path).is_some()
}

/// `path`, and then the target of each link in turn.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS)
}

/// The open descriptor that `path` leads through, such as `/dev/fd/3`.
fn descriptor(path: &Path) -> Option<PathBuf> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let folder = |link: &PathBuf| link.parent()?.canonicalize().ok();
    links(path).find(|link| folder(link).as_ref() == Some(&descriptors))
}

/// Standard output or standard error, if that is the file at `path`. Writing through the same
/// descriptor keeps the order of everything that goes there.
fn standard_output_at(path: &Path) -> Option<File> {
    duplicate_if_at(std::io::stdout(), path).or_else(|| duplicate_if_at(std::io::stderr(), path))
}

/// Whether standard input was redirected from the regular file at `path`.
pub(super) fn is_standard_input(path: &Path) -> bool {
    path.is_file() && duplicate_if_at(std::io::stdin(), path).is_some()
}

#[cfg(unix)]
fn duplicate_if_at(stream: impl std::os::fd::AsFd, path: &Path) -> Option<File> {
    use std::os::unix::fs::MetadataExt;
    let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    let (open, named) = (file.metadata().ok()?, fs::metadata(path).ok()?);
    // A device is opened afresh: `/dev/null` may be here for reading only.
    let is_device = std::os::unix::fs::FileTypeExt::is_char_device(&named.file_type());
    ((open.dev(), open.ino()) == (named.dev(), named.ino()) && !is_device).then_some(file)
}

#[cfg(not(unix))]
fn duplicate_if_at<S>(_stream: S, _path: &Path) -> Option<File> {
    None
}
