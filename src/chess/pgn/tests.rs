use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::chess::{Game, Move, Position};
use crate::source::decode;
use crate::text::Lang;

fn records(text: &str) -> Vec<PgnGame> {
    read(text, &Lang::ALL.map(Lang::lexicon)).collect()
}

fn tree(text: &str) -> Tree {
    records(text).remove(0).tree.unwrap()
}

/// Each game's main line, or `error`.
fn lines(text: &str) -> Vec<String> {
    let name = |node: &Node| node.m.map_or("--".to_owned(), |m| m.to_string());
    let line = |tree: Tree| tree.line(tree.root()).map(name).collect::<Vec<_>>().join(" ");
    records(text).into_iter().map(|record| record.tree.map_or("error".to_owned(), line)).collect()
}

#[test]
fn the_edge_cases_of_other_programs_are_read() {
    let cases = include_str!("../../../tests/data/edge-cases.jsonl").lines();
    let cases = cases.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| case["area"] == "pgn").collect();
    assert_eq!(cases.len(), 7);
    for case in cases {
        let input = case["input"].as_str().unwrap();
        let encoding =
            encoding_rs::Encoding::for_label(case["encoding"].as_str().unwrap_or("utf-8").as_bytes());
        let text = decode(&encoding.unwrap().encode(input).0).unwrap();
        assert_eq!(serde_json::json!(lines(&text)), case["expected"], "{}", case["why"]);
    }
}

#[test]
fn moves_are_read_however_they_are_spaced_and_marked() {
    for text in [
        "1.e4 e5 2.Nf3",
        "1. e4 1... e5 2. Nf3*",
        "1 e4!? $1 1. ... e5?? +- 2. Nf3 N = 1/2-1/2",
        "% an escaped line\n1.e4{a}e5;b\n2.Nf3(2.f4 1-0)",
        "1.e4± 1…e5!?∞ 2.Nf3+– ½–½",
        "1. e2–e4 e7—e5⩱ 2. Nf3!± 1 – 0",
        "1. e4 [%clk 0:01] e5 [#] 2. Nf3 [2. f4 is bolder] ½ - ½",
        "1. e2-e4 e7e5 2. ♘f3 ½-½",
        "{ a licence }\n[Event \"The \"big\" one\"] [Site \"?\"]\n\n[Round \"1\"]\n1. e4 e5 2. Cf3 1-0 {resigns}",
    ] {
        assert_eq!(lines(text), ["e2e4 e7e5 g1f3"], "{text}");
    }
}

#[test]
fn games_are_told_apart_without_tags_or_results() {
    assert_eq!(
        lines("1. e4 * 1. d4 1-0\n1. c4\n[A \"\"]\n[A \"\"] 1. b3"),
        ["e2e4", "d2d4", "c2c4", "", "b2b3"]
    );
}

#[test]
fn a_fault_costs_only_its_own_game() {
    for bad in ["1. e4 { never closed", "1. e4 (1. d4", "[FEN \"8/8 w\"] *", "1. f6"] {
        let text = format!("[Event \"A\"]\n{bad}\n\n[Event \"B\"]\n1. c4 {{ fine }} *");
        assert_eq!(lines(&text), ["error", "c2c4"], "{bad}");
    }
    assert_eq!(lines("1. e4 e5 2. c4 d6 3. e2"), ["error"], "a bare square is a pawn's move");
}

#[test]
fn a_broken_tag_or_a_stray_bracket_is_noted_and_costs_nothing() {
    for text in [
        "[Site \"Porto]\n[Round \"1\"]\n1. e4 e5 2. Nf3 *",
        "[Site Porto]\n1. e4 e5 2. Nf3 *",
        "[Site \"Porto\"\n1. e4 e5 2. Nf3 *",
        "[Site \"Porto\"]]\n1. e4 e5 2. Nf3 *",
        "[Site \"Porto\"] 1. e4 ) e5 2. Nf3 *",
        "[Site \"Porto\"] 1. e4 ( e5 2. Nf3 *",
        "[Site \"Porto\"] 1. e4 e5 } 2. Nf3 *",
        "[Site \"Porto\"] 1. e4 e5 [ 2. Nf3 *",
        "[Site \"Porto\"] 1. e4 e5 2. Nf3] *",
        "[Site \"Porto\"] 1. e4 e5 2. Nf3 * )",
    ] {
        assert_eq!(lines(text), ["e2e4 e7e5 g1f3"], "{text}");
        assert_eq!((tree(text).slips.len(), records(text)[0].tag("Site")), (1, Some("Porto")), "{text}");
    }
}

