//! The answer to "what do I do?": how to answer, in the simplest words.

use crate::exercise::Expects;
use crate::text::{Text, msg};

pub fn guidance(expects: &Expects) -> Text {
    match expects {
        Expects::Continue => msg!("guide-continue"),
        Expects::Command => msg!("guide-command"),
        Expects::SquareName => msg!("guide-square-name"),
        Expects::Square | Expects::Queens => msg!("guide-square"),
        Expects::Squares => msg!("guide-squares"),
        Expects::Number => msg!("guide-number"),
        Expects::Word(words) => {
            msg!("guide-word", words = Text::Or(words.iter().map(|&word| word.into()).collect()))
        }
        Expects::Choice(_) => msg!("guide-choice"),
        Expects::Move => msg!("guide-move"),
        Expects::GameMove => msg!("guide-game").then(msg!("guide-move")),
        Expects::Promotion(_) => msg!("guide-promotion"),
        Expects::Moves => msg!("guide-moves"),
        Expects::Route | Expects::Tour => msg!("guide-route"),
    }
}
