//! The bottom of the screen: the status line, the prompt and the key hints.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthChar;

use super::lines::{Lines, at_most, cells, flagged, paragraph};
use super::sections::draw_lines;
use super::styles::{BOLD, FAINT, PLAIN};
use super::{View, solution};
use crate::app::keys::{self, Hint};
use crate::app::{App, Field, Mode, Topic};
use crate::board::Piece;
use crate::text::{clean, shortened};
use crate::words;

/// The most characters of a message that are shown: a user's text in it can be any length.
const LONGEST_STATUS: usize = 300;

/// Draws from the bottom up, and returns the rows that it has filled. A long message pushes out
/// the legend, and then grows over the board, but takes `most_rows` at most.
pub(super) fn draw(view: &View, area: Rect, most_rows: u16, screen: &mut Frame) -> Rect {
    let (app, width) = (view.app, area.width);
    let solution = app.solution.as_ref().filter(|_| app.quiz.is_none());
    let mut below = match (&app.mode, solution) {
        (Mode::Prompt(topic, field), _) => vec![prompt(*topic, field, width)],
        // It stays on screen, so it must never cover the board.
        (Mode::Board, Some(solution)) => at_most(
            solution::summary(view, solution, width),
            area.height.saturating_sub(1).max(1).into(),
        ),
        _ => Lines::new(),
    };
    let mut lines = status(view, width);
    let is_advice = matches!(app.mode, Mode::Prompt(..)) && !app.status.is_error;
    if is_advice && cells(lines.len() + below.len()) >= area.height {
        lines.clear();
    }
    // A footer of one row has the hints only while there is nothing to say.
    let has_hints = area.height > 1 || lines.len() + below.len() == 0;
    let room = usize::from(most_rows).saturating_sub(has_hints.into());
    below = at_most(below, room);
    lines = [at_most(lines, room - below.len()), below].concat();
    // An empty status line keeps its row, so that the legend holds still.
    if lines.is_empty() && area.height > 1 && !matches!(app.mode, Mode::Replay(_)) {
        lines.push(Line::default());
    }
    lines.extend(has_hints.then(|| hints(app, width, u8::MAX)));

    let height = cells(lines.len()).min(area.bottom());
    let filled = Rect { y: area.bottom() - height, height, ..area };
    screen.render_widget(Clear, filled);
    draw_lines(&lines, filled, screen);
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
            let from = words::square(app.puzzle, *from);
            paragraph(&format!("Carrying the {piece} from {from}."), PLAIN, width)
        }
        (Mode::Prompt(topic, _), _) => paragraph(topic.advice(), FAINT, width),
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
        let line: Line = hints.iter().flat_map(spans).collect();
        // The spaces after the last hint need no room.
        let is_too_wide = line.width() > usize::from(width) + 2;
        match hints.iter().enumerate().max_by_key(|(_, hint)| hint.rank) {
            Some((index, _)) if is_too_wide => hints.remove(index),
            _ => return line,
        };
    }
}
