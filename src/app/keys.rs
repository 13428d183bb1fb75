//! The one table of keys, which drives dispatch, hints and help.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp,
    Right, Tab, Up,
};

use self::Key::{Alt, Ctrl, Plain};
use self::Scope::{
    Answer, Anywhere, Board, Carry, Confirm, Menu, Page, Prompt, Question, Quiz, Replay, Steps,
    Trace,
};
use super::Action::{self, Accept, Advance, Cancel, Do, LeapBack, LeapOn};
use super::{App, Command as C, Edit, Menu as List, Topic};
use crate::board::Direction::{East, North, South, West};
use crate::board::Piece::{Bishop, King, Pawn, Queen, Rook};
use crate::check::can_replay;
use crate::replay::Leap::{NewLine, OtherSquare};

/// A key as the table names it. Shift shows only in the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Plain(KeyCode),
    Ctrl(char),
    Alt(KeyCode),
}

/// Where a binding applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Anywhere,
    Board,
    Carry,
    Prompt,
    Confirm,
    /// The keys that the trace and the replay share.
    Steps,
    Trace,
    Replay,
    Menu,
    Page,
    /// The keys that both stages of the quiz share.
    Quiz,
    /// The quiz before its answer is revealed.
    Question,
    /// The quiz after that.
    Answer,
}

/// Keys that belong together.
pub(crate) struct Binding {
    pub scope: Scope,
    pub keys: &'static [(Key, Action)],
    pub help: Option<HelpLine>,
    pub key_hint: Option<KeyHint>,
}

/// A binding's line on the help page.
#[derive(Clone, Copy)]
pub(crate) struct HelpLine {
    pub task: &'static str,
    pub keys: &'static str,
    pub does: &'static str,
}

/// A binding's short form for the bottom of the screen.
#[derive(Clone, Copy)]
pub(crate) struct KeyHint {
    /// Empty for the open puzzle's pieces.
    pub keys: &'static str,
    pub word: &'static str,
    /// Where room is short, the highest ranks go first.
    pub rank: u8,
    pub applies: fn(&App) -> bool,
}

impl Binding {
    const fn help(mut self, task: &'static str, keys: &'static str, does: &'static str) -> Self {
        self.help = Some(HelpLine { task, keys, does });
        self
    }

    const fn key_hint(self, keys: &'static str, word: &'static str, rank: u8) -> Self {
        self.key_hint_if(|_| true, keys, word, rank)
    }

    const fn key_hint_if(
        mut self,
        applies: fn(&App) -> bool,
        keys: &'static str,
        word: &'static str,
        rank: u8,
    ) -> Self {
        self.key_hint = Some(KeyHint { keys, word, rank, applies });
        self
    }
}

const fn bind(scope: Scope, keys: &'static [(Key, Action)]) -> Binding {
    Binding { scope, keys, help: None, key_hint: None }
}

const fn key(letter: char) -> Key {
    Plain(Char(letter))
}

const fn edit(key: Key, edit: Edit) -> (Key, Action) {
    (key, Action::Edit(edit))
}

const PLACE: &str = "Place pieces";
const PUZZLES: &str = "Puzzles";
const LEARN: &str = "Learn";
const SOLUTION: &str = "Your solution";
const FILES: &str = "In and out";
const PROGRAM: &str = "Program";

const ARROWS: &[(Key, Action)] = &[
    (Plain(Left), Do(C::Move(West))),
    (Plain(Down), Do(C::Move(South))),
    (Plain(Up), Do(C::Move(North))),
    (Plain(Right), Do(C::Move(East))),
];
const LETTER_ARROWS: &[(Key, Action)] = &[
    (key('h'), Do(C::Move(West))),
    (key('j'), Do(C::Move(South))),
    (key('k'), Do(C::Move(North))),
    (key('l'), Do(C::Move(East))),
];
const TABS: &[(Key, Action)] = &[(Plain(Tab), Do(C::Tab(1))), (Plain(BackTab), Do(C::Tab(-1)))];
const NUMBERS: &[(Key, Action)] =
    &[(key('1'), Do(C::Switch(0))), (key('2'), Do(C::Switch(1))), (key('3'), Do(C::Switch(2)))];
