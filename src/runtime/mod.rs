//! The event loop: messages in, effects carried out, one frame drawn.

mod inbox;
mod screen;

use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc;

use anyhow::{Context, Result, ensure};
use crossterm::event::Event;

use self::inbox::Message;
use self::screen::Screen;
use crate::app::keys::Key;
use crate::app::{App, Effect, Mode};
use crate::picture::Theme;
use crate::ui;

/// How many waiting messages are dealt with before a frame must be drawn.
const BURST: usize = 1000;

/// Fails unless there is a terminal that can show the board.
pub(crate) fn require_terminal() -> Result<()> {
    let usable =
        io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb");
    ensure!(usable, "the board needs a terminal");
    Ok(())
}

/// Runs the board until it is told to end, and returns the exit status.
pub(crate) fn run(app: App, theme: Theme) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    inbox::listen_to_panics(&sender);
    inbox::listen_to_system(&sender).context("cannot listen for signals")?;
    let mut runtime = Runtime { app, theme, screen: Screen::default() };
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
    screen: Screen,
}

impl Runtime {
    fn draw(&mut self) -> io::Result<()> {
        self.screen.show(ui::frame(&self.app, self.theme, Screen::window()?))
    }

    fn handle(&mut self, message: Message) -> Result<ControlFlow<u8>> {
        match message {
            Message::Input(Event::Key(event)) => {
                Key::of(event).into_iter().for_each(|key| self.app.press(key))
            }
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
        for effect in self.app.take_effects() {
            match effect {
                Effect::Quit => return Ok(Break(0)),
                Effect::Suspend => self.suspend()?,
            }
        }
        Ok(Continue(()))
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
        self.app.say("This system cannot suspend a program.");
        Ok(())
    }
}
