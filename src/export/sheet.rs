//! A printable worksheet: one page of HTML that needs nothing beside it.
//!
//! Every word in it is ours or the solver's, so nothing needs escaping.

use crate::picture::{Picture, Theme, vector};
use crate::solver::{Position, solve};
use crate::words;

/// Six boards fill a sheet of A4 or Letter, in two columns.
const STYLE: &str = "
@page { margin: 12mm; }
body { font: 11pt/1.3 system-ui, sans-serif; color: #000; background: #fff; max-width: 186mm; margin: 0 auto; }
@media screen { body { padding: 12mm; } }
header { display: flex; justify-content: space-between; align-items: baseline; margin-bottom: 3mm; break-after: avoid; }
h1 { font-size: 15pt; margin: 0; }
section + section { break-before: page; }
figure { display: inline-block; vertical-align: top; box-sizing: border-box; width: 50%; margin: 0 0 3mm; padding: 0 4mm; break-inside: avoid; }
svg { display: block; width: 65mm; max-width: 100%; height: auto; }
p { margin: 0; }
.blank { display: inline-block; width: 45mm; border-bottom: 1px solid #000; }
";
const BLANK: &str = r#"<span class="blank"></span>"#;

/// Numbered boards with their questions, and if `has_key`, their answers from a new page on.
pub(crate) fn sheet(positions: &[Position], theme: Theme, has_key: bool) -> String {
    let section = |heading: &str, is_key: bool| {
        let figures = positions.iter().enumerate().map(|(index, position)| {
            let rays = if is_key { solve(position).rays } else { Vec::new() };
            let board = vector::diagram(&Picture::new(position, &rays), "", theme);
            let answer = if is_key { format!("<b>{}</b>", words::answer(position)) } else { BLANK.into() };
            let (number, question) = (index + 1, position.puzzle().rules().question);
            format!("<figure><figcaption><b>{number}.</b> {question}</figcaption>\n{board}\n<p>Answer: {answer}</p></figure>")
        });
        format!(
            "<section>\n<header>{heading}</header>\n{}\n</section>\n",
            figures.collect::<Vec<_>>().concat()
        )
    };
    let questions =
        section(&format!("<h1>Attacks on the chessboard</h1><p>Name: {BLANK}</p>"), false);
    let key = if has_key { section("<h1>Answer key</h1>", true) } else { String::new() };
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>Attacks on the chessboard</title>\n<style>{STYLE}</style>\n{questions}{key}</html>"
    )
}
