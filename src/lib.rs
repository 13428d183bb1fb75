//! An interactive terminal chessboard that draws attack rays and answers three puzzles.
//!
//! The library has the parts that know no terminal: [`board`], [`solver`] and [`notation`].
//!
//! ```
//! use rayboard::{notation, solver};
//!
//! for case in notation::read(r#"rook = "C3", bishop = "F6""#, None) {
//!     let answer = solver::solve(&case?.position).answer;
//!     assert_eq!(answer.map(|answer| answer.to_string()).as_deref(), Some("bishop"));
//! }
//! # Ok::<(), notation::ReadError>(())
//! ```

// A module imports only from the layers below its own. docs/architecture.md lists them.
mod app;
mod background;
pub mod board;
mod check;
mod cli;
mod diagnosis;
mod examples;
mod export;
pub mod notation;
mod picture;
mod random;
mod replay;
mod runtime;
pub mod solver;
mod store;
mod text;
mod ui;
mod words;

pub use cli::run;
