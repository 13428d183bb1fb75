//! What happens outside while the user works. It waits while a question or a prompt is open.

use std::io;

use super::{App, Contents, Mode, Status, Trigger};
use crate::check;

pub(crate) enum News {
    Warning(String),
    /// The file at this typed path has been read.
    Opened(String, io::Result<Contents>),
    /// The solution's file has been saved.
    Saved,
    /// From the checker, about this version of the solution.
    Check(u64, check::Update),
}

impl App {
    pub fn hear(&mut self, news: News) {
        match news {
            // News of the solution does not change the board by itself.
            News::Saved | News::Check(..) => self.act_on(news),
            News::Warning(_) | News::Opened(..) => self.waiting.push_back(news),
        }
    }

    /// Acts on the news that has waited, unless the user is in the middle of something.
    pub(super) fn take_news(&mut self) {
        while !matches!(self.mode, Mode::Prompt(..) | Mode::Confirm(_) | Mode::Carry(_))
            && let Some(news) = self.waiting.pop_front()
        {
            self.act_on(news);
        }
    }

    fn act_on(&mut self, news: News) {
        match news {
            News::Warning(text) => self.warn(&text),
            News::Opened(path, outcome) => self.opened(&path, outcome),
            News::Saved => {
                // A pasted Output came from the code as it was.
                self.wrong_output = None;
                // A message may be about that code too. An error or a question stays.
                if !self.status.is_error && !matches!(self.mode, Mode::Confirm(_)) {
                    self.status = Status::default();
                }
                self.check_again(Trigger::Saved);
            }
            News::Check(version, news) => self.hear_checker(version, news),
        }
    }
}
