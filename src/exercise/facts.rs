//! What a board does not show and an answer may depend on: the turn, the last move and lost rights.

use crate::chess::{Bitboard, Castle, Game, Move, Position, Role, Side, Square, Wing, attacks};
use crate::text::{Text, msg};

#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// The one move played before the question, where the board marks it clearly.
    pub last_move: Option<Text>,
    /// The moves played before the question, where they are several or a castling.
    pub played: Option<Text>,
    pub turn: Option<Side>,
    /// Whether a pawn has just made its double step, and which kings and rooks have moved.
    pub rights: Text,
}

impl Facts {
    /// `last_known` says that the learner has seen the last move.
    pub fn of(position: &Position, last_known: bool) -> Self {
        Self::for_role(position, last_known, None)
    }

    /// The same, less what cannot matter to a piece of that `role`.
    pub(super) fn for_role(position: &Position, last_known: bool, role: Option<Role>) -> Self {
        let concerns = |wanted| role.is_none_or(|role| role == wanted);
        let last = en_passant(position).filter(|_| !last_known && concerns(Role::Pawn));
        let moved: Text = Side::ALL.into_iter().filter_map(|side| moved(position, side)).collect();
        let rights = Text::from(last).then(moved.when(concerns(Role::King)));
        Self { turn: Some(position.turn()), rights, ..Self::default() }
    }

    /// Adds the moves of `game`: "Last move: the black pawn on e7 went to e5."
    pub(super) fn after(mut self, game: &Game) -> Self {
        let Some((before, m)) = game.last() else { return self };
        if game.moves().len() > 1 {
            self.played = Some(msg!("fact-played", moves = Text::variation(game.start(), game.moves())));
        } else if let Some(castle) = before.castle_of(m) {
            self.played = Some(msg!("fact-castled", side = castle.side, short = castle.wing == Wing::Short));
        } else {
            let piece = Text::piece_on(before.board(), m.from);
            let took = before.captured(m).is_some();
            self.last_move = Some(msg!("fact-last-move", piece = piece, to = m.to, took = took));
        }
        self
    }

    pub fn text(self) -> Text {
        let turn = self.turn.map(|side| msg!("fact-turn", side = side));
        Text::from(self.last_move).then(self.played).then(turn).then(self.rights)
    }
}

/// The double step that a position's en passant square implies.
pub(super) fn double_step(position: &Position) -> Option<Move> {
    let crossed = position.en_passant()?;
    let forward = position.turn().forward();
    Some(Move::new(crossed.offset(0, forward)?, crossed.offset(0, -forward)?))
}

fn en_passant(position: &Position) -> Option<Text> {
    let board = position.board();
    let us = position.turn();
    if let Some(step) = double_step(position) {
        return Some(msg!("fact-double-step", side = !us, from = step.from, to = step.to));
    }
    let could_have_stepped = |pawn: &Square| {
        let crossed = Square::new(pawn.file(), us.rank(5));
        let home = Square::new(pawn.file(), us.rank(6));
        (attacks::pawn(!us, crossed) & board.pieces(Role::Pawn.of(us))).any()
            && (board.occupied() & (Bitboard::of(crossed) | home)).is_empty()
    };
    let beside = (board.pieces(Role::Pawn.of(!us)) & Bitboard::rank(us.rank(4))).filter(could_have_stepped);
    msg!("fact-no-double-step", side = !us).when(beside.any())
}

/// A king or rook that stands at home, but has moved.
fn moved(position: &Position, side: Side) -> Option<Text> {
    let (kept, lost): (Vec<Castle>, Vec<Castle>) = Castle::all()
        .filter(|castle| castle.side == side && castle.at_home(position.board()))
        .partition(|&castle| position.rights().has(castle));
    let king = lost.first()?.king_from();
    let rook = lost.first()?.rook_from();
    Some(match (kept.len(), lost.len()) {
        (0, 1) => msg!("fact-king-or-rook-moved", king = king, rook = rook),
        (0, _) => msg!("fact-king-or-rooks-moved", king = king),
        _ => msg!("fact-rook-moved", rook = rook),
    })
}
