//! A drill's questions as a lesson file.

use super::{Generator, Order};
use crate::lesson;
use crate::search::Budget;
use crate::source::{Fields, Value};
use crate::text::{Lang, msg};

/// How many questions are exported if no count is given.
pub const USUAL_COUNT: u64 = 10;

/// The file in pieces: its head, and then each step. A step is `None` if it could not be made.
pub fn export<'a>(
    order: &'a Order,
    seed: u64,
    budget: &'a Budget,
) -> impl Iterator<Item = Option<String>> + 'a {
    let count = order.count.unwrap_or(USUAL_COUNT);
    let title = msg!("drill-export-title", title = order.title());
    let titles =
        Lang::ALL.into_iter().fold(Fields::default(), |all, lang| all.with(lang.code(), title.plain(lang)));
    let head = Fields::default().with("title", Value::Table(titles)).with("drill", order.name());
    let level = order.level.map(|level| format!(" --level {level}")).unwrap_or_default();
    let command =
        format!("# chess-tutor drill {}{level} --count {count} --seed {seed} --export\n", order.name());

    let mut generator = Generator::new(seed);
    let steps = (0..count).map(move |index| {
        let step = generator.question(&order.recipe(order.fixed_level(index)), budget)?;
        Some(lesson::write_step(&step.fields))
    });
    std::iter::once(Some(command + &lesson::write(&head))).chain(steps)
}
