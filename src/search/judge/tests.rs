use super::*;
use crate::search::exchange::Gain;

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn best(fen: &str) -> Line {
    Judge::new(&position(fen), &Budget::default()).best(GLANCE).unwrap()
}

fn grade(fen: &str, uci: &str) -> Grade {
    let position = position(fen);
    Judge::new(&position, &Budget::default())
        .compare(Move::from_uci(uci).unwrap(), &position.legal_moves())
        .unwrap()
        .grade()
}

#[test]
fn a_mate_is_found_with_its_length() {
    let line = best("r6k/6pp/8/6N1/2Q5/8/8/6K1 w");
    assert_eq!((line.first().to_string(), line.wins_in()), ("g5f7".to_owned(), Some(4)));
}

#[test]
fn a_line_is_told_as_far_as_its_gain() {
    let fen = "8/8/8/3k3q/8/8/8/RK6 w";
    let outlook = best(fen).outlook(&position(fen));
    assert_eq!((outlook.gain, outlook.line.len()), (Gain::Material(9), 3));
}

#[test]
fn a_perpetual_check_saves_a_lost_game() {
    let line = best("6k1/6p1/8/7Q/8/8/qr4PP/7K w");
    assert_eq!((line.first().to_string(), line.score), ("h5e8".to_owned(), 0));
}

#[test]
fn a_slower_win_is_no_mistake_and_a_lost_one_is() {
    let fen = "8/8/4k3/8/8/4K3/4P3/8 w";
    assert_eq!([grade(fen, "e3d4"), grade(fen, "e3d2")], [Grade::AsGood, Grade::Blunder]);
    assert_eq!(grade("7k/8/5K2/8/8/8/8/R7 w", "f6e5"), Grade::Lesser);
}

#[test]
fn a_search_with_no_nodes_or_no_moves_has_no_answer() {
    assert_eq!(Judge::new(&Position::start(), &Budget::new(0)).best(GLANCE), Err(OverBudget));
    assert_eq!(
        Judge::new(&position("7k/5K2/6Q1/8/8/8/8/8 b"), &Budget::default()).best(GLANCE),
        Err(OverBudget)
    );
}

#[test]
fn in_random_games_every_line_is_legal_and_neither_colour_is_favoured() {
    let mut dice = fastrand::Rng::with_seed(7);
    let mut now = Position::start();
    for _ in 0..300 {
        let Some(m) = dice.choice(now.legal_moves()).filter(|_| now.clock() < 30) else {
            now = Position::start();
            continue;
        };
        let line = Judge::new(&now, &Budget::default()).best(1_500);
        let mut later = now;
        for m in line.into_iter().flat_map(|line| line.moves) {
            assert!(later.is_legal(m), "{m} from {}", now.fen());
            later = later.after(m);
        }
        let placement = now.fen().split(' ').next().unwrap().to_owned();
        let swap = |c: char| if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
        let mirrored: String =
            placement.rsplit('/').collect::<Vec<_>>().join("/").chars().map(swap).collect();
        let worth = |fen: String| evaluate::at_first_sight(&position(&fen), Variant::Chess);
        assert_eq!(worth(format!("{placement} w -")), worth(format!("{mirrored} b -")), "{placement}");
        now = now.after(m);
    }
}
