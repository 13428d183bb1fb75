//! From values to cases: rows into boards, and halves into pairs.

use std::mem;

use super::found::{Draft, Flaw};
use super::grid::{BoardRows, Row};
use super::half::{self, Between, Half, Worth};
use super::report::{Prose, Reporter};
use super::shapes::{self, MOST_ENTRIES, Name, Shape, Value};
use crate::board::{Piece, Square};
use crate::notation::error::Problem;
use crate::solver::Puzzle;

#[derive(Default)]
pub(super) struct Pairing<'a> {
    /// The puzzle that the caller asked for.
    pub puzzle: Option<Puzzle>,
    /// In comments, half a case is noise, and so is a faulty one without names.
    is_comments: bool,
    pub report: Reporter<'a>,
    pub grid: BoardRows,
    /// The case so far: no half, one, or both.
    halves: Vec<Half>,
    between: Between,
    /// The latest unnamed half that came while a named one was waiting for its partner.
    passed: Option<Half>,
    /// Counts the lines of only brackets and numbers since the last case. An even count marks a
    /// case's second line, so that a damaged first line does not shift every later case.
    short_lines: usize,
    /// The queens of the last case, until its paragraph ends.
    last_queens: Vec<Square>,
}

impl<'a> Pairing<'a> {
    pub fn new(text: &'a str, puzzle: Option<Puzzle>, is_comments: bool) -> Self {
        Self { puzzle, is_comments, report: Reporter::new(text), ..Self::default() }
    }

    /// Starts a line that has tokens.
    pub fn start_line(&mut self, line: &str, is_in_brackets: bool) {
        let has_word =
            line.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        let is_short = !is_in_brackets && !has_word && line.contains(['[', ']', '"']);
        self.short_lines = if is_short { self.short_lines + 1 } else { 0 };
        self.set_explanation(self.report.explanation.on(line));
    }

    /// Enters or leaves an explanation. Unnamed halves that wait belong to the side they were on.
    pub fn set_explanation(&mut self, next: Prose) {
        let is_outside = |state| state == Prose::Outside;
        if is_outside(self.report.explanation) != is_outside(next)
            && !self.halves.iter().any(Half::is_argument)
        {
            self.settle();
        }
        self.report.explanation = next;
    }

    pub fn empty_line(&mut self) {
        if !self.grid.spans_gaps() {
            self.end_board();
        }
        // Arguments wait: the other half may follow, or more queens may be added to the list.
        let is_bare_answer =
            matches!(self.halves.as_slice(), [only] if only.is_answer_to(&self.last_queens));
        if is_bare_answer || (self.halves.len() == 2 && !self.halves.iter().any(Half::is_argument))
        {
            self.settle();
        }
        self.last_queens.clear();
        (self.between, self.short_lines) = (self.between.max(Between::EmptyLine), 0);
        self.set_explanation(self.report.explanation.on(""));
    }

    /// Something stands here that is no part of a position.
    pub fn gap(&mut self) {
        self.end_board();
        self.between = Between::Something;
    }

    pub fn row(&mut self, row: Row) {
        let follows_gap = mem::replace(&mut self.between, Between::Nothing) == Between::EmptyLine;
        self.grid.push(Row { follows_gap, ..row });
    }

    pub fn end_board(&mut self) {
        if self.grid.has_rows() {
            for (at, draft) in self.grid.finish(self.puzzle) {
                self.whole(at, draft);
            }
        }
    }

    /// A case that came in one piece.
    pub fn whole(&mut self, at: usize, draft: Result<Draft, Flaw>) {
        self.gap();
        self.settle();
        self.report.add(at, draft, true);
        self.short_lines = 0;
    }

    /// Takes the values out of `values`, which is in the order of the text.
    pub fn take(&mut self, values: &mut Vec<Value>) {
        shapes::gather_loose(values);
        // An answer, a list's number or a stray letter may stand between two halves.
        values.retain(|value| {
            value.name != Name::Answer
                && !matches!(value.shape, Shape::Number(..) | Shape::Cells(Row { length: 1, .. }))
        });
        let mut waiting: Option<Half> = None;
        for value in values.drain(..) {
            let row = match value.shape {
                Shape::Row(row) if row.is_plausible() => Some((row, value.name == Name::Board)),
                _ => None,
            };
            let next = Half::of(value);
            if let Some(half) = waiting.take() {
                let partner = next.as_ref().filter(|next| {
                    next.statement == half.statement && half.pairs_with(next, Between::Nothing)
                });
                self.half(half, partner.is_some());
            }
            match (row, next) {
                (Some((row, is_named)), _) => {
                    self.row(row);
                    self.grid.is_named |= is_named;
                }
                (None, None) => self.gap(),
                (None, next) => waiting = next,
            }
        }
        if let Some(half) = waiting {
            self.half(half, false);
        }
    }

