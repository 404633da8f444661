//! Holding what a teacher wrote about the answer, `expect` and `feedback`, against the engine.

use super::Feedback;
use crate::chess::notation;
use crate::exercise::keys::KeyValue;
use crate::exercise::{Context, Exercise, Keys, Reply, Verdict};
use crate::source::{Problem, Value};
use crate::text::{Text, Translations, msg};

/// Fails unless the engine finds `expect` right: as one line, as lines in turn, or each on its own.
pub fn expect(keys: &mut Keys, exercise: &dyn Exercise) {
    let Ok(Some(lines)) = keys.optional::<Vec<String>>("expect") else {
        return;
    };
    let context = Context { lang: keys.lang, budget: keys.budget };
    let Some(reply) = dispute(exercise, &lines, &context) else {
        return;
    };
    let whole = lines.join(" ");
    let moves = notation::split_moves(&whole, keys.lang.lexicon());
    let holds = |lines: &[String]| dispute(exercise, lines, &context).is_none();
    let own_moves: Vec<String> = moves.iter().step_by(2).cloned().collect();
    let is_variation =
        notation::read_line(&exercise.position(), &whole, keys.lang.lexicon()).is_ok() && holds(&own_moves);
    if holds(std::slice::from_ref(&whole))
        || holds(&moves)
        || is_variation
        || lines.len() > 1 && lines.chunks(1).all(holds)
    {
        return;
    }
    let answers = exercise.solution(&context).unwrap_or_default();
    let answer = Text::Sentences(answers.iter().map(|answer| answer.text()).collect());
    let why = if reply.partial && !reply.is_second_best() { msg!("expect-partial") } else { reply.message };
    let known = msg!("expect-answer", answer = answer).when(!answers.is_empty());
    keys.error(
        "expect",
        msg!("expect-disputed", typed = whole).then(why).then(known).then(msg!("expect-repair")),
    );
}

/// The first reply that keeps `lines` from being a right answer, or its right first moves.
fn dispute(exercise: &dyn Exercise, lines: &[String], context: &Context) -> Option<Reply> {
    let mut exercise = exercise.duplicate();
    let mut last = Reply::partial(Text::default());
    for line in lines {
        if last.ended {
            return Some(Reply::unclear(msg!("expect-too-long", typed = line.as_str())));
        }
        last = exercise.answer(line, context);
        if !matches!(last.verdict, Verdict::Right | Verdict::Continue) {
            return Some(last);
        }
    }
    last.partial.then_some(last)
}

/// Finds what each foreseen answer means, and fails on one that is right or unreadable.
pub fn feedback(keys: &mut Keys, exercise: &dyn Exercise) -> Vec<Feedback> {
    let Some(item) = keys.item("feedback") else {
        return Vec::new();
    };
    let Value::Table(table) = &item.value else {
        keys.error("feedback", msg!("key-wants", key = "feedback", wanted = msg!("wanted-feedback")));
        return Vec::new();
    };
    let mut foreseen = Vec::new();
    for entry in &table.entries {
        let typed = entry.key.as_str();
        if keys.refuse_long("feedback", typed).is_err() {
            continue;
        }
        let reply = exercise.duplicate().answer(typed, &Context { lang: keys.lang, budget: keys.budget });
        let problem = match (reply.verdict, Translations::read(&entry.item, keys.lang)) {
            (Verdict::Right | Verdict::Continue, _) if !reply.is_second_best() => {
                msg!("feedback-on-right", typed = typed)
            }
            (_, Err(wanted)) => msg!("key-wants", key = typed, wanted = wanted),
            _ if reply.meanings.is_empty() => msg!("feedback-unreadable", typed = typed).then(reply.message),
            (_, Ok(text)) => {
                foreseen.push(Feedback { mistakes: reply.meanings, text: text.into() });
                continue;
            }
        };
        keys.problems.push(Problem::error(entry.key_place.clone(), problem));
    }
    foreseen
}
