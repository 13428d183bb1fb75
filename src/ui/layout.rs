//! Where everything goes: a pure function of the window.

use ratatui::layout::{Rect, Size};

use crate::picture::Scale;

/// The smallest window that holds a board.
pub(super) const SMALLEST: Size = Size::new(40, 16);
const PANEL_WIDTH: (u16, u16) = (33, 52);
/// Legend, status line and hints.
const FOOTER_HEIGHT: u16 = 5;

/// The regions of the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub scale: Scale,
    pub tabs: Rect,
    pub board: Rect,
    pub panel: Rect,
    pub footer: Rect,
}

impl Layout {
    /// The layout with the largest squares that fit, or `None` in too small a window.
    pub fn of(window: Rect) -> Option<Self> {
        if window.width < SMALLEST.width || window.height < SMALLEST.height {
            return None;
        }
        let mut scales = Scale::LARGEST_FIRST.into_iter();
        scales.find_map(|scale| Self::beside(window, scale).or_else(|| Self::below(window, scale)))
    }

    /// The panel to the right of the board, and the whole in the middle of the window.
    fn beside(window: Rect, scale: Scale) -> Option<Self> {
        let size = scale.size();
        let room =
            window.width.checked_sub(size.width + 1).filter(|&room| room >= PANEL_WIDTH.0)?;
        let least_footer = if scale == Scale::COMPACT { 2 } else { 3 };
        let spare = window.height.checked_sub(1 + size.height + least_footer)?;
        let footer = (least_footer + spare).min(FOOTER_HEIGHT);
        // Beside a compact board, the panel needs more rows than the board has.
        let (body, footer) = if scale == Scale::COMPACT {
            (size.height + spare, least_footer)
        } else {
            (size.height, footer)
        };
        let gap = u16::from(window.height > 1 + body + footer);

        let width = size.width + 1 + room.min(PANEL_WIDTH.1);
        let left = (window.width - width) / 2;
        let top = (window.height - (1 + gap + body + footer)) / 2;
        let board = Rect::new(left, top + 1 + gap, size.width, size.height);
        Some(Self {
            scale,
            tabs: Rect::new(left, top, width, 1),
            board,
            panel: Rect::new(board.right() + 1, board.y + 1, room.min(PANEL_WIDTH.1), body - 1),
            footer: Rect::new(left, board.y + body, width, footer),
        })
    }

    /// The panel under the board, for a narrow window.
    fn below(window: Rect, scale: Scale) -> Option<Self> {
        let size = scale.size();
        let least = if scale == Scale::COMPACT { 5 } else { 9 };
        let rest = window.height.checked_sub(1 + size.height).filter(|&rest| rest >= least)?;
        let left = window.width.checked_sub(size.width)? / 2;
        let footer = (rest / 3).clamp(2, FOOTER_HEIGHT);
        let board = Rect::new(left, 1, size.width, size.height);
        Some(Self {
            scale,
            tabs: Rect::new(0, 0, window.width, 1),
            board,
            panel: Rect::new(1, board.bottom(), window.width - 1, rest - footer),
            footer: Rect::new(0, window.height - footer, window.width, footer),
        })
    }
}
