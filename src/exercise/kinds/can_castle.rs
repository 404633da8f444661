//! `can-castle`: on which wings the side to move may castle now.

use super::{Built, Kind};
use crate::chess::{Bitboard, Castle, Position, Wing, attacks};
use crate::exercise::pick::Pick;
use crate::exercise::typed::{NO, YES};
use crate::exercise::{Keys, Reason, Setting, illegal};
use crate::text::{Text, Word, msg};

pub const KIND: Kind = Kind::new("can-castle", &[], build);

const SHORT: Word = Word::wing(Wing::Short);
const LONG: Word = Word::wing(Wing::Long);
const BOTH: Word = Word("word-both");
const NEITHER: Word = Word("word-neither");

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let side = position.turn();
    position.board().king(side).ok_or_else(|| keys.error("board", msg!("needs-king", side = side)))?;
    let [short, long] = Wing::ALL.map(|wing| examine(&position, wing.of(side)));
    let truth = (short.legal, long.legal);
    let pointer = match (short.reason.squares | long.reason.squares).first() {
        Some(square) => msg!("look-at-piece", piece = Text::piece_on(position.board(), square)),
        None => msg!("castle-pointer"),
    };
    let mut pick = Pick::new(position, msg!("castle-ask", side = side), &[SHORT, LONG, BOTH, NEITHER])
        .about_moves()
        .hints(msg!("castle-conditions"), pointer);
    let all = [short.reason.clone(), long.reason.clone()];
    for (word, claim) in
        [(SHORT, (true, false)), (LONG, (false, true)), (BOTH, (true, true)), (NEITHER, (false, false))]
    {
        // A wrong answer hears of the wing that it got wrong, an illegal castling first.
        let mut disputed: Vec<&Examined> = [(&short, claim.0), (&long, claim.1)]
            .into_iter()
            .filter(|(wing, claimed)| wing.legal != *claimed)
            .map(|(wing, _)| wing)
            .collect();
        disputed.sort_by_key(|wing| wing.legal);
        let facts: Vec<Reason> = disputed.into_iter().map(|wing| wing.reason.clone()).collect();
        pick = pick.judge(word, claim == truth, if claim == truth { &all } else { &facts });
    }
    if truth == (true, true) {
        for (word, other, fact) in [(SHORT, LONG, &all[1..]), (LONG, SHORT, &all[..1])] {
            let ask = msg!("castle-ask-other", short = other == SHORT);
            pick = pick.half(word, msg!("castle-half", short = word == SHORT), ask, |next| {
                next.offering(&[YES, NO])
                    .truth(true, &all)
                    .judge(NO, false, fact)
                    .judge(NEITHER, false, fact)
                    .judge(other, true, &all)
            });
        }
    }
    Ok(Box::new(if truth == (false, false) {
        pick.judge(YES, false, &all)
    } else {
        pick.half(YES, msg!("castle-half-yes"), msg!("castle-ask-which"), |next| next)
    }))
}

struct Examined {
    legal: bool,
    reason: Reason,
}

fn examine(position: &Position, castle: Castle) -> Examined {
    let Some(&cause) = position.why_not_castle(castle).first() else {
        return Examined { legal: true, reason: why_legal(position, castle) };
    };
    let reason = illegal::reason(position, cause);
    Examined {
        legal: false,
        reason: Reason {
            text: msg!("castle-not", short = castle.wing == Wing::Short).then(reason.text),
            ..reason
        },
    }
}

/// Says that a castling is legal, and why an attack near it does not matter.
pub fn why_legal(position: &Position, castle: Castle) -> Reason {
    let board = position.board();
    let reason = Reason::new("can-castle", msg!("castle-legal", short = castle.wing == Wing::Short));
    let untrodden: Bitboard = attacks::between(castle.king_to(), castle.rook_from()) | castle.rook_from();
    match untrodden
        .into_iter()
        .find_map(|square| Some((board.attackers(square, !castle.side).first()?, square)))
    {
        Some((attacker, square)) => {
            let aside = msg!("castle-harmless", attacker = Text::piece_on(board, attacker), square = square);
            Reason { text: reason.text.clone().then(aside), ..reason }.blame(attacker).lines(attacker, square)
        }
        None => reason,
    }
}
