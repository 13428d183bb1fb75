//! The real binary in a pseudo-terminal: playing, and every way out.

#![cfg(unix)]

mod support;

use support::{RAYBOARD, Terminal, command, eventually};
use tempfile::tempdir;

#[test]
fn an_example_of_each_puzzle_is_built_by_keyboard() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("X").expect("Place the rook with R");
    terminal.send("hhR\x1b[Apgh6\rpg5,3\rp").expect("Answer: 3");
    terminal.send("\tXgc3\rRkkklllB").expect("Answer: bishop");
    terminal.send("3X").expect("Place the king with K");
    terminal.send("ga8\rKlQlllQjjQjhQga7\rQjjjQ").expect("Answer: [[0,1],[1,0],[3,3]]");
    terminal.send("1").expect("Answer: 3");
}

#[test]
fn the_terminal_is_restored_on_every_way_out() {
    let ways = [
        ("q", 0),
        ("\x03", 0),
        ("?\x03", 0),
        ("TERM", 143),
        ("HUP", 129),
        ("INT", 130),
        ("QUIT", 131),
    ];
    for (way, status) in ways {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::board(home.path(), &[]);
        assert!(!terminal.is_restored());
        if status == 0 {
            terminal.send(way)
        } else {
            terminal.signal(way)
        };
        assert_eq!(terminal.exit_status(), status, "{way:?}");
        assert!(terminal.is_restored(), "{way:?}");
    }
}

#[test]
fn suspending_gives_the_terminal_back_until_fg() {
    let home = tempdir().unwrap();
    let mut shell = Terminal::start(command(home.path(), "sh", &["-i"]), 80, 24);
    shell.send(&format!("'{RAYBOARD}'\n")).expect("Answer: 3");
    shell.send("\x1a").expect("Stopped");
    assert!(!shell.screen().alternate_screen() && !shell.screen().hide_cursor());
    shell.send("fg\n").expect("Answer: 3").send("l").expect("Cursor: g6");
    shell.send("q").until("the shell", |shell| !shell.screen().alternate_screen());
}

#[test]
fn a_closed_terminal_ends_the_process_even_without_a_signal() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.hang_up("l");
    assert_eq!(terminal.exit_status(), 129);

    // The shell leads the session, so it alone is signalled.
    let script = "trap '' HUP; \"$0\"; echo $? > ended";
    let mut terminal =
        Terminal::start(command(home.path(), "sh", &["-c", script, RAYBOARD]), 80, 24);
    terminal.expect("Answer: 3").hang_up("l");
    eventually("the end", || {
        std::fs::read_to_string(home.path().join("ended")).is_ok_and(|status| status == "129\n")
    });
}

/// The keys come from a second terminal, which stays open, so only a write can find the first closed.
#[test]
fn a_terminal_that_is_found_closed_while_drawing_ends_the_process_the_same_way() {
    let home = tempdir().unwrap();
    let start =
        |script| Terminal::start(command(home.path(), "sh", &["-c", script, RAYBOARD]), 80, 24);
    let mut keyboard = start("tty > keyboard; echo ready; exec sleep 60");
    keyboard.expect("ready");
    let mut screen = start("trap '' HUP; \"$0\" < \"$(cat keyboard)\"; echo $? > ended");
    screen.expect("Answer: 3").hang_up("");
    eventually("the end", || {
        keyboard.send("lh\t");
        std::fs::read_to_string(home.path().join("ended")).is_ok_and(|status| status == "129\n")
    });
}

#[test]
fn solve_tells_a_person_how_many_cases_it_read() {
    let home = tempdir().unwrap();
    let solve = command(home.path(), RAYBOARD, &["solve", "A1 A5\nC3 F6"]);
    Terminal::start(solve, 80, 24).expect("rook\nbishop\nnote: read 2 cases");
}

#[test]
fn a_burst_of_5000_keys_loses_none() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    // Any lost key would leave a pawn behind, or an undo with nothing to undo.
    terminal.send(&format!("l{}{}h2", "p".repeat(2499), "u".repeat(2498))).expect("Answer: rook");
    terminal.send("1u").expect("takes [2,7]");
    terminal.send("u").expect("Nothing to undo");
}

