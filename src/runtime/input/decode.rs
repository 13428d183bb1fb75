//! From a terminal's bytes to keys, pastes and replies.
//!
//! crossterm's parser will not do: it takes a sequence that arrives in two parts for keys, and
//! likewise the terminal's reply to a query. Here a key is a command, so that would edit the board.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::Input;
use crate::app::keys::Key;
use crate::app::{Gesture, MOST_PASTED_BYTES};

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 3;
const PASTE_END: &[u8] = b"\x1b[201~";
/// Keys this close together were pasted, not typed.
pub(super) const BURST_GAP: Duration = Duration::from_millis(3);
/// How long a lone Esc waits before it counts as the key. People do not notice this much.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long the rest of a sequence may take on a slow line.
const SEQUENCE_WAIT: Duration = Duration::from_secs(2);
/// No reply is longer, so anything longer is junk.
const LONGEST_SEQUENCE: usize = 1024;

/// What the bytes at the start of the buffer are.
enum Parsed {
    /// So many bytes, and what they mean, if anything.
    Done(usize, Option<Input>),
    /// The Esc key, and not the start of a sequence.
    Esc,
    PasteStart(usize),
    /// Too few to tell. More are worth this long a wait.
    Unfinished(Duration),
}

#[derive(Default)]
pub(in crate::runtime) struct Decoder {
    bytes: Vec<u8>,
    /// Whether the buffer starts with an Esc that has been passed on as a key. It stays for a
    /// while, in case the rest of a sequence is only late.
    esc_is_sent: bool,
    paste: Option<Vec<u8>>,
    deadline: Option<Instant>,
}

impl Decoder {
    /// When to call [`Self::give_up`], unless more bytes come first.
    pub const fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        // A Ctrl-C of its own gets the user out of a paste whose end never comes.
        if bytes == [CTRL_C] && self.paste.take().is_some() {
            self.bytes.clear();
        }
        self.bytes.extend(bytes);
        self.decode(false)
    }

    /// Takes what has come so far to be all there is.
    pub fn give_up(&mut self) -> Vec<Input> {
        self.decode(true)
    }

    fn decode(&mut self, is_all: bool) -> Vec<Input> {
        let (mut inputs, mut start) = (Vec::new(), 0);
        self.deadline = None;
        while let rest @ [_, ..] = &self.bytes[start..] {
            if let Some(paste) = &mut self.paste {
                let end = rest.windows(PASTE_END.len()).position(|window| window == PASTE_END);
                let length = end.unwrap_or(rest.len().saturating_sub(PASTE_END.len()));
                // One byte past the limit is enough for the app to refuse it.
                paste.extend(rest[..length].iter().take(MOST_PASTED_BYTES + 1 - paste.len()));
                start += length;
                if end.is_none() {
                    break;
                }
                inputs.push(Input::Paste(String::from_utf8_lossy(paste).into_owned()));
                (self.paste, start) = (None, start + PASTE_END.len());
                continue;
            }
            if rest == [ESC] && is_all && !self.esc_is_sent {
                inputs.push(plain(KeyCode::Esc));
                (self.esc_is_sent, self.deadline) = (true, Some(Instant::now() + SEQUENCE_WAIT));
                break;
            }
            let parsed = match parse(rest, is_all) {
                Parsed::Esc if !self.esc_is_sent => with_alt(&rest[1..]).unwrap_or(Parsed::Esc),
                other => other,
            };
            let (length, input) = match parsed {
                Parsed::Done(length, input) => (length, input),
                Parsed::Esc => (1, (!self.esc_is_sent).then_some(plain(KeyCode::Esc))),
                Parsed::PasteStart(length) => {
                    self.paste = Some(Vec::new());
                    (length, None)
                }
                Parsed::Unfinished(wait) => {
                    self.deadline = Some(Instant::now() + wait);
                    break;
                }
            };
            inputs.extend(input);
            (start, self.esc_is_sent) = (start + length, false);
        }
        self.bytes.drain(..start);
        inputs
    }
}

const fn plain(code: KeyCode) -> Input {
    Input::Key(Key::Plain(code))
}

