//! `import`: files however they were saved, Lichess's puzzle table, and where the lesson goes.

use crate::harness::{Output, Sandbox};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

const PGN: &str =
    "[Event \"Lição\"]\n[FEN \"r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1\"]\n\n{O peão\nnão ajuda} 1... Ra1# *\n";
const EPD: &str = "r5k1/8/8/8/8/8/5PPP/6K1 b - - bm #1; id \"Lição\";\nkbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n";
const HEADER: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";
const ROWS: &str = "aaaaa,r5k1/8/8/8/8/8/5PPP/7K w - - 0 1,h1g1 a8a1,600,80,90,10,mate mateIn1,url,\n\
    bbbbb,r2k4/8/8/3N4/8/8/7P/6K1 b - - 0 1,d8e8 d5c7 e8d7 c7a8,1250,80,90,10,fork short,url,\n\
    ccccc,k7/pp1K4/1P6/8/8/8/8/1R5r b - - 0 1,h1h2 d7c8,1900,80,90,10,quietMove short,url,\n";

fn csv() -> String {
    [HEADER, ROWS].concat()
}

fn import(name: &str, contents: impl AsRef<[u8]>, options: &[&str]) -> Output {
    Sandbox::new().file(name, contents).run(&[&["import", name, "--title", "T"], options].concat(), "")
}

fn packed(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Fastest)
}

/// The ids of the puzzles in a lesson, by their first letters.
fn ids(output: &Output) -> String {
    output.stdout.lines().filter_map(|line| line.strip_prefix("# ")?.chars().next()).collect()
}

#[test]
fn a_file_saved_in_any_ordinary_way_gives_the_clean_files_lesson() {
    for (ending, clean) in [("pgn", PGN), ("epd", EPD), ("csv", &csv())] {
        let expected = import(&format!("a.{ending}"), clean, &[]).succeeds().says("kind = \"mate\"");
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for bytes in [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            encoding_rs::WINDOWS_1252.encode(clean).0.into_owned(),
            clean.replace('\n', "\r").into(),
            clean.trim_end().into(),
            format!("\n{clean}\n\n").into(),
            packed(clean),
        ] {
            for name in [format!("Lição 1/é a.{}", ending.to_uppercase()), "download".to_owned()] {
                let output = import(&name, &bytes, &[]);
                assert_eq!(
                    (&output.stdout, &output.stderr),
                    (&expected.stdout, &expected.stderr),
                    "{name}: {bytes:?}"
                );
            }
        }
    }
}

#[test]
fn a_table_in_windows_1252_keeps_its_accents() {
    let table = csv().replace("aaaaa", "lição");
    import("a.csv", encoding_rs::WINDOWS_1252.encode(&table).0, &[]).succeeds().says("# lição, 600");
}

#[test]
fn a_puzzle_starts_with_the_opponents_move() {
    import("a.csv", csv(), &[])
        .says("# aaaaa, 600, mate mateIn1\n[[step]]\nkind = \"mate\"\nboard = \"r5k1/8/8/8/8/8/5PPP/7K w - - 0 1\"\nplayed = \"Kg1\"\nin = 1\nview = \"black\"\n")
        .says("played = \"Ke8\"\nmoves = \"Nc7+ Kd7 Nxa8\"\n")
        .complains("Imported 3 of 3, as 3 steps.");
}