const HELP: &[(Key, Action)] = &[(key('?'), Do(C::Help))];
const ENDS: &[(Key, Action)] =
    &[(Plain(Home), Advance(isize::MIN)), (Plain(End), Advance(isize::MAX))];
const UP_AND_DOWN: &[(Key, Action)] = &[
    (Plain(Down), Advance(1)),
    (Plain(Up), Advance(-1)),
    (key('j'), Advance(1)),
    (key('k'), Advance(-1)),
];

#[rustfmt::skip]
pub(crate) const BINDINGS: &[Binding] = &[
    bind(Board, ARROWS).help(PLACE, "←↓↑→", "move the cursor").key_hint("←↓↑→", "move", 2),
    bind(Board, LETTER_ARROWS).help(PLACE, "h j k l", "the same"),
    bind(Board, &[(key('g'), Do(C::Prompt(Topic::Square)))]).help(PLACE, "g", "go to a square"),
    bind(Board, &[
        (key('R'), Do(C::Place(Rook))), (key('B'), Do(C::Place(Bishop))), (key('p'), Do(C::Place(Pawn))),
        (key('r'), Do(C::Place(Rook))), (key('b'), Do(C::Place(Bishop))), (key('P'), Do(C::Place(Pawn))),
    ]).help(PLACE, "R B p", "place a piece").key_hint("", "place", 1),
    bind(Board, &[(key('Q'), Do(C::Place(Queen))), (key('K'), Do(C::Place(King)))]).help(PLACE, "Q K", "queen, king"),
    bind(Board, &[(key(' '), Do(C::Cycle))]).help(PLACE, "Space", "next piece here"),
    bind(Board, &[(Plain(Enter), Do(C::PickUp))]).help(PLACE, "Enter", "carry, put down").key_hint("Enter", "carry", 4),
    bind(Board, &[(key('x'), Do(C::Remove)), (Plain(Delete), Do(C::Remove)), (Plain(Backspace), Do(C::Remove))])
        .help(PLACE, "x", "erase the piece").key_hint("x", "erase", 3),
    bind(Board, &[(key('X'), Do(C::Clear))]).help(PLACE, "X", "clear the board").key_hint("X", "clear", 6),
    bind(Board, &[(key('u'), Do(C::Undo))]).help(PLACE, "u", "undo").key_hint("u", "undo", 2),
    bind(Board, &[(key('U'), Do(C::Redo)), (Ctrl('r'), Do(C::Redo))]).help(PLACE, "U", "redo"),

    bind(Board, TABS).help(PUZZLES, "Tab", "next puzzle").key_hint("Tab", "puzzle", 3),
    bind(Board, NUMBERS).help(PUZZLES, "1 2 3", "that puzzle"),
    bind(Board, &[(key('n'), Do(C::Next(1)))]).help(PUZZLES, "n", "next example").key_hint_if(|app| app.case().is_none(), "n", "example", 2),
    bind(Board, &[(key('N'), Do(C::Next(-1)))]).help(PUZZLES, "N", "the one before").key_hint_if(|app| app.case().is_some(), "n N", "case", 2),
    bind(Board, &[(key('e'), Do(C::Browse(List::Examples)))]).help(PUZZLES, "e", "list them all"),
    bind(Board, &[(key('z'), Do(C::Random))]).help(PUZZLES, "z", "random board"),

    bind(Board, &[(key('t'), Do(C::Trace))]).help(LEARN, "t", "trace the rays").key_hint("t", "trace", 7),
    bind(Board, &[(key('m'), Do(C::Heat))]).help(LEARN, "m", "heat map").key_hint_if(|app| app.shows_heat, "m", "rays", 3),
    bind(Board, &[(key('a'), Do(C::Quiz))]).help(LEARN, "a", "quiz").key_hint("a", "quiz", 9),

    bind(Board, &[(key('c'), Do(C::Check))]).help(SOLUTION, "c", "check it").key_hint("c", "test code", 5),
    bind(Board, &[(key('C'), Do(C::Prompt(Topic::Solution)))]).help(SOLUTION, "C", "check another"),
    bind(Board, &[(key('w'), Do(C::Replay))]).help(SOLUTION, "w", "replay it").key_hint_if(|app| app.solution.as_ref().is_some_and(|it| can_replay(&it.path)), "w", "replay", 2),
    bind(Board, &[(key('d'), Do(C::Prints))]).help(SOLUTION, "d", "what it printed").key_hint_if(|app| app.solution.is_some(), "d", "output", 5),

    bind(Board, &[(key('i'), Do(C::Prompt(Topic::Position)))]).help(FILES, "i", "type or paste a\nposition, or a\nWrong Answer").key_hint("i", "type", 8),
    bind(Board, &[(key('o'), Do(C::Prompt(Topic::Open)))]).help(FILES, "o", "open a file"),
    bind(Board, &[(key('s'), Do(C::Prompt(Topic::Save)))]).help(FILES, "s", "save to a file.\nPicture: .png\nWorksheet: .html"),
    bind(Board, &[(key('y'), Do(C::Browse(List::Forms)))]).help(FILES, "y", "copy as text"),

    bind(Board, &[(key('v'), Do(C::SwitchBoard))]).help(PROGRAM, "v", "pixels or text"),
    bind(Board, HELP).help(PROGRAM, "?", "this help").key_hint("?", "help", 0),
    bind(Board, &[(Plain(Esc), Cancel)]).help(PROGRAM, "Esc", "cancel, close"),
    bind(Board, &[(key('q'), Do(C::Quit))]).help(PROGRAM, "q", "quit").key_hint("q", "quit", 1),
    bind(Anywhere, &[(Ctrl('c'), Action::QuitNow)]).help(PROGRAM, "Ctrl-C", "quit at once"),
    bind(Anywhere, &[(Ctrl('z'), Action::Suspend)]).help(PROGRAM, "Ctrl-Z", "suspend"),

    bind(Question, ARROWS).key_hint("←↓↑→", "move", 2),
    bind(Question, &[(key(' '), Do(C::Mark))]).key_hint("Space", "mark", 0),
    bind(Question, &[(Plain(Enter), Accept)]).key_hint("Enter", "answer", 0),
    bind(Answer, &[(Plain(Enter), Accept)]).key_hint("Enter", "next board", 0),
    bind(Answer, &[(key('t'), Do(C::Trace))]).key_hint("t", "trace", 1),
    bind(Answer, NUMBERS),
    bind(Quiz, ARROWS),
    bind(Quiz, LETTER_ARROWS),
    bind(Quiz, TABS).key_hint_if(|app| app.case().is_none(), "Tab", "puzzle", 3),
    bind(Quiz, &[(key('g'), Do(C::Prompt(Topic::Square))), (key('v'), Do(C::SwitchBoard))]),
    bind(Quiz, &[(Plain(Esc), Cancel), (key('a'), Cancel)]).key_hint("Esc", "leave", 0),
    bind(Quiz, HELP).key_hint("?", "help", 3),
    bind(Quiz, &[(key('q'), Do(C::Quit))]).key_hint("q", "quit", 4),

    bind(Carry, ARROWS).key_hint("←↓↑→", "carry", 1),
    bind(Carry, &[(Plain(Enter), Accept)]).key_hint("Enter", "put down", 0),
    bind(Carry, &[(Plain(Esc), Cancel)]).key_hint("Esc", "put back", 0),

    bind(Prompt, &[(Plain(Enter), Accept)]).key_hint("Enter", "accept", 0),
    bind(Prompt, &[(Plain(Esc), Cancel)]).key_hint("Esc", "cancel", 0),
    bind(Prompt, &[
        edit(Plain(Left), Edit::Left), edit(Plain(Right), Edit::Right), edit(Plain(Tab), Edit::Type('\t')),
        edit(Plain(Home), Edit::Start), edit(Ctrl('a'), Edit::Start), edit(Plain(End), Edit::End), edit(Ctrl('e'), Edit::End),
        edit(Plain(Backspace), Edit::EraseBack), edit(Plain(Delete), Edit::EraseForward),
        edit(Ctrl('w'), Edit::EraseWord), edit(Alt(Backspace), Edit::EraseWord),
    ]),
    bind(Prompt, &[edit(Ctrl('u'), Edit::EraseAll)]).key_hint("Ctrl-U", "erase", 1),

    bind(Confirm, &[(Plain(Enter), Accept), (key('y'), Accept)]).key_hint("Enter", "yes", 0),
    bind(Confirm, &[(Plain(Esc), Cancel), (key('n'), Cancel)]).key_hint("Esc", "no", 0),

    bind(Steps, UP_AND_DOWN),
    bind(Steps, &[(Plain(Right), Advance(1)), (key('l'), Advance(1)), (key(' '), Advance(1)), (Plain(Enter), Advance(1))]).key_hint("→", "step", 0),
    bind(Steps, &[(Plain(Left), Advance(-1)), (key('h'), Advance(-1)), (Plain(Backspace), Advance(-1))]).key_hint("←", "back", 0),
    bind(Trace, ENDS).key_hint("Home End", "first, last", 2),
    bind(Replay, &[(Plain(Tab), LeapOn(OtherSquare)), (Plain(BackTab), LeapBack(OtherSquare))]).key_hint("Tab", "next look", 1),
    bind(Replay, &[(Plain(PageDown), LeapOn(NewLine)), (Plain(PageUp), LeapBack(NewLine))]).key_hint("PgDn", "next new line", 2),
    bind(Replay, ENDS).key_hint("End", "last", 3),
    bind(Steps, &[(Plain(Esc), Cancel), (key('q'), Cancel)]).key_hint("Esc", "close", 0),
    bind(Steps, HELP).key_hint("?", "help", 4),
    bind(Trace, &[(key('t'), Cancel)]),
    bind(Replay, &[(key('w'), Cancel)]),

    bind(Menu, UP_AND_DOWN).key_hint("↓↑", "move", 1),
    bind(Menu, &[(Plain(Enter), Accept), (key(' '), Accept)]).key_hint("Enter", "choose", 0),
    bind(Menu, &[(Plain(Esc), Cancel), (key('q'), Cancel), (key('e'), Cancel), (key('y'), Cancel)]).key_hint("Esc", "close", 0),

    bind(Page, UP_AND_DOWN).key_hint("↓↑", "scroll", 1),
    bind(Page, &[(Plain(PageDown), Advance(10)), (key(' '), Advance(10)), (Plain(PageUp), Advance(-10)), (Plain(Backspace), Advance(-10))]),
    bind(Page, &[(Plain(Esc), Cancel), (Plain(Enter), Cancel), (key('q'), Cancel), (key('d'), Cancel)]).key_hint("Esc", "close", 0),
];

pub(crate) fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    let shared = match scope {
        Question | Answer => Some(Quiz),
        Trace | Replay => Some(Steps),
        _ => None,
    };
    BINDINGS.iter().filter(move |binding| binding.scope == scope || Some(binding.scope) == shared)
}

/// What `key` asks for in `scope`. A key that a view does not use goes to the board or the quiz
/// `under` it. A quiz keeps the board's keys from the board.
pub(super) fn action(scope: Scope, under: Scope, key: Key) -> Option<Action> {
    let find = |scope| {
        let mut keys = bindings(scope).flat_map(|binding| binding.keys);
        keys.find(|bound| bound.0 == key).map(|bound| bound.1)
    };
    find(Anywhere).or_else(|| find(scope)).or_else(|| match (scope, key) {
        (Prompt, Plain(Char(letter))) => Some(Action::Edit(Edit::Type(letter))),
        (Prompt, _) => None,
        (Question, Plain(Char('0'..='9'))) => Some(Action::NotInQuiz),
        _ => find(under).or(find(Board).and(Some(Action::NotInQuiz))),
    })
}
