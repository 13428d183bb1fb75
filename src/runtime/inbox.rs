//! The threads that wait on the outside world, and the messages that they send.
//!
//! Each blocks in one call, so an idle program never wakes. None is ever joined.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, panic, thread};

use crossterm::event::{self, Event};

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use super::screen;
use crate::app::keys::Key;
use crate::check::News;

/// Something for the event loop to deal with.
pub(super) enum Message {
    Input(Event),
    /// An Enter with more input right behind it.
    EnterInBurst,
    Warning(String),
    /// From the checker, about this reading of the solution.
    News(u64, Box<News>),
    /// Time to end, with this exit status.
    End(u8),
    #[cfg(unix)]
    Stop,
    #[cfg(unix)]
    Continued,
}

/// The exit status of a process that a hang-up ended.
const HUNG_UP: u8 = 129;
const PANICKED: u8 = 101;
/// The signals that ask a program to end.
#[cfg(unix)]
pub(crate) const ENDING_SIGNALS: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];
/// Keys this close together were pasted, not typed.
const BURST_GAP: Duration = Duration::from_millis(3);

/// Starts to listen for keys. The terminal must be in raw mode.
pub(super) fn listen_to_terminal(inbox: &Sender<Message>) {
    let inbox = inbox.clone();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let is_enter = event.as_key_event().is_some_and(|key| Key::of(key) == [Key::ENTER]);
            let in_burst = is_enter && event::poll(BURST_GAP).unwrap_or(false);
            let _ =
                inbox.send(if in_burst { Message::EnterInBurst } else { Message::Input(event) });
        }
        let _ = inbox.send(Message::End(HUNG_UP));
    });
}

/// Has a panic in any thread put the terminal back before it is reported, and end the loop.
pub(super) fn listen_to_panics(inbox: &Sender<Message>) {
    let (inbox, report) = (inbox.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |details| {
        screen::release();
        report(details);
        let _ = inbox.send(Message::End(PANICKED));
    }));
}

#[cfg(unix)]
pub(super) fn listen_to_system(inbox: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};

    let mut signals =
        signal_hook::iterator::Signals::new(ENDING_SIGNALS.into_iter().chain([SIGTSTP, SIGCONT]))?;
    let (for_signals, for_hang_up) = (inbox.clone(), inbox.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = for_signals.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                _ => Message::End(u8::try_from(128 + signal).unwrap_or(u8::MAX)),
            });
        }
    });
    // A closed terminal signals only its session's leader, and crossterm spins on one.
    thread::spawn(move || {
        let out = io::stdout();
        let mut watched = [PollFd::new(&out, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = for_hang_up.send(Message::End(HUNG_UP));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn listen_to_system(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}
