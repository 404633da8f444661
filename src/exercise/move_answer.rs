//! Reading a line as a move, and replying to one that is not a legal move.

use super::{Code, Finding, Meaning, PlayedBy, Ply, Reason, Reply, Verdict, illegal, typed};
use crate::chess::notation::{self, Reading};
use crate::chess::{Bitboard, Move, Position, Role, Square, Wing};
use crate::text::{Diagram, Lang, Mark, Text, Tone, Word, msg};

/// A legal move that the learner typed.
#[derive(Clone, Copy, Debug)]
pub struct MoveAnswer {
    pub position: Position,
    pub m: Move,
    reinterpreted: bool,
}

impl MoveAnswer {
    pub fn text(&self) -> Text {
        Text::chess_move(&self.position, self.m)
    }

    /// Opens a reply by naming this move. A board that shows a move not accepted says that it is not kept.
    pub fn announce(&self, mut reply: Reply) -> Reply {
        if reply.verdict().tone() != Tone::Right {
            for diagram in &mut reply.diagrams {
                diagram.caption.get_or_insert_with(|| msg!("caption-after", played = self.text()));
            }
        }
        reply.opening(if self.reinterpreted {
            msg!("move-read-as", played = self.text())
        } else {
            msg!("move-named", played = self.text())
        })
    }

    /// Completes the reply to this move with what was read.
    pub fn sign(&self, mut reply: Reply) -> Reply {
        reply.played.insert(0, Ply::new(&self.position, self.m, PlayedBy::Learner));
        Reply { read: Some(self.m), ..reply }.meaning(Meaning::Move(*self.position.board(), self.m))
    }
}

/// The legal move that `line` names, or else the reply: illegal, ambiguous or unreadable.
pub fn read_move(position: &Position, line: &str, lang: Lang) -> Result<MoveAnswer, Box<Reply>> {
    let castling = castling_by_its_squares(position, line, lang).map(|m| m.to_string());
    let reading = notation::read(position, castling.as_deref().unwrap_or(line), lang.lexicon());
    let reply = match reading {
        _ if notation::is_descriptive(position, line, &reading) => {
            Reply::unclear(msg!("move-descriptive", typed = line.trim()))
        }
        Reading::Legal { m, reinterpreted } => {
            return Ok(MoveAnswer { position: *position, m, reinterpreted });
        }
        // "Ra6 b7" is not a rook's move from a6, where no rook stands.
        Reading::Illegal(_) | Reading::Unreadable if is_several(position, line, lang) => {
            Reply::unclear(msg!("move-one-at-a-time"))
        }
        Reading::Illegal(illegal) => {
            let diagram = Diagram::new(position.board()).mark(illegal.tried.map(|m| m.from), Mark::Focus);
            let mut reply = Reply::mistake(Finding::Illegal, illegal::reasons(position, &illegal));
            reply.message = reply.message.then(msg!("move-letter-r").when(means_rook(position, line, lang)));
            reply.meanings.extend(illegal.tried.map(|m| Meaning::Move(*position.board(), m)));
            reply.show_reasons(diagram.mark(illegal.tried.map(|m| m.to), Mark::Wrong))
        }
        Reading::Ambiguous(moves) => Reply::unclear(which_move(position, moves)),
        Reading::NeedsPromotion(m) => {
            let example = format!("{} {} {}", m.from, m.to, Word::role(Role::Queen).shown(lang));
            Reply::new(Finding::NeedsPromotion(m), msg!("move-needs-promotion", example = example))
        }
        Reading::Unreadable => Reply::unclear(why_unreadable(position, line, lang)),
    };
    Err(Box::new(reply))
}

/// Castling, told by where its two pieces land: "king g1 and rook f1".
fn castling_by_its_squares(position: &Position, line: &str, lang: Lang) -> Option<Move> {
    let text = typed::bare(line);
    let squares: Bitboard = text.split(' ').filter_map(Square::parse).collect();
    let names = |role| text.split(' ').any(|word| lang.lexicon().role(word) == Some(role));
    let mut castles = Wing::ALL.into_iter().map(|wing| wing.of(position.turn()));
    let castle = castles.find(|castle| squares.has(castle.king_to()) && squares.has(castle.rook_to()))?;
    (castle.at_home(position.board()) && names(Role::King) && names(Role::Rook)).then(|| castle.king_move())
}

