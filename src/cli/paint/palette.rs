//! Every colour, at each depth that a terminal may have.
//!
//! The terminal's background is unknown, so text takes middle tones that show on dark and on light.
//! Squares take middle tones too, since a white piece and a black one must both show on each.

use colored::Color::{
    self, Black, BrightBlack, BrightBlue, BrightWhite, BrightYellow, Cyan, Green, Magenta, Red, Yellow,
};

use super::row::Ink;
use crate::chess::{Shade, Side, Square};
use crate::text::{Diagram, Mark, Shading, StrokeStyle, Theme};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// 16, which its owner may have changed.
    Basic,
    /// 256.
    Indexed,
    True,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Strong,
    Quiet,
    Right,
    Wrong,
    Unsure,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// With none, every ink is plain.
    pub depth: Option<ColourDepth>,
    pub theme: Theme,
}

/// A mark's colours. The first three are for 256-colour terminals: the tint of a light square, the tint
/// of a dark square, and the sign. The last is the tint for 16-colour terminals.
fn hue(mark: Mark) -> (u8, u8, u8, Color) {
    match mark {
        Mark::Focus | Mark::Mystery => (74, 32, 17, BrightBlue),
        Mark::Note | Mark::Visit(_) => (73, 30, 17, BrightBlue),
        Mark::Found => (71, 28, 194, Green),
        Mark::Missed | Mark::Heat(2) => (172, 166, 52, Yellow),
        Mark::Wrong | Mark::Check | Mark::Heat(3..) => (167, 160, 230, Red),
        Mark::Cause => (134, 97, 230, Magenta),
        Mark::Attacked => (174, 131, 52, Red),
        Mark::LastMove => (142, 100, 234, Green),
        Mark::Star => (68, 61, 226, BrightBlue),
        Mark::Heat(_) => (178, 136, 52, Green),
    }
}

impl Palette {
    fn pick(self, index: u8, basic: Color) -> Option<Color> {
        Some(if self.depth? == ColourDepth::Basic { basic } else { Color::AnsiColor(index) })
    }

    fn is_high_contrast(self) -> bool {
        self.theme == Theme::HighContrast
    }

    pub fn text(self, accent: Accent) -> Ink {
        let fore = match accent {
            // Nothing has more contrast than the colours that the terminal's owner chose.
            _ if self.is_high_contrast() => None,
            Accent::Strong => None,
            Accent::Right => self.pick(34, Green),
            Accent::Wrong => self.pick(196, Red),
            Accent::Unsure => self.pick(166, Magenta),
            Accent::Quiet | Accent::Typed if self.depth == Some(ColourDepth::Basic) => None,
            Accent::Quiet => self.pick(243, BrightBlack),
            Accent::Typed => self.pick(32, BrightBlue),
        };
        Ink { fore, back: None, bold: self.depth.is_some() && accent != Accent::Quiet }
    }

    /// An unmarked square. One with no shade is neither light nor dark.
    pub fn ground(self, shade: Option<Shade>) -> Option<Color> {
        let (index, basic, (r, g, b)) = match (self.theme, shade) {
            (_, None) => (245, BrightBlack, (138, 138, 138)),
            (Theme::Wood, Some(Shade::Light)) => (137, Cyan, (192, 152, 104)),
            (Theme::Wood, Some(Shade::Dark)) => (94, BrightBlack, (146, 102, 64)),
            (Theme::HighContrast, Some(Shade::Light)) => (250, Color::White, (188, 188, 188)),
            (Theme::HighContrast, Some(Shade::Dark)) => (242, BrightBlack, (108, 108, 108)),
        };
        if self.depth == Some(ColourDepth::True) {
            Some(Color::TrueColor { r, g, b })
        } else {
            self.pick(index, basic)
        }
    }

    /// A mark's sign, on its tinted square.
    pub fn mark(self, mark: Mark, shade: Option<Shade>) -> Ink {
        let (light, dark, sign, basic) = hue(mark);
        let basic_sign = match basic {
            _ if mark == Mark::Star => BrightYellow,
            Green | Yellow => Black,
            _ => BrightWhite,
        };
        Ink {
            fore: self.pick(sign, basic_sign),
            back: self.pick(if shade == Some(Shade::Light) { light } else { dark }, basic),
            bold: self.has_true_bold(),
        }
    }

    /// A square of `diagram`, with the colour of its sign if it is marked.
    pub fn square(self, diagram: &Diagram, square: Square) -> Ink {
        let shade = (diagram.shading != Shading::Hidden).then(|| square.shade());
        let ground = Ink { back: self.ground(shade), ..Ink::default() };
        diagram.mark_on(square).map_or(ground, |mark| self.mark(mark, shade))
    }

    /// A piece on a square of the colour `back`. In high contrast its background is the other side's
    /// colour instead: black behind a white piece.
    pub fn piece(self, side: Side, back: Option<Color>) -> Ink {
        Ink {
            fore: self.army(side),
            back: if self.is_high_contrast() { self.army(!side) } else { back },
            bold: false,
        }
    }

    /// The letter that a piece bears.
    pub fn letter(self, side: Side) -> Ink {
        Ink { fore: self.army(!side), back: self.army(side), bold: self.has_true_bold() }
    }

    fn army(self, side: Side) -> Option<Color> {
        if side == Side::White { self.pick(231, BrightWhite) } else { self.pick(16, Black) }
    }

    /// Whether bold can be used without changing a colour. On a 16-colour terminal, bold black turns grey.
    fn has_true_bold(self) -> bool {
        self.depth.is_some_and(|depth| depth != ColourDepth::Basic)
    }

    /// A line across a square of the colour `back`.
    pub fn line(self, style: StrokeStyle, back: Option<Color>) -> Ink {
        let fore = match style {
            StrokeStyle::Arrow => self.pick(18, Color::Blue),
            StrokeStyle::Attack => self.pick(52, Red),
        };
        Ink { fore, back, bold: false }
    }

    /// A mark's sign on the terminal's own background.
    pub fn bare_mark(self, mark: Mark) -> Ink {
        let (_, dark, _, basic) = hue(mark);
        Ink {
            fore: self.pick(dark, basic).filter(|_| !self.is_high_contrast()),
            back: None,
            bold: self.depth.is_some(),
        }
    }
}
