//! A step without its proof, which is how a lesson keeps it.

use std::sync::Arc;

use super::{Sequel, Step, Surroundings};
use crate::chess::Position;
use crate::exercise::{Keys, Kind, Setting};
use crate::search::Budget;
use crate::source::Fields;
use crate::text::{Lang, Text};

/// What progress is keyed on, and all that is needed to prove the step again.
#[derive(Clone)]
pub struct Posed {
    pub id: String,
    /// Of the kind, the position and the kind's keys. It never changes between releases.
    pub hash: String,
    pub kind: &'static Kind,
    /// The step's keys, which like its squares, sides, pieces, numbers and flags are in their usual spelling.
    pub fields: Fields,
    /// The language of its plain texts and its piece letters.
    pub lang: Lang,
    pub(super) position: Position,
    /// Where it starts, if its board is `"previous"`.
    pub(super) previous: Option<Box<Sequel>>,
}

impl Posed {
    /// The position that the question is about, after `played`.
    pub fn position(&self) -> Position {
        self.position
    }

    /// In a test, the lesson to revisit if this step is missed.
    pub fn covers(&self) -> Option<&str> {
        self.fields.text("covers")
    }

    /// The position that the step before has to end in, if this one goes on from there.
    pub fn follows(&self) -> Option<Position> {
        self.previous.as_ref().map(|sequel| *sequel.game().position())
    }

    /// The step, ready to be asked. It fails only on a smaller budget than the one that proved its lesson.
    pub fn prove(&self, budget: &Budget) -> Result<Arc<Step>, Text> {
        let around = Surroundings { lang: self.lang, previous: self.previous.as_deref(), budget };
        let mut step = Step::gradable(&self.fields, &around)?;
        step.posed.id.clone_from(&self.id);
        Ok(Arc::new(step))
    }

    /// The keys that ask the same outside its lesson: `board = "previous"` is written out.
    pub fn standing_alone(&self) -> Fields {
        let (mut fields, budget) = (self.fields.clone(), Budget::default());
        let read = |previous| Setting::read(&mut Keys::new(&self.fields, self.lang, &budget), Some(previous));
        let Some(Ok(Setting { game, history, .. })) = self.previous.as_deref().map(read) else {
            return fields;
        };
        // The moves of earlier steps matter only where they repeat the position.
        let game = if history.repetitions() == game.repetitions() { game } else { history };
        let played: Vec<String> = game.moves().iter().map(ToString::to_string).collect();
        fields.entries.retain(|entry| !["board", "turn", "castling", "played"].contains(&entry.key.as_str()));
        fields = fields.with("board", game.start().fen());
        if played.is_empty() { fields } else { fields.with("played", played.join(" ")) }
    }
}
