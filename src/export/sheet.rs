//! A printable worksheet: one page of HTML that needs nothing beside it.
//!
//! A board's note is the only text in it that is not ours, and so the only one that is escaped.

use std::io::{self, Write};

use super::{Options, html};
use crate::picture::vector;
use crate::solver::{Position, Puzzle};
use crate::words;

/// Six boards fill a sheet of A4 or Letter, in two columns.
const STYLE: &str = "
figure { display: inline-block; vertical-align: top; box-sizing: border-box; width: 50%; margin: 0 0 3mm; padding: 0 4mm; break-inside: avoid; }
ul { font-size: 9pt; margin: 0 0 3mm; padding-left: 8mm; }
.blank { display: inline-block; width: 45mm; border-bottom: 1px solid #000; }
";
const TITLE: &str = "Attacks on the chessboard";
const BLANK: &str = r#"<span class="blank"></span>"#;

/// Writes numbered boards with their questions. Their answers and notes follow on a new page, unless
/// `options` leaves them out. Each board is written as it is drawn, so that memory stays level.
pub(crate) fn sheet(
    out: &mut impl Write,
    cases: &[(Position, String)],
    options: Options,
) -> io::Result<()> {
    write!(out, "{}", html::head(TITLE, STYLE))?;
    writeln!(out, "<section>\n<header><h1>{TITLE}</h1><p>Name: {BLANK}</p></header>\n<ul>")?;
    for puzzle in Puzzle::ALL {
        if cases.iter().any(|(position, _)| position.puzzle() == puzzle) {
            let rules = puzzle.rules();
            writeln!(out, "<li>{} <b>{}</b></li>", rules.summary, rules.on_paper)?;
        }
    }
    writeln!(out, "</ul>")?;
    boards(out, cases, Options { answer: false, ..options })?;
    if options.answer {
        writeln!(out, "</section>\n<section>\n<header><h1>Answer key</h1></header>")?;
        boards(out, cases, options)?;
    }
    writeln!(out, "</section>\n</html>")
}

fn boards(out: &mut impl Write, cases: &[(Position, String)], options: Options) -> io::Result<()> {
    for (number, (position, note)) in (1..).zip(cases) {
        let question = position.puzzle().rules().question;
        let board = vector::diagram(&options.picture(position), "", options.theme);
        let answer = if options.answer {
            let note = html::escaped(note);
            let gap = if note.is_empty() { "" } else { "<br>" };
            format!("<b>{}</b>{gap}{note}", words::answer(position))
        } else {
            BLANK.into()
        };
        // A space between two figures would push the second onto a row of its own.
        write!(
            out,
            "<figure><figcaption><b>{number}.</b> {question}</figcaption>\n{board}\n<p>Answer: {answer}</p></figure>"
        )?;
    }
    Ok(())
}
