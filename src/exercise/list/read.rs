//! Which squares a line means: names, ranges, pieces and moves, in any mixture.

use super::ListQuestion;
use super::tokens::{ListToken, tokens};
use crate::chess::{Bitboard, Role, Side, Square, attacks};
use crate::exercise::typed;
use crate::text::{Lang, Text, msg};

#[derive(Default)]
pub struct Listed {
    pub squares: Bitboard,
    /// Squares whose piece was called by another's name.
    pub misnamed: Bitboard,
    /// The learner said that there is no more.
    pub finished: bool,
}

pub fn read(line: &str, question: &dyn ListQuestion, lang: Lang) -> Result<Listed, Text> {
    let (items, finished) = typed::before_done(line, lang);
    let listed = tokens(items, question, lang).and_then(|tokens| {
        let mut reader = Reader { question, listed: Listed { finished, ..Listed::default() } };
        (0..tokens.len()).try_for_each(|at| reader.take(&tokens[..at], tokens[at], &tokens[at + 1..]))?;
        Some(reader.listed).filter(|listed| listed.squares.any() || finished).ok_or(msg!("list-empty"))
    });
    listed.or_else(|why| {
        typed::says_none(line, lang).then(|| Listed { finished: true, ..Listed::default() }).ok_or(why)
    })
}

struct Reader<'a> {
    question: &'a dyn ListQuestion,
    listed: Listed,
}

/// The first token that is more than a side or a "to".
fn nearest<'a>(tokens: impl IntoIterator<Item = &'a ListToken>) -> Option<ListToken> {
    tokens.into_iter().copied().find(|token| !matches!(token, ListToken::Side(_) | ListToken::To))
}

