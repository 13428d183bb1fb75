//! Finding rows of cells: in a pair of brackets, in a string, or on a line of a diagram.

use std::mem;

use super::found::Sink;
use super::grid::{Grid, Row};
use super::token::{Kind, Token, is_empty_cell};

/// Brackets that hold more cells than this hold several rows, not one long one.
const LONGEST_ROW: usize = 12;
const MOST_PENDING: usize = 1024;
/// After this many lines without a row, a board is over however few rows it has.
const LONGEST_GAP: usize = 4;

#[derive(Default)]
pub(super) struct Rows<'a> {
    /// The tokens since the last bracket or line end that was dealt with.
    pending: Vec<Token<'a>>,
    pending_cells: usize,
    /// Whether those started right after an opening bracket, and so may be one row.
    in_brackets: bool,
    /// Whether the line so far has held part of a diagram.
    line_counts: bool,
    gap: usize,
    depth: isize,
    /// The depth at which the grid's rows stand.
    home: isize,
    /// How many brackets opened in a row before the pending tokens.
    opened: usize,
    grid: Grid,
    /// File labels that stand above a board yet to come.
    header: Option<bool>,
}

impl<'a> Rows<'a> {
    pub fn feed(&mut self, token: &Token<'a>, sink: &mut Sink) {
        match token.kind {
            Kind::Open | Kind::Call => {
                self.opened =
                    if self.in_brackets && self.pending_cells == 0 { self.opened + 1 } else { 1 };
                self.take_lines(sink);
                (self.depth, self.in_brackets) = (self.depth + 1, true);
            }
            Kind::Close => {
                if self.may_be_one_row() {
                    self.take_row(true, sink);
                }
                self.take_lines(sink);
                self.depth -= 1;
                if self.depth < self.home {
                    self.grid.finish(false, sink);
                }
            }
            _ if token.is_break() => {
                let is_row = self.may_be_one_row() && (self.opened > 1 || self.grid.height() > 0);
                let is_cut_off = if is_row { self.take_row(false, sink) } else { false };
                self.take_lines(sink);
                self.grid.finish(is_cut_off, sink);
            }
            // What stands before a name is not part of its value.
            Kind::Name(_) if !self.in_brackets => self.take_lines(sink),
            _ => {
                self.pending.push(*token);
                self.pending_cells += if token.kind == Kind::Cells { token.text.len() } else { 0 };
                if (token.kind == Kind::Newline && !self.may_be_one_row())
                    || self.pending.len() == MOST_PENDING
                {
                    self.take_lines(sink);
                }
            }
        }
    }

    const fn may_be_one_row(&self) -> bool {
        self.in_brackets && self.pending_cells <= LONGEST_ROW
    }

    /// Takes the pending tokens as the content of one pair of brackets, if that makes a row.
    fn take_row(&mut self, is_whole: bool, sink: &mut Sink) -> bool {
        if self.pending_cells == 0 {
            return false;
        }
        let mut row = row_of(&self.pending);
        let words = self
            .pending
            .iter()
            .filter(|token| matches!(token.kind, Kind::Word | Kind::Number))
            .count();
        let least = if self.grid.height() > 0 || !is_whole { 1 } else { 2 };
        let is_row = row.is_plausible() && row.length >= least && (words == 0 || row.length >= 6);
        if is_row {
            row.is_closed = true;
            self.add(row, self.depth - 1, sink);
            self.pending.clear();
        }
        is_row
    }

    fn take_lines(&mut self, sink: &mut Sink) {
        let mut pending = mem::take(&mut self.pending);
        for line in pending.split_inclusive(|token| token.kind == Kind::Newline) {
            if self.pending_cells > 0 || line.len() >= 7 {
                self.line(line, sink);
            }
            self.line_counts |= line.iter().any(|token| token.kind == Kind::Rule);
            if line.last().is_some_and(|token| token.kind == Kind::Newline)
                && !mem::take(&mut self.line_counts)
            {
                self.gap += 1;
                if self.gap > LONGEST_GAP {
                    self.header = None;
                }
                if self.gap > LONGEST_GAP
                    || (self.grid.is_full() && (line.len() > 1 || self.gap > 1))
                {
                    self.grid.finish(false, sink);
                }
            }
        }
        pending.clear();
        (self.pending, self.pending_cells, self.in_brackets) = (pending, 0, false);
    }

    fn line(&mut self, line: &[Token], sink: &mut Sink) {
        let of = |kind| line.iter().filter(move |token| token.kind == kind);
        if let Some(mirrored) = files(line) {
            return self.take_header(mirrored, sink);
        }
        let is_dashes = |token: &Token| token.text.bytes().all(|byte| byte == b'-');
        if of(Kind::Rule).next().is_some() && of(Kind::Cells).all(is_dashes) {
            return;
        }
        let has_words = of(Kind::Word).next().is_some();
        let label =
            of(Kind::Number).next().and_then(|token| token.text.trim_end_matches('.').parse().ok());
        let cells: usize = of(Kind::Cells).map(|token| token.text.len()).sum();
        let mut rows = Vec::new();
        if of(Kind::Cells).any(|token| token.text.len() >= 5) {
            let strings = of(Kind::Cells)
                .filter(|token| token.text.len() >= 5 || (!has_words && token.is_quoted()));
            strings.for_each(|string| split(&[*string], &mut rows));
        } else if let Some(row) = fields(line) {
            rows.push(row);
        } else if cells > LONGEST_ROW && line.iter().any(ends_row) {
            line.split(ends_row).for_each(|part| split(part, &mut rows));
        } else if cells >= if has_words { 7 } else { 5 } || (!has_words && self.takes_scraps(line))
        {
            split(line, &mut rows);
        }
        for mut row in rows.into_iter().filter(Row::is_plausible) {
            row.label = label;
            self.add(row, self.depth, sink);
        }
    }

