//! The benchmark: the real binary beside its peers. `docs/speed.md` has the method.

mod board;
mod check;
mod pixels;
mod saves;
mod shell;
#[path = "../support/mod.rs"]
mod support;

use std::{env, fs};

fn main() {
    println!("| Measure | rayboard | Peer | Ratio |\n|---|---|---|---|");
    // `cargo bench -- pixels` runs one part.
    let chosen: Vec<_> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] = [
        ("board", board::measure),
        ("pixels", pixels::measure),
        ("shell", shell::measure),
        ("saves", saves::measure),
        ("check", check::measure),
    ];
    for (name, measure) in parts {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            measure();
        }
    }
}

/// Prints one row of the table.
fn row(measure: &str, unit: &str, ours: f64, peer: Option<f64>) {
    let number = |value: f64| {
        format!("{value:.*}", if value >= 100.0 || value.fract() == 0.0 { 0 } else { 2 })
    };
    let figure = |value| format!("{}{unit}", number(value));
    let ratio = peer.filter(|&peer| peer > 0.0).map(|peer| ours / peer);
    let peer = peer.map(figure).unwrap_or_default();
    let ratio = ratio.map(|ratio| number(ratio) + "×").unwrap_or_default();
    println!("| {measure} | {} | {peer} | {ratio} |", figure(ours));
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn float(count: impl TryInto<u32>) -> f64 {
    count.try_into().map_or(f64::INFINITY, f64::from)
}

/// A number from the `status` file in this folder under `/proc`, where there is one.
fn status(folder: &str, field: &str) -> Option<f64> {
    let text = fs::read_to_string(format!("{folder}/status")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?.parse().ok()
}

fn peak_megabytes(pid: u32) -> Option<f64> {
    Some(status(&format!("/proc/{pid}"), "VmHWM:")? * 1024.0 / 1e6)
}
