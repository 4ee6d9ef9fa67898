//! Writing a file so that a failure leaves the old one as it was.

use std::fs::{self, OpenOptions};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;

use crate::scene::words::printable;

/// Streams what `write` writes to a temporary file, which then takes the place of `path`.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    replace(path, write).with_context(|| format!("cannot write {}", printable(path.display())))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => bail!("it is a folder"),
        Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
        // A device or a pipe has no contents to lose, and must not be replaced by a file.
        Ok(old) if !old.is_file() => {
            return stream(OpenOptions::new().write(true).open(path)?, write);
        }
        _ => {}
    }
    let path = link_target(path);
    if let Some(folder) = path.parent().filter(|p| !p.as_os_str().is_empty() && !p.is_dir()) {
        bail!("there is no folder {}", printable(folder.display()));
    }
    let mut file = AtomicWriteFile::open(path)?;
    stream(&mut file, write)?;
    Ok(file.commit()?)
}

fn stream(file: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Where `path` leads, whether or not a file is there yet. Replacing a link would break it.
fn link_target(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_keeps_the_old_file_and_leaves_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.txt");
        fs::write(&path, "old").unwrap();
        let error = write_atomically(&path, |out| {
            out.write_all(&[b'x'; 1 << 20])?;
            bail!("disk full")
        });
        assert!(format!("{:#}", error.unwrap_err()).ends_with("level.txt: disk full"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("real", &link).unwrap();
        write_atomically(&link, |out| Ok(out.write_all(b"new")?)).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("real")).unwrap(), "new");
    }
}
