//! Answers to "why?" about a square or a move of any position.

use super::{king, read_move, typed};
use crate::chess::{Position, Side, Square};
use crate::text::{Diagram, Lang, Mark, Text, msg};

/// What stands on a square and who attacks it; or whether a move is legal, and why not.
pub fn why(position: &Position, query: &str, lang: Lang) -> (Text, Option<Diagram>) {
    if let Some(square) = square_in(query, lang) {
        let (text, diagram) = about_square(position, square);
        return (text, Some(diagram));
    }
    match read_move(position, query, lang) {
        Ok(answer) => {
            let trapped = king::trapped(&position.after(answer.m)).map(|reason| reason.text);
            let diagram =
                king::after(position, answer.m).caption(msg!("caption-after", played = answer.text()));
            (msg!("why-legal", played = answer.text()).then(trapped), Some(diagram))
        }
        Err(mut reply) => (reply.text(), reply.diagrams.pop()),
    }
}

/// The square that a "why?" is about: "e7", "not e7?".
pub(super) fn square_in(query: &str, lang: Lang) -> Option<Square> {
    let text = typed::bare(query);
    let words: Vec<&str> = text.split(' ').filter(|word| !typed::NOT.is(word, lang)).collect();
    Square::parse(&words.concat())
}

fn about_square(position: &Position, square: Square) -> (Text, Diagram) {
    let board = position.board();
    let mut text = match board.piece_at(square) {
        Some(piece) => msg!("why-holds", square = square, piece = piece),
        None => msg!("why-empty", square = square),
    };
    let mut diagram = Diagram::new(board).mark(square, Mark::Focus);
    for side in Side::ALL {
        let attackers = board.attackers(square, side);
        let defends = board.side(side).has(square);
        text = text.then(
            msg!("why-attackers", pieces = Text::pieces_on(board, attackers), defends = defends)
                .when(attackers.any()),
        );
        diagram = diagram.attack(attackers, square);
    }
    (text.then(msg!("why-no-attackers").when(diagram.lines.is_empty())), diagram)
}
