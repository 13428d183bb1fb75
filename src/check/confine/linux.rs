//! Confinement on Linux: Landlock for files, and seccomp for all that Landlock 1 leaves open.
//!
//! Both bind only the thread that asks, and what it starts. So each child is started by a new
//! thread, which restricts itself first and then ends.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, thread};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, PathBeneath, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::Policy;

/// The system, beyond the folders of its programs.
pub(super) const FOLDERS: &[&str] =
    &["/etc", "/usr/share", "/proc", "/sys", "/nix/store", "/snap", "/home/linuxbrew/.linuxbrew"];

/// An older kernel enforces as much of this version as it knows.
const LANDLOCK: ABI = ABI::V5;

#[rustfmt::skip]
const REFUSED: &[i64] = &[
    // The network, and other programs' sockets.
    libc::SYS_socket, libc::SYS_io_uring_setup,
    // Other processes.
    libc::SYS_kill, libc::SYS_tkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_open, libc::SYS_pidfd_send_signal, libc::SYS_pidfd_getfd, libc::SYS_ptrace,
    libc::SYS_process_vm_readv, libc::SYS_process_vm_writev, libc::SYS_setpriority,
    libc::SYS_ioprio_set, libc::SYS_sched_setaffinity, libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam, libc::SYS_sched_setattr,
    // What they share: memory, queues and keys.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl, libc::SYS_semget, libc::SYS_semop,
    libc::SYS_semtimedop, libc::SYS_semctl, libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv,
    libc::SYS_msgctl, libc::SYS_mq_open, libc::SYS_mq_unlink, libc::SYS_keyctl, libc::SYS_add_key,
    libc::SYS_request_key,
    // Emptying a file, or watching a folder. A filter cannot see the flags of `openat2`.
    libc::SYS_truncate, libc::SYS_openat2, libc::SYS_inotify_add_watch, libc::SYS_fanotify_mark,
];

/// Changing a file's permissions, owner, times or attributes. For a solution these do nothing and
/// report success, as copying a file ends with them.
#[rustfmt::skip]
const ONLY_FOR_COMPILERS: &[i64] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")] libc::SYS_chown,
    #[cfg(target_arch = "x86_64")] libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")] libc::SYS_utime,
    #[cfg(target_arch = "x86_64")] libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")] libc::SYS_futimesat,
];

const READ_ONLY_AND_EMPTY: SeccompCmpOp = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);

/// A call, the number of one of its arguments, and the test of that argument that refuses it.
#[rustfmt::skip]
const REFUSED_IF: &[(i64, u8, SeccompCmpOp, i32)] = &[
    // Go interrupts its own threads with this signal, which other programs ignore.
    (libc::SYS_tgkill, 2, Ne, libc::SIGURG),
    // Process 0 is the caller.
    (libc::SYS_prlimit64, 0, Ne, 0),
    // A datagram can be sent to any socket. The mask lets in SOCK_RAW, which is the same here.
    (libc::SYS_socketpair, 1, MaskedEq(0b1110), libc::SOCK_DGRAM),
    // These name a process to signal: F_SETOWN, F_SETOWN_EX, FIOSETOWN and SIOCSPGRP.
    (libc::SYS_fcntl, 1, Eq, 8), (libc::SYS_fcntl, 1, Eq, 15),
    (libc::SYS_ioctl, 1, Eq, 0x8901), (libc::SYS_ioctl, 1, Eq, 0x8902),
    // Before Landlock 3, a file can be emptied as it is opened for reading, or for nothing.
    (libc::SYS_openat, 2, READ_ONLY_AND_EMPTY, libc::O_TRUNC),
    (libc::SYS_openat, 2, READ_ONLY_AND_EMPTY, libc::O_TRUNC | libc::O_ACCMODE),
    #[cfg(target_arch = "x86_64")] (libc::SYS_open, 1, READ_ONLY_AND_EMPTY, libc::O_TRUNC),
    #[cfg(target_arch = "x86_64")] (libc::SYS_open, 1, READ_ONLY_AND_EMPTY, libc::O_TRUNC | libc::O_ACCMODE),
];

