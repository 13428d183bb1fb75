//! The panel's and the legend's part of the heat map.

use ratatui::text::Span;

use super::View;
use super::lines::{at_most, labelled, paragraph};
use super::sections::{Rank, Section};
use super::styles::{BOLD, PLAIN};
use crate::board::{Piece, Square};
use crate::picture::legend::Entry;
use crate::picture::{Content, Heat, Tone};
use crate::solver::Answer;
use crate::words;

/// A longer list of squares is easier to read off the board.
const MOST_LINES: usize = 4;

/// The distinct answers in the order of their signs, each with its squares.
fn groups(answers: &[(Square, Answer)]) -> Vec<(&Answer, Vec<Square>)> {
    let sign = |entry: &&(Square, Answer)| Heat::of(&entry.1).sign;
    let mut entries: Vec<_> = answers.iter().collect();
    entries.sort_by_key(sign);
    let same = entries.chunk_by(|one, next| sign(one) == sign(next));
    same.map(|group| (&group[0].1, group.iter().map(|entry| entry.0).collect())).collect()
}

/// A sample of each shade on the board. Counts share one word, after the last of them.
pub(super) fn legend(view: &View) -> Vec<Entry> {
    let groups = groups(&view.heat);
    let entries = groups.iter().enumerate().map(|(index, (answer, _))| {
        let meaning = match answer {
            Answer::Attacker(piece) => piece.map_or("neither", Piece::name),
            _ if index + 1 < groups.len() => "",
            Answer::Captures(_) => "captures",
            Answer::Queens(_) => "attackers",
        };
        (Content::Heat(Heat::of(answer)), meaning)
    });
    entries.collect()
}

pub(super) fn section(view: &View) -> Section {
    let mover = view.position.puzzle().rules().mover;
    // The square that it stands on can be the best one too.
    let own = view.position.board().pieces().find(|&(_, piece)| piece == mover);
    let mut answers = view.heat.clone();
    answers.extend(own.map(|own| own.0).zip(view.analysis.answer.clone()));
    answers.sort_by_key(|answer| answer.0.index());
    let (groups, width) = (groups(&answers), view.width);
    let say = |text: &str| paragraph(text, BOLD, width);
    let list = |label: String, squares: &[Square]| {
        let squares = words::squares(view.position.puzzle(), squares);
        at_most(labelled(Span::styled(label, BOLD), &squares, PLAIN, width), MOST_LINES)
    };
    let lines = match groups.as_slice() {
        [] => {
            let need = view.position.missing().map(|piece| format!("the {piece}"));
            say(&format!("The heat map needs {}.", need.as_deref().unwrap_or("a free square")))
        }
        [(Answer::Captures(0), _)] => say("No square has a capture."),
        [.., (Answer::Captures(most), squares)] => list(format!("Best ({most}): "), squares),
        [.., (Answer::Attacker(_), _)] => groups
            .iter()
            .filter(|(answer, _)| Heat::of(answer).tone != Tone::Neutral)
            .flat_map(|(answer, squares)| list(format!("{:8}", format!("{answer}:")), squares))
            .collect(),
        [(answer, squares), ..] => match Heat::of(answer).sign {
            '0' => list("Safe: ".into(), squares),
            fewest => {
                [say("No square is safe."), list(format!("Fewest ({fewest}): "), squares)].concat()
            }
        },
    };
    let intro = format!("Heat map: the answer if the {mover} stood on each free square.");
    Section::in_column(1)
        .with(Rank::Context, paragraph(&intro, PLAIN, width))
        .with(Rank::Detail, lines)
}
