//! A child with all its descendants, found through `/proc`. Without `/proc`, none are found.
//!
//! A descendant can leave the process group, but it keeps its environment, so a mark there
//! finds it. Watching the resident size works for every language, where a limit on address
//! space would stop Node and Java from starting.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::check::scratch;

const MOST_MEBIBYTES: u64 = 512;
const MOST_WRITTEN_MEBIBYTES: u64 = 128;
const MOST_PROCESSES: usize = 32;

/// What a solution may not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    PrintedMebibytes(usize),
    WrittenMebibytes(u64),
    MemoryMebibytes(u64),
    Processes(usize),
}

/// A process's id, and the time of its folder in `/proc`. Ids are used again, so an id alone says
/// neither which process it is nor how old.
type Process = (u32, SystemTime);

pub(super) struct Family {
    first_id: u32,
    /// What ran before the first child. To read all their environments again and again would be slow.
    older: HashSet<Process>,
    mark: Vec<u8>,
    scratch: PathBuf,
}

impl Family {
    /// The variable that the first child must be started with, set to the scratch folder.
    pub const MARK: &str = "RAYBOARD_SCRATCH";

    pub fn new(first_id: u32, older: HashSet<Process>, scratch: &Path) -> Self {
        Self {
            first_id,
            older,
            scratch: scratch.into(),
            mark: [Self::MARK.as_bytes(), b"=", scratch.as_os_str().as_encoded_bytes()].concat(),
        }
    }

    fn members(&self) -> Vec<u32> {
        let is_marked = |id: &u32| {
            fs::read(format!("/proc/{id}/environ"))
                .is_ok_and(|all| all.split(|&byte| byte == 0).any(|entry| entry == self.mark))
        };
        all_processes().difference(&self.older).map(|&(id, _)| id).filter(is_marked).collect()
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
        if scratch::holds_more_than(&self.scratch, MOST_WRITTEN_MEBIBYTES << 20) {
            return Some(Limit::WrittenMebibytes(MOST_WRITTEN_MEBIBYTES));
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

/// Every process that runs now.
pub(super) fn all_processes() -> HashSet<Process> {
    if !proc_has_our_ids() {
        return HashSet::new();
    }
    let process = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        Some((id, entry.metadata().ok()?.modified().ok()?))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(process).collect()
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
        // Only the soft limits change. A sanitizer reads a limit and writes it back as it starts, and
        // dies if the hard one has been lowered in between.
        for (resource, soft) in [(Resource::Cpu, used + SPARE_SECONDS), (Resource::Core, 0)] {
            let limit = Rlimit { current: Some(soft), ..getrlimit(resource) };
            let _ = prlimit(Some(id), resource, limit);
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn limit_processor_time(_: u32) {}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_member_is_found_after_the_ids_have_wrapped_round() {
        let (scratch, mut older) = (tempfile::tempdir().unwrap(), all_processes());
        let mut command = Command::new("sh");
        command.args(["-c", "echo; read line"]).env(Family::MARK, scratch.path());
        let mut member = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        member.stdout.take().unwrap().read_exact(&mut [0]).unwrap();

        // Its id is below the first child's, and an older process had it before.
        older.insert((member.id(), SystemTime::UNIX_EPOCH));
        assert_eq!(Family::new(u32::MAX, older, scratch.path()).members(), [member.id()]);
        member.wait().unwrap();
    }

    #[test]
    fn core_dumps_are_turned_off_and_the_hard_limit_stays() {
        let script = "ulimit -Hc; read line; ulimit -Hc; ulimit -Sc";
        let mut command = Command::new("sh");
        command.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let hard_before = lines.next().unwrap();

        limit_processor_time(child.id());
        child.wait().unwrap();
        assert_eq!(lines.collect::<Vec<_>>(), [&hard_before, "0"]);
    }
}
