//! Reading a text line by line: the shapes that fill a line first, and else its tokens.

use unicode_width::UnicodeWidthStr;

use super::diagram::{self, Drawn};
use super::found::{Find, offset};
use super::normalize::first_line;
use super::pairing::Pairing;
use super::parser::Parser;
use super::table::{self, Columns};
use super::token::{self, Kind, Token};
use super::vocabulary::{self, Meaning};
use super::{half, piece_list, shapes};
use crate::board::{Piece, Square};
use crate::solver::Puzzle;

/// A longer line is read in parts, so that it cannot fill memory.
const MOST_TOKENS: usize = 8192;

/// The finds of a text, in order.
pub(super) struct Reader<'a> {
    text: &'a str,
    /// Where reading goes on; past the end once all is done.
    at: usize,
    /// The end of a line of which only a part has been read.
    line_end: Option<usize>,
    tokens: Vec<Token<'a>>,
    parser: Parser<'a>,
    /// The last line's last token, and whether that line had a comma.
    last: Option<(Kind, bool)>,
    table: Option<Columns>,
}

impl Iterator for Reader<'_> {
    type Item = Find;

    fn next(&mut self) -> Option<Find> {
        // The latest find is held back, as its output or its explanation may follow.
        while self.parser.pairing.report.finds.len() < 2 && self.at <= self.text.len() {
            self.read_line();
            if self.at > self.text.len() {
                self.parser.finish();
                self.parser.pairing.end_board();
                self.parser.pairing.settle();
                self.parser.pairing.report.finish();
            }
        }
        self.parser.pairing.report.finds.pop_front()
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, puzzle: Option<Puzzle>, is_comments: bool) -> Self {
        let parser = Parser::new(text, Pairing::new(text, puzzle, is_comments));
        Self { text, at: 0, line_end: None, tokens: Vec::new(), parser, last: None, table: None }
    }

    fn next_line(&self) -> &'a str {
        first_line(self.text.get(self.at..).unwrap_or_default())
    }

    fn read_line(&mut self) {
        let (start, is_new) = (self.at, self.line_end.is_none());
        let line = self.line_end.map_or_else(|| self.next_line(), |end| &self.text[start..end]);
        self.tokens.clear();
        let length = token::read(line, start, MOST_TOKENS, &mut self.tokens);
        self.line_end = (length < line.len()).then_some(start + line.len());
        self.at = start + length + usize::from(self.line_end.is_none());
        if is_new && (self.fills_line(line) || !self.start_line(line)) {
            return;
        }
        for (index, token) in self.tokens.iter().enumerate() {
            if let Err(fault) = self.parser.feed(token, self.tokens.get(index + 1)) {
                self.at = self.line_end.take().map_or(self.at, |end| end + 1);
                return self.end_statement().whole(fault.at, Err(fault));
            }
        }
        let has_comma = self.tokens.iter().any(|token| token.kind == Kind::Comma);
        self.parser.end_line(has_comma || self.tokens.len() < 2 || self.line_end.is_some());
        self.last = self.tokens.last().map(|last| (last.kind, has_comma));
    }

    /// Closes what the last line left open, unless this one carries it on. Returns whether this one has tokens to read.
    fn start_line(&mut self, line: &str) -> bool {
        let is_bullet = |token: &&Token| matches!(token.text, "-" | "*") && token.after == b' ';
        let has_bullet =
            self.tokens.drain(..self.tokens.iter().take_while(is_bullet).count()).count() > 0;
        let follows_comma = matches!(self.last, Some((Kind::Comma, _)));
        let Some(first) = self.tokens.first() else {
            let is_between_bullets = self.next_line().trim_start().starts_with("- ");
            if !(self.parser.is_in_brackets() || is_between_bullets) {
                self.parser.new_line(true, follows_comma, false, "");
            }
            self.parser.pairing.empty_line();
            return false;
        };
        self.parser.new_line(
            self.carries_on(first.kind, line),
            follows_comma,
            has_bullet,
            first.text,
        );
        // Under `if answer:`, a line of code is no answer. After `answer =`, it is.
        let may_be_answer = matches!(first.text, "[" | "(") || first.is_square_like();
        if !(may_be_answer || self.text[..first.at].trim_end().ends_with('=')) {
            self.parser.expect_no_answer();
        }
        self.parser.line_is_bare = (self.parser.line_is_bare || !self.parser.is_in_brackets())
            && is_bare(line, &self.tokens);
        let is_in_brackets = self.parser.is_in_brackets();
        // Brackets that were left open have only now given up their values.
        if !is_in_brackets && self.follows_empty_line(line) {
            self.parser.pairing.empty_line();
        }
        self.parser.pairing.start_line(line, is_in_brackets);
        self.parser.pairing.report.text_has_words |= !self.parser.line_is_bare;
        true
    }

    /// Whether the brackets that are open stay so on a line that starts with `first`. If not, one
    /// lacks its end, and must not swallow the cases after it.
    fn carries_on(&self, first: Kind, line: &str) -> bool {
        let is_indented = line.starts_with([' ', '\t']);
        match (self.last, first) {
            (_, Kind::Open | Kind::Word) if !is_indented && self.follows_empty_line(line) => false,
            (Some((Kind::Comma | Kind::Open | Kind::Sign | Kind::Stop, _)), _)
            | (_, Kind::Comma | Kind::Close) => true,
            // NumPy and Lisp write no commas at all.
            (Some((Kind::Close, false)), Kind::Open) => is_indented,
            (_, Kind::Cells) => self.parser.is_in_row(),
            _ => false,
        }
    }

    /// Reads the line if it is one shape from end to end.
    fn fills_line(&mut self, line: &'a str) -> bool {
        let at = offset(line, self.text);
        let drawn = diagram::line(line, at);
        if let Some(drawn) =
            drawn.filter(|_| !self.parser.is_in_row() || self.follows_empty_line(line))
        {
            if self.parser.is_in_row() {
                self.end_statement().end_board();
            }
            let pairing = self.end_statement();
            match drawn {
                Drawn::Row(row) => pairing.row(row),
                Drawn::Files { mirrored } => pairing.grid.is_mirrored = mirrored,
                Drawn::Rule => {}
            }
        } else if let Some(fields) = self.table.and_then(|columns| columns.row(line)) {
            let [rook, bishop] =
                fields.map(|field| shapes::square(field, offset(field, self.text)));
            let draft = half::place(Puzzle::Duel, [(Piece::Rook, &rook), (Piece::Bishop, &bishop)]);
            self.end_statement().whole(at, draft);
        } else if let Some(length) = self.all_squares(at) {
            (self.at, self.line_end) = (at + length, None);
        } else {
            if line.contains(char::is_alphanumeric) {
                self.table =
                    self.has_word(vocabulary::has_bishop).then(|| Columns::of(line)).flatten();
            }
            return self.has_word(piece_list::may_be_in_list) && self.piece_lists(line);
        }
        true
    }

    fn follows_empty_line(&self, line: &str) -> bool {
        self.text[..offset(line, self.text)].ends_with("\n\n")
    }

    fn is_whole_text(&self, line: &str) -> bool {
        let (before, rest) = self.text.split_at(offset(line, self.text));
        // Looks outwards from the line, so that it stops at the nearest other word.
        before.chars().rev().all(char::is_whitespace)
            && rest[line.len()..].chars().all(char::is_whitespace)
    }

    fn has_word(&self, fits: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().any(|token| token.kind == Kind::Word && fits(token.text))
    }

    /// The length of a list of all 64 squares, if the line starts one.
    fn all_squares(&self, at: usize) -> Option<usize> {
        let first = self.tokens.iter().find(|token| token.kind != Kind::Comma)?;
        Square::named(first.text.trim_matches('_'))?;
        table::all_squares(&self.text[at..])
    }

    fn piece_lists(&mut self, line: &'a str) -> bool {
        let mut lists = piece_list::find(line, self.is_whole_text(line));
        let Some(last) = lists.last_mut() else { return false };
        self.at = offset(line, self.text) + line.len() + 1;
        self.line_end = None;
        // A list goes on over lines that are indented further.
        let indent = |line: &str| line.len() - line.trim_start().len();
        while let next = self.next_line()
            && indent(next) > indent(line)
            && piece_list::is_only_pieces(next)
        {
            last.text = &self.text[offset(last.text, self.text)..self.at + next.len()];
            self.at += next.len() + 1;
        }
        for list in &lists {
            let at = offset(list.text.trim_start(), self.text);
            let draft = piece_list::read(list, self.text, self.parser.pairing.puzzle);
            self.end_statement().whole(at, draft);
        }
        true
    }

    fn end_statement(&mut self) -> &mut Pairing<'a> {
        self.parser.finish();
        self.last = None;
        &mut self.parser.pairing
    }
}

