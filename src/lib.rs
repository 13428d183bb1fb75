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

// A module imports only from the rows below its own.
//
//   cli                 arguments in, exit status out
//   runtime             the event loop, the terminal, signals
//   ui                  the state as a frame
//   app                 the state, keys and actions; no I/O
//   check               running a solution
//   store               files and the saved state
//   examples, random    positions to start from
//   export              a board as a file or as printed lines
//   replay              what a solution did, line by line
//   picture             what each square means, and how that looks
//   diagnosis           what is wrong with an answer
//   words               the solver's findings in words
//   notation            text to position and back
//   solver              position to rays and an answer
//   board               squares, directions, pieces
//   text, background    safe and wrapped text; a thread that is waited for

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
