//! Lessons on paper: the exercises with room to answer, and then the key on a page of its own.
//!
//! Everything comes from an [`Attempt`](crate::exercise::Attempt) at each step, so the sheet asks and
//! accepts what the tutor does.

mod card;
mod form;
mod key;
mod parts;
mod reading;
mod study;
mod workbook;

use std::sync::Arc;

use maud::html;
use rayon::prelude::*;

use self::card::PrintedStep;
use self::parts::Placed;
use self::reading::Place;
use self::study::Chapter;
pub use self::workbook::PER_PAGE;
use super::html::{self, Html};
use crate::chess::Role;
use crate::exercise::{Context, Expects, Step};
use crate::lesson::Lesson;
use crate::text::{Lang, Text, Word, msg};

const COMMAND: &str = "worksheet";

#[derive(Clone, Copy)]
pub struct Layout {
    pub with_key: bool,
    /// So many exercises fill each page. Otherwise each takes the room that it needs.
    pub per_page: Option<u8>,
}

/// A lesson's steps, in the order of printing.
enum Arranged {
    Cards(Vec<Placed>),
    Study(Vec<Chapter>),
}

impl Arranged {
    fn of(cards: Vec<PrintedStep>, layout: Layout) -> Self {
        if !study::is_study(&cards) {
            return Self::Cards(parts::arrange(cards));
        }
        let chapters = study::chapters(cards);
        // A workbook has no room for running text.
        if layout.per_page.is_some() && chapters.iter().all(|chapter| chapter.reading.is_empty()) {
            return Self::Cards(chapters.into_iter().filter_map(|chapter| chapter.exercise).collect());
        }
        Self::Study(chapters)
    }

    /// Those that have an answer in the key.
    fn exercises(&self) -> Vec<&Placed> {
        let mut placed: Vec<&Placed> = match self {
            Self::Cards(placed) => placed.iter().filter(|its| its.card.task.is_some()).collect(),
            Self::Study(chapters) => {
                chapters.iter().filter_map(|chapter| chapter.exercise.as_ref()).collect()
            }
        };
        placed.sort_by_key(|its| its.number);
        placed
    }
}

/// The language that all the `lessons` state, unless they are also written in the `usual` one.
pub fn language(lessons: &[Arc<Lesson>], usual: Lang) -> Lang {
    let own = |lesson: &Arc<Lesson>| {
        let is_translated =
            matches!(&lesson.title, Text::Written(title) if title.iter().any(|(lang, _)| lang == usual));
        if lesson.states_lang && !is_translated { lesson.lang } else { usual }
    };
    lessons.first().map(own).filter(|&lang| lessons.iter().all(|lesson| own(lesson) == lang)).unwrap_or(usual)
}

/// The page for `lessons`. `step_done` is called after each step, from any thread.
pub fn page(
    lessons: &[Arc<Lesson>],
    layout: Layout,
    context: &Context,
    step_done: &(dyn Fn() + Sync),
) -> Result<String, Text> {
    let arranged = |lesson: &Arc<Lesson>| {
        let cards =
            lesson.steps.par_iter().map(|step| Ok(PrintedStep::of(&step.prove(context.budget)?, context)));
        cards.inspect(|_| step_done()).collect::<Result<_, Text>>().map(|cards| Arranged::of(cards, layout))
    };
    let printed: Vec<_> =
        lessons.iter().map(|lesson| Ok((&lesson.title, arranged(lesson)?))).collect::<Result<_, Text>>()?;
    let lang = context.lang;
    let keys: Vec<Html> =
        printed.iter().filter_map(|(title, steps)| key_page(title, &steps.exercises(), lang)).collect();
    let body = html! {
        main {
            @for (title, steps) in &printed {
                @match steps {
                    Arranged::Cards(placed) => (sheets(title, placed, layout, lang)),
                    Arranged::Study(chapters) => (handout(title, chapters, lang)),
                }
            }
            @if layout.with_key && !keys.is_empty() { section.key { @for key in &keys { (key) } } }
        }
    };
    let title = Text::And(lessons.iter().take(3).map(|lesson| lesson.title.clone()).collect());
    Ok(html::page(COMMAND, lang, &title, include_str!("sheet.css"), &body))
}

