//! `route`: moves in a row while the opponent stands still, to collect stars or to reach a goal.

pub(super) mod path;
mod steps;

use super::{Built, Kind};
use crate::chess::{Bitboard, Move, Position, Square};
use crate::exercise::goal::Task;
use crate::exercise::keys::Keyword;
use crate::exercise::{
    Answer, Context, Exercise, Keys, Question, Reason, Reply, Reported, Setting, Verdict, reach,
};
use crate::search::route::{Walk, shortest};
use crate::search::{Budget, OverBudget};
use crate::source::{canonical, nearest};
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind = Kind::new("route", &["stars", "goal", "target", "square", "in", "safe"], build);

const CAPTURE_ALL: &str = "capture-all";

#[derive(Clone)]
struct Route {
    start: Walk,
    walk: Walk,
    /// What the last move must do.
    goal: Option<Task>,
    limit: Option<usize>,
    fewest: usize,
    played: Vec<Move>,
}

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let (stars, limit, safe) =
        (keys.optional::<Bitboard>("stars"), keys.number("in", 1..=99), keys.or("safe", false));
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

/// Each move with the position that it is played in.
fn answers(start: &Walk, moves: &[Move]) -> Vec<Answer> {
    let mut walk = *start;
    let answer = |&m: &Move| {
        let next = walk.after(m);
        Answer::Move(std::mem::replace(&mut walk, next).position, m)
    };
    moves.iter().map(answer).collect()
}

fn spelt(start: &Walk, moves: &[Move]) -> Text {
    Text::Moves(answers(start, moves).iter().map(Answer::text).collect())
}

impl Route {
    fn ends(&self, position: &Position, m: Move, budget: &Budget) -> Result<bool, OverBudget> {
        self.goal.as_ref().map_or(Ok(true), |goal| goal.meets(&goal.trial(position, m, budget)))
    }

    fn search(
        &self,
        walk: &Walk,
        limit: Option<usize>,
        budget: &Budget,
    ) -> Result<Option<Vec<Move>>, OverBudget> {
        shortest(walk, |position, m| self.ends(position, m, budget), limit, budget)
    }

    fn left(&self) -> Option<usize> {
        self.limit.map(|limit| limit.saturating_sub(self.played.len()))
    }

    fn best(&self, budget: &Budget) -> Result<Option<Vec<Move>>, OverBudget> {
        self.search(&self.walk, self.left(), budget)
    }

    /// Plays a legal move, unless it breaks the route's own rules or leaves no way to finish. The
    /// reply names it after the `earlier` moves of its line.
    fn play(&mut self, m: Move, earlier: Text, budget: &Budget) -> Reply {
        let next = self.walk.after(m);
        let Ok(finished) =
            (if next.has_collected_all() { self.ends(&self.walk.position, m, budget) } else { Ok(false) })
        else {
            return Reply::undecided(msg!("undecided"));
        };
        if let Some(reason) =
            self.forbids(m).or_else(|| if finished { None } else { self.dead_end(m, budget) })
        {
            return Reply::wrong(reason)
                .show_reasons(self.diagram().mark(m.from, Mark::Focus).mark(m.to, Mark::Wrong));
        }
        let played = Text::Moves(vec![earlier, Text::chess_move(&self.walk.position, m)]);
        self.walk = next;
        self.played.push(m);
        let (moves, fewest) = (self.played.len(), self.fewest);
        let reply = match (finished, moves > fewest) {
            (true, false) => Reply::right(msg!("route-best", played = played, moves = moves)),
            (true, true) => {
                Reply::right(msg!("route-longer", played = played, moves = moves, fewest = fewest))
            }
            (false, _) => Reply::advance(msg!("route-played", played = played).then(self.remaining())),
        };
        reply.show(self.diagram())
    }

    fn forbids(&self, m: Move) -> Option<Reason> {
        let board = self.walk.position.board();
        if let Some(piece) = self.walk.piece.filter(|&piece| piece != m.from) {
            return Some(
                Reason::new("wrong-piece", msg!("route-only", piece = Text::piece_on(board, piece)))
                    .blame(piece),
            );
        }
        let dangers = Some(self.walk.dangers(m)).filter(|dangers| self.walk.safe && dangers.any())?;
        let text = msg!(
            "route-unsafe",
            to = m.to,
            piece = Text::piece_on(board, m.from),
            attackers = Text::pieces_on(board, dangers)
        );
        Some(Reason::new("attacked", text).blame(dangers).lines(dangers, m.to))
    }

    /// Why the route cannot be finished after `m`, where the search proves it.
    fn dead_end(&self, m: Move, budget: &Budget) -> Option<Reason> {
        let (next, left) = (self.walk.after(m), self.left().map(|left| left.saturating_sub(1)));
        if self.search(&next, left, budget) != Ok(None) {
            return None;
        }
        let (piece, played) =
            (Text::piece_on(self.walk.position.board(), m.from), Text::chess_move(&self.walk.position, m));
        let (code, why) = match (left, self.search(&next, None, &budget.at_most(20_000))) {
            (Some(left), Ok(Some(rest))) => {
                ("too-slow", msg!("route-too-slow", played = played, needed = rest.len(), left = left))
            }
            (Some(left), Err(OverBudget)) => {
                ("too-slow", msg!("route-too-few", played = played, left = left))
            }
            _ => ("dead-end", msg!("route-dead-end", played = played)),
        };
        Some(Reason::new(code, why.then(msg!("route-stays", piece = piece))).blame(m.from))
    }

