//! A progress bar on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A check that ends sooner shows no bar.
const QUICK: Duration = Duration::from_millis(400);
const LENGTH: usize = 20;

/// One line, redrawn in place. Any thread may draw it.
pub(super) struct Bar {
    started: Instant,
}

impl Bar {
    pub fn new() -> Self {
        Self { started: Instant::now() }
    }

    pub fn show(&self, percent: u8, words: &str) {
        let full = "=".repeat(LENGTH * usize::from(percent) / 100);
        self.draw(&format!("Checking [{full:LENGTH$}] {words}"));
    }

    pub fn clear(&self) {
        self.draw("");
    }

    /// Keeps the bar off the screen while `print` runs.
    pub fn hiding<T>(&self, print: impl FnOnce() -> T) -> T {
        let _no_other_thread_draws = io::stderr().lock();
        self.clear();
        print()
    }

    fn draw(&self, line: &str) {
        if self.started.elapsed() > QUICK && io::stderr().is_terminal() {
            let _ = io::stderr().write_all(format!("\r{line:52}\r").as_bytes());
        }
    }
}
