//! The board beside chess-tui's, in a pseudo-terminal of 100x36.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::shell::{python, time};
use crate::support::{RAYBOARD, Terminal, command};
use crate::{float, median, peak_megabytes, row};

/// Output that pauses this long is a finished frame.
const QUIET: Duration = Duration::from_millis(25);

struct Program {
    path: PathBuf,
    /// On the way to the board: a text to wait for, and the keys to press then.
    way: &'static [(&'static str, &'static str)],
}

struct Figures {
    launch: f64,
    key: f64,
    key_bytes: f64,
    idle_bytes: f64,
    wake_ups: f64,
    memory: f64,
    size: f64,
}

pub fn settle(terminal: &mut Terminal) {
    while terminal.receive(QUIET) {}
}

pub fn milliseconds(terminal: &Terminal, since: Instant) -> f64 {
    terminal.last_byte.duration_since(since).as_secs_f64() * 1e3
}

fn launch(program: &Program, home: &Path) -> (Terminal, f64) {
    let mut command = command(home, &program.path, &[]);
    command.env("COLORTERM", "truecolor");
    let mut terminal = Terminal::start(command, 100, 36);
    for (text, keys) in program.way {
        terminal.expect(text).send(keys);
    }
    let time = milliseconds(&terminal, terminal.started);
    (terminal, time)
}

/// The time and the bytes from a key to the end of its frame.
pub fn press(terminal: &mut Terminal, key: &str) -> (f64, f64) {
    let (bytes, sent) = (terminal.bytes.len(), Instant::now());
    terminal.send(key).until("a frame", |terminal| terminal.bytes.len() > bytes);
    settle(terminal);
    (milliseconds(terminal, sent), float(terminal.bytes.len() - bytes))
}

/// The bytes and the wake-ups in five seconds without a key.
pub fn idle(terminal: &mut Terminal) -> (f64, f64) {
    let (bytes, woken) = (terminal.bytes.len(), terminal.wake_ups());
    let end = Instant::now() + Duration::from_secs(5);
    while terminal.receive(end.saturating_duration_since(Instant::now())) {}
    (float(terminal.bytes.len() - bytes), f64::from(terminal.wake_ups()) - f64::from(woken))
}

fn figures(program: &Program) -> Figures {
    let home = tempfile::tempdir().unwrap();
    let launch_time = median((0..31).map(|_| launch(program, home.path()).1));
    let (mut terminal, _) = launch(program, home.path());
    settle(&mut terminal);
    let keys = ["\x1b[C", "\x1b[A", "\x1b[D", "\x1b[B"].repeat(50);
    let moves: Vec<_> = keys.iter().map(|key| press(&mut terminal, key)).collect();
    let (idle_bytes, wake_ups) = idle(&mut terminal);
    Figures {
        launch: launch_time,
        key: median(moves.iter().map(|figures| figures.0)),
        key_bytes: median(moves.iter().map(|figures| figures.1)),
        idle_bytes,
        wake_ups,
        memory: peak_megabytes(terminal.pid()).unwrap_or(f64::NAN),
        size: float(fs::metadata(&program.path).unwrap().len()) / 1e6,
    }
}

pub fn measure() {
    let found = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join("chess-tui"))
        .find(|path| path.is_file());
    if found.is_none() {
        eprintln!(
            "No chess-tui to compare with: cargo install chess-tui --version 2.8.0 --locked --no-default-features"
        );
    }
    let ours = figures(&Program { path: RAYBOARD.into(), way: &[("q quit", "")] });
    let peer =
        found.map(|path| figures(&Program { path, way: &[("Play", "\r\r\r"), ("History", "")] }));
    let compare = |measure, unit, figure: fn(&Figures) -> f64| {
        row(measure, unit, figure(&ours), peer.as_ref().map(figure));
    };
    compare("Launch to a usable board", " ms", |all| all.launch);
    compare("Key to finished frame", " ms", |all| all.key);
    compare("Bytes for a cursor move", "", |all| all.key_bytes);
    compare("Bytes in 5 s idle", "", |all| all.idle_bytes);
    compare("Wake-ups in 5 s idle", "", |all| all.wake_ups);
    compare("Peak memory", " MB", |all| all.memory);
    compare("Binary", " MB", |all| all.size);

    measure_solution();
}

/// The board with a Python solution: watching it, and replaying it.
fn measure_solution() {
    let Some(python) = python("") else {
        return eprintln!("No python3, so a solution on the board is not measured");
    };
    let home = tempfile::tempdir().unwrap();
    fs::copy("tests/bench/solution.py", home.path().join("solution.py")).unwrap();
    let mut terminal = Terminal::board(home.path(), &["--solution", "solution.py"]);
    terminal.expect("cases were right").expect("(right)");
    let idle_row = |what: &str, terminal: &mut Terminal| {
        while terminal.receive(10 * QUIET) {}
        let (bytes, wake_ups) = idle(terminal);
        row(&format!("{what}: bytes and wake-ups in 5 s idle"), "", bytes + wake_ups, None);
    };
    idle_row("Watching a solution", &mut terminal);

    // A replay is kept for its board, so each one is of a new random board.
    let first_step = median((0..21).map(|_| {
        terminal.send("z");
        while terminal.receive(10 * QUIET) {}
        let sent = Instant::now();
        terminal.send("w").expect("Step 1 of");
        let time = milliseconds(&terminal, sent);
        terminal.send("\x1b").expect("q quit");
        time
    }));
    let (bare, _) = time(21, || {
        let mut command = Command::new(&python);
        command.args(["-c", "pass"]);
        command
    });
    row("`w` to its first step", " ms", first_step, Some(bare * 1e3));
    idle_row("In a replay", terminal.send("w").expect("Step 1 of"));
}
