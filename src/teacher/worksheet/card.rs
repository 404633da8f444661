//! One step as it is printed.

use std::sync::Arc;

use maud::html;

use super::form;
use super::key::AnswerKey;
use crate::chess::{Game, Side};
use crate::exercise::{Attempt, Context, Expects, Question, Step};
use crate::teacher::html::{self, Html};
use crate::text::{Diagram, Lang, Text, msg};

/// With no more characters than this to each, three exercises fit side by side.
const BRIEF: usize = 140;

pub(super) struct PrintedStep {
    /// From the board as written, through the moves `played`.
    pub game: Game,
    /// Whether the board is `"previous"`.
    pub continues: bool,
    board: Option<Diagram>,
    text: Text,
    turn: Option<Side>,
    pub last_move: Text,
    facts: Text,
    /// None for an explanation.
    pub task: Option<PrintedTask>,
}

pub(super) struct PrintedTask {
    ask: Text,
    pub expects: Expects,
    pub key: AnswerKey,
}

impl PrintedStep {
    pub fn of(step: &Arc<Step>, context: &Context) -> Self {
        let attempt = Attempt::new(Arc::clone(step));
        let task = step.kind.asks.then(|| {
            let Question { ask, expects, .. } = attempt.question_on_paper();
            PrintedTask { key: AnswerKey::of(step, &expects, context), ask, expects }
        });
        // What follows an explanation has no answer to wait for.
        let text = [step.text.clone(), step.after.clone().filter(|_| task.is_none())].into_iter().flatten();
        let board = attempt.shows_board().then(|| attempt.diagram());
        let facts = attempt.facts();
        let continues = step.follows().is_some();
        Self {
            game: step.setting.game.clone(),
            continues,
            board,
            text: Text::Lines(text.collect()),
            turn: facts.turn,
            last_move: facts.last_move.into(),
            facts: Text::from(facts.played).then(facts.rights),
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
                    @if let Some(side) = self.turn {
                        (paragraph(&format!("turn {}", side.name()), &msg!("fact-turn", side = side)))
                    }
                    @if let Some(task) = &self.task {
                        (paragraph("ask", &task.ask))
                        (form::html(&task.expects, task.key.moves, is_tight, lang))
                    }
                }
            }
        }
    }
}
