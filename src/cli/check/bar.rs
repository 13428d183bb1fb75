//! A progress bar on standard error, where that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A check that ends sooner shows no bar.
const QUICK: Duration = Duration::from_millis(400);

/// Any thread may draw it. It is wiped when it is dropped.
pub(super) struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix}Checking [{bar:20}] {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(100).with_style(style.progress_chars("= "));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, percent: u8, words: String) {
        if self.0.elapsed() > QUICK {
            self.0.set_message(words);
            self.0.set_position(percent.into());
        }
    }

    /// Shows whole lines above the bar, until they are replaced or the bar is wiped.
    pub fn show_above(&self, lines: String) {
        if lines != self.0.prefix() {
            self.0.set_prefix(lines);
        }
    }

    /// Keeps the bar off the screen while `print` runs.
    pub fn hiding<T>(&self, print: impl FnOnce() -> T) -> T {
        if self.0.message().is_empty() && self.0.prefix().is_empty() {
            print()
        } else {
            self.0.suspend(print)
        }
    }
}
