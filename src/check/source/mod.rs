//! A solution's file, and the choice of the function that the site would call.

mod neighbours;
mod rules;

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub(crate) use self::neighbours::Readable;
use super::language::definition::{self, Definition, Form, definitions};
use super::language::{Language, words};
use crate::notation::MOST_BYTES;
use crate::solver::Puzzle;
use crate::store::files;
use crate::text::{ENCODINGS, decode, either, excerpt};

/// The file is code, and none of the puzzles' functions occurs in it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct NoFunction(String);

/// A file as it was when it was read. Later changes to the file do not reach a check of it.
#[derive(Clone)]
pub(crate) struct Source {
    pub(super) language: &'static Language,
    pub(super) path: PathBuf,
    /// The file's name, for messages.
    pub name: String,
    pub text: String,
    definitions: Vec<Definition>,
    pub readable: Readable,
    /// Whether it is refused where it cannot be confined.
    pub must_be_confined: bool,
}

impl Source {
    /// Fails unless the file is in a known language and has a puzzle's function.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes =
            files::read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(bytes.len() <= MOST_BYTES, "{} is larger than 64 MiB", path.display());
        let text = decode(&bytes);
        ensure!(!text.contains('\0'), "{} is not text in {ENCODINGS}", path.display());
        Self::new(path, &text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    fn new(path: &Path, text: &str) -> Result<Self> {
        let language = Language::of(path)?;
        let definitions = definitions(&language.syntax, text);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if definitions.is_empty() {
            let functions = Puzzle::ALL.into_iter().filter_map(|it| language.site_function(it));
            let names: Vec<_> = functions.map(|function| function.name).collect();
            let own = definition::function_names(&language.syntax, text).join(", ");
            let own = if own.is_empty() { own } else { format!(". It has {}", excerpt(&own)) };
            bail!(NoFunction(format!("{name} has no function named {}{own}", either(names))));
        }
        let (path, text) = (path::absolute(path)?, text.to_owned());
        let readable = Readable::Folder;
        Ok(Self { language, path, name, text, definitions, readable, must_be_confined: false })
    }

    /// The same file with a changed text, which still has its functions.
    pub(super) fn with_text(&self, text: &str) -> Self {
        Self { text: text.to_owned(), ..self.clone() }
    }

    /// The site's empty function in its place, out of reach of the files beside it.
    pub(super) fn starter(&self, puzzle: Puzzle) -> Result<Self> {
        Ok(Self {
            readable: Readable::Nothing,
            ..Self::new(&self.path, self.language.stub(puzzle))?
        })
    }

    /// Whether it has no other code than the puzzle's starter.
    pub fn is_starter_of(&self, puzzle: Puzzle) -> bool {
        let code = |text: &'_ str| {
            let lines = text.lines().map(str::trim);
            lines.filter(|line| !line.starts_with(self.language.syntax.comment)).collect::<String>()
        };
        code(&self.text) == code(self.language.stub(puzzle))
    }

    /// The numbers of the lines that hold the starter's comment or example, unchanged.
    pub fn lines_as_given(&self) -> Vec<usize> {
        let lines: Vec<_> = self.text.lines().map(str::trim_end).collect();
        let numbers = |passage: String| {
            let passage: Vec<_> = passage.lines().collect();
            let start = (0..lines.len()).find(|&start| lines[start..].starts_with(&passage))?;
            Some(start + 1..=start + passage.len())
        };
        let passages = self.puzzles().into_iter().flat_map(|it| self.language.passages(it));
        passages.filter_map(numbers).flatten().collect()
    }

    /// Whether its build would gain from a [`Header`](super::Header).
    pub const fn can_share_header(&self) -> bool {
        self.language.header.is_some()
    }

    /// Whether it defines a puzzle's function. A test or a prototype does not.
    pub fn is_solution(&self) -> bool {
        let least = if self.is_named_as_test() { Form::Whole } else { Form::Unlike };
        self.definitions.iter().any(|it| it.form >= least)
    }

    pub fn is_test(&self) -> bool {
        self.is_named_as_test() && !self.is_solution()
    }