/// What the key says of an exercise: an answer, and then the other right ones or the reason.
pub fn answers(step: &Arc<Step>, context: &Context) -> Option<(Text, Text)> {
    PrintedStep::of(step, context).task.map(|task| (task.key.answer, task.key.remark))
}

/// Whether `text` is a page that [`page`] wrote.
pub fn is_worksheet(text: &str) -> bool {
    html::is_page(COMMAND, text)
}

fn header(title: &Text, lang: Lang) -> Html {
    let blank = |label: Text| html! { (label.plain(lang)) span {} };
    html! {
        header {
            h1 { (html::text(title, lang)) }
            p.name { (blank(msg!("paper-name"))) (blank(msg!("paper-date"))) }
        }
    }
}

/// A sheet for each part of a lesson, or in a workbook for each page.
fn sheets(title: &Text, placed: &[Placed], layout: Layout, lang: Lang) -> Html {
    let parts = placed.last().map_or(1, |last| last.part);
    let per_page = layout.per_page.map(usize::from);
    let pages = placed
        .chunk_by(|one, next| one.part == next.part)
        .flat_map(|part| part.chunks(per_page.unwrap_or(usize::MAX)));
    html! { @for page in pages { (sheet(title, page, parts, per_page, lang)) } }
}

fn sheet(title: &Text, placed: &[Placed], parts: usize, per_page: Option<usize>, lang: Lang) -> Html {
    let part = placed[0].part;
    let cards = || placed.iter().map(|its| &its.card);
    let is_tight = per_page.is_some() || cards().all(|card| card.is_brief(lang));
    let plays = cards().filter_map(|card| card.task.as_ref()).any(|task| task.expects == Expects::Move);
    let legend = Text::from(msg!("paper-legend-moves").when(plays))
        .then(msg!("paper-legend-last-move").when(cards().any(|card| !card.last_move.is_empty())));
    let legend = Text::from(legend.when(is_tight)).then(plays.then(|| letters(lang)));
    let which = msg!("paper-part", part = part, parts = parts).then(msg!("paper-part-later").when(part > 1));
    html! {
        section.sheet.filled[per_page.is_some()] {
            (header(title, lang))
            @if parts > 1 { p.legend { (html::text(&which, lang)) } }
            @if !legend.is_empty() { p.how.legend { (html::text(&legend, lang)) } }
            @if let Some(per_page) = per_page { (workbook::page(placed, per_page, lang)) }
            @else { div.cards.three[is_tight] { @for its in placed { (its.html(is_tight, false, lang)) } } }
        }
    }
}

fn handout(title: &Text, chapters: &[Chapter], lang: Lang) -> Html {
    let shows_answers = chapters.iter().flat_map(|chapter| &chapter.reading).any(|step| step.task.is_some());
    let legend = Text::from(msg!("paper-legend-cover").when(shows_answers)).then(letters(lang));
    html! {
        section.sheet {
            (header(title, lang))
            p.how.legend { (html::text(&legend, lang)) }
            div.chapters {
                @for Chapter { reading, exercise } in chapters {
                    div.chapter {
                        @if !reading.is_empty() { (reading::html(reading, Place::Sheet, lang)) }
                        @if let Some(exercise) = exercise { (exercise.html(false, reading.is_empty(), lang)) }
                    }
                }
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

fn key_page(title: &Text, exercises: &[&Placed], lang: Lang) -> Option<Html> {
    let keys = exercises.iter().filter_map(|its| Some((its, &its.card.task.as_ref()?.key)));
    let key = html! {
        h2 { (html::text(&msg!("paper-key", title = title.clone()), lang)) }
        div.answers {
            @for (its, key) in keys { div.answer.long[!its.sequel.is_empty()] { b.number { (its.number) } (key.html(&its.sequel, lang)) } }
        }
    };
    (!exercises.is_empty()).then_some(key)
}
