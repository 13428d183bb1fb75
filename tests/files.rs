//! Positions into and out of the running board.

#![cfg(unix)]

mod support;

use std::fs;
use std::path::Path;

use support::{RAYBOARD, Terminal, command};
use tempfile::tempdir;

fn holds(path: &Path, text: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|content| content.contains(text))
}

#[test]
fn a_paste_with_bare_line_ends_loads_and_fires_no_shortcut() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal
        .paste(&include_str!("cases/forms/mixed-markdown.txt").replace('\n', "\r"))
        .expect("case 1 of 3")
        .expect("Answer: 2");
    terminal
        .send("n")
        .expect("Answer: bishop")
        .send("NN")
        .expect("case 3 of 3")
        .expect("[[0,7],[2,2],[5,0],");
    terminal.send("1u").expect("Answer: 3");
}

#[test]
fn the_position_prompt_takes_a_paste_that_arrives_as_keys() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send(&format!(
        "i{}",
        include_str!("cases/forms/queens-wrong-answer-panel.txt").replace('\n', "\r")
    ));
    terminal.expect("Answer: [[0,7],[2,2],[5,0],");
}

#[test]
fn the_board_opens_on_a_file_or_a_pipe_and_refuses_a_bad_one() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("cases"), "A1 A5\nC3 F6\n").unwrap();
    Terminal::board(home.path(), &["cases", "--case", "2"]).expect("Answer: bishop");
    let mut piped = Terminal::start(
        command(home.path(), "sh", &["-c", "echo B3 C5 | \"$0\" -", RAYBOARD]),
        80,
        24,
    );
    assert_eq!(piped.expect("Answer: neither").send("q").exit_status(), 0);

    fs::write(home.path().join("cases"), "D4 D4").unwrap();
    let mut refused = Terminal::start(command(home.path(), RAYBOARD, &["cases"]), 80, 24);
    assert_eq!(refused.expect("both pieces are on d4").exit_status(), 2);
}

#[test]
fn a_saved_unfinished_board_opens_again_and_overwriting_asks() {
    let home = tempdir().unwrap();
    let file = home.path().join("my board.txt");
    let mut terminal = Terminal::board(home.path(), &["--puzzle", "queens", "--fresh"]);
    terminal.send("Xgh1\rQgb7\rQs~/my board.txt\r").expect("Saved");
    assert_eq!(fs::read_to_string(&file).unwrap(), include_str!("cases/stored-v1/unfinished.txt"));
    terminal
        .send("Xsmy board.txt\r")
        .expect("Overwrite it?")
        .send("o~/gone\r")
        .expect("Cannot open ~/gone");
    terminal
        .send("\x15my board.txt\r")
        .expect("Loaded")
        .send("sb.json\r")
        .expect("needs a finished board");
    terminal.send("\x15\rga8\rKsb.json\r").expect("Saved b.json");
    assert!(holds(&home.path().join("b.json"), include_str!("cases/stored-v1/board.json")));
    terminal.send("Xsmy board.txt\ry").expect("Saved my");
    assert!(holds(&file, "queens: empty"));
    terminal.send("uomy board.txt\r").expect("Place the king");
    assert!(!home.path().join(support::STATE).exists());
}

#[test]
fn copying_sends_the_text_and_shows_it_as_one_line() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    let line = support::run(&["show", "rook: Rd6 pd7 ph6 pd3", "--to", "args"]).out;
    terminal.send("y\r").expect("Sent to the terminal").expect(line.trim_end());
    assert_eq!(terminal.count("\x1b]52;c;Ym9hcmQgPSBb"), 1);
}

#[test]
fn saving_spares_a_read_only_file_and_writes_through_a_dangling_link() {
    let home = tempdir().unwrap();
    let [locked, link, target] = ["locked", "link", "target"].map(|name| home.path().join(name));
    fs::write(&locked, "precious").unwrap();
    fs::set_permissions(&locked, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    std::os::unix::fs::symlink("target", &link).unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("slocked\r").expect("it is read-only").send("\x15link\r").expect("Saved link");
    assert!(holds(&locked, "precious") && link.is_symlink() && holds(&target, "Rd6"));
    terminal.send("sboard.PNG\r").expect("Saved board.PNG");
    assert!(fs::read(home.path().join("board.PNG")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_dropped_file_opens_however_it_is_spelled() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("it's é.txt"), "C3 F6").unwrap();
    let folder = home.path().display();
    let mut terminal = Terminal::board(home.path(), &["--puzzle", "duel"]);
    for spelling in [
        format!("{folder}/it's é.txt"),
        format!("\"{folder}/it's é.txt\" "),
        format!("'{folder}/it'\\''s é.txt' "),
        format!("{folder}/it\\'s\\ é.txt "),
        format!("file://{folder}/it%27s%20%C3%A9.txt\r\n"),
    ] {
        for (before, after) in [("", ""), ("o", "\r"), ("i", "\r")] {
            terminal.send(before).paste(&spelling).send(after).expect("Answer: bishop");
            terminal.send("u").expect("Answer: rook");
        }
    }
}

#[test]
#[ignore = "types 165,000 keys"]
fn keys_work_while_a_large_file_is_read_and_a_long_text_can_be_typed() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("bad"), "A1 Z9\n".repeat(2 << 20)).unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send(&format!("i{}C3 F6\r", "some words\r".repeat(15_000))).expect("Answer: bishop");
    // Had they waited for the file, these keys would land in the prompt that shows its error.
    terminal.send("o").expect("Open:").paste("bad").send("\rgh1\r").expect("Cursor: h1");
    assert_eq!(terminal.send("\x03").exit_status(), 0);
}
