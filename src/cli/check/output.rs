//! The file that `--output` names: a sheet, or the pages to hand back.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::hand_ins::folder_of;
use super::rows::ClassRow;
use super::{page, sheet};
use crate::cli::tell;
use crate::store::files;

/// Whether a check has written the file: it has the name of one of these outputs, before it was
/// set aside too, or it starts as a sheet or as the pages do.
pub(super) fn is_ours(file: &Path, outputs: &[PathBuf]) -> bool {
    let is_named_so = |output: &PathBuf| {
        files::name_before_kept(file).file_name() == output.file_name()
            && folder_of(file) == folder_of(output)
    };
    let starts_so = |start: &str| {
        let mut bytes = vec![0; start.len()];
        let was_read = File::open(file).and_then(|mut it| it.read_exact(&mut bytes)).is_ok();
        was_read && bytes == start.as_bytes()
    };
    outputs.iter().any(is_named_so)
        || (file.is_file() && [sheet::START, &page::start()].into_iter().any(starts_so))
}

pub(super) struct OutputFile<'a> {
    pub path: &'a Path,
    /// The pupils' pages so far, unless it is a sheet. They wait on disk, so that memory stays level.
    pages: Option<File>,
}

impl<'a> OutputFile<'a> {
    /// Finds out before the work whether it can be written.
    pub fn prepare(path: &'a Path) -> Result<Self> {
        let pages = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => None,
            Some("html") => Some(tempfile::tempfile().context("cannot make a temporary file")?),
            _ => bail!("--output writes a .csv or .html file, and {} is neither", path.display()),
        };
        files::try_saving(path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path, pages })
    }

    pub const fn has_pages(&self) -> bool {
        self.pages.is_some()
    }

    pub fn add_page(&mut self, page: &str) -> io::Result<()> {
        self.pages.iter_mut().try_for_each(|pages| pages.write_all(page.as_bytes()))
    }

    pub fn save(&mut self, rows: &[ClassRow]) -> Result<()> {
        let name = self.path.display();
        if let Some(kept) = self.write(rows).with_context(|| format!("cannot write {name}"))? {
            let kept = self.path.with_file_name(kept.file_name().unwrap_or_default());
            tell("note", format!("the earlier {name} differs, and is kept as {}", kept.display()));
        }
        tell("note", format!("wrote {name}"));
        Ok(())
    }

    fn write(&mut self, rows: &[ClassRow]) -> io::Result<Option<PathBuf>> {
        let Some(pages) = &mut self.pages else {
            let sheet = sheet::whole(rows.iter().map(|row| &row.cells))?;
            return files::save_and_keep_old(self.path, sheet.as_bytes());
        };
        pages.rewind()?;
        files::save_and_keep_old(self.path, page::of_class(rows).as_bytes().chain(pages))
    }
}
