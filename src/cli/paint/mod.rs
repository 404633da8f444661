//! Painting blocks: in colour on a terminal, as plain text on a pipe, or in words.

mod figure;
mod large;
mod layout;
mod palette;
mod prose;
mod row;
mod signs;
mod small;
mod spoken;
mod sprites;
mod surface;
#[cfg(test)]
mod tests;

pub use surface::{Surface, Window};

use crate::text::{Block, BoardStyle, Diagram, Lang, Text, Theme, Voice};
use figure::Scale;
use layout::Layout;
use palette::Palette;
use prose::Pen;
use row::Row;
use signs::Alphabet;
use spoken::Speaker;

/// Where a turn is painted, and how the learner likes it.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub surface: Surface,
    pub window: Option<Window>,
    pub voice: Voice,
    pub style: BoardStyle,
    pub theme: Theme,
}

/// Remembers what has been shown, so as not to repeat it.
#[derive(Default)]
pub struct Painter {
    started: bool,
    /// The language and style in which the learner was told which piece is which.
    keyed: Option<(Lang, BoardStyle)>,
    /// The rows from the top of the last board down to the prompt.
    depth: usize,
    speaker: Speaker,
}

impl Painter {
    /// Everything between one prompt and the next. The `live` board is the one that the learner is
    /// working on, and is drawn again when text has pushed it off the screen.
    pub fn page(&mut self, blocks: &[Block], live: Option<Diagram>, look: Canvas) -> String {
        if look.style == BoardStyle::Words {
            return self.speaker.turn(blocks, look.voice).iter().map(|line| format!("{line}\n")).collect();
        }
        let has_pieces =
            |block: &Block| matches!(block, Block::Board(it) if it.board.occupied().any() && !it.blindfold);
        let key = Some((look.voice.lang, look.style));
        let keyed = blocks.iter().position(has_pieces).filter(|_| self.keyed != key);
        self.keyed = keyed.map_or(self.keyed, |_| key);
        let mut rows = look.lay_out(blocks, keyed);
        let mut drawn = blocks.iter().any(|block| matches!(block, Block::Board(_)));
        if !drawn && let Some(redrawn) = self.redraw(blocks, rows.len(), live, look) {
            rows = redrawn;
            drawn = true;
        }
        self.depth = if drawn { 0 } else { self.depth } + rows.len() + 1;
        let opens = drawn && look.window.is_some()
            || matches!(blocks.first(), Some(Block::Heading(_) | Block::Board(_)));
        let gap = if std::mem::replace(&mut self.started, true) && opens { "\n" } else { "" };
        format!("{gap}{}", row::lines(&rows))
    }

    /// The turn laid out again, with `board` before its question. `None` unless the turn's `height` rows
    /// would scroll the last board off the screen, and the new layout fits the window.
    fn redraw(
        &self,
        blocks: &[Block],
        height: usize,
        board: Option<Diagram>,
        look: Canvas,
    ) -> Option<Vec<Row>> {
        let room = look.window.filter(|window| self.depth + height + 1 > window.rows)?.rows;
        let board = board.filter(|board| board.board.occupied().any() || !board.marks.is_empty())?;
        let [said @ .., question @ Block::Question { .. }] = blocks else { return None };
        let rows = look.lay_out(&[said, &[Block::Board(board), question.clone()]].concat(), None);
        (rows.len() < room).then_some(rows)
    }
}

impl Canvas {
    fn lay_out(self, blocks: &[Block], keyed: Option<usize>) -> Vec<Row> {
        Layout { pen: self.pen(), window: self.window, keyed }.turn(blocks, &self.scales())
    }

    fn pen(self) -> Pen {
        let palette = Palette { depth: self.surface.depth, theme: self.theme };
        Pen { voice: self.voice, palette, glyphs: self.surface.glyphs && self.style != BoardStyle::Ascii }
    }

    /// The scales to try, largest first.
    fn scales(self) -> Vec<Scale> {
        let [big, medium, little] = [&sprites::BIG, &sprites::MEDIUM, &sprites::LITTLE].map(Scale::Large);
        let [compact, ascii] = [Alphabet::Unicode, Alphabet::Ascii].map(Scale::Small);
        let suits = |&scale: &Scale| self.window.is_some_and(|window| layout::suits(scale, window));
        let room_for = |scale: Scale| self.window.is_none_or(|window| scale.extent().0 <= window.columns);
        // Only colour tells a drawn white piece from a black one.
        let coloured = self.surface.has_colour();
        match self.style {
            BoardStyle::Auto if coloured && self.surface.glyphs && room_for(compact) => {
                [big, medium, little].into_iter().filter(suits).chain([compact]).collect()
            }
            BoardStyle::Large if coloured && room_for(little) => {
                // A pipe has no size to suit, and gets the middle one.
                let wanted = |scale: &Scale| suits(scale) || self.window.is_none() && *scale == medium;
                [big, medium].into_iter().filter(wanted).chain([little]).collect()
            }
            BoardStyle::Large | BoardStyle::Compact if room_for(compact) => vec![compact],
            _ => vec![ascii],
        }
    }
}

/// A paragraph outside any conversation. It is left to the terminal to wrap, since it may quote a file.
pub fn paragraph(text: &Text, lang: Lang, surface: Surface) -> String {
    let palette = Palette { depth: surface.depth, theme: Theme::default() };
    row::lines(&Pen { voice: lang.into(), palette, glyphs: surface.glyphs }.row(text, None).wrap(None))
}
