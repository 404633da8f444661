use std::sync::Arc;

use super::*;
use crate::chess::{Role, Side, Square};
use crate::exercise::{Attempt, Code, Context, Idea, Step, Surroundings};
use crate::search::Budget;
use crate::search::judge::{Judge, Prospect, THOROUGH};
use crate::source::{self, Fields};
use crate::text::Lang;

fn topic(name: &str) -> Topic {
    Topic::named(name).unwrap()
}

fn make(generator: &mut Generator, recipe: Recipe) -> Step {
    generator.question(&recipe, &Budget::default()).unwrap_or_else(|| panic!("no question for {recipe:?}"))
}

fn plain(topic: Topic, level: u8) -> Recipe {
    Recipe { topic, level, piece: None, trap: None }
}

fn every_trap_springs(times: usize) {
    let mut duds = Vec::new();
    for topic in Topic::all() {
        for trap in topic.spec().traps {
            assert!(trap.code.mistake().is_some(), "{:?} has no name", trap.code);
            let mut generator = Generator::new(1);
            for level in LEVELS.cycle().take(times) {
                let step = make(&mut generator, Recipe { trap: Some(trap.code), ..plain(topic, level) });
                let written = crate::lesson::write_step(&step.fields);
                duds.extend(
                    (!bait::allows_mistake(&Arc::new(step), trap.code, &Budget::default()))
                        .then(|| format!("{topic:?} {:?}{written}", trap.code)),
                );
            }
        }
    }
    assert!(duds.is_empty(), "{}", duds.join("\n"));
}

#[test]
fn a_trap_tempts_its_own_mistake() {
    every_trap_springs(2);
    assert_eq!(trap_topic(Code::CastleThroughCheck), Some(topic("can-castle")));
    assert_eq!(trap_topic(Code::Visited), None);
}

#[test]
#[ignore = "slow without --release"]
fn a_trap_tempts_its_own_mistake_at_every_level() {
    every_trap_springs(20);
}

#[test]
#[ignore = "slow without --release"]
fn every_topic_has_questions_for_each_of_its_pieces_at_every_level() {
    for topic in Topic::all() {
        for (&role, level) in topic.pieces().iter().flat_map(|role| LEVELS.map(move |level| (role, level))) {
            let mut generator = Generator::new(level.into());
            for _ in 0..3 {
                let step = make(&mut generator, Recipe { piece: Some(role), ..plain(topic, level) });
                let is_none = step.solution(Lang::En, &Budget::default()) == ["none"];
                assert!(is_none || step.position().board().role(role).any(), "{topic:?} {role:?} {level}");
            }
        }
    }
}

#[test]
fn a_piece_narrows_the_question_to_that_piece() {
    for (name, role) in ["attacks", "moves", "captures", "route"]
        .into_iter()
        .flat_map(|name| Role::ALL.map(|role| (name, role)))
    {
        let step = make(&mut Generator::new(3), Recipe { piece: Some(role), ..plain(topic(name), 4) });
        let source::Value::Text(square) = &step.fields.get("square").unwrap().item.value else { panic!() };
        assert_eq!(step.position().board().role_at(Square::parse(square).unwrap()), Some(role), "{name}");
    }
}

#[test]
fn positions_have_the_men_of_a_game_and_either_side_to_move() {
    let mut generator = Generator::new(5);
    let mut turns = Vec::new();
    for level in LEVELS.cycle().take(40) {
        let position = make(&mut generator, plain(topic("is-legal"), level)).position();
        let board = position.board();
        for side in Side::ALL {
            let counts = Role::ALL.map(|role| board.pieces(role.of(side)).len());
            assert!(
                counts.iter().zip([8, 2, 2, 2, 1, 1]).all(|(&count, most)| count <= most),
                "{}",
                position.fen()
            );
            assert!(board.king(side).is_some() && position.is_playable(), "{}", position.fen());
        }
        turns.push(position.turn());
    }
    assert!((12..=28).contains(&turns.iter().filter(|&&turn| turn == Side::White).count()), "{turns:?}");
}

#[test]
fn stopping_the_mate_saves_the_game() {
    let mut generator = Generator::new(3);
    for level in LEVELS.cycle().take(10) {
        let position = make(&mut generator, plain(topic("stop-mate"), level)).position();
        let best = Judge::new(&position, &Budget::default()).best(THOROUGH).unwrap();
        assert!(Prospect::of(best.score) > Prospect::Losing, "{}", position.fen());
    }
}

#[test]
fn a_tactical_drill_is_solved_by_its_own_idea_and_ends_in_a_middlegame() {
    let budget = Budget::default();
    let context = Context { lang: Lang::En, budget: &budget };
    for (name, idea) in [
        ("pin-and-win", Idea::Pin),
        ("skewer", Idea::Skewer),
        ("discovered-attack", Idea::DiscoveredAttack),
        ("remove-defender", Idea::CaptureDefender),
        ("trapped-piece", Idea::TrappedPiece),
    ] {
        for (level, men) in [(1, 8..=12), (5, 19..=28)] {
            let step = make(&mut Generator::new(2), plain(topic(name), level));
            assert_eq!(Topic::practising(&step), Some(topic(name)));
            assert!(men.contains(&step.position().board().occupied().len()), "{}", step.position().fen());
            let solution = Attempt::new(Arc::new(step)).play_out(&context).unwrap();
            assert_eq!(
                solution.last.ideas.first(),
                Some(&idea),
                "{name}: {}",
                solution.last.text().plain(Lang::En)
            );
        }
    }
}

