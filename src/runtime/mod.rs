//! The event loop: messages in, effects carried out, one frame drawn.
//!
//! Every other thread blocks in one call and feeds one channel, so an idle program never wakes.

mod backend;
mod effects;
mod input;
mod leftovers;
mod pixels;
mod screen;
#[cfg(unix)]
pub(crate) mod signals;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;
use std::{env, panic};

use anyhow::{Context, Result};

use self::input::{Decoder, Input};
pub(crate) use self::pixels::Graphics;
use self::pixels::Pixels;
use self::screen::Screen;
use crate::app::{App, Mode, News, Page};
use crate::check::{Checker, Watch};
use crate::store::{Store, Writer};
use crate::ui;

/// How many waiting messages are dealt with before a frame must be drawn.
const BURST: usize = 100;

/// Something for the event loop to deal with.
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals and sends bytes"))]
enum Message {
    Bytes(Vec<u8>),
    #[cfg(not(unix))]
    Input(Input),
    News(Box<News>),
    Resized,
    Stop,
    Continued,
    /// A deadline has passed.
    Late,
    /// Time to end, with this exit status.
    End(u8),
}

/// The exit status when the terminal has been closed, as for the signal that says so.
const HUNG_UP_STATUS: u8 = 129;

impl Message {
    const HUNG_UP: Self = Self::End(HUNG_UP_STATUS);
    const PANICKED: Self = Self::End(101);
}

pub(crate) struct Settings {
    pub graphics: Graphics,
    pub uses_mouse: bool,
}

/// How the board ended.
pub(crate) struct Ending {
    pub status: Result<u8>,
    /// Why the boards could not be kept for the next launch, if so.
    pub unsaved: Option<String>,
}

/// Whether standard output is a terminal that understands escape sequences.
pub(crate) fn writes_to_terminal() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Runs the board until it is told to end.
pub(crate) fn run(app: App, settings: &Settings, store: Option<Store>) -> Result<Ending> {
    let (sender, messages) = mpsc::channel();
    end_on_panic(&sender);
    #[cfg(unix)]
    signals::listen(&sender).context("cannot listen for signals")?;
    let screen = Screen::take().context("cannot set up the terminal")?;
    input::listen(&sender).context("cannot read the terminal")?;
    let warnings = sender.clone();
    let warn = move |text| drop(warnings.send(Message::News(News::Warning(text).into())));
    let mut runtime = Runtime {
        pixels: Pixels::start(settings.graphics, app.theme)?,
        app,
        uses_mouse: settings.uses_mouse,
        decoder: Decoder::default(),
        writer: store.map(|store| store.into_writer(warn)),
        checker: None,
        watch: None,
        sender,
        screen,
    };
    let status = match runtime.serve(&messages) {
        // A write can find the terminal closed before the reading thread does.
        Err(_) if !io::stdout().is_terminal() => Ok(HUNG_UP_STATUS),
        status => status,
    };
    let unsaved = runtime.writer.as_mut().and_then(Writer::finish).and_then(Result::err);
    Ok(Ending { status, unsaved })
}

/// Has a panic in any thread put the terminal back before it is reported, and end the loop.
fn end_on_panic(inbox: &Sender<Message>) {
    let (inbox, report) = (inbox.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |details| {
        screen::release();
        report(details);
        let _ = inbox.send(Message::PANICKED);
    }));
}

struct Runtime {
    app: App,
    uses_mouse: bool,
    decoder: Decoder,
    pixels: Pixels,
    // Fields are dropped in order: the boards are safe, and children gone, before the terminal
    // is touched.
    writer: Option<Writer>,
    checker: Option<Checker>,
    watch: Option<Watch>,
    sender: Sender<Message>,
    screen: Screen,
}

/// Goes on, or ends with an exit status.
type Flow = Result<ControlFlow<u8>>;

