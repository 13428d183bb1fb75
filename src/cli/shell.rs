//! Words for a command that the user can paste into their shell.

use std::path::Path;

/// A path as one word, which no program takes for an option.
pub(super) fn path(path: &Path) -> String {
    let is_like_option = path.to_string_lossy().starts_with('-');
    word(&if is_like_option { Path::new(".").join(path) } else { path.into() }.to_string_lossy())
}

pub(super) fn word(text: &str) -> String {
    if cfg!(windows) {
        for_windows(text)
    } else {
        shlex::try_quote(text).map_or_else(|_| text.into(), String::from)
    }
}

/// cmd and PowerShell both take double quotes, and no file's name can hold one. Only PowerShell's
/// single quotes keep it from expanding `$` and a backtick.
fn for_windows(text: &str) -> String {
    if text.chars().all(|glyph| glyph.is_alphanumeric() || "._-\\/:".contains(glyph)) {
        text.into()
    } else if text.contains(['$', '`', '“', '”', '„']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_its_backslashes_and_gets_double_quotes() {
        assert_eq!(for_windows(r"C:\class\a.py"), r"C:\class\a.py");
        assert_eq!(for_windows(r"my class\a&b.py"), r#""my class\a&b.py""#);
        assert_eq!(for_windows("it's $(x).py"), "'it''s $(x).py'");
    }
}
