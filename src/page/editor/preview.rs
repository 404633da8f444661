//! The step in view as `check` finds it: its question, all its answers, and its problems.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Editor, fields, kind_of};
use crate::chess::{Bitboard, Side, Square};
use crate::exercise::{Attempt, Context, Sequel, Step, WrittenStep};
use crate::lesson::{self, Draft};
use crate::page::json::{blocks, diagram};
use crate::search::Budget;
use crate::source::{Problem, Source, canonical};
use crate::teacher::check::{self, LessonFile};
use crate::teacher::worksheet;
use crate::text::{Block, Diagram, Lang, Mark, Text, Tone, Voice, msg};

pub(super) struct Preview {
    /// Unless it cannot be graded.
    step: Option<Arc<Step>>,
    pub problems: Vec<Block>,
    is_sound: bool,
}

/// What `check` finds in a file.
pub(super) fn problems(source: Source, lang: Lang) -> Vec<Problem> {
    let context = Context { lang, budget: &Budget::default() };
    check::check(vec![LessonFile::new(source)], &context, &|| {}).remove(0).problems
}

/// `label` gives what the teacher sees in place of a key.
pub(super) fn told(
    problem: &Problem,
    opening: Option<Text>,
    lang: Lang,
    label: fn(&str) -> Option<Text>,
) -> Block {
    let tone = if problem.is_error() { Tone::Wrong } else { Tone::Warning };
    Block::Verdict(
        tone,
        Text::from(opening).then(problem.words_naming(Voice { pointing: true, ..lang.into() }, label)),
    )
}

impl Editor {
    /// The step in view, after those that it goes on from.
    fn chain(&self) -> &[String] {
        let first =
            (1..=self.at).rfind(|&at| !Sequel::is_wanted_by(&self.document.step_keys(at))).unwrap_or(0);
        &self.document.steps[first..=self.at]
    }

    fn lesson_of(&self, steps: &str) -> Source {
        Source::new(&*self.name, self.document.head.clone() + steps)
    }

    pub(super) fn written(&self) -> Option<WrittenStep> {
        let chain = self.chain();
        let mut steps = Draft::parse(&self.lesson_of(&chain.concat())).sketch(&Budget::default());
        steps.find(|(number, _)| *number == chain.len()).map(|(_, step)| step)
    }

    pub(super) fn preview(&self) -> Preview {
        let written = self.written();
        // Only this step is checked, so a long lesson answers as quickly as a short one.
        let steps = match &written {
            Some(step) if step.follows().is_some() => lesson::write_step(&step.standing_alone()),
            _ => self.chain().concat(),
        };
        let problems = problems(self.lesson_of(&steps), self.lang);
        // The page is already asking for the key that has the focus, so its absence is no fault yet.
        let is_awaited = self.focus.as_ref().is_some_and(|key| {
            self.keys().get(key).is_none()
                && kind_of(&self.keys())
                    .is_some_and(|kind| kind.keys.first().is_some_and(|first| first.name == key))
        });

        Preview {
            step: written.and_then(|step| step.prove(&Budget::default()).ok()),
            is_sound: !problems.iter().any(Problem::is_error),
            problems: problems
                .iter()
                .filter(|_| !is_awaited)
                .map(|problem| told(problem, None, self.lang, fields::key_label))
                .collect(),
        }
    }

    /// The pupil's own board where it has the same pieces, since that shows the marks too.
    fn diagram(&self, attempt: Option<&Attempt>) -> Diagram {
        let keys = self.keys();
        let (plies, position) = self.in_view().unwrap_or_default();
        let own = attempt
            .map(Attempt::diagram)
            .filter(|its| its.board == *position.board() && its.size == 8 && plies.is_empty());
        let squares = |key| {
            fields::words(&keys, key, self.lang).split(' ').filter_map(Square::parse).collect::<Bitboard>()
        };
        let view = keys.text("view").and_then(|name| self.lesson_lang().lexicon().side(&canonical(name)));
        own.unwrap_or_else(|| {
            let plain = Diagram::new(position.board()).seen_from(view.unwrap_or_default());
            plain
                .mark(squares("square"), Mark::Focus)
                .mark(squares("stars"), Mark::Star)
                .last_move(plies.last().map(|ply| ply.1))
        })
    }

    pub(super) fn step_json(&self, preview: &Preview, voice: Voice) -> Value {
        let keys = self.keys();
        let kind = kind_of(&keys);
        let attempt = preview.step.clone().map(Attempt::new);
        let question = attempt.as_ref().map(Attempt::question);
        let mut said = Vec::new();
        if let Some((step, question)) =
            preview.step.as_ref().zip(question.as_ref()).filter(|_| preview.is_sound)
        {
            let budget = Budget::default();
            let answers = worksheet::answers(step, &Context { lang: self.lang, budget: &budget });
            let standing =
                if step.is_proved(&budget) { msg!("editor-proved") } else { msg!("editor-played-through") };
            said.extend(step.text.clone().map(Block::Prose));
            said.extend(attempt.as_ref().map(|attempt| Block::Note(attempt.facts().text())));
            said.extend(answers.into_iter().flat_map(|(answer, others)| {
                let answer = standing.clone().then(msg!("check-show-answer", answer = answer));
                [
                    Block::Heading(question.ask.clone()),
                    Block::Verdict(Tone::Right, Text::Lines(vec![answer, others])),
                ]
            }));
        }
        json!({
            "kind": kind.map(|kind| kind.name),
            "board": diagram(&self.diagram(attempt.as_ref()), voice),
            "isBlackToMove": self.set_up().is_ok_and(|position| position.turn() == Side::Black),
            "said": blocks(&said, voice),
            "form": kind.map_or(json!([[], [], []]), |kind| fields::form(kind, &keys, question.as_ref().map(|its| &its.expects), voice)),
        })
    }
}
