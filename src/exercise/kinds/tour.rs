//! `tour`: a knight lands on every square once.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Bitboard, Board, Move, Position, Role, Setup, Side, Square, attacks};
use crate::exercise::{
    Ability, Answer, Code, Context, Exercise, Expects, Finding, Keys, Meaning, PlayedBy, Ply, Question,
    Reason, Reply, Setting, Verdict, illegal, typed,
};
use crate::search::tour::{finish, squares};
use crate::search::{Budget, OverBudget};
use crate::text::{Diagram, Mark, Text, msg};

pub const KIND: Kind = Kind::new("tour", KEYS, build).practising(|_| Some(Ability::Route));

const KEYS: &[Key] = &[Key::SQUARE, Key::new("size", Holds::Number)];

#[derive(Clone)]
struct Tour {
    size: u8,
    side: Side,
    /// The squares that the knight has left, in order.
    behind: Vec<Square>,
    at: Square,
}

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let size = keys.number("size", 5..=8);
    let board = *setting.position().board();
    let at = match board.role(Role::Knight).single() {
        Some(knight) => keys.or("square", knight)?,
        None => keys.required("square")?,
    };
    let size = size?.unwrap_or(8);
    keys.hash("size", size);
    if let Some(other) = (board.occupied() - (board.role(Role::Knight) & at)).first() {
        return Err(keys.error("board", msg!("tour-other-piece", piece = Text::piece_on(&board, other))));
    }
    let tour = Tour {
        size,
        side: board.piece_at(at).map_or(Side::White, |knight| knight.side),
        behind: Vec::new(),
        at,
    };
    if !squares(size).has(at) {
        return Err(keys.error("square", tour.off_board(at)));
    }
    match tour.rest(keys.budget) {
        Ok(Some(_)) => Ok(Box::new(tour)),
        Ok(None) => Err(keys.error("square", msg!("tour-impossible", square = at, size = size))),
        Err(OverBudget) => Err(keys.error("square", msg!("tour-unproved"))),
    }
}

impl Tour {
    fn unvisited(&self) -> Bitboard {
        self.behind.iter().fold(squares(self.size) - self.at, |unvisited, &square| unvisited - square)
    }

    fn rest(&self, budget: &Budget) -> Result<Option<Vec<Square>>, OverBudget> {
        finish(self.at, self.unvisited(), budget)
    }

    fn is_stuck(&self, budget: &Budget) -> bool {
        self.rest(budget) == Ok(None)
    }

    fn knight_on(&self, square: Square) -> Position {
        let mut board = Board::default();
        board.put(square, Role::Knight.of(self.side));
        Setup { turn: self.side, ..Setup::new(board) }.position().unwrap_or_default()
    }

    fn off_board(&self, square: Square) -> Text {
        msg!("tour-off-board", square = square, corner = Square::new(self.size - 1, self.size - 1))
    }

    /// Why the knight may not go to `to` next, if it may not.
    fn refusal(&self, to: Square) -> Option<Reply> {
        let position = self.position();
        if let Some(&cause) = position.why_illegal(Move::new(self.at, to)).first() {
            return Some(Reply::mistake(Finding::Illegal, vec![illegal::reason(&position, cause)]));
        }
        if !squares(self.size).has(to) {
            return Some(Reply::wrong(Reason::new(Code::OffBoard, self.off_board(to)).blame(self.at)));
        }
        let number = self.behind.iter().position(|&square| square == to)? + 1;
        Some(Reply::wrong(
            Reason::new(Code::Visited, msg!("tour-visited", square = to, number = number)).blame(to),
        ))
    }

    /// Why the tour can no longer be finished, and where it last could be.
    fn dead_end(&self, budget: &Budget) -> Option<Text> {
        if !self.is_stuck(budget) {
            return None;
        }
        let unvisited = self.unvisited();
        let ways_in = |square: Square| (attacks::knight(square) & (unvisited | self.at)).len();
        let cut_off = unvisited.filter(|&square| ways_in(square) == 0);
        let traps = unvisited.filter(|&square| ways_in(square) == 1);
        let why = if (attacks::knight(self.at) & unvisited).is_empty() {
            msg!("tour-stuck", at = self.at)
        } else if cut_off.any() {
            msg!("tour-cut-off", squares = cut_off)
        } else if traps.more_than_one() {
            msg!("tour-traps", squares = traps)
        } else {
            msg!("tour-no-way")
        };
        let mut earlier = self.clone();
        let mut back = std::iter::from_fn(|| {
            earlier.at = earlier.behind.pop()?;
            Some((earlier.at, earlier.behind.len() + 1, earlier.rest(budget)))
        });
        let alive = back.find(|(.., rest)| matches!(rest, Ok(Some(_))));
        Some(
            why.then(
                alive.map(|(square, number, _)| msg!("tour-way-back", square = square, number = number)),
            ),
        )
    }

