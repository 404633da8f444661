use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::chess::{Position, notation};
use crate::lesson;
use crate::source::Source;

const ROW: &str = "a1,r5k1/8/8/8/8/8/5PPP/7K w - - 0 1,h1g1 a8a1,600,80,90,10,mate mateIn1,url,\n";

fn options() -> ImportOptions {
    ImportOptions {
        lang: Lang::En,
        title: None,
        filter: Filter::default(),
        selection: Selection::default(),
        chapter_options: ChapterOptions::default(),
        budget: Budget::default(),
        most_mib: 1,
    }
}

fn imported(name: &str, bytes: &[u8], options: ImportOptions) -> (Option<String>, String) {
    let mut import = Import::new(options);
    import.read(name, bytes, &|_| {});
    import.finish(&|_, _| {});
    let report = Text::Lines(import.report());
    for lang in Lang::ALL {
        assert!(!report.plain(lang).contains(|c: char| c.is_control() && c != '\n'));
    }
    (import.lesson(), report.plain(Lang::En))
}

fn errors(lesson: &str) -> Vec<String> {
    let (_, problems) = lesson::read(&Source::new("a", lesson), &Budget::default());
    problems.iter().map(|problem| problem.message.plain(Lang::En)).collect()
}

#[test]
fn a_lesson_stops_at_the_size_that_can_be_read_back() {
    let row = ROW.replace("mate mateIn1", &"x".repeat(7000));
    let (lesson, report) = imported("a.csv", row.repeat(200).as_bytes(), options());
    assert!((1_000_000..1 << 20).contains(&lesson.unwrap().len()));
    assert!(report.contains("at most 1 MiB"), "{report}");
    let (lesson, report) = imported("a.pgn", "1. e4 *\n".repeat(140_000).as_bytes(), options());
    assert!(lesson.is_none() && report.contains("larger than the limit of 1 MiB"), "{report}");
}

#[test]
fn an_endless_game_is_skipped_and_the_next_is_kept() {
    for endless in ["Nf3 Nf6 Ng1 Ng8 ", "(1. d4) ", "() $1 "] {
        let pgn = format!("1. Nf3 Nf6 2. Ng1 Ng8 {} *\n1. e4 *", endless.repeat(17_000));
        let report = imported("a.pgn", pgn.as_bytes(), options()).1;
        assert!(report.contains("line 1: It has more than 50000 moves"), "{report}");
        assert!(report.contains("Imported 1 of 2"), "{report}");
    }
}

#[test]
fn a_flood_of_bad_rows_is_counted_and_not_listed() {
    let (_, report) = imported("a.csv", format!("{ROW}{}", "x\n".repeat(5000)).as_bytes(), options());
    assert_eq!(report.lines().count(), 202);
    assert!(report.ends_with(
        "4800 more messages of this kind are not shown.\nImported 1 of 5001, as 1 step; skipped 5000."
    ));
}

/// Random movetext in which every comment is a word numbered by `comments`.
fn annotate(position: Position, depth: usize, dice: &mut fastrand::Rng, comments: &mut usize) -> String {
    let comment = |dice: &mut fastrand::Rng, comments: &mut usize| match dice.u8(0..8) {
        0 => " {[%cal Ge2e4]} ".to_owned(),
        roll @ 1..3 => {
            *comments += 1;
            format!(" {{said{comments}x{}}} ", if roll == 1 { "[%csl Ge4]" } else { "" })
        }
        _ => " ".to_owned(),
    };
    let mut text = comment(dice, comments);
    let mut position = position;
    for _ in 0..dice.usize(1..6) {
        let Some(m) = dice.choice(position.legal_moves()) else { break };
        let passes = dice.u8(0..12) == 0 && !position.is_check();
        text += &if passes { "--".to_owned() } else { notation::san(&position, m, Lang::En.lexicon()) };
        text += dice.choice([" $1", " $2", "", "", ""]).unwrap();
        text += &comment(dice, comments);
        while depth > 0 && dice.u8(0..3) == 0 {
            text += &format!("({}) ", annotate(position, depth - 1, dice, comments));
        }
        position = if passes { position.with_turn(!position.turn()) } else { position.after(m) };
    }
    text
}

#[test]
fn no_comment_is_lost_and_every_lesson_is_sound() {
    let mut dice = fastrand::Rng::with_seed(6);
    for round in 0..120 {
        let fen = ["7k/5K1p/8/6P1/8/8/8/8 w", "k7/2K5/8/8/8/8/7p/1R6 w", "8/1p6/8/8/8/8/P7/8 b"][round % 3];
        let mut comments = 0;
        let moves = annotate(Position::from_fen(fen).unwrap(), 2, &mut dice, &mut comments);
        let pgn = format!("[FEN \"{fen}\"]\n{moves} *");
        let treatments = [Treatment::Puzzle, Treatment::Game, Treatment::Guess, Treatment::Repertoire];
        let chapter_options =
            ChapterOptions { treatment: dice.choice(treatments).filter(|_| round % 5 > 0), side: None };
        let (lesson, report) = imported(
            "a.pgn",
            pgn.as_bytes(),
            ImportOptions { chapter_options, lang: dice.choice(Lang::ALL).unwrap(), ..options() },
        );
        let lesson = lesson.unwrap_or_else(|| panic!("{pgn}\n{report}"));
        assert_eq!(errors(&lesson), [""; 0], "{pgn}\n{lesson}");
        for number in 1..=comments {
            assert!(lesson.contains(&format!("said{number}x")), "{number} of {pgn}\n{lesson}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_panic_a_reader(
        sample in 0..5_usize,
        name in prop::sample::select(&["a.pgn", "a.epd", "a.csv", "a.zst", ""][..]),
        edits in prop::collection::vec((any::<usize>(), any::<u8>(), 0..3_u8), 0..5),
    ) {
        let packed = ruzstd::encoding::compress_to_vec(ROW.repeat(2).as_bytes(), ruzstd::encoding::CompressionLevel::Fastest);
        let mut bytes: Vec<u8> = [
            b"[FEN \"r5k1/8/8/8/8/8/5PPP/6K1 b\"]\n{a [%cal Ga8a1]} 1... Ra1# $1 (1... Ra2 {b} 2. --) 0-1".as_slice(),
            b"r5k1/8/8/8/8/8/5PPP/6K1 b - - bm Ra1#; dm 1; am Ra2; c0 \"a;b\";",
            ROW.as_bytes(),
            &packed,
            b"\xff\xfeF\0E\0N\0,\0M\0o\0v\0e\0s\0\n\0a\0,\0b\0",
        ][sample].into();
        for (at, byte, edit) in edits {
            let at = at % (bytes.len() + 1);
            match edit {
                0 => bytes.insert(at, byte),
                1 => bytes.iter_mut().skip(at).take(1).for_each(|old| *old = byte),
                _ => bytes.truncate(at),
            }
        }
        if let (Some(lesson), _) = imported(name, &bytes, options()) {
            prop_assert_eq!(errors(&lesson), [""; 0]);
        }
    }
}

#[test]
fn chapters_that_share_the_start_of_their_event_are_a_study() {
    let chapter = |name| format!("[Event \"Mi estudio: {name}\"]\n\n1. e4 {{ Centro }} *\n\n");
    let lesson = imported("a.pgn", ["Uno", "Dos"].map(chapter).concat().as_bytes(), options()).0.unwrap();
    assert!(lesson.starts_with("title = \"Mi estudio\"") && lesson.contains("Dos"), "{lesson}");
    assert_eq!(lesson.matches("Mi estudio").count(), 1);
}
