//! The bottom of the screen: the status line, the prompt and the key hints.

use itertools::Itertools;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthChar;

use super::layout::{is_roomy, room_for_key_hints};
use super::lines::{Lines, at_most, cells, flagged, paragraph};
use super::sections::{Sections, draw_lines};
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, solution};
use crate::app::keys::{self, KeyHint};
use crate::app::{App, Field, Mode, Topic};
use crate::solver::trace;
use crate::text::{clean, shortened};
use crate::words;

/// The most characters of a message that are shown: a user's text in it can be any length.
const LONGEST_STATUS: usize = 300;

/// A panel of this height can hold a message besides its own words.
const PANEL_FOR_MESSAGES: u16 = 16;

/// Draws from the bottom up, and returns the rows that it has filled.
///
/// The hints keep their rows. What does not fit between them and the legend goes to the foot of a
/// tall panel. In a smaller window, it pushes out the legend and grows over the board, but takes
/// `most_rows` at most.
pub(super) fn draw(
    view: &View,
    area: Rect,
    most_rows: u16,
    panel: &mut Sections,
    screen: &mut Frame,
) -> Rect {
    let (app, width, is_roomy) = (view.app, area.width, is_roomy(screen.area()));
    let mut hints = key_hints(app, room_for_key_hints(screen.area()), width, u8::MAX);
    let free_rows = usize::from(area.height - 1).saturating_sub(hints.len());
    let uses_panel = is_roomy || view.height >= PANEL_FOR_MESSAGES;
    let solution =
        app.solution.as_ref().filter(|_| app.quiz.is_none() && matches!(app.mode, Mode::Board));
    let summary = |width| solution.map_or(Lines::new(), |it| solution::summary(view, it, width));
    let (mut below, mut caret, mut moved) = (Lines::new(), None, Lines::new());
    if let Mode::Prompt(topic, field) = &app.mode {
        let (line, column) = prompt(*topic, field, width);
        (below, caret) = (vec![line], Some(column));
    } else if uses_panel && free_rows == 0 {
        moved = summary(view.width);
    } else {
        // It stays on screen, so it must never cover the board.
        below = at_most(summary(width), free_rows.max(1));
    }
    let mut lines = status(view, width);
    if !lines.is_empty() && lines.len() + below.len() > free_rows {
        if uses_panel {
            lines.clear();
            moved = [status(view, view.width), moved].concat();
        } else if is_advice(app) {
            lines.clear();
        }
    }
    if !moved.is_empty() {
        panel.add_to_foot(at_most(moved, usize::from(view.height / 2)), view.height);
    }
    // A footer of one row gives it to the prompt.
    if area.height == 1 && !below.is_empty() {
        hints.clear();
    }
    let room = usize::from(most_rows).saturating_sub(hints.len());
    below = at_most(below, room);
    lines = [at_most(lines, room - below.len()), below].concat();
    // An empty status line keeps its row, so that the legend holds still.
    if lines.is_empty() && free_rows > 0 {
        lines.push(Line::default());
    }
    if let Some(caret) = caret {
        let y = area.bottom().saturating_sub(cells(hints.len()) + 1);
        screen.set_cursor_position((area.x + caret, y));
    }
    lines.extend(hints);

    let height = cells(lines.len()).max(area.height - 1).min(area.bottom());
    let filled = Rect { y: area.bottom() - height, height, ..area };
    screen.render_widget(Clear, filled);
    let top = filled.bottom().saturating_sub(cells(lines.len())).max(filled.y);
    draw_lines(&lines, Rect { y: top, height: filled.bottom() - top, ..filled }, screen);
    filled
}

/// Whether the status line has no news, and so may be left out.
fn is_advice(app: &App) -> bool {
    app.status.text.is_empty() && !matches!(app.mode, Mode::Carry(_))
}

fn status(view: &View, width: u16) -> Lines {
    let app = view.app;
    let message = shortened(&app.status.text, LONGEST_STATUS);
    if app.status.is_error {
        return flagged(Span::styled(" ! ", styles::alarm(view.theme)), &message, BOLD, width);
    }
    match (&app.mode, view.position.board().get(app.cursor())) {
        (Mode::Carry(from), Some(piece)) => {
            let from = words::square(app.puzzle, *from);
            paragraph(&format!("Carrying the {piece} from {from}."), PLAIN, width)
        }
        (Mode::Prompt(topic, _), _) => paragraph(&topic.advice(app.puzzle), FAINT, width),
        (Mode::Confirm(_), _) => paragraph(&message, BOLD, width),
        _ if !message.is_empty() => paragraph(&message, PLAIN, width),
        (Mode::Trace(index), _) => {
            let count = trace::steps(&view.analysis.rays).len();
            paragraph(&format!("Step {} of {count}", index + 1), FAINT, width)
        }
        _ => app.invitation().map(|it| paragraph(it, BOLD, width)).unwrap_or_default(),
    }
}

/// One line that keeps the text's cursor in view, and that cursor's column.
fn prompt(topic: Topic, field: &Field, width: u16) -> (Line<'static>, u16) {
    let shown = |text: String| clean(&text).replace('\n', "¶");
    let mut room = usize::from(width).saturating_sub(topic.label().len() + 4);
    // A mark without a width counts as a cell too, so that a flood of them ends the search.
    let visible = field.before.chars().rev().map_while(|glyph| {
        room = room.checked_sub(glyph.width().unwrap_or(1).max(1))?;
        Some(glyph)
    });
    let before = visible.collect::<Vec<_>>().into_iter().rev().collect();
    let mut after = field.after.chars();
    let label = Span::styled(format!("{}: ", topic.label()), BOLD);
    let mut line = Line::from(vec![label, shown(before).into()]);
    let caret = cells(line.width());
    line.push_span(Span::styled(shown(after.next().unwrap_or(' ').into()), PLAIN.reversed()));
    line.push_span(shown(after.take(width.into()).collect()));
    (line, caret)
}

/// The hints for the present context up to a rank, as many as fit in `room`, in rows of `width`.
pub(super) fn key_hints(app: &App, room: Size, width: u16, last_rank: u8) -> Lines {
    let pieces = app.puzzle.rules().pieces.iter().map(|piece| piece.letter()).join(" ");
    let in_rows = |hints: &[KeyHint], width: u16| {
        let mut lines = Lines::new();
        for hint in hints {
            let keys = if hint.keys.is_empty() { pieces.clone() } else { hint.keys.to_owned() };
            let word = Span::styled(format!(" {}  ", hint.word), FAINT);
            let hint = Line::from(vec![Span::styled(keys, BOLD), word]);
            // The spaces after a row's last hint need no room.
            match lines.last_mut() {
                Some(last) if last.width() + hint.width() <= usize::from(width) + 2 => {
                    last.extend(hint);
                }
                _ => lines.push(hint),
            }
        }
        lines
    };
    let mut hints: Vec<_> = keys::bindings(app.scope())
        .filter_map(|binding| binding.key_hint)
        .filter(|hint| hint.rank <= last_rank && (hint.applies)(app))
        .collect();
    while in_rows(&hints, room.width).len() > room.height.into()
        && let Some(least_needed) = hints.iter().position_max_by_key(|hint| hint.rank)
    {
        hints.remove(least_needed);
    }
    in_rows(&hints, width)
}
