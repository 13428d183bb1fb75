//! The parts of a frame that can leave stray marks behind when they change.

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Size;

/// Some cells of a frame, each with its index there.
type PlacedCells = Vec<(usize, Cell)>;

pub(super) struct Leftovers {
    /// The size of a cell in pixels, if the frame has images.
    images: Option<Size>,
    /// Text whose width terminals disagree on.
    odd_cells: PlacedCells,
    /// Blocks that a font may draw a pixel too wide, into the cells beside them.
    blocks: PlacedCells,
}

impl Leftovers {
    pub fn of(buffer: &Buffer, images: Option<Size>) -> Self {
        // Latin, Greek, Cyrillic, punctuation, and the shapes that the board is drawn with.
        let is_plain = |glyph| matches!(glyph, ' '..='\u{2ff}' | '\u{370}'..='\u{52f}' | '\u{2010}'..='\u{25ff}' | '\u{2800}'..='\u{28ff}');
        let with = |is_wanted: &dyn Fn(char) -> bool| {
            let cells = buffer.content.iter().enumerate().filter(|(_, cell)| {
                let is_image = !matches!(
                    cell.diff_option,
                    CellDiffOption::None | CellDiffOption::AlwaysUpdate
                );
                cell.symbol().len() > 1 && !is_image && cell.symbol().chars().any(is_wanted)
            });
            cells.map(|(at, cell)| (at, cell.clone())).collect()
        };
        let blocks = with(&|glyph| matches!(glyph, '█'..='▟'));
        Self { images, odd_cells: with(&|glyph| !is_plain(glyph)), blocks }
    }

    /// Whether the whole screen must be drawn again for the `next` frame.
    pub fn needs_full_redraw(&self, next: &Self) -> bool {
        self.images != next.images || !next.odd_cells.starts_with(&self.odd_cells)
    }

    /// Has the cells on both sides of each block that has gone sent again, which wipes its slivers.
    pub fn wipe_slivers(&self, next: &mut Buffer) {
        let has_gone = |(at, old): &&(usize, Cell)| {
            next.content
                .get(*at)
                .is_some_and(|new| (new.symbol(), new.fg) != (old.symbol(), old.fg))
        };
        let gone: Vec<_> = self.blocks.iter().filter(has_gone).map(|block| block.0).collect();
        for at in gone.into_iter().flat_map(|at| [at.saturating_sub(1), at + 1]) {
            let is_text = |cell: &&mut Cell| cell.diff_option == CellDiffOption::None;
            if let Some(cell) = next.content.get_mut(at).filter(is_text) {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_beside_a_block_that_has_gone_are_sent_again() {
        let (old, mut new) = (Buffer::with_lines(["  ▐  ▟ a "]), Buffer::with_lines(["     ▟   "]));
        Leftovers::of(&old, None).wipe_slivers(&mut new);
        let sent: Vec<_> = old.diff(&new).iter().map(|cell| cell.0).collect();
        assert_eq!(sent, [1, 2, 3, 7]);
    }
}
