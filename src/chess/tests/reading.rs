//! Every way to type a move.

use super::{en, position, reads};
use crate::chess::Position;
use crate::chess::notation::{Reading, read, read_line, split_moves};
use crate::text::Lang::{self, En, Es, Pt};

#[test]
fn a_knight_move_in_every_form() {
    let start = Position::start();
    let symbols = "g1f3|g1 f3|G1F3|G1-F3|g1–f3|g1->f3|♘f3|♞ f3|Nf3|nf3|NF3|Ng1-f3|Ng1f3|Ngf3|N1f3|N f3|1. Nf3!|1.Nf3|1...Nf3|Nxf3+|Nf3#|Nf3.|`Nf3`";
    let words = "knight to f3|KNIGHT F3|move the knight from g1 to f3.|g1 to f3|the g1 knight to f3|horse f3|Nf3 check|knight f 3|f3 with the knight|f3 knight";
    for lang in Lang::ALL {
        reads(&start, lang, &[(symbols, "g1f3"), (words, "g1f3")]);
    }
    reads(
        &start,
        Pt,
        &[(
            "Cf3|cf3|CF3|cavalo f3|o cavalo para f3|C de G1 para F3|de g1 para f3|cavalo vai pra casa f3",
            "g1f3",
        )],
    );
    reads(
        &start,
        Es,
        &[(
            "Cf3|caballo a f3|el caballo de g1 a f3|C a f3|de g1 a f3|muevo mi caballo a la casilla f3",
            "g1f3",
        )],
    );
}

#[test]
fn a_pawn_move_in_every_form() {
    let start = Position::start();
    reads(
        &start,
        En,
        &[("e4|E4|Pe4|pawn to e4|e pawn to e4|e2 to e4|e2-e4|e 4|1 e4", "e2e4"), ("B4|b4", "b2b4")],
    );
    reads(&start, Pt, &[("D4|peão d4|peao para d4", "d2d4"), ("a4|A4|a 4|peão a a4", "a2a4")]);
    reads(&start, Es, &[("peón a a4|A4|a a4", "a2a4")]);
}

#[test]
fn a_typo_is_unreadable() {
    let typos = "|  |Nf9|Ni3|Zf3|Nf|N|knight|knigt f3|e44|e0|hello|bad|e2e4e5|Nf3 Nc3|e4r|Nf3q|x|takes|check|O|O-O-O-O|é|♘|Cf3|e2e2|1.";
    reads(&Position::start(), En, &[(typos, "unreadable")]);
}

#[test]
fn captures_in_symbols_and_words() {
    let board = position("white: Ke1 Ra5 e4; black: Ke8 d5 Na7");
    reads(
        &board,
        En,
        &[
            (
                "exd5|ed5|e:d5|e×d5|EXD5|e4xd5|exd|e takes d5|pawn takes|pawn takes pawn|PxP|e4 takes|e4 takes d5|pawn takes the pawn on d5",
                "e4d5",
            ),
            (
                "rook takes pawn|RxP|Rxd5|rook takes d5|castle takes d5|take the pawn with the rook|Rd5:",
                "a5d5",
            ),
            ("rook takes knight|take the knight|RxN|Rx♞a7", "a5a7"),
            ("rook takes|take with the rook", "ask a5a7 a5d5"),
            ("take the pawn", "ask a5d5 e4d5"),
            ("d5", "~e4d5"),
            ("rook takes queen|pawn takes queen", "nothing-to-capture"),
        ],
    );
    reads(
        &board,
        Pt,
        &[
            ("e toma d5|peão come peão|peão captura em d5", "e4d5"),
            ("a torre toma o peão|TxP|capturo o peão com a torre", "a5d5"),
        ],
    );
    reads(&board, Es, &[("torre por d5|torre captura en d5|T x d5", "a5d5")]);
}

#[test]
fn en_passant_may_be_named_or_not() {
    let board = position("4k3/8/8/3pP3/8/8/8/4K3 w - d6");
    reads(
        &board,
        En,
        &[
            (
                "exd6|exd6 e.p.|exd6e.p.|exd6ep|exd6 (e.p.)+|ed6|e5d6|en passant|pawn takes en passant|pawn takes pawn",
                "e5d6",
            ),
            ("d6|pawn takes d5|exd5 e.p.", "~e5d6"),
            ("e5d5|exd5", "wrong-shape e5"),
        ],
    );
    reads(&board, Pt, &[("exd6 de passagem", "e5d6")]);
    reads(&board, Es, &[("exd6 a.p.|captura al paso|peón por d6 al paso", "e5d6")]);
}

