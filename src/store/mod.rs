//! The boards, kept between launches.

pub(crate) mod files;
mod record;

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) use self::record::Record;
use self::record::{Slot, file_name};
use crate::background::Background;
use crate::solver::Puzzle;

/// The state folder, and what it held at launch.
pub(crate) struct Store {
    folder: Option<PathBuf>,
    /// Files that could be neither read nor moved, and so must not be written.
    frozen: Vec<Slot>,
    pub records: Vec<Record>,
    pub warnings: Vec<String>,
}

impl Store {
    pub fn open() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        let folder =
            base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("rayboard"));
        let mut store =
            Self { folder, frozen: Vec::new(), records: Vec::new(), warnings: Vec::new() };
        for slot in Puzzle::ALL.map(Some).into_iter().chain([None]) {
            store.load(slot);
        }
        store
    }

    fn load(&mut self, slot: Slot) {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(file_name(slot))) else {
            return;
        };
        let flaw = match files::read_file(&path).map(|bytes| Record::decode(slot, &bytes)) {
            Ok(Ok(record)) => return self.records.push(record),
            Ok(Err(flaw)) => flaw,
            Err(_) if fs::symlink_metadata(&path).is_err() => return,
            Err(_) => "cannot be read",
        };
        let name = file_name(slot);
        self.warnings.push(if let Ok(aside) = set_aside(&path) {
            format!("The saved {name} {flaw}; it is kept as {}.", aside.display())
        } else {
            self.frozen.push(slot);
            format!("{} {flaw}; it is left alone, so changes to it are not saved.", path.display())
        });
    }

    /// Starts the thread that writes. It calls `warn` at most once.
    pub fn into_writer(self, warn: impl FnOnce(String) + Send + 'static) -> Background<Record> {
        let mut warn = Some(warn);
        Background::<Record>::spawn(move |records| {
            while let Ok(first) = records.recv() {
                let newest: HashMap<_, _> = [first]
                    .into_iter()
                    .chain(records.try_iter())
                    .map(|record| (record.slot(), record))
                    .collect();
                for record in newest.values().filter(|record| !self.frozen.contains(&record.slot()))
                {
                    if let Err(error) = self.write(record)
                        && let Some(warn) = warn.take()
                    {
                        let folder = self.folder.as_deref().unwrap_or(Path::new("~")).display();
                        warn(format!("Boards are not being saved: {folder}: {error}"));
                    }
                }
            }
        })
    }

    fn write(&self, record: &Record) -> io::Result<()> {
        let folder =
            self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(folder)?;
        files::replace(&folder.join(file_name(record.slot())), &record.encode()?)
    }
}

/// Renames the file to a name that nothing has yet.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..10_000).map(|number| path.with_extension(format!("kept-{number}.json")));
    let aside =
        names.find(|name| fs::symlink_metadata(name).is_err()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside)?;
    Ok(aside)
}
