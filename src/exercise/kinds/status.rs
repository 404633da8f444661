//! `status`: check, checkmate, stalemate or none of them, for the side to move.

use super::{Built, Kind};
use crate::exercise::pick::Pick;
use crate::exercise::typed::{NO, YES};
use crate::exercise::{Ability, Keys, Setting, king};
use crate::text::{Word, msg};

pub const KIND: Kind = Kind::new("status", &[], build).guessable().practising(|_| Some(Ability::Status));

const CHECK: Word = Word("word-check");
pub const CHECKMATE: Word = Word("word-checkmate");
pub const STALEMATE: Word = Word("word-stalemate");
pub const DRAW: Word = Word("word-draw");
const NOTHING: Word = Word("word-nothing");

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let board = position.board();
    let side = position.turn();
    king::needed(keys, board, side)?;
    let facts = king::state(&position);
    let truth = match (position.is_check(), position.has_legal_move()) {
        (true, true) => CHECK,
        (true, false) => CHECKMATE,
        (false, true) => NOTHING,
        (false, false) => STALEMATE,
    };
    let words = [CHECK, CHECKMATE, STALEMATE, NOTHING];
    let pointer = msg!("status-pointer", check = position.is_check(), side = side);
    let pick = Pick::new(position, msg!("status-ask", side = side), &words)
        .about_moves()
        .hints(msg!("status-nudge"), pointer);
    let pick =
        words.into_iter().chain([DRAW]).fold(pick, |pick, word| pick.judge(word, word == truth, &facts));
    Ok(Box::new(match truth {
        CHECKMATE => {
            pick.half(CHECK, msg!("status-half-check"), msg!("status-ask-way-out", side = side), |next| {
                next.offering(&[YES, NO]).truth(false, &facts)
            })
        }
        STALEMATE => pick.half(DRAW, msg!("status-half-draw"), msg!("status-ask-which-draw"), |next| next),
        _ => pick,
    }))
}
