//! Signals, and stopping for the shell's job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Message;

/// The signals that ask a program to end.
pub(crate) const ENDING: [i32; 4] = [SIGTERM, SIGHUP, SIGINT, SIGQUIT];

/// Starts a thread that blocks until a signal comes.
pub(super) fn listen(inbox: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new(ENDING.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
    let inbox = inbox.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = inbox.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                ending => Message::End(u8::try_from(128 + ending).unwrap_or(u8::MAX)),
            });
        }
    });
    Ok(())
}

/// Whether a shell could wake us after a stop. One with job control gives each job a process
/// group of its own, inside the shell's session. Under `xterm -e` or `ssh -t` there is none.
pub(crate) fn can_stop() -> bool {
    let session = process::getsid(None).ok();
    let parents_session = process::getppid().and_then(|parent| process::getsid(Some(parent)).ok());
    session != Some(process::getpgrp()) && session == parents_session
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it goes on.
pub(crate) fn stop() -> io::Result<()> {
    Ok(process::kill_current_process_group(Signal::STOP)?)
}