/// Whether the line has no words but headings and the duel's answers; or starts with two squares,
/// so that its words are a remark on them.
fn is_bare(line: &str, tokens: &[Token]) -> bool {
    let is_label = |token: &Token| {
        let meaning = vocabulary::meaning_in_place(token);
        vocabulary::is_verdict(token.text)
            || (meaning.is_heading() && meaning != Meaning::Explanation)
    };
    let is_wordy = |(index, token): (usize, &Token)| match token.kind {
        // One letter is a typo, and a short word beside a square may be the other square.
        Kind::Word => {
            let letters: usize = token.text.matches(char::is_alphabetic).map(str::width).sum();
            letters > if tokens.len() > 2 { 1 } else { 2 } && !is_label(token)
        }
        Kind::Sign => {
            tokens[..index].last().is_none_or(|name| name.kind != Kind::Number && !is_label(name))
        }
        Kind::Open => {
            token.text != "[" && (token.before.is_ascii_alphabetic() || index + 1 == tokens.len())
        }
        Kind::Operator | Kind::Fen => true,
        _ => false,
    };
    let is_square = |token: &Token| Square::named(token.text).is_some();
    match tokens {
        // One item of a longer list.
        [only, last] if only.is_square_like() && last.text == "," => false,
        [one, other, rest @ ..]
            if is_square(one) && is_square(other) && !rest.iter().any(Token::is_square_like) =>
        {
            true
        }
        // A title such as `## v2` is no half of a case.
        _ => !line.starts_with("##") && !tokens.iter().enumerate().any(is_wordy),
    }
}
