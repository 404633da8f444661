//! The table of accuracy and speed in each drill, week by week.

use crate::app::Learner;
use crate::drill::Topic;
use crate::progress::weeks::{self, MOST_ANSWERS, WEEKS, Week};
use crate::progress::{Millis, Selection};
use crate::text::{Block, Cell, Text, msg};

/// The drills that a small window has room for.
const FEW: usize = 3;

/// Nothing, for a learner who has done no drill lately.
pub fn weeks(learner: &Learner, now: Millis, short: bool) -> Result<Vec<Block>, Text> {
    let worked = learner.records().worked(&learner.name, Selection::Latest(MOST_ANSWERS))?;
    let mut drills = weeks::by_drill(&worked, now, learner.zone());
    drills.truncate(if short { FEW } else { usize::MAX });
    let Some(oldest) = (0..WEEKS).rfind(|&ago| drills.iter().any(|(_, weeks)| weeks[ago].is_some())) else {
        return Ok(Vec::new());
    };
    let row = |name: Text, cell: &dyn Fn(usize) -> Text| {
        [name].into_iter().chain((0..=oldest).rev().map(cell)).map(Cell::from).collect::<Vec<_>>()
    };
    let mut rows = vec![row(Text::default(), &|ago| msg!("progress-week", ago = ago))];
    for (name, weeks) in &drills {
        let name = Topic::named(name).map_or_else(|| name.as_str().into(), |topic| topic.word().into());
        rows.push(row(name, &|ago| weeks[ago].map_or_else(|| "-".into(), figures)));
    }
    Ok(vec![Block::Heading(msg!("progress-drills")), Block::Table(rows)])
}

fn figures(week: Week) -> Text {
    Text::from(format!("{}%", 100 * week.right / week.asked)).then(week.speed())
}
