//! `import`: whose moves are asked for, and what task, as the author of a file meant it.

use serde_json::json;
use shakmaty::{CastlingMode, Chess, Position, fen::Fen, san::San, uci::UciMove};

use crate::harness::Sandbox;
use crate::harness::imported::{import_with, pgn};

const BEFORE_FORK: &str = "[FEN \"r2k4/8/8/3N4/8/8/7P/4K3 b - - 0 1\"]\n";
const OPEN_GAME: &str = "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"]\n";

fn task(goal: &str, fen: &str) -> String {
    format!("[Termination \"{goal}\"]\n[FEN \"{fen}\"]\n\n{{Go.}} *\n\n")
}

#[test]
fn the_learner_punishes_a_leading_blunder_and_is_told_when_that_is_a_guess() {
    let fork = json!([{"played": "Ke8", "moves": "Nc7+ Kd7 Nxa8", "view": null}]);
    let unmarked = pgn(&format!("{BEFORE_FORK}1... Ke8 2. Nc7+ Kd7 3. Nxa8 *")).has(fork.clone());
    unmarked.run.complains("My guess is that the learner plays White; --side settles it.");
    for (moves, options) in [
        ("1... Ke8?? 2. Nc7+ Kd7 3. Nxa8 *", &[][..]),
        ("1... Ke8 2. Nc7+! Kd7 3. Nxa8 *", &[]),
        ("1... Ke8 2. Nc7+ Kd7 3. Nxa8 *", &["--side", "brancas"]),
    ] {
        let stated = import_with("a.pgn", format!("{BEFORE_FORK}{moves}"), options).has(fork.clone());
        assert!(!stated.run.stderr.contains("guess"), "{moves}");
    }
    let fork = "r3k3/8/8/3N4/8/8/7P/4K3";
    pgn(&format!("[FEN \"{fork} b\"] 1... -- 2. Nc7+ Kd7 3. Nxa8 *"))
        .has(json!([{"moves": "Nc7+ Kd7 Nxa8"}]));
    pgn(&format!("[FEN \"{fork} w\"] 1. Nc7+ Kd7 2. Nxa8 Kc8 *"))
        .has(json!([{"moves": "Nc7+ Kd7 Nxa8 Kc8"}]));
    Sandbox::new()
        .file("a.pgn", "1. e4 *")
        .run(&["import", "a.pgn", "--side", "red"], "")
        .exits(2)
        .complains("--side white");
}

#[test]
fn the_learner_plays_the_side_that_the_board_faces() {
    import_with("a.pgn", "[Orientation \"black\"]\n1. e4 c6 2. d4 d5 3. e5 Bf5 *", &["--as", "puzzles"])
        .has(json!([{"played": "e4", "moves": "c6 d4 d5 e5 Bf5", "view": "black"}]));
}

#[test]
fn a_position_with_a_task_becomes_that_exercise() {
    let tasks = [
        task("mate in 1", "6k1/5ppp/8/8/8/8/8/R3K3 w"),
        task("draw in 20", "8/8/8/3p4/3k4/8/8/3K4 w"),
        task("promotion with +100cp", "4k3/8/4K3/4P3/8/8/8/8 w"),
        task("mate", "6k1/8/5K2/8/8/8/8/2BQ4 w"),
        task("-300cp in 2", "4k3/7p/8/8/3n4/8/8/R3K3 b"),
        "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w\"] {White mates in two.} *".to_owned(),
    ];
    pgn(&tasks.concat()).has(json!([
        {"kind": "mate", "in": 1, "text": "Go."},
        {"kind": "endgame", "goal": "draw"},
        {"kind": "endgame", "goal": "promote"},
        {"kind": "game", "goal": "win"},
        {"kind": "line", "view": "black"},
        {"kind": "mate", "in": 2},
    ]));
}

#[test]
fn a_task_that_cannot_be_done_is_only_shown_and_the_teacher_is_told() {
    for goal in ["mate in 2", "+500cp in 2", "promotion"] {
        let lesson = pgn(&task(goal, "8/8/8/3p4/3k4/8/8/3K4 w")).has(json!([{"kind": "explain"}]));
        lesson.run.complains("cannot reach the goal that this chapter states");
    }
}

#[test]
fn the_authors_own_moves_follow_the_task() {
    let chapter = |moves| format!("[Termination \"promotion\"][FEN \"4k3/8/4K3/4P3/8/8/8/8 w\"] {moves} *");
    pgn(&chapter("1. Kd6 Kd8")).has(json!([{"kind": "endgame", "after": "The author's line: 1. Kd6 Kd8"}]));
    pgn(&chapter("1. Kd6 {Aside.}")).has(json!([{"kind": "endgame"}, {"kind": "explain", "played": "Kd6"}]));
    pgn(&chapter("1. Kd7"))
        .has(json!([{"kind": "endgame"}]))
        .run
        .complains("its moves and the comments on them are left out");
}

