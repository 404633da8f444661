//! What a frame tells a front end besides its words.

use super::*;
use crate::chess::{Move, Position, Role};
use crate::exercise::{Answer, Expects, PlayedBy};
use crate::text::Word;
use crate::tutor::command::{HINT, QUIT, SKIP};
use crate::tutor::game::GameOptions;

fn step(keys: &str) -> App {
    in_lesson(
        &format!("title = 'T'\n[[step]]\n{keys}\n[[step]]\nkind = 'explain'\ntext = 'Done.'"),
        false,
        NOON,
    )
    .0
}

fn drag(app: &mut App, uci: &str) -> Frame {
    app.handle(Input::Move(Move::from_uci(uci).unwrap()), NOON)
}

/// Each move: `>` before the tutor's, `!` before a refutation, and in brackets if it is taken back.
fn played(frame: &Frame) -> String {
    let spelt = frame.played.iter().map(|ply| {
        let sign = match ply.by {
            PlayedBy::Learner => "",
            PlayedBy::Tutor => ">",
            PlayedBy::Refutation | PlayedBy::Example => "!",
        };
        if ply.taken_back { format!("({sign}{})", ply.m) } else { format!("{sign}{}", ply.m) }
    });
    spelt.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_refutation_is_played_and_taken_back_and_a_good_move_stays_with_its_answer() {
    let mut app = step("kind = 'mate'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nin = 2");
    assert_eq!(played(&drag(&mut app, "a1a8")), "(a1a8) (!h8h7)");
    assert_eq!(played(&drag(&mut app, "a1b2")), "");
    assert_eq!(played(&drag(&mut app, "f6f7")), "f6f7 >h8h7");
    assert_eq!(played(&app.handle(line("solution"), NOON)), "a1h1");
}

#[test]
fn a_route_keeps_the_good_moves_that_open_a_line() {
    let mut app = step("kind = 'route'\nboard = 'white: Ra1'\nstars = 'c3 h8'\nin = 4");
    assert_eq!(played(&app.handle(line("a3 c3 c4"), NOON)), "a1a3 a3c3 (c3c4)");
}

#[test]
fn a_promotion_waits_for_its_piece_in_a_game_and_on_the_free_board() {
    let fen = "7k/P7/8/8/8/8/8/K7 w";
    let game =
        GameOptions { from: Position::from_fen(fen), friend: true, no_coach: true, ..GameOptions::default() };
    for start in [Start::Game(game), Start::FreeBoard(fen.into())] {
        let (mut app, _) = App::start(front_end(), start, NOON).unwrap();
        let expects = drag(&mut app, "a7a8").expects.unwrap();
        assert_eq!(expects, Expects::Promotion(Move::from_uci("a7a8").unwrap()));
        let rook = Answer::Word(Word::role(Role::Rook));
        assert!(expects.options().iter().any(|option| option.answer == rook));
        assert_eq!(played(&app.handle(Input::Answer(rook), NOON)), "a7a8r");
    }
}

#[test]
fn an_option_that_is_pointed_at_is_never_taken_for_a_command() {
    let mut app = step("kind = 'choice'\nquestion = 'Which?'\noptions = ['Quit', 'Stay']\nanswer = 1");
    let frame = app.handle(Input::Command(HINT, String::new()), NOON);
    assert!(frame.commands.contains(&SKIP));
    let quit = frame.expects.unwrap().options().remove(0);
    assert_eq!(app.handle(Input::Answer(quit.answer), NOON).expects, Some(Expects::Continue));
    assert_eq!(app.handle(Input::Command(QUIT, String::new()), NOON).expects, None);
}

#[test]
fn with_no_files_a_command_that_needs_one_is_refused_and_the_rest_goes_on() {
    let (mut app, _) = App::start(front_end(), Start::FreeBoard(String::new()), NOON).unwrap();
    for typed in ["open /etc/passwd", "save a.toml attacks e2"] {
        let frame = app.handle(line(typed), NOON);
        assert!(
            matches!(&frame.blocks[0], Block::Verdict(_, why) if *why == msg!("file-none-here")),
            "{frame:?}"
        );
        assert_eq!(frame.expects, Some(Expects::Move));
    }
}