fn parse(bytes: &[u8], is_all: bool) -> Parsed {
    let one = |input| Parsed::Done(1, Some(input));
    let parsed = match bytes {
        [ESC] | [ESC, b'P' | b'O'] if is_all => Parsed::Esc,
        [ESC] | [ESC, b'P' | b'O'] => Parsed::Unfinished(ESC_WAIT),
        [ESC, b'[', ..] => control_sequence(bytes),
        // A keypad in application mode. Each sign from `*` to `9` comes as the letter 64 after it.
        [ESC, b'O', last @ b'j'..=b'y', ..] => {
            Parsed::Done(3, Some(plain(KeyCode::Char(char::from(last - 64)))))
        }
        [ESC, b'O', b'M', ..] => Parsed::Done(3, Some(plain(KeyCode::Enter))),
        [ESC, b'O', last @ b'A'..=b'Z', ..] => Parsed::Done(3, named_key("", *last).map(plain)),
        // `P` is also a key, so it starts a string only before what a terminal would put there.
        [ESC, b'P', b'>' | b'!' | b'0' | b'1', ..] | [ESC, b'_' | b']', ..] => string(bytes),
        [ESC, ..] => Parsed::Esc,
        [b'\r' | b'\n'] if is_all => one(plain(KeyCode::Enter)),
        [b'\r' | b'\n'] => Parsed::Unfinished(BURST_GAP),
        [b'\r' | b'\n', ..] => one(Input::EnterInBurst),
        [b'\t', ..] => one(plain(KeyCode::Tab)),
        [8 | 127, ..] => one(plain(KeyCode::Backspace)),
        [control @ ..32, ..] => one(Input::Key(Key::Ctrl(char::from(control + b'a' - 1)))),
        _ => character(bytes),
    };
    match parsed {
        Parsed::Unfinished(_) if is_all || bytes.len() > LONGEST_SEQUENCE => {
            Parsed::Done(bytes.len(), None)
        }
        other => other,
    }
}

/// A terminal sends a key that is pressed with Alt as Esc and that key. `bytes` follow such an Esc.
fn with_alt(bytes: &[u8]) -> Option<Parsed> {
    match bytes {
        [ESC, b'[' | b'O', b'A'..=b'D', ..] => Some(Parsed::Done(4, None)),
        [] | [ESC | CTRL_C, ..] => None,
        _ => match parse(bytes, true) {
            Parsed::Done(length, Some(Input::Key(Key::Plain(code)))) => {
                Some(Parsed::Done(1 + length, Some(Input::Key(Key::Alt(code)))))
            }
            Parsed::Done(length, _) => Some(Parsed::Done(1 + length, None)),
            _ => None,
        },
    }
}

fn character(bytes: &[u8]) -> Parsed {
    let start = &bytes[..bytes.len().min(4)];
    let first = start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    match (first, str::from_utf8(start)) {
        (Some(letter), _) => Parsed::Done(letter.len_utf8(), Some(plain(KeyCode::Char(letter)))),
        (None, Err(error)) if error.error_len().is_none() => Parsed::Unfinished(SEQUENCE_WAIT),
        (None, _) => Parsed::Done(1, None),
    }
}

/// Esc, a letter, any text, and then Esc with a backslash or else a bell.
fn string(bytes: &[u8]) -> Parsed {
    let Some(end) = (2..bytes.len()).find(|&at| bytes[at].is_ascii_control()) else {
        return Parsed::Unfinished(SEQUENCE_WAIT);
    };
    let length = match bytes[end..] {
        [ESC] => return Parsed::Unfinished(SEQUENCE_WAIT),
        [ESC, b'\\', ..] => end + 2,
        [7, ..] => end + 1,
        _ => return Parsed::Done(end, None),
    };
    Parsed::Done(
        length,
        Some(Input::Reply(String::from_utf8_lossy(&bytes[1..length]).into_owned())),
    )
}

/// Esc, `[`, parameters, and a last character.
fn control_sequence(bytes: &[u8]) -> Parsed {
    match bytes[2..] {
        // The mouse as older terminals report it: three bytes, each 32 above its number.
        [b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte.saturating_sub(32)));
            return Parsed::Done(6, mouse(if button == 3 { 0 } else { button }, x, y, button == 3));
        }
        // A function key on the Linux console.
        [b'[', _, ..] => return Parsed::Done(4, None),
        [b'M' | b'[', ..] => return Parsed::Unfinished(SEQUENCE_WAIT),
        _ => {}
    }
    let Some(end) = (2..bytes.len()).find(|&at| !(b' '..=b'?').contains(&bytes[at])) else {
        return Parsed::Unfinished(SEQUENCE_WAIT);
    };
    let (parameters, last) = (String::from_utf8_lossy(&bytes[2..end]), bytes[end]);
    let input = match (parameters.strip_prefix('<'), last) {
        _ if !last.is_ascii_graphic() => return Parsed::Done(end, None),
        (None, b'~') if parameters == "200" => return Parsed::PasteStart(end + 1),
        (Some(numbers), b'M' | b'm') => {
            match numbers
                .split(';')
                .map(str::parse::<u16>)
                .collect::<Result<Vec<_>, _>>()
                .as_deref()
            {
                Ok(&[button, x, y]) => mouse(button, x, y, last == b'm'),
                _ => None,
            }
        }
        _ => Some(
            named_key(&parameters, last)
                .map_or_else(|| Input::Reply(format!("[{parameters}{}", char::from(last))), plain),
        ),
    };
    Parsed::Done(end + 1, input)
}

