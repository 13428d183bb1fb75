//! Windows and other systems confine nothing. Windows' own way would need lasting changes to the
//! permissions of the user's toolchains.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Policy;

pub(super) const FOLDERS: &[&str] = &[];

pub(super) fn command(program: &OsStr, _: &Policy, _: &Path) -> Command {
    Command::new(program)
}

pub(super) fn enforce<T>(
    _: &Policy,
    _: &Path,
    _: impl FnOnce() -> io::Result<T>,
) -> io::Result<(T, Vec<File>)> {
    Err(io::ErrorKind::Unsupported.into())
}
