//! The room that an answer gets on paper.

use maud::html;

use crate::exercise::{Answer, Expects};
use crate::teacher::html::{self, Html};
use crate::text::{Lang, msg};

/// How to answer, and the room for it. The solution has so many `moves` of the learner's.
/// A sheet that `is_tight` says once, at its top, how moves are written.
pub(super) fn html(expects: &Expects, moves: usize, is_tight: bool, lang: Lang) -> Html {
    let (how, lines) = match expects {
        Expects::Square | Expects::SquareName => (Some(msg!("paper-how-square")), 1),
        Expects::Squares => (Some(msg!("paper-how-squares")), 2),
        Expects::Choice(options) if matches!(options[0].answer, Answer::Letter(_)) => {
            (Some(msg!("paper-how-letter")), 1)
        }
        Expects::Number | Expects::Choice(_) => (Some(msg!("paper-how-number")), 1),
        Expects::Word(_) => (Some(msg!("paper-how-circle")), 0),
        Expects::Move if moves > 1 => (msg!("paper-how-line").when(!is_tight), 0),
        Expects::Move => (msg!("paper-how-move").when(!is_tight), 1),
        Expects::Moves => (Some(msg!("paper-how-moves")), 2),
        Expects::Route => (Some(msg!("paper-how-route")), 2),
        Expects::Queens => (Some(msg!("paper-how-queens")), 1),
        Expects::Tour => (Some(msg!("paper-how-tour")), 0),
        Expects::GameMove => (Some(msg!("paper-how-game")), 3),
        Expects::Continue | Expects::Command | Expects::Promotion(_) => (None, 0),
    };
    html! {
        @if let Some(how) = how { p.how { (html::text(&how, lang)) } }
        (choices(expects, lang))
        @if *expects == Expects::Move && moves > 1 {
            div.moves { @for number in 1..=moves { div.rule { (number) "." } } }
        }
        @for _ in 0..lines { div.rule {} }
    }
}

/// The words of which one is to be circled.
pub(super) fn choices(expects: &Expects, lang: Lang) -> Html {
    html! {
        @if let Expects::Word(words) = expects {
            p.choices { @for &word in words { span { (html::text(&word.into(), lang)) } " " } }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercise::Attempt;
    use crate::lesson;
    use crate::search::Budget;
    use crate::source::Source;

    /// The reference has an example of every kind.
    #[test]
    fn every_kind_has_a_form_and_no_question_speaks_of_typing_or_of_the_tutor() {
        let blocks = include_str!("../../../docs/reference/lesson-format.md").split("```toml\n").skip(1);
        let examples =
            blocks.filter_map(|block| block.split("```").next()).filter(|text| text.starts_with("[[step]]"));
        let read = |example| {
            lesson::read(&Source::new("a", format!("title = \"1\"\n{example}")), &Budget::default())
        };
        let steps: Vec<_> = examples.flat_map(|example| read(example).0.unwrap().steps).collect();
        assert!(steps.len() > 24);
        for step in steps.iter().filter(|step| step.kind.asks) {
            let question = Attempt::new(step.prove(&Budget::default()).unwrap()).question_on_paper();
            let ask = question.ask.plain(Lang::En);
            assert!(html(&question.expects, 1, false, Lang::En).0.contains("how"), "{}", step.kind.name);
            assert_eq!(question.expects == Expects::GameMove, ["endgame", "game"].contains(&step.kind.name));
            assert!(!ask.to_lowercase().contains("type ") && !ask.contains(" I "), "{ask}");
        }
    }
}
