//! Turns painted for windows of known sizes.

use clap::ColorChoice;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::chess::{Board, Piece, Side, Square};
use crate::text::{Cell, Diagram, Mark, Shading, StrokeStyle, Tone};

const MARKS: [Mark; 13] = [
    Mark::Focus,
    Mark::Mystery,
    Mark::Note,
    Mark::Found,
    Mark::Missed,
    Mark::Wrong,
    Mark::Cause,
    Mark::Attacked,
    Mark::LastMove,
    Mark::Check,
    Mark::Star,
    Mark::Visit(12),
    Mark::Heat(2),
];

fn at(name: &str) -> Square {
    Square::parse(name).unwrap()
}

/// From pieces such as `Re4 pe6`.
fn diagram(pieces: &str) -> Diagram {
    let mut board = Board::default();
    for word in pieces.split_whitespace() {
        board.put(at(&word[1..]), Piece::all().find(|piece| word.starts_with(piece.letter())).unwrap());
    }
    Diagram::new(&board)
}

fn look(style: BoardStyle, window: Option<(usize, usize)>) -> Canvas {
    let variable = |name: &str| if name == "TERM" { "xterm-256color".to_owned() } else { String::new() };
    Canvas {
        surface: Surface::of(window.is_some(), ColorChoice::Auto, variable),
        window: window.map(|(columns, rows)| Window { columns, rows }),
        voice: Voice { lang: Lang::En, spoken: style == BoardStyle::Words, pointing: false },
        style,
        theme: Theme::Wood,
    }
}

/// What is left once the colours are gone.
fn shapes(blocks: &[Block], look: Canvas) -> String {
    let page = Painter::default().page(blocks, None, look);
    let mut parts = page.split('\x1b');
    let first = parts.next().into_iter();
    first.chain(parts.map(|part| part.split_once('m').unwrap().1)).collect()
}

fn piped(diagram: Diagram, style: BoardStyle) -> String {
    shapes(&[Block::Board(diagram)], look(style, None))
}

fn question() -> Block {
    Block::Question {
        ask: "Which squares does the rook on e4 attack?".into(),
        how: "type squares, like: a1 b2".into(),
    }
}

fn step() -> Vec<Block> {
    let prose = "A torre anda em linha reta, quantas casas quiser, até encontrar uma peça. Não é difícil! ";
    vec![
        Block::Heading("The rook · 3 of 9".into()),
        Block::Prose(prose.repeat(3).into()),
        Block::Board(Diagram::new(&Board::start()).mark(at("e2"), Mark::Focus)),
        Block::Note("White to move.".into()),
        question(),
    ]
}

fn refutation() -> Vec<Block> {
    let played = diagram("Kg6 kg8 Ra7").mark(at("g8"), Mark::LastMove).attack(at("a7"), at("g7"));
    vec![
        Block::Verdict(Tone::Wrong, "After Ra7 the king steps to g8, and there is no mate next move.".into()),
        Block::Board(played.caption("After Ra7 Kg8:".into())),
        Block::Board(diagram("Kg6 kh8 Ra1").caption("Taken back:".into())),
        question(),
    ]
}

#[test]
fn a_pipe_gets_the_plain_board() {
    let board = Block::Board(diagram("Re4 Bc4 pe6").mark(at("e4"), Mark::Focus));
    let page = Painter::default().page(
        &[Block::Heading("The rook".into()), board, question()],
        None,
        look(BoardStyle::Auto, None),
    );
    let expected = "\
The rook

  8  . . . . . . . .
  7  . . . . . . . .
  6  . . . . p . . .
  5  . . . . . . . .
  4  . . B .[R]. . .
  3  . . . . . . . .
  2  . . . . . . . .
  1  . . . . . . . .
     a b c d e f g h
K king, Q queen, R rook, B bishop, N knight, P pawn. Capitals are White.

Which squares does the rook on e4 attack?   (type squares, like: a1 b2)
";
    assert_eq!(page, expected);
}

#[test]
fn every_turn_fits_every_usual_window_with_its_question_last() {
    for columns in [80, 92, 100, 108, 120, 160, 200] {
        for rows in [24, 29, 30, 31, 35, 38, 40, 45, 60] {
            for turn in [step(), refutation()] {
                let page = shapes(&turn, look(BoardStyle::Auto, Some((columns, rows))));
                assert!(page.lines().count() < rows, "{columns}x{rows}\n{page}");
                assert!(page.lines().all(|line| line.width() <= columns), "{columns}x{rows}\n{page}");
                assert!(page.ends_with("like: a1 b2)\n"), "{page}");
            }
        }
    }
}

