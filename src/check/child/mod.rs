//! A child process that cannot hang us, flood us or outlive us.

mod family;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Context, anyhow};
use process_wrap::std::{ChildWrapper, CommandWrap};

use self::family::Family;
pub(crate) use self::family::Limit;
use super::confine::{Policy, with_ctrl_z_blocked};
use super::{Error, Result};

/// How often a wait checks its deadline, its stop signal and the child's limits.
const TICK: Duration = Duration::from_millis(25);
/// Lets a driver's replies gather. To wake a reader for each costs it as much as the case does.
const READING_PAUSE: Duration = Duration::from_micros(500);
/// For a compiler or another tool.
const TOOL_TIME: Duration = Duration::from_mins(2);
const MOST_TOOL_OUTPUT: usize = 1 << 18;

/// Says whether to give up.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// What a wait brought.
pub(super) enum Event {
    Out(Vec<u8>),
    Err(Vec<u8>),
    Exited(ExitStatus),
    TimedOut,
    Broke(Limit),
}

/// How the child is connected.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wiring {
    /// No input, and both outputs as [`Event::Out`], in the order written.
    Driver,
    /// Like a driver, but free of the limits that a solution is held to.
    Compiler,
    /// Input from [`Child::send`], and the outputs apart.
    Dialogue,
}

pub(super) struct Child {
    process: Box<dyn ChildWrapper>,
    family: Family,
    input: Sender<String>,
    output: Receiver<Event>,
    last_look: Instant,
    was_late: bool,
    /// The latest deadline, and how long the child had been kept waiting when that was first seen.
    delay_before: (Instant, Duration),
    is_limited: bool,
    /// What its confinement needs to be kept open.
    _held: Vec<File>,
}

