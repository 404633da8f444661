//! From a step's fields to a [`Step`], or to every problem in them.

use super::{Sequel, Step, WrittenStep, demo, hash, proof};
use crate::chess::{Bitboard, Move, fold};
use crate::exercise::keys::Keyword;
use crate::exercise::kinds::Built;
use crate::exercise::{Keys, Kind, Reported, Setting, kinds};
use crate::search::Budget;
use crate::source::{Fields, Problem};
use crate::text::{Lang, Stroke, StrokeStyle, Text, Translations, msg};

/// The keys that every kind takes.
const COMMON: &[&str] = &[
    "kind", "id", "board", "turn", "castling", "played", "view", "text", "question", "hint", "after",
    "marks", "arrows", "feedback", "expect", "covers", "again",
];

/// What a step takes from its lesson.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub lang: Lang,
    /// Where the step before ends, if this one asks for that.
    pub previous: Option<&'a Sequel>,
    pub budget: &'a Budget,
}

impl Step {
    /// Reads and proves a step. It comes back whenever it can be graded, even with errors such as a
    /// shorter mate; a lesson takes only steps that have none.
    pub fn read(fields: &Fields, around: &Surroundings) -> (Option<Self>, Vec<Problem>) {
        let mut keys = Keys::new(fields, around.lang, around.budget);
        let step = Parts::read(&mut keys, around.previous).and_then(|parts| parts.finish(&mut keys));
        (step.ok(), keys.problems)
    }

    /// The step if it can be graded, or else its errors.
    pub fn gradable(fields: &Fields, around: &Surroundings) -> Result<Self, Text> {
        let (step, problems) = Self::read(fields, around);
        step.ok_or_else(|| {
            problems.into_iter().filter(Problem::is_error).map(|error| error.message).collect()
        })
    }

    /// Reads a step that is known to be sound, and proves nothing. A kind reads all its keys before it
    /// searches, so it has given the hash by the time that it finds it has no budget.
    pub fn skim(fields: &Fields, around: &Surroundings) -> Option<WrittenStep> {
        Some(Parts::read(&mut Keys::new(fields, around.lang, &Budget::new(0)), around.previous).ok()?.written)
    }

    /// The problems that can be found in a step without knowing its board.
    pub fn proofread(fields: &Fields, lang: Lang) -> Vec<Problem> {
        let budget = Budget::default();
        let mut keys = Keys::new(fields, lang, &budget);
        let _ = (kind(&mut keys), Dressing::read(&mut keys));
        keys.problems
    }
}

/// What the teacher put around the question.
struct Dressing {
    /// `text`, `question`, `after` and `again`.
    prose: [Option<Text>; 4],
    hints: Vec<Text>,
    marks: Bitboard,
    arrows: Vec<Stroke>,
}

impl Dressing {
    fn read(keys: &mut Keys) -> Result<Self, Reported> {
        let [text, question, after, again] =
            ["text", "question", "after", "again"].map(|key| keys.optional::<Translations>(key));
        let hints = keys.optional::<Vec<Translations>>("hint");
        let names = keys.name("id").and(keys.name("covers"));
        let marks = keys.optional::<Bitboard>("marks");
        let arrows = arrows(keys);
        // An empty `question` would leave the learner with none.
        let said = |text: Translations| (!text.original.1.is_empty()).then(|| Text::from(text));
        names?;
        Ok(Self {
            prose: [text?, question?, after?, again?].map(|text| text.and_then(said)),
            hints: hints?.into_iter().flatten().filter_map(said).collect(),
            marks: marks?.unwrap_or_default(),
            arrows: arrows?,
        })
    }
}

/// A step as far as its kind takes it. Each part is read even when another has failed, so that one run
/// finds every problem.
struct Parts {
    written: WrittenStep,
    setting: Setting,
    dressing: Result<Dressing, Reported>,
    exercise: Built,
}

impl Parts {
    fn read(keys: &mut Keys, previous: Option<&Sequel>) -> Result<Self, Reported> {
        let (kind, known) = kind(keys);
        let setting = Setting::read(keys, previous);
        let dressing = Dressing::read(keys);
        let kind = kind?;
        let setting = setting?;
        keys.hashed.clear();
        let exercise = (kind.build)(keys, &setting);
        let position = setting.position();
        let fields = keys.respelt();
        let (hash, default_id) = hash::identify(kind, &position, std::mem::take(&mut keys.hashed));
        let id = fields.text("id").map_or(default_id, str::to_owned);
        let previous = previous.cloned().map(Box::new);
        let written = WrittenStep { id, hash, kind, fields, position, lang: keys.lang, previous, kept: None };
        Ok(Self { written, setting, dressing: known.and(dressing), exercise })
    }

    /// Holds the teacher's `expect` and `feedback` against the exercise.
    fn finish(self, keys: &mut Keys) -> Result<Step, Reported> {
        let written = self.written;
        let setting = self.setting;
        let exercise = self.exercise?;
        let expected = if written.kind.asks { proof::expect(keys, &*exercise) } else { Vec::new() };
        if !written.kind.asks && keys.has("expect") {
            keys.error("expect", msg!("expect-without-question"));
        }
        let feedback = proof::feedback(keys, &*exercise);
        let demo = if written.kind.key("demo").is_some() {
            demo::read(keys, setting.position())
        } else {
            Vec::new()
        };
        let Dressing { prose: [text, question, after, again], hints, marks, arrows } = self.dressing?;
        Ok(Step {
            written,
            setting,
            text,
            after,
            again,
            demo,
            question,
            hints,
            marks,
            arrows,
            feedback,
            expected,
            exercise,
        })
    }
}

/// The step's kind, and whether all its keys are that kind's.
fn kind(keys: &mut Keys) -> (Result<&'static Kind, Reported>, Result<(), Reported>) {
    keys.allow_misspelling("kind");
    let keywords: Vec<_> = kinds::ALL.iter().map(|&kind| Keyword(kind.name, kind)).collect();
    let kind = keys.required_choice("kind", &keywords);
    let possible = kind.as_ref().map_or(kinds::ALL, std::slice::from_ref);
    let mut known = Vec::new();
    for key in possible.iter().flat_map(|kind| kind.keys).map(|key| &key.name).chain(COMMON) {
        if !known.contains(key) {
            known.push(*key);
        }
    }
    let elsewhere = |key: &str| {
        let takers: Vec<Text> = kinds::ALL
            .iter()
            .filter(|kind| kind.key(key).is_some())
            .map(|kind| format!("\"{}\"", kind.name).into())
            .collect();
        (!takers.is_empty()).then(|| msg!("key-of-other-kinds", kinds = Text::Or(takers)))
    };
    let opening = |key: &str| match kind {
        Ok(kind) => msg!("key-unknown", key = key, kind = kind.name),
        Err(Reported) => msg!("key-of-no-kind", key = key),
    };
    (kind, keys.refuse_unknown(&known, elsewhere, opening))
}

fn arrows(keys: &mut Keys) -> Result<Vec<Stroke>, Reported> {
    let text =
        keys.optional::<String>("arrows")?.unwrap_or_default().replace('-', "").replace([',', ';'], " ");
    let arrow =
        |word| Move::from_uci(word).map(|m| Stroke { from: m.from, to: m.to, style: StrokeStyle::Arrow });
    let arrows: Option<_> = fold(&text).split_whitespace().map(arrow).collect();
    arrows.ok_or_else(|| {
        keys.error("arrows", msg!("key-wants", key = "arrows", wanted = msg!("wanted-arrows")))
    })
}
