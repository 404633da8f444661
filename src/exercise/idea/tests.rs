use super::*;
use crate::chess::notation;
use crate::text::Lang;

fn points(fen: &str, moves: &str) -> Vec<Point> {
    let start = Position::from_fen(fen).unwrap();
    read(&start, &notation::read_line(&start, moves, Lang::En.lexicon()).unwrap())
}

/// For each idea: a board, a line, and what the tutor says of it.
const EXAMPLES: [(Idea, &str, &str, &str); 14] = [
    (
        Idea::Fork,
        "r3k3/8/8/3N4/8/8/7P/5K2 w",
        "Nc7+ Kd7 Nxa8",
        "The knight on c7 attacks the rook on a8 and the king on e8",
    ),
    (
        Idea::Pin,
        "4k3/8/2n5/1B6/3P4/8/8/4K3 w",
        "d5 Ke7 dxc6",
        "pins the knight on c6 to the king on e8, The pawn on d5",
    ),
    (Idea::Pin, "4k3/4n3/8/3r4/8/1Q6/8/K3R3 w", "Qxd5", "the knight on e7 does not really guard d5"),
    (Idea::Skewer, "8/8/8/3k3q/8/8/8/RK6 w", "Ra5+ Ke6 Rxh5", "the queen on h5 stands behind it"),
    (Idea::DiscoveredAttack, "3q2k1/7p/8/8/8/3B4/8/3RK3 w", "Bxh7+ Kxh7 Rxd8", "uncovers the rook on d1"),
    (Idea::DoubleCheck, "4k3/3q4/8/8/4N3/8/8/4R2K w", "Nf6+ Kf7 Nxd7", "give check together"),
    (Idea::HangingPiece, "6k1/8/8/3n4/8/8/8/3RK3 w", "Rxd5", "Nothing defends the knight on d5"),
    (
        Idea::TrappedPiece,
        "6k1/8/8/8/8/8/bPP5/2K5 w",
        "b3 Kf7 Kb2 Ke6 Kxa2",
        "the bishop on a2, which has no safe square",
    ),
    (
        Idea::Deflection,
        "3qk3/5p2/8/8/2B5/8/8/3QK3 w",
        "Bxf7+ Kxf7 Qxd8",
        "The king on e8 is drawn away from the queen on d8",
    ),
    (
        Idea::Attraction,
        "6k1/8/3q4/6N1/8/8/8/4K2R w",
        "Rh8+ Kxh8 Nf7+ Kg7 Nxd6",
        "The king on g8 is lured to h8",
    ),
    (
        Idea::CaptureDefender,
        "6k1/6p1/5n2/3b2B1/8/8/8/3RK3 w",
        "Bxf6 gxf6 Rxd5",
        "The knight on f6 was guarding the bishop on d5",
    ),
    (Idea::InBetween, "6k1/8/8/3n4/8/6r1/4R3/K2R4 w", "Re8+ Kg7 Rxd5", "The knight on d5 can be taken later"),
    (Idea::Promotion, "8/1P6/8/8/8/8/k7/4K3 w", "b8=Q", "becomes a white queen on b8"),
    (Idea::BackRank, "3r2k1/5ppp/8/8/8/8/4R3/4RK2 w", "Re8+ Rxe8 Rxe8#", "its own men on f7, g7 and h7"),
];

#[test]
fn each_idea_is_named_with_its_pieces_and_squares_in_every_language() {
    for (idea, fen, moves, says) in EXAMPLES {
        let points = points(fen, moves);
        let point =
            points.iter().find(|point| point.idea == idea).unwrap_or_else(|| panic!("{moves}: {points:?}"));
        let told = tell(&points, None);
        assert!(
            says.split(", The").all(|part| told.plain(Lang::En).contains(part)),
            "{}",
            told.plain(Lang::En)
        );
        for text in [told, point.weakness.clone(), idea.hint(), idea.missed().mistake().unwrap()] {
            let said: std::collections::BTreeSet<_> = Lang::ALL.map(|lang| text.plain(lang)).into();
            assert_eq!(said.len(), Lang::ALL.len(), "{said:?}");
        }
    }
}

#[test]
fn a_line_that_wins_nothing_has_no_idea() {
    let start = Position::start().fen();
    assert!(points(&start, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6").is_empty());
    assert!(points("r3k3/8/8/b2N4/8/8/8/5K2 w", "Nc7+ Bxc7").is_empty());
}

#[test]
fn a_hint_points_at_where_the_pieces_stand_now() {
    let points = points("6k1/8/3q4/6N1/8/8/8/4K2R w", "Rh8+ Kxh8 Nf7+ Kg7 Nxd6");
    let fork = points.iter().find(|point| point.idea == Idea::Fork).unwrap();
    assert!(fork.weakness.plain(Lang::En).contains("the queen on d6 and the king on g8"));
    assert_eq!(fork.diagram().lines.len(), 2);
    let run = self::points("8/8/1P6/8/8/8/k7/4K3 w", "b7 Ka3 b8=Q");
    assert!(run[0].weakness.plain(Lang::En).contains("the pawn on b6"));
}

#[test]
fn a_trap_belongs_to_the_move_that_shut_it() {
    let points = points("8/8/2kp4/8/8/1P1p2P1/3b2K1/N7 b", "Bc3 Kf3 Kd5 Kg2 Kc5 Kf3 Bxa1");
    let trap = points.iter().find(|point| point.idea == Idea::TrappedPiece).unwrap();
    assert_eq!(trap.ply, 0);
}
