//! Why a solution cannot be run, and the task that follows from that.

use std::sync::Arc;

use super::NextTask;
use crate::check::Error;

#[derive(Clone)]
pub(crate) struct Unusable {
    pub message: String,
    /// All that the compiler has said, where the message has only its first errors.
    pub whole: Option<Arc<str>>,
    /// There is none where the file is not at fault.
    pub task: Option<NextTask>,
}

impl Unusable {
    pub fn of(error: &Error) -> Self {
        let (task, whole) = match error {
            Error::Refused(refusal) => {
                (Some(NextTask::to_load(refusal.line)), refusal.whole.clone())
            }
            Error::NotLoaded { line, .. } => (Some(NextTask::to_load(*line)), None),
            _ => (None, None),
        };
        Self { message: error.to_string(), whole, task }
    }
}

impl From<Error> for Unusable {
    fn from(error: Error) -> Self {
        Self::of(&error)
    }
}
