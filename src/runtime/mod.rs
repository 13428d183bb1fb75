//! The event loop: messages in, effects carried out, one frame drawn.

mod inbox;
mod screen;

use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Sender};

use anyhow::{Context, Result};
use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};

#[cfg(unix)]
pub(crate) use self::inbox::ENDING_SIGNALS;
use self::inbox::Message;
use self::screen::Screen;
use crate::app::keys::Key;
use crate::app::{App, Effect, Gesture, Mode, Page};
use crate::background::Background;
use crate::check::Checker;
use crate::picture::Theme;
use crate::store::{Record, Store, files};
use crate::ui;

/// How many waiting messages are dealt with before a frame must be drawn.
const BURST: usize = 1000;

/// Whether standard output is a terminal that understands escape sequences.
pub(crate) fn writes_to_terminal() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Runs the board until it is told to end, and returns the exit status.
pub(crate) fn run(app: App, theme: Theme, uses_mouse: bool, store: Option<Store>) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    inbox::listen_to_panics(&sender);
    inbox::listen_to_system(&sender).context("cannot listen for signals")?;
    let warnings = sender.clone();
    let writer = store
        .map(|store| store.into_writer(move |text| drop(warnings.send(Message::Warning(text)))));
    let mut runtime = Runtime {
        app,
        theme,
        uses_mouse,
        writer,
        checker: None,
        sender: sender.clone(),
        screen: Screen::default(),
    };
    let _ = runtime.carry_out()?;
    runtime.screen.take().context("cannot set up the terminal")?;
    inbox::listen_to_terminal(&sender);

    loop {
        runtime.draw().context("cannot draw on the terminal")?;
        for message in messages.recv().into_iter().chain(messages.try_iter().take(BURST)) {
            if let Break(status) = runtime.handle(message)? {
                return Ok(status);
            }
        }
    }
}

struct Runtime {
    app: App,
    theme: Theme,
    uses_mouse: bool,
    // Fields are dropped in order: the boards are safe, and children gone, before the terminal
    // is touched.
    writer: Option<Background<Record>>,
    checker: Option<Checker>,
    sender: Sender<Message>,
    screen: Screen,
}

impl Runtime {
    fn draw(&mut self) -> io::Result<()> {
        // Capture would stop the user from selecting a copied text.
        self.screen.set_mouse(
            self.uses_mouse && !matches!(self.app.mode, Mode::Page(Page::Copied(_), _)),
        )?;
        self.screen.show(ui::frame(&self.app, self.theme, Screen::window()?))
    }

    fn handle(&mut self, message: Message) -> Result<ControlFlow<u8>> {
        match message {
            Message::Input(Event::Key(event)) => {
                for key in Key::of(event) {
                    self.app.press(key);
                }
            }
            Message::Input(Event::Mouse(event)) => self.point(event),
            Message::Input(Event::Paste(text)) => self.app.paste(&text),
            Message::EnterInBurst => self.app.press_enter_in_burst(),
            Message::News(reading, news) => self.app.hear(reading, *news),
            Message::Warning(text) => self.app.warn(&text),
            Message::Input(Event::Resize(..)) => self.screen.forget(),
            Message::Input(_) => {}
            Message::End(status) => return Ok(Break(status)),
            #[cfg(unix)]
            Message::Stop => self.suspend()?,
            #[cfg(unix)]
            Message::Continued => self.screen.take()?,
        }
        if let Mode::Page(..) = self.app.mode {
            self.app.limit_scroll(ui::scroll_limit(&self.app, self.theme, Screen::window()?));
        }
        self.carry_out()
    }

    fn point(&mut self, event: MouseEvent) {
        let gesture = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
            MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
            MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
            MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
            MouseEventKind::ScrollDown => Gesture::Wheel(1),
            MouseEventKind::ScrollUp => Gesture::Wheel(-1),
            _ => return,
        };
        self.app.point(
            gesture,
            ui::target(&self.app, self.screen.shown_area(), (event.column, event.row).into()),
        );
    }

    /// Carries out the app's effects, and those that their outcomes lead to.
    fn carry_out(&mut self) -> Result<ControlFlow<u8>> {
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
                    Effect::Check(path) => self.app.start_check(files::expand(&path)),
                    Effect::Ask(request) => self.checker().ask(request),
                    Effect::Copy(text) => self.screen.copy(&text)?,
                    Effect::Open(path) => {
                        self.app.opened(&path, files::read_file(&files::expand(&path)));
                    }
                    Effect::Save { path, text, overwrite } => {
                        let outcome = files::save(&files::expand(&path), &text, overwrite);
                        self.app.saved(path, outcome);
                    }
                    Effect::Quit => return Ok(Break(0)),
                    Effect::Suspend => self.suspend()?,
                }
            }
        }
    }

    /// Started on first use, as most launches have no solution.
    fn checker(&mut self) -> &Checker {
        let sender = self.sender.clone();
        self.checker.get_or_insert_with(|| {
            Checker::new(move |reading, news| {
                drop(sender.send(Message::News(reading, news.into())));
            })
        })
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it goes on.
    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        screen::release();
        rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?;
        self.screen.take()
    }

    #[cfg(not(unix))]
    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    fn suspend(&mut self) -> io::Result<()> {
        self.app.warn("This system cannot suspend a program.");
        Ok(())
    }
}
