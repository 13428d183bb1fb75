//! The ladder: the next task, and what the latest save has gained and lost.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::View;
use super::lines::{Lines, flagged, paragraph};
use super::sections::{Rank, Section};
use super::styles::{BOLD, FAINT, PLAIN};
use crate::app::Solution;
use crate::check::{Ladder, Rung, Sign};
use crate::solver::Puzzle;
use crate::solver::kind::BoardKind;
use crate::words;

/// A row for each rung, or where rows are short all their signs in one.
pub(super) fn section(view: &View, solution: &Solution, ladder: &Ladder) -> Section {
    let Some(task) = ladder.task() else { return Section::in_column(1) };
    let sign =
        |rung: &Rung| Span::styled(rung.sign.glyph().to_string(), view.theme.sign(rung.sign));
    let mut short =
        paragraph(&format!("{} Next: {}", ladder.signs(), task.words), BOLD, view.width);
    if let Some(first) = short.first_mut() {
        let rest = first.to_string().chars().skip(ladder.rungs.len()).collect::<String>();
        *first = ladder.rungs.iter().map(sign).chain([Span::styled(rest, BOLD)]).collect();
    }
    let (gained, lost) = solution.gained_and_lost();
    let rows = |rung: &Rung| {
        let mut lines = flagged(sign(rung), &rung.words, words_style(rung.sign), view.width);
        let news = [(&gained, "new", view.theme.success()), (&lost, "lost", view.theme.alarm())];
        for (_, word, style) in news.into_iter().filter(|it| it.0.contains(&rung.kind)) {
            let has_room = |line: &&mut Line| line.width() + word.len() < view.width.into();
            if let Some(line) = lines.last_mut().filter(has_room) {
                line.extend([Span::raw(" "), Span::styled(word, style)]);
            }
        }
        lines
    };
    let whole: Lines = ladder.rungs.iter().flat_map(rows).collect();
    Section::in_column(1).with(Rank::Verdict, short).or_longer(Rank::Background, whole)
}

const fn words_style(sign: Sign) -> Style {
    match sign {
        Sign::Right => PLAIN,
        Sign::Task => BOLD,
        Sign::Later => FAINT,
    }
}

/// A sentence on what the latest save has changed, if it has.
pub(super) fn news(solution: &Solution, puzzle: Puzzle) -> Option<String> {
    let sentence = |start: &str, kinds: &[BoardKind]| {
        let (first, others) = kinds.split_first()?;
        let more =
            if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
        Some(format!("{start}: {}{more}.", words::kind(puzzle, *first)))
    };
    let (gained, lost) = solution.gained_and_lost();
    let both = [sentence("Now right", &gained), sentence("No longer right", &lost)];
    both.into_iter().flatten().reduce(|one, other| format!("{one} {other}"))
}
