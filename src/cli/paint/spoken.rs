//! The `words` style, for screen readers: sentences on plain lines, with nothing to look at.

use crate::text::{Block, Cell, Diagram, Mark, Text, Tone, Voice, describe, msg};

/// `heard` is the board last read out, to which a reply to an answer adds only what is new.
pub fn turn(blocks: &[Block], voice: Voice, heard: &mut Option<Diagram>) -> Vec<String> {
    let say = |text: &Text| undecorated(&text.plain(voice));
    let mut replying = false;
    let mut refuting = false;
    let mut lines = Vec::new();
    for (at, block) in blocks.iter().enumerate() {
        match block {
            Block::Heading(text) => {
                (replying, refuting) = (false, false);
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
                refuting |= *tone == Tone::Wrong;
                let tone = match tone {
                    Tone::Right => msg!("spoken-right"),
                    Tone::Wrong => msg!("spoken-wrong"),
                    Tone::Unsure => msg!("spoken-unsure"),
                };
                let (tone, text) = (say(&tone), say(text));
                lines.push(if text.starts_with(&tone) { text } else { format!("{tone} {text}") });
            }
            // The verdict has told the moves, and the next board takes them back.
            Block::Board(Diagram { caption: Some(_), .. })
                if refuting && matches!(blocks.get(at + 1), Some(Block::Board(_))) => {}
            Block::Board(diagram) => {
                let sentences = match heard.replace(diagram.clone()).filter(|_| replying) {
                    Some(before)
                        if refuting && diagram.caption.is_some() && before.board == diagram.board =>
                    {
                        Vec::new()
                    }
                    Some(before) => describe::news(&untold(diagram), &before),
                    None => [describe::position(diagram), describe::markings(diagram)].concat(),
                };
                lines.extend(diagram.caption.iter().chain(&sentences).map(say));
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

/// The diagram without the marks and lines that only picture what a reply has said in words.
fn untold(diagram: &Diagram) -> Diagram {
    let is_told = |mark| {
        use Mark::{Attacked, Cause, Focus, Found, Visit, Wrong};
        matches!(mark, Attacked | Cause | Focus | Found | Visit(_) | Wrong)
    };
    let marks = diagram.marks.iter().copied().filter(|&(_, mark)| !is_told(mark)).collect();
    Diagram { marks, lines: Vec::new(), ..diagram.clone() }
}

/// A screen reader would say "middle dot".
fn undecorated(text: &str) -> String {
    text.replace(" · ", ", ").trim().to_owned()
}
