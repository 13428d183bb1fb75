//! Positions as text.

pub(crate) mod pieces;
