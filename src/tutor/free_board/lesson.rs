//! The text that adds a step to a lesson, and the proof that the lesson is sound with it.

use super::step::usage;
use crate::chess::{self, Position, Rights, Side};
use crate::exercise::{Kind, Step, Surroundings};
use crate::lesson;
use crate::search::Budget;
use crate::source::{self, Fields, Problem, Source, Value};
use crate::text::{Lang, Text, msg};

/// From here on, a question about the result mentions the count towards the fifty-move rule.
const LONG_CLOCK: u16 = 20;

pub struct Addition {
    /// To go at the end of the file, with `\n` for each line break.
    pub text: String,
    /// How many steps the lesson then has.
    pub steps: usize,
    /// What `check` would warn of in the new step.
    pub warnings: Text,
}

impl Addition {
    /// Proves `step`, alone and then as the last of `file`. A blank file becomes a lesson in `lang`.
    pub fn prove(file: &Source, step: &Fields, lang: Lang, budget: &Budget) -> Result<Self, Text> {
        let (keys, faults) = source::from_toml(&file.text);
        let is_blank = keys.entries.is_empty() && faults.is_empty();
        let lang = if is_blank {
            lang
        } else {
            text_of(&keys, "language").and_then(Lang::parse).unwrap_or_default()
        };
        let step = readable(step, lang);
        let (proved, problems) = Step::read(&step, &Surroundings { lang, previous: None, budget });
        let said =
            |problems: &[Problem]| problems.iter().map(|problem| problem.message.clone()).collect::<Text>();
        let Some(proved) = proved.filter(|_| !problems.iter().any(Problem::is_error)) else {
            let kind = text_of(&step, "kind").and_then(Kind::named);
            return Err(msg!("free-not-saved").then(said(&problems)).then(kind.and_then(usage)));
        };

        let mut text =
            String::from(if file.text.is_empty() || file.text.ends_with('\n') { "" } else { "\n" });
        if is_blank {
            let name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
            let title = lesson::stem(name).unwrap_or(name);
            text += &lesson::write(&Fields::default().with("title", title).with("language", lang.code()));
        }
        // The new step must join the list under the name that the file has for it.
        let list = keys.entries.iter().find(|entry| entry.is("step") || entry.is("steps"));
        let heading = format!("[[{}]]", list.map_or("step", |entry| &entry.key));
        text += &lesson::write_step(&step).replacen("[[step]]", &heading, 1);

        let (whole, faults) = lesson::read(&Source::new(&*file.name, format!("{}{text}", file.text)), budget);
        let whole = whole.filter(|whole| whole.steps.last().is_some_and(|last| last.hash == proved.hash));
        let fault = faults.into_iter().find(Problem::is_error).map(|fault| fault.message);
        let whole = whole.ok_or_else(|| msg!("free-file-faulty", path = file.name.as_str()).then(fault))?;
        Ok(Self { text, steps: whole.steps.len(), warnings: said(&problems) })
    }
}

fn text_of<'a>(fields: &'a Fields, key: &str) -> Option<&'a str> {
    if let Value::Text(text) = &fields.get(key)?.item.each().first()?.value { Some(text) } else { None }
}

/// The step with a piece list for its FEN, which a teacher can edit, unless only a FEN tells it all.
fn readable(step: &Fields, lang: Lang) -> Fields {
    let position = text_of(step, "board").and_then(Position::from_fen);
    let Some(position) = position.filter(|it| it.en_passant().is_none() && it.clock() < LONG_CLOCK) else {
        return step.clone();
    };
    let board = position.board();
    let rights = position.rights();
    let list = if *board == chess::Board::start() {
        "start".into()
    } else {
        chess::piece_list(board, lang.lexicon())
    };
    let mut step = step.clone();
    if let Some(entry) = step.entries.iter_mut().find(|entry| entry.is("board")) {
        entry.item.value = list.into();
    }
    if position.turn() == Side::Black && step.get("turn").is_none() {
        step = step.with("turn", Side::Black.name());
    }
    if rights != Rights::at_home(board) && step.get("castling").is_none() {
        step = step.with("castling", rights.letters());
    }
    step
}
