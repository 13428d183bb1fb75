//! Signals, and stopping for the shell's job control.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, getpgrp, getppid, getsid};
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
///
/// In a container, a process outside it has the id 0. nix allows for that; rustix does not.
pub(crate) fn can_stop() -> bool {
    let is_visible = |id: Pid| id.as_raw() != 0;
    let (group, parent, session) = (getpgrp(), getppid(), getsid(None));
    let has_own_group = is_visible(group) && session != Ok(group);
    has_own_group && is_visible(parent) && getsid(Some(parent)) == session
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns when it goes on.
pub(super) fn stop() -> io::Result<()> {
    const OWN_GROUP: Pid = Pid::from_raw(0);
    Ok(kill(OWN_GROUP, Signal::SIGSTOP)?)
}
