//! The board as 64 images, one a square, so that a change sends only the squares that it touches.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use image::RgbaImage;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::widgets::Widget;
use ratatui_image::Image;
use ratatui_image::protocol::{self, iterm2::Iterm2, kitty::Kitty, sixel::Sixel};
use resvg::tiny_skia::{IntRect, Pixmap};

use super::probe::Protocol;
use crate::board::Square;
use crate::picture::vector::{self, raster};
use crate::picture::{Content, Cursor, Label, Picture, Theme};
use crate::ui::Scene;

/// Each square, label and sample has one kitty image id for good, counted from here.
/// A new image then replaces the old one in the terminal's memory.
const FIRST_ID: u32 = 0x0072_6200;
const SQUARES: u32 = 64;
const MOST_TRIMS: u32 = 48;

/// Whether kitty holds images of ours. It is global because the panic hook must reach it.
static KITTY_HAS_IMAGES: AtomicBool = AtomicBool::new(false);

/// What to send for the terminal to forget our images.
pub(in crate::runtime) fn farewell() -> String {
    let count =
        if KITTY_HAS_IMAGES.swap(false, Ordering::SeqCst) { SQUARES + MOST_TRIMS } else { 0 };
    let delete = |index| format!("\x1b_Ga=d,d=I,q=2,i={}\x1b\\", FIRST_ID + index);
    (0..count).map(delete).collect::<Vec<_>>().concat()
}

/// One square's pixels, and the cells that show them with or without the cursor.
struct Tile {
    pixels: Pixmap,
    encoded: Option<(Option<Cursor>, Buffer)>,
}

/// A small image outside the squares.
#[derive(Clone, Copy, PartialEq)]
enum Trim {
    Label(Label),
    Sample(Content),
}

/// The images that were sent last. They are kept so that an unchanged one gives the same cells,
/// which ratatui then does not send again.
pub(super) struct Tiles {
    protocol: Protocol,
    theme: Theme,
    pub cell: Size,
    /// What decides the size of each image: a square's size, and whether there are both notations.
    layout: Option<(Size, bool)>,
    drawn: Option<Picture>,
    squares: Vec<Tile>,
    trims: Vec<(Trim, Buffer)>,
}

impl Tiles {
    pub const fn new(protocol: Protocol, theme: Theme, cell: Size) -> Self {
        Self {
            protocol,
            theme,
            cell,
            layout: None,
            drawn: None,
            squares: Vec::new(),
            trims: Vec::new(),
        }
    }

    pub fn paint(&mut self, scene: Scene, screen: &mut Buffer) -> Result<()> {
        let Scene { picture, grid, cursor, samples, covered } = scene;
        let puzzle = picture.puzzle;
        let layout = Some((grid.square, grid.has_both_notations));
        if self.layout != layout {
            // Ghostty keeps an image's old size when its id comes again, unless it is deleted first.
            super::send(&farewell())?;
            *self = Self { layout, ..Self::new(self.protocol, self.theme, self.cell) };
        }
        KITTY_HAS_IMAGES
            .fetch_or(matches!(self.protocol, Protocol::Kitty { .. }), Ordering::SeqCst);
        self.draw(picture, grid.square)?;
        for ((square, tile), id) in Square::all().zip(&mut self.squares).zip(FIRST_ID..) {
            let cursor = cursor.filter(|cursor| cursor.square == square);
            if tile.encoded.as_ref().is_none_or(|old| old.0 != cursor) {
                let mut pixels = tile.pixels.clone();
                if let Some(cursor) = cursor {
                    raster::draw_over(&vector::cursor(cursor, self.theme), &mut pixels)?;
                }
                tile.encoded = Some((cursor, encode(self.protocol, pixels, grid.square, id)?));
            }
            if let Some((_, cells)) = &tile.encoded
                && !grid.cells(square).intersects(covered)
            {
                copy(cells, grid.cells(square), screen);
            }
        }
        // A character cannot stand in the middle of a rank of even height, so labels are images too.
        let labels = grid.labels(puzzle).into_iter().map(|(area, it)| (area, Trim::Label(it)));
        let samples = samples.into_iter().map(|(area, it)| (area, Trim::Sample(it)));
        let ids = FIRST_ID + SQUARES..FIRST_ID + SQUARES + MOST_TRIMS;
        for (index, ((area, trim), id)) in labels.chain(samples).zip(ids).enumerate() {
            if self.trims.get(index).is_none_or(|old| old.0 != trim) {
                self.trims.truncate(index);
                self.trims.push((trim, self.trim(trim, area.as_size(), id)?));
            }
            if !area.intersects(covered) {
                copy(&self.trims[index].1, area, screen);
            }
        }
        Ok(())
    }

