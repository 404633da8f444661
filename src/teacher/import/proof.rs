//! One entry's steps, written and put through `check`.

use super::Material;
use super::steps::Steps;
use crate::chess::Side;
use crate::exercise::Context;
use crate::lesson;
use crate::search::Budget;
use crate::source::{Fields, Source};
use crate::teacher::check;
use crate::text::{Lang, Text, msg};

const LONGEST_TITLE: usize = 200;
/// The most nodes for one search while an entry is made, so that no position holds up a long file.
const MOST_NODES: u64 = 2_000_000;

/// The fields are those of [`Steps`].
pub(super) struct Proved {
    pub text: String,
    pub steps: usize,
    pub questions: usize,
    pub guessed_side: Option<Side>,
    pub is_game: bool,
    pub remarks: Vec<Text>,
}

/// The lesson's own keys.
pub(super) fn head(title: &str, lang: Lang) -> String {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    lesson::write(&Fields::default().with("title", title).with("language", lang.code()))
}

/// Why a lesson of these `steps` would fail `check`.
pub(super) fn first_error(steps: &str, context: &Context) -> Option<Text> {
    check::first_error(&Source::new("lesson", head("lesson", context.lang) + steps), context)
}

/// An entry's steps, if they pass `check`. A mate may be within the prover's reach though grading every
/// defence to it is not; then the entry is made again with no search for mates.
pub(super) fn prove(material: &dyn Material, context: Context) -> Result<Proved, Text> {
    let checked = |search: Budget| {
        let mut steps = Steps::new(context, search);
        material.build(&mut steps)?;
        let Steps { mut text, count, questions, guessed_side, is_game, remarks, .. } = steps;
        if let Some(side) = guessed_side {
            text = format!("\n# {}{text}", msg!("import-side-guessed", side = side).plain(context.lang));
        }
        let error = first_error(&text, &context);
        Ok::<_, Text>(
            error.map_or(Ok(Proved { text, steps: count, questions, guessed_side, is_game, remarks }), Err),
        )
    };
    checked(context.budget.at_most(MOST_NODES))?.or_else(|_| checked(Budget::new(0))?)
}
