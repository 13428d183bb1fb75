//! The site's empty functions: the one source of starter files, names and signatures.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::Language;
use super::definition::{Definition, definitions};
use crate::solver::Puzzle;
use crate::store::files;
use crate::text::wrap;

const COMMENT_WIDTH: usize = 76;

/// Writes a file to start from, in the language of the path's extension. It replaces nothing.
pub(crate) fn write_starter(path: &Path, puzzle: Puzzle) -> Result<()> {
    match files::save(path, starter(path, puzzle)?.as_bytes(), false) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{} exists already, and is left as it is", path.display())
        }
        other => other.with_context(|| format!("cannot write {}", path.display())),
    }
}

fn starter(path: &Path, puzzle: Puzzle) -> Result<String> {
    let language = Language::of(path)?;
    Ok(format!("{}\n\n{}\n", language.opening_comment(puzzle), language.stub(puzzle)))
}

impl Language {
    fn opening_comment(&self, puzzle: Puzzle) -> String {
        let rules = puzzle.rules();
        let task = format!(
            "{}: {}\n\n{} {}\n\n{}\n\nTo see it checked on every save: rayboard --solution THIS_FILE",
            rules.source(),
            rules.title,
            rules.question,
            rules.summary,
            rules.task
        );
        let comment = |line| format!("{} {line}", self.syntax.comment).trim_end().to_owned();
        wrap(&task, COMMENT_WIDTH).into_iter().map(comment).join("\n")
    }

    /// What a starter holds that is not for the learner to change: its comment, and its example.
    pub fn passages(&self, puzzle: Puzzle) -> [String; 2] {
        let mut paragraphs = self.stub(puzzle).split("\n\n").map(|it| it.trim_start_matches('\n'));
        let example = paragraphs.find(|it| it.contains("An example")).unwrap_or_default();
        // The brace that closes a class round the example is no part of it.
        let indentation = &example[..example.find(self.syntax.comment).unwrap_or(0)];
        let mut lines = example.lines().filter(|line| line.starts_with(indentation));
        [self.opening_comment(puzzle), lines.join("\n")]
    }

    /// The site's function with a placeholder for its body, and an example that calls it.
    pub fn stub(&self, puzzle: Puzzle) -> &'static str {
        let mut blocks = self.starters.trim_start_matches("=== ").split("\n=== ");
        blocks.find_map(|block| block.strip_prefix(puzzle.rules().name)).unwrap_or_default().trim()
    }

    /// The function that the site calls.
    pub fn site_function(&self, puzzle: Puzzle) -> Option<Definition> {
        definitions(&self.syntax, self.stub(puzzle)).pop()
    }

    /// A sentence that gives the site's signature.
    pub fn signature(&self, puzzle: Puzzle) -> String {
        let Some(function) = self.site_function(puzzle) else { return String::new() };
        let line = self.stub(puzzle).lines().nth(function.line - 1).unwrap_or_default();
        let place = function.owner.map(|owner| format!(", public in {owner}")).unwrap_or_default();
        format!("The site's signature is `{}`{place}", line.trim_matches([' ', '{', ':']))
    }
}

#[cfg(test)]
mod tests {
    use super::super::LANGUAGES;
    use super::*;
    use crate::{notation, words};

    #[test]
    fn every_starter_has_its_function_and_one_example_with_the_right_answer() {
        let digits = |text: &str| text.replace(|glyph: char| !glyph.is_alphanumeric(), "");
        for (language, puzzle) in
            LANGUAGES.iter().flat_map(|it| Puzzle::ALL.map(|puzzle| (it, puzzle)))
        {
            assert_eq!(language.site_function(puzzle).map(|found| found.puzzle), Some(puzzle));
            let text = starter(Path::new(language.source_file()), puzzle).unwrap();
            let [Ok(case)] = &notation::read(&text, None)[..] else { panic!("{text}") };
            let promised =
                text.split_once("It should print ").unwrap().1.split_once('.').unwrap().0;
            assert_eq!(digits(promised), digits(&words::answer(&case.position)), "{text}");
        }
    }
}