/// A filter under which no call exists that is newer than the lists above, from `fchmodat2` of
/// Linux 6.6 on. That also takes the x32 numbers, under which every call has a second name.
const NO_NEWER_CALLS: [sock_filter; 4] = [
    // Load the call's number. If it is 452 or more, fail with ENOSYS, and else allow it.
    sock_filter { code: 0x20, jt: 0, jf: 0, k: 0 },
    sock_filter { code: 0x35, jt: 0, jf: 1, k: 452 },
    sock_filter { code: 0x06, jt: 0, jf: 0, k: libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32 },
    sock_filter { code: 0x06, jt: 0, jf: 0, k: libc::SECCOMP_RET_ALLOW },
];

pub(super) fn command(program: &OsStr, _: &Policy, _: &Path) -> Command {
    Command::new(program)
}

pub(super) fn enforce<T: Send>(
    policy: &Policy,
    scratch: &Path,
    spawn: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<(T, Vec<File>)> {
    let restricted = || {
        let held = restrict_files(policy, scratch).map_err(io::Error::other)?;
        restrict_calls(policy).map_err(io::Error::other)?;
        Ok((spawn()?, held))
    };
    thread::scope(|scope| scope.spawn(restricted).join())
        .unwrap_or_else(|_| Err(io::Error::other("confining it ended in a panic")))
}

/// Returns the folders, open. On 9P, as under WSL's `/mnt/c`, a rule holds only while they are.
fn restrict_files(policy: &Policy, scratch: &Path) -> Result<Vec<File>> {
    let open = |path: &PathBuf| File::options().read(true).custom_flags(libc::O_PATH).open(path);
    let mut rules = Ruleset::default().handle_access(AccessFs::from_all(LANDLOCK))?.create()?;
    let mut held = Vec::new();
    for (paths, access) in [
        (&policy.reads, AccessFs::from_read(LANDLOCK)),
        (&policy.writes(scratch), AccessFs::from_all(LANDLOCK)),
    ] {
        for file in paths.iter().flat_map(open) {
            if file.metadata()?.is_dir() {
                rules = rules.add_rule(PathBeneath::new(&file, access))?;
                held.push(file);
            } else {
                let access = access & AccessFs::from_file(LANDLOCK);
                rules = rules.add_rule(PathBeneath::new(file, access))?;
            }
        }
    }
    ensure!(rules.restrict_self()?.ruleset != RulesetStatus::NotEnforced, "Landlock is missing");
    Ok(held)
}

fn restrict_calls(policy: &Policy) -> Result<()> {
    // For a moment this thread is the child's equal, which must not open our memory to it.
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Root keeps only its right to pass a file's permissions, which Landlock overrules.
    let mut powers = capabilities(None)?;
    for set in [&mut powers.effective, &mut powers.permitted, &mut powers.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    set_capabilities(None, powers)?;

    let whole_calls = |calls: &[i64]| calls.iter().map(|&call| (call, Vec::new())).collect();
    let mut rules: BTreeMap<_, _> = whole_calls(REFUSED);
    for (call, argument, test, value) in REFUSED_IF.iter().cloned() {
        let test =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value.try_into()?);
        rules.entry(call).or_default().push(SeccompRule::new(vec![test?])?);
    }
    answer_with(libc::EACCES, rules)?;
    if !policy.is_compiler {
        answer_with(0, whole_calls(ONLY_FOR_COMPILERS))?;
    }
    Ok(seccompiler::apply_filter(&NO_NEWER_CALLS)?)
}

/// From now on, these calls are not made, and end with this error number.
fn answer_with(error: i32, calls: BTreeMap<i64, Vec<SeccompRule>>) -> Result<()> {
    let (answer, processor) =
        (SeccompAction::Errno(error.try_into()?), env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, answer, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
