//! From a step's fields to a [`Step`], or to every problem in them.

use super::{Step, proof};
use crate::chess::{Bitboard, Move, Position, fold};
use crate::exercise::keys::Keyword;
use crate::exercise::{Keys, Kind, Reported, Setting, kinds};
use crate::search::Budget;
use crate::source::{Fields, Problem, canonical, nearest};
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
}

fn build(fields: &Fields, keys: &mut Keys, previous: Option<&Step>) -> Result<Step, Reported> {
    let kind = keys.required_choice(
        "kind",
        &kinds::ALL.iter().map(|&kind| Keyword(kind.name, kind)).collect::<Vec<_>>(),
    );
    let known = kind.and_then(|kind| known_keys(fields, kind, keys));
    let setting = Setting::read(keys, previous);
    let prose = ["text", "question", "after"]
        .map(|key| keys.optional::<Translations>(key).map(|text| text.map(Text::from)));
    let hints = keys.optional::<Vec<Translations>>("hint");
    let (id, covers) = (keys.optional::<String>("id"), keys.optional::<String>("covers"));
    let (marks, arrows) = (keys.optional::<Bitboard>("marks"), arrows(keys));

    let (kind, setting, ()) = (kind?, setting?, known?);
    keys.hashed.clear();
    let exercise = (kind.build)(keys, &setting)?;
    let hash = hash(kind, &setting.position(), keys);
    proof::expect(keys, &*exercise);
    let feedback = proof::feedback(keys, &*exercise);
    let [text, question, after] = prose;
    Ok(Step {
        id: id?.unwrap_or_else(|| hash[..8].to_owned()),
        hash,
        kind,
        fields: fields.clone(),
        setting,
        text: text?,
        after: after?,
        covers: covers?,
        question: question?,
        hints: hints?.into_iter().flatten().map(Text::from).collect(),
        marks: marks?.unwrap_or_default(),
        arrows: arrows?,
        feedback,
        exercise,
    })
}

/// A key that the kind does not take is never ignored.
fn known_keys(fields: &Fields, kind: &Kind, keys: &mut Keys) -> Result<(), Reported> {
    let known = || COMMON.iter().chain(kind.keys).copied();
    let mut result = Ok(());
    for entry in &fields.entries {
        let key = canonical(&entry.key);
        if !known().any(|known| known == key) {
            let repair = match nearest(&key, known()) {
                Some(known) => msg!("did-you-mean", word = known),
                None => msg!("key-use-one-of", words = Text::Or(known().map(Text::from).collect())),
            };
            let message = msg!("key-unknown", key = entry.key.as_str(), kind = kind.name).then(repair);
            keys.problems.push(Problem::error(entry.key_place.clone(), message));
            result = Err(Reported);
        }
    }
    result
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
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}
