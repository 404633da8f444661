//! Painting blocks on a terminal, or as plain text.

mod surface;

pub use surface::Surface;

use crate::chess::{Side, Square};
use crate::text::{Block, BoardStyle, Cell, Diagram, Theme, Tone, Voice};

#[derive(Default)]
pub struct Painter {}

impl Painter {
    pub fn page(&self, blocks: &[Block], _: Surface, voice: Voice, _: BoardStyle, _: Theme) -> String {
        let cell = |cell: &Cell| match cell {
            Cell::Text(text) => text.plain(voice),
            Cell::Bar { done, total } => format!("{done}/{total}"),
        };
        let paint = |block: &Block| match block {
            Block::Heading(text) => format!("\n{}\n", text.plain(voice)),
            Block::Prose(text) | Block::Note(text) | Block::Hint(text) => format!("{}\n", text.plain(voice)),
            Block::Question { ask, how } => format!("{}   ({})\n", ask.plain(voice), how.plain(voice)),
            Block::Verdict(Tone::Right, text) => format!("✓ {}\n", text.plain(voice)),
            Block::Verdict(Tone::Wrong, text) => format!("✗ {}\n", text.plain(voice)),
            Block::Verdict(Tone::Unsure, text) => format!("? {}\n", text.plain(voice)),
            Block::Table(rows) => {
                rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join("  ") + "\n").collect()
            }
            Block::Board(diagram) => board(diagram),
        };
        blocks.iter().map(paint).collect()
    }
}

fn board(diagram: &Diagram) -> String {
    let turned = |n: u8| if diagram.view == Side::White { n } else { diagram.size - 1 - n };
    let mut text = String::from("\n");
    for rank in (0..diagram.size).rev().map(turned) {
        text += &format!("  {}  ", rank + 1);
        for square in (0..diagram.size).map(|file| Square::new(turned(file), rank)) {
            text.push(diagram.board.piece_at(square).map_or('.', |piece| piece.letter()));
            text.push(if diagram.mark_on(square).is_some() { '*' } else { ' ' });
        }
        text.push('\n');
    }
    let files = (0..diagram.size).map(|file| format!(" {}", Square::new(turned(file), 0).file_letter()));
    format!("{text}    {}\n\n", files.collect::<String>())
}