#[test]
fn a_table_is_read_as_spreadsheets_and_packers_leave_it() {
    let clean = csv();
    let each_row = |change: fn(Vec<&str>) -> String| -> String {
        clean.lines().map(|line| change(line.split(',').collect()) + "\n").collect()
    };
    let (first, second) = clean.split_at(130);
    let skipped_frame = b"\x50\x2a\x4d\x18\x04\0\0\0abcd".to_vec();
    let expected = import("a.csv", &clean, &[]).stdout;
    for bytes in [
        clean.replace(HEADER, "").into(),
        format!("sep=;\nMy puzzles;;\n{};;;\n", clean.replace(',', ";")).into(),
        clean.replace(',', "\t").replace("FEN", "fen").into(),
        clean.replace("1250", "\"1,250\"").replace("600", "600.00").into(),
        clean.replace("1250", "1.25E+03").replace("1900", "1.900").into(),
        clean.replace("bbbbb", &format!("{HEADER}bbbbb")).into(),
        each_row(|cells| format!("\"{}\"", cells.join("\",\""))).into(),
        each_row(|cells| cells.into_iter().rev().collect::<Vec<_>>().join(", ")).into(),
        clean.replace("fork short", "\"fork\r\nshort\"").replace("url", "\"a, \"\"b\"\"\n\nc\"").into(),
        each_row(|cells| format!("\"My\nnote\",{}", cells.join(","))).into(),
        clean.replace("url,", "url,\"").into(),
        each_row(|cells| cells[..8].join(",")).into(),
        [skipped_frame.clone(), packed(first), skipped_frame, packed(second)].concat(),
    ] {
        let output = import("a.csv", &bytes, &[]).complains("Imported 3 of 3");
        assert_eq!(output.stdout, expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_cut_row_or_archive_is_named_and_what_came_before_is_kept() {
    let clean = csv();
    let output = import("a.csv", &clean[..clean.find(" e8d7").unwrap()], &[]).succeeds();
    assert_eq!(ids(&output.complains("Skipped a.csv, line 3 (bbbbb): This row has too few columns")), "a");
    let cut = [packed(&(clean.clone() + &"\n".repeat(20_000))), packed(&clean)[..40].to_vec()].concat();
    assert_eq!(ids(&import("a.zst", cut, &[]).succeeds().complains("a.zst is damaged or cut short")), "abc");
}

#[test]
fn a_row_over_several_lines_leaves_the_later_line_numbers_true() {
    let table = csv().replacen("url", "\"a\nb\nc\"", 1).replace("d8e8 ", "");
    assert_eq!(ids(&import("a.csv", table, &[]).complains("Skipped a.csv, line 5 (bbbbb)")), "ac");
}

#[test]
fn puzzles_are_chosen_by_theme_rating_and_count() {
    for (options, expected) in [
        ("--theme short", "bc"),
        ("--theme Fork,mate-in-1", "ab"),
        ("--theme mate --theme quietMove", "ac"),
        ("--rating 600-1250", "ab"),
        ("--rating 1000-", "bc"),
        ("--rating -1000", "a"),
        ("--rating 1300", "b"),
        ("--theme short --rating 500-2000 --count 1", "b"),
    ] {
        assert_eq!(
            ids(&import("a.csv", csv(), &options.split(' ').collect::<Vec<_>>())),
            expected,
            "{options}"
        );
    }
    let unrated = import("a.csv", csv().replace("1250", ""), &["--rating", "-1000"]);
    assert_eq!(ids(&unrated.complains("line 3 (bbbbb): It has no rating")), "a");
    assert_eq!(ids(&import("a.csv", csv().replace("fork ", "fork\u{a0}"), &["--theme", "fork"])), "b");
    import("a.csv", csv(), &["--theme", "frok"]).exits(1).complains("Did you mean \"fork\"?");
    import("a.csv", csv(), &["--rating", "900-800"]).exits(2).complains("Write the lower one first");
    import("a.csv", HEADER, &[]).exits(1).complains("a.csv holds no game, position or puzzle");
    import("a.pgn", PGN, &["--theme", "fork"]).succeeds().complains("do not apply");
}

#[test]
fn several_files_make_one_lesson() {
    let sandbox = Sandbox::new();
    sandbox.file("week_1.pgn", PGN).file("b.epd", EPD).file("notes.txt", "Hello");
    let output = sandbox.run(&["import", "week_1.pgn", "notes.txt", "b.epd"], "").succeeds();
    output.says("title = \"Week 1\"").complains("notes.txt is not PGN").complains("Imported 3 of 3");
    sandbox
        .run(&["import", "b.epd", "week_2.pgn"], "")
        .exits(1)
        .never_says("title")
        .complains("Did you mean week_1.pgn?");
}

#[test]
fn a_file_is_replaced_only_with_force_and_never_by_nothing() {
    let sandbox = Sandbox::new();
    sandbox.file("a.pgn", PGN).file("bad.pgn", "1. Ke2 *").file("out.toml", "mine");
    sandbox.run(&["import", "a.pgn", "-o", "out.toml"], "").exits(1).complains("add --force");
    sandbox
        .run(&["import", "bad.pgn", "-o", "out.toml", "--force"], "")
        .exits(1)
        .complains("Nothing was imported");
    sandbox
        .run(&["import", "a.pgn", "-o", "./a.pgn", "--force"], "")
        .exits(1)
        .complains("is a file to be read");
    assert_eq!((&*sandbox.read("out.toml"), &*sandbox.read("a.pgn")), ("mine", PGN));
    sandbox.run(&["import", "a.pgn", "-o", "out.toml", "--force"], "").succeeds().never_says("title");
    assert!(sandbox.read("out.toml").contains("O peão não ajuda"));
}

#[test]
fn a_tactic_may_be_named_in_any_language() {
    let chosen = |theme| ids(&import("a.csv", csv(), &["--theme", theme]).succeeds());
    assert_eq!([chosen("horquilla"), chosen("garfo")], [chosen("fork"), chosen("fork")]);
}

#[test]
fn every_theme_has_a_name_in_portuguese_and_spanish() {
    let named = import("a.csv", csv(), &["--theme", "lance silencioso,mate en 1", "--lang", "es"]);
    assert_eq!(ids(&named.says("# ccccc, 1900, jugada tranquila; corto")), "ac");
    import("a.csv", csv(), &["--theme", "garfu", "--lang", "pt"])
        .exits(1)
        .complains("Você quis dizer \"garfo\"?");
}

#[test]
fn each_week_can_have_other_puzzles() {
    let row = ROWS.lines().next().unwrap();
    let rated = |(id, at): (char, usize)| {
        row.replace("aaaaa", &id.to_string()).replace("600", &(500 + at * 7 % 26).to_string()) + "\n"
    };
    let table: String = ('a'..='z').zip(0..).map(rated).collect();
    let chosen = |options: &str| ids(&import("a.csv", &table, &options.split(' ').collect::<Vec<_>>()));
    assert_eq!(chosen("--skip 2 --count 3"), "cde");
    assert_eq!(chosen("--sort rating --skip 1 --count 3"), "pet");
    let drawn = chosen("--shuffle --seed 5");
    assert!(drawn.len() == 26 && drawn != chosen("--skip 0") && drawn != chosen("--seed 6"));
    assert_eq!(chosen("--seed 5 --count 6") + &chosen("--seed 5 --skip 6 --count 6"), drawn[..12]);
    let mut week: Vec<char> = drawn[..6].chars().collect();
    week.sort_by_key(|&id| (id as usize - 'a' as usize) * 7 % 26);
    assert_eq!(chosen("--seed 5 --count 6 --sort rating"), String::from_iter(week));
    import("a.csv", &table, &["--shuffle"]).complains("add --seed ");
    import("a.csv", &table, &["--skip", "30"])
        .exits(1)
        .complains("passed over 26, which is all that there are");
    import("a.csv", &table, &["--shuffle", "--skip", "100000"]).exits(2).complains("100000 at most");
}
