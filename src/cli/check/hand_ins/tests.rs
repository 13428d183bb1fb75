//! The four rules of a class, over generated layouts. No solution is run.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const DUEL: &str = "def rook_bishop_attack(a, b): return 'rook'";
const ROOK: &str = "def numRookCaptures(board): return 0";
const USES_UTIL: &str = "import gaps\ndef rook_bishop_attack(a, b): return open('word.txt')";
const IMPORTS_IT: &str = "from s import rook_bishop_attack";

/// The ending and the text of what a pupil may hand in as one file. The first two are solutions.
const FILES: [(&str, &str); 9] = [
    ("py", DUEL),
    ("py", ROOK),
    ("py", "def attack(a, b): pass"),
    ("py", IMPORTS_IT),
    ("ipynb", ""),
    ("zip", ""),
    ("pdf", ""),
    ("class", ""),
    ("h", ""),
];
const REPOSITORY: [(&str, &str); 9] = [
    ("s.py", USES_UTIL),
    ("gaps.py", "import steps"),
    ("steps.py", "# first.h"),
    ("first.h", "#include \"second.h\""),
    ("second.h", ""),
    ("s.exe", ""),
    ("word.txt", ""),
    ("test_s.py", IMPORTS_IT),
    ("README.md", ""),
];

/// A pupil's name, the file or folder that they handed in, and its files.
type Pupil = (String, PathBuf, Vec<(PathBuf, &'static str)>);

fn class(rng: &mut ChaCha8Rng) -> Vec<Pupil> {
    let share_of_flat = *[0.0, 0.5, 1.0].choose(rng).unwrap();
    let share_of_solutions = *[0.0, 0.3, 0.9].choose(rng).unwrap();
    let groups = *[&[""][..], &["monday", "tuesday"]].choose(rng).unwrap();
    let count = rng.random_range(2..8);
    let pupil = |number| {
        let name = format!("pupil{number}{}", ["", "_latest", "_Testa"].choose(rng).unwrap());
        let entry = Path::new(groups.choose(rng).unwrap()).join(&name);
        let has_solution = rng.random_bool(share_of_solutions);
        let kinds = if has_solution { &FILES[..2] } else { &FILES[2..] };
        let &(ending, text) = kinds.choose(rng).unwrap();
        if rng.random_bool(share_of_flat) {
            let file = entry.with_extension(ending);
            return (name, file.clone(), vec![(file, text)]);
        }
        let inner = entry.join(["", "Essay/Version 1"].choose(rng).unwrap());
        let files = if has_solution && rng.random_bool(0.5) {
            REPOSITORY.map(|(file, text)| (inner.join(file), text)).into()
        } else {
            vec![(inner.join("work").with_extension(ending), text)]
        };
        (name, entry, files)
    };
    (0..count).map(pupil).collect()
}

/// A row's path, its name, and the files that it may read. Paths are from `class`.
type Seen = (PathBuf, String, Vec<PathBuf>);

fn seen(named: &Path, class: &Path, pupils: &[Pupil]) -> Vec<Seen> {
    let row = |HandIn { name, subject }| {
        let own = subject.source().map(|it| it.own.clone()).unwrap_or_default();
        let files = pupils.iter().flat_map(|pupil| &pupil.2).map(|file| file.0.clone());
        let read = files.filter(|file| own.iter().any(|own| class.join(file).starts_with(own)));
        (subject.path().unwrap().strip_prefix(class).unwrap().into(), name, read.collect())
    };
    find(&[named.into()], &|_| false).into_iter().flatten().map(row).collect()
}

#[test]
fn every_layout_keeps_the_four_rules() {
    for seed in 0..200 {
        let (pupils, home) = (class(&mut ChaCha8Rng::seed_from_u64(seed)), tempfile::tempdir());
        let top = home.as_ref().unwrap().path().canonicalize().unwrap();
        let class = top.join("unpacked/test");
        for (file, text) in pupils.iter().flat_map(|pupil| &pupil.2) {
            fs::create_dir_all(class.join(file).parent().unwrap()).unwrap();
            fs::write(class.join(file), text).unwrap();
        }
        let rows = seen(&class, &class, &pupils);
        for round_it in [&top, &top.join("unpacked")] {
            assert_eq!(seen(round_it, &class, &pupils), rows, "folders round it, seed {seed}");
        }
        assert_eq!(rows.len(), pupils.len(), "a row each, seed {seed}: {rows:?}");
        for (name, entry, files) in &pupils {
            let (path, heading, read) = rows.iter().find(|row| row.0.starts_with(entry)).unwrap();
            let is_alone_in_group = !heading.contains("pupil") && heading.ends_with("day");
            assert!(heading.ends_with(name) || is_alone_in_group, "seed {seed}: {rows:?}");
            assert!(read.iter().all(|file| file.starts_with(entry)), "seed {seed}: {rows:?}");
            if class.join(entry).is_dir() {
                let alone = seen(&class.join(entry), &class, &pupils);
                assert!(matches!(&alone[..], [it] if (&it.0, &it.2) == (path, read)), "{alone:?}");
                assert!(files.len() == 1 || read.len() == files.len(), "seed {seed}: {rows:?}");
            }
        }
    }
}
