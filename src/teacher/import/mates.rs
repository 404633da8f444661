//! Asking the prover whether a line is a forced mate.

use super::steps::Steps;
use crate::chess::{Move, Position};
use crate::search::mate::{MateIn, Prover, Try};
use crate::text::{Text, msg};

/// How much longer than its line a mate may be, where the defender gave in or the line stops early.
const LOOK_FURTHER: usize = 2;
/// The budget for looking for a mate that the line does not show. Most lines have none, so it is small.
const GUESS_NODES: u64 = 200_000;
const OTHER_KEYS_NODES: u64 = 5_000_000;

fn moves(count: usize) -> MateIn {
    u8::try_from(count).map_or(MateIn::MAX, MateIn).min(MateIn::MAX)
}

/// How many moves the side to move takes to mate in `line`, if it does.
fn length(position: &Position, line: &[Move]) -> Option<usize> {
    let end = position.after_all(line);
    (line.len() % 2 == 1 && end.is_checkmate()).then(|| line.len().div_ceil(2))
}

/// The real length of a mate that the file says takes `stated` moves.
pub(super) fn stated(position: &Position, stated: usize, steps: &mut Steps) -> Result<MateIn, Text> {
    match Prover::new(&steps.search).best_move(position, moves(stated)) {
        Ok(Some((key, length))) => {
            if usize::from(length.0) < stated {
                let key = Text::chess_move(position, key);
                steps.remarks.push(msg!("import-mate-shorter", stated = stated, moves = length.0, key = key));
            }
            Ok(length)
        }
        Ok(None) if stated <= usize::from(MateIn::MAX.0) => Err(msg!("import-mate-none", moves = stated)),
        _ => Err(msg!("import-mate-undecided", moves = stated, limit = MateIn::MAX.0)),
    }
}

/// Whether the prover can neither find a mate of the `stated` length nor rule it out.
pub(super) fn is_too_deep(position: &Position, stated: usize, steps: &Steps) -> bool {
    stated > usize::from(MateIn::MAX.0)
        || Prover::new(&steps.search).shortest(position, moves(stated)).is_err()
}

/// A forced mate that is no longer than the one which `line` ends in.
pub(super) fn shown(position: &Position, line: &[Move], steps: &mut Steps) -> Option<MateIn> {
    let given = length(position, line)?;
    let real = stated(position, given, steps).ok()?;
    note_false_key(position, line[0], moves(given), steps);
    Some(real)
}

/// Tells the teacher if the file's first move lets the mate slip, since the step will then mark it wrong.
pub(super) fn note_false_key(position: &Position, key: Move, within: MateIn, steps: &mut Steps) {
    let tried = Prover::new(&steps.search).judge(position, key, within);
    if tried.is_ok_and(|tried| !matches!(tried, Try::Mate | Try::Forces(_))) {
        steps.remarks.push(msg!("import-false-key", key = Text::chess_move(position, key)));
    }
}

/// The mate that `line` ends in, or else one that its first move forces though the line does not show it.
pub(super) fn forced(position: &Position, line: &[Move], steps: &mut Steps) -> Option<MateIn> {
    shown(position, line, steps).or_else(|| {
        let mut prover = Prover::new(&steps.search.at_most(GUESS_NODES));
        let length = prover.shortest(position, moves(line.len().div_ceil(2) + LOOK_FURTHER)).ok()??;
        forces(position, *line.first()?, length, steps).then_some(length)
    })
}

pub(super) fn forces(position: &Position, m: Move, within: MateIn, steps: &Steps) -> bool {
    matches!(Prover::new(&steps.search).judge(position, m, within), Ok(Try::Mate | Try::Forces(_)))
}

/// Where `line` ends in mate, the other first moves that mate as soon.
pub(super) fn other_keys(position: &Position, line: &[Move], steps: &Steps) -> Vec<Move> {
    let budget = steps.search.at_most(OTHER_KEYS_NODES);
    let keys = length(position, line).map(|length| Prover::new(&budget).solve(position, moves(length)).keys);
    keys.into_iter().flatten().filter(|key| Some(key) != line.first()).collect()
}
