//! Noticing that a file has been saved.

use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use notify::RecursiveMode::NonRecursive;
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, Watcher};

/// An editor saves in several steps. A save is over when none has come for this long.
const QUIET: Duration = Duration::from_millis(20);
const POLLING: Duration = Duration::from_millis(500);
/// How many of the folders above the file are watched. macOS reports all that happens anywhere
/// under a folder, so there a watch near the root would never rest.
const LEVELS: usize = if cfg!(target_os = "linux") { usize::MAX } else { 2 };

/// Watches until it is dropped. It sleeps while nothing changes.
///
/// It follows the folders that are there when it starts. After a change, one of them may be
/// another, so start a new watch then.
pub(crate) struct Watch {
    _watchers: Vec<Box<dyn Watcher>>,
}

impl Watch {
    /// Calls `on_change` on another thread after each save, and when the path leads elsewhere.
    pub fn new(file: &Path, on_change: impl Fn() + Send + 'static) -> Result<Self> {
        // A link changes when it is replaced, and when its target is.
        let paths: Vec<_> =
            [path::absolute(file), file.canonicalize()].into_iter().flatten().collect();
        let (sender, changes) = mpsc::channel();
        let watcher = |kinds| {
            RecommendedWatcher::new(
                handler(&paths, &sender),
                Config::default().with_event_kinds(kinds),
            )
        };
        // An editor may save by renaming a new file over the old, so folders are watched. Further
        // up, only a rename can take the file away unseen.
        let (mut near, mut far) =
            (watcher(EventKindMask::CORE)?, watcher(EventKindMask::MODIFY_NAME)?);
        for path in &paths {
            let levels = path.ancestors().zip(path.ancestors().skip(1)).take(LEVELS);
            for (entry, folder) in levels.filter(|(_, folder)| folder.is_dir()) {
                if entry.is_dir() && !entry.is_symlink() {
                    // We may pass through a folder that we cannot read.
                    let _ = far.watch(folder, NonRecursive);
                } else {
                    near.watch(folder, NonRecursive)?;
                }
            }
        }
        let mut watchers: Vec<Box<dyn Watcher>> = vec![Box::new(near), Box::new(far)];
        if let Some(path) =
            paths.last().filter(|path| path.ancestors().take(2).any(is_on_silent_mount))
        {
            let config = Config::default().with_poll_interval(POLLING).with_compare_contents(true);
            let mut poller = PollWatcher::new(handler(&paths, &sender), config)?;
            poller.watch(path, NonRecursive)?;
            watchers.push(Box::new(poller));
        }
        thread::spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(QUIET).is_ok() {}
                on_change();
            }
        });
        Ok(Self { _watchers: watchers })
    }
}

/// Passes on the events about these paths, and about the folders on the way to them.
fn handler(paths: &[PathBuf], changes: &Sender<()>) -> impl Fn(notify::Result<Event>) + use<> {
    let (paths, changes) = (paths.to_vec(), changes.clone());
    move |event| {
        let concerns_us = |event: Event| {
            // A folder counts as changed whenever a file in it does.
            let is_new_entry = event.kind.is_create()
                || event.kind.is_remove()
                || matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)));
            let is_ours = |changed: &PathBuf| {
                paths
                    .iter()
                    .any(|path| path == changed || (is_new_entry && path.starts_with(changed)))
            };
            event.need_rescan() || event.paths.iter().any(is_ours)
        };
        // After an error or an overflow, the file may have changed unseen.
        if event.map_or(true, concerns_us) {
            let _ = changes.send(());
        }
    }
}

/// Whether a watch there can succeed and deliver nothing, as on NFS and on WSL's `/mnt/c`.
#[cfg(target_os = "linux")]
fn is_on_silent_mount(path: &Path) -> bool {
    /// The kernel's numbers for NFS, 9P, SMB2 and CIFS.
    const SILENT: [u64; 4] = [0x6969, 0x0102_1997, 0xfe53_4d42, 0xff53_4d42];
    let kind = rustix::fs::statfs(path).ok().and_then(|it| u64::try_from(it.f_type).ok());
    kind.is_some_and(|kind| SILENT.contains(&kind))
}

#[cfg(not(target_os = "linux"))]
const fn is_on_silent_mount(_: &Path) -> bool {
    false
}
