//! What only a person meets, and a pipe never does: playing a tactic on, twins, demonstrations and questions in words.

use rayon::prelude::*;

use super::pupil::Pupil;
use super::*;
use crate::drill::{Order, Topic};
use crate::exercise::Expects;
use crate::search::judge::{Judge, THOROUGH};

/// Plays the judge's move wherever a move is wanted, for at most a few turns. Gives all that was said.
fn played_out(topic: Topic) -> String {
    let order = Order::parse(&format!("{} count 2 level 1 seed 3", topic.name()), Lang::En).unwrap();
    let mut pupil = Pupil::at(front_end(), Start::Drill(order));
    for _ in 0..10 {
        let typed = match (&pupil.frame.expects, pupil.app.session.position()) {
            (None, _) => break,
            // The best move is not always the one that the drill asks for.
            (Some(Expects::Move), _) if pupil.screen().contains("Try again") => "skip".to_owned(),
            (Some(Expects::Move), Some(position)) => {
                let view = pupil.frame.board.as_ref().map(|board| board.view);
                assert!(view == Some(position.turn()) || pupil.screen().contains("finish it"), "{topic:?}");
                Judge::new(&position, &Budget::default()).best(THOROUGH / 5).unwrap().first().to_string()
            }
            (Some(Expects::Continue), _) => String::new(),
            _ => "skip".to_owned(),
        };
        pupil.says(&typed);
    }
    pupil.heard
}

#[test]
fn a_tactic_is_played_to_its_end_from_the_learners_side() {
    let topics =
        ["fork", "pin-and-win", "skewer", "discovered-attack", "remove-defender", "trapped-piece", "tactics"];
    let heard: Vec<String> = topics.par_iter().map(|name| played_out(Topic::named(name).unwrap())).collect();
    assert!(heard.iter().filter(|said| said.contains("finish it")).count() > 3, "{heard:?}");
    assert!(heard.iter().all(|said| said.contains("· finished")), "{heard:?}");
}

#[test]
fn asking_how_a_piece_moves_never_captures_it() {
    let lesson = "title = 'a'\n[[step]]\nkind = 'play'\ngoal = 'capture'\nboard = 'white: Rf2; black: f7'\n";
    let mut pupil = Pupil::taking_in(Lang::Pt, lesson);
    for question in ["como o peao anda?", "como anda o peão", "como o peão?", "como ganha?"] {
        assert!(
            !pupil.says(question).contains("f7") && pupil.frame.expects == Some(Expects::Move),
            "{question}"
        );
    }
    assert!(
        pupil.heard.contains("xeque-mate") && pupil.says("como o peão").contains("f7"),
        "{}",
        pupil.heard
    );
}

#[test]
fn a_twin_of_a_route_takes_no_more_moves_than_the_route() {
    let step = "[[step]]\nkind = 'route'\nboard = 'white: Rc2'\nstars = 'c6'\n";
    let mut pupil = Pupil::taking(&format!("title = 'a'\n{step}{step}"));
    ["d5", "c6", ""].into_iter().for_each(|typed| drop(pupil.says(typed)));
    assert_eq!(pupil.heading().unwrap(), "a · 2 of 2");
}

#[test]
fn a_game_has_its_title_again_after_a_demonstration_and_says_what_is_taken_back() {
    let options = crate::tutor::game::GameOptions::read("new", Lang::En).unwrap();
    let mut pupil = Pupil::at(front_end(), Start::Game(options));
    let title = pupil.heading();
    pupil.says("e4");
    pupil.says("explain");
    pupil.watches();
    assert_eq!(pupil.heading(), title);
    assert!(pupil.says("undo").contains("Taken back: White, pawn to e4"), "{}", pupil.screen());
}

const FORK: &str =
    "title = 'a'\n[[step]]\nkind = 'play'\ngoal = 'fork'\nboard = 'r3k3/8/8/3N4/8/8/7P/5K2 w'\n";

#[test]
fn a_tactic_that_is_being_played_on_cannot_be_restarted_into_a_miss() {
    let mut pupil =
        Pupil::at(front_end(), Start::Drill(Order::parse("fork count 1 seed 3", Lang::En).unwrap()));
    assert!(pupil.says("Nc7").contains("finish it"));
    ["restart", "skip", ""].into_iter().for_each(|typed| drop(pupil.says(typed)));
    assert!(pupil.heard.contains("1 of 1 (100%)"), "{}", pupil.heard);
}

#[test]
fn a_twin_that_is_solved_counts_even_if_the_rest_of_its_tactic_is_skipped() {
    let mut pupil = Pupil::taking(FORK);
    ["hint", "Nc7", "Nxa8", ""].into_iter().for_each(|typed| drop(pupil.says(typed)));
    let position = pupil.app.session.position().unwrap();
    let is_fork = |m: &crate::chess::Move| {
        let after = position.after(*m);
        after.checkers().has(m.to)
            && (after.board().attacks_from(m.to) & after.board().side(after.turn())).more_than_one()
    };
    let forks: Vec<_> = position.legal_moves().into_iter().filter(is_fork).collect();
    assert!(pupil.says(&forks[0].to_string()).contains("finish it"), "{}", pupil.heard);
    pupil.says("skip");
    assert_eq!(pupil.standing()[..2], [1, 1], "{}", pupil.heard);
}
