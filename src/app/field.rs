//! The text of a prompt.

/// A change to a [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Type(char),
    Left,
    Right,
    Start,
    End,
    EraseBack,
    EraseForward,
    EraseWord,
    EraseAll,
}

/// A text, split at its cursor. Typing only appends, so it takes the same time however long the
/// text is, which matters where a terminal sends a long paste as keys.
#[derive(Default)]
pub(crate) struct Field {
    pub before: String,
    pub after: String,
}

impl Field {
    /// With the cursor at the end.
    pub fn new(text: &str) -> Self {
        Self { before: text.to_owned(), after: String::new() }
    }

    pub fn text(&self) -> String {
        [self.before.as_str(), &self.after].concat()
    }

    pub const fn len(&self) -> usize {
        self.before.len() + self.after.len()
    }

    pub fn edit(&mut self, edit: Edit) {
        let Self { before, after } = self;
        let next = ..after.chars().next().map_or(0, char::len_utf8);
        match edit {
            Edit::Type(letter) => before.push(letter),
            Edit::Left => before.pop().into_iter().for_each(|last| after.insert(0, last)),
            Edit::Right => before.extend(after.drain(next)),
            Edit::Start => after.insert_str(0, &std::mem::take(before)),
            Edit::End => before.extend(after.drain(..)),
            Edit::EraseBack => drop(before.pop()),
            Edit::EraseForward => drop(after.drain(next)),
            Edit::EraseWord => {
                let word_end = before.trim_end_matches(|letter: char| !letter.is_alphanumeric());
                before.truncate(word_end.trim_end_matches(char::is_alphanumeric).len());
            }
            Edit::EraseAll => *self = Self::default(),
        }
    }
}