#[test]
fn an_example_is_shown_unless_its_move_is_the_only_good_one() {
    let example = pgn(&format!("{OPEN_GAME}{{Develop.}} 2. Nc3 {{Others would do.}} *"))
        .has(json!([{"kind": "explain", "text": "Develop."}, {"kind": "explain", "played": "Nc3"}]));
    example.run.complains("It is shown as an example");
    pgn(&format!("{OPEN_GAME}2. Nc3! *")).has(json!([{"kind": "line"}]));
    pgn("[FEN \"r3k3/8/8/3N4/8/8/7P/4K3 w\"] {For example:} 1. Nc7+ *").has(json!([{"kind": "line"}]));
}

#[test]
fn a_game_is_guessed_move_by_move_with_credit_for_any_move_as_good() {
    let game = "[Result \"0-1\"]\n1. e4 e5 {Central.} (1... c5 {Sharper.}) 2. Qh5 Nc6 3. Qxf7+ Kxf7 4. Bc4+ Kg6?! 0-1";
    let lesson = import_with("a.pgn", game, &["--as", "guess"]).has(json!([
        {"guess": true, "played": "e4", "moves": "e5", "view": "black", "after": "Central.\nAnother line: 1... c5 Sharper."},
        {"guess": true, "board": "previous", "played": "Qh5", "moves": "Nc6"},
        {"kind": "explain", "played": "Qxf7+ Kxf7 Bc4+ Kg6"},
    ]));
    assert_eq!(
        [lesson.grade(1, "d6")["verdict"].clone(), lesson.grade(1, "Ke7")["verdict"].clone()],
        ["right", "wrong"]
    );
    lesson
        .sandbox
        .run(&["learn", "out.toml"], "e5\nKe7\nd6\n\n")
        .says("That is the move of the game.")
        .says("as good as the move of the game, Nc6")
        .says("2 of 2");
}

#[test]
fn a_repertoire_asks_each_branch_and_review_brings_it_back() {
    let tree = "1. e4 c6 2. d4 (2. Nc3 d5) d5 3. e5 (3. exd5 cxd5) Bf5 (3... c5 4. dxc5 e6) (3... f6?) *";
    let lesson = import_with("a.pgn", tree, &["--as", "repertoire", "--side", "black"]).has(json!([
        {"exact": true, "played": "e4", "moves": "c6 d4 d5", "view": "black"},
        {"exact": true, "played": "e5", "moves": "Bf5", "also": "c5", "feedback": {"f6": "3... f6? is a mistake here."}},
        {"exact": true, "board": "start", "played": "e4 c6 Nc3", "moves": "d5"},
        {"exact": true, "played": "e4 c6 d4 d5 exd5", "moves": "cxd5"},
        {"kind": "explain", "text": "You may also choose c5."},
{"exact": true, "moves": "e6"},
    ]));
    assert_eq!(lesson.grade(0, "e5")["verdict"], "wrong");
    lesson.sandbox.run(&["learn", "out.toml"], "c6\nd5\n");
    lesson.sandbox.run(&["review"], "").says("days");
    import_with("a.pgn", "1. e4 c6 2. d4 (2. Nc3 d5) d5 *", &["--as", "repertoire"])
        .run
        .complains("the learner plays Black");
}

#[test]
fn a_training_question_keeps_its_words_its_hint_and_its_move() {
    let quiz = r#"{[%tqu "En","How to punish?","The queen","","f3e5","Well done",10,"h2h3","Slow",0]}"#;
    let asked = json!({"question": "How to punish?", "hint": ["The queen"], "moves": "Nxe5", "after": "Well done", "feedback": {"h3": "Slow"}});
    pgn(&format!("1. e4 e5 2. Nf3 f6 {quiz} 3. Nxe5 fxe5 *")).has(json!([asked, {"played": "fxe5"}]));
    pgn(&format!("1. e4 e5 2. Nf3 f6 {quiz} 3. Bc4 *")).has(json!([asked, {"played": "Bc4"}]));
}

