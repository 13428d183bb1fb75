//! Paths as people type them, and as terminals spell a dropped file.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// Whether a pasted text is the whole path of one file, and so no position.
pub(crate) fn is_dropped_file(text: &str) -> bool {
    let path = text.trim().trim_start_matches(['\'', '"']);
    let is_whole_path = match path.as_bytes() {
        // The start of a comment.
        [b'/', b'/' | b'*', ..] => false,
        [b'/', ..] | [b'~', b'/', ..] | [_, b':', b'\\', ..] => true,
        _ => path.starts_with("file://"),
    };
    is_whole_path && !path.contains(['\n', '\r'])
}

/// The path that this text means. It may be quoted, have backslashes before its spaces, be a
/// `file://` address, or start with `~` for the home folder. A file that is named just so wins.
pub(crate) fn expand(typed: &str) -> PathBuf {
    let literal = from_home(typed);
    if literal.symlink_metadata().is_ok() { literal } else { from_home(&without_quoting(typed)) }
}

/// The path without the quotes, backslashes or `file://` that a shell or a drop puts round it.
fn without_quoting(typed: &str) -> String {
    let is_escaped = typed.starts_with(['\'', '"']) || typed.contains('\\');
    let words = shlex::split(typed).filter(|_| is_escaped && cfg!(unix));
    let text = match words.as_deref() {
        Some([word]) => word,
        _ => typed.trim_matches(['\'', '"']),
    };
    // What follows `file://` is a host, which may be empty, and then the path.
    let Some(path) = text.strip_prefix("file://").and_then(|rest| rest.get(rest.find('/')?..))
    else {
        return text.to_owned();
    };
    let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

fn from_home(text: &str) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => text.into(),
    }
}
