//! Each step as the student will meet it, with what only the teacher should see: the pieces in words,
//! which catch an `R` that was meant as a king, and the engine's answer.

use std::sync::Arc;

use super::Checked;
use crate::exercise::{Attempt, Context, Step};
use crate::text::{Block, Tone, describe, msg};

/// A page for each step of a file that has no error.
pub fn show<'a>(file: &'a Checked, context: &'a Context) -> impl Iterator<Item = Vec<Block>> + 'a {
    file.solved().zip(1_usize..).map(|((lesson, step, _), number)| {
        let (title, total, kind) = (lesson.title.clone(), lesson.steps.len(), step.kind.name);
        let heading = msg!("check-show-step", title = title, number = number, total = total, kind = kind);
        let page =
            step.prove(context.budget).map_or_else(|why| vec![Block::Prose(why)], |it| page(it, context));
        std::iter::once(Block::Heading(heading)).chain(page).collect()
    })
}

fn page(step: Arc<Step>, context: &Context) -> Vec<Block> {
    let mut attempt = Attempt::new(Arc::clone(&step));
    let mut blocks = Vec::from_iter(step.text.clone().map(Block::Prose));
    blocks.extend(attempt.shows_board().then(|| Block::Board(attempt.diagram())));
    let notes = describe::armies(step.position().board()).into_iter().chain([attempt.facts()]);
    blocks.extend(notes.filter(|note| !note.is_empty()).map(Block::Note));
    if step.kind.asks {
        blocks.push(Block::Prose(attempt.question().ask));
        if let Some((answer, reply)) = attempt.play_out(context) {
            blocks.push(Block::Prose(msg!("check-show-answer", answer = answer)));
            blocks.push(Block::Verdict(Tone::Right, reply.text()));
        }
    }
    blocks.extend(step.after.clone().map(Block::Prose));
    blocks
}
