//! Noticing that a file has been saved.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// An editor saves in several steps. A save is over when none has come for this long.
const QUIET: Duration = Duration::from_millis(50);

/// Watches until it is dropped. It sleeps while nothing changes.
pub(crate) struct Watch {
    _watcher: RecommendedWatcher,
}

impl Watch {
    /// Calls `on_save` on another thread after each save.
    pub fn new(file: &Path, on_save: impl Fn() + Send + 'static) -> Result<Self> {
        // An editor may save by renaming a new file over the old, so the folder is watched. A link
        // changes when it is replaced, and when its target is.
        let paths: Vec<PathBuf> =
            [path::absolute(file), file.canonicalize()].into_iter().flatten().collect();
        let names: Vec<_> =
            paths.iter().filter_map(|path| Some(path.file_name()?.to_owned())).collect();
        let (sender, changes) = mpsc::channel();
        let on_event = move |event: notify::Result<Event>| {
            let is_ours = |path: &PathBuf| names.iter().any(|name| path.ends_with(name));
            // After an error or an overflow, the file may have changed unseen.
            if event.map_or(true, |it| it.need_rescan() || it.paths.iter().any(is_ours)) {
                let _ = sender.send(());
            }
        };
        let only_changes = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(on_event, only_changes)?;
        for folder in paths.iter().filter_map(|path| path.parent()) {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        thread::spawn(move || {
            while changes.recv().is_ok() {
                let mut later = std::iter::repeat_with(|| changes.recv_timeout(QUIET));
                if later.find_map(Result::err) == Some(RecvTimeoutError::Timeout) {
                    on_save();
                }
            }
        });
        Ok(Self { _watcher: watcher })
    }
}
