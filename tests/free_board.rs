//! The free board, and saving its position to a lesson.

use crate::harness::{Output, Sandbox, run};

const ROOK: &str = "7k/8/5K2/8/8/8/8/R7 w";

fn board(position: &str, lines: &str) -> Output {
    run(&["board", position], lines).succeeds()
}

#[test]
fn pieces_are_put_moved_removed_and_put_back() {
    board("empty", "put Ke1 Rh1\nput a king on e8 black\nfen\nO-O\nfen\nremove f1\nundo\nundo\nturn\nfen\n")
        .says("4k3/8/8/8/8/8/8/4K2R w K - 0 1\nwhite: Ke1 Rh1; black: Ke8\n. . . . k . . .\n")
        .says("4k3/8/8/8/8/8/8/5RK1 b - - 1 1")
        .says("4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    board("start", "remove a2-h2\nput Ke4\nfen\n").says("/8/4K3/8/8/RNBQ1BNR w kq -");
    board("empty", &format!("{ROOK}\nfen\nstart\nmoves\n"))
        .says(&format!("{ROOK} - - 0 1"))
        .says("20 legal moves");
}

#[test]
fn a_piece_alone_moves_again_and_again() {
    board("white: Ra1", "Ra4\nRe4\nfen\n").says("8/8/8/8/4R3/8/8/8");
}

#[test]
fn questions_are_answered_about_any_position() {
    board("white: Ke1 Rh1; black: Ke8 Ba6", "why O-O\nattacks a6\nattackers f1\nmoves e1\n")
        .says("would cross f1, which the bishop on a6 attacks")
        .says("attacks b5 b7 c4 c8 d3 e2 f1.")
        .says("The king on e1 and the rook on h1 attack that square")
        .says("may go to d1, d2 and f2.");
    board(ROOK, "mate 1\nmate 3\n")
        .says("cannot force mate in one")
        .says("mates in 2. The key moves are Kf7 and Kg6.");
}

#[test]
fn what_cannot_be_done_is_explained_and_changes_nothing() {
    board(ROOK, "put\nput e8\nremove b2\nmate 13\nKg8\nattacks\nload 8/8\nundo\nfen\n")
        .says("Name the colour")
        .says("no pawn ever stands")
        .says("b2 is empty")
        .says("from 1 to 12")
        .says("first type \"turn\"")
        .says("Name a square")
        .says("has 2 ranks")
        .says("nothing to take back")
        .says(ROOK);
    board("white: Re1; black: Ke8", "Re2\n").says("cannot be White's move").never_says("White: rook");
}

#[test]
fn explore_leaves_the_exercise_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.file("a.toml", format!("title = 'A'\n[[step]]\nkind = 'mate'\nin = 2\nboard = '{ROOK}'\n"));
    sandbox
        .run(&["learn", "a.toml"], "explore\nfen\nclear\nback\nKf7\nRh1\n")
        .says(ROOK)
        .says("solved 1 of 1");
}

#[test]
fn saved_steps_pass_check_with_the_keys_that_were_meant() {
    let sandbox = Sandbox::new();
    let steps = [
        "mate 2 hint=\"Rei à frente\"",
        "attacks a1 count",
        "attackers a8 brancas",
        "play check torre",
        "is-legal Tb2",
        "line Rf7 Rh7 Th1",
        "route a4 c4 square=a1",
        "choice sim \"talvez não\" 2",
    ];
    let lines: String = steps.iter().map(|step| format!("salvar \"aula um\" {step}\n")).collect();
    sandbox.run(&["board", ROOK, "--lang", "pt"], lines).says("passo 8 de aula um.toml");
    assert!(sandbox.read("aula um.toml").contains("board = \"brancas: Rf6 Ta1; pretas: Rh8\""));
    let steps = &sandbox.run(&["check", "--json", "aula um.toml"], "").succeeds().json()["steps"];
    let kept = [("hint", "Rei à frente"), ("ask", "count"), ("side", "white"), ("piece", "rook")];
    let more = [("move", "a1b2"), ("moves", "f6f7 h8h7 a1h1"), ("stars", "a4 c4")];
    for (at, (key, value)) in kept.into_iter().chain(more).enumerate() {
        assert_eq!(steps[at][key], value);
    }
    assert_eq!(steps[7]["options"], serde_json::json!(["sim", "talvez não"]));
    assert_eq!(steps[7]["answer"], 2);
}

#[test]
fn the_turn_the_rights_and_en_passant_are_saved() {
    for fen in ["r3k2r/8/8/8/8/8/8/R3K2R b Kq - 0 1", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"] {
        let sandbox = Sandbox::new();
        sandbox.run(&["board", fen], "save a status\n");
        assert_eq!(sandbox.run(&["check", "--json", "a.toml"], "").json()["steps"][0]["fen"], fen);
    }
}

#[test]
fn a_file_keeps_its_bytes_its_encoding_and_its_language() {
    let text = "# mío\r\ntitle = 'Peón'\r\nlanguage = 'es'\r\n[[steps]]\r\nkind = 'explain'\r\ntext = 'Sí'";
    let added = "\r\n\r\n[[steps]]\r\nkind = \"explain\"\r\nboard = \"blancas: Rf6 Ta1; negras: Rh8\"\r\ntext = \"Así\"\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace("\r\n", "\r").into(),
        |text| text.chars().map(|c| c as u8).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let sandbox = Sandbox::new();
        sandbox
            .file("a.toml", encode(text))
            .run(&["board", ROOK], "save a.toml explain text=Así\n")
            .says("step 2");
        assert_eq!(std::fs::read(sandbox.path("a.toml")).unwrap(), encode(&format!("{text}{added}")));
    }
}

#[test]
fn nothing_is_written_unless_the_whole_lesson_proves() {
    let sandbox = Sandbox::new();
    sandbox.file("notes.toml", "Buy milk\n");
    sandbox
        .run(
            &["board", ROOK],
            "save a mate 1\nsave a atacks\nsave a status e4\nsave notes mate 2\nsave no/a mate 2\n",
        )
        .says("Nothing was saved. White has no mate in 1")
        .says("Did you mean \"attacks\"?")
        .says("has no use for \"e4\"")
        .says("would not pass")
        .says("its folder does not exist");
    assert!(!sandbox.path("a.toml").exists());
    assert_eq!(sandbox.read("notes.toml"), "Buy milk\n");
}
