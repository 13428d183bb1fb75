//! The panel's part of the heat map.

use ratatui::text::{Line, Span};

use super::View;
use super::lines::{BOLD, Block, Lines, PLAIN, flow, labelled, paragraph};
use crate::board::{Square, names};
use crate::picture::{Heat, legend};
use crate::solver::{Answer, Puzzle};

/// The map's distinct answers, coldest first, each with its squares.
fn groups<'a>(view: &'a View) -> Vec<(&'a Answer, Vec<Square>)> {
    let level = |entry: &&(Square, Answer)| Heat::of(&entry.1).level;
    let mut entries: Vec<_> = view.heat.iter().collect();
    entries.sort_by_key(level);
    let same = entries.chunk_by(|one, next| level(one) == level(next));
    same.map(|group| (&group[0].1, group.iter().map(|entry| entry.0).collect())).collect()
}

/// A sample of each shade on the board.
pub(super) fn legend(view: &View, width: u16) -> Lines {
    let samples = groups(view).into_iter().map(|(answer, _)| {
        let meaning =
            if let Answer::Attacker(_) = answer { format!(" {answer}") } else { String::new() };
        Line::from(vec![legend::heat(Heat::of(answer), view.theme), meaning.into()])
    });
    flow([Line::from("Heat:")].into_iter().chain(samples), width)
}

pub(super) fn blocks(view: &View, width: u16) -> Vec<Block> {
    let (puzzle, groups) = (view.position.puzzle(), groups(view));
    let list = |label: String, squares: &[Square]| {
        labelled(Span::styled(label, BOLD), &names(squares.iter().copied(), " "), PLAIN, width)
    };
    let mark = |answer| Heat::of(answer).mark;
    let lists: Vec<_> = match (puzzle, groups.as_slice()) {
        (_, []) => {
            let lack = view
                .position
                .missing()
                .map_or("a free square".into(), |piece| format!("the {piece}"));
            vec![paragraph(&format!("The heat map needs {lack}."), BOLD, width)]
        }
        (Puzzle::Rook, [(Answer::Captures(0), _)]) => {
            vec![paragraph("No free square has a capture.", BOLD, width)]
        }
        (Puzzle::Rook, [.., (answer, squares)]) => {
            vec![list(format!("Best ({answer}): "), squares)]
        }
        (Puzzle::Duel, all) => all
            .iter()
            .skip(1)
            .rev()
            .map(|(answer, squares)| list(format!("{:8}", format!("{answer}:")), squares))
            .collect(),
        (Puzzle::Queens, [(answer, squares), ..]) if mark(answer) == '0' => {
            vec![list("Safe: ".into(), squares)]
        }
        (Puzzle::Queens, [(answer, squares), ..]) => {
            vec![
                paragraph("No free square is safe.", BOLD, width),
                list(format!("Fewest ({}): ", mark(answer)), squares),
            ]
        }
    };
    let what = if puzzle.rules().role == crate::solver::Role::Attacker {
        "the attackers"
    } else {
        "the answer"
    };
    let intro =
        format!("Heat map: {what} if the {} stood on each free square.", puzzle.rules().mover);
    [Block::new(3, paragraph(&intro, PLAIN, width))]
        .into_iter()
        .chain(lists.into_iter().map(|lines| Block::new(1, lines)))
        .collect()
}
