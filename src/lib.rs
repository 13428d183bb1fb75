//! An interactive terminal chessboard that draws attack rays and answers three puzzles.

pub mod board;
mod examples;
pub mod notation;
pub mod solver;
