//! How a recorded run ended, and the words for that.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;

use super::Recording;
use crate::words::grouped;

/// Why a recording stops before the run does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cut {
    Steps(usize),
    Depth(usize),
    Mebibytes(usize),
    /// Python has room for one tracer, and the solution has set its own.
    Tracer,
    #[serde(skip)]
    Time(Duration),
    /// One line took all of this time.
    #[serde(skip)]
    Stuck {
        line: usize,
        time: Duration,
    },
    /// The time ran out before the first step.
    #[serde(skip)]
    Loading,
    /// The process ended, or broke a limit.
    #[serde(skip)]
    Ended,
}

/// A subscript that failed.
#[derive(Deserialize)]
pub(crate) struct BadIndex {
    /// As it is written: `board[y]`.
    code: String,
    key: String,
    absent: Absent,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Absent {
    Row,
    Column,
    Key,
    /// In a list of this length.
    Item(usize),
}

/// `board[y]: there is no row 8`
impl fmt::Display for BadIndex {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { code, key, absent } = self;
        write!(out, "{code}: there is no ")?;
        match absent {
            Absent::Row => write!(out, "row {key}"),
            Absent::Column => write!(out, "column {key}"),
            Absent::Key => write!(out, "key {key}"),
            Absent::Item(length) => write!(out, "item {key}, as its length is {length}"),
        }
    }
}

impl Recording {
    /// Where a run that did not finish spent its time.
    pub fn where_it_hung(&self) -> Option<String> {
        if let Some(Cut::Stuck { line, time }) = self.cut {
            return Some(format!("Line {line} was still running after {} s.", time.as_secs_f64()));
        }
        let lines = Vec::from_iter(self.repeating_lines());
        let runs = lines.chunk_by(|line, next| line + 1 == *next).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        let runs = runs.collect::<Vec<_>>().join(", ");
        let word = if lines.len() == 1 { "line" } else { "lines" };
        (!lines.is_empty()).then(|| format!("It was still repeating {word} {runs}."))
    }

    /// Why the recording is cut, if it is.
    pub fn why_cut(&self) -> Option<String> {
        let reason = match self.cut? {
            Cut::Steps(most) => format!("after {} steps", grouped(most)),
            Cut::Depth(most) => format!("at {most} calls inside one another"),
            Cut::Mebibytes(most) => format!("at {most} MiB"),
            Cut::Tracer => "where the solution sets its own tracer".to_owned(),
            Cut::Time(time) | Cut::Stuck { time, .. } => format!("after {} s", time.as_secs_f64()),
            Cut::Loading => {
                "before its first step, as time ran out while the file loaded".to_owned()
            }
            Cut::Ended => "where the process ended".to_owned(),
        };
        Some(format!("The replay is cut {reason}."))
    }
}