    /// `has_partner` says that the next value, in the same statement, would complete this one.
    fn half(&mut self, half: Half, has_partner: bool) {
        self.end_board();
        let between = mem::replace(&mut self.between, Between::Nothing);
        if let Some(queens) = self.queens_that_take(&half, between) {
            if queens.spots.len() > MOST_ENTRIES {
                queens.spots = vec![shapes::faulty(queens.at, Problem::TooLong)];
            }
            return queens.spots.extend(half.spots);
        } else if half.name == Name::Addition {
            return;
        }
        if let [first] = self.halves.as_slice() {
            let is_one_statement = first.statement == half.statement;
            let since_first = if self.passed.is_some() { Between::Something } else { between };
            if first.pairs_with(&half, since_first) && (is_one_statement || !has_partner) {
                self.short_lines = 0;
                return self.halves.push(half);
            } else if first.is_argument() && !(half.is_argument() || half.is_bare() || has_partner)
            {
                return self.let_pass(half, between);
            } else if is_one_statement
                && has_partner
                && first.is_answer_to(&half.squares().collect::<Vec<_>>())
            {
                self.halves.clear();
            }
        }
        self.settle();
        if half.is_argument() {
            self.set_explanation(Prose::Outside);
        }
        let is_second_line = self.short_lines > 0 && self.short_lines.is_multiple_of(2);
        let lost_its_first_half =
            is_second_line && half.is_bare() && !half.is_list() && !has_partner;
        self.halves.push(half);
        if lost_its_first_half {
            self.settle();
        }
    }

    /// An argument waits for its other half past the values of ordinary code, until two of those
    /// make a case.
    fn let_pass(&mut self, half: Half, between: Between) {
        let Some(earlier) = self.passed.take().filter(|it| it.pairs_with(&half, between)) else {
            self.passed = Some(half);
            return;
        };
        let both = [earlier, half];
        if half::worth(&both) == Worth::Meant {
            self.settle();
            self.halves.extend(both);
        } else {
            self.passed = both.into_iter().last();
        }
    }

    /// The queens that this half adds to, as `queens.append([2, 2])` and `queen2 = [2, 2]` do.
    fn queens_that_take(&mut self, half: &Half, between: Between) -> Option<&mut Half> {
        if half.name == Name::Addition {
            return self.halves.iter_mut().find(|list| list.name == Name::Argument(Piece::Queen));
        }
        let ended_with_its_line = matches!(self.halves.as_slice(), [king, queens]
            if king.statement == queens.statement && queens.statement != half.statement);
        let follows = between == Between::Nothing || half.is_argument();
        let joins = half.is_loose && follows && !ended_with_its_line;
        self.halves.last_mut().filter(|last| joins && last.is_loose)
    }

    pub fn settle_if_whole(&mut self) {
        if self.halves.len() == 2 {
            self.settle();
        }
    }

    /// Makes a case or an error of the halves so far, or lets them go.
    pub fn settle(&mut self) {
        let worth = match self.halves.as_slice() {
            [] => return,
            [only] if self.is_comments || only.is_answer_to(&self.last_queens) => Worth::Noise,
            [one, other]
                if self.is_comments
                    && !one.is_argument()
                    && one.faults().chain(other.faults()).count() > 0 =>
            {
                Worth::Noise
            }
            halves => half::worth(halves),
        };
        let (at, is_bare) = (self.halves[0].at, self.halves.iter().all(Half::is_bare));
        match worth {
            Worth::Meant => {
                self.last_queens.clear();
                self.last_queens.extend(
                    self.halves.iter().filter(|half| half.is_list()).flat_map(Half::squares),
                );
                self.report.add(at, half::draft(&self.halves), is_bare);
            }
            Worth::Doubtful if !self.is_comments => {
                self.report.doubt(at, half::draft(&self.halves), is_bare);
            }
            Worth::Doubtful | Worth::Noise => {}
        }
        self.halves.clear();
        self.passed = None;
    }
}
