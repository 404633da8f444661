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

use std::cell::Cell;

pub use surface::{Surface, Window};

use crate::text::{Block, BoardStyle, Diagram, Lang, Text, Theme, Voice, msg};
use figure::Scale;
use layout::Layout;
use palette::Palette;
use prose::Pen;
use signs::Alphabet;

/// Where a turn is painted, and how the learner likes it.
#[derive(Clone, Copy)]
pub struct Look {
    pub surface: Surface,
    pub window: Option<Window>,
    pub voice: Voice,
    pub style: BoardStyle,
    pub theme: Theme,
}

/// Remembers what has been shown, so as not to repeat it.
#[derive(Default)]
pub struct Painter {
    started: Cell<bool>,
    /// The language and style in which the learner was told which piece is which.
    keyed: Cell<Option<(Lang, BoardStyle)>>,
    heard: Cell<Option<Diagram>>,
}

impl Painter {
    /// Everything between one prompt and the next.
    pub fn page(&self, blocks: &[Block], look: Look) -> String {
        if look.style == BoardStyle::Words {
            let mut heard = self.heard.take();
            let lines = spoken::turn(blocks, look.voice, &mut heard);
            self.heard.set(heard);
            return lines.iter().map(|line| format!("{line}\n")).collect();
        }
        let has_pieces =
            |block: &Block| matches!(block, Block::Board(it) if it.board.occupied().any() && !it.blindfold);
        let key = Some((look.voice.lang, look.style));
        let keyed = blocks.iter().position(has_pieces).filter(|_| self.keyed.replace(key) != key);
        let scales = look.scales();
        let mut blocks = blocks.to_vec();
        let cramped = look.style == BoardStyle::Auto && scales == [Scale::Small(Alphabet::Unicode)];
        if let Some(at) = blocks.iter().rposition(has_pieces).filter(|_| cramped && keyed.is_some()) {
            let Window { columns, rows } = layout::least_window(Scale::Large(&sprites::MEDIUM));
            blocks.insert(at + 1, Block::Note(msg!("board-enlarge", columns = columns, rows = rows)));
        }
        let rows = Layout { pen: look.pen(), window: look.window, keyed }.turn(&blocks, &scales);
        let drawn = look.window.is_some() && blocks.iter().any(|block| matches!(block, Block::Board(_)));
        let opens = drawn || matches!(blocks.first(), Some(Block::Heading(_) | Block::Board(_)));
        let gap = if self.started.replace(true) && opens { "\n" } else { "" };
        format!("{gap}{}", row::lines(&rows))
    }
}

impl Look {
    fn pen(self) -> Pen {
        let palette = Palette { depth: self.surface.depth, theme: self.theme };
        Pen { voice: self.voice, palette, glyphs: self.surface.glyphs && self.style != BoardStyle::Ascii }
    }

    /// The scales to try, largest first.
    fn scales(self) -> Vec<Scale> {
        let [big, medium] = [&sprites::BIG, &sprites::MEDIUM].map(Scale::Large);
        let [compact, ascii] = [Alphabet::Unicode, Alphabet::Ascii].map(Scale::Small);
        let suits = |&scale: &Scale| self.window.is_some_and(|window| layout::suits(scale, window));
        let room_for = |scale: Scale| self.window.is_none_or(|window| scale.extent().0 <= window.columns);
        // Only colour tells a drawn white piece from a black one.
        let coloured = self.surface.has_colour();
        match self.style {
            BoardStyle::Auto if coloured && self.surface.glyphs && room_for(compact) => {
                [big, medium].into_iter().filter(suits).chain([compact]).collect()
            }
            BoardStyle::Large if coloured && room_for(medium) => {
                [big].into_iter().filter(suits).chain([medium]).collect()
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
