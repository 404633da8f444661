//! `import`: what games, studies and positions become.

use crate::harness::imported::{import_with, pgn};
use serde_json::json;

const MORPHY: &str = "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\"]\n";
const FORK: &str = "[FEN \"r3k3/8/8/3N4/8/8/7P/6K1 w - - 0 1\"]\n";

#[test]
fn a_forced_mate_becomes_a_mate_step_in_which_every_other_mate_counts() {
    let lesson =
        pgn("[FEN \"6k1/5ppp/8/8/8/8/8/R3R1K1 w\"]\n1. Ra8# 1-0").has(json!([{"kind": "mate", "in": 1}]));
    assert_eq!(lesson.grade(0, "Re8")["verdict"], "right");
    pgn(&format!("{MORPHY}1. Ra6 *")).has(json!([{"kind": "mate", "in": 2}]));
}

#[test]
fn a_mate_has_its_real_length_and_one_that_is_not_forced_is_a_line() {
    let slow =
        pgn("[FEN \"k7/8/1K6/8/8/8/8/7R w\"]\n1. Rh7 Kb8 2. Rh8# *").has(json!([{"kind": "mate", "in": 1}]));
    slow.run.complains("The file mates in 2, but Rh8# mates in 1");
    pgn("[FEN \"3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w\"]\n1. h3 Rd2 2. Ra8+ Rd8 3. Rxd8# *")
        .has(json!([{"kind": "line", "moves": "h3 Rd2 Ra8+ Rd8 Rxd8#"}]));
}

#[test]
fn a_line_with_comments_becomes_a_step_for_each_move() {
    let moves = "{Fork.} {[%csl Ga8][%cal Gd5c7]} 1. Nc7+ {Yes.} (1. Nf6+ {Only a check.}) Kd7 {Now take.} \
        2. Nxa8 {Done. [%csl Ga8]} *";
    let lesson = pgn(&format!("{FORK}{moves}")).has(json!([
        {"kind": "line", "moves": "Nc7+", "text": "Fork.", "marks": "a8", "arrows": "d5c7", "after": "Yes."},
        {"kind": "line", "board": "previous", "played": "Kd7", "moves": "Nxa8", "text": "Now take."},
        {"kind": "explain", "board": "previous", "text": "Done.", "marks": "a8"},
    ]));
    let reply = lesson.grade(0, "d5f6");
    assert!(
        reply["verdict"] == "wrong" && reply["message"].as_str().unwrap().contains("Only a check."),
        "{reply}"
    );
}

#[test]
fn a_commented_mate_still_takes_every_move_that_mates_as_soon() {
    let moves = "1. Kg6 {Good.} (1. Kf7 {Try again.}) Kg8 {Finish.} 2. Ra8# *";
    let lesson = pgn(&format!("[ChapterMode \"gamebook\"]\n[FEN \"7k/8/5K2/8/8/8/8/R7 w\"]\n{moves}")).has(json!([
        {"kind": "line", "also": "Kf7", "feedback": null, "after": "Good.\nAnother line: 1. Kf7 Try again."},
        {"kind": "mate", "in": 1, "board": "previous"},
    ]));
    assert_eq!(lesson.grade(0, "Kf7")["verdict"], "right");
}

#[test]
fn side_lines_become_alternatives_feedback_and_other_defences() {
    pgn(&format!("{FORK}1. Nc7+ (1. h4) (1. h3?) Kd7 (1... Ke7 2. Nxa8) 2. Nxa8 *")).has(json!([
        {"moves": "Nc7+ Kd7 Nxa8", "also": "h4", "feedback": {"h3": "1. h3? is a mistake here."}},
        {"played": "Ke7", "moves": "Nxa8", "text": "What if Black plays Ke7 instead?"},
    ]));
    pgn(&format!("[ChapterMode \"gamebook\"]{FORK}1. Nc7+ (1. h4) (1. h3!) *")).has(json!([{"also": "h3"}]));
    pgn(
        "[ChapterMode \"gamebook\"][FEN \"4k3/8/8/8/7r/2n3P1/1P1B4/4K3 w\"] 1. gxh4 (1. bxc3 {a}) (1. Bxc3 {b}) *",
    )
    .has(json!([{"feedback": {"bxc3": "a", "Bxc3": "b"}}]));
}

