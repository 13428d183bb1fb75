//! Text as paths, from `assets/letters.txt`, so that a picture needs no font.

const LETTERS: &str = include_str!("../../../assets/letters.txt");
/// The height of a capital, and the space between two letters, in the file's units.
const HEIGHT: f32 = 14.0;
const GAP: f32 = 2.4;

/// A character's width and path.
pub(super) fn letter(wanted: char) -> Option<(f32, &'static str)> {
    let rest = LETTERS.lines().find_map(|line| line.strip_prefix(wanted)?.strip_prefix('|'))?;
    let (width, path) = rest.split_once('|')?;
    Some((width.parse().ok()?, path))
}

/// The text round the point `(x, y)`, with capitals `height` tall.
pub(super) fn text(text: &str, (x, y): (f32, f32), height: f32, ink: &str) -> String {
    let (mut paths, mut width) = (Vec::new(), 0.0);
    for (advance, path) in text.chars().filter_map(letter) {
        paths.push(format!(r#"<path transform="translate({width:.1})" d="{path}"/>"#));
        width += advance + GAP;
    }
    let scale = height / HEIGHT;
    let (left, top) = (x - scale * (width - GAP) / 2.0, y - height / 2.0);
    format!(
        r#"<g transform="translate({left:.1} {top:.1}) scale({scale:.3})" fill="none" stroke="{ink}" stroke-width="1.9">{}</g>"#,
        paths.concat()
    )
}