    fn progress(&self, budget: &Budget) -> Text {
        let visited = self.behind.len() + 1;
        let all = squares(self.size).len();
        msg!("tour-progress", at = self.at, visited = visited, all = all).then(self.dead_end(budget))
    }
}

impl Exercise for Tour {
    fn question(&self) -> Question {
        let start = self.behind.first().copied().unwrap_or(self.at);
        Question {
            ask: msg!("tour-ask", start = start, all = squares(self.size).len()),
            how: msg!("tour-how"),
            expects: Expects::Tour,
        }
    }

    fn position(&self) -> Position {
        self.knight_on(self.at)
    }

    fn diagram(&self) -> Diagram {
        let diagram =
            Diagram { size: self.size, ..Diagram::new(self.position().board()) }.mark(self.at, Mark::Focus);
        self.behind
            .iter()
            .zip(1..)
            .fold(diagram, |diagram, (&square, number)| diagram.mark(square, Mark::Visit(number)))
    }

    /// The good jumps that open a line are kept, even if a later one is refused.
    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let Some(path) =
            typed::path(typed::before_done(line, context.lang).0, Some(Role::Knight), context.lang)
        else {
            return Reply::unclear(msg!("tour-unreadable", typed = line.trim()));
        };
        let mut played = Vec::new();
        for (index, &to) in path.iter().enumerate() {
            // A move may be written with the square that it starts from.
            if to == self.at {
                continue;
            }
            let m = Move::new(self.at, to);
            if let Some(reply) = self.refusal(to) {
                let praise = if played.is_empty() { Text::default() } else { self.progress(context.budget) };
                let read = (reply.verdict() == Verdict::Wrong).then_some(m);
                let reply = Reply { praise, read, played, ..reply }.dead_end(self.is_stuck(context.budget));
                let diagram = self.diagram().mark(squares(self.size) & to, Mark::Wrong);
                return reply.meaning(Meaning::Move(*self.position().board(), m)).show(diagram);
            }
            played.push(Ply::new(&self.position(), m, PlayedBy::Learner));
            self.behind.push(std::mem::replace(&mut self.at, to));
            if self.unvisited().is_empty() {
                let closed = self.behind.first().is_some_and(|&start| attacks::knight(to).has(start));
                let message =
                    msg!("tour-done", all = self.behind.len() + 1).then(msg!("tour-closed").when(closed));
                return Reply { read: Some(m), played, ..Reply::right(message) }
                    .leaving_out(&path[index + 1..])
                    .show(self.diagram());
            }
        }
        match played.last().map(|ply| ply.m) {
            None => Reply::unclear(msg!("tour-already-there", at = self.at)),
            read => Reply { read, played, ..Reply::advance(self.progress(context.budget)) }
                .dead_end(self.is_stuck(context.budget))
                .show(self.diagram()),
        }
    }

    fn hints(&self, _: Option<&Answer>, context: &Context) -> Vec<Text> {
        if let Some(dead_end) = self.dead_end(context.budget) {
            return vec![dead_end];
        }
        let unvisited = self.unvisited();
        let jumps = attacks::knight(self.at) & self.unvisited();
        let exits =
            |to: Square| msg!("tour-exits", square = to, exits = (attacks::knight(to) & unvisited).len());
        let counted =
            msg!("tour-hint-exits", exits = Text::And(jumps.sorted().into_iter().map(exits).collect()));
        [msg!("tour-hint-rule")].into_iter().chain(counted.when(jumps.more_than_one())).collect()
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        let rest = self.rest(context.budget).ok()??;
        let jumps = [self.at].into_iter().chain(rest.iter().copied()).zip(rest.iter().copied());
        Some(jumps.map(|(from, to)| Answer::Move(self.knight_on(from), Move::new(from, to))).collect())
    }

    fn before_last_move(&self) -> Option<Box<dyn Exercise>> {
        let (&at, behind) = self.behind.split_last()?;
        Some(Box::new(Self { at, behind: behind.to_vec(), ..*self }))
    }

    fn why_not(&self, square: Square) -> Option<Reason> {
        self.refusal(square)?.reasons().first().cloned()
    }
}
