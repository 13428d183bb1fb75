//! The one table of keys, which drives dispatch, hints and help.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};
use tui_input::InputRequest as Edit;

use self::Key::{Ctrl, Plain};
use super::{Action as A, Menu as List, Topic};
use crate::board::Direction::{East, North, South, West};
use crate::board::Piece;
use crate::solver::Puzzle;

/// A key as the table names it. Shift shows only in the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

impl Key {
    pub const ENTER: Self = Plain(Enter);

    /// The keys of an event: none for a release, and two for Alt with a character, which is how
    /// Esc arrives when another key follows it closely.
    pub fn of(event: KeyEvent) -> Vec<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            _ if event.kind == KeyEventKind::Release => vec![],
            // A line feed is Ctrl-J in raw mode.
            (Char('j'), true, false) => vec![Plain(Enter)],
            (Char('h'), true, false) => vec![Plain(Backspace)],
            (Char(letter), true, false) => vec![Ctrl(letter.to_ascii_lowercase())],
            // Some terminals send these for Option with an arrow.
            (Char('b' | 'f'), false, true) => vec![],
            (Char(letter), false, true) => vec![Plain(Esc), key(letter)],
            // Windows sends AltGr as Ctrl with Alt, so that is a plain character too.
            (code, ..) => vec![Plain(code)],
        }
    }
}

/// Where a binding applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    Board,
    /// On top of the board's keys, which put the piece back first.
    Carry,
    Prompt,
    Confirm,
    Trace,
    Menu,
    Page,
}

/// Keys that belong together.
pub(crate) struct Binding {
    pub scope: Scope,
    /// The keys, as help and the manual write them.
    pub label: &'static str,
    pub does: &'static str,
    pub keys: &'static [(Key, A)],
    pub hint: Option<Hint>,
}

/// A binding's short form for the bottom of the screen.
#[derive(Clone, Copy)]
pub(crate) struct Hint {
    /// Empty for the open puzzle's pieces.
    pub keys: &'static str,
    pub word: &'static str,
    /// Where room is short, the highest ranks go first.
    pub rank: u8,
}

impl Binding {
    const fn hint(mut self, keys: &'static str, word: &'static str, rank: u8) -> Self {
        self.hint = Some(Hint { keys, word, rank });
        self
    }
}

const fn bind(
    scope: Scope,
    label: &'static str,
    does: &'static str,
    keys: &'static [(Key, A)],
) -> Binding {
    Binding { scope, label, does, keys, hint: None }
}

const fn key(letter: char) -> Key {
    Plain(Char(letter))
}

use Scope::{Anywhere, Board, Carry, Confirm, Menu, Page, Prompt, Trace};

