//! Lessons on paper: the exercises with room to answer, and then the key on a page of its own.
//!
//! Everything comes from an [`Attempt`](crate::exercise::Attempt) at each step, so the sheet asks and
//! accepts what the tutor does.

mod card;
mod form;
mod key;
mod parts;

use maud::html;
use rayon::prelude::*;

use self::card::PrintedStep;

use self::parts::Placed;
use super::html::{self, Html};
use crate::chess::Role;
use crate::exercise::{Context, Expects};
use crate::lesson::Lesson;
use crate::text::{Lang, Text, Word, msg};

const COMMAND: &str = "worksheet";

/// The page for `lessons`, `with_key` or without. `step_done` is called after each step, from any thread.
pub fn page(
    lessons: &[Lesson],
    with_key: bool,
    context: &Context,
    step_done: &(dyn Fn() + Sync),
) -> Result<String, Text> {
    let arranged = |lesson: &Lesson| {
        let cards =
            lesson.steps.par_iter().map(|step| Ok(PrintedStep::of(&step.prove(context.budget)?, context)));
        cards.inspect(|_| step_done()).collect::<Result<_, Text>>().map(parts::arrange)
    };
    let printed: Vec<_> =
        lessons.iter().map(|lesson| Ok((&lesson.title, arranged(lesson)?))).collect::<Result<_, Text>>()?;
    let lang = context.lang;
    let asking = || printed.iter().filter(|(_, cards)| cards.iter().any(|its| its.card.task.is_some()));
    let body = html! {
        main {
            @for (title, cards) in &printed {
                @let parts = cards.last().map_or(1, |last| last.part);
                @for part in cards.chunk_by(|one, next| one.part == next.part) { (sheet(title, part, parts, lang)) }
            }
            @if with_key && asking().next().is_some() {
                section.key { @for (title, cards) in asking() { (answers(title, cards, lang)) } }
            }
        }
    };
    let title = Text::And(lessons.iter().take(3).map(|lesson| lesson.title.clone()).collect());
    Ok(html::page(COMMAND, lang, &title, include_str!("sheet.css"), &body))
}

/// Whether `text` is a page that [`page`] wrote.
pub fn is_worksheet(text: &str) -> bool {
    html::is_page(COMMAND, text)
}

/// The cards of one of a lesson's `parts`.
fn sheet(title: &Text, placed: &[Placed], parts: usize, lang: Lang) -> Html {
    let blank = |label: Text| html! { (label.plain(lang)) span {} };
    let part = placed[0].part;
    let cards = || placed.iter().map(|its| &its.card);
    let is_tight = cards().all(|card| card.is_brief(lang));
    let plays = cards().filter_map(|card| card.task.as_ref()).any(|task| task.expects == Expects::Move);
    let legend = Text::from(msg!("paper-legend-moves").when(plays))
        .then(msg!("paper-legend-last-move").when(cards().any(|card| !card.last_move.is_empty())));
    let legend = Text::from(legend.when(is_tight)).then(plays.then(|| letters(lang)));
    let which = msg!("paper-part", part = part, parts = parts).then(msg!("paper-part-later").when(part > 1));
    html! {
        section.sheet {
            header {
                h1 { (html::text(title, lang)) }
                p.name { (blank(msg!("paper-name"))) (blank(msg!("paper-date"))) }
            }
            @if parts > 1 { p.legend { (html::text(&which, lang)) } }
            @if !legend.is_empty() { p.how.legend { (html::text(&legend, lang)) } }
            div.cards.three[is_tight] {
                @for its in placed { (its.card.html(its.number, its.follows, is_tight, lang)) }
            }
        }
    }
}

/// "K king, Q queen, …"
fn letters(lang: Lang) -> Text {
    let named =
        |role: Role| format!("{} {}", lang.lexicon().letters[role as usize], Word::role(role).shown(lang));
    Text::Series(
        [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight]
            .map(|role| named(role).into())
            .into(),
    )
}

fn answers(title: &Text, placed: &[Placed], lang: Lang) -> Html {
    let mut tasks: Vec<_> =
        placed.iter().filter_map(|its| Some((its.number, its.card.task.as_ref()?))).collect();
    tasks.sort_by_key(|&(number, _)| number);
    html! {
        h2 { (html::text(&msg!("paper-key", title = title.clone()), lang)) }
        div.answers {
            @for (number, task) in tasks { div.answer { b.number { (number) } (task.key.html(lang)) } }
        }
    }
}