#[test]
fn narrow_windows_wrap_the_text_and_keep_the_board_whole() {
    for columns in 21..80 {
        for style in [BoardStyle::Auto, BoardStyle::Large, BoardStyle::Compact, BoardStyle::Ascii] {
            let page = shapes(&[step(), refutation()].concat(), look(style, Some((columns, 12))));
            assert!(page.lines().all(|line| line.width() <= columns), "{columns}\n{page}");
            assert!(page.lines().any(|line| line.replace(' ', "").contains("abcdefgh")), "{columns}\n{page}");
        }
    }
    assert!(shapes(&step(), look(BoardStyle::Auto, Some((1, 1)))).contains("a b c d e f g h"));
}

#[test]
fn the_board_grows_with_the_window_and_not_with_a_short_turn() {
    for (window, files) in [
        ((80, 20), "a  b  c"),
        ((80, 24), "a    b"),
        ((100, 29), "a    b"),
        ((120, 30), "a      b"),
        ((100, 35), "a      b"),
        ((120, 45), "a        b"),
    ] {
        for turn in [step(), vec![Block::Board(diagram("Ke1"))]] {
            assert!(shapes(&turn, look(BoardStyle::Auto, Some(window))).contains(files), "{window:?}");
        }
    }
}

#[test]
fn text_and_a_second_board_stand_beside_the_first() {
    let small = look(BoardStyle::Auto, Some((80, 24)));
    assert!(shapes(&step(), small).lines().any(|line| line.contains('▆') && line.contains("A torre")));
    let page = shapes(&refutation(), small);
    assert!(page.contains('█') && page.lines().any(|line| line.find('♜') > Some(44)), "{page}");
}

#[test]
fn no_two_marks_have_the_same_shape() {
    for style in [BoardStyle::Large, BoardStyle::Compact, BoardStyle::Ascii, BoardStyle::Words] {
        for square in ["e4", "d5"] {
            let look = look(style, Some((200, 60)));
            let mut seen = vec![shapes(&[Block::Board(diagram("Re4"))], look)];
            // A mystery is framed like any other square in question.
            for mark in MARKS.into_iter().filter(|&mark| mark != Mark::Mystery) {
                let page = shapes(&[Block::Board(diagram("Re4").mark(at(square), mark))], look);
                assert!(!seen.contains(&page), "{mark:?} on {square} in {style:?}");
                seen.push(page);
            }
        }
    }
}

#[test]
fn neighbouring_marks_get_room_for_their_own_brackets() {
    let board = diagram("Rd4 pe4").mark(at("d4"), Mark::Focus).mark(at("e4"), Mark::Cause);
    let page = piped(board.mark(at("f4"), Mark::Wrong), BoardStyle::Ascii);
    assert!(page.contains("  4  .  .  . [R]<p> x  .  .\n"), "{page}");
    assert!(page.contains("x wrong   <p> the reason"), "{page}");
}

#[test]
fn a_line_is_drawn_from_either_side_and_named() {
    let board = diagram("ba3 Ke1").attack(at("a3"), at("d6")).line(at("g1"), at("f3"), StrokeStyle::Arrow);
    let page = piped(board.clone(), BoardStyle::Ascii);
    assert!(page.contains("  4  . / . . . . . .\n  3 <b>. . . . ^ . .\n"), "{page}");
    assert!(page.contains("g1->f3 arrow   a3->d6 line of attack"), "{page}");
    let page = piped(Diagram { view: Side::Black, ..board }, BoardStyle::Ascii);
    assert!(page.contains("  3  . . v . . . .<b>\n  4  . . . . . . / .\n"), "{page}");
    assert!(page.contains("h g f e d c b a"), "{page}");
}

#[test]
fn shading_is_hidden_or_shown_on_request() {
    let shaded = |shading| Diagram { shading, size: 5, ..diagram("") };
    assert!(
        piped(shaded(Shading::Shown), BoardStyle::Ascii)
            .contains("  1 ::: . ::: . :::\n     a  b  c  d  e\n")
    );
    for style in [BoardStyle::Large, BoardStyle::Compact] {
        let page = Painter::default().page(
            &[Block::Board(shaded(Shading::Hidden))],
            None,
            look(style, Some((120, 45))),
        );
        let grounds: std::collections::HashSet<_> =
            page.split("48;5;").skip(1).map(|it| it.split('m').next()).collect();
        assert_eq!(grounds.len(), 1, "{grounds:?}");
    }
}

#[test]
fn a_blindfold_lists_the_pieces_and_draws_none() {
    let page = piped(Diagram { blindfold: true, ..diagram("Re4 kh8") }, BoardStyle::Ascii);
    assert!(page.contains("White: rook on e4.\nBlack: king on h8.") && !page.contains('R'), "{page}");
}

#[test]
fn words_never_name_the_square_that_is_the_answer() {
    let board = diagram("Rc6 Ke1").mark(at("c6"), Mark::Mystery).line(at("c1"), at("c6"), StrokeStyle::Arrow);
    let page = piped(Diagram { view: Side::Black, ..board }, BoardStyle::Words);
    assert!(!page.contains("c6") && page.contains("a white rook"), "{page}");
    assert!(page.contains("column number 6 counting from your left, and in row number 3"), "{page}");
}

