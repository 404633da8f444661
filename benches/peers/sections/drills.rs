//! From skipping a drill's question to the prompt of the next, drawing and storing included.

use std::time::Duration;

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row};

pub const SECTION: Section = Section {
    name: "drills",
    about: "a drill's next question, over all levels (target: 16 ms at the 99th percentile; tactics and mate in 3: 250 ms)",
    run,
};

const QUESTIONS: usize = 200;

fn run(bench: &Bench) -> Result {
    let list = program::output(&mut program::tutor(bench, &["drill", "topics"]))?;
    let rows =
        list.lines().map(str::trim).skip_while(|line| line.is_empty()).take_while(|line| !line.is_empty());
    for topic in rows.filter_map(|line| line.split(' ').next()) {
        let mut tutor = Dialogue::start(&mut program::tutor(bench, &["drill", topic, "--seed", "1"]))?;
        tutor.read_until("1> ")?;
        let mut times: Vec<Duration> = Vec::new();
        for number in 2..=QUESTIONS + 1 {
            let (_, time) = measure::once(|| {
                tutor.send("skip")?;
                tutor.read_until(&format!("{number}> "))
            })?;
            times.push(time);
        }
        let [median, slow] = [50, 99].map(|percent| measure::percentile(&mut times, percent));
        row(topic, format!("{median:.1?} at the median, {slow:.1?} at the 99th percentile"));
    }
    Ok(())
}
