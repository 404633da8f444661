//! From a step's fields to a [`Step`], or to every problem in them.

use super::{Step, proof};
use crate::chess::{Bitboard, Move, Position, fold};
use crate::exercise::keys::Keyword;
use crate::exercise::{Keys, Kind, Reported, Setting, kinds};
use crate::search::Budget;
use crate::source::{Fields, Problem};
use crate::text::{Lang, Line, LineStyle, Text, Translations, msg};

/// The keys that every kind takes.
const COMMON: &[&str] = &[
    "kind", "id", "board", "turn", "castling", "played", "view", "text", "question", "hint", "after",
    "marks", "arrows", "feedback", "expect", "covers",
];

/// What a step takes from its lesson.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub lang: Lang,
    pub previous: Option<&'a Step>,
    pub budget: &'a Budget,
}

impl Step {
    /// Reads and proves a step. It comes back whenever it can be graded, even with errors such as a
    /// shorter mate; a lesson takes only steps that have none.
    pub fn read(fields: &Fields, around: &Surroundings) -> (Option<Self>, Vec<Problem>) {
        let mut keys = Keys::new(fields, around.lang, around.budget);
        let step = build(fields, &mut keys, around.previous).ok();
        (step, keys.problems)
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
    id: Option<String>,
    covers: Option<String>,
    /// `text`, `question` and `after`.
    prose: [Option<Text>; 3],
    hints: Vec<Text>,
    marks: Bitboard,
    arrows: Vec<Line>,
}

impl Dressing {
    fn read(keys: &mut Keys) -> Result<Self, Reported> {
        let [text, question, after] =
            ["text", "question", "after"].map(|key| keys.optional::<Translations>(key));
        let hints = keys.optional::<Vec<Translations>>("hint");
        let (id, covers) = (keys.name("id"), keys.name("covers"));
        let (marks, arrows) = (keys.optional::<Bitboard>("marks"), arrows(keys));
        // An empty `question` would leave the learner with none.
        let said = |text: Translations| (!text.original.1.is_empty()).then(|| Text::from(text));
        Ok(Self {
            id: id?,
            covers: covers?,
            prose: [text?, question?, after?].map(|text| text.and_then(said)),
            hints: hints?.into_iter().flatten().filter_map(said).collect(),
            marks: marks?.unwrap_or_default(),
            arrows: arrows?,
        })
    }
}

/// Each part is read even when another has failed, so that one run finds every problem.
fn build(fields: &Fields, keys: &mut Keys, previous: Option<&Step>) -> Result<Step, Reported> {
    let (kind, known) = kind(keys);
    let (setting, dressing) = (Setting::read(keys, previous), Dressing::read(keys));
    let (kind, setting) = (kind?, setting?);
    keys.hashed.clear();
    let exercise = (kind.build)(keys, &setting)?;
    // Its text tells one explanation from another, but rewording it changes no question.
    let wording = keys.hashed.remove("text");
    let hash = hash(kind, &setting.position(), keys);
    let default_id = wording.map_or_else(|| hash.clone(), |text| fnv(&format!("{hash}\n{text}")));
    let mut expected = (Vec::new(), keys.lang);
    if kind.asks {
        expected.0 = proof::expect(keys, &*exercise);
    } else if keys.has("expect") {
        keys.error("expect", msg!("expect-without-question"));
    }
    let feedback = proof::feedback(keys, &*exercise);
    let Dressing { id, covers, prose: [text, question, after], hints, marks, arrows } =
        known.and(dressing)?;
    let (id, fields) = (id.unwrap_or_else(|| default_id[..8].to_owned()), fields.clone());
    Ok(Step {
        id,
        hash,
        kind,
        fields,
        setting,
        text,
        after,
        covers,
        question,
        hints,
        marks,
        arrows,
        feedback,
        expected,
        exercise,
    })
}

/// The step's kind, and whether all its keys are that kind's.
fn kind(keys: &mut Keys) -> (Result<&'static Kind, Reported>, Result<(), Reported>) {
    keys.forgive("kind");
    let keywords: Vec<_> = kinds::ALL.iter().map(|&kind| Keyword(kind.name, kind)).collect();
    let kind = keys.required_choice("kind", &keywords);
    let possible = kind.as_ref().map_or(kinds::ALL, std::slice::from_ref);
    let mut known = Vec::new();
    for key in possible.iter().flat_map(|kind| kind.keys).chain(COMMON) {
        if !known.contains(key) {
            known.push(*key);
        }
    }
    let elsewhere = |key: &str| {
        let takers: Vec<Text> =
            kinds::ALL.iter().filter(|kind| kind.keys.contains(&key)).map(|kind| kind.name.into()).collect();
        (!takers.is_empty()).then(|| msg!("key-of-other-kinds", kinds = Text::And(takers)))
    };
    let opening = |key: &str| match kind {
        Ok(kind) => msg!("key-unknown", key = key, kind = kind.name),
        Err(Reported) => msg!("key-of-no-kind", key = key),
    };
    (kind, keys.refuse_unknown(&known, elsewhere, opening))
}

fn arrows(keys: &mut Keys) -> Result<Vec<Line>, Reported> {
    let text =
        keys.optional::<String>("arrows")?.unwrap_or_default().replace('-', "").replace([',', ';'], " ");
    let arrow = |word| Move::from_uci(word).map(|m| Line { from: m.from, to: m.to, style: LineStyle::Arrow });
    let arrows: Option<_> = fold(&text).split_whitespace().map(arrow).collect();
    arrows.ok_or_else(|| {
        keys.error("arrows", msg!("key-wants", key = "arrows", wanted = msg!("wanted-arrows")))
    })
}

/// FNV-1a, 64 bits, of the lines: the kind, the first four fields of the FEN, and `key=value` for
/// each of the kind's keys in alphabetical order.
fn hash(kind: &Kind, position: &Position, keys: &Keys) -> String {
    let mut text =
        format!("{}\n{}", kind.name, position.fen().split(' ').take(4).collect::<Vec<_>>().join(" "));
    for (key, value) in keys.hashed.iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("\n{key}={value}");
    }
    fnv(&text)
}

fn fnv(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
