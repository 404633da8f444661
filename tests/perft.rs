//! `chess-tutor perft`.

use crate::harness::run;

fn count(position: &str, depth: &str) -> u64 {
    run(&["perft", position, depth], "").succeeds().stdout.lines().last().unwrap().parse().unwrap()
}

#[test]
fn the_well_known_counts_come_out() {
    assert_eq!(count("start", "0"), 1);
    assert_eq!(count("start", "4"), 197_281);
    assert_eq!(count("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", "3"), 97_862);
    assert_eq!(count("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", "5"), 674_624);
}

#[test]
fn each_first_move_has_its_count_and_the_sum_is_last() {
    let output = run(&["perft", "white: Na1; black: h7", "2"], "").succeeds();
    assert_eq!(output.stdout, "a1b3: 2\na1c2: 2\n4\n");
}

#[test]
fn a_fen_needs_no_quotes() {
    run(&["perft", "4k3/8/8/8/8/8/8/4K2R", "w", "K", "-", "0", "1", "2"], "").succeeds().says("\n66\n");
}

#[test]
fn a_bad_position_or_depth_is_refused() {
    run(&["perft", "8/8/8 w", "2"], "").exits(1).complains("3");
    run(&["perft", "k7/8/8/8/8/8/8/R3K3 w", "1"], "").exits(1).complains("The wrong king is in check");
    run(&["perft", "start", "21"], "").exits(2).complains("from 0 to 20");
    run(&["perft", "start"], "").exits(2);
}

#[test]
#[ignore = "reads CHESS_TUTOR_SHARED"]
fn every_count_of_the_reference_suite_comes_out() {
    let shared = std::env::var("CHESS_TUTOR_SHARED").unwrap();
    let suite = std::fs::read_to_string(format!("{shared}/data/perft.epd")).unwrap();
    let mut checked = 0;
    for (fen, counts) in suite.lines().filter_map(|line| line.split_once(";D")) {
        for (depth, expected) in counts.split(";D").map(|pair| pair.trim().split_once(' ').unwrap()) {
            assert_eq!(count(fen, depth).to_string(), expected, "{fen} to depth {depth}");
            checked += 1;
        }
    }
    assert_eq!(checked, suite.matches(";D").count());
    assert!(checked > 0);
}
