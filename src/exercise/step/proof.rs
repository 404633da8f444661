//! Holding what a teacher wrote about the answer, `expect` and `feedback`, against the engine.

use super::Feedback;
use crate::chess::notation;
use crate::exercise::keys::KeyValue;
use crate::exercise::typed::{DONE, NONE};
use crate::exercise::{Context, Exercise, Keys, Meaning, Reply, Verdict};
use crate::source::{Problem, Value};
use crate::text::{Text, Translations, msg};

/// Fails unless the engine finds `expect` right: as one line, as lines in turn, or each on its own.
/// Gives the lines to type for it.
pub fn expect(keys: &mut Keys, exercise: &dyn Exercise) -> Vec<String> {
    let Ok(Some(lines)) = keys.optional::<Vec<String>>("expect") else {
        return Vec::new();
    };
    let context = Context { lang: keys.lang, budget: keys.budget };
    let judged = exercise;
    let exercise = &*judged.for_proof();
    let Some(reply) = dispute(exercise, &lines, &context).and_then(|_| dispute(judged, &lines, &context))
    else {
        return lines;
    };
    let whole = lines.join(" ");
    let moves = notation::split_moves(&whole, keys.lang.lexicon());
    let holds = |lines: &[String]| dispute(exercise, lines, &context).is_none();
    let own_moves: Vec<String> = moves.iter().step_by(2).cloned().collect();
    let is_variation =
        notation::read_line(&exercise.position(), &whole, keys.lang.lexicon()).is_ok() && holds(&own_moves);
    if let Some(lines) = [vec![whole.clone()], moves].into_iter().find(|lines| holds(lines)) {
        return lines;
    } else if is_variation {
        return own_moves;
    } else if lines.len() > 1 && lines.chunks(1).all(holds) {
        return lines[..1].to_vec();
    }
    let answers = exercise.solution(&context).unwrap_or_default();
    // The teacher may copy it into the lesson, so it is in the lesson's notation.
    let answer = Text::Sentences(answers.iter().map(|answer| answer.typed(keys.lang).into()).collect());
    let why =
        if reply.is_partial() && !reply.wants_another() { msg!("expect-partial") } else { reply.message };
    let known = msg!("expect-answer", answer = answer).when(!answers.is_empty());
    keys.error(
        "expect",
        msg!("expect-disputed", typed = whole).then(why).then(known).then(msg!("expect-repair")),
    );
    Vec::new()
}

/// What the judge has against the lines of an `expect` that the proof has passed.
pub fn doubt(exercise: &dyn Exercise, lines: &[String], context: &Context) -> Option<Text> {
    let reply = dispute(exercise, lines, context).filter(|_| !lines.is_empty())?;
    Some(msg!("expect-doubted", typed = lines.join(" ")).then(reply.message))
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
        if !matches!(last.verdict(), Verdict::Right | Verdict::Continue) {
            return Some(last);
        }
    }
    last.is_partial().then_some(last)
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
        if keys.has_enough_problems() || keys.refuse_long("feedback", typed.len()).is_err() {
            continue;
        }
        let mut reply = exercise.for_proof().answer(typed, &Context { lang: keys.lang, budget: keys.budget });
        // Feedback on `done` is for any unfinished list, and on `none` only for an empty one.
        if DONE.is(typed, keys.lang) {
            reply.meanings.retain(|&meaning| meaning != Meaning::Word(NONE));
        }
        let problem = match (reply.verdict(), Translations::read(&entry.item, keys.lang)) {
            (Verdict::Right | Verdict::Continue, _) if !reply.wants_another() => {
                msg!("feedback-on-right", typed = typed)
            }
            (_, Err(wanted)) => msg!("key-wants", key = typed, wanted = wanted),
            _ if reply.meanings.is_empty() => msg!("feedback-unreadable", typed = typed).then(reply.message),
            (_, Ok(text)) => {
                foreseen.push(Feedback { mistakes: reply.meanings, text: text.into() });
                continue;
            }
        };
        keys.problems.push(Problem::error(entry.key_span.clone(), problem));
    }
    foreseen
}
