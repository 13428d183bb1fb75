//! The looks: colour or mono, Unicode or ASCII.

/// How meanings are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub color: bool,
    pub ascii: bool,
}