#[test]
fn what_other_programs_write_comes_in_and_what_cannot_is_named() {
    pgn("[FEN \"2r3k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w\"] {[%evp 0,3] [#]} 1. Rd8+ {[#]} Rxd8 2. Rxd8# 1-0")
        .has(json!([{"kind": "mate", "in": 2, "text": null}]));
    import_with(
        "a.fns",
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1|<br>Fork - 1|1.Nc7+ Kd7 2.Nxa8\n\n8/8 w|Bad|1.e4\n",
        &[],
    )
    .has(json!([{"text": "Fork - 1", "moves": "Nc7+ Kd7 Nxa8"}]))
    .run
    .complains("line 3 (Bad)");
    import_with("a.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; c0; id;", &[]).has(json!([{"in": 1}]));
    let file = "[Site \"Porto]\n1. e4 {[%movie a]} *\n[Variant \"Chess960\"] 1. e4 *\n[FEN \"3q2k1/8/8/8/8/8/8/2Q3K1 w\"] 1... Qd1+ *";
    pgn(file)
        .has(json!([{"played": "e4"}]))
        .run
        .complains("The tag on line 1 is broken")
        .complains("[%movie]")
        .complains("It is a game of Chess960")
        .complains("numbered as a move for Black, but the position has White to move");
}

#[test]
fn a_study_keeps_its_whole_title() {
    let chapter = |name| format!("[Event \"Club: Mates: {name}\"]\n1. e4 *\n");
    let lesson =
        pgn(&["One: easy", "Two"].map(chapter).concat()).has(json!([{"text": "One: easy"}, {"text": "Two"}]));
    assert!(lesson.sandbox.read("out.toml").starts_with("title = \"Club: Mates\"\n"));
}

#[test]
#[ignore = "reads CHESS_TUTOR_SHARED"]
fn real_puzzles_that_open_with_the_opponents_move_give_the_learner_the_right_side() {
    let table = std::fs::read_to_string(format!(
        "{}/data/rated-puzzles.csv",
        std::env::var("CHESS_TUTOR_SHARED").unwrap()
    ))
    .unwrap();
    let mut text = String::new();
    let mut solvers = Vec::new();
    for row in table.lines().skip(1).step_by(66).take(300) {
        let cells: Vec<&str> = row.split(',').collect();
        let mut position: Chess =
            cells[1].parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        solvers.push(position.turn().other());
        text += &format!("[FEN \"{}\"]\n", cells[1]);
        for m in cells[2].split(' ') {
            let m = m.parse::<UciMove>().unwrap().to_move(&position).unwrap();
            text += &format!("{} ", San::from_move(&position, m));
            position.play_unchecked(m);
        }
        text += "*\n\n";
    }
    let written = Sandbox::new().file("a.pgn", text).run(&["import", "a.pgn"], "").succeeds().stdout;
    let lesson: serde_json::Value = toml::from_str(&written).unwrap();
    let steps: Vec<_> =
        lesson["step"].as_array().unwrap().iter().filter(|step| step["board"] != "previous").collect();
    assert_eq!(steps.len(), 300);
    let is_right = |(step, solver): &(&&serde_json::Value, &shakmaty::Color)| {
        step["kind"] != "explain"
            && step["played"].is_string()
            && (step["view"] == "black") == solver.is_black()
    };
    assert!(steps.iter().zip(&solvers).filter(is_right).count() >= 297);
}

/// The lesson that `import` writes, and what it says of it.
fn written(pgn: &str, options: &[&str]) -> (String, String) {
    let sandbox = crate::harness::Sandbox::new();
    let output = sandbox.file("a.pgn", pgn).run(&[&["import", "a.pgn"], options].concat(), "").succeeds();
    (output.stdout, output.stderr)
}

#[test]
fn a_solution_that_does_not_force_its_mate_is_pointed_out() {
    let (_, said) = written("[FEN \"r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w\"]\n\n1. h3 Ra7 2. Rd8# 1-0", &[]);
    assert!(said.contains("h3, does not force that mate"), "{said}");
}

#[test]
fn a_repertoire_never_drills_a_move_that_is_marked_bad() {
    let (lesson, _) = written("1. e4 e5 2. Nf3? (2. Bc4! Nf6 3. d3) *", &["--as", "repertoire"]);
    assert!(!lesson.lines().any(|line| line.starts_with("moves") && line.contains("Nf3")), "{lesson}");
}

#[test]
fn a_stipulation_is_read_beside_an_ordinary_termination_and_a_comment_on_a_tag() {
    let pgn =
        "[FEN \"7k/8/5K2/8/8/8/8/R7 w\"] ; from a book\n[Termination \"Normal\"]\n[Stipulation \"#2\"]\n\n*";
    let (lesson, said) = written(pgn, &[]);
    assert!(lesson.contains("kind = \"mate\"") && said.contains("1 of 1"), "{lesson}{said}");
}
