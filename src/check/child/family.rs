//! A child with all its descendants, found through `/proc`. Without `/proc`, none are found.
//!
//! A descendant can leave the process group, but it keeps its environment, so a mark there
//! finds it. Watching the resident size works for every language, where a limit on address
//! space would stop Node and Java from starting.

use std::fs;
use std::path::Path;
use std::time::Duration;

const MOST_MEBIBYTES: u64 = 512;
const MOST_PROCESSES: usize = 32;

/// What a solution may not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    PrintedMebibytes(usize),
    MemoryMebibytes(u64),
    Processes(usize),
}

pub(super) struct Family {
    first_id: u32,
    mark: Vec<u8>,
}

impl Family {
    /// The variable that the first child must be started with, set to the scratch folder.
    pub const MARK: &str = "RAYBOARD_SCRATCH";

    pub fn new(first_id: u32, scratch: &Path) -> Self {
        Self {
            first_id,
            mark: [Self::MARK.as_bytes(), b"=", scratch.as_os_str().as_encoded_bytes()].concat(),
        }
    }

    fn members(&self) -> Vec<u32> {
        if !proc_has_our_ids() {
            return Vec::new();
        }
        let ids = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        let is_marked = |id: &u32| {
            fs::read(format!("/proc/{id}/environ"))
                .is_ok_and(|all| all.split(|&byte| byte == 0).any(|entry| entry == self.mark))
        };
        // A lower id is an older process. If ids wrap round, killing the process group still works.
        ids.filter(|&id| id >= self.first_id).filter(is_marked).collect()
    }

    /// Renews each member's processor time, and returns the limit that they have broken, if any.
    pub fn hold_to_limits(&self) -> Option<Limit> {
        let kibibytes = |id: &u32| {
            let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
            status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        let members = self.members();
        members.iter().copied().for_each(limit_processor_time);
        if members.len() > MOST_PROCESSES {
            return Some(Limit::Processes(MOST_PROCESSES));
        }
        let size: u64 = members.iter().filter_map(kibibytes).sum();
        (size > MOST_MEBIBYTES * 1024).then_some(Limit::MemoryMebibytes(MOST_MEBIBYTES))
    }

    /// How long the first child has had to wait for a free processor, in its most delayed thread.
    pub fn time_kept_waiting(&self) -> Duration {
        let threads =
            proc_has_our_ids().then(|| fs::read_dir(format!("/proc/{}/task", self.first_id)));
        let nanoseconds = threads.into_iter().flatten().flatten().filter_map(|thread| {
            let times = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            times.split(' ').nth(1)?.parse().ok()
        });
        Duration::from_nanos(nanoseconds.max().unwrap_or(0))
    }

    /// Kills every member, and any that they start meanwhile.
    #[cfg_attr(
        not(unix),
        expect(clippy::unused_self, reason = "a job object does this on Windows")
    )]
    pub fn kill(&self) {
        #[cfg(unix)]
        for members in std::iter::repeat_with(|| self.members())
            .take(200)
            .take_while(|members| !members.is_empty())
        {
            use nix::sys::signal::{Signal, kill};
            for id in members.into_iter().filter_map(|id| id.try_into().ok()) {
                let _ = kill(nix::unistd::Pid::from_raw(id), Signal::SIGKILL);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// A sandbox may show its host's `/proc`, where the same ids stand for other processes.
fn proc_has_our_ids() -> bool {
    fs::read_link("/proc/self").is_ok_and(|id| id == Path::new(&std::process::id().to_string()))
}

/// Lets a process use a few more seconds of processor time. We renew that while we wait for it,
/// so the limit ends only a solution that has outlived us, as after `kill -9`.
#[cfg(target_os = "linux")]
pub(super) fn limit_processor_time(id: u32) {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    const SPARE_SECONDS: u64 = 3;
    /// `/proc` counts in these units on every machine.
    const TICKS_PER_SECOND: u64 = 100;

    // Nothing would renew the limit, and a slow solution would be blamed for its end.
    if !proc_has_our_ids() {
        return;
    }
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default();
    // The 12th and 13th fields after the program's name: its own time, and the kernel's for it.
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(2);
    let used = times.filter_map(|ticks| ticks.parse::<u64>().ok()).sum::<u64>() / TICKS_PER_SECOND;
    if let Some(id) = id.try_into().ok().and_then(Pid::from_raw) {
        let limit = Rlimit { current: Some(used + SPARE_SECONDS), ..getrlimit(Resource::Cpu) };
        let _ = prlimit(Some(id), Resource::Cpu, limit);
        let _ = prlimit(Some(id), Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn limit_processor_time(_: u32) {}
