//! The file that `--output` names: a sheet, or the pages to hand back.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::rows::HandIn;
use super::subject::Subject;
use super::{page, sheet};
use crate::store::files;
use crate::text::decode;

pub(super) struct Output<'a> {
    pub path: &'a Path,
    /// The pupils' pages so far, unless it is a sheet. They wait on disk, so that memory stays level.
    pages: Option<File>,
}

impl<'a> Output<'a> {
    /// Finds out before the work whether it can be written. An earlier one is taken out of `subjects`.
    pub fn prepare(path: &'a Path, subjects: &mut Vec<Subject>) -> Result<Self> {
        let pages = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => None,
            Some("html") => Some(tempfile::tempfile().context("cannot make a temporary file")?),
            _ => bail!("--output writes a .csv or .html file, and {} is neither", path.display()),
        };
        files::try_saving(path).with_context(|| format!("cannot write {}", path.display()))?;
        let output = Self { path, pages };
        output.require_own()?;
        if let Ok(earlier) = path.canonicalize() {
            let is_earlier = |path: &Path| path.canonicalize().is_ok_and(|real| real == earlier);
            subjects.retain(|subject| !subject.path().is_some_and(is_earlier));
        }
        Ok(output)
    }

    pub const fn has_pages(&self) -> bool {
        self.pages.is_some()
    }

    pub fn add_page(&mut self, page: &str) -> io::Result<()> {
        self.pages.iter_mut().try_for_each(|pages| pages.write_all(page.as_bytes()))
    }

    pub fn save(&mut self, rows: &[HandIn]) -> Result<()> {
        let name = self.path.display();
        let has_any_run = rows.iter().any(|row| row.puzzle.is_some());
        ensure!(
            has_any_run || !self.path.exists(),
            "no file could be run, so {name} is left as it was"
        );
        // A class takes minutes, in which somebody may have saved their own work there.
        self.require_own()?;
        self.write(rows).with_context(|| format!("cannot write {name}"))
    }

    fn write(&mut self, rows: &[HandIn]) -> io::Result<()> {
        let Some(pages) = &mut self.pages else {
            let sheet = sheet::whole(rows.iter().map(|row| &row.cells))?;
            return files::save(self.path, sheet.as_bytes(), true);
        };
        let start = page::of_class(rows);
        let end = page::end(start.len() as u64 + pages.stream_position()?);
        pages.rewind()?;
        files::save(self.path, start.as_bytes().chain(pages).chain(end.as_bytes()), true)
    }

    /// Fails if the file holds anything but what rayboard wrote.
    fn require_own(&self) -> Result<()> {
        let name = self.path.display();
        let bytes = match files::read_file(self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            other => other.with_context(|| format!("cannot read {name}"))?,
        };
        let is_own =
            if self.has_pages() { page::is_own(&bytes) } else { sheet::is_own(&decode(&bytes)) };
        ensure!(
            is_own || bytes.is_empty(),
            "{name} is not a file as rayboard wrote it, so it is left as it is. Name another file"
        );
        Ok(())
    }
}
