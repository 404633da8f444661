//! A question for a pencil. What the tutor asks a learner to type tells what room to leave for it.

use maud::html;

use crate::exercise::Question;
use crate::teacher::html::{self, Html};
use crate::text::{Lang, Text, msg};

/// The shape of an answer. It comes from the prompt and not the solution, so it gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Square,
    Squares,
    Number,
    Letter,
    OneOf(Vec<Text>),
    /// A move, or the moves of both sides.
    Play,
    /// Every move that does something.
    Moves,
    Route,
    Queens,
    Tour,
    /// An ending, which cannot be written down before it is played.
    Game,
    /// Of a kind that nothing more is known about.
    Free,
}

/// The question in words that suit paper, and the shape of its answer.
pub(super) fn for_paper(Question { ask, how }: Question) -> (Text, Form) {
    let form = match id(&how) {
        Some("how-square") => Form::Square,
        Some("how-list" | "how-list-pieces" | "how-list-plain") => Form::Squares,
        Some("how-number") => Form::Number,
        Some("how-choice") => Form::Letter,
        Some("how-pick") => match argument(&how, "words") {
            Text::Or(words) => Form::OneOf(words),
            _ => Form::Free,
        },
        Some("how-move") => Form::Play,
        Some("route-how") => Form::Route,
        Some("queens-how") => Form::Queens,
        Some("tour-how") => Form::Tour,
        Some("how-all-moves") => Form::Moves,
        _ => Form::Free,
    };
    let Text::Lines(mut lines) = ask else { return (ask, form) };
    // On paper the tutor does not play.
    let ending = lines.first().and_then(|first| match id(first)? {
        "endgame-ask-mate" => Some(msg!("paper-ending-mate", side = argument(first, "side"))),
        "endgame-ask-promote" => Some(msg!("paper-ending-promote", side = argument(first, "side"))),
        _ => None,
    });
    let is_game = ending.is_some() || lines.first().and_then(id) == Some("endgame-ask-draw");
    lines.splice(..usize::from(ending.is_some()), ending);
    (Text::Lines(lines), if is_game { Form::Game } else { form })
}

/// Takes the message `wanted` out of some sentences.
pub(super) fn take(text: &mut Text, wanted: &str) -> Option<Text> {
    match text {
        Text::Sentences(parts) => parts.iter_mut().find_map(|part| take(part, wanted)),
        _ => (id(text) == Some(wanted)).then(|| std::mem::take(text)),
    }
}

fn id(text: &Text) -> Option<&'static str> {
    if let Text::Message(id, _) = text { Some(id) } else { None }
}

fn argument(text: &Text, name: &str) -> Text {
    let Text::Message(_, arguments) = text else { return Text::default() };
    arguments.iter().find(|(its, _)| *its == name).map(|(_, value)| value.clone()).into()
}

impl Form {
    /// How to answer, and the room for it. The solution has so many `moves` of the learner's.
    /// A sheet that `is_tight` says once, at its top, how moves are written.
    pub fn html(&self, moves: usize, is_tight: bool, lang: Lang) -> Html {
        let (how, lines) = match self {
            Self::Square => (Some(msg!("paper-how-square")), 1),
            Self::Squares => (Some(msg!("paper-how-squares")), 2),
            Self::Number => (Some(msg!("paper-how-number")), 1),
            Self::Letter => (Some(msg!("paper-how-letter")), 1),
            Self::OneOf(_) => (Some(msg!("paper-how-circle")), 0),
            Self::Play if moves > 1 => (msg!("paper-how-line").when(!is_tight), 0),
            Self::Play => (msg!("paper-how-move").when(!is_tight), 1),
            Self::Moves => (Some(msg!("paper-how-moves")), 2),
            Self::Route => (Some(msg!("paper-how-route")), 2),
            Self::Queens => (Some(msg!("paper-how-queens")), 1),
            Self::Tour => (Some(msg!("paper-how-tour")), 0),
            Self::Game => (Some(msg!("paper-how-game")), 3),
            Self::Free => (None, 2),
        };
        html! {
            @if let Some(how) = how { p.how { (html::text(&how, lang)) } }
            @if let Self::OneOf(words) = self {
                p.choices { @for word in words { span { (html::text(word, lang)) } " " } }
            }
            @if *self == Self::Play && moves > 1 {
                div.moves { @for number in 1..=moves { div.rule { (number) "." } } }
            }
            @for _ in 0..lines { div.rule {} }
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

    /// The reference has an example of every kind, so this fails when a kind's prompt is new or renamed.
    #[test]
    fn every_kind_has_a_form_and_no_question_speaks_of_typing_or_of_the_tutor() {
        let blocks = include_str!("../../../docs/lesson-format.md").split("```toml\n").skip(1);
        let examples =
            blocks.filter_map(|block| block.split("```").next()).filter(|text| text.starts_with("[[step]]"));
        let read = |example| {
            lesson::read(&Source::new("a", format!("title = \"1\"\n{example}")), &Budget::default())
        };
        let steps: Vec<_> = examples.flat_map(|example| read(example).0.unwrap().steps).collect();
        assert!(steps.len() > 24);
        for step in steps.iter().filter(|step| step.kind.asks) {
            let (ask, form) = for_paper(Attempt::new(step.prove(&Budget::default()).unwrap()).question());
            let ask = ask.plain(Lang::En);
            assert_ne!(form, Form::Free, "{}", step.kind.name);
            assert_eq!(form == Form::Game, step.kind.name == "endgame");
            assert!(!ask.to_lowercase().contains("type ") && !ask.contains(" I "), "{ask}");
        }
    }
}
