//! Reading within the size limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use itertools::process_results;
use tempfile::NamedTempFile;

use crate::notation::MOST_BYTES;

/// How the name of a file that is still being written starts.
const DRAFT: &str = ".rayboard-";
const KEPT: &str = "kept-";
/// Linux gives up on a chain of links at this length too.
const MOST_LINKS: usize = 40;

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
pub(crate) fn save(path: &Path, content: impl Read, overwrite: bool) -> io::Result<()> {
    let (draft, path) = draft(path, content)?;
    draft.as_file().sync_all()?;
    if overwrite { draft.persist(path) } else { draft.persist_noclobber(path) }?;
    Ok(())
}

/// Saves the file. One that is in the way, and differs, is first [set aside](set_aside), and its
/// new path comes back.
pub(crate) fn save_and_keep_old(path: &Path, content: impl Read) -> io::Result<Option<PathBuf>> {
    let (mut draft, path) = draft(path, content)?;
    draft.as_file().sync_all()?;
    let mut kept = None;
    // Another run may write or set aside the same file between any two of these steps.
    loop {
        draft = match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(kept),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => refusal.file,
            Err(refusal) => return Err(refusal.error),
        };
        let set_aside_if_other = || {
            let is_same = has_same_bytes(&File::open(&path)?, draft.as_file())?;
            (!is_same).then(|| set_aside(&path)).transpose()
        };
        match set_aside_if_other() {
            Ok(None) => return Ok(kept),
            Ok(aside) => kept = aside,
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {}
            Err(error) => return Err(error),
        }
    }
}

/// It takes handles, as on Windows a locked draft can be read only through its own.
fn has_same_bytes(one: &File, mut other: &File) -> io::Result<bool> {
    other.rewind()?;
    let [one, other] = [one, other].map(|file| BufReader::new(file).bytes());
    process_results(one, |one| process_results(other, |other| one.eq(other)))?
}

/// Renames the file to a name that nothing has yet, such as `marks.kept-1.csv`.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let ending = path.extension().unwrap_or_default().display();
    for number in 1..10_000 {
        let aside = path.with_extension(format!("{KEPT}{number}.{ending}"));
        // An empty file claims the name first, so the rename can replace nothing else.
        match File::create_new(&aside).map(drop) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claimed => claimed?,
        }
        let renamed = fs::rename(path, &aside).inspect_err(|_| drop(fs::remove_file(&aside)));
        return renamed.map(|()| aside);
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// The path that a file had before it was [set aside](set_aside), if it was.
pub(crate) fn name_before_kept(path: &Path) -> PathBuf {
    let stem = path.with_extension("");
    let is_kept = stem.extension().is_some_and(|it| it.to_string_lossy().starts_with(KEPT));
    if is_kept { stem.with_extension(path.extension().unwrap_or_default()) } else { path.into() }
}

/// Fails if [`save`] would, and changes nothing.
pub(crate) fn try_saving(path: &Path) -> io::Result<()> {
    draft(path, io::empty()).map(drop)
}

/// Replaces a file in one step without waiting for the disk, as a kill may come any moment.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (draft, path) = draft(path, bytes)?;
    draft.persist(path)?;
    Ok(())
}

/// Removes the drafts that a killed program left in the folder. A live draft is locked.
pub(super) fn remove_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The content in a new file beside `path`, with its permissions; and `path` past any link.
fn draft(path: &Path, mut content: impl Read) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = past_links(path)?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        require_ordinary(old)?;
        // A rename would replace the file whatever its permissions, so they are checked here.
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        match File::options().append(true).open(&path) {
            // Another run has just set it aside.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            opened => drop(opened?),
        }
    }
    let folder = path
        .parent()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| io::Error::new(ErrorKind::NotFound, "its folder does not exist"))?;
    // Made like any other file, and not private as a temporary one would be.
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |path| File::create_new(path))?;
    // Some file systems have no locks, and a draft is still good without one.
    let _ = draft.as_file().try_lock();
    io::copy(&mut content, draft.as_file_mut())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok((draft, path))
}

/// Where the path leads, even if no file is there yet.
pub(crate) fn past_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::thread;

    use super::*;

    #[test]
    fn saves_at_once_all_succeed_and_none_is_lost() {
        for _ in 0..50 {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("marks.csv");
            let texts = ["old", "a", "b", "c", "d", "e", "f"];
            fs::write(&path, texts[0]).unwrap();
            thread::scope(|scope| {
                for text in &texts[1..] {
                    scope.spawn(|| save_and_keep_old(&path, text.as_bytes()).unwrap());
                }
            });
            let files = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
            let kept: Vec<_> = files.map(|file| fs::read_to_string(file).unwrap()).collect();
            assert_eq!(kept.len(), texts.len());
            assert_eq!(kept.iter().map(String::as_str).collect::<BTreeSet<_>>(), texts.into());
        }
    }
}