#[test]
fn a_small_topic_repeats_only_once_it_is_used_up() {
    let mut generator = Generator::new(9);
    let hashes: Vec<String> =
        (0..30).map(|_| make(&mut generator, plain(topic("square-color"), 1)).hash.clone()).collect();
    // The first level has the 28 squares of the edge, and the colours are dealt in tens.
    assert_eq!(hashes[..20].iter().collect::<std::collections::BTreeSet<_>>().len(), 20);
    assert_eq!(hashes.iter().collect::<std::collections::BTreeSet<_>>().len(), 28);
}

#[test]
fn a_stopped_budget_gives_no_question() {
    let stopped = Budget::default().stoppable(Arc::new(true.into()));
    assert!(Generator::new(1).question(&plain(topic("mate-in-3"), 5), &stopped).is_none());
}

#[test]
fn a_step_names_the_topic_that_practises_it() {
    let passed = "board = '4k3/4p3/8/5P2/8/8/8/4K3 b'\nplayed = 'e5'";
    for (toml, name) in [
        ("kind = 'attacks'\nboard = 'white: Ra1'\nsquare = 'a1'", Some("attacks")),
        (&format!("kind = 'moves'\nsquare = 'f5'\n{passed}"), Some("en-passant")),
        (&format!("kind = 'is-legal'\nmove = 'fxe6'\n{passed}"), Some("en-passant")),
        (&format!("kind = 'is-legal'\nmove = 'f6'\n{passed}"), Some("is-legal")),
        ("kind = 'play'\nboard = '4k3/8/8/8/8/8/8/4K2R w K'\ngoal = 'castle short'", Some("can-castle")),
        ("kind = 'play'\nboard = 'r3k3/8/8/8/6R1/K7/8/8 w'\ngoal = 'move'", Some("all-moves")),
        ("kind = 'mate'\nboard = '7k/8/5K2/8/8/8/8/R7 w'\nin = 2", Some("mate-in-2")),
        ("kind = 'explain'\ntext = 'Hello'", None),
    ] {
        let fields: Fields = source::from_toml(toml).0;
        let (step, _) =
            Step::read(&fields, &Surroundings { lang: Lang::En, previous: None, budget: &Budget::default() });
        assert_eq!(Topic::practising(&step.unwrap()).map(Topic::name), name, "{toml}");
    }
}

#[test]
fn every_spelling_of_a_topic_means_that_topic() {
    for (topic, lang) in Topic::all().flat_map(|topic| Lang::ALL.map(|lang| (topic, lang))) {
        assert_eq!(topic.word().shown(Lang::En), topic.name());
        for spelling in topic.word().spellings(lang).iter() {
            assert_eq!(Order::parse(spelling, lang), Ok(Order { topic, ..Order::default() }), "{spelling}");
        }
    }
}

#[test]
fn an_order_is_read_from_words() {
    let of = |name| Order { topic: topic(name), ..Order::default() };
    for (words, order) in [
        ("", of("attacks")),
        ("Knights", Order { piece: Some(Role::Knight), ..of("attacks") }),
        ("mate-in-2 3", Order { level: Some(3), ..of("mate-in-2") }),
        ("mate em 2 nível 3", Order { level: Some(3), ..of("mate-in-2") }),
        ("queen mate", of("queen-mate")),
        ("jugadas peones a ciegas", Order { piece: Some(Role::Pawn), blindfold: true, ..of("moves") }),
        ("fork 2 60 seconds", Order { level: Some(2), seconds: Some(60), ..of("fork") }),
        ("fork 2 seconds 60", Order { level: Some(2), seconds: Some(60), ..of("fork") }),
        (
            "--count=5 --piece rook --seed 7",
            Order { count: Some(5), piece: Some(Role::Rook), seed: Some(7), ..of("attacks") },
        ),
    ] {
        assert_eq!(Order::parse(words, Lang::En), Ok(order), "{words}");
    }
}

#[test]
fn a_bad_order_is_told_its_repair() {
    for (words, repair) in [
        ("atacks", "\"attacks\""),
        ("mate-im-2", "\"mate-in-2\""),
        ("attacks knihgt", "\"knight\""),
        ("openings", "The topics are attacks, attackers"),
        ("attacks 9", "from 1 to 5"),
        ("attacks count", "a number after"),
        ("count 99999999999999999999999", "from 1 to 100000"),
        ("status rook", "Leave the piece out"),
        ("fork king", "pawn, knight, bishop, rook or queen"),
    ] {
        let told = Order::parse(words, Lang::En).unwrap_err().plain(Lang::En);
        assert!(told.contains(repair), "{words}: {told}");
    }
}