#[test]
fn words_are_plain_sentences_in_every_language() {
    let board = MARKS
        .into_iter()
        .zip(Square::all())
        .fold(diagram("Ra1 kh8"), |board, (mark, on)| board.mark(on, mark));
    let table = Block::Table(vec![vec!["Rooks".into(), Cell::Bar { done: 3, total: 9 }]]);
    let turn = [step(), refutation(), vec![Block::Board(board), table]].concat();
    for lang in Lang::ALL {
        let look = Canvas {
            voice: Voice { lang, spoken: true, pointing: false },
            ..look(BoardStyle::Words, Some((80, 24)))
        };
        let page = Painter::default().page(&turn, None, look);
        assert!(page.chars().all(|c| c.is_alphanumeric() || " \n.,:;?!'\"".contains(c)), "{page}");
    }
}

#[test]
fn a_reply_in_words_does_not_read_the_same_pieces_again() {
    let mut painter = Painter::default();
    let look = look(BoardStyle::Words, None);
    let board = || Block::Board(diagram("Re4").mark(at("e5"), Mark::Found));
    assert_eq!(painter.page(&[board()], None, look), "White: rook on e4.\nFound: e5.\n");
    assert_eq!(
        painter.page(&[Block::Verdict(Tone::Right, "Go on.".into()), board()], None, look),
        "Right. Go on.\n"
    );
    assert!(painter.page(&[board()], None, look).contains("rook on e4"));
}

#[test]
fn words_tell_a_move_as_a_move_and_a_heat_map_as_no_position() {
    let said = |diagram| piped(diagram, BoardStyle::Words);
    let moved = diagram("Rh8").mark(at("h2"), Mark::LastMove).mark(at("h8"), Mark::LastMove);
    assert!(said(moved).ends_with("Last move: the white rook from h2 to h8.\n"));
    assert_eq!(
        said(Diagram::new(&Board::default()).mark(at("a1"), Mark::Heat(3))),
        "The most mistakes: a1.\n"
    );
    let stars = diagram("Rh8").mark(at("a1"), Mark::Star).mark(at("a2"), Mark::Star);
    assert!(said(stars).contains("Stars to reach: a1 and a2."));
}

#[test]
fn tables_line_up_whatever_their_accents() {
    let row =
        |number: u8, title: &str, done| vec![number.into(), title.into(), Cell::Bar { done, total: 20 }];
    let table = [Block::Table(vec![row(9, "O pea\u{303}o", 1), row(10, "Promoção e mais", 19)])];
    let expected = " 9  O pea\u{303}o           #--------- 1/20\n10  Promoção e mais  #########- 19/20\n";
    assert_eq!(shapes(&table, look(BoardStyle::Auto, None)), expected);
    assert!(shapes(&table, look(BoardStyle::Auto, Some((30, 24)))).lines().all(|line| line.width() <= 30));
}

#[test]
fn the_little_pieces_bear_their_letters_in_the_learners_language() {
    let look = Canvas { voice: Lang::Pt.into(), ..look(BoardStyle::Auto, Some((80, 24))) };
    let page = shapes(&[Block::Board(Diagram::new(&Board::start()))], look);
    let letters: String = page.chars().filter(char::is_ascii_uppercase).collect();
    assert_eq!(letters, "TCBDRBCT".repeat(2), "{page}");
}

#[test]
fn a_board_that_text_would_push_off_the_screen_is_drawn_again() {
    let mut painter = Painter::default();
    let look = look(BoardStyle::Compact, Some((80, 24)));
    let board = diagram("Re4");
    let hint = [Block::Hint("Canvas.".into()), question()];
    painter.page(&[Block::Board(board.clone()), question()], None, look);
    let drawn = [(); 5].map(|()| painter.page(&hint, Some(board.clone()), look).contains('♜'));
    assert_eq!(drawn, [false, false, false, false, true]);
}

#[test]
fn words_say_each_thing_once() {
    let mut painter = Painter::default();
    let look = look(BoardStyle::Words, None);
    let board = diagram("Re4").mark(at("e4"), Mark::Focus);
    let ask = "Which squares does the rook on e4 attack?\n";
    let first = painter.page(&[Block::Board(board.clone()), question()], None, look);
    assert_eq!(first, format!("White: rook on e4.\n{ask}Type squares, like: a1 b2\n"));
    assert_eq!(painter.page(&[Block::Board(board.told(true)), question()], None, look), ask);
}

#[test]
fn a_one_step_arrow_on_the_little_board_is_too_thin_to_pass_for_a_piece() {
    let drawn = |diagram| shapes(&[Block::Board(diagram)], look(BoardStyle::Auto, Some((80, 24))));
    let plain = drawn(diagram("pa6"));
    let arrowed = drawn(diagram("pa6").line(at("b7"), at("a6"), StrokeStyle::Arrow));
    assert_eq!(arrowed.matches('█').count(), plain.matches('█').count(), "{arrowed}");
}
