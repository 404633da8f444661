//! A step without its proof, which is how a lesson keeps it.

use std::sync::{Arc, OnceLock};

use super::{Sequel, Step, Surroundings};
use crate::chess::notation::{self, Reading};
use crate::chess::{Move, Position, Role, Square};
use crate::exercise::{Ability, Keys, Kind, Setting};
use crate::search::Budget;
use crate::source::{Fields, Value};
use crate::text::{Lang, Text};

/// What progress is keyed on, and all that is needed to prove the step again.
#[derive(Clone)]
pub struct WrittenStep {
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
    /// Its proof, if that is to be kept once it is made.
    pub(super) kept: Option<Arc<OnceLock<Proof>>>,
}

type Proof = Result<Arc<Step>, Text>;

impl WrittenStep {
    /// The position that the question is about, after `played`.
    pub fn position(&self) -> Position {
        self.position
    }

    pub fn ability(&self) -> Option<Ability> {
        (self.kind.ability)(self)
    }

    /// The kind of piece that acts: the one that the step names, or the only kind that the side to move has.
    pub fn actor(&self) -> Option<Role> {
        let key = self.kind.actor?;
        let board = self.position.board();
        let named = self.named_move("move").map(|m| m.from).or(Square::parse(&self.words(key)));
        let mut roles =
            Role::ALL.into_iter().filter(|role| board.pieces(role.of(self.position.turn())).any());
        let only = roles.next().filter(|_| roles.next().is_none());
        named.and_then(|square| board.role_at(square)).or(only)
    }

    /// What `key` says, with spaces between the items of a list.
    pub(in crate::exercise) fn words(&self, key: &str) -> String {
        let items = self.fields.get(key).map_or(&[][..], |entry| entry.item.each());
        let words = items.iter().filter_map(|item| match &item.value {
            Value::Text(text) => Some(text.clone()),
            Value::Integer(number) => Some(number.to_string()),
            _ => None,
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// The move that `key` names, legal or not.
    pub(in crate::exercise) fn named_move(&self, key: &str) -> Option<Move> {
        match notation::read(&self.position, &self.words(key), self.lang.lexicon()) {
            Reading::Legal { m, .. } => Some(m),
            Reading::Illegal(illegal) => illegal.tried,
            _ => None,
        }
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
    pub fn prove(&self, budget: &Budget) -> Proof {
        self.kept.as_ref().map_or_else(
            || self.prove_anew(budget),
            |kept| kept.get_or_init(|| self.prove_anew(budget)).clone(),
        )
    }

    /// From now on it is proved only once, and all who are asked it share what the judge finds in it.
    pub fn keep_proof(&mut self) {
        self.kept = Some(Arc::default());
    }

    fn prove_anew(&self, budget: &Budget) -> Proof {
        let around = Surroundings { lang: self.lang, previous: self.previous.as_deref(), budget };
        let mut step = Step::gradable(&self.fields, &around)?;
        step.written.id.clone_from(&self.id);
        Ok(Arc::new(step))
    }

    /// The keys that ask the same outside its lesson: `board = "previous"` is written out.
    pub fn standing_alone(&self) -> Fields {
        let mut fields = self.fields.clone();
        let budget = Budget::default();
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