impl Runtime {
    fn serve(&mut self, messages: &Receiver<Message>) -> Result<u8> {
        loop {
            if let Some(refusal) = self.pixels.refusal() {
                self.app.hear(News::Warning(refusal.to_owned()));
            }
            if let Break(status) = self.carry_out()? {
                return Ok(status);
            }
            if self.pixels.deadline().is_none() {
                self.draw().context("cannot draw on the terminal")?;
            }
            let first =
                match self.decoder.deadline().into_iter().chain(self.pixels.deadline()).min() {
                    Some(deadline) => messages
                        .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                        .ok(),
                    None => messages.recv().ok(),
                };
            let all = [first.unwrap_or(Message::Late)].into_iter().chain(messages.try_iter());
            for message in all.take(BURST) {
                if let Break(status) = self.handle(message)? {
                    return Ok(status);
                }
            }
        }
    }

    fn draw(&mut self) -> Result<()> {
        let Self { app, pixels, screen, .. } = self;
        // Capture would stop the user from selecting a copied text.
        screen.set_mouse(self.uses_mouse && !matches!(app.mode, Mode::Page(Page::Copied(_), _)))?;
        let cell = pixels.cell();
        screen.draw(|frame| match ui::draw(frame, app, cell) {
            Some(scene) => pixels.paint(scene, frame.buffer_mut()).map(|()| cell),
            None => Ok(None),
        })
    }

    fn handle(&mut self, message: Message) -> Flow {
        let mut inputs = Vec::new();
        match message {
            Message::Bytes(bytes) => inputs = self.decoder.feed(&bytes),
            #[cfg(not(unix))]
            Message::Input(input) => inputs.push(input),
            Message::Late => {
                let is_past =
                    |deadline: Option<Instant>| deadline.is_some_and(|it| it <= Instant::now());
                if is_past(self.pixels.deadline()) {
                    self.pixels.give_up();
                }
                if is_past(self.decoder.deadline()) {
                    inputs = self.decoder.give_up();
                }
            }
            Message::News(news) => self.app.hear(*news),
            Message::Resized => {
                self.screen.forget();
                self.pixels.resized()?;
            }
            Message::Stop => self.suspend()?,
            Message::Continued => self.screen.take_again()?,
            Message::End(status) => return Ok(Break(status)),
        }
        for input in inputs {
            self.take(input)?;
            if let Break(status) = self.carry_out()? {
                return Ok(Break(status));
            }
        }
        Ok(Continue(()))
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        let window = self.screen.area();
        match input {
            Input::Key(key) => self.app.press(key),
            Input::EnterInBurst => self.app.press_enter_in_burst(),
            Input::Paste(text) => self.app.paste(&text),
            Input::Mouse(gesture, at) => {
                self.app.point(gesture, ui::target(&self.app, window, self.pixels.cell(), at));
            }
            Input::Reply(reply) => self.pixels.hear(&reply)?,
        }
        self.app.limit_scroll(ui::scroll_limit(&self.app, window));
        Ok(())
    }

    /// Gives the terminal back to the shell until `fg`. No solution runs meanwhile.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only Unix can stop"))]
    fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        if signals::can_stop() {
            self.checker = None;
            screen::release();
            signals::stop()?;
            self.app.repeat_requests();
            return self.screen.take_again();
        }
        self.app.hear(News::Warning("There is no shell to suspend to.".into()));
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const CHILD: &str = "RAYBOARD_TEST_PANICS";

    /// No input makes the program panic, so the test runs itself again in a pseudo-terminal.
    #[test]
    fn a_panic_in_any_thread_restores_the_terminal_before_its_message() {
        if env::var_os(CHILD).is_some() {
            let (sender, messages) = mpsc::channel();
            end_on_panic(&sender);
            let mut screen = Screen::take().unwrap();
            screen.set_mouse(true).unwrap();
            std::thread::spawn(|| panic!("on purpose"));
            // Exits without dropping the screen, so only the hook can have restored it.
            std::process::exit(if let Ok(Message::End(status)) = messages.recv() {
                status.into()
            } else {
                0
            });
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_in_any_thread", "--nocapture"]);
        command.env(CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        assert_eq!(child.wait().unwrap().exit_code(), 101);

        let mut parser = vt100::Parser::default();
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
