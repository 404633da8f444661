//! Whole games through the conversation, with shakmaty as the arbiter.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Color, EnPassantMode, Position as _};

use super::*;
use crate::chess::{Claim, Ending};
use crate::exercise::Context;
use crate::search::Budget;
use crate::search::judge::Finish;
use crate::search::opponent::Level;
use crate::text::Lang;

/// The learner moves at random. The budget is tiny, since only the rules are on trial.
fn play_out(seed: u64) -> Playing {
    let mut dice = fastrand::Rng::with_seed(seed);
    let budget = Budget::new(60);
    let options = GameOptions {
        level: Level::new(dice.u8(Level::NUMBERS)),
        side: dice.choice(Side::ALL),
        friend: seed % 2 == 1,
        ..GameOptions::default()
    };
    let player = Player { name: String::new(), today: String::new(), has_met_notation: true };
    let mut playing = Playing::new(&options, None, player, seed).unwrap();
    let turn = || Turn::new(Context { lang: Lang::En, budget: &budget }, 0, 0, false);
    playing.show(&mut turn());
    while !playing.is_over() {
        let game = &playing.record.game;
        let mut turn = turn();
        // Now and then a piece goes straight back, or no game would ever repeat.
        let back = game.moves().iter().nth_back(1).map(|m| Move::new(m.to, m.from));
        let back = back.filter(|&m| seed % 10 == 1 && game.position().is_legal(m) && dice.u8(..10) < 7);
        let line = match playing.stage {
            Stage::Warned(_) => "no".to_owned(),
            _ => back.or(dice.choice(game.position().legal_moves())).unwrap().to_string(),
        };
        assert!(playing.hear(&line, &mut turn).is_ok(), "seed {seed}: {line}");
    }
    playing
}

/// Replays the game, checking that it ends no sooner and no other way than shakmaty says.
fn arbitrate(seed: u64) -> GameEnd {
    let playing = play_out(seed);
    let mut chess = Chess::default();
    let mut seen = Vec::new();
    let mut moves = playing.record.game.moves().iter();
    let (ending, times) = loop {
        let fen = Fen::from_position(&chess, EnPassantMode::Legal).to_string();
        seen.push(fen.rsplitn(3, ' ').last().unwrap().to_owned());
        let times = seen.iter().filter(|&earlier| Some(earlier) == seen.last()).count();
        let winner = if chess.turn() == Color::White { Side::Black } else { Side::White };
        let rules = [
            (chess.is_checkmate(), Ending::Checkmate { winner }),
            (chess.is_stalemate(), Ending::Stalemate),
            (chess.is_insufficient_material(), Ending::DeadPosition),
            (times >= 5, Ending::Fivefold),
            (chess.halfmoves() >= 150, Ending::SeventyFiveMoves),
        ];
        let ending = rules.into_iter().find(|&(holds, _)| holds).map(|(_, ending)| ending);
        let Some(m) = moves.next() else { break (ending, times) };
        assert_eq!(ending, None, "seed {seed} went on");
        chess.play_unchecked(m.to_string().parse::<UciMove>().unwrap().to_move(&chess).unwrap());
    };
    let Stage::Over(outcome) = playing.stage else { unreachable!() };
    match (outcome, ending) {
        (GameEnd::Claimed(_, Claim::Threefold), None) => assert!(times >= 3, "seed {seed}"),
        (GameEnd::Claimed(_, Claim::FiftyMoves), None) => assert!(chess.halfmoves() >= 100, "seed {seed}"),
        _ => assert_eq!(Some(outcome), ending.map(|it| GameEnd::Finish(Finish::Rule(it))), "seed {seed}"),
    }
    assert_eq!(GameRecord::read(&playing.record.write()).as_ref(), Some(&playing.record));
    outcome
}

#[test]
fn a_few_games_end_as_shakmaty_says() {
    for seed in 0..4 {
        arbitrate(seed);
    }
}

#[test]
#[ignore = "slow"]
fn a_thousand_games_end_as_shakmaty_says_and_in_every_way() {
    let outcomes: Vec<GameEnd> = (0..1000).map(arbitrate).collect();
    let mates = Side::ALL.map(|winner| Ending::Checkmate { winner });
    let draws = [Ending::Stalemate, Ending::DeadPosition, Ending::Fivefold, Ending::SeventyFiveMoves];
    for ending in mates.into_iter().chain(draws) {
        assert!(outcomes.contains(&GameEnd::Finish(Finish::Rule(ending))), "no {ending:?}");
    }
}

#[test]
fn a_damaged_record_is_no_game() {
    let mut record = GameOptions::default().record("", 0).unwrap();
    record.play(Move::from_uci("e2e4").unwrap(), None);
    let text = record.write();
    assert_eq!(GameRecord::read(&text), Some(record));
    let stray = r#""slips":[{"ply":1,"cost":"stalemate","better":"a2a3"}]"#;
    for damaged in [text.replace("e2e4", "e2e5"), text.replace(r#""slips":[]"#, stray), text[1..].to_owned()]
    {
        assert_eq!(GameRecord::read(&damaged), None, "{damaged}");
    }
}
