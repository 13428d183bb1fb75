//! Carrying out what the app needs done.

use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::mpsc::{self, SendError};
use std::time::Duration;
use std::{io, thread};

use super::{Flow, Message, Runtime};
use crate::app::{Contents, Effect, News, Save, Trigger};
use crate::check::{self, Checker, Source, Watch};
use crate::export;
use crate::store::{files, paths};

/// How long keys wait for a file, so that those typed ahead act on its board.
const SHORT_READ: Duration = Duration::from_millis(100);

impl Runtime {
    /// Carries out the app's effects, and those that their outcomes lead to.
    pub(super) fn carry_out(&mut self) -> Flow {
        loop {
            let effects = self.app.take_effects();
            if effects.is_empty() {
                return Ok(Continue(()));
            }
            for effect in effects {
                match effect {
                    Effect::Keep(record) => {
                        if let Some(writer) = &self.writer {
                            writer.send(record);
                        }
                    }
                    Effect::UseSolution(typed) => self.use_solution(typed),
                    Effect::WriteStarter(typed) => {
                        let path = paths::expand(&typed);
                        let written = check::write_starter(&path, self.app.puzzle);
                        self.app.starter_written(&typed, written.map(|()| path));
                    }
                    Effect::Watch(path) => self.watch(&path),
                    Effect::Request(request) => self.checker().ask(request),
                    Effect::Copy(text) => self.screen.copy(&text)?,
                    Effect::Open(path) => self.open(path),
                    Effect::Save(save) => self.save(save),
                    Effect::SwitchBoard => self.pixels.switch()?,
                    Effect::Quit => return Ok(Break(0)),
                    Effect::Suspend => self.suspend()?,
                }
            }
        }
    }

    fn use_solution(&mut self, typed: String) {
        let path = paths::expand(&typed);
        if check::has_known_ending(&path) && !path.exists() {
            self.app.offer_starter(typed);
        } else {
            self.app.use_solution(path, Trigger::Named);
        }
    }

    /// Reads on another thread, so that a huge file or a slow disk holds up no key for long.
    fn open(&mut self, path: String) {
        let ((sender, receiver), inbox) = (mpsc::sync_channel(0), self.sender.clone());
        thread::spawn(move || {
            let file = paths::expand(&path);
            let contents = files::read_file(&file).map(|text| {
                let mut contents = Contents::of(&text);
                contents.solution = Source::read(&file).is_ok().then(|| path.clone());
                contents
            });
            if let Err(SendError(late)) = sender.send(News::Opened(path, contents)) {
                let _ = inbox.send(Message::News(late.into()));
            }
        });
        if let Ok(news) = receiver.recv_timeout(SHORT_READ) {
            self.app.hear(news);
        }
    }

    fn save(&mut self, save: Save) {
        let path = paths::expand(&save.path);
        let solution = self.app.solution.as_ref().and_then(|it| it.path.canonicalize().ok());
        if solution.is_some() && solution == path.canonicalize().ok() {
            return self.app.saved(save, Err(io::Error::other("it is your solution")));
        }
        let outcome = export::file(&save.position, &path, self.app.theme)
            .map_err(io::Error::other)
            .and_then(|(bytes, form)| files::save(&path, &*bytes, save.overwrite).map(|()| form));
        self.app.saved(save, outcome);
    }

    fn watch(&mut self, path: &Path) {
        let inbox = self.sender.clone();
        let watch = Watch::new(path, move || drop(inbox.send(Message::News(News::Saved.into()))));
        // A missing file needs no warning here, because the check reports it.
        if let (Err(error), true) = (&watch, path.exists()) {
            let warning = format!("Saves go unnoticed, so press c after each: {error}");
            self.app.hear(News::Warning(warning));
        }
        self.watch = watch.ok();
    }

    /// Started on first use, as most launches have no solution.
    fn checker(&mut self) -> &mut Checker {
        let inbox = self.sender.clone();
        self.checker.get_or_insert_with(|| {
            Checker::new(move |version, news| {
                let _ = inbox.send(Message::News(News::Check(version, news).into()));
            })
        })
    }
}
