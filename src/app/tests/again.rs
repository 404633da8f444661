//! Explaining again, and playing a tactic out.

use super::pupil::Pupil;
use super::*;
use crate::exercise::Expects;
use crate::tutor::game::GameOptions;

const FORK: &str = "title = 'Forks'
[[step]]\nkind = 'explain'\nboard = 'white: Ke1 Nd5; black: Ke8 Ra8'\ntext = 'First telling.'
again = 'Second telling.'\ndemo = 'Nc7+ Kd7 Nxa8'
[[step]]\nkind = 'play'\ngoal = 'fork'\nboard = 'white: Kg1 Ne4 Rb1 a2 g2; black: Kg8 Qd7 Ba5 c6 h7'\nafter = 'Afterwards.'";

const KNIGHT: &str = "title = 'T'\n[[step]]\nkind = 'attacks'\nboard = 'white: Nd4'\nsquare = 'd4'";

fn at_the_fork() -> Pupil {
    let mut pupil = Pupil::taking(FORK);
    pupil.says("");
    pupil
}

#[test]
fn an_explanation_is_told_again_in_other_words_and_played_move_by_move() {
    let mut pupil = Pupil::taking(FORK);
    let said = pupil.says("I don't understand");
    assert!(said.contains("Second telling.") && !said.contains("First telling."), "{said}");
    let shown = ["", "", ""].map(|enter| {
        pupil.says(enter);
        pupil.frame.played.iter().map(|ply| ply.m.to_string()).collect::<String>()
    });
    assert_eq!(shown, ["d5c7", "e8d7", "c7a8"]);
    assert!(pupil.says("").contains("First telling."));
}

#[test]
fn each_call_for_help_gets_something_new_and_costs_nothing_until_the_hints() {
    for (lang, calls) in [
        (Lang::En, ["i dont get it", "this is hard"]),
        (Lang::Pt, ["nao entendi", "explica de novo"]),
        (Lang::Pt, ["ta dificil", "não entendi!"]),
        (Lang::Es, ["no entiendo", "explícamelo otra vez"]),
    ] {
        let mut pupil = Pupil::taking_in(lang, KNIGHT);
        let openings = calls.map(|call| {
            let opening = pupil.says(call);
            assert_eq!(pupil.frame.expects, Some(Expects::Continue), "{call}: {opening}");
            assert_ne!(pupil.frame.board.as_ref().unwrap().board.occupied().to_string(), "d4");
            pupil.watches();
            opening
        });
        assert_ne!(openings[0], openings[1]);
        pupil.says("b3 b5 c2 c6 e2 e6 f3 f5");
        assert_eq!(pupil.standing()[1], 1);
    }
}

#[test]
fn an_exercise_goes_back_to_the_explanation_that_it_follows() {
    let mut pupil = at_the_fork();
    assert!(pupil.says("explain").contains("Second telling."));
    assert_eq!(pupil.watches(), "d5c7 e8d7 c7a8");
    assert_eq!(pupil.frame.expects, Some(Expects::Move));
}

#[test]
fn why_not_plays_the_refutation_out() {
    let lesson = "title = 'T'\n[[step]]\nkind = 'play'\ngoal = 'safe'\nboard = 'white: Kg1 Qd1 g2; black: Kg8 d5 e6 g7'";
    for (lang, call) in [(Lang::En, "why not?"), (Lang::Pt, "porque nao?"), (Lang::Es, "¿por qué no?")] {
        let mut pupil = Pupil::taking_in(lang, lesson);
        pupil.says("d1d5");
        pupil.says(call);
        assert_eq!(pupil.watches(), "d1d5 e6d5");
    }
}

#[test]
fn why_not_shows_how_a_piece_moves_after_it_was_moved_against_the_rules() {
    let mut pupil =
        Pupil::taking("title = 'T'\n[[step]]\nkind = 'play'\ngoal = 'move'\nboard = 'white: Ra1 Bc1'");
    pupil.says("c1c5");
    assert!(pupil.says("why not").contains("The bishop slides"), "{}", pupil.heard);
}

#[test]
fn an_answer_typed_during_a_demonstration_is_not_marked() {
    let mut pupil = Pupil::taking(KNIGHT);
    pupil.says("explain");
    assert!(pupil.says("a1").contains("only a demonstration"));
    assert!(!pupil.app.learner.has_answered());
}

#[test]
fn what_do_i_do_is_answered_everywhere_and_is_no_hint() {
    let starts = || {
        [
            Start::Resume,
            Start::Lesson("pieces-test".into(), Plan { test: true, ..Plan::default() }),
            Start::Drill(Default::default()),
            Start::Game(GameOptions::default()),
            Start::FreeBoard(String::new()),
        ]
    };
    for (lang, call) in
        [(Lang::En, "what do i do now"), (Lang::Pt, "o que eu faço?"), (Lang::Es, "¿qué hago?")]
    {
        for start in starts() {
            let mut pupil = Pupil::at(FrontEnd { lang, ..front_end() }, start);
            let said = pupil.says(call);
            assert!(matches!(pupil.frame.blocks[..], [Block::Prose(_), Block::Question { .. }]), "{said}");
        }
    }
}

#[test]
fn in_a_game_it_replays_the_last_moves_or_the_mistake() {
    let mut pupil = Pupil::at(front_end(), Start::Game(GameOptions::default()));
    pupil.says("e2e4");
    pupil.says("I don't understand");
    assert!(pupil.watches().starts_with("e2e4 "));
    let options = GameOptions::read("white: Kg1 Qd1 g2; black: Kg8 d5 e6 g7", Lang::En).unwrap();
    let mut pupil = Pupil::at(front_end(), Start::Game(options));
    pupil.says("Qxd5");
    pupil.says("why not?");
    assert!(pupil.watches().starts_with("d1d5 e6d5"));
}

#[test]
fn a_person_plays_a_tactic_on_to_the_capture_and_a_slip_there_costs_nothing() {
    let mut pupil = at_the_fork();
    let said = pupil.says("Nf6+");
    assert!(
        said.contains("Now finish it") && !said.contains("Nxd7") && !said.contains("Afterwards"),
        "{said}"
    );
    assert_eq!(pupil.standing(), [1, 1, 3]);
    pupil.says("Nf6-f7");
    let said = pupil.says("Nxd7");
    assert!(
        said.contains("your prize") && said.contains("Afterwards.") && !said.contains("hanging"),
        "{said}"
    );
    assert!(pupil.says("").contains("You solved 1 of 1, 1 at the first try"), "{}", pupil.heard);
}

#[test]
fn a_pipe_gets_the_whole_demonstration_at_once_and_no_tactic_to_finish() {
    let (mut app, _) = in_lesson(FORK, false, NOON);
    assert_eq!(app.handle(line("explain"), NOON).played.len(), 3);
    app.handle(line(""), NOON);
    assert_eq!(app.handle(line("Nf6+"), NOON).expects, Some(Expects::Command));
}

#[test]
fn a_small_game_says_how_it_stands_and_is_won_by_stopping_the_last_pawn() {
    let mut pupil = Pupil::taking(
        "title = 'T'\n[[step]]\nkind = 'game'\ngoal = 'capture-all'\nboard = 'white: Rh3; black: c4'",
    );
    assert!(pupil.says("who is winning?").contains("one piece left"), "{}", pupil.heard);
    assert!(pupil.says("c3").contains("stopped them for good"), "{}", pupil.heard);
}
