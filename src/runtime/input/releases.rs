//! Telling the Windows console's key releases from the symbols that it pastes as releases.

use std::collections::HashSet;
use std::mem;

use crossterm::event::{Event, KeyCode, KeyEventKind};

/// The classic console pastes a symbol that no key has as the release of Alt, with that symbol.
#[derive(Default)]
pub(super) struct Releases {
    /// The letters that have been pressed, in lower case.
    on_keyboard: HashSet<String>,
    follows_press: bool,
}

impl Releases {
    /// The event, unless it is a key's release. A pasted symbol becomes a press.
    pub fn sift(&mut self, event: Event) -> Option<Event> {
        let Event::Key(mut key) = event else { return Some(event) };
        let follows_press = mem::replace(&mut self.follows_press, !key.is_release());
        let symbol = match key.code {
            KeyCode::Char(symbol) if !symbol.is_ascii() => Some(symbol.to_lowercase().to_string()),
            _ => None,
        };
        if !key.is_release() {
            self.on_keyboard.extend(symbol);
        } else if follows_press || self.on_keyboard.contains(&symbol?) {
            return None;
        }
        key.kind = KeyEventKind::Press;
        Some(Event::Key(key))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn only_the_release_of_a_symbol_that_no_key_has_counts() {
        // Each `+` is a press of the next character, and each `-` a release.
        for (events, typed) in [("+a-a-♜-·+b-b", "a♜·b"), ("+Ж+ф-ж-ф", "Жф"), ("+2-é", "2")]
        {
            let (mut releases, glyphs) = (Releases::default(), events.chars().collect::<Vec<_>>());
            let kept = glyphs.chunks(2).filter_map(|pair| {
                let kind = if pair[0] == '+' { KeyEventKind::Press } else { KeyEventKind::Release };
                let key = KeyEvent::new_with_kind(KeyCode::Char(pair[1]), KeyModifiers::NONE, kind);
                releases.sift(Event::Key(key))?.as_key_press_event()?.code.as_char()
            });
            assert_eq!(kept.collect::<String>(), typed);
        }
    }
}
