//! Confinement on macOS: the child is started through `sandbox-exec`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Policy;

/// The system, beyond the folders of its programs.
#[rustfmt::skip]
pub(super) const FOLDERS: &[&str] = &[
    "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple",
    "/Library/Developer", "/Library/Frameworks", "/Library/Java", "/Applications/Xcode.app",
    "/etc", "/usr/share", "/var/db/dyld", "/var/db/timezone", "/opt/homebrew", "/usr/local/Cellar",
    "/usr/local/etc/openssl@3", "/nix/store", "/Library/Preferences/com.apple.dt.Xcode.plist",
];

/// All that is not listed is refused: sockets, the system's services, and other processes. Their
/// environments could be read through `process-info`, which the default leaves open, and through a
/// sysctl that has no name to refuse it by.
const PROFILE: &str = r#"(version 1)
(deny default)
(deny process-info*)
(allow process-exec process-fork file-read-metadata)
(allow sysctl-read
  (sysctl-name-prefix "hw." "machdep.cpu." "kern.os" "kern.max")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.version" "kern.usrstack64" "kern.boottime"
    "kern.secure_kernel" "sysctl.proc_cputype" "sysctl.proc_translated" "vm.loadavg"))
(allow process-info* (target self))
(allow signal process-info* (target same-sandbox))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
"#;

/// Paths go in as parameters, so that no name can be taken for a part of the profile.
pub(super) fn command(program: &OsStr, policy: &Policy, scratch: &Path) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let writes = policy.writes(scratch);
    // Apple's Python keeps its compiled library there.
    let cache = std::env::home_dir().map(|home| home.join("Library/Caches/com.apple.python"));
    let rights =
        (policy.reads.iter().chain(&cache).map(|path| ("file-read* file-map-executable", path)))
            .chain(writes.iter().map(|path| ("file-read* file-map-executable file-write*", path)));
    let mut profile = vec![PROFILE.to_owned()];
    for (number, (right, path)) in rights.enumerate() {
        // The sandbox knows a file only by its path without links.
        let Ok(path) = path.canonicalize() else { continue };
        let mut parameter = OsString::from(format!("PATH_{number}="));
        parameter.push(path);
        command.arg("-D").arg(parameter);
        profile.push(format!(r#"(allow {right} (subpath (param "PATH_{number}")))"#));
    }
    command.arg("-p").arg(profile.join("\n")).arg(program);
    command
}

pub(super) fn enforce<T>(
    _: &Policy,
    _: &Path,
    spawn: impl FnOnce() -> io::Result<T>,
) -> io::Result<(T, Vec<File>)> {
    Ok((spawn()?, Vec::new()))
}
