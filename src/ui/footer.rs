//! The bottom of the screen: the status line, the prompt and the key hints.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthChar;

use super::layout::is_roomy;
use super::lines::{Lines, at_most, cells, flagged, paragraph};
use super::sections::draw_lines;
use super::styles::{self, BOLD, FAINT, PLAIN};
use super::{View, solution};
use crate::app::keys::{self, Hint};
use crate::app::{App, Field, Mode, Topic};
use crate::board::Piece;
use crate::text::{clean, shortened};
use crate::words;

/// The most characters of a message that are shown: a user's text in it can be any length.
const LONGEST_STATUS: usize = 300;

/// From this width, one row holds all but the rarest hints.
const ONE_ROW_OF_HINTS: u16 = 110;

/// Draws from the bottom up, and returns the rows that it has filled.
///
/// In a roomy window the legend keeps its row, and a message that does not fit goes to the foot of
/// the panel. In a smaller one, that pushes out the legend and grows over the board, but takes
/// `most_rows` at most.
pub(super) fn draw(
    view: &View,
    area: Rect,
    most_rows: u16,
    panel_foot: &mut Lines,
    screen: &mut Frame,
) -> Rect {
    let (app, width, is_roomy) = (view.app, area.width, is_roomy(screen.area()));
    // Those between the legend and one row of hints.
    let free_rows = usize::from(area.height.saturating_sub(2));
    let solution = app.solution.as_ref().filter(|_| app.quiz.is_none());
    let (mut below, caret) = match (&app.mode, solution) {
        (Mode::Prompt(topic, field), _) => {
            let (line, caret) = prompt(*topic, field, width);
            (vec![line], Some(caret))
        }
        // It stays on screen, so it must never cover the board.
        (Mode::Board, Some(solution)) => {
            (at_most(solution::summary(view, solution, width), free_rows.max(1)), None)
        }
        _ => (Lines::new(), None),
    };
    let mut lines = status(view, width);
    let is_advice = caret.is_some() && !app.status.is_error;
    if lines.len() + below.len() > free_rows && (is_roomy || is_advice) {
        lines.clear();
        if is_roomy {
            *panel_foot = at_most(status(view, view.width), usize::from(view.height / 2));
        }
    }
    // A footer of one row has the hints only while there is nothing to say.
    let has_hints = area.height > 1 || lines.len() + below.len() == 0;
    let room = usize::from(most_rows).saturating_sub(has_hints.into());
    below = at_most(below, room);
    lines = [at_most(lines, room - below.len()), below].concat();
    // An empty status line keeps its row, so that the legend holds still.
    if lines.is_empty() && area.height > 1 && (is_roomy || !matches!(app.mode, Mode::Replay(_))) {
        lines.push(Line::default());
    }
    let has_spare_row = lines.len() < free_rows && width < ONE_ROW_OF_HINTS;
    let hint_rows = usize::from(has_hints) + usize::from(has_spare_row);
    let hints = hints(app, width, hint_rows, u8::MAX);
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
        (Mode::Prompt(topic, _), _) => paragraph(topic.advice(), FAINT, width),
        (Mode::Confirm(_), _) => paragraph(&message, BOLD, width),
        _ if message.is_empty() => Lines::new(),
        _ => paragraph(&message, PLAIN, width),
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

/// The hints for the present context up to a rank, as many as fit in so many rows.
pub(super) fn hints(app: &App, width: u16, rows: usize, last_rank: u8) -> Lines {
    let letters: Vec<_> =
        app.puzzle.rules().pieces.iter().map(|piece| piece.letter().to_string()).collect();
    // Lower-case q and k are other keys.
    let shift = if app.puzzle.has(Piece::Queen) { "Shift-" } else { "" };
    let spans = |hint: &Hint| {
        let keys = if hint.keys.is_empty() {
            format!("{shift}{}", letters.join(" "))
        } else {
            hint.keys.to_owned()
        };
        [Span::styled(keys, BOLD), Span::styled(format!(" {}  ", hint.word), FAINT)]
    };
    let mut hints: Vec<_> = keys::bindings(app.scope())
        .filter_map(|binding| binding.hint)
        .filter(|hint| hint.rank <= last_rank && (hint.applies)(app))
        .collect();
    loop {
        let mut lines = Lines::new();
        for hint in hints.iter().map(|hint| Line::from_iter(spans(hint))) {
            // The spaces after a row's last hint need no room.
            match lines.last_mut() {
                Some(last) if last.width() + hint.width() <= usize::from(width) + 2 => {
                    last.extend(hint);
                }
                _ => lines.push(hint),
            }
        }
        match hints.iter().enumerate().max_by_key(|(_, hint)| hint.rank) {
            Some((index, _)) if lines.len() > rows => hints.remove(index),
            _ => return lines,
        };
    }
}
