//! Threads that are waited for.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle, ScopedJoinHandle};

/// What the thread returns. A panic there goes on here.
pub(crate) fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// A thread that is fed through a channel. Dropping it closes the channel and waits until the thread has finished.
pub(crate) struct Background<Item, Outcome = ()> {
    running: Option<(Sender<Item>, JoinHandle<Outcome>)>,
}

impl<Item: Send + 'static, Outcome: Send + 'static> Background<Item, Outcome> {
    /// `work` must return once its channel is closed.
    pub fn spawn(work: impl FnOnce(Receiver<Item>) -> Outcome + Send + 'static) -> Self {
        let (sender, items) = mpsc::channel();
        Self { running: Some((sender, thread::spawn(move || work(items)))) }
    }

    /// Returns at once.
    pub fn send(&self, item: Item) {
        if let Some((sender, _)) = &self.running {
            let _ = sender.send(item);
        }
    }
}

impl<Item, Outcome> Background<Item, Outcome> {
    /// Closes the channel, and waits for what the work returns.
    pub fn finish(&mut self) -> Option<Outcome> {
        let (sender, thread) = self.running.take()?;
        drop(sender);
        thread.join().ok()
    }
}

impl<Item, Outcome> Drop for Background<Item, Outcome> {
    fn drop(&mut self) {
        self.finish();
    }
}
