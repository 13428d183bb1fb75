//! Samples of the board's marks, drawn as the board draws them.

use ratatui::text::Span;

use super::theme::Ground;
use super::{Figure, Heat, Kind, Part, Theme, line};
use crate::board::{Direction, Piece};
use crate::solver::Puzzle;

/// The marks that a puzzle's board can show, each with its meaning.
pub(crate) fn entries(puzzle: Puzzle, theme: Theme) -> Vec<(Span<'static>, &'static str)> {
    let rules = puzzle.rules();
    let blocks = rules.blocker.is_some();
    let crowded = puzzle.others().next().is_some();
    let piece = |piece: Piece, part| {
        let figure = Figure { piece, black: piece == rules.black, part };
        let [open, close] = figure.brackets(theme).unwrap_or([' ', ' ']);
        let style = theme.on(Ground::of(false, Some(figure)), figure.ink()).bold();
        Span::styled(format!("{open}{}{close}", piece.letter()), style)
    };
    let entries = [
        Some((ray(Kind::Attack, theme), "attack")),
        blocks.then(|| (ray(Kind::Blocked, theme), "blocked")),
        Some((ray(Kind::Open, theme), "open")),
        Some((
            piece(rules.black, Part::Struck),
            if rules.role == crate::solver::Role::Attacker { "attacker" } else { "target" },
        )),
        rules.blocker.map(|blocker| (piece(blocker, Part::Blocker), "blocker")),
        crowded.then(|| (piece(rules.black, Part::Hidden), "hidden")),
    ];
    entries.into_iter().flatten().collect()
}

pub(crate) fn heat(heat: Heat, theme: Theme) -> Span<'static> {
    let side = if theme.color { ' ' } else { heat.glyph() };
    Span::styled(
        format!("{side}{}{side}", heat.mark),
        theme.on(Ground::heat(heat), Ground::heat(heat).ink()).bold(),
    )
}

fn ray(kind: Kind, theme: Theme) -> Span<'static> {
    let shaft = line::straight(kind, true);
    let head = line::head(kind, Direction::East).unwrap_or(shaft);
    Span::styled(format!("{shaft}{shaft}{head}"), theme.line(Ground::of(true, None), kind))
}
