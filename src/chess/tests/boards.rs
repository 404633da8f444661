//! Every way to write a board, and each way to get it wrong.

use super::{en, position};
use crate::chess::{BoardError, Position, SetupError, Square, epd, piece_list, read_position, text_diagram};
use crate::text::Lang::{self, En, Es, Pt};

const ROOK: &str = "4k3/p7/8/8/8/8/4P3/R3K3 w Q - 0 1";

fn fen(text: &str, lang: Lang) -> Result<String, BoardError> {
    Ok(read_position(text, lang.lexicon())?.setup.position().unwrap().fen())
}

#[test]
fn one_board_in_every_form() {
    for (lang, text) in [
        (En, "4k3/p7/8/8/8/8/4P3/R3K3"),
        (Pt, " 4k3/p7/8/8/8/8/4P3/R3K3\u{a0} w  Q – 0 0\r\n"),
        (En, "[FEN \"4k3/p7/8/8/8/8/4P3/R3K3 w Q - 0 1\"]"),
        (En, "https://lichess.org/editor/4k3/p7/8/8/8/8/4P3/R3K3_w_Q_-_0_1?color=white"),
        (En, "lichess.org/analysis/standard/4k3/p7/8/8/8/8/4P3/R3K3%20w%20Q%20-%200%201#0"),
        (En, "https://lichess.org/editor?fen=4k3%2Fp7%2F8%2F8%2F8%2F8%2F4P3%2FR3K3+w+Q+-+0+1"),
        (En, "white: Ke1 Ra1 e2; black: Ke8 a7"),
        (En, "BLACK ke8, Pa7\nWhite: king on E1, rook a1, e2."),
        (En, "white king e1, white rook a1 and white pawn e2 / black: K e8, a7"),
        (En, "♔e1 ♖a1 ♙e2 ♚e8 ♟\u{fe0e}a7"),
        (Pt, "brancas: Re1, Ta1 e e2; pretas: rei em e8, pea\u{303}o a7"),
        (Es, "rey blanco e1, torre blanca a1, peón e2; negras: Re8 a7"),
        (En, "....k...\np.......\n........\n........\n........\n........\n....P...\nR...K..."),
        (Pt, "----r---\np-------\n--------\n--------\n--------\n--------\n----P---\nT---R---"),
        (
            En,
            " +--------+\n8|····♚···|\n7|♟·······|\n6|········|\n5|········|\n4|········|\n3|········|\n2|····♙···|\n1|♖···♔···|\n +--------+\n  abcdefgh",
        ),
        (
            En,
            "1 . . . K . . .[R]\n2 ...P....\n3 ........\n4 ........\n5 ........\n6 ........\n7 .......p\n8 ...k....\n  h g f e d c b a",
        ),
    ] {
        assert_eq!(fen(text, lang).as_deref(), Ok(ROOK), "{text}");
    }
    assert_eq!(position("Start"), Position::start());
    assert_eq!(position("white: rooks a1, h1; pawns a2-c2"), position("8/8/8/8/8/8/PPP5/R6R"));
}

#[test]
fn what_is_written_is_read_back() {
    for lang in Lang::ALL {
        for board in [Position::start(), Position::default(), position(ROOK)] {
            for text in
                [piece_list(board.board(), lang.lexicon()), text_diagram(board.board(), lang.lexicon())]
            {
                assert_eq!(fen(&text, lang), Ok(board.fen()), "{text}");
            }
        }
    }
}

#[test]
fn each_fault_has_its_own_error() {
    use BoardError::*;
    let square = |name| Square::parse(name).unwrap();
    let rows = |first: &str| format!("{first}{}", "\n........".repeat(7));
    for (lang, text, error) in [
        (En, "strat", Unrecognised("strat".into())),
        (En, "https://lichess.org/study/abcd1234", LinkWithoutPosition),
        (En, "8/8/8/8/8/8/8", FenRanks(7)),
        (En, "8/8/8/8/8/8/8/4K4", FenRankLength { rank: 1, squares: 9 }),
        (Pt, "8/8/8/8/8/8/8/T7", FenLetter('T')),
        (En, "8/8/8/8/8/8/8/8 x", FenTurn("x".into())),
        (En, "8/8/8/8/8/8/8/8 w Kx", FenCastling("Kx".into())),
        (En, "8/8/8/8/8/8/8/8 w - e9", FenEnPassant("e9".into())),
        (En, "8/8/8/8/8/8/8/8 w - e6", Setup(SetupError::NoDoubleStep(square("e6")))),
        (En, "8/8/8/8/8/8/8/8 w - - -1", FenCount("-1".into())),
        (En, "8/8/8/8/8/8/8/8 w - - 0 1 2", FenExtra("2".into())),
        (En, "brancas: Re1", UnknownWord("brancas".into())),
        (En, "white: Ta1", UnknownLetter('T')),
        (En, "white: Ke9", UnknownWord("Ke9".into())),
        (En, "white: Ke1; black to move", UnknownWord("to".into())),
        (En, "Ke1 Ra1", NoSide("Ke1".into())),
        (En, "white: rook, Ke1", NoSquare("rook".into())),
        (En, "white: Ke1; black: Ke1", SquareTwice(square("e1"))),
        (En, "white: e1", Setup(SetupError::PawnOnBackRank(square("e1")))),
        (Pt, "white: Ke1; black: Ra8", MixedKingLetters),
        (En, "........\n........", DiagramRows(2)),
        (En, &rows("......."), DiagramRowLength { rank: 8, squares: 7 }),
        (En, &rows("...d...."), UnknownLetter('d')),
        (En, &rows("5 ........"), DiagramNumbers),
    ] {
        assert_eq!(fen(text, lang), Err(error), "{text}");
    }
}

#[test]
fn only_a_stated_right_is_reported_as_dropped() {
    let dropped = |text| read_position(text, en()).unwrap().dropped_rights.letters();
    assert_eq!(["4k3/8/8/8/8/8/8/4K2R w KQkq", "4k3/8/8/8/8/8/8/4K2R w"].map(dropped), ["Qkq", "-"]);
}

#[test]
fn an_epd_announces_its_mate_and_its_counts() {
    let read = |operations| epd::read(&format!("7k/8/5K2/8/8/8/8/R7 w {operations}"));
    let mate = |operations| read(operations).unwrap().mate_in;
    assert_eq!(
        ["- - bm #2;", "- - 0 1 dm 2", "dm 2; id \"a\"", "- - bm #-2;", ""].map(mate),
        [Some(2), Some(2), Some(2), None, None]
    );
    assert!(read("- - hmvc 7; fmvn 40;").unwrap().position.fen().ends_with(" 7 40"));
    assert_eq!(read("- - dm two;"), Err(BoardError::EpdOperation("dm two".into())));
    assert_eq!(read("- - id \"a;"), Err(BoardError::EpdOpenQuote));
}
