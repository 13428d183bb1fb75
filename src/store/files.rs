//! Reading within the size limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::notation::MOST_BYTES;

/// Reads to the end, or one byte past the reader's limit, which is enough for it to refuse.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads an ordinary file. A pipe or a device could block for ever, so it is refused.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    require_ordinary(&fs::metadata(path)?)?;
    read_stream(File::open(path)?)
}

fn require_ordinary(metadata: &fs::Metadata) -> io::Result<()> {
    let cause = if metadata.is_dir() { "it is a folder" } else { "it is not an ordinary file" };
    if metadata.is_file() { Ok(()) } else { Err(io::Error::other(cause)) }
}

/// Writes a user's file in one step, and safely on to the disk. Unless `overwrite` is set, a
/// file that exists is an [`ErrorKind::AlreadyExists`] error.
pub(crate) fn save(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    let (draft, path) = draft(path, text)?;
    draft.as_file().sync_all()?;
    if overwrite { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// Replaces a file in one step without waiting for the disk, as a kill may come any moment.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (draft, path) = draft(path, text)?;
    draft.persist(path)?;
    Ok(())
}

/// The text in a new file beside `path`, with its permissions; and `path` past any link.
fn draft(path: &Path, text: &str) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    old.as_ref().map_or(Ok(()), require_ordinary)?;
    let folder = path
        .parent()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| io::Error::new(ErrorKind::NotFound, "its folder does not exist"))?;
    // Made like any other file, and not private as a temporary one would be.
    let mut draft = tempfile::Builder::new()
        .prefix(".rayboard-")
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(text.as_bytes())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft, path))
}

/// The path that a user means by this text: `~` is the home folder.
pub(crate) fn expand(typed: &str) -> PathBuf {
    // A file dropped on a terminal arrives in quotes.
    let unquoted =
        ['\'', '"'].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let path = Path::new(unquoted.unwrap_or(typed));
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
