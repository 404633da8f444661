//! A question as it is stored: enough to put it again without its lesson's file.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::Skill;
use crate::exercise::{Step, Surroundings, WrittenStep};
use crate::search::Budget;
use crate::source::{from_json, to_json};
use crate::text::Lang;

/// With a lesson's id, what progress is keyed on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize)]
pub struct StepKey {
    pub step: String,
    pub hash: String,
}

impl StepKey {
    pub fn of(step: &WrittenStep) -> Self {
        Self { step: step.id.clone(), hash: step.hash.clone() }
    }
}

/// What tells a stored question from every other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QuestionKey {
    pub lesson: String,
    pub step: StepKey,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct StoredQuestion {
    /// Empty for a question of a drill, a review or a game.
    pub lesson: String,
    #[serde(flatten)]
    pub key: StepKey,
    pub kind: String,
    /// The drill that practises it, if there is one.
    pub skill: Option<String>,
    pub fen: String,
    /// The language of the plain texts and the piece letters in `fields`.
    pub language: String,
    pub fields: Map<String, Json>,
}

impl StoredQuestion {
    pub fn of(lesson: &str, step: &WrittenStep) -> Self {
        Self {
            lesson: lesson.to_owned(),
            key: StepKey::of(step),
            kind: step.kind.name.to_owned(),
            skill: Skill::of(step).map(|skill| skill.to_string()),
            fen: step.position().fen(),
            language: step.lang.code().to_owned(),
            fields: to_json(&step.standing_alone()),
        }
    }

    pub fn full_key(&self) -> QuestionKey {
        QuestionKey { lesson: self.lesson.clone(), step: self.key.clone() }
    }

    /// The step, read and proved again.
    pub fn step(&self, budget: &Budget) -> Option<Step> {
        let around = Surroundings { lang: Lang::parse(&self.language)?, previous: None, budget };
        Step::read(&from_json(&self.fields.clone().into())?, &around).0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Source;

    #[test]
    fn a_stored_question_keeps_the_repetitions_of_the_steps_before_it() {
        let text = "title = 'T'\n[[step]]\nkind = 'line'\nboard = 'start'\nmoves = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'\n\
                    [[step]]\nkind = 'result'\nboard = 'previous'\n";
        let budget = Budget::default();
        let lesson = crate::lesson::read(&Source::new("t.toml", text), &budget).0.unwrap();
        let again = StoredQuestion::of("t", &lesson.steps[1]).step(&budget).unwrap();
        assert_eq!(again.solution(Lang::En, &budget), ["repetition"]);
    }
}
