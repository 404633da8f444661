//! What a move does in an ending whose result it keeps.

use crate::chess::{Bitboard, Board, Move, Position, Role, Side, Square, attacks};
use crate::exercise::ending;
use crate::search::endgame::{self, Aim};
use crate::text::{Diagram, Mark, Text, msg};

/// The squares that the bare king of `side` could walk to if nothing else moved: the box that it is in.
fn room(board: &Board, side: Side) -> Bitboard {
    let Some(king) = board.king(side) else { return Bitboard::EMPTY };
    let open = !(board.attacks_through(!side, board.occupied() - king) | board.side(!side));
    let mut reached = Bitboard::of(king);
    loop {
        let further = reached.into_iter().fold(reached, |all, square| all | attacks::king(square) & open);
        if further == reached {
            return reached;
        }
        reached = further;
    }
}

/// The bare king's room before and after `m`. A pawn shuts in no king, so there it is left out.
fn rooms(position: &Position, m: Move) -> Option<[Bitboard; 2]> {
    let boards = [*position.board(), *position.after(m).board()];
    position.board().role(Role::Pawn).is_empty().then(|| boards.map(|board| room(&board, !position.turn())))
}

/// That `m` gives the bare king more room, if it does. A square or two come and go with every step
/// of the kings, which is not what a teacher means.
fn lets_out(position: &Position, m: Move) -> Option<Text> {
    let [before, after] = rooms(position, m)?.map(Bitboard::len);
    msg!("endgame-lets-out", before = before, after = after).when(after > before + 2)
}

fn shuts_in(position: &Position, m: Move) -> Option<Text> {
    let [before, after] = rooms(position, m)?.map(Bitboard::len);
    msg!("endgame-shuts-in", before = before, after = after).when(after < before)
}

/// The stronger side's piece that the bare king could take if it were to move.
pub fn loose_piece(position: &Position) -> Option<Square> {
    let raid = position.with_turn(!endgame::force(position)?.0);
    raid.legal_moves().into_iter().find_map(|m| raid.captured(m))
}

/// A move that keeps the win, beside the quickest.
pub struct Pace {
    position: Position,
    m: Move,
    aim: Aim,
    /// The moves still needed after it.
    left: u8,
    /// A quicker move, and how many it would save.
    quicker: Option<(Move, u8)>,
}

impl Pace {
    pub fn of(position: &Position, m: Move, aim: Aim) -> Self {
        let after = |m| endgame::distance(&position.after(m), aim).unwrap_or_default();
        let left = after(m);
        let best = endgame::best_attack(position, aim).map(|best| (best, left.saturating_sub(after(best))));
        Self { position: *position, m, aim, left, quicker: best.filter(|&(_, saved)| saved > 0) }
    }

    pub fn distance(&self) -> Text {
        match self.left {
            0 => msg!("endgame-promoted"),
            moves => msg!("endgame-distance", moves = moves, mate = self.aim == Aim::Mate),
        }
    }

    /// What to say once it is played, when naming the quicker move gives nothing away.
    pub fn played(&self) -> Text {
        let Some((best, saved)) = self.quicker else { return msg!("endgame-quickest") };
        let mates = self.position.after(best).is_checkmate();
        let best = Text::chess_move(&self.position, best);
        let slower = if mates {
            msg!("endgame-missed-mate", best = best)
        } else {
            msg!("endgame-slower", best = best, saved = saved)
        };
        slower.then(lets_out(&self.position, self.m))
    }

    /// What to say to a learner who asks about it.
    pub fn asked(&self) -> (Text, Diagram) {
        let position = &self.position;
        let m = self.m;
        let next = self.position.after(self.m);
        let pace = match self.quicker {
            Some((_, saved)) => Some(msg!("endgame-one-quicker", saved = saved)),
            None => msg!("endgame-none-quicker").when(self.left > 0),
        };
        let loose = loose_piece(&next);
        let rook = loose.map(|rook| msg!("endgame-drops-rook", piece = Text::piece_on(next.board(), rook)));
        let text = msg!("endgame-keeps-win", played = Text::chess_move(position, m))
            .then(rook.or_else(|| lets_out(position, m)).or_else(|| shuts_in(position, m)))
            .then(msg!("endgame-takes-opposition").when(opposes(position, m)))
            .then(self.distance())
            .then(pace);
        (text, drawn(position, m).mark(loose, Mark::Cause))
    }
}

/// What to say to a learner who asks about a move that holds the draw.
pub fn on_draw(position: &Position, m: Move) -> (Text, Diagram) {
    let text = msg!("endgame-keeps-draw", played = Text::chess_move(position, m))
        .then(msg!("endgame-takes-last").when(position.captured(m).is_some()))
        .then(msg!("endgame-takes-opposition").when(opposes(position, m)));
    (text, drawn(position, m))
}

/// Whether `m` takes the opposition where that is the point: in a pawn ending.
fn opposes(position: &Position, m: Move) -> bool {
    position.after(m).board().role(Role::Pawn).any() && ending::takes_opposition(position, m)
}

fn drawn(position: &Position, m: Move) -> Diagram {
    Diagram::after(position, m).caption(msg!("caption-after", played = Text::chess_move(position, m)))
}
