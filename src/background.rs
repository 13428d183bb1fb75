//! A thread that is fed through a channel, and waited for at the end.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

/// Dropping it closes the channel and waits until the thread has finished.
pub(crate) struct Background<Item> {
    running: Option<(Sender<Item>, JoinHandle<()>)>,
}

impl<Item: Send + 'static> Background<Item> {
    /// `work` must return once its channel is closed.
    pub fn spawn(work: impl FnOnce(Receiver<Item>) + Send + 'static) -> Self {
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

impl<Item> Drop for Background<Item> {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