/// The key of a sequence. What follows a semicolon is its modifiers, which make no difference.
fn named_key(parameters: &str, last: u8) -> Option<KeyCode> {
    Some(match (parameters.split(';').next()?, last) {
        ("" | "1", b'A') => KeyCode::Up,
        ("" | "1", b'B') => KeyCode::Down,
        ("" | "1", b'C') => KeyCode::Right,
        ("" | "1", b'D') => KeyCode::Left,
        ("" | "1", b'H') | ("1" | "7", b'~') => KeyCode::Home,
        ("" | "1", b'F') | ("4" | "8", b'~') => KeyCode::End,
        ("" | "1", b'Z') => KeyCode::BackTab,
        ("3", b'~') => KeyCode::Delete,
        ("5", b'~') => KeyCode::PageUp,
        ("6", b'~') => KeyCode::PageDown,
        _ => return None,
    })
}

fn mouse(button: u16, x: u16, y: u16, is_release: bool) -> Option<Input> {
    const MODIFIERS: u16 = 4 | 8 | 16;
    let gesture = match (button & !MODIFIERS, is_release) {
        (0, true) => Gesture::Release,
        (0, false) => Gesture::Press,
        (2, false) => Gesture::RightPress,
        (32, false) => Gesture::Drag,
        (64, false) => Gesture::Wheel(-1),
        (65, false) => Gesture::Wheel(1),
        _ => return None,
    };
    Some(Input::Mouse(gesture, Position::new(x.checked_sub(1)?, y.checked_sub(1)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> Vec<(&'static str, Input)> {
        vec![
            ("\x1b[B", plain(KeyCode::Down)),
            ("\x1bOB", plain(KeyCode::Down)),
            ("\x1bOq", plain(KeyCode::Char('1'))),
            ("\x1bOl", plain(KeyCode::Char(','))),
            ("\x1bOM", plain(KeyCode::Enter)),
            ("\x1b[1;5D", plain(KeyCode::Left)),
            ("\x1b[3~", plain(KeyCode::Delete)),
            ("ж", plain(KeyCode::Char('ж'))),
            ("\x1b[<0;21;7m", Input::Mouse(Gesture::Release, Position::new(20, 6))),
            ("\x1b[M 5'", Input::Mouse(Gesture::Press, Position::new(20, 6))),
            ("\x1b[200~queens: Ka8\r\x1b[201~", Input::Paste("queens: Ka8\r".into())),
            ("\x1bP>|XTerm(379)\x1b\\", Input::Reply("P>|XTerm(379)\x1b\\".into())),
            ("\x1b_Gi=31;OK\x1b\\", Input::Reply("_Gi=31;OK\x1b\\".into())),
            ("\x1b[?62;4c", Input::Reply("[?62;4c".into())),
        ]
    }

    #[test]
    fn a_sequence_means_the_same_wherever_it_is_split() {
        for (text, meaning) in samples() {
            for at in 0..text.len() {
                let (mut decoder, (head, tail)) =
                    (Decoder::default(), text.as_bytes().split_at(at));
                assert_eq!(decoder.feed(head), [], "{text:?} at {at}");
                assert_eq!(decoder.feed(tail), std::slice::from_ref(&meaning), "{text:?} at {at}");
            }
        }
    }

    #[test]
    fn the_rest_of_a_sequence_is_no_command_even_after_its_esc_has_counted() {
        for (text, meaning) in samples().into_iter().filter(|sample| sample.0.starts_with('\x1b')) {
            let mut decoder = Decoder::default();
            decoder.feed(b"\x1b");
            assert_eq!(decoder.give_up(), [plain(KeyCode::Esc)]);
            assert_eq!(decoder.feed(&text.as_bytes()[1..]), [meaning]);
        }
    }

    #[test]
    fn a_key_with_alt_is_neither_esc_nor_that_key() {
        let alt = |code| vec![Input::Key(Key::Alt(code))];
        for (text, meaning) in [
            ("\x1b\x7f", alt(KeyCode::Backspace)),
            ("\x1bx", alt(KeyCode::Char('x'))),
            ("\x1bP", alt(KeyCode::Char('P'))),
            ("\x1bж", alt(KeyCode::Char('ж'))),
            ("\x1b\r", alt(KeyCode::Enter)),
            ("\x1b\x12", vec![]),
            ("\x1b\x1b[D", vec![]),
        ] {
            let mut decoder = Decoder::default();
            let mut inputs = decoder.feed(text.as_bytes());
            inputs.extend(decoder.give_up());
            assert_eq!(inputs, meaning, "{text:?}");
        }
    }

    #[test]
    fn keys_after_esc_are_keys_and_ctrl_c_always_gets_through() {
        for letter in ['P', 'q', 'b'] {
            let mut decoder = Decoder::default();
            let mut inputs = decoder.feed(b"\x1b");
            inputs.extend(decoder.give_up());
            inputs.extend(decoder.feed(letter.to_string().as_bytes()));
            inputs.extend(decoder.give_up());
            assert_eq!(inputs, [plain(KeyCode::Esc), plain(KeyCode::Char(letter))]);
        }
        for start in ["\x1b[", "\x1b[12;", "\x1b_G", "\x1b[200~never ending"] {
            let mut decoder = Decoder::default();
            decoder.feed(start.as_bytes());
            assert_eq!(decoder.feed(&[CTRL_C]), [Input::Key(Key::Ctrl('c'))], "{start:?}");
        }
    }
}