#[test]
fn a_comment_alone_does_not_make_a_side_line_wrong() {
    // Either capture wins a piece, and the retreat wins nothing.
    let board = "[Result \"1-0\"][FEN \"4k3/8/2n3n1/8/4Q3/8/7P/6K1 b\"]\n1... Kd8";
    let moves = "2. Qxc6 {Yes.} (2. Qxg6 {As good.}) (2. Qe1 {Too slow.}) Ke7 3. Qxg6 1-0";
    let lesson = pgn(&format!("{board} {moves}")).has(json!([
        {"also": null, "feedback": {"Qe1": "Too slow."}, "after": "Yes.\nAnother line: 2. Qxg6 As good."},
        {"moves": "Qxg6"},
    ]));
    assert_eq!(lesson.grade(0, "Qxg6")["verdict"], "continue");
    lesson.run.complains("not marked \"?\": Qe1.").complains("shown afterwards: Qxg6.");

    let quiet = "[FEN \"4k3/p7/8/8/8/8/P6P/4K3 w\"]\n1. h4 {Run.} (1. a4 {a}) (1. a3 a5 {b} +-) (1. h3 a5 {c} -+) a5 *";
    pgn(quiet).has(json!([{"also": "a3", "feedback": {"h3": "(1. h3 a5 -+ c)"}}]));
    let old_study = pgn(&format!("[Site \"https://lichess.org/study/a\"]{quiet}"))
        .has(json!([{"also": "a3", "feedback": {"a4": "a", "h3": "(1. h3 a5 -+ c)"}}]));
    old_study.run.complains("not marked \"?\": a4.");
}

#[test]
fn the_learner_is_the_side_that_the_study_faces_or_that_mates() {
    let tags =
        "[StudyName \"Open games\"][ChapterName \"Reply\"][ChapterMode \"gamebook\"][Orientation \"black\"]";
    let lesson = pgn(&format!("{tags}\n1. e4 e5 *"))
        .has(json!([{"kind": "line", "played": "e4", "moves": "e5", "view": "black", "text": "Reply"}]));
    assert!(lesson.sandbox.read("out.toml").starts_with("title = \"Open games\"\n"));
    pgn("[FEN \"r5k1/8/8/8/8/8/5PPP/7K w\"] 1. Kg1 Ra1# *")
        .has(json!([{"played": "Kg1", "in": 1, "view": "black"}]));
}

#[test]
fn chapters_without_moves_become_explanations() {
    let lesson = pgn("[Event \"A\"]\n{Hello} *\n[FEN \"8/8/8/8/8/8/8/8 w\"]\n{[%csl Ge4]} *\n[Event \"C\"]\n*")
        .has(json!([{"kind": "explain", "board": "start", "text": "A\nHello"}, {"kind": "explain", "marks": "e4"}]));
    lesson.run.complains("Skipped a.pgn, line 5 (C): It has no moves, no position and no comment.");
}

#[test]
fn an_annotated_game_becomes_a_walk_that_asks_for_its_best_moves() {
    let game = "[White \"Ana\"][Black \"Rui\"]\n1. e4 {Open.} e5 2. Bc4! Nc6 3. Qh5 Nf6?? (3... g6 {holds}) 4. Qxf7# 1-0";
    pgn(game).has(json!([
        {"kind": "explain", "board": "start", "played": "e4", "text": "Ana – Rui\nOpen."},
        {"kind": "line", "board": "previous", "played": "e5", "moves": "Bc4"},
        {"kind": "mate", "played": "Nc6 Qh5 Nf6", "text": "3... Nf6??\nAnother line: 3... g6 holds"},
    ]));
    import_with("a.pgn", "1. e4 e5 2. Nf3 *", &["--as", "puzzles"]).has(json!([{"moves": "e4 e5 Nf3"}]));
    import_with("a.pgn", format!("{FORK}1. Nc7+ *"), &["--as", "games"]).has(json!([{"kind": "explain"}]));
}

#[test]
fn a_bad_chapter_is_named_and_the_others_are_kept() {
    let text = "[Event \"A\"]\n1. e4 *\n[Event \"B\"]\n1. e4 e5\n2. Ke3 *\n[Variant \"Atomic\"] 1. e4 *\n1. c4 (1. Ke2) *";
    let run = pgn(text).has(json!([{"played": "e4"}, {"played": "c4"}])).run;
    run.complains("Skipped a.pgn, line 5 (B): \"Ke3\" cannot be played as move 2 for White.")
        .complains("It is a game of Atomic")
        .complains("A side line is cut on line 7")
        .complains("Imported 2 of 4, as 2 steps; skipped 2.");
}

