//! The looks: colour or mono, and which characters may be used.

/// How meanings are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub color: bool,
    /// Whether the terminal has said that it can show any RGB colour.
    pub has_true_color: bool,
    pub glyphs: Glyphs,
}

/// What the terminal's font can be trusted to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    /// No block art and no diagonal arrowheads, as in the classic Windows console.
    Basic,
    All,
}
