//! What a prompt does with its text.

use tui_input::Input;

use super::{App, Mode, Topic};
use crate::board::Square;

impl Topic {
    /// The prompt's label, and a sample for while it is empty.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Square => ("Go to", "d5 or 3,3"),
        }
    }
}

impl App {
    /// Acts on the text. If it will not do, the prompt stays open with the text in it.
    pub(super) fn submit(&mut self, topic: Topic, input: Input) {
        let text = input.value().trim();
        let outcome = match topic {
            _ if text.is_empty() => Ok(()),
            Topic::Square => square(text).map(|square| self.desk_mut().cursor = square),
        };
        if let Err(problem) = outcome {
            self.complain(problem);
            self.mode = Mode::Prompt(topic, input);
        }
    }
}

fn square(text: &str) -> Result<Square, String> {
    let pair = || {
        let parts = text
            .trim_matches(['[', ']', '(', ')'])
            .split([',', ' '])
            .filter(|part| !part.is_empty());
        let &[row, column] = parts.collect::<Vec<_>>().as_slice() else { return None };
        Square::new(row.parse().ok()?, column.parse().ok()?)
    };
    Square::named(text)
        .or_else(pair)
        .ok_or_else(|| format!("{text} is not a square: type a1 to h8, or row,column from 0 to 7."))
}
