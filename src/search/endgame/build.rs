//! Retrograde analysis: from the mates back, one move further at each pass.
//!
//! A pass treats all 64 squares of the bare king at once, as one set for each army.

use super::army::{Army, Force};
use super::table::{Aim, Layer, Table, look_up};
use crate::chess::{Bitboard, Side, Square, attacks};

/// More moves than any ending needs.
const EVER: usize = usize::MAX;
/// The longest mate that a promotion can lead to: a rook's.
const LONGEST_PIECE_MATE: usize = 16;

impl Table {
    /// Works a table out afresh.
    pub fn build(force: Force, aim: Aim) -> Self {
        let armies = force.armies();
        let mut open = armies.clone();
        let mut table = Self { force, layers: Vec::new() };
        let mut lost = vec![Bitboard::EMPTY; force.slots()];
        let mut won = lost.clone();
        while !open.is_empty() {
            let moves = table.layers.len();
            for &army in &armies {
                let slot = force.slot(army);
                lost[slot] = cornered(force, aim, army, won[slot], moves);
            }
            open.retain(|&army| {
                let possible = !(army.guarded(force) | army.occupied());
                let beaten = possible & after_any_move(force, aim, army, &lost, moves);
                won[force.slot(army)] = beaten;
                beaten != possible
            });
            // A pass that adds nothing need not be the last: a win by promoting appears only once
            // `moves` is enough for the new piece to mate.
            if table.layers.last() == Some(&won) && moves > LONGEST_PIECE_MATE {
                break;
            }
            table.layers.push(won.clone());
        }
        table
    }
}

/// The squares on which the bare king, to move, is lost within `moves` more moves of the army. `won`
/// holds the squares on which it would be lost if the army were to move.
fn cornered(force: Force, aim: Aim, army: Army, mut won: Bitboard, moves: usize) -> Bitboard {
    let guarded = army.guarded(force);
    if force == Force::TwoRooks {
        let [a, b] = army.pieces;
        let moves = if aim == Aim::Reset { EVER } else { moves };
        for (taken, left) in [(a, b), (b, a)].into_iter().filter(|&(taken, _)| !guarded.has(taken)) {
            won |= Table::of(Force::Rook, Aim::Mate).won(Army::single(army.king, left), moves) & taken;
        }
    }
    let free = !(attacks::king(army.king) | army.occupied());
    let not_stalemated = guarded | beside(!guarded);
    (free & not_stalemated) - beside(!guarded - won)
}

/// The squares of the bare king for which `army` has a move into a position that is `lost`. Pieces slide
/// here as if the bare king were not there. That is safe: a king in their way would be in check with the
/// army to move, and the caller leaves out those squares.
fn after_any_move(force: Force, aim: Aim, army: Army, lost: &Layer, moves: usize) -> Bitboard {
    let mut beaten = Bitboard::EMPTY;
    for king in attacks::king(army.king) - army.occupied() {
        beaten |= look_up(lost, force, Army { king, ..army });
    }
    let [a, b] = army.pieces;
    let reach = |from| attacks::of(force.role().of(Side::White), from, army.occupied()) - army.occupied();
    let mut add = |pieces: [Square; 2]| beaten |= lost[force.slot(Army { pieces, ..army })];
    match force {
        Force::Queen | Force::Rook => reach(a).into_iter().for_each(|to| add([to, to])),
        Force::TwoRooks => {
            reach(a).into_iter().for_each(|to| add([to, b]));
            reach(b).into_iter().for_each(|to| add([a, to]));
        }
        Force::Pawn => {
            let step = |from: Square| from.offset(0, 1).filter(|&to| to != army.king);
            let one = step(a);
            let two = step(a).filter(|_| a.rank() == 1).and_then(step);
            for to in Bitboard::from(one) | two {
                beaten |= after_push(aim, Army::single(army.king, to), lost, moves) - one;
            }
        }
    }
    beaten
}

/// The bare king's losing squares once the pawn stands where `army` has it.
fn after_push(aim: Aim, army: Army, lost: &Layer, moves: usize) -> Bitboard {
    let settled =
        |force, moves| cornered(force, Aim::Mate, army, Table::of(force, Aim::Mate).won(army, moves), moves);
    if army.pieces[0].rank() == 7 {
        // A rook may win where a queen would stalemate; a bishop or a knight never does.
        let moves = if aim == Aim::Mate { moves } else { EVER };
        settled(Force::Queen, moves) | settled(Force::Rook, moves)
    } else if aim == Aim::Reset {
        settled(Force::Pawn, EVER)
    } else {
        lost[Force::Pawn.slot(army)]
    }
}

/// The squares a king's step from any of `squares`.
fn beside(squares: Bitboard) -> Bitboard {
    let sideways = (squares - Bitboard::file(7)).0 << 1 | (squares - Bitboard::file(0)).0 >> 1;
    let row = sideways | squares.0;
    Bitboard(sideways | row << 8 | row >> 8)
}
