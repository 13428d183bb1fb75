//! What is wrong with an answer, whether a solution, a pasted text or a quiz gave it.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use serde_json::Value;

use crate::board::{Piece, Square};
use crate::solver::{Analysis, Answer, Position, Ray, Role, solve};
use crate::text::{excerpt, unmasked};
use crate::words;

/// A longer list of faults ends in "and N more".
const MOST_FAULTS: usize = 3;

/// What somebody's answer says of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The answer should have it, and does not.
    Missed,
    /// The answer has it, and should not.
    Extra,
    /// It is chosen in a quiz, and not yet judged.
    Chosen,
}

/// How an answer differs from the solver's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The wrong answer, written as the solver's answers are.
    pub given: String,
    /// Words that finish "It ..." or "You ...".
    pub words: String,
    /// The squares that it missed and added, where the answer tells them.
    pub marks: Vec<(Square, Mark)>,
    /// Whether it is a count, and too low.
    is_too_low: bool,
}

/// The piece that is most likely the cause of a wrong answer, or without one, of an error.
pub(crate) fn suspect(position: &Position, mistake: Option<&Mistake>) -> Option<Square> {
    let (board, mut rays) = (position.board(), solve(position).rays);
    rays.sort_by_key(|ray| Reverse(ray.path().count()));
    let marked = mistake.into_iter().flat_map(|it| &it.marks).map(|mark| mark.0);
    let attacked = rays.iter().filter_map(|ray| ray.attack());
    let missed = attacked.clone().filter(|_| mistake.is_some_and(|it| it.is_too_low));
    let is_counted = |&at: &Square| board.get(at) == Some(position.puzzle().rules().counted);
    let hidden = rays.iter().flat_map(|ray| ray.hidden(board)).filter(is_counted);
    let blockers =
        rays.iter().filter(|ray| ray.attack().is_none()).filter_map(|it| it.end.square());
    let pieces = board.pieces().map(|piece| piece.0).collect_vec();
    let idle = pieces.iter().copied().filter(|at| is_counted(at) && !attacked.clone().contains(at));
    let mut likeliest_first = chain!(marked, missed, hidden, blockers, idle, attacked.clone());
    likeliest_first.next().or(pieces.first().copied())
}

/// An answer, written as the solver's answers are.
pub(crate) fn shown(answer: &Value) -> String {
    match answer {
        Value::Null => "nothing".to_owned(),
        Value::String(word) if Answer::DUEL_WORDS.contains(&word.as_str()) => word.clone(),
        _ => unmasked(&excerpt(&answer.to_string())),
    }
}

/// A value as its own language writes it.
#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub text: String,
    pub type_name: String,
}

/// What is wrong with an answer, if anything.
pub(crate) fn of_answer(position: &Position, got: &Value) -> Option<Mistake> {
    of_value(position, got, None)
}

/// What is wrong with a returned value. One of the wrong type is shown as it was `written`.
pub(crate) fn of_value(
    position: &Position,
    got: &Value,
    written: Option<&Written>,
) -> Option<Mistake> {
    let Analysis { answer, rays, .. } = solve(position);
    let judge = Judge { position, rays };
    let wrong_type = |wanted| {
        let given = written.map_or_else(|| got.to_string(), |it| it.text.clone());
        let given = unmasked(&excerpt(&given));
        let of_type = written.map(|it| format!(", of type {}", it.type_name)).unwrap_or_default();
        let words = format!("returned {given}{of_type}, which is not {wanted}");
        Some(Mistake { given, words, marks: Vec::new(), is_too_low: false })
    };
    let is_too_low = matches!(answer, Some(Answer::Captures(count))
        if got.as_u64().is_some_and(|number| number < count as u64));
    let (words, marks) = match (answer?, got) {
        (_, Value::Null) => {
            Some(("returned nothing, and only what it returns counts".into(), Vec::new()))
        }
        (Answer::Captures(count), _) => match got.as_i64() {
            Some(number) => judge.count(number, count),
            None => return wrong_type("a whole number"),
        },
        (Answer::Attacker(attacker), _) => {
            match got.as_str().filter(|word| Answer::DUEL_WORDS.contains(word)) {
                Some(word) => judge.attacker(word, attacker),
                None => return wrong_type("\"rook\", \"bishop\" or \"neither\""),
            }
        }
        (Answer::Queens(_), _) => match serde_json::from_value::<Vec<(i64, i64)>>(got.clone()) {
            Ok(pairs) => judge.list(&pairs),
            Err(_) => return wrong_type("a list of [row,column] pairs"),
        },
    }?;
    Some(Mistake { given: shown(got), words, marks, is_too_low })
}

