use serde_json::{Value, json};

use super::*;
use crate::exercise::Surroundings;
use crate::search::Budget;
use crate::source::from_json;
use crate::text::{Lang, Tone, Voice};

fn attempt(step: Value) -> Attempt {
    let around = Surroundings { lang: Lang::En, previous: None, budget: &Budget::default() };
    Attempt::new(Arc::new(Step::read(&from_json(&step).unwrap(), &around).0.unwrap()))
}

fn answer(attempt: &mut Attempt, line: &str) -> Reply {
    attempt.answer(line, &Context { lang: Lang::En, budget: &Budget::default() })
}

#[test]
fn undo_takes_back_one_move_of_a_line() {
    for step in [
        json!({ "kind": "tour", "square": "a1" }),
        json!({ "kind": "route", "board": "white: Na1", "stars": "h8" }),
    ] {
        let mut attempt = attempt(step);
        answer(&mut attempt, "b3 c5 d7");
        for square in ["c5", "b3", "a1"] {
            assert!(attempt.can_undo() && attempt.undo());
            assert_eq!(attempt.position().board().occupied().to_string(), square);
        }
        assert!(!attempt.can_undo() && !attempt.undo());
    }
}

#[test]
fn a_dead_end_earns_no_tick() {
    let mut tour = attempt(json!({ "kind": "tour", "square": "a1", "size": 5 }));
    assert_eq!(answer(&mut tour, "b3").tone(), Tone::Right);
    let reply = answer(&mut tour, "d4 c2 b4 d3 b2 c4");
    assert_eq!((reply.verdict(), reply.tone()), (Verdict::Continue, Tone::Unsure));
}

#[test]
fn a_route_is_spoken_with_pauses_and_a_capital() {
    let mut route = attempt(json!({ "kind": "route", "board": "white: a2", "stars": "a7" }));
    let spoken = Voice { lang: Lang::En, spoken: true, pointing: false };
    assert!(answer(&mut route, "a3 a4").text().plain(spoken).starts_with("Pawn to a3; then to a4."));
    assert!(answer(&mut route, "a5 a6").text().plain(Lang::En).starts_with("a5 a6."));
}

#[test]
fn an_option_is_claimed_though_it_is_a_command() {
    let choice = attempt(json!({ "kind": "choice", "options": ["Skip", "Slide"], "answer": 1 }));
    let context = Context { lang: Lang::En, budget: &Budget::default() };
    assert!(choice.claims("skip", &context) && !choice.claims("hint", &context));
}

#[test]
fn a_list_tells_only_what_matters_and_gives_no_square_away() {
    let moves =
        |square| attempt(json!({ "kind": "moves", "board": "white: Qd4 e5; black: d5", "square": square }));
    assert!(moves("e5").facts().text().plain(Lang::En).contains("double step"));
    assert_eq!(moves("d4").facts().text().plain(Lang::En), "White to move.");
    assert!(moves("e5").question().how.plain(Lang::En).contains("a1 b2"));
    assert!(moves("d4").question().how.plain(Lang::En).contains("e5 f6"));
}

#[test]
fn why_tells_what_a_move_would_do_and_does_not_play_it() {
    let mut mate = attempt(json!({ "kind": "mate", "board": "7k/8/5K2/8/8/8/8/R7 w", "in": 2 }));
    let context = Context { lang: Lang::En, budget: &Budget::default() };
    assert!(mate.why("Ra8", &context).0.plain(Lang::En).contains("there is no mate in one move"));
    assert!(mate.why("Kf7", &context).0.plain(Lang::En).contains("Good."));
    assert!(mate.unmoved() && !mate.can_undo());
}

#[test]
fn a_half_given_list_is_explained_and_solved_whole() {
    let mut list = attempt(json!({ "kind": "attacks", "board": "white: Na1", "square": "a1" }));
    let context = Context { lang: Lang::Pt, budget: &Budget::default() };
    answer(&mut list, "b3");
    assert!(list.why("c3 não?", &context).0.plain(Lang::En).contains("does not reach there"));
    assert_eq!(list.play_out(&context).unwrap().told.plain(Lang::En), "b3 and c2");
}
