//! From SVG to pixels.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

fn parse(svg: &str) -> Result<Tree> {
    Ok(Tree::from_str(svg, &Options::default(), &Resolvers::default())?)
}

/// The drawing, stretched to this many pixels.
pub(crate) fn pixels(svg: &str, width: u32, height: u32) -> Result<Pixmap> {
    let mut pixmap = Pixmap::new(width, height).context("the picture has no area")?;
    draw_over(svg, &mut pixmap)?;
    Ok(pixmap)
}

/// Lays the drawing over the whole of `pixmap`.
pub(crate) fn draw_over(svg: &str, pixmap: &mut Pixmap) -> Result<()> {
    let tree = parse(svg)?;
    let scale = |pixels: u32, units: f32| f32::from(u16::try_from(pixels).unwrap_or(0)) / units;
    let stretch = Transform::from_scale(
        scale(pixmap.width(), tree.size().width()),
        scale(pixmap.height(), tree.size().height()),
    );
    resvg::render(&tree, stretch, &mut pixmap.as_mut());
    Ok(())
}

/// The drawing as a PNG file, at twice its stated size, which is sharp on a slide.
pub(crate) fn png(svg: &str) -> Result<Vec<u8>> {
    let size = parse(svg)?.size().to_int_size();
    Ok(pixels(svg, 2 * size.width(), 2 * size.height())?.encode_png()?)
}
