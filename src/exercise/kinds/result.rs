//! `result`: whether the game is won, drawn (or may be claimed drawn) or goes on.

use super::status::{CHECKMATE, DRAW, STALEMATE};
use super::{Built, Kind};
use crate::chess::{Game, Side};
use crate::exercise::pick::Pick;
use crate::exercise::{Ability, Code, Keys, Reason, Setting, king};
use crate::text::{Text, Word, msg};

pub const KIND: Kind = Kind::new("result", &[], build).practising(|_| Some(Ability::Status));

const WHITE: Word = Word::side(Side::White);
const BLACK: Word = Word::side(Side::Black);
const MATERIAL: Word = Word("word-material");
const REPETITION: Word = Word("word-repetition");
const FIFTY: Word = Word("word-fifty-moves");
const GOES_ON: Word = Word("word-goes-on");
const DRAWS: [Word; 4] = [STALEMATE, MATERIAL, REPETITION, FIFTY];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let game = &setting.history;
    for side in Side::ALL {
        king::needed(keys, position.board(), side)?;
    }
    keys.hash("clock", position.clock());
    keys.hash("repetitions", game.repetitions());
    let truths = truths(game);
    let why: Vec<Reason> = facts(game, truths[0]);
    let clock = msg!("result-clock", moves = position.clock() / 2, odd = position.clock() % 2 == 1)
        .when(position.clock() >= 20);
    let words = [WHITE, BLACK, STALEMATE, MATERIAL, REPETITION, FIFTY, GOES_ON];
    let pointer = if position.has_legal_move() {
        msg!("result-pointer")
    } else {
        msg!("status-pointer", check = position.is_check(), side = position.turn())
    };
    let mut pick = Pick::new(position, Text::from(clock).then(msg!("result-ask")), &words)
        .about_moves()
        .alias(Word("word-white-wins"), WHITE)
        .alias(Word("word-black-wins"), BLACK)
        .alias(Word("word-nobody"), if DRAWS.contains(&truths[0]) { DRAW } else { GOES_ON })
        .hints(msg!("result-nudge"), pointer);
    for word in words.into_iter().chain([CHECKMATE, DRAW]) {
        // A mate on the last move stands, whatever the count; so the mate is what needs saying.
        let own = truths.contains(&word)
            || [MATERIAL, REPETITION, FIFTY].contains(&word) && !position.is_checkmate();
        pick = pick.judge(word, truths.contains(&word), &if own { facts(game, word) } else { why.clone() });
    }
    Ok(Box::new(if position.is_checkmate() {
        pick.half(CHECKMATE, msg!("king-is-checkmate"), msg!("result-ask-winner"), |next| {
            next.offering(&[WHITE, BLACK])
        })
    } else if DRAWS.contains(&truths[0]) {
        pick.half(DRAW, msg!("status-half-draw"), msg!("status-ask-which-draw"), |next| next.offering(&DRAWS))
    } else {
        pick
    }))
}

/// Every right answer; never none. A position can be drawn by two rules at once.
fn truths(game: &Game) -> Vec<Word> {
    let position = game.position();
    if position.is_checkmate() {
        return vec![Word::side(!position.turn())];
    }
    let holds =
        [position.is_stalemate(), position.is_dead(), game.repetitions() >= 3, position.clock() >= 100];
    let draws: Vec<Word> =
        DRAWS.into_iter().zip(holds).filter(|&(_, holds)| holds).map(|(word, _)| word).collect();
    if draws.is_empty() { vec![GOES_ON] } else { draws }
}

/// What decides whether `word` is the answer.
fn facts(game: &Game, word: Word) -> Vec<Reason> {
    let position = game.position();
    let times = game.repetitions();
    let moves = position.clock() / 2;
    let (code, text) = match word {
        MATERIAL if position.is_locked() => (Code::Material, msg!("result-locked")),
        MATERIAL if position.is_dead() => (Code::Material, msg!("result-dead")),
        MATERIAL => (Code::EnoughMaterial, msg!("result-alive")),
        REPETITION if times >= 3 => {
            (Code::Repetition, msg!("result-repeated", times = times, forced = times >= 5))
        }
        REPETITION => (Code::TooFewRepetitions, msg!("result-not-repeated", times = times)),
        FIFTY if moves >= 50 => (Code::FiftyMoves, msg!("result-fifty", moves = moves, forced = moves >= 75)),
        FIFTY => (Code::TooFewMoves, msg!("result-not-fifty", moves = moves)),
        _ => {
            let mut state = king::state(position);
            if let Some(last) = state.last_mut() {
                let winner = msg!("result-winner", side = !position.turn()).when(position.is_checkmate());
                last.text = std::mem::take(&mut last.text)
                    .then(winner)
                    .then(msg!("result-goes-on").when(word == GOES_ON));
            }
            return state;
        }
    };
    vec![Reason::new(code, text)]
}
