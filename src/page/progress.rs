//! The figures behind the charts of the progress screen.

use serde_json::{Value, json};

use super::json::diagram;
use super::route::Route;
use crate::app::standing::{Standing, part_count, parts};
use crate::app::{Learner, review, standings};
use crate::drill::Topic;
use crate::progress::weeks::{self, WEEKS, Week};
use crate::progress::{Millis, Selection, mastery};
use crate::text::{Text, Voice, msg};

const WEAKEST: usize = 5;

fn bar(title: &Text, done: usize, total: usize, voice: Voice) -> Value {
    let said = msg!("spoken-bar", done = done, total = total);
    json!({"title": title.plain(voice), "done": done, "total": total, "said": said.plain(voice)})
}

pub(super) fn json(learner: &Learner, voice: Voice, now: Millis) -> Result<Value, Text> {
    let records = learner.records();
    let standings = standings(learner)?;
    let recent = records.worked(&learner.name, Selection::Latest(mastery::RECENT))?;
    let drilled = records.worked(&learner.name, Selection::Latest(weeks::MOST_ANSWERS))?;
    let part = |lessons: &[Standing]| {
        let (done, total) = part_count(lessons);
        bar(&lessons[0].part.clone().unwrap_or_default(), done, total, voice)
    };
    let weak = |mastery::Weakness { skill, clean, goes }| {
        let mut bar = bar(&skill.title(), clean, goes, voice);
        bar["route"] = Route::Drill(format!("{skill} count 10")).to_string().into();
        bar
    };
    let drill = |(name, weeks): (String, [Option<Week>; WEEKS])| {
        let week = |ago: usize| {
            let speed = weeks[ago].and_then(|week| week.speed()).map(|speed| speed.plain(voice));
            let percent = weeks[ago].map(|week| 100 * week.right / week.asked);
            json!({"label": msg!("progress-week", ago = ago).plain(voice), "percent": percent, "speed": speed})
        };
        let title = Topic::named(&name).map_or(name, |topic| topic.title().plain(voice));
        json!({"title": title, "weeks": (0..WEEKS).rev().map(week).collect::<Value>()})
    };
    let blind_spots = mastery::blind_spots(recent.iter().flat_map(|worked| &worked.answers));
    let streak =
        mastery::streak(now, learner.zone(), |time| records.last_active(&learner.name, time).ok().flatten());
    Ok(json!({
        "kind": "progress",
        "answers": records.attempts(&learner.name)?,
        "streak": streak,
        "streakLabel": msg!("page-streak", days = streak).plain(voice),
        "stars": standings.iter().map(Standing::stars).sum::<usize>(),
        "due": review::count_due(learner, now),
        "parts": parts(&standings).map(part).collect::<Value>(),
        "weakest": mastery::weakest(&recent).into_iter().take(WEAKEST).map(weak).collect::<Value>(),
        "drills": weeks::by_drill(&drilled, now, learner.zone()).into_iter().map(drill).collect::<Value>(),
        "blindSpots": blind_spots.map(|board| diagram(&board, voice)),
    }))
}
