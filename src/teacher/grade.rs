//! The JSON of `grade`: a request to the verdict on its last answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::chess::{Bitboard, Move};
use crate::exercise::{Attempt, Context, Reason, Reply, Step, Surroundings};
use crate::lesson::Lesson;
use crate::search::Budget;
use crate::source::{self, Problem};
use crate::text::{Lang, Text, msg};

/// The longest answer, in bytes, as in the REPL.
const LONGEST_ANSWER: usize = 4096;

#[derive(Deserialize)]
struct Request {
    step: Value,
    answers: Answers,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answers {
    Several(Vec<String>),
    One(String),
}

#[derive(Serialize)]
struct Graded {
    verdict: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing: Option<Vec<String>>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    read: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refutation: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<Because>,
    ended: bool,
}

#[derive(Serialize)]
struct Because {
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<String>,
    squares: Vec<String>,
}

/// The reply to one line of JSON, or why it cannot be graded. `lang` serves if the request names none.
pub fn reply(line: &[u8], lessons: &[Lesson], lang: Lang, budget: &Budget) -> Result<Value, String> {
    let text = source::decode(line).map_err(|why| why.plain(lang))?;
    let json: Value = serde_json::from_str(&text)
        .map_err(|error| msg!("grade-not-json", column = error.column()).plain(lang))?;
    let lang = match json.get("lang").filter(|code| !code.is_null()) {
        Some(code) => {
            code.as_str().and_then(Lang::parse).ok_or_else(|| msg!("grade-bad-lang").plain(lang))?
        }
        None => lang,
    };
    let reply = grade(json, lessons, &Context { lang, budget }).map_err(|why| why.plain(lang))?;
    serde_json::to_value(Graded::new(&reply, lang)).map_err(|error| error.to_string())
}

fn grade(json: Value, lessons: &[Lesson], context: &Context) -> Result<Reply, Text> {
    refuse_slips(&json)?;
    let request: Request = serde_json::from_value(json).map_err(|_| msg!("grade-bad-request"))?;
    let mut attempt = Attempt::new(step(&request.step, lessons, context.budget)?);
    let answers = match request.answers {
        Answers::Several(answers) => answers,
        Answers::One(answer) => vec![answer],
    };
    let mut last = Err(msg!("grade-no-answers"));
    for (given, answer) in answers.iter().enumerate() {
        if attempt.has_ended() {
            return Err(msg!("grade-after-end", count = given));
        }
        last = Ok(if answer.len() > LONGEST_ANSWER {
            Reply::unclear(msg!("repl-too-long", bytes = LONGEST_ANSWER))
        } else {
            attempt.answer(answer, context)
        });
    }
    last
}

/// Callers may add keys of their own, but a slip for a key that is missing would go unnoticed.
fn refuse_slips(json: &Value) -> Result<(), Text> {
    let missing = || ["step", "answers", "lang"].into_iter().filter(|key| json.get(key).is_none());
    for key in json.as_object().into_iter().flat_map(|request| request.keys()) {
        if let Some(meant) = source::nearest(if key == "language" { "lang" } else { key }, missing()) {
            return Err(
                msg!("grade-unknown-key", key = key.as_str()).then(msg!("did-you-mean", word = meant))
            );
        }
    }
    Ok(())
}

fn step(step: &Value, lessons: &[Lesson], budget: &Budget) -> Result<Arc<Step>, Text> {
    if let Some(id) = step.as_str() {
        let found = lessons.iter().flat_map(|lesson| &lesson.steps).find(|step| step.id == id);
        return found.cloned().ok_or_else(|| msg!("grade-unknown-step", id = id));
    }
    let fields = source::from_json(step).ok_or_else(|| msg!("grade-bad-request"))?;
    let (step, problems) = Step::read(&fields, &Surroundings { lang: Lang::En, previous: None, budget });
    step.map(Arc::new).ok_or_else(|| {
        problems.into_iter().filter(Problem::is_error).map(|problem| problem.message).collect()
    })
}

impl Graded {
    fn new(reply: &Reply, lang: Lang) -> Self {
        let names = |squares: Bitboard| squares.sorted().iter().map(ToString::to_string).collect();
        let uci = |m: Option<Move>| m.map(|m| m.to_string());
        let because = |reason: &Reason| Because {
            code: reason.code,
            about: reason.about.map(|square| square.to_string()),
            squares: names(reason.squares),
        };
        Self {
            verdict: reply.verdict.name(),
            message: reply.text().plain(lang),
            extra: reply.tally.map(|tally| names(tally.extra)),
            missing: reply.tally.map(|tally| names(tally.missing)),
            read: uci(reply.read),
            reply: uci(reply.response),
            refutation: uci(reply.refutation),
            reasons: reply.reasons.iter().map(because).collect(),
            ended: reply.ended,
        }
    }
}
