//! The saved state's format: one small JSON file for each puzzle, and one for the open tab.
//!
//! With a file each, two running copies cannot undo each other's work on different puzzles.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::notation::pieces;
use crate::solver::{Position, Puzzle};

const VERSION: u64 = 1;
/// How many undo steps come back on the next launch.
pub(crate) const KEPT_STEPS: usize = 100;

/// What one file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Record {
    Desk {
        position: Position,
        cursor: Square,
        /// Earlier boards, oldest first.
        undo: Vec<Position>,
    },
    Tab(Puzzle),
}

/// Which file: a puzzle's, or with `None` the tab's.
pub(super) type Slot = Option<Puzzle>;

pub(super) fn file_name(slot: Slot) -> String {
    format!("{}.json", slot.map_or("tab", |puzzle| puzzle.rules().name))
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
struct DeskFile {
    board: String,
    cursor: String,
    undo: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct TabFile {
    puzzle: String,
}

impl Record {
    pub(super) const fn slot(&self) -> Slot {
        match self {
            Self::Desk { position, .. } => Some(position.puzzle()),
            Self::Tab(_) => None,
        }
    }

    /// Its boards, the oldest first.
    fn boards(&self) -> Vec<&Position> {
        match self {
            Self::Desk { position, undo, .. } => undo.iter().chain([position]).collect(),
            Self::Tab(_) => Vec::new(),
        }
    }

    /// This record on top of what another copy has `stored`. That copy's boards become undo steps,
    /// and after them come the steps that this copy has made since its `previous` record.
    pub(super) fn after(&self, stored: &Self, previous: Option<&Self>) -> Self {
        let Self::Desk { position, cursor, undo } = self else { return self.clone() };
        let (mut steps, old) = (stored.boards(), previous.map(Self::boards).unwrap_or_default());
        let is_new = |step: &&Position| !old.contains(step) && !steps.contains(step);
        steps.extend(undo.iter().filter(is_new).collect::<Vec<_>>());
        steps.pop_if(|last| *last == position);
        let undo =
            steps[steps.len().saturating_sub(KEPT_STEPS)..].iter().copied().cloned().collect();
        Self::Desk { position: position.clone(), cursor: *cursor, undo }
    }

    pub(super) fn encode(&self) -> serde_json::Result<String> {
        match self {
            Self::Desk { position, cursor, undo } => {
                let content = DeskFile {
                    board: pieces::write(position),
                    cursor: cursor.to_string(),
                    undo: undo.iter().map(pieces::write).collect(),
                };
                serde_json::to_string_pretty(&Versioned { version: VERSION, content })
            }
            Self::Tab(puzzle) => serde_json::to_string_pretty(&Versioned {
                version: VERSION,
                content: TabFile { puzzle: puzzle.to_string() },
            }),
        }
    }

    /// The record, or words that finish "the file ...".
    pub(super) fn decode(slot: Slot, bytes: &[u8]) -> Result<Self, &'static str> {
        const DAMAGED: &str = "is damaged";
        let file: Versioned<serde_json::Value> =
            serde_json::from_slice(bytes).map_err(|_| DAMAGED)?;
        let record = || match slot {
            Some(puzzle) => {
                let desk = DeskFile::deserialize(&file.content).ok()?;
                Some(Self::Desk {
                    position: pieces::parse(puzzle, &desk.board)?,
                    cursor: Square::named(&desk.cursor)?,
                    undo: desk
                        .undo
                        .iter()
                        .map(|list| pieces::parse(puzzle, list))
                        .collect::<Option<_>>()?,
                })
            }
            None => Puzzle::named(&TabFile::deserialize(&file.content).ok()?.puzzle).map(Self::Tab),
        };
        match file.version {
            0 => Err(DAMAGED),
            VERSION => record().ok_or(DAMAGED),
            _ => Err("is from a newer rayboard"),
        }
    }
}
