//! The `words` style, for screen readers: sentences on plain lines, with nothing to look at.
//!
//! A listener cannot skim, so what has just been said is not said again.

use crate::chess::{Board, Square};
use crate::text::{Block, Cell, Diagram, Mark, Text, Tone, Voice, describe, msg};

#[derive(Default)]
pub struct Speaker {
    /// The board as the learner knows it, to which a reply adds only what is new.
    heard: Option<Diagram>,
    /// How to answer, as it was last said.
    how: String,
}

impl Speaker {
    pub fn turn(&mut self, blocks: &[Block], voice: Voice) -> Vec<String> {
        let say = |text: &Text| undecorated(&text.plain(voice));
        let asked = blocks.iter().find_map(|block| match block {
            Block::Question { ask, .. } => Some(say(ask)),
            _ => None,
        });
        let asked = asked.unwrap_or_default();
        let mut replying = false;
        let mut lines = Vec::new();
        let last_board = blocks.iter().rposition(|block| matches!(block, Block::Board(_)));
        for (at, block) in blocks.iter().enumerate() {
            match block {
                // A captioned board that is followed by another shows what a wrong move would lead to.
                // The reply already says that in words, so the board is skipped.
                Block::Board(diagram) if diagram.caption.is_some() && Some(at) < last_board => {}
                Block::Heading(text) => {
                    replying = false;
                    self.how.clear();
                    lines.push(say(text));
                }
                Block::Prose(text) | Block::Note(text) => lines.push(say(text)),
                Block::Hint(text) => {
                    replying = true;
                    lines.push(say(text));
                }
                Block::Question { ask, how } => {
                    let ask = say(ask);
                    let how = say(&msg!("spoken-how", how = how.clone()));
                    let is_known = std::mem::replace(&mut self.how, how.clone()) == how && !ask.is_empty();
                    lines.push(ask);
                    lines.extend((!is_known).then_some(how));
                }
                Block::Verdict(tone, text) => {
                    replying = true;
                    if *tone == Tone::Unsure {
                        self.how.clear();
                    }
                    let opening = say(&opening(*tone));
                    let text = say(text);
                    lines.push(if text.starts_with(&opening) { text } else { format!("{opening} {text}") });
                }
                Block::Board(diagram) => lines.extend(self.board(diagram, replying, &asked).iter().map(say)),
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

    /// What a board adds to the words around it, of which `asked` is the question.
    fn board(&mut self, diagram: &Diagram, replying: bool, asked: &str) -> Vec<Text> {
        if diagram.told {
            if let Some(heard) = self.heard.as_mut().filter(|_| diagram.caption.is_none()) {
                heard.board = diagram.board;
            }
            return Vec::new();
        }
        let sentences = match self.heard.replace(diagram.clone()).filter(|_| replying) {
            Some(before) => describe::news(&unexplained(diagram), &before),
            None => [position(diagram), describe::markings(&unasked(diagram, asked))].concat(),
        };
        diagram.caption.iter().cloned().chain(sentences).collect()
    }
}

fn opening(tone: Tone) -> Text {
    match tone {
        Tone::Right => msg!("spoken-right"),
        Tone::Wrong => msg!("spoken-wrong"),
        Tone::Unsure => msg!("spoken-unsure"),
        Tone::Warning => Text::default(),
    }
}

fn position(diagram: &Diagram) -> Vec<Text> {
    if diagram.board != Board::start() {
        return describe::position(diagram);
    }
    describe::setting(diagram).into_iter().chain([msg!("spoken-start")]).collect()
}

/// The diagram without the marks and lines that only picture what a reply has said in words.
fn unexplained(diagram: &Diagram) -> Diagram {
    use Mark::{Attacked, Cause, Focus, Found, Star, Visit, Wrong};
    let mut diagram = Diagram { lines: Vec::new(), ..diagram.clone() };
    diagram
        .marks
        .retain(|(_, mark)| !matches!(mark, Attacked | Cause | Focus | Found | Star | Visit(_) | Wrong));
    diagram
}

/// The diagram without its focus mark or its stars, if the question `asked` already names their squares.
fn unasked(diagram: &Diagram, asked: &str) -> Diagram {
    let is_named = |square: Square| asked.contains(&square.to_string());
    let kinds = describe::marks_by_kind(diagram);
    let mut diagram = diagram.clone();
    diagram.marks.retain(|(_, mark)| {
        !(matches!(mark, Mark::Focus | Mark::Star) && kinds[mark].into_iter().all(is_named))
    });
    diagram
}

/// Replaces each " · " with a comma, since a screen reader would say "middle dot".
fn undecorated(text: &str) -> String {
    text.replace(" · ", ", ").trim().to_owned()
}
