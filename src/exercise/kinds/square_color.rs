//! `square-color`: light or dark, on a board whose colours are hidden.

use super::{Built, Key, Kind};
use crate::chess::{Shade, Square};
use crate::exercise::pick::Pick;
use crate::exercise::{Ability, Code, Keys, Reason, Reply, Setting};
use crate::text::{Diagram, Mark, Shading, Text, Word, msg};

pub const KIND: Kind =
    Kind::new("square-color", &[Key::SQUARE], build).practising(|_| Some(Ability::SquareColor));

const LIGHT: Word = Word("word-light");
const DARK: Word = Word("word-dark");

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.position();
    let square: Square = keys.required("square")?;
    let word = |square: Square| if square.shade() == Shade::Light { LIGHT } else { DARK };
    let (right, wrong) = if word(square) == LIGHT { (LIGHT, DARK) } else { (DARK, LIGHT) };
    let board = |shading| Diagram { shading, ..Diagram::new(position.board()).mark(square, Mark::Focus) };
    let foot = Square::new(square.file(), 0);
    let start = msg!("color-of", square = foot, color = word(foot));
    // The rule itself tells the colour of a1.
    let own = msg!("color-of", square = square, color = right).when(square != Square::new(0, 0));
    let fact = Text::from(own).then(msg!("color-rule"));
    let pointer =
        if square == foot { msg!("color-pointer-first-rank") } else { start.then(msg!("color-pointer")) };
    let pick = Pick::new(position, msg!("color-ask", square = square), &[LIGHT, DARK])
        .showing(board(Shading::Hidden))
        .hints(msg!("color-rule"), pointer)
        .on(right, Reply::right(fact.clone()).show(board(Shading::Shown)))
        .on(
            wrong,
            Reply::wrong(Reason { about: Some(square), ..Reason::new(Code::OtherColor, fact) })
                .show(board(Shading::Shown)),
        );
    Ok(Box::new(pick))
}