    /// `test_rook`, `rook.spec` and `RookTests` are, and `latest` and `Testa` are not.
    fn is_named_as_test(&self) -> bool {
        let is_one_word = |a: &u8, b: &u8| a.is_ascii_alphabetic() && b.is_ascii_lowercase();
        let mut words = self.name.as_bytes().chunk_by(is_one_word).map(<[u8]>::to_ascii_lowercase);
        words.any(|word| matches!(&word[..], b"test" | b"tests" | b"spec"))
    }

    /// The puzzles whose functions it has.
    pub fn puzzles(&self) -> Vec<Puzzle> {
        let is_solved = |puzzle: &Puzzle| self.definitions.iter().any(|it| it.puzzle == *puzzle);
        Puzzle::ALL.into_iter().filter(is_solved).collect()
    }

    /// `wanted` if the file solves it, and else the first puzzle that it does solve.
    pub fn puzzle_preferring(&self, wanted: Puzzle) -> Puzzle {
        let solved = self.puzzles();
        solved.first().copied().filter(|_| !solved.contains(&wanted)).unwrap_or(wanted)
    }

    /// The only puzzle that it solves.
    pub fn only_puzzle(&self) -> Result<Puzzle> {
        match self.puzzles()[..] {
            [only] => Ok(only),
            _ => bail!("{} solves several puzzles: pick one with --puzzle", self.name),
        }
    }

    /// The line of a function that `last` replaces, in a language that lets one do that.
    pub(super) fn replaced_by(&self, last: &Definition) -> Option<usize> {
        let start = |it: &Definition| {
            let line = self.text.lines().nth(it.line - 1)?;
            let is_under_a_test = it.owner.is_none() && line.starts_with(char::is_whitespace);
            line.split(&it.name).next().filter(|_| !is_under_a_test)
        };
        let is_twin = |it: &&Definition| {
            (&it.owner, &it.name) == (&last.owner, &last.name) && it.line < last.line
        };
        let earlier = self.definitions.iter().rfind(is_twin)?;
        let is_replaced = self.language.is_interpreted() && start(earlier)? == start(last)?;
        is_replaced.then_some(earlier.line)
    }

