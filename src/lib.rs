//! An interactive terminal chessboard that draws attack rays and answers three puzzles.

mod app;
pub mod board;
mod check;
mod cli;
mod examples;
pub mod notation;
mod picture;
mod random;
mod runtime;
pub mod solver;
mod store;
mod ui;

pub use cli::run;
