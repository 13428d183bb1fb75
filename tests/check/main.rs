//! Checking right, wrong and misbehaving solutions, through the real toolchains.

#![cfg(target_os = "linux")]

mod board;
mod causes;
mod children;
mod container;
mod desk;
mod languages;
mod many;
mod replay;
mod reports;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;
