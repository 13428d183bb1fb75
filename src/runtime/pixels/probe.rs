//! Asking the terminal whether it can show images.
//!
//! There are two rounds, each ended by a query that every terminal answers. The first asks for the
//! name, sixel support and the cell size. The second tries kitty's protocol, and goes only to a
//! terminal that may know it: others print that query, or take it for a title.

use ratatui::layout::Size;

const FIRST_ROUND: &str = "\x1b[>q\x1b[c\x1b[?1;1;0S\x1b[16t\x1b[5n";
/// One compressed pixel, which the terminal is to check and not to show.
const SECOND_ROUND: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24,o=z;eJxjYGAAAAADAAE=\x1b\\\x1b[5n";
pub(super) const CELL_SIZE: &str = "\x1b[16t";
/// The kitty that first had placeholders, which let an image behave like text.
const OLDEST_KITTY: [u32; 2] = [0, 28];
/// With fewer colours, sixel squares spoil each other.
const FEWEST_COLORS: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty { compresses: bool },
    Sixel,
    Iterm,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ProbeStage {
    #[default]
    Unasked,
    First,
    Second,
    Done,
}

/// What the terminal has said so far.
#[derive(Default)]
pub(super) struct Probe {
    pub stage: ProbeStage,
    /// Whether to take any terminal at its word, and not only those that are known to work.
    trusts: bool,
    /// In lower case, with the version: `kitty(0.41.1)`.
    name: String,
    has_sixel: bool,
    has_kitty: bool,
    colors: Option<u32>,
    pub cell: Option<Size>,
}

fn numbers(text: &str) -> Vec<u32> {
    text.split(|glyph: char| !glyph.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}

impl Probe {
    /// The probe, and the queries to send.
    pub fn start(trusts: bool) -> (Self, &'static str) {
        (Self { stage: ProbeStage::First, trusts, ..Self::default() }, FIRST_ROUND)
    }

    /// Takes a reply, and returns the further queries to send.
    pub fn hear(&mut self, reply: &str) -> &'static str {
        match (reply.as_bytes(), numbers(reply).as_slice()) {
            ([b'P', b'>', b'|', ..], _) => self.name = reply[3..].to_lowercase(),
            ([b'[', b'?', .., b'c'], [_, features @ ..]) => self.has_sixel = features.contains(&4),
            ([b'[', b'?', .., b'S'], &[1, 0, colors]) => self.colors = Some(colors),
            ([b'[', .., b't'], &[6, height @ 1..=255, width @ 1..=255]) => {
                self.cell = width.try_into().ok().zip(height.try_into().ok()).map(Size::from);
            }
            ([b'_', b'G', ..], _) => self.has_kitty = reply.starts_with("_Gi=31;OK"),
            (b"[0n", _) if self.stage == ProbeStage::First && self.may_know_kitty() => {
                self.stage = ProbeStage::Second;
                return SECOND_ROUND;
            }
            (b"[0n", _) if self.stage != ProbeStage::Unasked => self.stage = ProbeStage::Done,
            // A key that has no use here, or a reply to somebody else's query.
            _ => {}
        }
        ""
    }

    fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.starts_with(name))
    }

    fn may_know_kitty(&self) -> bool {
        let is_new_kitty =
            self.is(&["kitty"]) && numbers(&self.name).as_slice() >= &OLDEST_KITTY[..];
        is_new_kitty || self.is(&["ghostty"]) || (self.trusts && !self.is(&["tmux"]))
    }

    /// How to send images, once the terminal has answered and if it can show them.
    pub fn protocol(&self) -> Option<Protocol> {
        let is_known_for_sixel = self.is(&["xterm(", "xterm.js", "foot"])
            && self.cell.is_some()
            && self.colors.is_none_or(|colors| colors >= FEWEST_COLORS);
        if self.stage != ProbeStage::Done {
            None
        } else if self.is(&["iterm2"]) {
            // It asks the user's permission for an image, and a board is about 100 of them.
            self.trusts.then_some(Protocol::Iterm)
        } else if self.is(&["wezterm"]) {
            Some(Protocol::Iterm)
        } else if self.has_kitty {
            // Ghostty is reported to crash on some compressed images.
            Some(Protocol::Kitty { compresses: !self.is(&["ghostty"]) })
        } else {
            (self.has_sixel && (self.trusts || is_known_for_sixel)).then_some(Protocol::Sixel)
        }
    }
}
