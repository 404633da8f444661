//! The basic endings, graded by how far the end is.

use super::{Making, Spec, trap};
use crate::chess::Role::{self, King, Pawn, Queen, Rook};
use crate::chess::{Bitboard, Board, Move, Position, Rights, Setup, Side};
use crate::drill::workshop::{Workshop, step_to_play};
use crate::exercise::{Ability, Code};
use crate::search::endgame::{self, Aim};
use crate::source::Fields;

pub const TWO_ROOKS: Spec = Spec {
    name: "two-rooks",
    trains: &[Ability::TwoRooks],
    names: "topic-two-rooks",
    title: "drill-title-two-rooks",
    pieces: &[],
    traps: &[],
    making: Making::Own(two_rooks),
};

pub const QUEEN: Spec = Spec {
    name: "queen-mate",
    trains: &[Ability::QueenMate],
    names: "topic-queen-mate",
    title: "drill-title-queen-mate",
    pieces: &[],
    traps: &[],
    making: Making::Own(queen),
};

pub const ROOK: Spec = Spec {
    name: "rook-mate",
    trains: &[Ability::RookMate],
    names: "topic-rook-mate",
    title: "drill-title-rook-mate",
    pieces: &[],
    traps: &[],
    making: Making::Own(rook),
};

pub const PAWN_ENDING: Spec = Spec {
    name: "pawn-ending",
    trains: &[Ability::PawnEnding],
    names: "topic-pawn-ending",
    title: "drill-title-pawn-ending",
    pieces: &[],
    traps: &[trap(Code::OppositionLost, 3, &[])],
    making: Making::Own(pawn_ending),
};

pub const ENDGAME: Spec = Spec {
    name: "endgame",
    trains: &[],
    names: "topic-endgame",
    title: "drill-title-endgame",
    pieces: &[],
    traps: &[],
    making: Making::Mix(&[(&TWO_ROOKS, 1), (&QUEEN, 1), (&ROOK, 1), (&PAWN_ENDING, 1)]),
};

/// What `look` first finds with the kings and the `army` of `strong` put down anywhere.
fn scatter<T>(
    workshop: &mut Workshop,
    (strong, army): (Side, &[Role]),
    turn: Side,
    look: impl Fn(&Position) -> Option<T>,
) -> Option<T> {
    (0..500).find_map(|_| {
        let mut board = Board::default();
        for piece in army.iter().map(|role| role.of(strong)).chain(Side::ALL.map(|side| King.of(side))) {
            board.put(workshop.dice.square(Bitboard::FULL - board.occupied())?, piece);
        }
        let position = Setup { turn, rights: Rights::NONE, ..Setup::new(board) }.position().ok()?;
        (position.is_playable() && !position.is_check()).then(|| look(&position))?
    })
}

fn two_rooks(workshop: &mut Workshop) -> Option<Fields> {
    mate(workshop, &[Rook, Rook], [(2, 2), (3, 3), (4, 4), (5, 5), (6, 7)])
}

fn queen(workshop: &mut Workshop) -> Option<Fields> {
    mate(workshop, &[Queen], [(2, 3), (4, 5), (6, 6), (7, 7), (8, 10)])
}

fn rook(workshop: &mut Workshop) -> Option<Fields> {
    mate(workshop, &[Rook], [(2, 3), (4, 6), (7, 9), (10, 12), (13, 16)])
}

/// A mate whose length with best play is within the level's `lengths`.
fn mate(workshop: &mut Workshop, army: &[Role], lengths: [(u8, u8); 5]) -> Option<Fields> {
    let (least, most) = workshop.graded(lengths);
    let strong = workshop.dice.side();
    scatter(workshop, (strong, army), strong, |position| {
        let fits = (least..=most).contains(&endgame::distance(position, Aim::Mate)?);
        fits.then(|| step_to_play("endgame", position).with("goal", "mate"))
    })
}

/// An ending that half the first moves or more would spoil. From the third level the learner also defends.
fn pawn_ending(workshop: &mut Workshop) -> Option<Fields> {
    let defends = workshop.level >= 3 && workshop.answer([true, false]);
    let (least, most) = workshop.graded([(2, 3), (3, 5), (5, 8), (7, 11), (10, 19)]);
    let strong = workshop.dice.side();
    let needs_opposition = workshop.trap_is_required || workshop.level == 3;
    scatter(workshop, (strong, &[Pawn]), if defends { !strong } else { strong }, |position| {
        // One look-up rejects most positions, which saves the several look-ups for each move below.
        let distance = endgame::distance(position, Aim::Promote);
        if if defends { distance.is_some() } else { !(least..=most).contains(&distance?) } {
            return None;
        }
        let moves = position.legal_moves();
        let keeps = |m: &&_| endgame::wins_in_time(&position.after(**m)) != defends;
        let good: Vec<_> = moves.iter().filter(keeps).collect();
        let enemy = position.board().king(!position.turn())?;
        let opposes =
            |m: &&Move| position.board().role(King).has(m.from) && matches!(m.to.delta(enemy), (0, 2 | -2));
        let is_apt = (1..=moves.len() / 2).contains(&good.len())
            && good.iter().all(|&&m| position.captured(m).is_none())
            && (!needs_opposition || good.iter().all(opposes));
        is_apt
            .then(|| step_to_play("endgame", position).with("goal", if defends { "draw" } else { "promote" }))
    })
}