#[test]
fn a_promotion_names_its_piece_or_is_asked_for() {
    let board = position("white: Kh1 e7; black: Ka3 Rf8");
    reads(
        &board,
        En,
        &[
            (
                "e8=Q|e8Q|e8q|e8(Q)|e8/Q|e8 = Q|e7e8q|e7 e8 q|e8 queen|e8queen|e8♕|e7 to e8, promoting to a queen|pawn e8 becomes queen",
                "e7e8q",
            ),
            ("exf8=N|ef8n|pawn takes f8 knight|pawn takes rook and promotes to a knight", "e7f8n"),
            ("e8|e7e8|e8=|pawn to e8", "promote e7e8"),
            ("promote", "ask e7e8b e7e8n e7e8q e7e8r e7f8b e7f8n e7f8q e7f8r"),
            ("e8=K|e8=P|e7e8k", "bad-promotion e7"),
            ("Kh2=Q", "bad-promotion h1"),
        ],
    );
    reads(&board, Pt, &[("e7e8r|e8=T|e8=R|e8 torre", "e7e8r"), ("e8=D|e8d|e8Q|e8 vira dama", "e7e8q")]);
    reads(&board, Es, &[("e8=A|e8a|e8 A|e8B|e8 alfil", "e7e8b")]);
}

#[test]
fn castling_in_every_form() {
    let board = position("white: Ke1 Ra1 Rh1; black: Ke8");
    reads(
        &board,
        En,
        &[
            (
                "O-O|0-0|o-o|OO|00|O O|O–O+|5. 0-0|e1g1|e1h1|e1 h1|castle short|short castle|castles kingside|castle king's side|castle to g1|short",
                "e1g1",
            ),
            ("O-O-O|0-0-0|ooo|e1c1|e1a1|castle long|castle on the queen side", "e1c1"),
            ("castle|Castle!", "ask e1c1 e1g1"),
            ("Kg1", "~e1g1"),
            ("g1", "~h1g1"),
        ],
    );
    reads(
        &board,
        Pt,
        &[
            ("roque grande|fazer o roque maior|roque do lado da dama|o-o-o", "e1c1"),
            ("o roque pequeno|o-o", "e1g1"),
        ],
    );
    reads(&board, Es, &[("enroque corto|enrocar por el flanco de rey", "e1g1")]);
    reads(&position("white: Ke1 Rh1"), En, &[("castle", "e1g1")]);
}

#[test]
fn r_is_the_king_in_portuguese_and_spanish() {
    let board = position("white: Ke1 Rh2; black: Ke8");
    for lang in [Pt, Es] {
        reads(
            &board,
            lang,
            &[("Re2|re2|Ke2", "e1e2"), ("Te2|te2|rook e2", "h2e2"), ("Rh5", "wrong-shape e1")],
        );
    }
}

#[test]
fn the_standard_reading_stands_if_it_is_legal() {
    reads(&position("white: Ke1 b2 Bd2; black: Ke8 Nc3"), En, &[("bxc3|bc3", "b2c3"), ("Bxc3|BXC3", "d2c3")]);
    reads(&position("white: Ke1 Nb1 Ne2; black: Ka8 Re8"), En, &[("Nc3", "b1c3")]);
    reads(&position("white: Nb1 Be1"), En, &[("B1c3", "ask b1c3 e1c3"), ("b1c3|B1-C3|B1 c3", "b1c3")]);
    reads(&position("white: Nb1 Be1 Be5"), En, &[("B1c3", "e1c3")]);
    reads(&Position::start(), En, &[("f3", "f2f3"), ("B1C3", "~b1c3")]);
}

