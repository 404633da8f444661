//! Lessons on paper: the exercises with room to answer, and then the key on a page of its own.
//!
//! Everything comes from an [`Attempt`] at each step, so the sheet asks and accepts what the tutor does.

mod form;
mod key;

use std::sync::Arc;

use maud::html;
use rayon::prelude::*;

use self::form::Form;
use self::key::Key;
use super::html::{self, Html};
use crate::chess::Side;
use crate::exercise::{Attempt, Context, Step};
use crate::lesson::Lesson;
use crate::text::{Diagram, Lang, Text, msg};

/// Tells a page that this module wrote.
const SIGNATURE: &str = "<main class=\"chess-tutor-worksheet\">";

/// With no more characters than this to each, three exercises fit side by side.
const BRIEF: usize = 140;

/// One step, ready to print.
struct Card {
    board: Option<Diagram>,
    text: Text,
    turn: Option<(Side, Text)>,
    last_move: Text,
    facts: Text,
    /// None for an explanation.
    task: Option<Task>,
}

struct Task {
    ask: Text,
    form: Form,
    key: Key,
}

/// The page for `lessons`. `step_done` is called after each step, from any thread.
pub fn page(lessons: &[Lesson], context: &Context, step_done: &(dyn Fn() + Sync)) -> String {
    let cards = |lesson: &Lesson| {
        lesson
            .steps
            .par_iter()
            .map(|step| Card::of(step, context))
            .inspect(|_| step_done())
            .collect::<Vec<_>>()
    };
    let sheets: Vec<_> = lessons.iter().map(|lesson| (&lesson.title, cards(lesson))).collect();
    let lang = context.lang;
    let asking = || sheets.iter().filter(|(_, cards)| cards.iter().any(|card| card.task.is_some()));
    let body = html! {
        main.chess-tutor-worksheet {
            @for (title, cards) in &sheets { (sheet(title, cards, lang)) }
            @if asking().next().is_some() {
                section.key { @for (title, cards) in asking() { (answers(title, cards, lang)) } }
            }
        }
    };
    let title = Text::And(lessons.iter().take(3).map(|lesson| lesson.title.clone()).collect());
    html::page(lang, &title, include_str!("sheet.css"), &body)
}

/// Whether `text` is a page that [`page`] wrote, which can be made again at will.
pub fn is_worksheet(text: &str) -> bool {
    text.contains(SIGNATURE)
}

fn sheet(title: &Text, cards: &[Card], lang: Lang) -> Html {
    let blank = |label: Text| html! { (label.plain(lang)) span {} };
    let numbers = cards.iter().scan(0, |count, card| {
        *count += usize::from(card.task.is_some());
        Some(*count)
    });
    let is_tight = cards.iter().all(|card| card.is_brief(lang));
    let plays = cards.iter().filter_map(|card| card.task.as_ref()).any(|task| task.form == Form::Play);
    let legend = Text::from(msg!("paper-legend-moves").when(plays))
        .then(msg!("paper-legend-last-move").when(cards.iter().any(|card| !card.last_move.is_empty())));
    html! {
        section.sheet {
            header {
                h1 { (html::text(title, lang)) }
                p.name { (blank(msg!("paper-name"))) (blank(msg!("paper-date"))) }
            }
            @if is_tight && !legend.is_empty() { p.how.legend { (html::text(&legend, lang)) } }
            div.cards.three[is_tight] {
                @for (card, number) in cards.iter().zip(numbers) { (card.html(number, is_tight, lang)) }
            }
        }
    }
}

fn answers(title: &Text, cards: &[Card], lang: Lang) -> Html {
    html! {
        h2 { (html::text(&msg!("paper-key", title = title.clone()), lang)) }
        div.answers {
            @for (task, number) in cards.iter().filter_map(|card| card.task.as_ref()).zip(1..) {
                div.answer { b.number { (number) } (task.key.html(lang)) }
            }
        }
    }
}

impl Card {
    fn of(step: &Arc<Step>, context: &Context) -> Self {
        let attempt = Attempt::new(Arc::clone(step));
        let task = step.kind.asks.then(|| {
            let (ask, form) = form::for_paper(attempt.question());
            Task { key: Key::of(step, &form, context), ask, form }
        });
        // What follows an explanation has no answer to wait for.
        let text = [step.text.clone(), step.after.clone().filter(|_| task.is_none())].into_iter().flatten();
        let board = attempt.shows_board().then(|| attempt.diagram());
        let mut facts = attempt.facts();
        let turn = form::take(&mut facts, "fact-turn").map(|words| (attempt.position().turn(), words));
        let last_move = form::take(&mut facts, "fact-last-move").into();
        Self { board, text: Text::Lines(text.collect()), turn, last_move, facts, task }
    }

    fn is_brief(&self, lang: Lang) -> bool {
        let words =
            self.text.clone().then(self.facts.clone()).then(self.task.as_ref().map(|task| task.ask.clone()));
        self.board.is_some() && words.plain(lang).chars().count() <= BRIEF
    }

    fn html(&self, number: usize, is_tight: bool, lang: Lang) -> Html {
        let paragraph = |class: &str, text: &Text| {
            html! { @if !text.is_empty() { p class=(class) { (html::text(text, lang)) } } }
        };
        html! {
            article.card.told[self.task.is_none()] {
                @if self.task.is_some() { b.number { (number) } }
                @if let Some(board) = &self.board { figure { (html::diagram(board, lang)) } }
                div.words {
                    (paragraph("text", &self.text))
                    @if !is_tight { (paragraph("facts", &self.last_move)) }
                    (paragraph("facts", &self.facts))
                    @if let Some((side, words)) = &self.turn {
                        (paragraph(&format!("turn {}", side.name()), words))
                    }
                    @if let Some(task) = &self.task {
                        (paragraph("ask", &task.ask))
                        (task.form.html(task.key.moves, is_tight, lang))
                    }
                }
            }
        }
    }
}