    /// Puts the stars on the boards of a reply that knows nothing of them.
    fn starred(&self, mut reply: Reply) -> Reply {
        for diagram in &mut reply.diagrams {
            let unmarked = self.walk.stars.filter(|&star| diagram.mark_on(star).is_none());
            diagram.marks.extend(unmarked.into_iter().map(|star| (star, Mark::Star)));
        }
        reply
    }

    fn remaining(&self) -> Text {
        let (stars, prey) = (self.walk.stars, self.walk.prey());
        Text::from(msg!("route-stars-left", stars = stars).when(stars.any()))
            .then(msg!("route-prey-left", count = prey.len()).when(prey.any()))
            .then(self.left().map(|left| msg!("route-moves-left", left = left)))
    }

    /// The one piece that can be meant: the route's own, or the side's only one.
    fn mover(&self) -> Option<Square> {
        self.walk.piece.or(self.walk.position.board().side(self.walk.position.turn()).single())
    }
}

impl Exercise for Route {
    fn question(&self) -> Question {
        let Walk { position, stars, safe, .. } = self.walk;
        let (board, us) = (position.board(), position.turn());
        let ask = [
            match self.mover() {
                Some(piece) => msg!("route-ask-piece", piece = Text::piece_on(board, piece)),
                None => msg!("route-ask-side", side = us),
            }
            .when(self.played.is_empty()),
            msg!("route-ask-still", side = !us).when(board.side(!us).any() && self.played.is_empty()),
            msg!("route-ask-stars", stars = stars).when(stars.any()),
            msg!("route-ask-prey", side = !us, king = board.king(!us).is_some()).when(self.walk.prey().any()),
            self.goal.as_ref().map(|goal| msg!("route-ask-goal", goal = goal.wording(&position))),
            msg!("route-ask-safe").when(safe),
            self.left().map(|left| msg!("route-ask-limit", left = left)),
        ];
        Question {
            ask: ask.into_iter().flatten().collect(),
            how: msg!("route-how", alone = self.mover().is_some()),
        }
    }

    fn position(&self) -> Position {
        self.walk.position
    }

    fn diagram(&self) -> Diagram {
        let last = self.played.last().map_or(Bitboard::EMPTY, |m| Bitboard::of(m.from) | m.to);
        Diagram::new(self.walk.position.board())
            .mark(last, Mark::LastMove)
            .mark(self.walk.piece, Mark::Focus)
            .mark(self.walk.stars, Mark::Star)
    }

    fn is_about_moves(&self) -> bool {
        self.mover().is_none()
    }

    /// The good moves that open a line are kept, even if a later one is refused.
    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let (steps, before) = (steps::split(&self.walk, line, context.lang), (self.walk, self.played.len()));
        let (mut hand, mut holding) = (self.mover(), self.mover().is_some());
        let mut reply = Reply::unclear(msg!("route-where-to"));
        for (index, step) in steps.iter().enumerate() {
            let is_last = index + 1 == steps.len();
            // Where the piece is settled, another of its side's squares is a square to go to.
            let may_choose = !is_last && (index == 0 || self.mover().is_none());
            if let Some(square) =
                steps::picks_up(&self.walk, step).filter(|&square| may_choose || hand == Some(square))
            {
                (hand, holding) = (Some(square), true);
                continue;
            }
            // In "Nf3 e3" no piece was picked up, so the square is a pawn's move if it can be one.
            hand = hand.filter(|_| holding || !steps::is_standard(&self.walk, step, context.lang));
            reply = match steps::read(&self.walk, hand, step, context.lang) {
                Ok(answer) => {
                    let earlier = spelt(&before.0, &self.played[before.1..]);
                    answer.sign(self.play(answer.m, earlier, context.budget))
                }
                Err(reply) => self.starred(*reply),
            };
            if reply.verdict != Verdict::Continue {
                break;
            }
            hand = self.played.last().map(|m| m.to);
        }
        let earlier = &self.played[before.1..];
        if matches!(reply.verdict, Verdict::Right | Verdict::Continue) {
            return reply;
        }
        let kept = msg!("route-kept", moves = spelt(&before.0, earlier)).when(!earlier.is_empty());
        Reply { praise: kept.into(), ..reply }
    }

    fn before_last_move(&self) -> Option<Box<dyn Exercise>> {
        let (_, played) = self.played.split_last()?;
        let walk = played.iter().fold(self.start, |walk, &m| walk.after(m));
        Some(Box::new(Self { walk, played: played.to_vec(), ..self.clone() }))
    }

    fn hints(&self, context: &Context) -> Vec<Text> {
        let Some(best) = self.best(context.budget).ok().flatten() else {
            return Vec::new();
        };
        let (board, wanted) = (self.walk.position.board(), self.walk.stars | self.walk.prey());
        let first = best.iter().map(|m| m.to).find(|&to| wanted.has(to) && wanted.more_than_one());
        let nudge = msg!("route-hint-fewest", moves = best.len())
            .then(first.map(|first| msg!("route-hint-first", square = first)));
        let direction = best.first().map(|m| {
            let piece =
                msg!("route-hint-piece", piece = Text::piece_on(board, m.from)).when(self.mover().is_none());
            Text::from(piece).then(reach::pointer(board, m.from, m.to))
        });
        [nudge].into_iter().chain(direction).collect()
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        Some(answers(&self.walk, &self.best(context.budget).ok()??))
    }
}
