//! The JSON that commands print. Its fields are promised for good.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::check::{Attempt, Explanation, KindScore, Replay, Report, Result};
use crate::notation;
use crate::solver::{self, Answer, End, Position};
use crate::text::is_harmful;

/// The value on one line. JSON's own escapes stop at U+001F, and terminals obey some later
/// characters too.
pub(super) fn line(value: &Value) -> String {
    let mut line = String::new();
    for glyph in value.to_string().chars() {
        if is_harmful(glyph) {
            let _ = write!(line, "\\u{:04x}", u32::from(glyph));
        } else {
            line.push(glyph);
        }
    }
    line
}

/// One line of `solve --json`.
pub(super) fn solved(position: &Position) -> Value {
    let analysis = solver::solve(position);
    let rays = analysis.rays.iter().map(|ray| {
        json!({
            "piece": ray.piece.name(),
            "from": ray.origin.to_string(),
            "direction": ray.direction.to_string(),
            "end": match ray.end { End::Edge => "edge", End::Attack(_) => "attack", End::Blocked(_) => "blocked" },
            "square": ray.end.square().map(|square| square.to_string()),
            "hides": ray.hidden(position.board()).map(|square| square.to_string()).collect::<Value>(),
        })
    });
    json!({
        "puzzle": position.puzzle().to_string(),
        "input": notation::arguments(position),
        "answer": analysis.answer.as_ref().map(Answer::to_json),
        "rays": rays.collect::<Value>(),
    })
}

/// What `replay --json` prints. `plain` is of the run that was not recorded.
pub(super) fn replayed(replay: &Replay, plain: &Attempt, report: Option<&Report>) -> Value {
    let recording = &replay.recording;
    let explanation = Explanation::of(&recording.position, plain, report, "The solution");
    let verdict = match report {
        Some(report) if plain.is_pass() && !explanation.is_right() => report.verdict(),
        _ => &plain.verdict,
    };
    let mut object = json!({
        "verdict": verdict.name(),
        "input": notation::arguments(&recording.position),
        "expected": solver::solve(&recording.position).answer.as_ref().map(Answer::to_json),
    });
    if let Some(got) = &plain.got {
        object["got"] = got.clone();
    }
    if plain.got.is_none() || *verdict != plain.verdict {
        object["message"] = explanation.reason.into();
    }
    object["printed"] = plain.details.printed.clone().into();
    object["remarks"] = replay.remark(plain).into_iter().collect();
    object["cut"] = recording.cut.is_some().into();
    let steps = recording.steps.iter().map(|step| {
        let mut object = json!({
            "line": step.line,
            "variables": step.variables.iter().cloned().collect::<Value>(),
            "looks": step.looks.iter().map(|look| json!([look.row, look.column])).collect::<Value>(),
        });
        if let Some(test) = step.test {
            object["test"] = test.into();
        }
        object
    });
    object["steps"] = steps.collect();
    object
}

/// The verdict of a check, or `unusable` for a file that could not be run.
pub(super) fn verdict(outcome: &Result<Report>) -> &'static str {
    outcome.as_ref().map_or("unusable", |report| report.verdict().name())
}

/// One line of `check --json`.
pub(super) fn checked(path: Option<&Path>, outcome: &Result<Report>, with_prints: bool) -> Value {
    let mut object = json!({"verdict": verdict(outcome)});
    if let Some(path) = path {
        object["file"] = path.to_string_lossy().into();
    }
    let report = match outcome {
        Ok(report) => report,
        Err(error) => {
            object["message"] = format!("{error:#}").into();
            return object;
        }
    };
    object["puzzle"] = report.puzzle.to_string().into();
    object["cases"] = report.cases.into();
    object["confined"] = report.is_confined.into();
    if let Some(function) = &report.function {
        object["function"] = function.name.clone().into();
        object["line"] = function.line.into();
    }
    if let Some(score) = report.score {
        (object["passed"], object["tried"]) = (score.passed.into(), score.tried.into());
        if score.is_partial() {
            object["partial"] = true.into();
        }
    }
    let causes = report.slips().iter().map(|slip| json!({"id": slip.id, "text": slip.sentence()}));
    object["causes"] = causes.collect();
    let kinds = report.kinds.iter().map(|KindScore { kind, score, directions, .. }| {
        let directions: Value = directions.iter().map(ToString::to_string).collect();
        json!({"id": kind.id(), "passed": score.passed, "tried": score.tried, "directions": directions})
    });
    object["kinds"] = kinds.collect();
    object["lines"] = report.fix.lines.clone().into();
    object["changes"] = report.fix.changes.into();
    object["next_line"] = report.next_line().into();
    if report.fix.has_given_up {
        object["search_cut"] = true.into();
    }
    if report.failure.is_some() && !report.compiler_warnings.is_empty() {
        let each =
            report.compiler_warnings.iter().map(|it| json!({"line": it.line, "text": it.words}));
        object["compiler_warnings"] = each.collect();
    }
    if !report.warnings().is_empty() {
        object["warnings"] = report.warnings().into();
    }
    if let Some(message) = report.how_far() {
        object["message"] = message.into();
        for field in ["input", "expected", "got"] {
            object[field] = Value::Null;
        }
    }
    if let (Some(failure), Some(explanation)) =
        (&report.failure, Explanation::of_failure(report, "The solution"))
    {
        object["input"] = notation::arguments(&failure.position).into();
        object["expected"] =
            solver::solve(&failure.position).answer.as_ref().map(Answer::to_json).into();
        object["got"] = failure.attempt.got.clone().into();
        object["message"] = explanation.reason.into();
        if with_prints {
            object["printed"] = failure.attempt.details.printed.clone().into();
        }
    }
    object
}
