//! The bottom of the screen: the status line, the prompt and the key hints.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use unicode_width::UnicodeWidthChar;

use super::lines::{BOLD, FAINT, Lines, PLAIN, cells, flagged, paragraph};
use super::{View, solution};
use crate::app::keys::{self, Hint};
use crate::app::{App, Check, Field, Mode, Topic};
use crate::text::{clean, shortened};

/// The most characters of a message that are shown: a user's text in it can be any length.
const LONGEST_STATUS: usize = 300;

/// Draws from the bottom up, and returns the rows that it has filled. A long message pushes out
/// the legend, and then grows over the board.
pub(super) fn draw(view: &View, area: Rect, screen: &mut Frame) -> Rect {
    let (app, width) = (view.app, area.inner(Margin::new(1, 0)).width);
    let mut lines = status(view, width);
    let solution = app.solution.as_ref().filter(|_| app.quiz.is_none());
    match (&app.mode, solution) {
        (Mode::Prompt(topic, field), _) => lines.push(prompt(*topic, field, width)),
        (Mode::Board, Some(solution)) => lines.extend(solution::summary(view, solution, width)),
        _ => {}
    }
    let progress = solution.and_then(|solution| match solution.check {
        Check::Running(progress) => Some(progress),
        Check::Cancelled | Check::Done(_) | Check::NoSolution(_) | Check::Unusable(_) => None,
    });
    // An empty status line keeps its row, so that the legend holds still.
    let least = u16::from(progress.is_none() && area.height > 1);
    let heights = [cells(lines.len()).max(least), progress.is_some().into(), 1];

    let height = heights.iter().sum::<u16>().min(area.bottom());
    let filled = Rect { y: area.bottom() - height, height, ..area };
    let [messages, gauge, hints_row] =
        Layout::vertical(heights.map(Constraint::Length)).horizontal_margin(1).areas(filled);
    screen.render_widget(Clear, filled);
    screen.render_widget(Paragraph::new(lines), messages);
    if let Some(progress) = progress {
        screen.render_widget(solution::gauge(progress), gauge);
    }
    // The hints may use the right margin too.
    screen.render_widget(hints(app, width + 1, u8::MAX), Rect { width: width + 1, ..hints_row });
    filled
}

fn status(view: &View, width: u16) -> Lines {
    let app = view.app;
    let message = shortened(&app.status.text, LONGEST_STATUS);
    if app.status.is_error {
        return flagged(Span::styled(" ! ", view.theme.alarm()), &message, BOLD, width);
    }
    match (&app.mode, view.position.board().get(app.cursor())) {
        (Mode::Carry(from), Some(piece)) => {
            paragraph(&format!("Carrying the {piece} from {from}."), PLAIN, width)
        }
        (Mode::Prompt(topic, _), _) => paragraph(&topic.advice(), FAINT, width),
        (Mode::Confirm(_), _) => paragraph(&message, BOLD, width),
        _ if message.is_empty() => Lines::new(),
        _ => paragraph(&message, PLAIN, width),
    }
}

/// One line that keeps the text's cursor in view.
fn prompt(topic: Topic, field: &Field, width: u16) -> Line<'static> {
    let shown = |text: String| clean(&text).replace('\n', "¶");
    let mut room = usize::from(width).saturating_sub(topic.label().len() + 4);
    // A mark without a width counts as a cell too, so that a flood of them ends the search.
    let visible = field.before.chars().rev().map_while(|glyph| {
        room = room.checked_sub(glyph.width().unwrap_or(1).max(1))?;
        Some(glyph)
    });
    let before = visible.collect::<Vec<_>>().into_iter().rev().collect();
    let mut after = field.after.chars();
    Line::from(vec![
        Span::styled(format!("{}: ", topic.label()), BOLD),
        shown(before).into(),
        Span::styled(shown(after.next().unwrap_or(' ').into()), PLAIN.reversed()),
        shown(after.take(width.into()).collect()).into(),
    ])
}

/// The hints for the present context up to a rank, as many as fit on one row.
pub(super) fn hints(app: &App, width: u16, last_rank: u8) -> Line<'static> {
    let letters: Vec<_> =
        app.puzzle.rules().pieces.iter().map(|piece| piece.letter().to_string()).collect();
    let spans = |hint: &Hint| {
        let keys = if hint.keys.is_empty() { letters.join(" ") } else { hint.keys.to_owned() };
        [Span::styled(keys, BOLD), Span::styled(format!(" {}  ", hint.word), FAINT)]
    };
    let mut hints: Vec<_> = keys::bindings(app.scope())
        .filter_map(|binding| binding.hint)
        .filter(|hint| hint.rank <= last_rank && (hint.applies)(app))
        .collect();
    loop {
        let line: Line = hints.iter().flat_map(spans).collect();
        // The spaces after the last hint need no room.
        let is_too_wide = line.width() > usize::from(width) + 2;
        match hints.iter().enumerate().max_by_key(|(_, hint)| hint.rank) {
            Some((index, _)) if is_too_wide => hints.remove(index),
            _ => return line,
        };
    }
}
