//! Input where the console sends events, and not bytes.

use std::sync::mpsc::Sender;
use std::{io, iter, thread};

use crossterm::event::KeyCode::{Char, Enter};
use crossterm::event::{self, Event, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::Input;
use super::decode::BURST_GAP;
use super::releases::Releases;
use crate::app::Gesture;
use crate::app::keys::Key;
use crate::runtime::Message;

#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(in crate::runtime) fn listen(inbox: &Sender<Message>) -> io::Result<()> {
    let inbox = inbox.clone();
    thread::spawn(move || {
        let (mut waiting, mut releases) = (None, Releases::default());
        loop {
            let event = match waiting.take() {
                Some(event) => Some(event),
                None => match event::read() {
                    Ok(event) => releases.sift(event),
                    Err(_) => break,
                },
            };
            let message = match event {
                Some(Event::Resize(..)) => Some(Message::Resized),
                Some(event) => input(event, &mut waiting, &mut releases).map(Message::Input),
                None => None,
            };
            let _ = message.map(|message| inbox.send(message));
        }
        inbox.send(Message::HUNG_UP)
    });
    Ok(())
}

/// An event that it has had to read ahead is left `waiting`.
fn input(event: Event, waiting: &mut Option<Event>, releases: &mut Releases) -> Option<Input> {
    Some(match event {
        Event::Key(KeyEvent { code: Enter, .. }) if press_follows(waiting, releases) => {
            Input::EnterInBurst
        }
        Event::Key(KeyEvent { code, modifiers, .. }) => Input::Key(match code {
            // AltGr arrives as Ctrl with Alt, and gives a plain character.
            Char(letter) if modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => {
                Key::Ctrl(letter.to_ascii_lowercase())
            }
            _ if modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => Key::Alt(code),
            _ => Key::Plain(code),
        }),
        Event::Mouse(event) => Input::Mouse(gesture(event.kind)?, (event.column, event.row).into()),
        Event::Paste(text) => Input::Paste(text),
        Event::Resize(..) | Event::FocusGained | Event::FocusLost => return None,
    })
}

/// Whether another key is pressed at once, as in a paste. A key's own release does not count.
fn press_follows(waiting: &mut Option<Event>, releases: &mut Releases) -> bool {
    let mut events = iter::from_fn(|| event::poll(BURST_GAP).ok()?.then(event::read)?.ok());
    *waiting = events.find_map(|event| releases.sift(event));
    waiting.as_ref().is_some_and(Event::is_key)
}

const fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightPress,
        MouseEventKind::ScrollDown => Gesture::Wheel(1),
        MouseEventKind::ScrollUp => Gesture::Wheel(-1),
        _ => return None,
    })
}
