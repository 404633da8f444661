//! Keeping one copy of what a class's hand-ins have in common.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::Arc;

use crate::progress::{HandIn, RosterEntry, StoredQuestion};

/// Most of a hand-in is its questions, and a class has all been asked the same ones. Pass each hand-in through
/// here before the next is read, and the memory grows only with the answers.
#[derive(Default)]
pub struct Pool {
    questions: HashSet<Arc<StoredQuestion>>,
    lists: HashSet<Arc<[RosterEntry]>>,
}

impl Pool {
    pub fn share(&mut self, mut hand_in: HandIn) -> HandIn {
        for worked in &mut hand_in.questions {
            share(&mut self.questions, &mut worked.question);
            worked.answers.shrink_to_fit();
        }
        hand_in.questions.shrink_to_fit();
        hand_in.lessons.iter_mut().for_each(|roster| share(&mut self.lists, &mut roster.exercises));
        hand_in
    }
}

fn share<T: Eq + Hash + ?Sized>(known: &mut HashSet<Arc<T>>, value: &mut Arc<T>) {
    match known.get(value) {
        Some(first) => *value = Arc::clone(first),
        None => drop(known.insert(Arc::clone(value))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_learners_share_a_question_unless_its_words_differ() {
        let text = include_str!("../../../tests/frozen/hand-in-1-ana.json");
        let ana = HandIn::read(text).unwrap();
        let mut reworded = HandIn::read(text).unwrap();
        Arc::make_mut(&mut reworded.questions[0].question).fields.insert("text".into(), "Another.".into());
        let mut pool = Pool::default();
        let [one, other] = [ana.clone(), reworded.clone()].map(|hand_in| pool.share(hand_in));
        assert_eq!((&one, &other), (&ana, &reworded));
        let is_shared = |at: usize| Arc::ptr_eq(&one.questions[at].question, &other.questions[at].question);
        assert!(!is_shared(0) && is_shared(1));
        assert!(Arc::ptr_eq(&one.lessons[0].exercises, &other.lessons[0].exercises));
    }
}