    /// Whether a line of a few cells is part of a board: one that has a line for each cell.
    fn takes_scraps(&self, line: &[Token]) -> bool {
        let is_lone = |token: &Token| token.kind != Kind::Number;
        line.iter().all(is_lone) && !(self.grid.is_full() && self.gap > 0)
    }

    fn take_header(&mut self, mirrored: bool, sink: &mut Sink) {
        if self.grid.is_full() && self.grid.mirrored.is_none() {
            self.grid.mirrored = Some(mirrored);
        } else {
            self.header = Some(mirrored);
        }
        self.grid.finish(false, sink);
        // Labels under a board also lapse sooner than labels above one.
        (self.gap, self.line_counts) = (LONGEST_GAP - 2, true);
    }

    fn add(&mut self, mut row: Row, home: isize, sink: &mut Sink) {
        if home != self.home || (self.gap > 0 && self.grid.is_full()) {
            self.grid.finish(home > self.home, sink);
        }
        if self.grid.height() == 0 {
            self.grid.mirrored = self.header.take();
        }
        row.follows_gap = mem::take(&mut self.gap) > 0;
        (self.home, self.line_counts) = (home, true);
        self.grid.push(&row);
    }
}

fn ends_row(token: &Token) -> bool {
    matches!(token.text, ";" | "/")
}

fn cells<'a>(tokens: &'a [Token]) -> impl Iterator<Item = (u8, usize)> + Clone + 'a {
    tokens
        .iter()
        .filter(|token| token.kind == Kind::Cells)
        .flat_map(|token| token.text.bytes().zip(token.at..))
}

fn row_of(tokens: &[Token]) -> Row {
    let mut row = Row::default();
    cells(tokens).for_each(|(cell, at)| row.push(cell, at));
    row
}

/// The tokens' cells as one row, or as eight if they are a whole board.
fn split(tokens: &[Token], rows: &mut Vec<Row>) {
    if cells(tokens).count() == 64 && !cells(tokens).all(|cell| is_empty_cell(cell.0)) {
        let mut board = [Row::default(); 8];
        cells(tokens).enumerate().for_each(|(index, (cell, at))| board[index / 8].push(cell, at));
        rows.extend(board);
    } else {
        rows.push(row_of(tokens));
    }
}

/// The row of a table's line in which empty cells are left blank.
fn fields(line: &[Token]) -> Option<Row> {
    let separator = ["|", ",", ";", "\t"]
        .into_iter()
        .find(|&mark| line.iter().filter(|token| token.text == mark).count() >= 7)?;
    let line: Vec<_> = line
        .iter()
        .filter(|token| {
            token.text == separator || matches!(token.kind, Kind::Cells | Kind::Number | Kind::Word)
        })
        .collect();
    let mut fields: Vec<_> = line.split(|token| token.text == separator).collect();
    let is_label = |field: &[&Token]| matches!(field, [token] if token.kind == Kind::Number);
    if separator == "|" && fields.len() > 8 {
        // Outside the frame there are at most labels.
        fields.pop_if(|field| field.is_empty() || is_label(field));
        fields.drain(..usize::from(fields[0].is_empty()));
    }
    fields.retain(|field| !is_label(field));
    if fields.len() == 9 {
        fields.pop_if(|field| field.is_empty());
    }
    let mut row = Row::default();
    for field in &fields {
        match field {
            [] => row.push(b'.', line[0].at),
            [cell] if cell.kind == Kind::Cells && cell.text.len() == 1 => {
                row.push(cell.text.as_bytes()[0], cell.at);
            }
            _ => return None,
        }
    }
    let is_indented = separator == "\t" && fields.len() != 8;
    (fields.iter().any(|field| field.is_empty()) && !is_indented).then_some(row)
}

/// Whether the line's file or column labels run backwards, if it has nothing else.
fn files(line: &[Token]) -> Option<bool> {
    let labels = || {
        let words = line
            .iter()
            .filter(|token| matches!(token.kind, Kind::Cells | Kind::Word | Kind::Number));
        words.flat_map(|token| token.text.bytes()).map(|byte| byte.to_ascii_lowercase())
    };
    [b"abcdefgh", b"01234567"].into_iter().find_map(|order| {
        let order = || order.iter().copied();
        labels().eq(order()).then_some(false).or_else(|| labels().eq(order().rev()).then_some(true))
    })
}
