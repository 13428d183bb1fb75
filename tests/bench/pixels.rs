//! The pixel board, in a pseudo-terminal of 100x36 that answers as kitty does.

use std::collections::HashSet;
use std::time::Instant;

use crate::board::{idle, milliseconds, press, settle};
use crate::support::{KITTY, RAYBOARD, Terminal, command};
use crate::{float, median, row, status};

const IMAGE: &str = "a=T";

/// The time and the bytes for a board that is drawn and sent afresh, as after a change of size.
fn whole_board(terminal: &mut Terminal) -> (f64, f64) {
    let mut resize = |columns, rows| {
        let (images, bytes, sent) = (terminal.count(IMAGE), terminal.bytes.len(), Instant::now());
        terminal.resize(columns, rows).until("a board", |it| it.count(IMAGE) >= images + 64);
        settle(terminal);
        (milliseconds(terminal, sent), float(terminal.bytes.len() - bytes))
    };
    resize(80, 24);
    resize(100, 36)
}

/// Makes so many changes, each drawn before the next. Returns our resident megabytes then, and how
/// many images the terminal must hold: it replaces one that comes with the same id.
fn after_changes(terminal: &mut Terminal, count: usize, ids: &mut HashSet<String>) -> (f64, f64) {
    for _ in 0..count {
        terminal.bytes.clear();
        terminal.send("z").until("a frame", |it| it.bytes.ends_with(b"\x1b[?2026l"));
        let sent = String::from_utf8_lossy(&terminal.bytes);
        ids.extend(
            sent.split("_Gq=2,i=").skip(1).filter_map(|it| Some(it.split_once(',')?.0.into())),
        );
    }
    let resident = status(&format!("/proc/{}", terminal.pid()), "VmRSS:").unwrap_or(f64::NAN);
    (resident * 1024.0 / 1e6, float(ids.len()))
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal =
        Terminal::with_pixels(command(home.path(), RAYBOARD, &["--fresh"]), 100, 36, KITTY);
    settle(terminal.expect("q quit"));
    let wholes: Vec<_> = (0..15).map(|_| whole_board(&mut terminal)).collect();
    let images = terminal.count(IMAGE);
    let keys = ["\x1b[C", "\x1b[A", "\x1b[D", "\x1b[B"].repeat(25);
    let moves: Vec<_> = keys.iter().map(|key| press(&mut terminal, key)).collect();
    let squares = float(terminal.count(IMAGE) - images) / float(keys.len());
    row("Pixels: squares sent for a cursor move", "", squares, None);
    let compare = |measure, unit, figure: fn(&(f64, f64)) -> f64| {
        let [ours, whole] = [&moves, &wholes].map(|all| median(all.iter().map(figure)));
        row(measure, unit, ours, Some(whole));
    };
    compare("Pixels: its bytes, beside a whole board", "", |it| it.1);
    compare("Pixels: its time, beside a whole board", " ms", |it| it.0);
    let (bytes, wake_ups) = idle(&mut terminal);
    row("Pixels: bytes and wake-ups in 5 s idle", "", bytes + wake_ups, None);

    let mut ids = HashSet::new();
    let early = after_changes(&mut terminal, 1000, &mut ids);
    let late = after_changes(&mut terminal, 9000, &mut ids);
    row("Pixels: memory after 10,000 changes, beside 1,000", " MB", late.0, Some(early.0));
    row("Pixels: images in the terminal, the same", "", late.1, Some(early.1));
}