#[test]
fn the_lesson_is_in_the_teachers_language_whatever_the_files_letters() {
    for moves in ["1. Nc7+ Kd7 2. Nxa8", "1. Cc7+ Rd7 2. Cxa8"] {
        let lesson = import_with("a.pgn", format!("{FORK}{moves} *"), &["--lang", "pt"]);
        lesson.has(json!([{"moves": "Cc7+ Rd7 Cxa8"}])).run.complains("Importado 1 de 1, em 1 passo.");
    }
    import_with("a.pgn", "[FEN \"4k3/8/8/8/8/8/8/R3K3 w\"] 1. Rd1 *", &["--lang", "es", "--as", "games"])
        .has(json!([{"played": "Td1"}]))
        .run
        .complains("Se ha leído como la torre.");
}

#[test]
fn each_line_of_epd_becomes_what_it_announces() {
    let epd = "# mine\nkbK5/pp6/1P6/8/8/8/8/R7 w - - dm 3; id \"Morphy\";\n\
        6k1/5ppp/8/8/8/8/8/R3R1K1 w - - bm Ra8# Re8#; c0 \"week 2; back rank\";\n\
        r3k3/8/8/3N4/8/8/7P/6K1 w - - bm Nc7+ Nb6; am h3;\n\
        4k3/8/8/8/8/8/4P3/4K3 w - - 7 40\n\
        4k3/8/8/8/8/8/4P3/4K3 w - - bm #2;\n4k3/8/8 w - -\n";
    let lesson = import_with("a.txt", epd, &[]).has(json!([
        {"kind": "mate", "in": 2, "text": "Morphy"},
        {"kind": "mate", "in": 1, "after": "week 2; back rank"},
        {"kind": "line", "moves": "Nc7+", "also": "Nb6", "feedback": {"h3": "h3 is a mistake here."}},
        {"kind": "explain", "fen": "4k3/8/8/8/8/8/4P3/4K3 w - - 7 40"},
    ]));
    lesson
        .run
        .complains("line 5: It gives no answer")
        .complains("line 6: There is no forced mate in 2")
        .complains("line 7: This FEN");
}

#[test]
fn hostile_words_stay_words() {
    let words = "\u{1b}[2J\"\"\" <x>\\ [[step]]";
    let lesson =
        pgn(&format!("[Event \"\u{1b}]0;x\"]{FORK}{{{words}}} 1. Nc7+ *\n[Event \"\u{1b}[2J\"] 1. x *"))
            .has(json!([{"kind": "line", "text": format!("\u{1b}]0;x\n{words}")}]));
    assert!(!lesson.sandbox.read("out.toml").contains('\u{1b}') && !lesson.run.stderr.contains('\u{1b}'));
}

#[test]
#[ignore = "reads CHESS_TUTOR_SHARED"]
fn real_files_import_whole() {
    let folder = std::env::var("CHESS_TUTOR_SHARED").unwrap();
    for (name, entries, mates) in [
        ("pgn/bom-nested-variations.pgn", 1, 0),
        ("pgn/kingless.pgn", 3, 2),
        ("pgn/lichess-interactive-2017.pgn", 19, 5),
        ("pgn/mate-in-2-cp1252.pgn", 166, 166),
        ("pgn/puzzles-crlf-no-setup.pgn", 3, 2),
        ("mates.epd", 70, 70),
        // By python-chess, 29 lines end in mate besides the 892 that have the theme.
        ("lichess-puzzles.csv", 1499, 921),
    ] {
        let bytes = std::fs::read(format!("{folder}/data/{name}")).unwrap();
        let lesson = import_with(name, &bytes, &[]);
        assert_eq!(lesson.count("mate"), mates, "{name}");
        let words = |text: &str| text.split_whitespace().collect::<String>();
        let source = String::from_utf8_lossy(&bytes);
        let written = words(&lesson.sandbox.read("out.toml"));
        let comments = source.split('{').skip(1).filter_map(|rest| rest.split('}').next());
        for comment in comments.filter(|comment| !comment.contains("[%")) {
            assert!(written.contains(&words(comment)), "{name} lost {comment:?}");
        }
        lesson.run.complains(&format!("Imported {entries} of {entries},"));
    }
}
