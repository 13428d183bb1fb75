//! What one row of a check is about.

use std::path::{Path, PathBuf};

use crate::check::{self, NoFunction, Source};

pub(super) enum Subject {
    /// It is read before any solution runs, so that none can change another.
    File(PathBuf, Box<Source>),
    /// Code without a puzzle's function, or a pupil's folder of such code; and the words for that.
    NoSolution(PathBuf, String),
    /// A file or a folder that cannot be read, and why.
    Unreadable(PathBuf, String),
    /// A file in no known language or an empty folder, and what to do about it.
    Skipped(PathBuf, String),
    /// The command after `--`.
    Command,
}

impl Subject {
    /// It is empty for a command.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path, _)
            | Self::NoSolution(path, _)
            | Self::Unreadable(path, _)
            | Self::Skipped(path, _) => path,
            Self::Command => Path::new(""),
        }
    }

    pub fn file(&self) -> String {
        self.path().to_string_lossy().into_owned()
    }

    pub const fn is_skipped(&self) -> bool {
        matches!(self, Self::Skipped(..))
    }

    /// Whether it defines a puzzle's function. A test only mentions one.
    pub fn is_solution(&self) -> bool {
        self.source().is_some_and(Source::is_solution)
    }

    pub fn source(&self) -> Option<&Source> {
        if let Self::File(_, source) = self { Some(source) } else { None }
    }

    pub fn source_mut(&mut self) -> Option<&mut Source> {
        if let Self::File(_, source) = self { Some(source) } else { None }
    }

    /// Whether a solution may lie in it unseen.
    pub fn may_hide_a_solution(&self) -> bool {
        let path = self.path();
        let is_saved_as_text = path.extension().is_some_and(|ending| ending == "txt")
            && check::way_to_rename(path).is_some();
        matches!(self, Self::Unreadable(..)) || way_to_unpack(path).is_some() || is_saved_as_text
    }

    /// Tests aside.
    pub fn is_code(&self) -> bool {
        matches!(self, Self::NoSolution(..)) || self.source().is_some_and(|it| !it.is_test())
    }

    pub fn link(path: &Path) -> Self {
        let cause =
            format!("{} is a link, and is not followed. Put a copy in its place.", path.display());
        if check::has_known_ending(path) || path.is_dir() {
            Self::Unreadable(path.into(), cause)
        } else {
            Self::Skipped(path.into(), cause)
        }
    }

    /// A file in no known language.
    pub fn other_file(path: PathBuf) -> Self {
        let to_rename = check::way_to_rename(&path).map(|it| format!("{it}."));
        let advice = way_to_unpack(&path).map(str::to_owned).or(to_rename).unwrap_or_else(|| {
            let endings = check::extensions();
            format!("If it holds a solution, save that as text, with one of the endings {endings}.")
        });
        Self::Skipped(path, advice)
    }

    pub fn read(path: PathBuf) -> Self {
        match Source::read(&path) {
            Ok(source) => Self::File(path, source.into()),
            Err(error) if error.is::<NoFunction>() => Self::NoSolution(path, error.to_string()),
            Err(error) => Self::Unreadable(path, format!("{error:#}")),
        }
    }
}

/// What to do with a file of a kind that often holds a solution, and is not run.
fn way_to_unpack(path: &Path) -> Option<&'static str> {
    Some(match &*path.extension()?.to_string_lossy().to_lowercase() {
        "ipynb" => "A notebook is not run. Export its code as a .py file.",
        "zip" | "7z" | "rar" | "tar" | "gz" => "An archive is not opened. Unpack it here.",
        // Moodle calls it onlinetext.html, and Canvas ends its name in _text.html.
        "html" if path.file_stem()?.to_string_lossy().ends_with("text") => {
            "A pasted answer is not run. Open the page, and save its code as a .py file or the like."
        }
        _ => return None,
    })
}