impl Reader<'_> {
    fn take(&mut self, before: &[ListToken], token: ListToken, after: &[ListToken]) -> Result<(), Text> {
        let squares = match token {
            ListToken::Square(square) => self.square(square, before, after),
            ListToken::Move { role, origin, takes, to } => {
                if let Some(role) = role.filter(|_| !takes) {
                    self.check_name(role, None, to);
                }
                self.meant_by_move(role, origin, to)?
            }
            ListToken::Line(squares) => self.meant_by_line(squares, before, after)?,
            ListToken::Role { role, plural } => self.meant_by_role(role, plural, before, after)?,
            ListToken::Wing(wing) => wing.of(self.question.position().turn()).king_to().into(),
            ListToken::Side(_) | ListToken::To | ListToken::Verb | ListToken::Comma => Bitboard::EMPTY,
        };
        self.listed.squares |= squares;
        Ok(())
    }

    fn square(&self, square: Square, before: &[ListToken], after: &[ListToken]) -> Bitboard {
        let board = self.question.position().board();
        let is_enemy = self.question.pieces_of().is_some_and(|side| board.side(!side).has(square));
        match (before, after) {
            // In "the bishop on c4 takes e6", the enemy bishop only explains why e6 is an answer.
            (_, [ListToken::Verb, ..]) if is_enemy => Bitboard::EMPTY,
            // In a chain such as "a1-a4-h4", the dashes only separate squares and make no ranges.
            ([.., ListToken::Square(_), ListToken::To, ListToken::Square(_), ListToken::To], _)
            | (_, [ListToken::To, ListToken::Square(_), ..]) => square.into(),
            ([.., ListToken::Square(from), ListToken::To], _) => self.between(*from, square) | square,
            _ => square.into(),
        }
    }

    /// The squares between the ends of a range such as "a1-a4". A dash does not always mean a range: in
    /// "b3-b5" for a knight, or "d4-d6" for captures, it only separates two answers, and adds nothing.
    fn between(&self, from: Square, to: Square) -> Bitboard {
        let between = attacks::between(from, to);
        let accepted = self.question.accepted();
        let only_ends = self.question.pieces_of().is_some()
            || !self.question.is_an_area() && accepted.has(from) && accepted.has(to);
        if only_ends && (between - accepted).any() { Bitboard::EMPTY } else { between }
    }

    /// The square that a move in the list stands for: usually its destination. But if the question is about
    /// that very square, as in "which pieces attack e5?", then `Nxe5` stands for the knight's square.
    fn meant_by_move(&self, role: Option<Role>, origin: Bitboard, to: Square) -> Result<Bitboard, Text> {
        let question = self.question;
        let board = self.question.position().board();
        let names_subject = role.is_some_and(|role| {
            board.role(role).has(to) && (question.required() & board.role(role)).is_empty()
        });
        match (question.pieces_of(), origin.single()) {
            (Some(_), Some(from)) if question.subject() == Some(to) => Ok(from.into()),
            (Some(_), None) if question.subject() == Some(to) && !names_subject => {
                self.named(role.unwrap_or(Role::Pawn), false, None, origin)
            }
            (_, from) => Ok(from.and_then(|from| question.castling(from, to)).unwrap_or(to).into()),
        }
    }

    /// A whole line, unless a file and a rank together name the square where they cross.
    fn meant_by_line(
        &self,
        line: Bitboard,
        before: &[ListToken],
        after: &[ListToken],
    ) -> Result<Bitboard, Text> {
        let crossing = |token: Option<&ListToken>| match token {
            Some(&ListToken::Line(other)) => {
                (line & other).single().filter(|&square| self.question.subject() != Some(square))
            }
            _ => None,
        };
        let is_word = |token: &&ListToken| !matches!(token, ListToken::Comma | ListToken::To);
        let is_alone =
            before.iter().chain(after).filter(|token| matches!(token, ListToken::Line(_))).count() < 2;
        match crossing(before.last()).or(crossing(after.first())) {
            Some(square) if is_alone => Ok(square.into()),
            _ if self.question.pieces_of().is_some() || crossing(after.iter().find(is_word)).is_some() => {
                Err(msg!("list-name-squares"))
            }
            _ => Ok(line),
        }
    }

    /// A piece's name stands for its square, unless it only goes with a square ("the bishop on a4")
    /// or repeats the question ("the rook attacks…").
    fn meant_by_role(
        &mut self,
        role: Role,
        plural: bool,
        before: &[ListToken],
        after: &[ListToken],
    ) -> Result<Bitboard, Text> {
        let question = self.question;
        let board = self.question.position().board();
        let side = [before.last(), after.first()].into_iter().find_map(|token| match token {
            Some(ListToken::Side(side)) => Some(*side),
            _ => None,
        });
        let is_subject = question.subject_role() == Some(role);
        let is_target = question.subject_is_target();
        let holds = |square| board.role_at(square) == Some(role);
        let labelled = match (nearest(before.iter().rev()), nearest(after)) {
            (_, Some(ListToken::Square(square))) if holds(square) => Some(square),
            (Some(ListToken::Square(square)), _) if holds(square) => Some(square),
            (_, Some(ListToken::Square(square))) if board.occupied().has(square) => Some(square),
            (_, Some(ListToken::Square(_) | ListToken::Line(_))) if is_subject => None,
            (_, Some(ListToken::Verb)) if !is_target => None,
            (Some(ListToken::Verb), _) if is_target && is_subject => None,
            _ => return self.named(role, plural, side, Bitboard::FULL),
        };
        if let Some(square) = labelled {
            self.check_name(role, side, square);
        }
        Ok(Bitboard::EMPTY)
    }

    /// Records `square` as misnamed if the learner named a piece that neither stands there nor attacks
    /// it, as in "the bishop on a4" for a knight.
    fn check_name(&mut self, role: Role, side: Option<Side>, square: Square) {
        let board = self.question.position().board();
        let named = board.role(role) & side.map_or(Bitboard::FULL, |side| board.side(side));
        let fits = |piece: Square| (board.attacks_from(piece) | piece).has(square);
        if board.occupied().has(square) && !named.into_iter().any(fits) {
            self.listed.misnamed |= square;
        }
    }

    /// The square of "the bishop". With several to choose from, the tutor asks.
    fn named(
        &self,
        role: Role,
        plural: bool,
        side: Option<Side>,
        within: Bitboard,
    ) -> Result<Bitboard, Text> {
        let question = self.question;
        let board = self.question.position().board();
        let all = (board.role(role) & within) - question.subject();
        let enemy = question.subject().and_then(|square| board.piece_at(square)).map(|piece| !piece.side);
        let likely =
            question.pieces_of().or(enemy).map(|side| all & board.side(side)).filter(|pieces| pieces.any());
        let pieces = side.map(|side| all & board.side(side)).or(likely).unwrap_or(all);
        match pieces.len() {
            0 => Err(msg!("list-no-such-piece", piece = role)),
            1 => Ok(pieces),
            _ if plural => Ok(pieces),
            _ => Err(msg!("list-which-piece", piece = role)),
        }
    }
}