#[test]
fn a_first_move_that_is_numbered_as_the_other_sides_is_not_played_for_this_one() {
    let read = |turn, moves| {
        records(&format!("[FEN \"3q2k1/5ppp/8/8/8/8/5PPP/2Q3K1 {turn}\"] {moves}")).remove(0).tree
    };
    assert_eq!(read('w', "1... Qd1+").unwrap_err().kind, FaultKind::WrongTurn(Side::Black));
    assert_eq!(read('b', "1. Qc2").unwrap_err().kind, FaultKind::WrongTurn(Side::White));
    assert!(read('b', "1. Qd1+").is_ok() && read('w', "1... Qc2").is_ok());
}

#[test]
fn the_markup_of_other_programs_never_shows() {
    for (comment, words) in [
        ("[%evp 0,3,0,0,0] [#]", ""),
        ("Diagram #", ""),
        ("Look [#] here", "Look here"),
        ("<p><b>Fork</b>&nbsp;&amp; <a href=\"x\">pin</a><BR/>Caf&eacute;</p>", "Fork & pin\n\nCafé"),
        ("a<b and c>d, R&B <3", "a<b and c>d, R&B <3"),
        (
            "@@HeaderStart@@Plan@@HeaderEnd@@Go @@StartBracket@@@@SANStart@@d4@@SANEnd@@@@EndBracket@@",
            "Plan\n\nGo (d4)",
        ),
        ("Or @@StartFEN@@8/8/8/8/8/8/8/8 w - - 0 1@@EndFEN@@wait @@ home", "Or wait @@ home"),
    ] {
        assert_eq!(tree(&format!("{{{comment}}} *")).root().note.text, words);
    }
}

#[test]
fn the_drawings_and_questions_of_other_programs_are_kept() {
    let drawn = tree("{[%c_highlight f7;square;f7,e5;opacity;0.8][%c_arrow c4f7;from;c4;to;f7][%new 1]} *");
    let note = &drawn.root().note;
    assert_eq!((note.marks.to_string(), note.arrows[0].to_string()), ("e5 f7".to_owned(), "c4f7".to_owned()));
    assert_eq!(Vec::from_iter(drawn.unknown_commands()), ["new"]);
    let asked = tree(
        r#"{[%tqu "De","Was?","","","En","What, [now]?","Think","","d2d4","So-so",2,"e2e4","Yes",10]} *"#,
    );
    let quiz = asked.root().note.quiz.as_ref().unwrap();
    let wording = quiz.wording("en").unwrap();
    assert_eq!((&*wording.question, &*wording.hints), ("What, [now]?", &["Think".to_owned()][..]));
    assert_eq!(
        quiz.answers.iter().map(|its| (&*its.comment, its.points)).collect::<Vec<_>>(),
        [("Yes", 10), ("So-so", 2)]
    );
}

#[test]
fn comments_keep_their_words_marks_and_arrows() {
    let tree =
        tree("{ One\nline. } {[%csl Gd4,Re5][%clk 0:01:00] Two [%cal Gd2d4]} 1. d4! $18 ({Or} 1. e4 {x})");
    let note = &tree.root().note;
    assert_eq!((&*note.text, note.marks.to_string()), ("One line. Two", "d4 e5".to_owned()));
    assert_eq!(note.arrows, [Move::from_uci("d2d4").unwrap()]);
    let main = tree.line(tree.root()).next().unwrap();
    let side = tree.instead_of(main).next().unwrap();
    assert_eq!(main.signs().collect::<Vec<_>>(), ["!", "+-"]);
    assert_eq!((&*side.lead.text, &*side.note.text), ("Or", "x"));
}

