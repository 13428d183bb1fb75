//! One line of a drawn board, with or without a frame and labels.

use super::found::offset;
use super::grid::Row;
use super::token::{SHORTEST_ROW, is_cell, is_quote};

/// No drawn row is longer, even two side by side in wide boxes.
const LONGEST_LINE: usize = 200;

pub(super) enum Drawn {
    Row(Row),
    /// The labels of the columns, and whether they run from h to a.
    Files {
        mirrored: bool,
    },
    /// Part of a frame.
    Rule,
}

/// What the line is, if it is part of a diagram. It starts at `at` in the whole text.
pub(super) fn line(line: &str, at: usize) -> Option<Drawn> {
    // A bracket at either end makes it code. One in the middle can only be a typo.
    let is_bracket = |glyph: char| "[](){}".contains(glyph);
    let inner = line.trim_matches([' ', '\t', ',', ';']);
    if inner.starts_with(is_bracket)
        || inner.ends_with(is_bracket)
        || line.len() > LONGEST_LINE
        || line.bytes().any(is_quote)
    {
        return None;
    }
    let mut cells = fields(line).unwrap_or_else(|| {
        let glyphs = line
            .char_indices()
            .filter(|(_, glyph)| !glyph.is_whitespace() && !"|,;:>".contains(*glyph));
        glyphs.map(|(at, glyph)| (u8::try_from(glyph).unwrap_or(b'?'), at)).collect()
    });
    let text: Vec<_> = cells.iter().map(|cell| cell.0.to_ascii_lowercase()).collect();
    match text.trim_ascii() {
        b"abcdefgh" | b"01234567" => return Some(Drawn::Files { mirrored: false }),
        b"76543210" => return Some(Drawn::Files { mirrored: true }),
        // Half of `hgfedcba` is enough, so that a typo in the labels cannot mirror the board.
        files if files.len() <= 10 && files.windows(4).any(|it| it == b"hgfe" || it == b"dcba") => {
            return Some(Drawn::Files { mirrored: true });
        }
        // A row of dashes has eight, and no corners.
        rule @ [_, _, ..]
            if rule.iter().all(|byte| b"-+=_".contains(byte))
                && (rule.len() > 9 || !rule.iter().all(|&byte| is_cell(byte))) =>
        {
            return Some(Drawn::Rule);
        }
        _ => {}
    }
    let is_label = |cell: &mut (u8, usize)| cell.0.is_ascii_digit();
    let last = cells.pop_if(is_label);
    let first = cells.first_mut().is_some_and(is_label).then(|| cells.remove(0));
    let mut row = Row {
        label: first.or(last).map(|label| usize::from(label.0 - b'0')),
        is_drawn: true,
        ..Row::default()
    };
    for &(cell, offset) in &cells {
        row.push(cell, at + offset);
    }
    let misfits = cells.iter().filter(|cell| !is_cell(cell.0)).count();
    // Eight rows may also stand on one line, as eight words.
    ((SHORTEST_ROW..=24).contains(&cells.len()) && misfits <= 1).then_some(Drawn::Row(row))
}

/// The cells of a table's row, where an empty field is an empty cell.
fn fields(line: &str) -> Option<Vec<(u8, usize)>> {
    let separator = ['|', '\t', ',', ';', super::normalize::CELL_END]
        .into_iter()
        .find(|&it| line.matches(it).count() >= 7)?;
    let mut fields: Vec<_> = line.split(separator).collect();
    // A frame's outer bars have no cell outside them, and a separator may follow the last cell.
    if fields.len() > 8 {
        fields.pop_if(|last| last.trim().is_empty());
    }
    if fields.len() > 8 && separator == '|' && fields[0].trim_matches([' ', '>']).is_empty() {
        fields.remove(0);
    }
    let cell = |field: &str| match field.trim().as_bytes() {
        [] => Some((b' ', offset(field, line))),
        [cell] => Some((*cell, offset(field.trim(), line))),
        _ => None,
    };
    fields.into_iter().map(cell).collect()
}
