use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::{fields, handle};
use crate::exercise::Kind;
use crate::text::{Lang, Text, msg};

const BY_HAND: &str = "# Week 3\ntitle = 'Rooks'   # short\n\n# About the whole lesson.\n\n# The easy one.\n[[step]]\n\
    kind   = 'attacks'\nboard  = 'white: Re4'  # alone\nsquare = 'e4'\ntext.en = 'Look.'\ntext.pt = 'Olhe.'\n\n\
    [step.feedback]\nd5 = 'No.'\n\n# The hard one.\n[[step]]\nKind = \"mate\"\nin = 1\nboard = 'white: Kc2 Qb8; black: Ka1'\n\n# The end.\n";

/// The last reply, which holds all that the next request needs.
struct Desk(Value);

impl Desk {
    fn with(text: &str, lang: &str) -> Self {
        Self(json!({"name": "a.toml", "text": text, "step": 0, "lang": lang}))
    }

    fn edit(&mut self, edit: Value) -> &mut Self {
        let Value::Object(mut request) = self.0.clone() else { unreachable!() };
        request.insert("edit".into(), edit);
        request.insert("words".into(), self.0["lang"].clone());
        self.0 = serde_json::from_str(&handle(Value::from(request).to_string().as_bytes(), None).unwrap())
            .unwrap();
        self
    }

    fn drag(&mut self, uci: &str) -> &mut Self {
        self.edit(json!({"kind": "drag", "uci": uci}))
    }

    fn text(&self) -> &str {
        self.0["text"].as_str().unwrap()
    }

    fn says(&self, words: &str) -> bool {
        [&self.0["notices"], &self.0["problems"], &self.0["lesson"]["current"]["said"]]
            .iter()
            .any(|its| its.to_string().contains(words))
    }
}

#[test]
fn an_edit_changes_only_its_own_value() {
    let mut desk = Desk::with(BY_HAND, "en");
    desk.edit(json!({"kind": "put", "square": "e6", "piece": "p"}));
    desk.edit(json!({"kind": "set", "key": "text", "value": {"en": "See.", "pt": "Olhe."}}));
    assert_eq!(
        desk.text(),
        BY_HAND.replace("'white: Re4'", "\"white: Re4; black: e6\"").replace("'Look.'", "\"See.\"")
    );
}

#[test]
fn a_step_moves_with_its_comment_and_its_tables() {
    let mut desk = Desk::with(BY_HAND, "en");
    desk.edit(json!({"kind": "move", "to": 1}));
    let order = ["whole lesson", "hard one", "Kind", "easy one", "attacks", "d5", "The end"]
        .map(|words| desk.text().find(words).unwrap());
    assert!(order.is_sorted(), "{}", desk.text());
    assert_eq!(desk.edit(json!({"kind": "move", "to": 0})).text(), BY_HAND);
}

#[test]
fn a_step_shows_every_answer_or_else_its_problem() {
    let mut desk = Desk::with(BY_HAND, "en");
    desk.0["step"] = 1.into();
    desk.edit(json!({"kind": "look"}));
    assert!(["Qa7#", "Qa8#", "Qb1#", "Qb2#", "Proved"].iter().all(|words| desk.says(words)), "{}", desk.0);
    desk.edit(json!({"kind": "put", "square": "b8", "piece": "N"}));
    assert!(desk.says("mate in 1") && !desk.says("Proved"), "{}", desk.0);
}

#[test]
fn a_line_is_written_by_playing_it_in_the_lessons_own_letters() {
    let mut desk = Desk::with("", "es");
    desk.edit(json!({"kind": "new"})).edit(json!({"kind": "paste", "text": "r3k3/8/8/3N4/8/8/7P/4K3 w"}));
    desk.edit(json!({"kind": "ask", "name": "line"})).drag("d5c7").drag("e8e6");
    assert!(desk.says("rey"), "{}", desk.0["notices"]);
    desk.drag("e8e7").edit(json!({"kind": "take-back"})).drag("e8d7").drag("c7a8");
    assert!(desk.text().contains("moves = \"Cc7+ Rd7 Cxa8\""), "{}", desk.text());
    desk.edit(json!({"kind": "add"})).edit(json!({"kind": "paste", "text": "previous"}));
    desk.edit(json!({"kind": "ask", "name": "attacks"})).edit(json!({"kind": "tap", "square": "a8"}));
    assert!(desk.says("b6") && desk.edit(json!({"kind": "check"})).says("2 pasos"), "{}", desk.0);
}

#[test]
fn moving_a_piece_keeps_the_turn_and_the_lost_castling_of_a_fen() {
    let mut desk =
        Desk::with("title = 'T'\n[[step]]\nkind = 'can-castle'\nboard = 'r3k2r/8/8/8/8/8/8/4K3 b q -'", "en");
    desk.drag("e1d2");
    assert!(desk.text().ends_with("turn = \"black\"\ncastling = \"q\"\n"), "{}", desk.text());
}

