//! `is-check`: whether a side's king is attacked.

use super::{Built, Key, Kind};
use crate::chess::Role;
use crate::exercise::pick::Pick;
use crate::exercise::{Ability, Keys, Reason, Setting, king};
use crate::text::{Diagram, Mark, Text, Word, msg};

pub const KIND: Kind =
    Kind::new("is-check", &[Key::SIDE], build).guessable().practising(|_| Some(Ability::IsCheck));

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.position();
    let board = position.board();
    let side = keys.or("side", position.turn())?;
    let square = king::needed(keys, board, side)?;
    let check = king::check(board, side);
    let in_check = check.is_some();
    let fact = check.unwrap_or_else(|| king::no_check(board, side));
    let fact = [Reason { text: fact.text.then(msg!("check-verdict", check = in_check)), ..fact }];
    let suspect = (board.checkers(side).first()).or_else(|| fact[0].lines.first().map(|line| line.from));
    let pointer = suspect.map_or_else(
        || msg!("check-pointer"),
        |from| msg!("look-at-piece", piece = Text::piece_on(board, from)),
    );
    let pick =
        Pick::yes_or_no(position, msg!("check-ask", king = Text::Piece(Role::King.of(side), Some(square))))
            .showing(Diagram::new(board).mark(square, Mark::Focus))
            .hints(msg!("check-nudge"), pointer)
            .truth(in_check, &fact)
            .judge(Word("word-check"), in_check, &fact)
            .judge(Word("word-no-check"), !in_check, &fact);
    // Whoever says "checkmate" of a mate has seen the check.
    let is_mate = position.with_turn(side).is_checkmate();
    Ok(Box::new(if is_mate { pick.judge(super::status::CHECKMATE, true, &fact) } else { pick }))
}