#[test]
fn no_color_sets_no_colour_and_still_shows_the_cursor() {
    let home = tempdir().unwrap();
    for (args, colored) in [(&[][..], false), (&["--theme", "color"], true)] {
        let mut command = command(home.path(), RAYBOARD, args);
        command.env("NO_COLOR", "1");
        let mut terminal = Terminal::start(command, 80, 24);
        terminal.expect("Answer: 3").send("kkhhhhh").expect("Cursor: a8");
        assert_eq!(
            terminal.screen().cell(2, 3).unwrap().contents(),
            if colored { "▄" } else { "╔" }
        );
        assert_eq!(terminal.count("8;5;") > 0, colored);
        assert_eq!(terminal.screen().cell(0, 3).unwrap().inverse(), !colored);
    }
}

#[test]
fn the_look_follows_the_locale_and_the_terminal() {
    let home = tempdir().unwrap();
    for (variable, value, is_ascii, has_color) in [
        ("LC_ALL", "de_DE.ISO-8859-1", true, true),
        ("LC_ALL", "C", true, true),
        ("LC_ALL", "POSIX", true, true),
        ("LC_ALL", "en_US", true, true),
        ("LC_ALL", "en_US.utf8", false, true),
        ("TERM", "linux", true, true),
        ("TERM", "vt100", false, false),
        ("TERM", "xterm-mono", false, false),
        ("TERM", "vte-256color", false, true),
    ] {
        let mut command = command(home.path(), RAYBOARD, &[]);
        command.env(variable, value);
        let mut terminal = Terminal::start(command, 120, 40);
        terminal.expect("Answer: 3").send("gü1").expect(if is_ascii { "Go to: ?1" } else { "ü1" });
        assert_eq!(
            (terminal.bytes.is_ascii(), terminal.count("8;5;") > 0),
            (is_ascii, has_color),
            "{value}"
        );
    }
}

#[test]
fn ctrl_z_without_a_shell_to_come_back_from_leaves_the_board_working() {
    let home = tempdir().unwrap();
    for (program, args) in [(RAYBOARD, &[][..]), ("sh", &["-c", "\"$0\"; true", RAYBOARD])] {
        let mut terminal = Terminal::start(command(home.path(), program, args), 80, 24);
        terminal.expect("Answer: 3").send("\x1a").expect("no shell to suspend to");
        terminal.send("l").expect("Cursor: g6");
    }
}

#[test]
fn a_sequence_that_is_split_after_its_esc_is_not_run_as_commands() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    // The prompt closes once the Esc has counted as a key, so the rest comes as late as can be.
    let mut send_late = |rest: &str, expected: &str| {
        terminal
            .send("g")
            .expect("Go to")
            .send("\x1b")
            .expect("? help")
            .send(rest)
            .expect(expected);
    };
    send_late("[B", "Cursor: f5 [3,5]");
    send_late("[200~queens: Ka8 Qb8\x1b[201~", "Answer: [[0,1]]");
}

#[test]
fn alt_keys_stay_in_a_prompt() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("oone two\x1b\x7f\x1bxthree").expect("Open: one three").expect("Answer: 3");
}

#[test]
fn text_of_unsure_width_is_wiped_by_a_whole_repaint() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    let clears = terminal.send("oplain").expect("Open: plain").count("\x1b[2J");
    assert_eq!(terminal.send("ไฟล์.txt").expect(".txt").count("\x1b[2J"), clears);
    assert_eq!(terminal.send("\x1b").expect("? help").count("\x1b[2J"), clears + 1);
}

#[test]
fn keys_work_in_a_tiny_window_and_a_resize_redraws() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.resize(30, 5).expect("Needs 40x12").send("2");
    terminal.resize(120, 40).expect("Answer: rook").expect("█");
}

#[test]
fn nothing_is_sent_unless_the_screen_changes() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &["--puzzle", "queens"]);
    terminal.send("~k").expect("Cursor: c7").send("k").expect("Cursor: c8").send("kkk~");
    assert_eq!(terminal.send("\x03").exit_status(), 0);
    assert_eq!(terminal.count("\x1b[?2026h"), 3);
}