#[test]
fn marks_and_arrows_come_and_go_at_a_touch() {
    let mut desk = Desk::with("title = 'T'\n[[step]]\nkind = 'explain'\n", "en");
    desk.0["focus"] = "arrows".into();
    desk.drag("a1a8").drag("b1c3").drag("a1a8").0["focus"] = "marks".into();
    desk.edit(json!({"kind": "tap", "square": "e4"}));
    assert!(desk.text().ends_with("arrows = \"b1c3\"\nmarks = \"e4\"\n"), "{}", desk.text());
}

#[test]
fn an_import_adds_steps_and_the_worksheet_prints_them() {
    let pgn = "[Event \"Forks\"]\n[FEN \"r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ Kd7 2. Nxa8 *\n";
    let file = json!({"name": "a.pgn", "base64": STANDARD.encode(pgn)});
    let mut desk = Desk::with(BY_HAND, "en");
    desk.edit(json!({"kind": "import", "file": file, "treatment": "puzzles", "count": 9, "theme": ""}));
    assert!(
        desk.text().starts_with(BY_HAND.trim_end_matches("\n# The end.\n")) && desk.0["step"] == 2,
        "{}",
        desk.0
    );
    desk.edit(json!({"kind": "worksheet", "key": true}));
    assert!(desk.0["downloads"][0]["text"].as_str().unwrap().contains("Nxa8"));
}

#[test]
fn broken_toml_is_kept_whole_and_its_line_is_told() {
    let broken = BY_HAND.replace("'e4'", "'e4");
    let mut desk = Desk::with(&broken, "en");
    desk.edit(json!({"kind": "remove"}));
    assert!(desk.text() == broken && desk.0["lesson"].is_null() && desk.says("Line 10"), "{}", desk.0);
}

#[test]
fn every_kind_key_and_keyword_has_a_label_in_every_language() {
    for kind in Kind::all() {
        let keys =
            kind.keys.iter().map(|key| (key.name.to_owned(), msg!("editor-key", name = Text::Key(key.name))));
        let words = kind.keys.iter().flat_map(|key| fields::choices(key.holds));
        for (name, label) in keys.chain(words).chain([(kind.name.to_owned(), fields::kind_label(kind))]) {
            assert!([Lang::Pt, Lang::Es].iter().all(|&lang| label.plain(lang) != name), "{name}");
        }
    }
}

#[test]
fn any_edits_leave_a_file_that_the_editor_can_read() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut desk = Desk::with(BY_HAND, "pt");
    for _ in 0..300 {
        let [from, to] = [(); 2].map(|()| format!("{}{}", dice.char('a'..='h'), dice.u8(1..=8)));
        let key = dice.choice(["text", "hint", "feedback", "square", "board", "played", "a.b", ""]);
        let value = dice.choice([
            json!(null),
            json!("\"\"\"\n[[step]]"),
            json!(["a", {"en": "b"}]),
            json!({"e4": "c"}),
            json!(1.5),
        ]);
        let edits = [
            json!({"kind": "set", "key": key, "value": value}),
            json!({"kind": "put", "square": from, "piece": dice.choice("KkRnPpx".chars().collect::<Vec<_>>())}),
            json!({"kind": "drag", "uci": format!("{from}{}", if from == to { "a1" } else { &to }).replace("a1a1", "a1a2")}),
            json!({"kind": "tap", "square": to}),
            json!({"kind": "ask", "name": dice.choice(&Kind::all()[..16]).map(|kind| kind.name)}),
            json!({"kind": "move", "to": dice.usize(..9)}),
            json!({"kind": dice.choice(["add", "copy", "remove", "take-back"])}),
        ];
        desk.edit(dice.choice(edits).unwrap());
        assert!(!desk.0["lesson"].is_null(), "{}", desk.text());
    }
}

#[test]
fn a_problem_calls_each_key_by_its_label() {
    let mut desk =
        Desk::with("title = 'a'\n[[step]]\nkind = 'attacks'\nboard = 'white: Re4'\nsquare = 'd4'\n", "es");
    desk.edit(json!({"kind": "look"}));
    assert!(
        desk.says("Casilla") && desk.says("Tablero") && !desk.says("square") && !desk.says("board"),
        "{}",
        desk.0
    );
}

#[test]
fn a_study_that_is_opened_as_a_lesson_is_imported_without_its_impossible_moves() {
    let study = "[Event \"Dobles\"]\n[FEN \"r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ (1... Bxg5) Kd7 2. Nxa8 *\n";
    let mut desk = Desk::with(BY_HAND, "es");
    desk.edit(json!({"kind": "open", "file": {"name": "estudio.pgn", "base64": STANDARD.encode(study)}}));
    assert!(desk.0["notices"][0].to_string().contains("Importado 1 de 1"), "{}", desk.0["notices"]);
    assert!(
        desk.text().contains("Cc7+") && !desk.text().contains("Bxg5") && !desk.text().contains("Rooks"),
        "{}",
        desk.text()
    );
}
