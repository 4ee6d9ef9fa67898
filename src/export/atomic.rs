//! Writing a file so that a failure leaves the old one as it was.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use super::destination::Destination;
use crate::scene::words::printable;

/// Streams what `write` writes to a temporary file, which then takes the place of `path`.
/// Every file that the program writes goes through here. A stream is written directly.
pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    replace(path, write).with_context(|| format!("cannot write {}", printable(path.display())))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    match Destination::open(path)? {
        Destination::Stream(file) => stream(file, write),
        Destination::File(path) => {
            let mut file = AtomicWriteFile::open(path)?;
            stream(&mut file, write)?;
            Ok(file.commit()?)
        }
    }
}

fn stream(file: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    Ok(out.flush()?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use anyhow::bail;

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
