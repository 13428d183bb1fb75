//! Comparing a solution's answer with the solver's, and saying what differs.

use serde_json::Value;

use super::excerpt;
use super::run::Outcome;
use crate::board::{Piece, Square};
use crate::solver::{Answer, Position, Ray, solve};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Pass,
    Wrong,
    Error,
    Timeout,
}

/// How a solution did on one position.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// What it returned, if it did.
    pub got: Option<Value>,
    /// Words that finish "the solution ..."; none for a pass.
    pub message: String,
    pub missed: Vec<Square>,
    pub extra: Vec<Square>,
    pub printed: String,
}

impl Judgement {
    /// What it returned, written as the solver's answers are.
    pub fn shown(&self) -> String {
        match &self.got {
            None => "no answer".to_owned(),
            Some(Value::Null) => "nothing".to_owned(),
            Some(Value::String(word)) if ["rook", "bishop", "neither"].contains(&word.as_str()) => {
                word.clone()
            }
            Some(value) => excerpt(&value.to_string()),
        }
    }
}

pub(super) fn judge(position: &Position, outcome: Outcome) -> Judgement {
    let of = |verdict, message| Judgement {
        verdict,
        got: None,
        message,
        missed: Vec::new(),
        extra: Vec::new(),
        printed: String::new(),
    };
    let got = match outcome {
        Outcome::Returned(got) => got,
        Outcome::Faulted(cause) => return of(Verdict::Error, cause),
        Outcome::TimedOut(cause) => return of(Verdict::Timeout, cause),
    };
    let analysis = solve(position);
    let mut judgement = of(Verdict::Pass, String::new());
    let attacks = || {
        analysis.rays.iter().filter_map(|&ray| attack(position, ray)).collect::<Vec<_>>().join("; ")
    };
    let wrong_type =
        |wanted| format!("returned {}, which is not {wanted}", excerpt(&got.to_string()));
    judgement.message = match (&analysis.answer, &got) {
        (_, Value::Null) => "returned nothing; it must return its answer, not print it".to_owned(),
        (Some(Answer::Captures(count)), _) => match got.as_i64() {
            None => wrong_type("a whole number"),
            Some(number) if usize::try_from(number) == Ok(*count) => String::new(),
            Some(number) if *count == 0 => {
                format!("counted {number}, but the rook can take no pawn")
            }
            Some(0) => format!("missed {}", attacks()),
            Some(number) => {
                format!("counted {number}, but the rook can take {count}: {}", attacks())
            }
        },
        (Some(answer @ Answer::Attacker(piece)), _) => match (got.as_str(), piece) {
            (Some(word), _) if word == answer.to_string() => String::new(),
            (Some(word @ ("rook" | "bishop")), None) => {
                format!("answered {word}, but no rank, file or diagonal joins the two")
            }
            (Some(word @ ("rook" | "bishop" | "neither")), Some(piece)) => {
                format!("answered {word}, but the {piece} attacks {}", attacks())
            }
            _ => wrong_type("\"rook\", \"bishop\" or \"neither\""),
        },
        (Some(Answer::Queens(queens)), _) => {
            match serde_json::from_value::<Vec<(i64, i64)>>(got.clone()) {
                Ok(pairs) => {
                    compare_queens(position, &analysis.rays, queens, &pairs, &mut judgement)
                }
                Err(_) => wrong_type("a list of [row,column] pairs"),
            }
        }
        (None, _) => String::new(),
    };
    if !judgement.message.is_empty() {
        judgement.verdict = Verdict::Wrong;
    }
    Judgement { got: Some(got), ..judgement }
}

/// "the queen on h1, 7 squares SE"
fn attack(position: &Position, ray: Ray) -> Option<String> {
    let (square, distance) = (ray.attack()?, ray.path().count() + 1);
    let plural = if distance == 1 { "" } else { "s" };
    Some(format!(
        "the {} on {square}, {distance} square{plural} {}",
        position.board().get(square)?,
        ray.direction
    ))
}

fn compare_queens(
    position: &Position,
    rays: &[Ray],
    expected: &[Square],
    pairs: &[(i64, i64)],
    judgement: &mut Judgement,
) -> String {
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    for &(row, column) in pairs {
        let square = row
            .try_into()
            .ok()
            .zip(column.try_into().ok())
            .and_then(|(row, column)| Square::new(row, column));
        let Some(square) = square else {
            faults.push(format!("listed [{row},{column}], which is off the board"));
            continue;
        };
        if seen.contains(&square) {
            faults.push(format!("listed {square} twice"));
            continue;
        }
        seen.push(square);
        if !expected.contains(&square) {
            judgement.extra.push(square);
            let hider = rays
                .iter()
                .find(|ray| ray.hidden(position.board()).any(|hidden| hidden == square))
                .and_then(|ray| ray.attack());
            faults.push(match (position.board().get(square), hider) {
                (_, Some(hider)) => {
                    format!("listed the queen on {square}, who is hidden behind {hider}")
                }
                (Some(Piece::Queen), _) => {
                    format!("listed the queen on {square}, who is on no line with the king")
                }
                _ => format!("listed {} ({square}), where no queen stands", square.pair()),
            });
        }
    }
    let missed: Vec<_> = rays
        .iter()
        .filter(|ray| ray.attack().is_some_and(|queen| !seen.contains(&queen)))
        .collect();
    judgement.missed = missed.iter().filter_map(|ray| ray.attack()).collect();
    let mut all: Vec<_> = missed
        .iter()
        .filter_map(|&&ray| attack(position, ray))
        .map(|queen| format!("missed {queen}"))
        .chain(faults)
        .collect();
    if all.len() > 3 {
        let more = all.split_off(2).len();
        all.push(format!("and {more} more"));
    }
    all.join("; ")
}
