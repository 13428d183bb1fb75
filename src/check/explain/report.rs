//! What a check has found.

use super::{Explanation, Failure};
use crate::check::run::Results;
use crate::check::{
    CompilerWarning, Details, FailingBoard, Fix, Function, KindScore, Program, Rerun, Score,
    Verdict,
};
use crate::solver::Puzzle;
use crate::solver::slip::{Cause, Returned, Slip};
use crate::words::grouped;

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
    pub caveat: Option<String>,
    pub is_confined: bool,
    pub failure: Option<FailingBoard>,
    /// `None` while the cases after the first failure are still running.
    pub score: Option<Score>,
    /// As far as the cases have run.
    pub kinds: Vec<KindScore>,
    /// What it returned, if that was the same on every case. Until there is a score, it is of those
    /// that have run.
    pub one_answer: Option<Returned>,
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
            caveat: program.caveat.clone(),
            is_confined: program.is_confined(),
            failure: None,
            score: None,
            kinds: Vec::new(),
            one_answer: None,
            cause: None,
            fix: Fix::default(),
            compiler_warnings: program.warnings.clone(),
        }
    }

    pub(in crate::check) fn scored(self, results: &Results) -> Self {
        let kinds = KindScore::all(self.puzzle, results.cases, &results.passes);
        let score = results.score();
        Self { score: Some(score), kinds, one_answer: results.one_answer(), ..self }
    }

    /// With what is known while the other cases are still running.
    pub(in crate::check) fn so_far(self, results: &Results) -> Self {
        Self { score: None, one_answer: results.one_answer_so_far(), ..self.scored(results) }
    }

    /// How it fails on its failing board, if it has one.
    pub fn kind_of_failure(&self) -> Option<Failure> {
        Failure::of(&self.failure.as_ref()?.attempt, Some(self))
    }

    /// The line to look at for its failing board: where a change helps, or else that of its error.
    pub fn next_line(&self) -> Option<usize> {
        let of_task = || Explanation::of_failure(self, "")?.task?.line;
        self.fix.next.as_ref().and_then(|next| Some(next.1.first()?.0)).or_else(of_task)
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

    /// What limits the worth of the verdict.
    pub fn warnings(&self) -> Vec<String> {
        let top_level = self.load_errors.iter().map(|it| format!("top-level code failed: {it}"));
        top_level.chain(self.caveat.clone()).chain(self.replacement()).collect()
    }

    /// "line 5 replaces the function of line 1", if the file has it twice.
    pub(super) fn replacement(&self) -> Option<String> {
        let Function { line, replaced_line, .. } = self.function.as_ref()?;
        let replaced = replaced_line.filter(|replaced| replaced < line)?;
        Some(format!("line {line} replaces the function of line {replaced}"))
    }

    /// Words to put after a verdict if a file ran with all the user's rights, and else nothing.
    pub fn if_not_confined(&self) -> &'static str {
        if self.is_confined || self.function.is_none() { "" } else { " (not confined)" }
    }

    /// What a pass shows, in words to follow its label.
    pub fn worth_of_pass(&self) -> String {
        let worth = if !self.warnings().is_empty() {
            "But see the warning."
        } else if self.puzzle.is_duel() {
            "That is every position."
        } else {
            "They are a large sample of all positions."
        };
        format!("all {} cases were right. {worth}", grouped(self.cases))
    }

    /// How far it got, if it is unfinished.
    pub fn how_far(&self) -> Option<String> {
        let score = self.score.filter(|_| self.is_unfinished())?;
        let (done, total) = (grouped(score.tried), grouped(score.total));
        Some(format!(
            "It was right on the first {done} of {total} cases, and too slow to wait for the rest. \
             `rayboard check` on this file alone waits for it."
        ))
    }

    /// What running its failing board again has shown, if that is worth telling.
    pub(super) fn words_for_rerun(&self) -> Option<String> {
        Some(match self.failure.as_ref()?.rerun {
            Rerun::Unconfirmed | Rerun::Smallest => return None,
            Rerun::Unshrunk => "Shrinking ran out of time, so a smaller board may fail too.".into(),
            Rerun::AfterEarlierCalls => format!(
                "It fails only after earlier calls, so it keeps state between them: look for {}.",
                self.function.as_ref().map_or("a global variable", |it| it.places_for_state)
            ),
            Rerun::Unsteady => {
                "It is unsteady: it does not fail here in every run. Chance, or the \
                                order of a set, can do that."
                    .into()
            }
        })
    }
}
