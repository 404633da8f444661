//! One step as it is printed.

use std::sync::Arc;

use maud::html;

use super::key::AnswerKey;
use super::parts::Placed;
use super::{form, reading};
use crate::chess::{Game, Side};
use crate::exercise::{Attempt, Context, Expects, Question, Step};
use crate::teacher::html::{self, Html};
use crate::text::{Diagram, Lang, Text, msg};

/// With no more characters than this to each, three exercises fit side by side.
const BRIEF: usize = 140;
/// The most moves that get a line each.
const MOST_MOVES: usize = 12;

pub(super) struct PrintedStep {
    /// From the board as written, through the moves `played`.
    pub game: Game,
    /// Whether the board is `"previous"`.
    pub continues: bool,
    pub board: Option<Diagram>,
    pub text: Text,
    pub turn: Option<Side>,
    pub last_move: Text,
    pub facts: Text,
    /// None for an explanation.
    pub task: Option<PrintedTask>,
}

pub(super) struct PrintedTask {
    pub ask: Text,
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
}

/// A paragraph, unless it would be empty.
pub(super) fn paragraph(class: &str, text: &Text, lang: Lang) -> Html {
    html! { @if !text.is_empty() { p class=(class) { (html::text(text, lang)) } } }
}

impl Placed {
    /// How many moves the learner has to write, with those of the steps that go straight on from this one.
    pub fn moves(&self) -> usize {
        let line = std::iter::once(&self.card).chain(self.sequel.iter().take_while(|step| step.continues));
        line.filter_map(|step| step.task.as_ref()).map(|task| task.key.moves()).sum::<usize>().min(MOST_MOVES)
    }

    pub fn follows(&self) -> Text {
        self.follows.map(|number| msg!("paper-follows", number = number)).into()
    }

    pub fn turn(&self, lang: Lang) -> Html {
        html! {
            @if let Some(side) = self.card.turn {
                (paragraph(&format!("turn {}", side.name()), &msg!("fact-turn", side = side), lang))
            }
        }
    }

    /// A card that `is_tight` stands three across. One that `is_titled` opens a chapter.
    pub fn html(&self, is_tight: bool, is_titled: bool, lang: Lang) -> Html {
        let card = &self.card;
        let (title, text) =
            if is_titled { reading::titled(&card.text, lang) } else { (None, card.text.clone()) };
        html! {
            article.card.told[card.task.is_none()] {
                b.number { (self.number) }
                @if let Some(board) = &card.board { figure { (html::diagram(board, lang)) } }
                div.words {
                    @if let Some(title) = title { h3 { (title) } }
                    (paragraph("how", &self.follows(), lang))
                    (paragraph("text", &text, lang))
                    @if !is_tight { (paragraph("facts", &card.last_move, lang)) }
                    (paragraph("facts", &card.facts, lang))
                    (self.turn(lang))
                    @if let Some(task) = &card.task {
                        (paragraph("ask", &task.ask, lang))
                        (form::html(&task.expects, self.moves(), is_tight, lang))
                    }
                }
            }
        }
    }
}