impl Child {
    /// Starts the command in a process group of its own, with `scratch` for temporary files.
    pub fn spawn(
        command: Command,
        wiring: Wiring,
        scratch: &Path,
        policy: Option<&Policy>,
    ) -> io::Result<Self> {
        let mut command = policy.map(|policy| policy.command(&command, scratch)).unwrap_or(command);
        let (sender, output) = mpsc::sync_channel(64);
        let (reader, writer) = io::pipe()?;
        match wiring {
            Wiring::Driver | Wiring::Compiler => {
                command.stdin(Stdio::null()).stderr(writer.try_clone()?)
            }
            Wiring::Dialogue => command.stdin(Stdio::piped()).stderr(Stdio::piped()),
        };
        command
            .stdout(writer)
            .envs(["TMPDIR", "TMP", "TEMP", Family::MARK].map(|name| (name, scratch)));
        // Plain UTF-8, whatever the user's code page and taste.
        command.envs([("NO_COLOR", "1"), ("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8")]);
        command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            /// Ctrl-C then comes to us alone, as it does on Unix.
            const NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(CreationFlags(NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
        }
        let older = family::all_processes();
        let mut spawn = move || with_ctrl_z_blocked(|| command.spawn());
        let (mut child, held) = match policy {
            Some(policy) => policy.enforce(scratch, spawn)?,
            None => (spawn()?, Vec::new()),
        };

        let pause = if wiring == Wiring::Driver { READING_PAUSE } else { Duration::ZERO };
        if let Some(errors) = child.stderr().take() {
            drain(errors, Event::Err, pause, sender.clone());
        }
        drain(reader, Event::Out, pause, sender);
        let (input, lines) = mpsc::channel::<String>();
        if let Some(mut pipe) = child.stdin().take() {
            thread::spawn(move || {
                lines.iter().try_for_each(|line| pipe.write_all(line.as_bytes()))
            });
        }
        let is_limited = wiring != Wiring::Compiler;
        if is_limited {
            family::limit_processor_time(child.id());
        }
        Ok(Self {
            family: Family::new(child.id(), older, scratch),
            process: child,
            input,
            output,
            last_look: Instant::now(),
            was_late: false,
            delay_before: (Instant::now(), Duration::ZERO),
            is_limited,
            _held: held,
        })
    }

    /// Runs a tool to its end. Returns how it failed, if it did, and what it said.
    ///
    /// It starts in `scratch`. In the user's folder, a pupil's file could tell it what to run.
    pub fn finish(
        mut command: Command,
        scratch: &Path,
        policy: Option<&Policy>,
        stop: Stop,
    ) -> Result<(Result<(), String>, String)> {
        let name = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
        command.current_dir(scratch);
        let mut tool = match Self::spawn(command, Wiring::Compiler, scratch, policy) {
            Ok(tool) => tool,
            Err(error) => return Ok((Err(format!("cannot start: {error}")), String::new())),
        };
        let (deadline, mut output) = (Instant::now() + TOOL_TIME, Vec::new());
        loop {
            match tool.wait(deadline, stop)? {
                Event::Out(bytes) | Event::Err(bytes) => {
                    output.extend(bytes.into_iter().take(MOST_TOOL_OUTPUT - output.len()));
                }
                Event::Exited(status) => {
                    let ending = status.success().then_some(()).ok_or(format!("failed ({status})"));
                    return Ok((ending, String::from_utf8_lossy(&output).into_owned()));
                }
                Event::TimedOut | Event::Broke(_) => {
                    let (name, seconds) = (name.display(), TOOL_TIME.as_secs());
                    return Err(anyhow!("`{name}` did not finish in {seconds} s").into());
                }
            }
        }
    }

    /// Queues a line for the child's input, without waiting for it to be read.
    pub fn send(&self, line: String) {
        let _ = self.input.send(line);
    }

    /// Waits for output, or for the reason why none will come. The deadline moves on by the time
    /// for which a busy machine has kept the child waiting.
    pub fn wait(&mut self, deadline: Instant, stop: Stop) -> Result<Event> {
        loop {
            if self.last_look.elapsed() >= TICK {
                self.last_look = Instant::now();
                if self.delay_before.0 != deadline {
                    self.delay_before = (deadline, self.family.time_kept_waiting());
                }
                if stop() {
                    return Err(Error::Stopped);
                } else if let Some(limit) =
                    self.is_limited.then(|| self.family.hold_to_limits()).flatten()
                {
                    return Ok(Event::Broke(limit));
                } else if self.exit_status()?.is_some() {
                    // What it started may still hold the pipes open.
                    self.kill();
                }
            }
            let is_late = self.is_past(deadline);
            match self.output.recv_timeout(TICK) {
                // Output that is waiting at the deadline is taken once: it may be we who were slow.
                Ok(event) if !is_late || !mem::replace(&mut self.was_late, true) => {
                    self.was_late = is_late;
                    return Ok(event);
                }
                Err(RecvTimeoutError::Disconnected) => match self.exit_status()? {
                    Some(status) => return Ok(Event::Exited(status)),
                    None => thread::sleep(Duration::from_millis(1)),
                },
                _ => {}
            }
            if is_late {
                return Ok(Event::TimedOut);
            }
        }
    }

    fn is_past(&self, deadline: Instant) -> bool {
        let (seen, before) = self.delay_before;
        let delay = || self.family.time_kept_waiting().saturating_sub(before);
        Instant::now() >= deadline && (seen != deadline || Instant::now() >= deadline + delay())
    }

    fn exit_status(&mut self) -> Result<Option<ExitStatus>> {
        // A job object would answer only once all that the child has started has ended too.
        let process = if cfg!(windows) { self.process.inner_mut() } else { &mut *self.process };
        Ok(process.try_wait().context("cannot wait for a process")?)
    }

    fn kill(&mut self) {
        let _ = self.process.start_kill();
        self.family.kill();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.kill();
        let _ = self.process.wait();
    }
}

fn drain(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    pause: Duration,
    sender: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            if sender.send(event(chunk[..count].to_vec())).is_err() {
                break;
            }
            thread::sleep(pause);
        }
    });
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use nix::sys::signal::{SigSet, Signal};

    use super::*;

    #[test]
    fn ctrl_z_cannot_stop_a_new_child_and_still_reaches_us() {
        let scratch = tempfile::tempdir().unwrap();
        let mut command = Command::new("grep");
        command.args(["SigBlk", "/proc/self/status"]);
        let mut child = Child::spawn(command, Wiring::Compiler, scratch.path(), None).unwrap();
        let event = child.wait(Instant::now() + Duration::from_secs(30), &|| false).unwrap();
        let Event::Out(line) = event else { panic!("the child printed nothing") };
        let line = String::from_utf8(line).unwrap();
        let blocked = u64::from_str_radix(line.trim_start_matches("SigBlk:").trim(), 16).unwrap();
        assert_ne!(blocked & 1 << (Signal::SIGTSTP as u32 - 1), 0, "{line}");
        assert!(!SigSet::thread_get_mask().unwrap().contains(Signal::SIGTSTP));
    }
}
