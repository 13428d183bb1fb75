//! What a check has found, and the words for it.

mod report;
mod wording;

pub(crate) use self::report::{Function, Report};
