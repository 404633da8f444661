//! One step as it is printed.

use std::sync::Arc;

use maud::html;

use super::form::{self, Form};
use super::key::Key;
use crate::chess::{Game, Side};
use crate::exercise::{Attempt, Context, Step};
use crate::teacher::html::{self, Html};
use crate::text::{Diagram, Lang, Text, msg};

/// With no more characters than this to each, three exercises fit side by side.
const BRIEF: usize = 140;

pub(super) struct Card {
    /// From the board as written, through the moves `played`.
    pub game: Game,
    /// Whether the board is `"previous"`.
    pub continues: bool,
    board: Option<Diagram>,
    text: Text,
    turn: Option<(Side, Text)>,
    pub last_move: Text,
    facts: Text,
    /// None for an explanation.
    pub task: Option<Task>,
}

pub(super) struct Task {
    ask: Text,
    pub form: Form,
    pub key: Key,
}

impl Card {
    pub fn of(step: &Arc<Step>, context: &Context) -> Self {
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
        let continues = step.follows().is_some();
        Self {
            game: step.setting.game.clone(),
            continues,
            board,
            text: Text::Lines(text.collect()),
            turn,
            last_move,
            facts,
            task,
        }
    }

    pub fn is_brief(&self, lang: Lang) -> bool {
        let words =
            self.text.clone().then(self.facts.clone()).then(self.task.as_ref().map(|task| task.ask.clone()));
        self.board.is_some() && words.plain(lang).chars().count() <= BRIEF
    }

    /// `follows` is the number of the exercise whose answer its board shows.
    pub fn html(&self, number: usize, follows: Option<usize>, is_tight: bool, lang: Lang) -> Html {
        let paragraph = |class: &str, text: &Text| {
            html! { @if !text.is_empty() { p class=(class) { (html::text(text, lang)) } } }
        };
        html! {
            article.card.told[self.task.is_none()] {
                b.number { (number) }
                @if let Some(board) = &self.board { figure { (html::diagram(board, lang)) } }
                div.words {
                    (paragraph("how", &follows.map(|number| msg!("paper-follows", number = number)).into()))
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
