//! `solve` beside a python-chess script.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rayboard::board::{Piece, Square};
use rayboard::notation::{Form, write};
use rayboard::solver::{Position, Puzzle};

use crate::support::RAYBOARD;
use crate::{median, peak_megabytes, row};

/// JSON lines of the three puzzles in turn, with up to 32 pieces beside the rook or the king.
fn lines(count: usize) -> String {
    let (mut rng, mut squares) = (ChaCha8Rng::seed_from_u64(7), Square::all().collect::<Vec<_>>());
    let kinds = [
        (Puzzle::Rook, Piece::Rook, &[Piece::Pawn, Piece::Bishop][..], 32),
        (Puzzle::Duel, Piece::Rook, &[Piece::Bishop], 1),
        (Puzzle::Queens, Piece::King, &[Piece::Queen], 32),
    ];
    let line = |&(puzzle, first, others, most): &(Puzzle, Piece, &[Piece], usize)| {
        squares.shuffle(&mut rng);
        let others: Vec<_> =
            (0..rng.random_range(1..=most)).map(|_| *others.choose(&mut rng).unwrap()).collect();
        let board = squares.iter().copied().zip([first].into_iter().chain(others)).collect();
        write(&Position::new(puzzle, board).unwrap(), Form::Json).unwrap() + "\n"
    };
    kinds.iter().cycle().take(count).map(line).collect()
}

/// The median time of `runs` in seconds, and the output.
pub fn time(runs: usize, mut command: impl FnMut() -> Command) -> (f64, Vec<u8>) {
    let mut output = Vec::new();
    let seconds = median((0..runs).map(|_| {
        let (mut command, started) = (command(), Instant::now());
        output = command.output().unwrap().stdout;
        started.elapsed().as_secs_f64()
    }));
    (seconds, output)
}

fn solve(file: &Path) -> Command {
    let mut command = Command::new(RAYBOARD);
    command.arg("solve").arg(file);
    command
}

/// The peak, as last seen by looking every 0.2 ms.
pub fn memory(mut command: Command) -> f64 {
    let (mut child, mut peak) =
        (command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(), f64::NAN);
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_micros(200));
    }
    peak
}

/// The interpreter itself, past any launcher script, if it can run `code`.
pub fn python(code: &str) -> Option<String> {
    let output = Command::new("python3")
        .args(["-c", &format!("{code}\nimport sys; print(sys.executable)")])
        .output()
        .ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn script(python: &str, name: &str) -> Command {
    let mut command = Command::new(python);
    command.arg(Path::new("tests/bench").join(name));
    command
}

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name, text: String| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name)
    };
    let titled = |count| format!("My cases\n{}", lines(count));
    let (few, many) = (file("few", titled(10_000)), file("many", titled(100_000)));
    let untitled = file("untitled", lines(100_000));
    let (seconds, answers) = time(9, || solve(&many));
    let peer = python("import chess").map(|python| {
        let (seconds, theirs) = time(3, || {
            let mut command = script(&python, "peer.py");
            command.arg(&untitled);
            command
        });
        assert!(theirs == answers, "python-chess and rayboard disagree");
        1e5 / seconds
    });
    if peer.is_none() {
        eprintln!("No python-chess to compare with: pip install chess");
    }
    // Timed in pairs, so that the machine's changes of pace cancel out.
    let growth = median((0..15).map(|_| time(1, || solve(&many)).0 / time(1, || solve(&few)).0));
    row("`solve`, cases a second", "", 1e5 / seconds, peer);
    row("`solve`, time for 100,000 over 10,000", "×", growth, None);
    row("`solve`, peak memory", " MB", memory(solve(&many)), None);

    let too_much = [file("large", "A1 A5\n".repeat(20 << 20)), file("deep", "[".repeat(64 << 20))];
    let worst =
        |figure: fn(&Path) -> f64| too_much.iter().map(|path| figure(path)).fold(0.0, f64::max);
    row(
        "Refusing too large or too deep an input",
        " s",
        worst(|path| time(3, || solve(path)).0),
        None,
    );
    row("Peak memory in refusing it", " MB", worst(|path| memory(solve(path))), None);
}
