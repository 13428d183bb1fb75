//! The rules of a class, over generated layouts. No solution is run.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const DUEL: &str = "def rook_bishop_attack(a, b): return 'rook'";
const JAVA: &str = "class Solution { String rookBishopAttack(String a, String b) { return a; } }";
const JUNIT: &str = "class SolutionTest { @Test void rookBishopAttack() { } }";
const MISNAMED: &str = "def attack(a, b): pass";

/// What a pupil may hand in. The first five hold a solution. A file with no name of its own has
/// the pupil's, and lies among the classmates.
#[rustfmt::skip]
const WORK: [&[(&str, &str)]; 11] = [
    &[(".py", DUEL)],
    &[("Essay/Version 1/s.py", DUEL)],
    &[("s.py", DUEL), ("gaps.py", ""), ("lib/steps.py", ""), ("test_s.py", "rook_bishop_attack"), ("a.zip", "")],
    &[("pom.xml", ""), ("src/main/Solution.java", JAVA), ("src/main/Gap.java", ""), ("src/test/SolutionTest.java", JUNIT), ("target/Solution.class", "")],
    &[("s.py", DUEL), ("starter/s.py", DUEL), ("util.py", ""), ("README.md", ""), ("a.png", "")],
    &[(".py", MISNAMED)], &[(".ipynb", "")], &[(".pdf", "")],
    &[("s.py", MISNAMED), ("README.md", "")], &[("a.pdf", ""), ("a.docx", "")], &[("a.zip", ""), ("b.py", "")],
];

/// A pupil's file or folder, and its files.
type Pupil = (PathBuf, Vec<(PathBuf, &'static str)>);

/// Most pupils of each group have a solution. Without groups, as few as two may.
fn class(rng: &mut ChaCha8Rng) -> Vec<Pupil> {
    let groups = *[&[""][..], &["monday", "tuesday"]].choose(rng).unwrap();
    let (solved, others) = (rng.random_range(2..5), rng.random_range(0..5));
    let count = solved + if groups.len() > 1 { others % solved } else { others };
    let pupil = |(group, number): (&&str, usize)| {
        let names =
            ["hw_3_@", "Participant_@_assignsubmission_file", "cy_LATE_@_900_a", "@_latest"];
        let entry =
            Path::new(group).join(names.choose(rng).unwrap().replace('@', &number.to_string()));
        let work = if number < solved { &WORK[..5] } else { &WORK[5..] }.choose(rng).unwrap();
        let file = |&(name, text): &(&str, _)| match name.strip_prefix('.') {
            Some(ending) => (entry.with_extension(ending), text),
            None => (entry.join(name), text),
        };
        let files = work.iter().map(file).collect_vec();
        (if files[0].0.starts_with(&entry) { entry } else { files[0].0.clone() }, files)
    };
    groups.iter().cartesian_product(0..count).map(pupil).collect()
}

/// Each row's path from `class`, its name, what it names beside it, and what it may read.
fn seen(named: &Path, class: &Path) -> Vec<(PathBuf, String, Vec<String>, Vec<PathBuf>)> {
    let row = |HandIn { name, subject, also_here }| {
        let read = match subject.source().map(|it| it.readable.clone()) {
            Some(Readable::Folder) => vec![folder_of(subject.path())],
            Some(Readable::Only(entries)) => entries.into_iter().sorted().collect(),
            Some(Readable::Nothing) | None => Vec::new(),
        };
        (subject.path().strip_prefix(class).unwrap().into(), name, also_here, read)
    };
    find(&[named.into()], &|_| false).into_iter().flatten().map(row).collect()
}

#[test]
fn every_layout_keeps_the_rules() {
    for seed in 0..200 {
        let (pupils, home) = (class(&mut ChaCha8Rng::seed_from_u64(seed)), tempfile::tempdir());
        let top = home.as_ref().unwrap().path().canonicalize().unwrap();
        let class = top.join("unpacked/test");
        for (file, text) in pupils.iter().flat_map(|pupil| &pupil.1) {
            fs::create_dir_all(class.join(file).parent().unwrap()).unwrap();
            fs::write(class.join(file), text).unwrap();
        }
        let rows = seen(&class, &class);
        assert_eq!(seen(&top, &class), rows, "folders round it, seed {seed}");
        assert!(rows.iter().map(|row| &row.1).all_unique(), "headings, seed {seed}: {rows:?}");
        for (entry, files) in &pupils {
            let own = rows.iter().filter(|row| row.0.starts_with(entry)).collect_vec();
            let is_named = |file: &Path| {
                own.iter().any(|row| row.0 == file || row.2.iter().any(|name| file.ends_with(name)))
            };
            let mut code = files
                .iter()
                .filter(|it| it.0.extension().unwrap() == "py" && it.1 != "rook_bishop_attack");
            assert!(!own.is_empty() && code.all(|it| is_named(&it.0)), "seed {seed}: {rows:?}");
            for (row, read) in own.iter().flat_map(|row| row.3.iter().map(move |it| (row, it))) {
                let mut others = rows.iter().filter(|other| other.0 != row.0);
                assert!(read.starts_with(class.join(entry)), "a classmate's, seed {seed}: {row:?}");
                assert!(
                    !others.any(|it| class.join(&it.0).starts_with(read)),
                    "seed {seed}: {row:?}"
                );
            }
            // A solution's verdict follows from its text, and from what it may read.
            let alone = seen(&class.join(entry), &class);
            for row in
                own.iter().filter(|row| files.contains(&(row.0.clone(), DUEL)) || !row.3.is_empty())
            {
                let is_same = alone.iter().any(|it| (&it.0, &it.3) == (&row.0, &row.3));
                assert!(is_same || class.join(entry).is_file(), "alone, seed {seed}: {alone:?}");
            }
        }
    }
}
