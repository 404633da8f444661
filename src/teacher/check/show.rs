//! Each step as the student will meet it, with what only the teacher should see: the pieces in words,
//! which catch an `R` that was meant as a king, and the engine's answer.

use std::sync::Arc;

use super::Checked;
use crate::exercise::{Attempt, Context, Step, WrittenStep};
use crate::lesson::Draft;
use crate::text::{Block, Diagram, Text, Tone, describe, msg};

/// A page for each step whose board can be read. That of a step with an error has only the board.
pub fn show(file: &Checked, context: &Context) -> impl Iterator<Item = Vec<Block>> {
    let draft = Draft::parse(&file.source);
    let title = draft.outline().map_or_else(|| Text::from(draft.id()), |outline| outline.title);
    let total = draft.step_count();
    draft.sketch(context.budget).map(move |(number, step)| {
        let title = title.clone();
        let kind = step.kind.name;
        let heading = msg!("check-show-step", title = title, number = number, total = total, kind = kind);
        let is_sound =
            !file.problems.iter().any(|problem| problem.is_error() && problem.step == Some(number));
        let proved = is_sound.then(|| step.prove(context.budget).ok()).flatten();
        let page = proved.map_or_else(|| faulty(&step), |step| page(step, context));
        std::iter::once(Block::Heading(heading)).chain(page).collect()
    })
}

fn page(step: Arc<Step>, context: &Context) -> Vec<Block> {
    let mut attempt = Attempt::new(Arc::clone(&step));
    let mut blocks = Vec::from_iter(step.text.clone().map(Block::Prose));
    if attempt.shows_board() {
        blocks.extend(board(attempt.diagram()));
    }
    blocks.extend(Some(attempt.facts().text()).filter(|facts| !facts.is_empty()).map(Block::Note));
    if step.kind.asks {
        blocks.push(Block::Prose(attempt.question().ask));
        if let Some(solution) = attempt.play_out(context) {
            blocks.push(Block::Prose(msg!("check-show-answer", answer = solution.told)));
            blocks.push(Block::Verdict(Tone::Right, solution.last.text()));
        }
    }
    blocks.extend(step.after.clone().map(Block::Prose));
    blocks
}

fn faulty(step: &WrittenStep) -> Vec<Block> {
    let position = step.position();
    let mut blocks = Vec::new();
    if position.board().occupied().any() {
        blocks = board(Diagram::new(position.board()));
        blocks.push(Block::Note(msg!("fact-turn", side = position.turn())));
    }
    blocks.push(Block::Verdict(Tone::Wrong, msg!("check-show-faulty")));
    blocks
}

fn board(diagram: Diagram) -> Vec<Block> {
    let armies = describe::armies(&diagram.board).into_iter().filter(|army| !army.is_empty());
    std::iter::once(Block::Board(diagram)).chain(armies.map(Block::Note)).collect()
}
