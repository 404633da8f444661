//! A page with a chosen number of exercises, whose boards grow or shrink to fill it.

use std::ops::RangeInclusive;

use maud::html;

use super::card::paragraph;
use super::form;
use super::parts::Placed;
use crate::exercise::Expects;
use crate::teacher::html::{self, Html};
use crate::text::{Lang, Text};

pub const PER_PAGE: RangeInclusive<u8> = 1..=20;

/// The columns and rows in which so many squares are largest on an upright page.
fn grid(per_page: usize) -> (usize, usize) {
    let columns = match per_page {
        ..=2 => 1,
        3..=6 => 2,
        7..=15 => 3,
        _ => 4,
    };
    (columns, per_page.div_ceil(columns))
}

/// One page of cards, which may be fewer than `per_page`.
pub(super) fn page(placed: &[Placed], per_page: usize, lang: Lang) -> Html {
    let (columns, rows) = grid(per_page);
    let ask = |its: &Placed| its.card.task.as_ref().map(|task| task.ask.plain(lang));
    // A question that all of them share is put once, at the top.
    let shared = ask(&placed[0])
        .filter(|first| placed.len() > 1 && placed.iter().all(|its| ask(its).as_ref() == Some(first)));
    html! {
        @if let Some(ask) = &shared { p.ask.legend { (ask) } }
        div.grid.small[columns > 2] style={ "--columns:" (columns) ";--rows:" (rows) } {
            @for its in placed { (cell(its, shared.is_none(), lang)) }
        }
    }
}

fn cell(placed: &Placed, asks: bool, lang: Lang) -> Html {
    let card = &placed.card;
    let said = Text::Lines(vec![placed.follows(), card.text.clone(), card.facts.clone()]);
    html! {
        article.card.cell.told[card.task.is_none()] {
            div.label { b.number { (placed.number) } (placed.turn(lang)) }
            @if let Some(board) = &card.board { figure { (html::diagram(board, lang)) } }
            (paragraph("text", &said, lang))
            @if let Some(task) = &card.task {
                @if asks { (paragraph("ask", &task.ask, lang)) }
                @if matches!(task.expects, Expects::Word(_)) { (form::choices(&task.expects, lang)) } @else { div.rule {} }
            }
        }
    }
}
