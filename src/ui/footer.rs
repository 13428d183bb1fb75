//! The bottom of the screen: legend, status line, prompt and key hints.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use super::lines::{self, BOLD, Block, FAINT, Lines, PLAIN, flow, labelled, paragraph};
use super::{View, heat, solution};
use crate::app::keys::{self, Hint};
use crate::app::{App, Mode, Topic};
use crate::picture::{FLAGS, Theme, legend, text};
use crate::solver::Puzzle;

/// The most characters of a message that are shown: a user's text in it can be any length.
const LONGEST_STATUS: usize = 400;

/// Draws from the bottom up. A long message pushes out the legend, then grows over the board.
/// Returns the rows that it has filled.
pub(super) fn draw(view: &View, area: Rect, buffer: &mut Buffer) -> Rect {
    let (app, width) = (view.app, area.width.saturating_sub(1));
    let mut middle = status(app, view.theme, width);
    if let Some(gauge) = app.solution.as_ref().and_then(|solution| solution::gauge(solution, width))
    {
        middle.retain(|line| line.width() > 0);
        middle.push(gauge);
    }
    if let Mode::Prompt(topic, input) = &app.mode {
        middle.retain(|line| line.width() > 0);
        middle.push(prompt(*topic, input, width));
    }
    let rows = if area.height > 3 { 2 } else { 1 };
    let mut hints = hints(app, width, rows, u8::MAX);
    hints.resize(rows, Line::default());
    let legend = if view.heat.is_empty() {
        legend(app.puzzle, view.theme, view.picture.has_flags(), width)
    } else {
        heat::legend(view, width)
    };
    let blocks =
        vec![Block::gap(3), Block::new(2, legend), Block::new(0, middle), Block::new(0, hints)];
    let mut lines = lines::fit(blocks, area.height);
    lines.drain(..lines.iter().take_while(|line| line.width() == 0).count());
    let height = u16::try_from(lines.len()).unwrap_or(u16::MAX).min(area.bottom());
    let filled = Rect::new(area.x + 1, area.bottom() - height, width, height);
    lines::draw(lines, filled, buffer);
    filled
}

pub(super) fn legend(puzzle: Puzzle, theme: Theme, has_flags: bool, width: u16) -> Lines {
    let flags = FLAGS
        .into_iter()
        .filter(|_| has_flags)
        .map(|(mark, meaning)| (Span::styled(mark.to_string(), theme.alarm()), meaning));
    let entries = legend::entries(puzzle, theme).into_iter().chain(flags);
    flow(entries.map(|(mark, meaning)| Line::from(vec![mark, format!(" {meaning}").into()])), width)
}

fn status(app: &App, theme: Theme, width: u16) -> Lines {
    let mut message: String = app.status.text.chars().take(LONGEST_STATUS).collect();
    if message.len() < app.status.text.len() {
        message.push('…');
    }
    if let (Mode::Carry(from), Some(piece)) = (&app.mode, app.shown().board().get(app.cursor())) {
        message = format!("Carrying the {piece} from {from}.");
    }
    if app.status.is_error {
        let mut lines = labelled(Span::raw("    "), &message, BOLD, width);
        if let Some(first) = lines.first_mut() {
            first.spans.splice(..1, [Span::styled(" ! ", theme.alarm()), Span::raw(" ")]);
        }
        return lines;
    }
    paragraph(&message, if matches!(app.mode, Mode::Confirm(_)) { BOLD } else { PLAIN }, width)
}

/// One line that keeps the text's cursor in view.
fn prompt(topic: Topic, input: &Input, width: u16) -> Line<'static> {
    let (label, sample) = topic.words();
    let shown =
        |glyphs: &[char]| text::clean(&glyphs.iter().collect::<String>()).replace('\n', "¶");
    let glyphs: Vec<char> = input.value().chars().collect();
    let (before, rest) = glyphs.split_at(input.cursor().min(glyphs.len()));
    let mut room = usize::from(width).saturating_sub(label.len() + 4);
    let visible = before.iter().rev().map_while(|glyph| {
        room = room.checked_sub(glyph.width().unwrap_or(1))?;
        Some(())
    });
    let (under, after) = rest.split_at_checked(1).unwrap_or((&[' '], &[]));
    Line::from(vec![
        Span::styled(format!("{label}: "), BOLD),
        shown(&before[before.len() - visible.count()..]).into(),
        Span::styled(shown(under), PLAIN.reversed()),
        shown(&after[..after.len().min(usize::from(width))]).into(),
        Span::styled(if glyphs.is_empty() { sample } else { "" }, FAINT),
    ])
}

/// The hints for the present context up to a rank, as many as fit on `rows` lines.
pub(super) fn hints(app: &App, width: u16, rows: usize, last_rank: u8) -> Lines {
    let letters: Vec<_> =
        app.puzzle.rules().pieces.iter().map(|piece| piece.letter().to_string()).collect();
    let item = |hint: &Hint| {
        let keys = if hint.keys.is_empty() { letters.join(" ") } else { hint.keys.to_owned() };
        Line::from(vec![Span::styled(keys, BOLD), Span::styled(format!(" {}", hint.word), FAINT)])
    };
    let mut hints: Vec<_> = keys::bindings(app.scope())
        .filter_map(|binding| binding.hint)
        .filter(|hint| hint.rank <= last_rank)
        .collect();
    loop {
        let lines = flow(hints.iter().map(item), width);
        match hints.iter().enumerate().max_by_key(|(_, hint)| hint.rank) {
            Some((index, _)) if lines.len() > rows => hints.remove(index),
            _ => return lines,
        };
    }
}
