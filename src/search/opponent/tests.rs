use super::*;
use crate::chess::{Ending, Side};
use crate::search::judge::Finish;

fn reply(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
    super::reply(game, Variant::of(game.start()), level, seed, budget)
}

fn game(fen: &str) -> Game {
    Game::new(Position::from_fen(fen).unwrap())
}

fn levels() -> impl Iterator<Item = Level> {
    Level::NUMBERS.filter_map(Level::new)
}

fn played_out(mut game: Game, white: Level, black: Level, seed: u64) -> Finish {
    loop {
        if let Some(finish) = Variant::of(game.start()).finish(&game) {
            return finish;
        }
        let level = if game.position().turn() == Side::White { white } else { black };
        let m = reply(&game, level, seed, &Budget::new(3_000)).unwrap();
        assert!(game.position().is_legal(m));
        game.play(m);
    }
}

#[test]
fn the_seed_decides_the_move() {
    let start = Game::new(Position::start());
    let opening = || (0..12).map(|seed| reply(&start, Level::LOWEST, seed, &Budget::default()));
    assert!(opening().eq(opening()));
    assert!(opening().collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn every_level_mates_in_one() {
    let game = game("6k1/1b3ppp/8/8/8/8/1n3P1P/3RK3 w");
    for (level, seed) in levels().zip(0..) {
        assert_eq!(reply(&game, level, seed, &Budget::default()), Move::from_uci("d1d8"));
    }
}

#[test]
fn the_top_levels_take_a_hanging_piece_and_the_lowest_may_not() {
    let game = game("r1bqkbnr/pppp1ppp/2n5/4p1N1/4P3/8/PPPP1PPP/RNBQKB1R b KQkq");
    let takes = |level, seed| reply(&game, level, seed, &Budget::new(20_000)) == Move::from_uci("d8g5");
    assert!(levels().skip(3).all(|level| (0..4).all(|seed| takes(level, seed))));
    assert!((1..20).contains(&(0..20).filter(|&seed| takes(Level::LOWEST, seed)).count()));
}

#[test]
fn the_lowest_level_finishes_a_won_game() {
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "8/8/8/4k3/8/8/8/R3K2R w - -", "8/5p2/8/4k3/8/8/P7/1N1QK3 w"] {
        let finish = played_out(game(fen), Level::LOWEST, Level::new(3).unwrap(), 1);
        assert_eq!(finish, Finish::Rule(Ending::Checkmate { winner: Side::White }), "{fen}");
    }
}

#[test]
fn a_move_is_found_with_no_budget_at_all() {
    let start = Game::new(Position::start());
    assert!(reply(&start, Level::HIGHEST, 0, &Budget::new(0)).is_some_and(|m| start.position().is_legal(m)));
}

#[test]
fn the_pawn_game_is_won_by_a_breakthrough() {
    let finish = played_out(game("8/ppp5/8/PPP5/8/8/8/8 w"), Level::HIGHEST, Level::HIGHEST, 0);
    assert_eq!(finish, Finish::Promoted(Side::White));
}

#[test]
fn games_without_kings_end_too() {
    let end = |fen| played_out(game(fen), Level::HIGHEST, Level::HIGHEST, 0);
    assert_eq!(end("8/pp6/8/8/8/8/8/7Q w"), Finish::TookAll(Side::White));
    assert_eq!(end("8/8/p7/8/P7/8/8/8 w"), Finish::Blocked);
    assert_eq!(end("1b6/8/8/8/8/8/8/1B6 w").winner(), None);
}
