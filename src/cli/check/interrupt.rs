//! Ctrl-C and Ctrl-Z during a check.
//!
//! A solution has its own process group, so the terminal's signals do not reach it. They are
//! noted here, the check ends its children, and only then does the program end or stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

#[cfg(unix)]
use signal_hook::flag;

#[cfg(unix)]
use crate::runtime::signals::{self, ENDING};

#[derive(Default)]
pub(in crate::cli) struct Interrupt {
    /// The number of a signal that asks us to end, or 0.
    ending: Arc<AtomicUsize>,
    wants_pause: Arc<AtomicBool>,
}

impl Interrupt {
    #[cfg(unix)]
    pub fn listen() -> anyhow::Result<Self> {
        let interrupt = Self::default();
        for number in ENDING {
            flag::register_usize(number, Arc::clone(&interrupt.ending), number.try_into()?)?;
        }
        // With no shell to wake us, Ctrl-Z sets a flag that nobody reads, and so does nothing.
        let can_stop = signals::can_stop();
        let noted = if can_stop { Arc::clone(&interrupt.wants_pause) } else { Arc::default() };
        flag::register(signal_hook::consts::SIGTSTP, noted)?;
        Ok(interrupt)
    }

    #[cfg(windows)]
    pub fn listen() -> anyhow::Result<Self> {
        /// The number that Ctrl-C has on Unix, so that the exit status is the same.
        const SIGINT: usize = 2;
        let interrupt = Self::default();
        let ending = Arc::clone(&interrupt.ending);
        ctrlc::set_handler(move || ending.store(SIGINT, SeqCst))?;
        Ok(interrupt)
    }

    /// Whether the work must stop now.
    pub fn is_raised(&self) -> bool {
        self.exit_status().is_some() || self.wants_pause.load(SeqCst)
    }

    /// The status to end with, if a signal has asked for that.
    pub fn exit_status(&self) -> Option<u8> {
        let number = self.ending.load(SeqCst);
        u8::try_from(128 + number).ok().filter(|_| number != 0)
    }

    /// After Ctrl-Z, stops until `fg`. Says whether the work that it cut short is to be done again.
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only Unix can stop"))]
    pub fn pause(&self) -> io::Result<bool> {
        let pauses = self.wants_pause.swap(false, SeqCst) && self.exit_status().is_none();
        #[cfg(unix)]
        if pauses {
            signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
        }
        Ok(pauses)
    }
}

/// Whether standard output is a pipe that nobody reads any more. Elsewhere than on Unix, only the
/// next write shows that.
pub(super) fn is_output_closed() -> bool {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;

        use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
        let out = io::stdout();
        let mut watched = [PollFd::new(out.as_fd(), PollFlags::POLLOUT)];
        let events = poll(&mut watched, PollTimeout::ZERO).ok().and_then(|_| watched[0].revents());
        events.is_some_and(|events| events.intersects(PollFlags::POLLERR | PollFlags::POLLHUP))
    }
    #[cfg(not(unix))]
    false
}
