//! `can-castle`: on which wings the side to move may castle now.

use super::{Built, Kind};
use crate::chess::{Bitboard, Castle, Position, Wing, attacks};
use crate::exercise::pick::Pick;
use crate::exercise::typed::{NO, YES};
use crate::exercise::{Ability, Code, Keys, Reason, Setting, illegal, king};
use crate::text::{Text, Word, msg};

pub const KIND: Kind = Kind::new("can-castle", &[], build).practising(|_| Some(Ability::Castling));

const SHORT: Word = Word::wing(Wing::Short);
const LONG: Word = Word::wing(Wing::Long);
const BOTH: Word = Word("word-both");
const NEITHER: Word = Word("word-neither");

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let side = position.turn();
    king::needed(keys, position.board(), side)?;
    let [short, long] = Wing::ALL.map(|wing| examine(&position, wing.of(side)));
    let truth = (short.legal, long.legal);
    let pointer = match (short.reason.squares | long.reason.squares).first() {
        Some(square) => msg!("look-at-piece", piece = Text::piece_on(position.board(), square)),
        None => msg!("castle-pointer"),
    };
    let mut pick = Pick::new(position, msg!("castle-ask", side = side), &[SHORT, LONG, BOTH, NEITHER])
        .about_moves()
        .alias(Word("word-short-sign"), SHORT)
        .alias(Word("word-long-sign"), LONG)
        .hints(msg!("castle-conditions"), pointer);
    let all = told(&[&short, &long]);
    for (word, claim) in
        [(SHORT, (true, false)), (LONG, (false, true)), (BOTH, (true, true)), (NEITHER, (false, false))]
    {
        // A wrong answer hears of a castling that it wrongly allowed, or else of one that it missed.
        let disputed = |legal: bool| {
            let wings = [(&short, claim.0), (&long, claim.1)].into_iter();
            told(
                &wings
                    .filter(|&(wing, claimed)| wing.legal == legal && claimed != legal)
                    .map(|(wing, _)| wing)
                    .collect::<Vec<_>>(),
            )
        };
        let facts = [disputed(false), disputed(true)].into_iter().find(|facts| !facts.is_empty());
        pick = pick.judge(word, claim == truth, facts.as_ref().unwrap_or(&all));
    }
    if truth == (true, true) {
        for (word, other, fact) in [(SHORT, LONG, &all[1..]), (LONG, SHORT, &all[..1])] {
            let ask = msg!("castle-ask-other", short = other == SHORT);
            pick = pick.half(word, msg!("castle-half", short = word == SHORT), ask, |next| {
                next.offering(&[YES, NO])
                    .truth(true, &all)
                    .judge(NEITHER, false, fact)
                    .judge(NO, false, fact)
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
    wing: Wing,
    legal: bool,
    reason: Reason,
}

fn examine(position: &Position, castle: Castle) -> Examined {
    let cause = position.why_not_castle(castle).first().copied();
    let reason = cause.map_or_else(|| why_legal(position, castle), |cause| illegal::reason(position, cause));
    Examined { wing: castle.wing, legal: cause.is_none(), reason }
}

/// The reason for each wing, said once where it is the same for both.
fn told(wings: &[&Examined]) -> Vec<Reason> {
    let opened = |opening: Option<Text>, reason: &Reason| Reason {
        text: Text::from(opening).then(reason.text.clone()),
        ..reason.clone()
    };
    match wings {
        [short, long] if short.reason.text == long.reason.text => {
            vec![opened(Some(msg!("castle-neither")), &short.reason)]
        }
        _ => wings
            .iter()
            .map(|one| {
                opened(msg!("castle-not", short = one.wing == Wing::Short).when(!one.legal), &one.reason)
            })
            .collect(),
    }
}

/// Says that a castling is legal, and why an attack near it does not matter.
pub fn why_legal(position: &Position, castle: Castle) -> Reason {
    let board = position.board();
    let reason = Reason::new(Code::CanCastle, msg!("castle-legal", short = castle.wing == Wing::Short));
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