#[test]
fn a_bad_side_line_is_cut_and_its_words_are_kept() {
    let tree = tree("1. e4 (1. d4 {a} Ke3 {b} 2. c4) (1. Ke2 {c}) e5");
    assert_eq!((tree.cuts.len(), tree.line(tree.root()).count()), (2, 2));
    let main = tree.line(tree.root()).next().unwrap();
    let notes: Vec<_> =
        std::iter::once(main).chain(tree.instead_of(main)).map(|node| &node.note.text).collect();
    assert_eq!(notes, ["Ke2 c", "a Ke3 b c4"]);
}

#[test]
fn r_is_the_king_where_the_other_letters_say_so() {
    let game = |moves: &str| format!("[FEN \"3qk3/8/8/8/8/8/8/R3K3 w\"]\n{moves} *\n");
    assert_eq!(lines(&game("1. Rf1 Dd7")), ["e1f1 d8d7"]);
    assert_eq!(lines(&game("1. Rf1 Qd7")), ["error"]);
    assert_eq!(lines("1. e4 e5 2. Ac4 Cf6 3. Re2"), lines("1. e4 e5 2. Bc4 Nf6 3. Ke2"));
    let quiet = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"]\n1. Rd1 *\n";
    assert_eq!(lines(&(game("1. Tb1") + quiet))[1], "e1d1");
    assert_eq!((&*lines(quiet)[0], records(quiet)[0].guessed), ("a1d1", Some(Role::Rook)));
    assert_eq!(records(&(game("1. Kf1") + quiet))[1].guessed, None);
}

#[test]
fn side_lines_nest_up_to_the_limit() {
    let nested = |depth| format!("1. e4 {} {} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(lines(&nested(MOST_DEPTH)), ["e2e4 e7e5"]);
    for depth in [MOST_DEPTH + 1, 10_000] {
        assert_eq!(records(&nested(depth)).remove(0).tree.unwrap_err().kind, FaultKind::TooDeep);
    }
    assert_eq!(records(&nested(100_000)).remove(0).tree.unwrap_err().kind, FaultKind::TooLong);
}

#[test]
fn a_game_is_written_in_the_export_format() {
    let mut game = Game::new(Position::from_fen("r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 7").unwrap());
    game.play(Move::from_uci("a8a1").unwrap());
    let text = write(&[("Level", "2"), ("White", "A \"B\"\n")], &game, Lang::En.lexicon());
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\" \"]\n\
        [Black \"?\"]\n[Result \"0-1\"]\n[SetUp \"1\"]\n[FEN \"r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 7\"]\n\
        [Level \"2\"]\n\n7... Ra1# 0-1\n\n";
    assert_eq!(text, expected);
    assert_eq!(records(&text)[0].tag("white"), Some("A \"B\""));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_is_read_back_as_it_was_written(choices in prop::collection::vec(any::<usize>(), 0..120)) {
        let mut game = Game::new(Position::start());
        for choice in choices {
            let moves = game.position().legal_moves();
            if !moves.is_empty() {
                game.play(moves[choice % moves.len()]);
            }
        }
        let tree = tree(&write(&[], &game, Lang::En.lexicon()));
        let moves: Vec<Move> = tree.line(tree.root()).filter_map(|node| node.m).collect();
        prop_assert_eq!(moves, game.moves());
    }

    #[test]
    fn no_text_panics_the_reader(text in r#"(e4|e5|Nf3|--|1\.|\[A "|"\]|\[%cal |\$|[(){}\[\];%*!?é…“\n ]|\PC){0,60}"#) {
        for record in records(&text) {
            prop_assert!(text.is_char_boundary(record.tree.err().map_or(record.offset, |fault| fault.offset)));
        }
    }
}
