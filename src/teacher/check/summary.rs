//! The last lines of a check: a verdict on each file, and on them all.

use super::Checked;
use crate::text::{Block, Text, Tone, msg};

pub fn summary(files: &[Checked]) -> Vec<Block> {
    let mut blocks: Vec<Block> = files.iter().map(verdict).collect();
    if files.len() > 1 {
        blocks.push(Block::Prose(total(files)));
    }
    blocks
}

fn verdict(file: &Checked) -> Block {
    let errors = file.problems.iter().filter(|problem| problem.is_error()).count();
    let warnings = file.problems.len() - errors;
    let counts = [
        msg!("check-errors", count = errors).when(errors > 0),
        msg!("check-warnings", count = warnings).when(warnings > 0),
    ];
    let path = file.source.name.as_str();
    let problems = Text::And(counts.into_iter().flatten().collect());
    let steps = msg!("check-steps", count = file.solved().count());
    let played = count_played(std::slice::from_ref(file));
    let passed = match (played, warnings) {
        _ if !file.is_ok() => {
            return Block::Verdict(Tone::Wrong, msg!("check-file-failed", path = path, problems = problems));
        }
        (0, 0) => msg!("check-file-proved", path = path, steps = steps),
        (0, _) => msg!("check-file-warned", path = path, steps = steps, problems = problems),
        _ => msg!(
            "check-file-played",
            path = path,
            steps = steps,
            played = played,
            problems = problems,
            warned = warnings > 0
        ),
    };
    Block::Verdict(Tone::Right, passed)
}

/// The steps that have only been played through.
fn count_played(files: &[Checked]) -> usize {
    files.iter().flat_map(Checked::solved).filter(|(.., solved)| !solved.is_proved).count()
}

fn total(files: &[Checked]) -> Text {
    let failed = files.iter().filter(|file| !file.is_ok()).count();
    if failed > 0 {
        return msg!("check-some-failed", failed = failed, lessons = files.len());
    }
    let solved = || files.iter().flat_map(Checked::solved);
    let exercises = solved().filter(|(_, step, _)| step.kind.asks).count();
    let steps = msg!("check-steps", count = solved().count());
    match count_played(files) {
        0 => msg!("check-all-proved", lessons = files.len(), steps = steps, exercises = exercises),
        played => msg!(
            "check-all-passed",
            lessons = files.len(),
            steps = steps,
            exercises = exercises,
            played = played
        ),
    }
}