    fn in_pixels(&self, cells: Size) -> (u32, u32) {
        let times = |count: u16, each: u16| u32::from(count) * u32::from(each);
        (times(cells.width, self.cell.width), times(cells.height, self.cell.height))
    }

    /// Draws the picture and cuts it up, unless it is the one that was drawn last.
    fn draw(&mut self, picture: Picture, square: Size) -> Result<()> {
        if self.drawn.as_ref() == Some(&picture) {
            return Ok(());
        }
        let (width, height) = self.in_pixels(square);
        let whole = raster::pixels(&vector::board(&picture, self.theme), 8 * width, 8 * height)?;
        let mut old = std::mem::take(&mut self.squares).into_iter();
        for square in Square::all() {
            let x = i32::try_from(u32::from(square.column()) * width)?;
            let y = i32::try_from(u32::from(square.row()) * height)?;
            let pixels = IntRect::from_xywh(x, y, width, height)
                .and_then(|part| whole.clone_rect(part))
                .context("a square has no area")?;
            let same = old.next().filter(|tile| tile.pixels == pixels);
            self.squares.push(same.unwrap_or(Tile { pixels, encoded: None }));
        }
        self.drawn = Some(picture);
        Ok(())
    }

    fn trim(&self, trim: Trim, cells: Size, id: u32) -> Result<Buffer> {
        let (width, height) = self.in_pixels(cells);
        let across = f32::from(cells.width * self.cell.width) / f32::from(self.cell.height);
        let svg = match trim {
            Trim::Label(label) => vector::label(label, (across, cells.height.into()), self.theme),
            Trim::Sample(sample) => vector::sample(sample, across, self.theme),
        };
        encode(self.protocol, raster::pixels(&svg, width, height)?, cells, id)
    }
}

/// The cells that make the terminal show these pixels.
fn encode(protocol: Protocol, pixels: Pixmap, size: Size, id: u32) -> Result<Buffer> {
    let (width, height) = (pixels.width(), pixels.height());
    let image =
        RgbaImage::from_raw(width, height, pixels.take()).context("an image is cut short")?.into();
    let (in_tmux, in_shared_memory) = (false, false);
    let encoded = match protocol {
        Protocol::Kitty { compresses } => protocol::Protocol::Kitty(Kitty::new(
            image,
            size,
            id,
            in_tmux,
            compresses,
            in_shared_memory,
        )?),
        Protocol::Sixel => protocol::Protocol::Sixel(Sixel::new(image, size, in_tmux)?),
        Protocol::Iterm => protocol::Protocol::ITerm2(Iterm2::new(image, size, in_tmux)?),
    };
    let mut cells = Buffer::empty(size.into());
    Image::new(&encoded).render(cells.area, &mut cells);
    Ok(cells)
}

fn copy(cells: &Buffer, to: Rect, screen: &mut Buffer) {
    for (at, cell) in cells.area.positions().zip(&cells.content) {
        if let Some(target) = screen.cell_mut(at.offset(Offset::from(to.as_position()))) {
            target.clone_from(cell);
        }
    }
}
