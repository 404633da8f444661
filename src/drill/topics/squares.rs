//! The names and the colours of the squares.

use super::attacks::lone_piece;
use super::{Making, Spec, trap};
use crate::chess::{Bitboard, Shade, Side, Square};
use crate::drill::stage::Scene;
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

pub const NAME: Spec = Spec {
    name: "name-square",
    trains: &[Ability::NameSquare],
    names: "topic-name-square",
    title: "drill-title-name-square",
    pieces: &[],
    traps: &[trap(Code::WrongFile, 1, &[]), trap(Code::WrongRank, 1, &[]), trap(Code::WrongSquare, 1, &[])],
    making: Making::Own(name),
};

pub const COLOR: Spec = Spec {
    name: "square-color",
    trains: &[Ability::SquareColor],
    names: "topic-square-color",
    title: "drill-title-square-color",
    pieces: &[],
    traps: &[trap(Code::OtherColor, 1, &[])],
    making: Making::Own(color),
};

/// The last two levels are seen from Black's side.
fn facing(fields: Fields, level: u8) -> Fields {
    if level >= 4 { fields.with("view", Side::Black.name()) } else { fields }
}

fn name(workshop: &mut Workshop) -> Option<Fields> {
    let (position, square) = if workshop.level == 1 {
        lone_piece(workshop)?
    } else {
        let scene = Scene { men: workshop.graded([8, 8, 24, 10, 26]), ..workshop.scene() };
        (workshop.search(scene, |_, position| Some(*position))?, workshop.dice.square(Bitboard::FULL)?)
    };
    Some(facing(step("name-square", &position).with("square", square.to_string()), workshop.level))
}

/// Colours are counted from a corner, so they are harder to tell towards the middle.
fn color(workshop: &mut Workshop) -> Option<Fields> {
    let (outermost, innermost) = workshop.graded([(0, 0), (0, 1), (0, 3), (0, 3), (1, 3)]);
    let ring = |square: &Square| [square.file(), square.rank()].map(|n| n.min(7 - n)).into_iter().min();
    let shade = Bitboard::shade(workshop.answer([Shade::Light, Shade::Dark]));
    let squares =
        shade.filter(|square| ring(square).is_some_and(|ring| (outermost..=innermost).contains(&ring)));
    let square = workshop.dice.square(squares)?;
    Some(facing(
        Fields::default().with("kind", "square-color").with("square", square.to_string()),
        workshop.level,
    ))
}