/// What is wrong with choosing the pieces on these squares as the answer, if anything: the pawns
/// that can be taken, the queens that attack, or the duel's one attacker.
pub(crate) fn of_choice(position: &Position, chosen: &[Square]) -> Option<Mistake> {
    let Analysis { answer, rays, .. } = solve(position);
    let given = match answer? {
        Answer::Attacker(_) => {
            let piece = chosen.first().and_then(|&square| position.board().get(square));
            return of_answer(position, &Answer::Attacker(piece).to_json());
        }
        // The count alone may be right by luck.
        Answer::Captures(_) if !chosen.is_empty() => words::squares(position.puzzle(), chosen),
        Answer::Captures(_) => "none".to_owned(),
        Answer::Queens(_) => Answer::Queens(chosen.to_vec()).to_string(),
    };
    let pairs = chosen.iter().map(|square| (square.row().into(), square.column().into()));
    let (words, marks) = Judge { position, rays }.list(&pairs.collect::<Vec<_>>())?;
    Some(Mistake { given, words, marks, is_too_low: false })
}

/// A mistake's words and marks, or none for a right answer.
type Explained = Option<(String, Vec<(Square, Mark)>)>;

struct Judge<'a> {
    position: &'a Position,
    rays: Vec<Ray>,
}

impl Judge<'_> {
    fn name(&self, square: Square) -> String {
        words::square(self.position.puzzle(), square)
    }

    /// Each attack's square, with words such as `the queen on [7,7], 7 squares down-right`.
    fn attacks(&self) -> impl Iterator<Item = (Square, String)> {
        self.rays.iter().filter_map(|ray| {
            let square = ray.attack()?;
            Some((
                square,
                format!("{}, {}", words::piece(self.position, square), words::distance(*ray)),
            ))
        })
    }

    fn all_attacks(&self) -> String {
        self.attacks().map(|attack| attack.1).collect::<Vec<_>>().join("; ")
    }

    fn count(&self, number: i64, count: usize) -> Explained {
        let Ok(number) = usize::try_from(number) else {
            return Some((format!("counted {number}, and no count is below 0"), Vec::new()));
        };
        let way = if number < count { "few" } else { "many" };
        let words = format!("counted {} too {way}", words::counted(number.abs_diff(count), "pawn"));
        match (number, count) {
            _ if number == count => None,
            // Only a count of none tells which pawns were missed.
            (0, 1) => self.list(&[]),
            (0, _) => self.list(&[]).map(|(_, marks)| (words, marks)),
            _ => Some((words, Vec::new())),
        }
    }

    fn attacker(&self, word: &str, attacker: Option<Piece>) -> Explained {
        let reason = match attacker {
            _ if word == Answer::Attacker(attacker).to_string() => return None,
            Some(piece) => format!("the {piece} attacks {}", self.all_attacks()),
            None => "no row, column or diagonal joins the two".to_owned(),
        };
        let marks = self.position.board().pieces().filter_map(|(square, piece)| {
            let missed = (Some(piece) == attacker).then_some((square, Mark::Missed));
            missed.or((piece.name() == word).then_some((square, Mark::Extra)))
        });
        Some((format!("answered {word}, but {reason}"), marks.collect()))
    }

    /// Compares a list of `[row,column]` pairs with the squares where the attacks end.
    fn list(&self, pairs: &[(i64, i64)]) -> Explained {
        let (mut listed, mut faults, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        for &(row, column) in pairs {
            let indices = row.try_into().ok().zip(column.try_into().ok());
            match indices.and_then(|(row, column)| Square::new(row, column)) {
                None => faults.push(format!("listed [{row},{column}], which is off the board")),
                Some(square) if listed.contains(&square) => {
                    faults.push(format!("listed {} twice", self.name(square)));
                }
                Some(square) => {
                    listed.push(square);
                    if self.rays.iter().all(|ray| ray.attack() != Some(square)) {
                        faults.push(format!("listed {}", self.why_not(square)));
                        marks.push((square, Mark::Extra));
                    }
                }
            }
        }
        let missed: Vec<_> = self.attacks().filter(|attack| !listed.contains(&attack.0)).collect();
        marks.extend(missed.iter().map(|attack| (attack.0, Mark::Missed)));
        faults.splice(..0, missed.iter().map(|attack| format!("missed {}", attack.1)));
        if faults.len() > MOST_FAULTS {
            let more = faults.split_off(MOST_FAULTS - 1).len();
            faults.push(format!("and {more} more"));
        }
        (!faults.is_empty()).then(|| (faults.join("; "), marks))
    }

    /// A square that is no part of the answer, and the reason.
    fn why_not(&self, square: Square) -> String {
        let (board, rules) = (self.position.board(), self.position.puzzle().rules());
        if board.get(square) != Some(rules.counted) {
            return format!("{}, where no {} stands", self.name(square), rules.counted);
        }
        let reason = words::why_out_of_reach(self.position, &self.rays, square);
        let pronoun = if rules.role == Role::Attacker { "who" } else { "which" };
        format!("{}, {pronoun} is {reason}", words::piece(self.position, square))
    }
}
