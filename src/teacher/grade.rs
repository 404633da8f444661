//! The JSON of `grade`: a request to the verdict on its last answer.

mod request;

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use crate::chess::{Bitboard, Move};
use crate::exercise::{Attempt, Context, PlayedBy, Reason, Reply, Verdict};
use crate::lesson::Lesson;
use crate::search::Budget;
use crate::source::LONGEST_LINE;
use crate::text::{Lang, Text, msg};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    ideas: Option<Vec<&'static str>>,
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
pub fn reply(line: &str, lessons: &[Arc<Lesson>], lang: Lang, budget: &Budget) -> Result<Value, String> {
    let json: Value = serde_json::from_str(line)
        .map_err(|error| msg!("grade-not-json", column = error.column()).plain(lang))?;
    let lang = request::language(&json, "lang").map_err(|why| why.plain(lang))?.unwrap_or(lang);
    let reply = grade(&json, lessons, &Context { lang, budget }).map_err(|why| why.plain(lang))?;
    serde_json::to_value(Graded::new(&reply, lang)).map_err(|error| error.to_string())
}

fn grade(json: &Value, lessons: &[Arc<Lesson>], context: &Context) -> Result<Reply, Text> {
    request::refuse_slips(json)?;
    let answers = request::answers(json)?;
    let mut attempt = Attempt::new(request::step(json, lessons, context.budget)?);
    let mut last = Err(msg!("grade-no-answers"));
    for (given, answer) in answers.into_iter().enumerate() {
        if attempt.has_ended() {
            return Err(msg!("grade-after-end", count = given));
        }
        last = Ok(if answer.len() > LONGEST_LINE {
            Reply::unclear(msg!("repl-too-long", bytes = LONGEST_LINE))
        } else {
            attempt.answer(&answer, context)
        });
    }
    last
}

impl Graded {
    fn new(reply: &Reply, lang: Lang) -> Self {
        let names = |squares: Bitboard| squares.sorted().iter().map(ToString::to_string).collect();
        let uci = |m: Option<Move>| m.map(|m| m.to_string());
        let because = |reason: &Reason| Because {
            code: reason.code.name(),
            about: reason.about.map(|square| square.to_string()),
            squares: names(reason.squares),
        };
        Self {
            verdict: reply.verdict().name(),
            message: reply.text().plain(lang),
            extra: reply.tally.map(|tally| names(tally.extra)),
            missing: reply.tally.map(|tally| names(tally.missing)),
            read: uci(reply.read),
            reply: uci(reply.first(PlayedBy::Tutor)),
            refutation: uci(reply.first(PlayedBy::Refutation)),
            reasons: reply.reasons().iter().map(because).collect(),
            ideas: (reply.verdict() == Verdict::Right)
                .then(|| reply.ideas.iter().map(|idea| idea.name()).collect()),
            ended: reply.ended,
        }
    }
}
