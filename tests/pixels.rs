//! The pixel board, in a pseudo-terminal that plays the terminal's part.

#![cfg(unix)]

mod support;

use std::collections::HashSet;

use support::{KITTY, RAYBOARD, Replies, Terminal, command};
use tempfile::{TempDir, tempdir};

const KITTY_IMAGE: &str = "a=T";
const SIXEL_IMAGE: &str = "\x1bP";
const ITERM_IMAGE: &str = "\x1b]1337;File";
/// The 64 squares, the frame with its labels, and the samples of the first example's legend.
const WHOLE: usize = 64 + 36 + 3;

const SIXEL: (&str, &str) = ("\x1b[c", "\x1b[?63;1;4;22c");
const CELL: (&str, &str) = ("\x1b[16t", "\x1b[6;20;10t");
const GRAPHICS: (&str, &str) = ("a=q", "\x1b_Gi=31;OK\x1b\\");
const STATUS: (&str, &str) = ("\x1b[5n", "\x1b[0n");
const NAME: &str = "\x1b[>q";
const XTERM: (&str, &str) = (NAME, "\x1bP>|XTerm(379)\x1b\\");
const XTERM_JS: (&str, &str) = (NAME, "\x1bP>|xterm.js(6.0.0)\x1b\\");
const GHOSTTY: Replies = &[(NAME, "\x1bP>|ghostty 1.1.3\x1b\\"), CELL, GRAPHICS, STATUS];
const ITERM: Replies = &[(NAME, "\x1bP>|iTerm2 3.5.0\x1b\\"), SIXEL, CELL, STATUS];
const GOOD_XTERM: Replies = &[XTERM, SIXEL, CELL, STATUS];
const NAMELESS: Replies = &[SIXEL, CELL, STATUS];

fn start(replies: Replies, args: &[&str], variables: &[(&str, &str)]) -> (Terminal, TempDir) {
    let home = tempdir().unwrap();
    let mut command = command(home.path(), RAYBOARD, args);
    for (name, value) in variables {
        command.env(name, value);
    }
    (Terminal::with_pixels(command, 80, 24, replies), home)
}

fn images(terminal: &Terminal) -> usize {
    [KITTY_IMAGE, SIXEL_IMAGE, ITERM_IMAGE].iter().map(|start| terminal.count(start)).sum()
}

fn await_images(terminal: &mut Terminal, count: usize) {
    terminal.until("the images", |terminal| images(terminal) >= count).expect("Cursor: ");
}

/// The board is the first example still, and follows the keys.
fn assert_works(terminal: &mut Terminal) {
    terminal.expect("Answer: 3").send("u").expect("Nothing to undo").expect("Cursor: f6");
    terminal.send("llx").expect("Answer: 2");
}

#[test]
fn known_terminals_get_pixels_and_a_cursor_move_sends_two_squares() {
    let known: [(Replies, &str); 6] = [
        (KITTY, KITTY_IMAGE),
        (GHOSTTY, KITTY_IMAGE),
        (GOOD_XTERM, SIXEL_IMAGE),
        (&[(NAME, "\x1bP>|foot(1.13.1)\x1b\\"), SIXEL, CELL, STATUS], SIXEL_IMAGE),
        (&[(NAME, "\x1bP>|WezTerm 20240203\x1b\\"), SIXEL, CELL, GRAPHICS, STATUS], ITERM_IMAGE),
        (&[XTERM_JS, SIXEL, CELL, STATUS], SIXEL_IMAGE),
    ];
    for (replies, image) in known {
        let (mut terminal, _home) = start(replies, &[], &[]);
        await_images(&mut terminal, WHOLE);
        assert_eq!(terminal.count(image), WHOLE, "{replies:?}");
        assert_eq!(terminal.send("l").expect("Cursor: g6").count(image), WHOLE + 2);
        assert_eq!(terminal.send("~h").expect("Cursor: f6").count(image), WHOLE + 4);
        assert_works(&mut terminal);
    }
}

#[test]
fn every_unsure_terminal_gets_the_text_board() {
    let unsure: [Replies; 10] = [
        ITERM,
        &[XTERM_JS, ("\x1b[c", "\x1b[?1;2c"), CELL, STATUS],
        &[(NAME, "\x1bP>|kitty(0.26.5)\x1b\\"), CELL, GRAPHICS, STATUS],
        &[(NAME, "\x1bP>|Konsole 23.08\x1b\\"), SIXEL, CELL, GRAPHICS, STATUS],
        &[(NAME, "\x1bP>|tmux 3.4\x1b\\"), SIXEL, CELL, STATUS],
        &[XTERM, ("\x1b[c", "\x1b[?64;1;22c"), CELL, STATUS],
        &[XTERM, SIXEL, STATUS],
        &[XTERM, SIXEL, ("\x1b[?1;1;0S", "\x1b[?1;0;16S"), CELL, STATUS],
        NAMELESS,
        &[],
    ];
    for replies in unsure {
        let (mut terminal, _home) = start(replies, &[], &[]);
        assert_works(&mut terminal);
        terminal.send("v").expect("not known to show images");
        assert_eq!((images(&terminal), terminal.count("\x1b_")), (0, 0), "{replies:?}");
    }
}

