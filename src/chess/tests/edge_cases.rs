//! Small cases of faults that other chess programs have had.

use serde_json::Value;

use super::{en, outcome, position};
use crate::chess::notation::{self, Reading};
use crate::chess::{Claim, Ending, Game, Position, epd};
use crate::text::Lang;

fn cases(area: &str) -> Vec<Value> {
    let lines = include_str!("../../../tests/data/edge-cases.jsonl").lines();
    let cases: Vec<Value> = lines
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|case| case["area"] == area)
        .collect();
    assert!(!cases.is_empty());
    cases
}

fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap()
}

#[test]
fn moves() {
    for case in cases("move") {
        let lang = case["lang"].as_str().and_then(Lang::parse).unwrap_or_default();
        let got = outcome(&position(text(&case, "fen")), text(&case, "input"), lang);
        let asks = got.starts_with("ask") || got.starts_with("promote");
        assert_eq!(if asks { "ambiguous" } else { &got }, case["expected"], "{case}");
    }
}

/// Straight from the definition, so that it owes nothing to the prover.
fn keys(position: &Position, moves: u8) -> Vec<String> {
    let forces = |after: Position| {
        let replies = after.legal_moves();
        after.is_checkmate()
            || moves > 1
                && !replies.is_empty()
                && replies.iter().all(|&reply| !keys(&after.after(reply), moves - 1).is_empty())
    };
    position.legal_moves().iter().filter(|&&m| forces(position.after(m))).map(ToString::to_string).collect()
}

#[test]
fn rules() {
    for case in cases("rule") {
        let mut game = Game::new(position(text(&case, "fen")));
        if let Some(wanted) = text(&case, "expected").strip_prefix("mate-in-2-keys: ") {
            assert_eq!(keys(game.position(), 2).join(" "), wanted);
            continue;
        }
        let reading = notation::read(game.position(), text(&case, "input"), en());
        if let Reading::Legal { m, .. } = reading {
            game.play(m);
        }
        let state = match game.ending() {
            _ if matches!(reading, Reading::Illegal(_)) => "illegal",
            Some(Ending::Checkmate { .. }) => "checkmate",
            Some(Ending::DeadPosition | Ending::LockedPawns) => "dead",
            Some(Ending::SeventyFiveMoves) => "draw-75",
            Some(other) => panic!("{other:?} in {case}"),
            None if game.claims() == [Claim::FiftyMoves] => "claim-50",
            None if game.position().is_check() => "check",
            None => "ongoing",
        };
        assert_eq!(state, case["expected"], "{case}");
        assert_eq!(reading == Reading::Unreadable, case["input"] == "", "{case}");
    }
}

#[test]
fn fens() {
    for case in cases("fen") {
        let read = Position::from_fen(text(&case, "input")).filter(Position::is_playable);
        assert_eq!(read.map_or("invalid".to_owned(), |position| position.fen()), case["expected"], "{case}");
    }
}

#[test]
fn epds() {
    for case in cases("epd") {
        let read = epd::read(text(&case, "input")).unwrap();
        assert_eq!(read.position.fen(), case["fen"]);
        for (opcode, wanted) in case["expected"].as_object().unwrap() {
            let got: Value = match opcode.as_str() {
                "bm" => read.best_moves(en()).unwrap().iter().map(ToString::to_string).collect(),
                "hmvc" => read.position.clock().into(),
                "fmvn" => read.position.move_number().into(),
                _ => read.text(opcode).into(),
            };
            assert_eq!(&got, wanted, "{case}");
        }
    }
}