#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = &[
    bind(Board, "arrows h j k l", "move the cursor", &[
        (Plain(Left), A::Move(West)), (Plain(Down), A::Move(South)), (Plain(Up), A::Move(North)), (Plain(Right), A::Move(East)),
        (key('h'), A::Move(West)), (key('j'), A::Move(South)), (key('k'), A::Move(North)), (key('l'), A::Move(East)),
    ]).hint("←↓↑→", "move", 2),
    bind(Board, "g", "go to d5 or 3,3", &[(key('g'), A::Ask(Topic::Square))]),
    bind(Board, "R B p Q K r b P", "place, or take off", &[
        (key('R'), A::Place(Piece::Rook)), (key('B'), A::Place(Piece::Bishop)), (key('p'), A::Place(Piece::Pawn)),
        (key('Q'), A::Place(Piece::Queen)), (key('K'), A::Place(Piece::King)),
        (key('r'), A::Place(Piece::Rook)), (key('b'), A::Place(Piece::Bishop)), (key('P'), A::Place(Piece::Pawn)),
    ]).hint("", "place", 1),
    bind(Board, "Space", "cycle the square", &[(key(' '), A::Cycle)]),
    bind(Board, "x Del Backspace", "remove the piece", &[(key('x'), A::Remove), (Plain(Delete), A::Remove), (Plain(Backspace), A::Remove)]).hint("x", "remove", 4),
    bind(Board, "Enter", "pick up, put down", &[(Plain(Enter), A::Carry)]).hint("Enter", "pick up", 7),
    bind(Board, "X", "clear the board", &[(key('X'), A::Clear)]),
    bind(Board, "u U Ctrl-R", "undo, redo, redo", &[(key('u'), A::Undo), (key('U'), A::Redo), (Ctrl('r'), A::Redo)]).hint("u", "undo", 5),
    bind(Board, "Tab Shift-Tab", "next, previous puzzle", &[(Plain(Tab), A::Tab(1)), (Plain(BackTab), A::Tab(-1))]).hint("Tab", "puzzle", 3),
    bind(Board, "1 2 3", "open that puzzle", &[(key('1'), A::Switch(Puzzle::Rook)), (key('2'), A::Switch(Puzzle::Duel)), (key('3'), A::Switch(Puzzle::Queens))]),
    bind(Board, "n N", "next, previous example", &[(key('n'), A::Next(1)), (key('N'), A::Next(-1))]).hint("n", "next", 7),
    bind(Board, "e", "list the examples", &[(key('e'), A::Browse(List::Examples))]).hint("e", "examples", 6),
    bind(Board, "t", "trace the solver", &[(key('t'), A::Trace)]).hint("t", "trace", 6),
    bind(Board, "m", "heat map on or off", &[(key('m'), A::Heat)]).hint("m", "heat", 8),
    bind(Board, "z", "random board", &[(key('z'), A::Random)]).hint("z", "random", 10),
    bind(Board, "i", "type a position", &[(key('i'), A::Ask(Topic::Position))]).hint("i", "input", 9),
    bind(Board, "o s", "open, save a file", &[(key('o'), A::Ask(Topic::Open)), (key('s'), A::Ask(Topic::Save))]),
    bind(Board, "y", "copy the board", &[(key('y'), A::Browse(List::Forms))]).hint("y", "copy", 11),
    bind(Board, "c C", "check, another file", &[(key('c'), A::Check), (key('C'), A::Ask(Topic::Solution))]).hint("c", "check", 8),
    bind(Board, "?", "help", &[(key('?'), A::Help)]).hint("?", "help", 0),
    bind(Board, "Esc", "cancel or close", &[(Plain(Esc), A::Cancel)]),
    bind(Board, "q", "quit", &[(key('q'), A::Quit)]).hint("q", "quit", 1),
    bind(Anywhere, "Ctrl-C", "quit from anywhere", &[(Ctrl('c'), A::QuitNow)]),
    bind(Anywhere, "Ctrl-Z", "suspend", &[(Ctrl('z'), A::Suspend)]),

    bind(Carry, "arrows", "carry the piece", &[]).hint("←↓↑→", "carry", 1),
    bind(Carry, "Enter", "put it down", &[(Plain(Enter), A::Carry)]).hint("Enter", "put down", 0),
    bind(Carry, "Esc", "put it back", &[(Plain(Esc), A::Cancel)]).hint("Esc", "put back", 0),

    bind(Prompt, "Enter", "accept", &[(Plain(Enter), A::Accept)]).hint("Enter", "accept", 0),
    bind(Prompt, "Esc", "cancel", &[(Plain(Esc), A::Cancel)]).hint("Esc", "cancel", 0),
    bind(Prompt, "Left Right Home End Ctrl-A Ctrl-E", "move in the text", &[
        (Plain(Left), A::Edit(Edit::GoToPrevChar)), (Plain(Right), A::Edit(Edit::GoToNextChar)),
        (Plain(Home), A::Edit(Edit::GoToStart)), (Plain(End), A::Edit(Edit::GoToEnd)),
        (Ctrl('a'), A::Edit(Edit::GoToStart)), (Ctrl('e'), A::Edit(Edit::GoToEnd)),
    ]),
    bind(Prompt, "Backspace Del Ctrl-W Ctrl-U", "erase a character, a word, all", &[
        (Plain(Backspace), A::Edit(Edit::DeletePrevChar)), (Plain(Delete), A::Edit(Edit::DeleteNextChar)),
        (Ctrl('w'), A::Edit(Edit::DeletePrevWord)), (Ctrl('u'), A::Edit(Edit::DeleteLine)),
    ]).hint("Ctrl-U", "erase", 1),

    bind(Confirm, "Enter", "go ahead", &[(Plain(Enter), A::Accept)]).hint("Enter", "yes", 0),
    bind(Confirm, "Esc", "leave it", &[(Plain(Esc), A::Cancel)]).hint("Esc", "no", 0),

    bind(Trace, "Right Down l j Space Enter", "step on", &[
        (Plain(Right), A::Step(1)), (Plain(Down), A::Step(1)), (key('l'), A::Step(1)), (key('j'), A::Step(1)), (key(' '), A::Step(1)), (Plain(Enter), A::Step(1)),
    ]).hint("→", "step", 0),
    bind(Trace, "Left Up h k Backspace", "step back", &[
        (Plain(Left), A::Step(-1)), (Plain(Up), A::Step(-1)), (key('h'), A::Step(-1)), (key('k'), A::Step(-1)), (Plain(Backspace), A::Step(-1)),
    ]).hint("←", "back", 0),
    bind(Trace, "Home End", "first, last step", &[(Plain(Home), A::Step(isize::MIN)), (Plain(End), A::Step(isize::MAX))]).hint("Home End", "first, last", 1),
    bind(Trace, "Esc q t", "close", &[(Plain(Esc), A::Cancel), (key('q'), A::Cancel), (key('t'), A::Cancel)]).hint("Esc", "close", 0),

    bind(Menu, "Down Up j k", "choose", &[(Plain(Down), A::Step(1)), (Plain(Up), A::Step(-1)), (key('j'), A::Step(1)), (key('k'), A::Step(-1))]).hint("↓↑", "move", 1),
    bind(Menu, "Enter", "take it", &[(Plain(Enter), A::Accept)]).hint("Enter", "choose", 0),
    bind(Menu, "Esc q e", "close", &[(Plain(Esc), A::Cancel), (key('q'), A::Cancel), (key('e'), A::Cancel)]).hint("Esc", "close", 0),

    bind(Page, "Down Up j k PgDn PgUp", "scroll", &[
        (Plain(Down), A::Step(1)), (Plain(Up), A::Step(-1)), (key('j'), A::Step(1)), (key('k'), A::Step(-1)),
        (Plain(PageDown), A::Step(10)), (Plain(PageUp), A::Step(-10)),
    ]).hint("↓↑", "scroll", 1),
    bind(Page, "Esc Enter q ?", "close", &[(Plain(Esc), A::Cancel), (Plain(Enter), A::Cancel), (key('q'), A::Cancel), (key('?'), A::Cancel)]).hint("Esc", "close", 0),
];

pub(crate) fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.scope == scope)
}

/// What `key` asks for in `scope`.
pub(crate) fn action(scope: Scope, key: Key) -> Option<A> {
    let find = |scope| {
        bindings(scope)
            .flat_map(|binding| binding.keys)
            .find(|bound| bound.0 == key)
            .map(|bound| bound.1)
    };
    find(Anywhere).or_else(|| find(scope)).or_else(|| match (scope, key) {
        (Prompt, Plain(Char(letter))) => Some(A::Edit(Edit::InsertChar(letter))),
        (Prompt, Plain(Tab)) => Some(A::Edit(Edit::InsertChar('\t'))),
        (Carry | Confirm, _) => find(Board),
        _ => None,
    })
}
