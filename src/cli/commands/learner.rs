//! `learner` in the REPL: who is learning, and changing to someone else.

use super::learn;
use crate::cli::Failure;
use crate::cli::learner::{Choices, Learner};
use crate::cli::repl::Repl;
use crate::progress::Name;
use crate::text::{Block, Text, msg};

/// `learner NAME` changes to that learner's language, style and place. With no name it says who there is.
pub fn switch(repl: &mut Repl, typed: &str) -> Result<(), Failure> {
    if typed.is_empty() {
        let others: Vec<Text> = repl.learner.others()?.iter().map(Name::text).collect();
        let others = (!others.is_empty()).then(|| msg!("learner-others", names = Text::And(others)));
        return repl
            .aside([Block::Prose(present(&repl.learner.name).then(others).then(msg!("learner-how")))]);
    }
    let name = typed_name(typed)?;
    if name.key() == repl.learner.name.key() {
        return repl.aside([Block::Prose(present(&repl.learner.name))]);
    }
    repl.end()?;
    let choices = repl.env.choices();
    repl.env.switch(name.shown().to_owned());
    repl.learner = Learner::open(repl.env)?;
    // Someone new has just typed a command in this language, and may need this board style.
    if !repl.learner.has_begun() && repl.env.choices() == Choices::default() {
        repl.env.choose(choices);
        repl.learner.keep_choices(repl.env);
    }
    repl.show([Block::Note(msg!("learner-changed", name = repl.learner.name.text()))]);
    learn::take_up(repl)
}

/// A name typed in the REPL, where no shell takes off quotes.
pub fn typed_name(typed: &str) -> Result<Name, Failure> {
    Name::parse(crate::chess::unquoted(typed)).map_err(Failure::Usage)
}

fn present(name: &Name) -> Text {
    if name.is_default() { msg!("learner-unnamed") } else { msg!("learner-present", name = name.shown()) }
}
