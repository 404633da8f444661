//! The pieces and signs of the `large` style, drawn in block characters at three sizes.

use crate::chess::Role;
use crate::text::Mark;

/// The drawings for one size of square. Each string is one row of all the drawings, with `|` between
/// them. A drawing fills its square, except for a column on either side.
#[derive(Debug, PartialEq, Eq)]
pub struct Sprites {
    /// The width of a square.
    pub columns: usize,
    /// In the order of [`Role::ALL`].
    pieces: &'static [&'static str],
    /// A dot, a tick, a cross, a star and, if there is room to draw one, a question mark.
    signs: &'static [&'static str],
}

#[rustfmt::skip]
pub const BIG: Sprites = Sprites {
    columns: 9,
    pieces: &[
        "       |  ▄▙▙▖ |  ▗█▗  | ▄ ▄ ▄ |▖▐ █ ▌▗|  ▄█▄  ",
        "  ▟█▙  |▗█▙███ |  █▙█▌ | ▀███▀ |▜▟▙█▟▙▛|▗▄▖█▗▄▖",
        "  ▐█▌  |▝▀▗███ |  ▐█▌  |  ███  | ▜███▛ |▝▜███▛▘",
        " ▝▀▀▀▘ | ▝▀▀▀▀ | ▀▀▀▀▀ | ▀▀▀▀▀ | ▀▀▀▀▀ | ▀▀▀▀▀ ",
    ],
    signs: &[
        "       |       | ▄   ▄ |   ▄   |  ▄▄▄  ",
        "  ▗▄▖  |    ▄▛ | ▝▜▄▛▘ |▗▄▟█▙▄▖| ▝▘▗▟▘ ",
        "  ▝▀▘  | ▀▄▛▘  | ▗▟▀▙▖ | ▗█▀█▖ |   ▀   ",
        "       |       | ▀   ▀ | ▀   ▀ |   ▀   ",
    ],
};

#[rustfmt::skip]
pub const MEDIUM: Sprites = Sprites {
    columns: 7,
    pieces: &[
        " ▗▄▖ |▗▟█▙ | ▗▛▖ |▗▖▄▗▖|▙ █ ▟| ▄█▄ ",
        " ▝█▘ |▀▘▟█▌| ▜▟▛ |▝███▘|▝███▘|▄▄█▄▄",
        " ▀▀▀ | ▀▀▀▘|▝▀▀▀▘|▝▀▀▀▘|▝▀▀▀▘|▝▀▀▀▘",
    ],
    signs: &[
        "     |    ▄|▄▖ ▗▄| ▗█▖ |▗▛▀▜▖",
        " ▐█▌ |▄ ▄▛▘| ▐█▌ |▀███▀|  ▟▀ ",
        "     | ▀▘  |▀▘ ▝▀|▝▀ ▀▘|  ▄  ",
    ],
};

/// Too coarse for its outlines to be told apart at a glance, so each piece but the pawn bears its letter.
#[rustfmt::skip]
pub const LITTLE: Sprites = Sprites {
    columns: 5,
    pieces: &[
        " ● |▄▆▄|▗▆▖|▆▃▆|▖▆▗| ╋ ",
        "▗█▖|▗@█|▐@▌|█@█|█@█|█@█",
    ],
    signs: &[
        " ▄ |  ▗|▗ ▖|▃▆▃",
        " ▀ |▚▞▘|▗▀▖|▞▀▚",
    ],
};

/// In a piece's drawing, the place of its letter.
pub const LETTER: char = '@';

impl Sprites {
    /// The height of a square.
    pub fn rows(&self) -> usize {
        self.pieces.len()
    }

    pub fn piece(&self, role: Role) -> Vec<&'static str> {
        cut(self.pieces, role as usize)
    }

    /// The drawing for an empty square with this mark, where a single character would be lost.
    pub fn sign(&self, mark: Mark) -> Option<Vec<&'static str>> {
        let index = match mark {
            Mark::Note => 0,
            Mark::Found => 1,
            Mark::Wrong => 2,
            Mark::Star => 3,
            Mark::Mystery | Mark::Missed => 4,
            _ => return None,
        };
        Some(cut(self.signs, index)).filter(|sign| !sign.is_empty())
    }
}

fn cut(sheet: &[&'static str], index: usize) -> Vec<&'static str> {
    sheet.iter().filter_map(|row| row.split('|').nth(index)).collect()
}
