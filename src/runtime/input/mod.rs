//! What comes from the terminal, and the thread that waits for it.

mod decode;
#[cfg(any(not(unix), test))]
mod releases;
#[cfg(not(unix))]
mod windows;

use ratatui::layout::Position;

pub(super) use self::decode::Decoder;
#[cfg(not(unix))]
pub(super) use self::windows::listen;
use crate::app::Gesture;
use crate::app::keys::Key;

#[derive(Debug, PartialEq)]
pub(super) enum Input {
    Key(Key),
    /// An Enter with more input right behind it.
    EnterInBurst,
    Mouse(Gesture, Position),
    Paste(String),
    /// Any other escape sequence, without its Esc. It may be the answer to a query.
    Reply(String),
}

/// Starts to pass on the terminal's bytes. The terminal must be in raw mode.
#[cfg(unix)]
pub(super) fn listen(inbox: &std::sync::mpsc::Sender<super::Message>) -> std::io::Result<()> {
    use std::io::{self, ErrorKind, IsTerminal, Read};

    use super::Message;

    // Standard input may have been a pipe with positions.
    let mut terminal: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open("/dev/tty")?)
    };
    let inbox = inbox.clone();
    std::thread::spawn(move || {
        let mut chunk = [0; 4096];
        loop {
            match terminal.read(&mut chunk) {
                Ok(count @ 1..) => drop(inbox.send(Message::Bytes(chunk[..count].to_vec()))),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return inbox.send(Message::HUNG_UP),
            }
        }
    });
    Ok(())
}
