//! The JSON that commands print. Its fields are promised for good.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::check::{Report, Verdict};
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

/// The output of `check --json`.
pub(super) fn report(report: &Report) -> Value {
    let verdict =
        match report.failure.as_ref().map_or(Verdict::Pass, |failure| failure.judgement.verdict) {
            Verdict::Pass => "pass",
            Verdict::Wrong => "wrong",
            Verdict::Error => "error",
            Verdict::Timeout => "timeout",
        };
    let mut object =
        json!({"verdict": verdict, "puzzle": report.puzzle.to_string(), "cases": report.cases});
    if let Some(failure) = &report.failure {
        object["input"] = notation::arguments(&failure.position).into();
        object["expected"] =
            solver::solve(&failure.position).answer.as_ref().map(Answer::to_json).into();
        object["got"] = failure.judgement.got.clone().into();
        object["message"] = failure.sentence().into();
    }
    object
}