#[test]
fn late_replies_place_no_piece_and_still_bring_pixels() {
    let (mut terminal, _home) = start(&[], &[], &[]);
    terminal.expect("Answer: 3");
    for byte in GOOD_XTERM.iter().flat_map(|(_, reply)| reply.chars()) {
        terminal.send(&byte.to_string());
    }
    await_images(&mut terminal, WHOLE);
    assert_works(&mut terminal);
}

#[test]
fn keys_typed_before_the_replies_are_kept() {
    let (mut terminal, _home) = start(&[("\x1b[>q", "2"), XTERM, SIXEL, CELL, STATUS], &[], &[]);
    terminal.expect("Answer: rook");
}

#[test]
fn no_query_goes_where_pixels_are_out_of_the_question() {
    let home = tempdir().unwrap();
    let mut terminals = vec![(Terminal::board(home.path(), &[]), home)];
    for variable in [
        ("TMUX", "/tmp/socket,1,0"),
        ("TERM", "screen"),
        ("NO_COLOR", "1"),
        ("RAYBOARD_GRAPHICS", "text"),
    ] {
        terminals.push(start(KITTY, &[], &[variable]));
    }
    terminals.push(start(KITTY, &["--ascii"], &[]));
    terminals.push(start(KITTY, &["--graphics", "text"], &[("RAYBOARD_GRAPHICS", "pixels")]));
    for (mut terminal, _home) in terminals {
        assert_works(&mut terminal);
        assert_eq!((terminal.count("\x1b[5n"), images(&terminal)), (0, 0));
    }
}

#[test]
fn asking_for_pixels_trusts_the_terminal_and_says_so_if_it_has_none() {
    for replies in [NAMELESS, ITERM] {
        await_images(&mut start(replies, &["--graphics", "pixels"], &[]).0, WHOLE);
    }
    for replies in [&[STATUS][..], &[]] {
        let (mut terminal, _home) = start(replies, &[], &[("RAYBOARD_GRAPHICS", "pixels")]);
        assert_works(terminal.expect("reports no way to show images"));
    }
    let (mut terminal, _home) = start(KITTY, &[], &[("RAYBOARD_GRAPHICS", "yes")]);
    assert_eq!(terminal.expect("must be auto, pixels or text").exit_status(), 2);
}

#[test]
fn the_board_is_drawn_afresh_after_v_a_page_and_a_resize() {
    let (mut terminal, _home) = start(KITTY, &["--graphics", "text"], &[]);
    terminal.expect("Answer: 3").send("v");
    await_images(&mut terminal, WHOLE);
    terminal.send("?").expect("Place pieces").send("?");
    await_images(&mut terminal, 2 * WHOLE);
    await_images(terminal.resize(100, 30), 3 * WHOLE);
    terminal.send("v").expect("█");
}

#[test]
fn kittys_image_ids_are_reused_and_deleted_on_the_way_out() {
    let (mut terminal, _home) = start(KITTY, &[], &[]);
    await_images(&mut terminal, WHOLE);
    for answer in ["Answer: 0", "Answer: 3", "Answer: 2"] {
        terminal.send("n").expect(answer);
    }
    assert_eq!(terminal.send("q").exit_status(), 0);
    let sent = String::from_utf8_lossy(&terminal.bytes);
    let ids =
        |start: &str| -> HashSet<_> { sent.split(start).skip(1).map(|rest| &rest[..7]).collect() };
    let (shown, deleted) = (ids("_Gq=2,i="), ids("a=d,d=I,q=2,i="));
    assert!(
        (WHOLE..=WHOLE + 2).contains(&shown.len())
            && shown.is_subset(&deleted)
            && terminal.is_restored()
    );
}

#[test]
fn the_mouse_finds_the_pixel_boards_squares_and_a_png_stays_off_the_terminal() {
    let (mut terminal, home) = start(KITTY, &[], &[]);
    await_images(&mut terminal, WHOLE);
    // Squares are four cells wide here, and five on the text board.
    terminal.send("\x1b[<0;34;19M\x1b[<0;34;19m").expect("Cursor: h1");

    let show = command(home.path(), RAYBOARD, &["show", "A1 A5", "--to", "png"]);
    assert_eq!(Terminal::start(show, 80, 24).expect("not for a terminal").exit_status(), 2);
}

#[test]
fn ghostty_gets_no_compressed_image_and_a_delete_before_a_new_size() {
    let (mut terminal, _home) = start(GHOSTTY, &[], &[]);
    await_images(&mut terminal, WHOLE);
    // The one in the query.
    assert_eq!((terminal.count("o=z"), terminal.count("a=d")), (1, 0));
    await_images(terminal.resize(120, 40), 2 * WHOLE);
    let sent = String::from_utf8_lossy(&terminal.bytes);
    assert_eq!(sent[..sent.rfind("a=d").unwrap()].matches(KITTY_IMAGE).count(), WHOLE);
}