#[test]
fn without_a_terminal_it_says_so_and_exits_2() {
    let home = tempdir().unwrap();
    let output = assert_cmd::Command::new(RAYBOARD).env("HOME", home.path()).assert().code(2);
    assert!(String::from_utf8_lossy(&output.get_output().stderr).contains("needs a terminal"));

    let mut command = command(home.path(), RAYBOARD, &[]);
    command.env("TERM", "dumb");
    assert_eq!(Terminal::start(command, 80, 24).expect("needs a terminal").exit_status(), 2);
}

#[test]
fn the_mouse_drags_a_piece_and_moving_it_draws_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("\x1b[<35;10;10M\x1b[<35;20;12M\x1b[<0;1;1m");
    assert_eq!(terminal.send("l").expect("Cursor: g6").count("\x1b[?2026h"), 2);
    terminal
        .send("\x1b[<0;21;9M\x1b[<32;26;9M")
        .expect("Answer: 1")
        .send("\x1b[<0;26;9mu")
        .expect("Answer: 3");

    let plain = Terminal::board(home.path(), &["--no-mouse"]);
    assert_eq!(plain.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn with_quiz_no_answer_is_ever_sent_before_its_question() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &["--quiz", "C3 F6"]);
    terminal.expect("Marked: none").send("gf6\r ").expect("Marked: F6");
    assert_eq!(terminal.count("Answer") + terminal.count("takes"), 0);
    terminal.send("\r").expect("You are right").expect("Score: 1 of 1");
    terminal.send("\x1b").expect("The quiz is over").expect("Answer: 3");
}

#[test]
fn a_missing_file_with_squares_in_its_name_is_no_position() {
    let home = tempdir().unwrap();
    for args in [&["a1-b2.txt"][..], &["solve", "a1-b2.txt"]] {
        let mut terminal = Terminal::start(command(home.path(), RAYBOARD, args), 80, 24);
        assert_eq!(terminal.expect("cannot read a1-b2.txt").exit_status(), 2);
    }
    Terminal::board(home.path(), &[&format!("{}R.....pp", ".".repeat(56))]).expect("Answer: 1");
}

#[test]
fn a_keypad_in_application_mode_types_digits_and_enter() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &["--fresh"]);
    terminal.send("\x1bOs").expect("Which queens").send("\x1bOq").expect("How many pawns");
    terminal.send("g\x1bOv\x1bOl\x1bOw\x1bOM").expect("Cursor: h2");
}

#[test]
fn the_terminals_cursor_rests_on_the_square_the_row_and_in_the_prompt() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &["--fresh"]);
    let round_cursor = |terminal: &Terminal, before: usize, after: usize| {
        let (row, column) = terminal.screen().cursor_position();
        let column = usize::from(column);
        let line = terminal.text().lines().nth(row.into()).unwrap_or_default().to_owned();
        line.chars().skip(column.saturating_sub(before)).take(before + after).collect::<String>()
    };
    terminal.send("hh").until("it on the rook", |it| round_cursor(it, 0, 1) == "R");
    terminal.send("k").until("it on the pawn", |it| round_cursor(it, 0, 1) == "p");
    terminal.send("ej").until("it on the row", |it| round_cursor(it, 0, 12) == "► Official 2");
    terminal.send("egd4\x1b[D").until("it in the text", |it| round_cursor(it, 8, 1) == "Go to: d4");
}

#[test]
fn only_a_terminal_that_says_it_has_true_colour_gets_any() {
    let home = tempdir().unwrap();
    for (variable, value, has_it) in
        [("COLORTERM", "truecolor", true), ("WT_SESSION", "1", true), ("COLORTERM", "rxvt", false)]
    {
        for (args, end) in [(&["--fresh"][..], "Cursor: "), (&["show", "A1 A5"], "Answer: ")] {
            let mut command = command(home.path(), RAYBOARD, args);
            command.env(variable, value);
            let mut terminal = Terminal::start(command, 80, 24);
            terminal.expect(end);
            let counts = ["8;2;", "8;5;"].map(|code| terminal.count(code) > 0);
            assert_eq!(counts, [has_it, !has_it], "{value} {args:?}");
        }
    }
}
