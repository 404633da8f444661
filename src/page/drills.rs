//! The screen on which a drill is chosen.

use serde_json::{Value, json};

use super::json::label;
use crate::app::Learner;
use crate::drill::{LEVELS, Topic};
use crate::text::{Lang, Text, Voice, Word, msg};
use crate::tutor::drill::DrillLevel;

/// The topic that opens each group, in the order of [`Topic::all`].
fn group(topic: Topic) -> Option<Text> {
    Some(match topic.name() {
        "attacks" => msg!("page-drills-pieces"),
        "is-check" => msg!("page-drills-rules"),
        "mate-in-1" => msg!("page-drills-mates"),
        "hanging" => msg!("page-drills-tactics"),
        "two-rooks" => msg!("page-drills-endings"),
        "mixed" => msg!("page-drills-mixed"),
        _ => return None,
    })
}

pub(super) fn json(learner: &Learner, voice: Voice) -> Value {
    let topic = |topic: Topic| {
        let piece = |&role| json!({"name": Word::role(role).shown(Lang::En), "label": label(&Word::role(role).into(), voice)});
        json!({
            "name": topic.name(),
            "title": topic.title().plain(voice),
            "group": group(topic).map(|group| group.plain(voice)),
            "level": DrillLevel::recall(topic, &|key| learner.recall(key)).level,
            "pieces": topic.pieces().iter().map(piece).collect::<Value>(),
        })
    };
    json!({"kind": "drills", "levels": LEVELS.end(), "topics": Topic::all().map(topic).collect::<Value>()})
}