    /// The function to judge: a bare one or a method of `Solution` before one of another class,
    /// then the site's spelling before another, then the site's place, then an override before
    /// the method that it overrides. A tie is refused.
    pub(super) fn function(&self, puzzle: Puzzle) -> Result<Definition> {
        let site = self.language.site_function(puzzle).context("this language has no starter")?;
        let all = self.definitions.iter().filter(|it| it.puzzle == puzzle);
        let owners: Vec<_> = all.clone().filter_map(|it| it.owner.as_deref()).collect();
        let bases = definition::bases(&self.language.syntax, &self.text, &owners);
        let rank = |it: &Definition| {
            let is_in_other_class = it.owner.as_ref().is_some_and(|owner| owner != "Solution");
            let is_overridden = it.owner.as_ref().is_some_and(|owner| bases.contains(owner));
            (is_in_other_class, it.name != site.name, it.owner != site.owner, is_overridden)
        };
        let best_rank = all.clone().map(rank).min();
        let best: Vec<_> = all.filter(|it| Some(rank(it)) == best_rank).collect();
        // Among overloads, the one that is written most like the site's.
        let signature = self.language.signature(puzzle);
        let likeness = |it: &&&Definition| {
            let line = self.text.lines().nth(it.line - 1).unwrap_or_default();
            let shared = words(&signature).filter(|word| words(line).any(|own| own.1 == word.1));
            // Without a compiler there are no overloads, and the last function replaces the others.
            if self.language.is_interpreted() { it.line } else { shared.count() }
        };
        let Some(&chosen) = best.iter().max_by_key(likeness) else {
            bail!("{} has no {}", self.name, site.name)
        };
        if best.iter().any(|it| (&it.owner, &it.name) != (&chosen.owner, &chosen.name)) {
            let each = best.iter().map(|it| format!("{} (line {})", it.full_name("."), it.line));
            bail!(
                "{} has several functions that could be meant: {}. The site calls {}",
                self.name,
                each.collect::<Vec<_>>().join(", "),
                site.full_name(".")
            );
        }
        Ok(chosen.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The function chosen in a file where `F` stands for the rook puzzle's name.
    fn chosen(file: &str, text: &str) -> String {
        let text = text.replace('F', "numRookCaptures").replace('G', "num_rook_captures");
        match Source::new(Path::new(file), &text).and_then(|source| source.function(Puzzle::Rook)) {
            Ok(found) => format!("{}:{}", found.full_name("."), found.line),
            Err(error) => error.to_string(),
        }
        .replace("numRookCaptures", "F")
        .replace("num_rook_captures", "G")
    }

    #[test]
    fn the_sites_name_and_place_come_first_in_every_language() {
        for (file, text, expected) in [
            ("a.py", "def F(b): 0\nclass Solution:\n  def _F(s): 0\n  def F(s): 0", "Solution.F:4"),
            ("a.py", "class Old:\n  def F(s): 0\ndef G(b):\n  def F(): 0", "G:3"),
            ("a.py", "class Mine:\n  def F(s): 0\nassert Mine().F(1)", "Mine.F:2"),
            ("a.py", "'''def G(b)'''\nfrom helper import F", "F:2"),
            ("a.js", "class Solution { F(b) {} }\nconst s = '/*'\nvar F = function() {}", "F:3"),
            ("a.js", "function Solution() {}\nSolution.prototype.F = () => 0", "Solution.F:2"),
            ("a.js", "module.exports = {\n F(b) {} }", "F:2"),
            ("a.ts", "function G() {}\nexport const F: Solver = (b) => 0", "F:2"),
            ("a.cpp", "int F(B b) { '}'; }\nstruct Solution { int F(B); };", "Solution.F:2"),
            (
                "a.cpp",
                "class Solution {\n int F(vector<vector<char>>& b);\n int F(int r); };",
                "Solution.F:2",
            ),
            (
                "a.java",
                "class Old { int F() {} }\nclass Solution extends Old { int F() {} }",
                "Solution.F:2",
            ),
            (
                "a.rs",
                "fn G<'a>(b: &'a B) {}\nimpl Solution { fn G() {} }\nmod t { fn G() {} }",
                "Solution.G:2",
            ),
            ("a.cpp", "#pragma GCC optimize(2)\nclass Solution { int F(B); };", "Solution.F:2"),
            ("a.rs", "#[allow(unused)]\nimpl Solution { fn G() {} }", "Solution.G:2"),
            ("a.js", "const x = f()\nclass Solution {\n static F(b) {} }", "Solution.F:3"),
            ("a.java", "interface P { int F(); }\nclass M implements P { int F() {} }", "M.F:2"),
            ("a.cpp", "struct P { virtual int F() = 0; };\nclass M : P { int F(); };", "M.F:2"),
            ("a.py", "class P(ABC):\n  def F(s): ...\nclass M(P):\n  def F(s): 0", "M.F:4"),
            ("a.go", "func G() {}\nfunc F(b [][]byte) int { return G() }", "F:2"),
        ] {
            assert_eq!(chosen(file, text), expected, "{text}");
        }
    }

    #[test]
    fn a_tie_or_a_helper_alone_is_refused() {
        let tie = chosen("a.py", "class A:\n  def F(s): 0\nclass B:\n  def F(s): 0");
        assert!(
            tie.ends_with("meant: A.F (line 2), B.F (line 4). The site calls Solution.F"),
            "{tie}"
        );
        assert!(chosen("a.py", "def _F(b): 0").contains("has no function named F"));
    }

    #[test]
    fn a_file_without_the_function_names_those_that_it_has() {
        for (file, text) in [
            ("a.py", "class S:\n  def one(s):\n    def inner(): 0\ndef two(b): print(one(b))"),
            ("a.js", "var one = function(b) { return f(b) }\nconst two = (b) => 0\nlet n = 1"),
            ("a.cpp", "struct S { int one(int b) { int n(1); } };\nvector<int> two() {}"),
        ] {
            assert!(chosen(file, text).ends_with(". It has one, two"), "{}", chosen(file, text));
        }
    }
}
