//! Reading a route's keys, and proving that it can be walked.

use super::{Route, spelt};
use crate::chess::Bitboard;
use crate::exercise::goal::Task;
use crate::exercise::keys::Keyword;
use crate::exercise::kinds::Built;
use crate::exercise::{Keys, Reported, Setting};
use crate::search::OverBudget;
use crate::search::route::Walk;
use crate::source::{canonical, nearest};
use crate::text::msg;

pub(super) const CAPTURE_ALL: &str = "capture-all";

pub fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let stars = keys.optional::<Bitboard>("stars");
    let limit = keys.number("in", 1..=99);
    let safe = keys.or("safe", false);
    let piece = keys.has("square").then(|| setting.piece_at(keys, "square")).transpose()?;
    let board = *setting.position().board();
    // The route is the named piece's, or that of the only side with pieces, whoever is said to move.
    let lone_side = Some(!setting.position().turn()).filter(|&other| board.side(other) == board.occupied());
    let side = piece.map(|(_, piece)| piece.side).or(lone_side);
    let position = match side.filter(|&side| side != setting.position().turn()) {
        Some(side) => setting.position().with_turn(side),
        None => setting.playable(keys)?,
    };
    let (goal, capture_all) = read_goal(keys, setting)?;
    let walk = Walk {
        position,
        piece: piece.map(|(square, _)| square),
        stars: stars?.unwrap_or_default(),
        capture_all,
        safe: safe?,
    };
    if walk.has_collected_all() && goal.is_none() {
        let problem =
            if capture_all { msg!("route-no-prey", side = !position.turn()) } else { msg!("route-no-aim") };
        return Err(keys.error("goal", problem));
    }
    let mut route =
        Route { start: walk, walk, goal, limit: limit?.map(usize::from), fewest: 0, played: Vec::new() };
    let aim = if walk.stars.any() { "stars" } else { "goal" };
    match route.best(keys.budget) {
        Ok(Some(best)) => route.fewest = best.len(),
        Ok(None) => {
            return Err(match route.search(&walk, None, keys.budget) {
                Ok(Some(best)) => keys
                    .error("in", msg!("route-needs-more", fewest = best.len(), moves = spelt(&walk, &best))),
                Ok(None) => keys.error(aim, msg!("route-impossible", side = position.turn())),
                Err(OverBudget) => {
                    keys.error("in", msg!("route-not-within", limit = route.limit.unwrap_or(0)))
                }
            });
        }
        Err(OverBudget) => return Err(keys.error(aim, msg!("route-too-large"))),
    }
    Ok(Box::new(route))
}

/// What the last move must do, and whether `capture-all`, which only a route can have, is among the goals.
fn read_goal(keys: &mut Keys, setting: &Setting) -> Result<(Option<Task>, bool), Reported> {
    let written = keys.optional::<Vec<String>>("goal")?.unwrap_or_default();
    let is_capture_all = |name: &&str| nearest(&canonical(name), [CAPTURE_ALL]).is_some();
    let names = written.iter().flat_map(|names| {
        if is_capture_all(&names.as_str()) { vec![names.as_str()] } else { names.split([' ', ',']).collect() }
    });
    let (all, others): (Vec<&str>, Vec<&str>) = names.partition(is_capture_all);
    for name in &all {
        keys.keyword("goal", name, &[Keyword(CAPTURE_ALL, ())])?;
    }
    let others = others.join(" ");
    let task = if others.trim().is_empty() {
        keys.hash("goal", "");
        None
    } else {
        Some(Task::of_goals(keys, setting, &others)?)
    };
    if task.is_none() && keys.has("target") {
        return Err(keys.error("target", msg!("task-target-unused")));
    }
    keys.hash(CAPTURE_ALL, if all.is_empty() { "" } else { "true" });
    Ok((task, !all.is_empty()))
}
