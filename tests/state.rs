//! The state between launches.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use support::{STATE, Terminal, eventually, is_wine};
use tempfile::tempdir;

fn state(home: &Path) -> PathBuf {
    fs::create_dir_all(home.join(STATE)).unwrap();
    home.join(STATE)
}

/// The first folder on the way to the state.
fn first_folder(home: &Path) -> PathBuf {
    home.join(STATE.split('/').next().unwrap())
}

/// Reads in turn with the writers. Under Wine, a file that is open cannot be replaced.
fn holds(path: &Path, text: &str) -> bool {
    let lock = fs::File::open(path.with_file_name("lock"));
    let _held = lock.and_then(|file| file.lock().map(|()| file));
    fs::read_to_string(path).is_ok_and(|content| content.contains(text))
}

/// Quits, and gives the saved boards of these puzzles.
fn boards_at_quit<const N: usize>(
    terminal: &mut Terminal,
    home: &Path,
    puzzles: [&str; N],
) -> [String; N] {
    assert_eq!(terminal.send("q").exit_status(), 0);
    puzzles.map(|puzzle| {
        let text = fs::read_to_string(state(home).join(format!("{puzzle}.json"))).unwrap();
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["board"].as_str().unwrap().into()
    })
}

#[test]
fn a_typed_position_is_submitted_by_enter_and_is_back_after_a_restart() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("iB3 C5").expect_unless_wine("B3 C5").send("\r");
    eventually("the board", || holds(&state(home.path()).join("duel.json"), "Rb3"));
    assert_eq!(terminal.send("q").exit_status(), 0);
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.expect_unless_wine("Answer: neither").send("ga1\rR");
    assert_eq!(boards_at_quit(&mut terminal, home.path(), ["duel"]), ["Bc5 Ra1"]);
}

#[test]
fn boards_undo_steps_and_the_tab_are_back_after_it_is_killed() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.send("llx2n").expect_unless_wine("Answer: bishop");
    for (name, text) in [("rook.json", "Rd6"), ("duel.json", "Rc3"), ("tab.json", "duel")] {
        eventually(name, || holds(&state(home.path()).join(name), text));
    }
    drop(terminal);
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal
        .expect_unless_wine("Answer: bishop")
        .send("1")
        .expect_unless_wine("Answer: 2")
        .send("u")
        .expect_unless_wine("Answer: 3");
    assert_eq!(boards_at_quit(&mut terminal, home.path(), ["rook"]), ["pd7 Rd6 ph6 pd3"]);
}

#[test]
fn state_of_version_1_opens_whole() {
    let home = tempdir().unwrap();
    for file in fs::read_dir("tests/cases/stored-v1/rayboard").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), state(home.path()).join(file.file_name())).unwrap();
    }
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal
        .expect_unless_wine("Cursor: b7")
        .send("yj")
        .expect_unless_wine("[[7,7],[1,1]]")
        .send("qu")
        .expect_unless_wine("Answer: [[7,7]]");
    terminal
        .send("2")
        .expect_unless_wine("Place the rook")
        .send("uu")
        .expect_unless_wine("Answer: rook")
        .send("1")
        .expect_unless_wine("Answer: 1");
    let boards = boards_at_quit(&mut terminal, home.path(), ["rook", "duel", "queens"]);
    assert_eq!(boards, ["Rd6 ph6", "Ba5 Ra1", "Ka8 Qh1"]);
}

#[test]
fn two_copies_keep_their_work_on_different_puzzles() {
    let home = tempdir().unwrap();
    let (mut one, mut other) =
        (Terminal::board(home.path(), &[]), Terminal::board(home.path(), &[]));
    one.send("llxq").exit_status();
    other.send("2nq").exit_status();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal.expect_unless_wine("Answer: bishop").send("1").expect_unless_wine("Answer: 2");
    let boards = boards_at_quit(&mut terminal, home.path(), ["rook", "duel"]);
    assert_eq!(boards, ["pd7 Rd6 pd3", "Bf6 Rc3"]);
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported() {
    let home = tempdir().unwrap();
    for (number, content, news) in
        [(1, "{\"version\":1,\"boa", "is damaged"), (2, "{\"version\":2}", "from a newer")]
    {
        fs::write(state(home.path()).join("rook.json"), content).unwrap();
        Terminal::board(home.path(), &[]).expect_unless_wine(news).send("pq").exit_status();
        assert!(holds(&state(home.path()).join(format!("rook.kept-{number}.json")), content));
    }
}

#[test]
fn an_unwritable_folder_costs_one_warning() {
    let home = tempdir().unwrap();
    // A file in the folder's place stops even root.
    fs::write(first_folder(home.path()), "").unwrap();
    let mut terminal = Terminal::board(home.path(), &[]);
    terminal
        .send("llx")
        .expect_unless_wine("not being saved")
        .send("p")
        .expect_unless_wine("Answer: 3")
        .send("2n")
        .expect_unless_wine("Answer: bishop");
    assert_eq!(terminal.send("q").exit_status(), 0);
    assert!(is_wine() || terminal.count("being") == 1);
}

#[test]
fn a_failed_write_is_tried_again_and_reported_on_the_way_out() {
    for (keys, is_mended) in [("q", true), ("2q", true), ("q", false)] {
        let home = tempdir().unwrap();
        fs::write(first_folder(home.path()), "").unwrap();
        let mut terminal = Terminal::board(home.path(), &[]);
        terminal.send("llx").expect_unless_wine("not being saved");
        if is_mended {
            fs::remove_file(first_folder(home.path())).unwrap();
        }
        assert_eq!(terminal.send(keys).exit_status(), 0);
        assert!(is_wine() || terminal.shows("boards are not saved") != is_mended);
        let file = home.path().join(STATE).join("rook.json");
        assert_eq!(holds(&file, "\"board\": \"pd7 Rd6 pd3"), is_mended);
    }
}

#[test]
fn a_draft_that_a_killed_copy_left_is_removed_and_a_live_one_stays() {
    let home = tempdir().unwrap();
    let [stale, live] = [".rayboard-a", ".rayboard-b"].map(|name| state(home.path()).join(name));
    fs::write(&stale, "{").unwrap();
    let held = fs::File::create(&live).unwrap();
    held.lock().unwrap();
    Terminal::board(home.path(), &[]).send("q").exit_status();
    assert!(!stale.exists() && live.exists());
}

#[test]
fn two_copies_on_one_puzzle_keep_each_others_boards_as_undo_steps() {
    let home = tempdir().unwrap();
    let file = state(home.path()).join("duel.json");
    let mut copies = [0, 1].map(|_| Terminal::board(home.path(), &[]));
    for (copy, keys, board) in
        [(0, "2gb2\rR", "Rb2"), (1, "2gc3\rR", "Rc3"), (1, "gd4\rR", "Rd4"), (0, "ge6\rR", "Re6")]
    {
        copies[copy].send(keys);
        eventually(board, || holds(&file, board));
    }
    for mut copy in copies {
        assert_eq!(copy.send("q").exit_status(), 0);
    }
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let mut boards = saved["undo"].as_array().unwrap().clone();
    boards.push(saved["board"].clone());
    assert_eq!(boards, ["Ba5 Ra1", "Ba5 Rb2", "Ba5 Rc3", "Ba5 Rd4", "Re6 Ba5"]);
}
