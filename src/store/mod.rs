//! The boards, kept between launches.

pub(crate) mod files;
pub(crate) mod paths;
mod record;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use self::files::set_aside;
pub(crate) use self::record::{KEPT_STEPS, Record};
use self::record::{Slot, file_name};
use crate::background::Background;
use crate::solver::Puzzle;

/// Takes the records to keep. It ends with the cause, if some could not be written.
pub(crate) type Writer = Background<Record, Result<(), String>>;

/// The state folder, and what it held at launch.
pub(crate) struct Store {
    folder: Option<PathBuf>,
    /// Files that could be neither read nor moved, and so must not be written.
    frozen: Vec<Slot>,
    /// What this copy last read or was last given, to tell when another copy has written since.
    own: HashMap<Slot, Record>,
    pub records: Vec<Record>,
    pub warnings: Vec<String>,
}

impl Store {
    pub fn open() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok();
        let folder =
            base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("rayboard"));
        let mut store = Self {
            folder,
            frozen: Vec::new(),
            own: HashMap::new(),
            records: Vec::new(),
            warnings: Vec::new(),
        };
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
            Ok(Ok(record)) => {
                self.own.insert(slot, record.clone());
                return self.records.push(record);
            }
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

    /// Starts the thread that writes. A record that cannot be written is tried again at the next
    /// change and at the end. `warn` hears of the first failure after each success.
    pub fn into_writer(mut self, warn: impl Fn(String) + Send + 'static) -> Writer {
        Writer::spawn(move |records| {
            self.folder.iter().for_each(|folder| files::remove_stale_drafts(folder));
            let (mut unwritten, mut was_written) = (HashMap::new(), true);
            while let Ok(first) = records.recv() {
                let all = [first].into_iter().chain(records.try_iter());
                unwritten.extend(all.map(|record| (record.slot(), record)));
                let outcome = self.write_all(&mut unwritten);
                if let (Err(cause), true) = (&outcome, was_written) {
                    warn(format!("Boards are not being saved: {cause}"));
                }
                was_written = outcome.is_ok();
            }
            self.write_all(&mut unwritten)
        })
    }

    /// Writes the records, and leaves those that failed in the map.
    fn write_all(&mut self, records: &mut HashMap<Slot, Record>) -> Result<(), String> {
        let mut outcome = Ok(());
        records.retain(|slot, record| {
            let written = if self.frozen.contains(slot) { Ok(()) } else { self.write(record) };
            if let Err(error) = &written {
                let folder = self.folder.as_deref().unwrap_or(Path::new("~")).display();
                outcome = Err(format!("{folder}: {error}"));
            }
            written.is_err()
        });
        outcome
    }

    fn write(&mut self, record: &Record) -> io::Result<()> {
        let folder =
            self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(folder)?;
        // Another copy must not write between our reading and our writing. Some file systems have
        // no locks, and the boards are still worth saving there.
        let _lock = File::create(folder.join("lock")).and_then(|file| file.lock().map(|()| file));
        let (slot, path) = (record.slot(), folder.join(file_name(record.slot())));
        let own = self.own.get(&slot);
        let merged = match files::read_file(&path).map(|bytes| Record::decode(slot, &bytes)) {
            Ok(Ok(stored)) if Some(&stored) != own => record.after(&stored, own),
            Ok(Err(_)) => set_aside(&path).map(|_| record.clone())?,
            _ => record.clone(),
        };
        files::replace(&path, merged.encode()?.as_bytes())?;
        self.own.insert(slot, record.clone());
        Ok(())
    }
}
