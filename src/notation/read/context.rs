//! Where a token stands: in which brackets, under which name, in a section that counts or not.

use super::token::{Kind, Token};
use super::vocabulary::{self, Label};
use crate::board::Piece;

/// What an open bracket belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Bracket {
    Plain,
    Call,
    PuzzleCall,
}

/// A stretch of text that holds no position.
#[derive(Clone, Copy)]
enum Mute {
    /// An answer at this depth: to the end of its line, or of its paragraph if it stands
    /// under its heading.
    Answer { depth: usize, begun: bool, below: bool },
    /// To the next heading, or to test code after its first paragraph.
    Aside { begun: bool, past_paragraph: bool },
    /// To the end of the line, or to the next case on it.
    Line,
}

/// A piece's name whose value is not over yet.
#[derive(Clone, Copy)]
struct Named {
    piece: Piece,
    depth: usize,
    begun: bool,
    /// The value's line has ended, so only a further item of a list still belongs to it.
    stale: bool,
}

/// What the present line has held so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Counts only lines that hold something.
    pub number: usize,
    /// Counts the empty ones.
    pub paragraph: usize,
    pub tokens: usize,
    pub has_words: bool,
    pub is_prose: bool,
    /// Whether a value is being assigned to a name that is no piece's.
    pub assigns: bool,
}

#[derive(Default)]
pub(super) struct Context {
    pub line: Line,
    brackets: Vec<Bracket>,
    named: Option<Named>,
    mute: Option<Mute>,
    /// The kind of the token before.
    previous: Option<Kind>,
}

impl Context {
    pub const fn depth(&self) -> usize {
        self.brackets.len()
    }

    pub fn forget_brackets(&mut self) {
        // The innermost may be the one that the next case has just opened.
        self.brackets.drain(..self.depth().saturating_sub(2));
    }

    /// The piece that the present value is named for.
    pub fn role(&self) -> Option<Piece> {
        self.named.map(|named| named.piece)
    }

    pub const fn end_role(&mut self) {
        self.named = None;
    }

    pub fn follows_function(&self) -> bool {
        self.previous == Some(Kind::Function)
    }

    pub fn in_puzzle_call(&self) -> bool {
        self.follows_function() || self.brackets.contains(&Bracket::PuzzleCall)
    }

    /// Whether a value here can only be meant as part of a position.
    pub fn is_firm(&self) -> bool {
        match self.role() {
            Some(_) => !self.line.is_prose,
            None => {
                self.in_puzzle_call()
                    || !(self.line.has_words || self.brackets.contains(&Bracket::Call))
            }
        }
    }

    /// Mutes what is left of the line, which is an answer.
    pub const fn mute_line(&mut self) {
        self.mute = Some(Mute::Line);
    }

    /// Whether the recognisers are to see this token. [`Self::pass`] follows it either way.
    pub fn admit(&mut self, token: &Token) -> bool {
        if let Some(named) = self.named {
            let at_level = self.depth() <= named.depth;
            let is_over = match token.kind {
                Kind::Bullet | Kind::Newline => false,
                _ if named.stale => true,
                Kind::Separator => {
                    at_level
                        && (token.text == ";"
                            || (token.text == ","
                                && named.piece != Piece::Queen
                                && self.previous != Some(Kind::Number)))
                }
                Kind::Name(_) => at_level && named.begun,
                Kind::Function => true,
                _ => false,
            };
            self.named = (!is_over)
                .then_some(Named { stale: named.stale && token.kind == Kind::Newline, ..named });
        }
        let Some(mute) = self.mute else { return true };
        let names_value = matches!(token.kind, Kind::Name(Label::Role(_) | Label::Board));
        let resumes = matches!(token.kind, Kind::Name(Label::Start))
            || match mute {
                Mute::Line => {
                    names_value
                        || matches!(
                            token.kind,
                            Kind::Function | Kind::Name(Label::Answer | Label::Aside)
                        )
                }
                Mute::Aside { past_paragraph, .. } => {
                    past_paragraph
                        && !self.line.is_prose
                        && (names_value || token.kind == Kind::Function)
                }
                Mute::Answer { depth, begun, .. } => match token.kind {
                    Kind::Function | Kind::Name(Label::Answer | Label::Aside) => true,
                    Kind::Close => depth > 0 && self.depth() <= depth,
                    Kind::Separator => depth > 0 && self.depth() <= depth && token.text == ",",
                    _ => names_value && begun,
                },
            };
        if resumes {
            self.mute = None;
        }
        resumes || token.kind == Kind::Newline
    }

    /// Moves on past a token.
    pub fn pass(&mut self, token: &Token) {
        let after_function = self.previous.replace(token.kind) == Some(Kind::Function);
        if token.kind == Kind::Newline {
            return self.end_line();
        }
        self.line.tokens += 1;
        if token.kind != Kind::Rule {
            if let Some(Mute::Answer { begun, .. } | Mute::Aside { begun, .. }) = &mut self.mute {
                *begun = true;
            }
            if let Some(named) = &mut self.named {
                named.begun = true;
            }
        }
        match token.kind {
            Kind::Open | Kind::Call if after_function => self.brackets.push(Bracket::PuzzleCall),
            Kind::Open => self.brackets.push(Bracket::Plain),
            Kind::Call => self.brackets.push(Bracket::Call),
            Kind::Close => {
                if self.brackets.pop() == Some(Bracket::PuzzleCall)
                    && self.mute.is_none()
                    && token.text == ")"
                {
                    self.mute_line();
                }
                self.named.take_if(|named| named.depth > self.brackets.len());
            }
            Kind::Function => self.line.has_words = true,
            Kind::Word => {
                self.line.has_words = true;
                if token.after != b'.' && vocabulary::is_prose(token.text) {
                    (self.line.is_prose, self.named) = (true, None);
                }
            }
            Kind::Name(label) if self.mute.is_none() => self.name(label),
            _ => {}
        }
    }

    fn name(&mut self, label: Label) {
        let depth = self.depth();
        match label {
            Label::Role(piece) => {
                self.named = Some(Named { piece, depth, begun: false, stale: false });
            }
            Label::Start => {
                self.line = Line {
                    number: self.line.number,
                    paragraph: self.line.paragraph,
                    tokens: 1,
                    ..Line::default()
                };
                self.brackets.clear();
            }
            Label::Answer => self.mute = Some(Mute::Answer { depth, begun: false, below: false }),
            Label::Aside => self.mute = Some(Mute::Aside { begun: false, past_paragraph: false }),
            Label::Board | Label::Other => (self.line.assigns, self.line.has_words) = (true, true),
        }
    }

    fn end_line(&mut self) {
        let (is_blank, here) = (self.line.tokens == 0, self.depth());
        match &mut self.mute {
            Some(Mute::Answer { begun: false, below, .. }) => *below = true,
            Some(Mute::Answer { depth, below, .. }) if is_blank || (!*below && here <= *depth) => {
                self.mute = None;
            }
            Some(Mute::Aside { begun, past_paragraph }) => *past_paragraph |= *begun && is_blank,
            Some(Mute::Line) => self.mute = None,
            _ => {}
        }
        if let Some(named) = &mut self.named {
            named.stale |= named.begun && here <= named.depth;
        }
        if is_blank && self.named.is_none() {
            // So that a bracket which prose left open does not count for ever.
            self.brackets.clear();
        }
        let paragraph = self.line.paragraph + usize::from(is_blank);
        self.line = Line {
            number: self.line.number + usize::from(!is_blank),
            paragraph,
            ..Line::default()
        };
    }
}