/// Asks which of `moves` is meant. It tells only where each goes: that one takes, checks or mates may be the answer.
fn which_move(position: &Position, mut moves: Vec<Move>) -> Text {
    moves.dedup_by_key(|m| (m.from, m.to));
    let is_one_piece = moves.iter().all(|m| m.from == moves[0].from);
    let named = |&m: &Move| {
        let piece = position
            .board()
            .piece_at(m.from)
            .map(|piece| Text::Piece(piece, (!is_one_piece).then_some(m.from)));
        let words = match position.castle_of(m).map(|castle| castle.wing) {
            Some(Wing::Short) => msg!("move-castle-short"),
            Some(Wing::Long) => msg!("move-castle-long"),
            None => msg!("move-ordinary", piece = piece, takes = false, to = m.to),
        };
        msg!("move-candidate", words = words, from = m.from.to_string(), to = m.to.to_string())
    };
    msg!("move-ambiguous", moves = Text::Or(moves.iter().map(named).collect()))
}

fn why_unreadable(position: &Position, line: &str, lang: Lang) -> Text {
    let mended = typed::respelt(line, lang);
    if let Some(square) = notation::standing_piece(position, line, lang.lexicon()) {
        msg!("move-stands-there", piece = Text::piece_on(position.board(), square))
    } else if notation::read(position, &mended, lang.lexicon()) != Reading::Unreadable {
        msg!("retype", word = mended.trim())
    } else {
        msg!("move-unreadable", typed = line.trim())
    }
}

/// How to type a move, with an example that is no move of this position.
pub fn how(position: &Position) -> Text {
    let mut examples = ["e2e4", "g1f3", "b8c6", "d7d5"].into_iter().filter_map(Move::from_uci);
    let example =
        examples.find(|&m| !position.is_legal(m)).unwrap_or(Wing::Short.of(!position.turn()).king_move());
    msg!("how-move", from = example.from, to = example.to)
}

/// The second hint for the move `m`: its piece, or its direction if there is no other piece.
pub fn pointer(position: &Position, m: Move) -> Text {
    let board = position.board();
    if board.side(position.turn()).more_than_one() {
        msg!("move-pointer", piece = Text::piece_on(board, m.from))
    } else {
        msg!("move-pointer-file", file = m.to.file_letter())
    }
}

/// The reply to a line that is no legal move, where a teacher may have asked "Can White give check?".
/// A bare yes or no is then an answer. The `nudge` is there if it can be done.
pub fn or_yes_or_no(reply: Reply, line: &str, lang: Lang, nudge: Option<Text>) -> Reply {
    let word = typed::which(line, &[typed::YES, typed::NO, typed::NONE], lang);
    match word.zip(nudge).filter(|_| reply.verdict() == Verdict::Unclear) {
        Some((typed::YES, _)) => Reply::partial(msg!("move-show-me")),
        Some((_, nudge)) => Reply::wrong(Reason::new(Code::Possible, msg!("move-is-possible").then(nudge)))
            .meaning(Meaning::Word(typed::NO)),
        None => reply,
    }
}

/// Whether the line is a rook's legal move in English, in a language whose `R` is the king.
fn means_rook(position: &Position, line: &str, lang: Lang) -> bool {
    let is_rooks = |m: Move| position.board().role(Role::Rook).has(m.from);
    lang.lexicon().letter(Role::King) == Role::Rook.letter()
        && matches!(notation::read(position, line, Lang::En.lexicon()), Reading::Legal { m, .. } if is_rooks(m))
}

fn is_several(position: &Position, line: &str, lang: Lang) -> bool {
    let parts = notation::split_moves(line, lang.lexicon());
    let opens_with_move =
        |first: &String| matches!(notation::read(position, first, lang.lexicon()), Reading::Legal { .. });
    parts.len() > 1 && parts.first().is_some_and(opens_with_move)
}
