//! A lesson gives the same result however it was saved or spelt, and no bytes crash its reader.

use crate::harness::Sandbox;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

const CLEAN: &str = r#"title = "Lição"
language = "pt"

[[step]]
kind = "explain"
text = """
O peão avança.
E não volta."""

[[step]]
kind = "is-check"
board = "white: Re1 Te2; black: Re8"
side = "black"
turn = "black"
marks = "e2 e8"

[[step]]
kind = "square-color"
square = "e4"
hint = ["Comece por a1."]

[[step]]
kind = "mate"
in = 2
board = "7k/8/5K2/8/8/8/8/R7 w"

[[step]]
kind = "play"
board = "start"
played = "e4 d5"
goal = "capture"
piece = "pawn"
"#;

const FEN: &str = r#""7k/8/5K2/8/8/8/8/R7 w""#;

/// All that a student would meet in a lesson, and what progress is kept under.
fn result(bytes: impl AsRef<[u8]>) -> (String, Vec<Value>) {
    let sandbox = Sandbox::new();
    sandbox.file("minhas lições/1 peão.TOML", bytes);
    let run = |option| sandbox.run(&["check", option, "minhas lições"], "").succeeds();
    let report = run("--json").json();
    assert_eq!(report["problems"], json!([]));
    let identity = |step: &Value| json!([step["lesson"], step["id"], step["hash"], step["solution"]]);
    (run("--show").stdout, report["steps"].as_array().unwrap().iter().map(identity).collect())
}

#[test]
fn a_lesson_saved_in_any_ordinary_way_gives_the_clean_result() {
    let windows = CLEAN.replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 10] = [
        format!("\u{feff}{CLEAN}").into(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        windows.into(),
        CLEAN.trim_end().into(),
        CLEAN.nfd().collect::<String>().into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.replace('\n', "\n\t  ").into(),
    ];
    let clean = result(CLEAN);
    assert!(clean.0.contains("O peão avança.") && clean.1.len() == 5, "{clean:?}");
    for (index, bytes) in saved.iter().enumerate() {
        assert_eq!(result(bytes), clean, "way {index}");
    }
}

#[test]
fn a_lesson_spelt_in_any_ordinary_way_gives_the_clean_result() {
    let drawn = ".......r\n........\n.....R..\n........\n........\n........\n........\nT.......";
    let figurines = drawn.replace('r', "♚").replace('R', "♔").replace('T', "♖");
    let spaced = |(row, rank): (&str, u8)| {
        format!("  {rank} {}\n", Vec::from_iter(row.chars().map(String::from)).join(" "))
    };
    let framed = figurines.lines().zip((1..=8).rev()).map(spaced).collect::<String>() + "    a b c d e f g h";
    let rows = format!("{:?}", drawn.lines().collect::<Vec<_>>());
    let spellings = [
        ("title", "Title"),
        ("kind", "KIND"),
        ("\"pt\"", "\"pt-BR\""),
        ("[[step]]", "[[steps]]"),
        ("[[step]]\nkind = \"mate\"", "[[Step]]\nkind = \"Mate\""),
        ("\"explain\"", "[\"Explain\"]"),
        ("is-check", "Is_Check"),
        ("square-color", "square colour"),
        ("in = 2", "in = \"2\""),
        ("in = 2", "in = 2.0"),
        ("\"e4\"", "\" E4 \""),
        ("\"e2 e8\"", "[\"E2\", \"e8\"]"),
        ("[\"Comece por a1.\"]", "\"Comece por a1.\""),
        ("\"e4 d5\"", "[\"e4\", \"d5\"]"),
        ("\"e4 d5\"", "\"1. e4 d5\""),
        ("\"capture\"", "[\"Capture\"]"),
        ("\"pawn\"", "\"Peão\""),
        ("\"black\"", "\"pretas\""),
        ("\"start\"", "\"Start\""),
        ("white: Re1 Te2; black: Re8", "Brancas: Re1, Te2; Pretas: Re8"),
        ("\"white: Re1 Te2; black: Re8\"", "[\"white: Re1 Te2\", \"black: Re8\"]"),
        (FEN, "\"7k/8/5K2/8/8/8/8/R7\""),
        (FEN, "\"  7k/8/5K2/8/8/8/8/R7  w  -  - 0 0 \""),
        (FEN, "\"https://lichess.org/editor/7k/8/5K2/8/8/8/8/R7_w_-_-_0_1?color=white\""),
        (FEN, &format!("'''\n{drawn}\n'''")),
        (FEN, &format!("'''\n{framed}\n'''")),
        (FEN, &rows),
    ];
    let clean = result(CLEAN);
    for (usual, other) in spellings {
        assert!(CLEAN.contains(usual), "{usual}");
        assert_eq!(result(CLEAN.replace(usual, other)), clean, "{other}");
    }
}

#[test]
fn a_file_that_cannot_be_a_lesson_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox
        .file("photo.toml", b"\xff\xd8\xff\xe0\0\x10JFIF\0")
        .file("word.toml", b"PK\x03\x04")
        .file("my lesson.toml", "")
        .file("empty/x", "");
    sandbox.file("large.toml", vec![b'#'; (32 << 20) + 1]);
    let causes = [
        ("photo.toml", "not a text file"),
        ("word.toml", "formatted document"),
        ("large.toml", "32 MiB"),
        ("empty", "has no lessons"),
        ("my", "between quotation marks: \"my lesson.toml\""),
        ("wrod.toml", "Did you mean word.toml?"),
    ];
    for (name, cause) in causes {
        sandbox.run(&["check", name], "").exits(1).complains(cause);
    }
}

#[test]
fn no_damage_to_a_lesson_crashes_check() {
    let lessons = [CLEAN, include_str!("../templates/es.toml")];
    let pieces: Vec<&str> = lessons.iter().flat_map(|text| text.split_inclusive([' ', '\n', '"'])).collect();
    let mut random = fastrand::Rng::with_seed(6);
    let sandbox = Sandbox::new();
    for case in 0..500 {
        let mut bytes = lessons[case % lessons.len()].as_bytes().to_vec();
        for _ in 0..random.usize(1..5) {
            let at = random.usize(..bytes.len());
            let put = match random.u8(..3) {
                0 => vec![random.u8(..)],
                1 => vec![bytes[random.usize(..bytes.len())]],
                _ => pieces[random.usize(..pieces.len())].into(),
            };
            bytes.splice(at..bytes.len().min(at + random.usize(..4)), put);
        }
        sandbox.file(&format!("damaged/{case}.toml"), bytes);
    }
    let output = sandbox.run(&["check", "--show", "--nodes", "20000", "damaged"], "").exits(1);
    output.says(" of 500 lessons have errors.").says("steps, proved");
}
