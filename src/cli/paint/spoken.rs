//! The `words` style, for screen readers: sentences on plain lines, with nothing to look at.

use crate::chess::Board;
use crate::text::{Block, Cell, Text, Tone, Voice, describe, msg};

/// `heard` is the board last read out, which a reply to an answer does not read again.
pub fn turn(blocks: &[Block], voice: Voice, heard: &mut Option<Board>) -> Vec<String> {
    let say = |text: &Text| undecorated(&text.plain(voice));
    let mut replying = false;
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Heading(text) => {
                replying = false;
                lines.push(say(text));
            }
            Block::Prose(text) | Block::Note(text) => lines.push(say(text)),
            Block::Hint(text) => {
                replying = true;
                lines.push(say(text));
            }
            Block::Question { ask, how } => lines
                .extend([say(ask), say(&msg!("spoken-how", how = how.clone()).when(!how.is_empty()).into())]),
            Block::Verdict(tone, text) => {
                replying = true;
                let tone = match tone {
                    Tone::Right => msg!("spoken-right"),
                    Tone::Wrong => msg!("spoken-wrong"),
                    Tone::Unsure => msg!("spoken-unsure"),
                };
                let (tone, text) = (say(&tone), say(text));
                lines.push(if text.starts_with(&tone) { text } else { format!("{tone} {text}") });
            }
            Block::Board(diagram) => {
                let known = heard.replace(diagram.board) == Some(diagram.board) && replying;
                lines.extend(diagram.caption.iter().map(say));
                if !known {
                    lines.extend(describe::position(diagram).iter().map(say));
                }
                lines.extend(describe::markings(diagram).iter().map(say));
            }
            Block::Table(rows) => lines.extend(rows.iter().map(|row| {
                let cells = row.iter().map(|cell| match cell {
                    Cell::Text(text) => say(text),
                    &Cell::Bar { done, total } => say(&msg!("spoken-bar", done = done, total = total)),
                });
                cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
            })),
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// A screen reader would say "middle dot".
fn undecorated(text: &str) -> String {
    text.replace(" · ", ", ").trim().to_owned()
}
