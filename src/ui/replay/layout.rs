//! Where a replay's parts go. The code gets its room first, and the board what is left.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::picture::Grid;
use crate::ui::layout::{FOOTER, GAP, Panel, Regions, TALLEST, bare_grid, is_roomy};

/// The width of a line of 72 characters after its number.
const CODE_WIDTH: u16 = 75;
/// The fewest rows for which it is worth putting the code under the board.
const LOWEST_CODE: u16 = 5;
/// The size of the words about a step.
const WORDS: Size = Size::new(36, 9);

pub(in crate::ui) fn regions(window: Rect, cell: Option<Size>) -> Regions {
    let room = Rect { x: 1, width: window.width - 1, ..window };
    let has_both_notations = is_roomy(window);
    let grid = |height| Grid { has_both_notations, ..bare_grid(height, cell) };
    let rows = [Length(1), Fill(1), Length(FOOTER - u16::from(!has_both_notations))];
    let [tabs, body, footer] = Layout::vertical(rows).areas(room);
    let is_short = body.height < 2 * WORDS.height;
    let beside = CODE_WIDTH + if is_short { GAP + WORDS.width } else { 0 };
    let leaves_room = |grid: &Grid| {
        grid.size().height <= body.height && grid.size().width + GAP + beside <= body.width
    };
    let fitting = (1..=TALLEST).rev().map(grid).find(leaves_room);
    let grid = Grid { corner: body.as_position(), ..fitting.unwrap_or(grid(1)) };

    let across = |parts, area| Layout::horizontal(parts).spacing(GAP).areas(area);
    let down = |height, area| Layout::vertical([Length(height), Fill(1)]).areas(area);
    let [_, right] = across([Length(grid.size().width), Fill(1)], body);
    let under_board = grid.size().height + u16::from(!has_both_notations);
    let [words, code] = match fitting {
        Some(_) if is_short => across([Length(WORDS.width), Fill(1)], right),
        None if body.height >= under_board + LOWEST_CODE => {
            [Rect { height: grid.size().height, ..right }, down(under_board, body)[1]]
        }
        _ => down(WORDS.height.min(body.height / 2), right),
    };
    Regions { tabs, grid, panel: Panel { area: words, columns: 1 }, footer, code }
}
