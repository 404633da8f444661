//! Taking en passant, and the times when it only seems possible.

use super::{Making, PAWN, Spec, trap};
use crate::chess::{Bitboard, Move, Position, Role, Square, attacks, notation};
use crate::drill::stage::{arranged, is_sound, relocations};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;
use crate::text::Lang;

pub const EN_PASSANT: Spec = Spec {
    name: "en-passant",
    trains: &[Ability::EnPassant],
    names: "topic-en-passant",
    title: "drill-title-en-passant",
    pieces: PAWN,
    traps: &[
        trap(Code::NotEnPassant, 1, PAWN),
        trap(Code::EnPassantExpired, 2, PAWN),
        trap(Code::Pinned, 4, PAWN),
    ],
    making: Making::Own(en_passant),
};

/// A pawn about to step past an enemy pawn.
#[derive(Clone, Copy)]
struct Passing {
    before: Position,
    double_step: Move,
    capture: Move,
}

/// A pawn at home, with an enemy pawn brought up the next file to meet its double step.
fn passing(workshop: &mut Workshop, position: &Position) -> Option<Passing> {
    let mut board = *position.board();
    let us = position.turn();
    let from = workshop.dice.square(board.pieces(Role::Pawn.of(us)) & Bitboard::rank(us.rank(1)))?;
    let [crossed, to] = [2, 3].map(|rank| Square::new(from.file(), us.rank(rank)));
    let taker = workshop.dice.square(attacks::pawn(us, crossed))?;
    let pawn = (board.pieces(Role::Pawn.of(!us)) & Bitboard::file(taker.file())).single()?;
    let has_passed = us.rank(pawn.rank()) < 3;
    if has_passed || ((attacks::between(pawn, taker) | taker) & (board.occupied() - pawn)).any() {
        return None;
    }
    let piece = board.remove(pawn)?;
    board.put(taker, piece);
    let passing = Passing {
        before: arranged(position, board, us)?,
        double_step: Move::new(from, to),
        capture: Move::new(taker, crossed),
    };
    passing.holds().then_some(passing)
}

impl Passing {
    fn holds(&self) -> bool {
        !self.before.is_check() && self.before.is_legal(self.double_step)
    }

    fn after(&self) -> Position {
        self.before.after(self.double_step)
    }

    /// A start and a move that bring the same pawn to the same square by a single step, so that it
    /// cannot be taken en passant.
    fn in_one_step(&self) -> Option<(Position, Vec<Move>)> {
        let mut board = *self.before.board();
        let pawn = board.remove(self.double_step.from)?;
        board.put(self.capture.to, pawn);
        let before = arranged(&self.before, board, pawn.side).filter(|before| !before.is_check())?;
        Some((before, vec![Move::new(self.capture.to, self.double_step.to)]))
    }

    /// A start and three moves: the double step and a quiet move by each side. If `is_fresh`, the double
    /// step comes last and can be taken en passant. Otherwise it comes first, and the chance has passed.
    fn among_other_moves(&self, workshop: &mut Workshop, is_fresh: bool) -> Option<(Position, Vec<Move>)> {
        let mut now = self.before;
        let mut moves = Vec::new();
        for ply in 0..3 {
            let is_quiet = |m: &Move| {
                let after = now.after(*m);
                !now.board().role(Role::Pawn).has(m.from)
                    && now.captured(*m).is_none()
                    && !after.is_check()
                    && is_sound(after.board(), m.to)
            };
            let m = if ply == if is_fresh { 2 } else { 0 } {
                Some(self.double_step).filter(|&m| now.is_legal(m))?
            } else {
                workshop.dice.dealt(now.legal_moves()).find(is_quiet)?
            };
            now = now.after(m);
            moves.push(m);
        }
        Some((self.before, moves))
    }

    /// The same, with a piece put where it pins the pawn that would take.
    fn pinned(&self, workshop: &mut Workshop) -> Option<Self> {
        let pieces = self.before.board().side(self.before.turn());
        relocations(&self.before, pieces, workshop.dice)
            .map(|before| Self { before, ..*self })
            .find(|passing| passing.holds() && cause(&passing.after(), self.capture) == Some(Code::Pinned))
    }
}

fn cause(position: &Position, m: Move) -> Option<Code> {
    position.why_illegal(m).first().map(Code::of)
}

fn en_passant(workshop: &mut Workshop) -> Option<Fields> {
    let is_to_play =
        workshop.level == 1 || workshop.trap_is_required && workshop.trap == Some(Code::NotEnPassant);
    let legal = is_to_play || !workshop.trap_is_required && workshop.answer([true, false]);
    let wanted = (!legal).then_some(if workshop.trap == Some(Code::Pinned) {
        Code::Pinned
    } else {
        Code::EnPassantExpired
    });
    let is_long = workshop.level >= 3 && workshop.dice.one_in(2);
    workshop.search(workshop.scene(), |workshop, position| {
        let passing = passing(workshop, position)?;
        let (before, moves) = match wanted {
            Some(Code::Pinned) => (passing.pinned(workshop)?.before, vec![passing.double_step]),
            _ if is_long => passing.among_other_moves(workshop, legal)?,
            Some(_) => passing.in_one_step()?,
            None => (passing.before, vec![passing.double_step]),
        };
        let mut now = before;
        let mut played = Vec::new();
        for m in moves {
            played.push(notation::typed(&now, m, Lang::En.lexicon()));
            now = now.after(m);
        }
        let (kind, key, value) = match workshop.level {
            _ if is_to_play => ("play", "goal", "en-passant".to_owned()),
            5 => ("moves", "square", passing.capture.from.to_string()),
            _ => ("is-legal", "move", passing.capture.to_string()),
        };
        (cause(&now, passing.capture) == wanted)
            .then(|| step(kind, &before).with("played", played.join(" ")).with(key, value))
    })
}
