//! Checking right, wrong and misbehaving solutions, through the real toolchains.

#[cfg(unix)]
mod board;
mod causes;
#[cfg(target_os = "linux")]
mod children;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod container;
mod desk;
mod fairness;
mod kinds;
mod languages;
mod lines;
mod many;
mod neighbours;
mod projects;
mod pupils;
mod python;
mod replay;
mod reports;
#[cfg(target_os = "linux")]
mod saves;
mod sheet;
mod story;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod toolchains;
mod verdicts;
#[cfg(unix)]
mod versions;
#[cfg(windows)]
mod windows;