#[test]
fn another_reading_is_taken_only_if_no_piece_fits_the_standard_one() {
    reads(&position("white: Ke1 Bf1 b2; black: Ke8"), En, &[("bc4|c4", "~f1c4"), ("bb5", "f1b5")]);
    reads(&position("white: Kb1 Bf1 b3; black: Rb8 c4"), En, &[("bxc4", "ask f1c4")]);
    reads(&position("white: Nf3 e4; black: e5"), En, &[("e5", "ask f3e5")]);
    reads(&position("white: Nf3 Rh4 g3"), En, &[("d4", "ask f3d4 h4d4"), ("f4", "~h4f4")]);
}

#[test]
fn a_line_is_played_in_turn() {
    let line = |text| read_line(&Position::start(), text, en()).map(|moves| format!("{moves:?}"));
    for text in [
        "e4 e5 Nf3",
        "1. e4 e5 2.Nf3 *",
        "1.e4, 1...e5; 2 Nf3!",
        "e2e4 e7-e5 g1f3",
        "e2 to e4, pawn to e5 and knight to f3",
    ] {
        assert_eq!(line(text).unwrap(), "[e2e4, e7e5, g1f3]", "{text}");
    }
    assert!(line("e4 a6 e5 d5 exd6 e.p. Nf6").unwrap().ends_with("e5d6, g8f6]"));
    assert!(line("e4 e5 Nf3 Nf6 Bc4 Bc5 0-0 O-O 1-0").unwrap().ends_with("e1g1, e8g8]"));
    assert_eq!(line("").unwrap(), "[]");
    let error = line("e4 e5 Ke3 Nf6").unwrap_err();
    assert_eq!((error.token.as_str(), error.before.move_number()), ("Ke3", 2));
    assert_eq!(line("e4 e9").unwrap_err().reading, Reading::Unreadable);
}

#[test]
fn a_list_of_moves_is_split() {
    for (lang, text, wanted) in [
        (En, "Kb2, Kb3 and Ra4", "Kb2|Kb3|Ra4"),
        (En, "Kb2 Kb3 b4 Ra4", "Kb2|Kb3|b4|Ra4"),
        (En, "a3 b2, g4 a4", "a3 b2|g4 a4"),
        (En, "a3 and a4", "a3|a4"),
        (En, "e2e4 d2d4", "e2e4|d2d4"),
        (En, "e2 e4", "e2 e4"),
        (En, "e7 e8 queen", "e7 e8 queen"),
        (En, "b2 b3 b4", "b2|b3|b4"),
        (En, "king b2, rook to a4", "king b2|rook to a4"),
        (En, "king b2 rook g4 a4", "king b2|rook g4 a4"),
        (En, "rook takes e6, check", "rook takes e6 check"),
        (En, "e8=Q e8=R exd6 e.p.", "e8=Q|e8=R|exd6 e.p."),
        (En, "O-O O-O-O", "O-O|O-O-O"),
        (En, "castle short and castle long", "castle short|castle long"),
        (En, "Kb2, hello", "Kb2|hello"),
        (En, "knigt to f3", "knigt to f3"),
        (Pt, "Rb2 e T de G4 para A4", "Rb2|T de G4 para A4"),
        (Es, "rey a b2 y torre a a4", "rey a b2|torre a a4"),
    ] {
        assert_eq!(split_moves(text, lang.lexicon()).join("|"), wanted);
    }
}

#[test]
fn any_text_is_read_without_a_panic_and_as_a_true_claim() {
    let parts: Vec<&str> = "e4|e8|b|B|x|N|R|1|8|0|o|=|-|.| | |,|q|takes |pawn |rook |castle |with |promote |a |e.p.|♘|é|…|e7|f8|h1|e1".split('|').collect();
    let boards = [Position::start(), Position::default(), position("r4r1k/4P3/8/3pP3/8/8/8/R3K2R w KQ d6")];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(1..7)).map(|_| parts[rng.usize(..parts.len())]).collect();
        let board = &boards[rng.usize(..3)];
        let lexicon = Lang::ALL[rng.usize(..3)].lexicon();
        assert!(split_moves(&text, lexicon).iter().all(|part| !part.is_empty()), "{text}");
        match read(board, &text, lexicon) {
            Reading::Legal { m, .. } => assert!(board.is_legal(m), "{text}"),
            Reading::Illegal(illegal) => {
                assert!(
                    !illegal.causes.is_empty() && illegal.tried.is_none_or(|m| !board.is_legal(m)),
                    "{text}"
                );
            }
            _ => {}
        }
    }
}
