//! What one row of a check is about.

use std::path::{Path, PathBuf};

use crate::check::{NoFunction, Source};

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
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path, _)
            | Self::NoSolution(path, _)
            | Self::Unreadable(path, _)
            | Self::Skipped(path, _) => Some(path),
            Self::Command => None,
        }
    }

    pub fn file(&self) -> String {
        self.path().map(|path| path.to_string_lossy().into_owned()).unwrap_or_default()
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

    pub fn read(path: PathBuf) -> Self {
        match Source::read(&path) {
            Ok(source) => Self::File(path, source.into()),
            Err(error) if error.is::<NoFunction>() => Self::NoSolution(path, error.to_string()),
            Err(error) => Self::Unreadable(path, format!("{error:#}")),
        }
    }
}
