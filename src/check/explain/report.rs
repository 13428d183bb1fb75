//! What a check has found.

use itertools::Itertools;

use crate::check::run::Results;
use crate::check::{
    CompilerWarning, Details, FailingBoard, Fix, Function, KindScore, Program, Score, Verdict,
};
use crate::solver::Puzzle;
use crate::solver::slip::{Cause, Returned, Slip};

#[derive(Clone)]
pub(crate) struct Report {
    pub puzzle: Puzzle,
    /// The function that ran, unless the solution is a command.
    pub function: Option<Function>,
    /// How many cases ran up to the first that failed, that one included.
    pub cases: usize,
    /// The errors of the file's top-level code.
    pub load_errors: Vec<String>,
    /// How the toolchain is less strict than the site, if it is.
    pub caveat: Option<&'static str>,
    pub is_confined: bool,
    pub failure: Option<FailingBoard>,
    /// `None` while the cases after the first failure are still running.
    pub score: Option<Score>,
    /// As far as the cases have run.
    pub kinds: Vec<KindScore>,
    /// Whether it returned the same on every case.
    pub has_one_answer: bool,
    pub cause: Option<Cause>,
    pub fix: Fix,
    pub compiler_warnings: Vec<CompilerWarning>,
}

impl Report {
    /// The report on a solution that has not failed so far.
    pub(in crate::check) fn new(program: &Program, details: &Details, cases: usize) -> Self {
        let function = program.driver.as_ref().map(|driver| Function {
            line: details.line.filter(|_| !details.was_loading).unwrap_or(driver.function.line),
            ..driver.function.clone()
        });
        Self {
            puzzle: program.puzzle,
            function,
            cases,
            load_errors: details.load_errors.clone(),
            caveat: program.caveat,
            is_confined: program.is_confined(),
            failure: None,
            score: None,
            kinds: Vec::new(),
            has_one_answer: false,
            cause: None,
            fix: Fix::default(),
            compiler_warnings: program.warnings.clone(),
        }
    }

    pub(in crate::check) fn scored(self, results: &Results) -> Self {
        let kinds = KindScore::all(self.puzzle, results.cases, &results.passes);
        let is_value = |result: &Returned| !matches!(result, Returned::BadIndex | Returned::Other);
        let has_one_answer = !results.score().is_partial()
            && results.returned.iter().all_equal_value().is_ok_and(is_value);
        Self { score: Some(results.score()), kinds, has_one_answer, ..self }
    }

    /// Whether it was right as far as it got, and too slow for the rest.
    pub fn is_unfinished(&self) -> bool {
        self.failure.is_none() && self.score.is_some_and(Score::is_partial)
    }

    pub fn verdict(&self) -> &Verdict {
        match &self.failure {
            Some(failure) => &failure.attempt.verdict,
            None if self.is_unfinished() => &Verdict::Unfinished,
            None => &Verdict::Pass,
        }
    }

    /// The slips of its cause, if one is named.
    pub fn slips(&self) -> &[Slip] {
        self.cause.as_ref().map_or(&[], |cause| &cause.slips)
    }
}
