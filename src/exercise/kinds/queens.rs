//! `queens`: so many queens on the board, none attacking another, or the insight that it cannot be done.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Bitboard, Board, LineKind, Position, Role, Setup, Side, Square};
use crate::exercise::reply::Weights;
use crate::exercise::typed::IMPOSSIBLE;
use crate::exercise::{
    Ability, Answer, Code, Context, Exercise, Expects, Finding, Keys, Meaning, Question, Reason, Reply,
    Setting, typed,
};
use crate::search::queens::{complete, fewest_to_lift, free};
use crate::text::{Diagram, Mark, Text, Word, msg};

pub const KIND: Kind =
    Kind::new("queens", &[Key::new("count", Holds::Number)], build).practising(|_| Some(Ability::Attacks));

const REMOVE: Word = Word("word-remove");

#[derive(Clone)]
struct Queens {
    /// The teacher's queens, which stay, and count towards the total.
    given: Board,
    placed: Bitboard,
    count: usize,
    possible: bool,
}

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let count = keys.number("count", 1..=64)?.unwrap_or(8);
    keys.hash("count", count);
    let given = *setting.position().board();
    let count = usize::from(count);
    let queens = given.role(Role::Queen);
    if let Some(other) = (given.occupied() - queens).first() {
        return Err(keys.error("board", msg!("queens-other-piece", piece = Text::piece_on(&given, other))));
    }
    if let Some(queen) = queens.into_iter().find(|&queen| !free(queens - queen).has(queen)) {
        let others = queens.filter(|&other| other.line_to(queen).is_some());
        return Err(keys.error("board", msg!("queens-given-attack", queen = queen, others = others)));
    }
    if queens.len() >= count {
        return Err(keys.error("count", msg!("queens-none-to-place", given = queens.len())));
    }
    Ok(Box::new(Queens {
        given,
        placed: Bitboard::EMPTY,
        count,
        possible: complete(queens, count).is_some(),
    }))
}

impl Queens {
    fn all(&self) -> Bitboard {
        self.given.occupied() | self.placed
    }

    /// Why no queen may stand on `square`, if none may.
    fn clash(&self, square: Square) -> Option<Reason> {
        let lines = self.all().into_iter().filter_map(|queen| Some((queen, queen.line_to(square)?)));
        let (queen, line) = lines.min_by_key(|&(queen, _)| queen.distance(square))?;
        let line = Text::Key(match line {
            LineKind::Rank => "rank",
            LineKind::File => "file",
            LineKind::Diagonal => "diagonal",
        });
        let reason =
            Reason::new(Code::Attacked, msg!("queens-attacked", square = square, queen = queen, line = line));
        Some(Reason {
            about: Some(square),
            ..reason.blame(queen).lines(queen, square).mark(square, Mark::Wrong)
        })
    }

    fn place(&mut self, squares: &[Square]) -> Reply {
        let before = self.placed;
        let mut reasons: Vec<Reason> = Vec::new();
        let mut squares = squares.iter().copied();
        while let Some(square) = (self.all().len() < self.count).then(|| squares.next()).flatten() {
            match self.clash(square) {
                Some(_) if reasons.iter().any(|reason| reason.about == Some(square)) => {}
                Some(reason) => reasons.push(reason),
                None => self.placed |= Bitboard::of(square) - self.all(),
            }
        }
        let unused = squares.filter(|&square| !self.all().has(square));
        let added = self.placed - before;
        let ended = self.all().len() == self.count;
        if !reasons.is_empty() {
            let meanings = reasons.iter().filter_map(|reason| reason.about).map(Meaning::Square).collect();
            let praise =
                Text::from(msg!("queens-placed", squares = added).when(added.any())).then(self.progress());
            let weights =
                Weights { right: self.placed.len(), wrong: reasons.len(), could_be_wrong: 64 - self.count };
            return Reply { praise, ended, meanings, ..Reply::mistake(Finding::Wrong, reasons) }
                .weighed(weights)
                .leaving_out(unused)
                .dead_end(self.is_stuck())
                .show_reasons(self.diagram());
        }
        match (ended, added.any()) {
            (true, _) => Reply::right(self.progress()).leaving_out(unused).show(self.diagram()),
            (false, true) => Reply::partial(self.progress()).dead_end(self.is_stuck()).show(self.diagram()),
            (false, false) => Reply::unclear(msg!("queens-already-there")),
        }
    }

    fn lift(&mut self, squares: Bitboard) -> Reply {
        match (squares - self.placed).first() {
            Some(square) if self.given.occupied().has(square) => {
                Reply::unclear(msg!("queens-fixed", square = square))
            }
            Some(square) => Reply::unclear(msg!("queens-none-there", square = square)),
            None => {
                self.placed -= squares;
                Reply::partial(self.progress()).dead_end(self.is_stuck()).show(self.diagram())
            }
        }
    }

    /// Whether `progress` tells of a dead end.
    fn is_stuck(&self) -> bool {
        self.all().len() < self.count
            && (free(self.all()).is_empty() || self.possible && complete(self.all(), self.count).is_none())
    }

    /// Where the task is impossible, every position is a dead end, and saying so would give that away.
    fn progress(&self) -> Text {
        let placed = self.all().len();
        let count = self.count;
        if placed == count {
            return msg!("queens-solved", count = count);
        }
        let outlook = match (free(self.all()).is_empty(), self.possible) {
            (true, false) => Some(msg!("queens-full").then(msg!("queens-way-back"))),
            (true, true) => {
                Some(msg!("queens-dead-end").then(msg!("queens-full")).then(msg!("queens-way-back")))
            }
            (false, true) if complete(self.all(), count).is_none() => {
                Some(msg!("queens-dead-end").then(self.why_stuck(self.all())).then(msg!("queens-way-back")))
            }
            (false, _) => None,
        };
        msg!("queens-progress", placed = placed, count = count).then(outlook)
    }

    /// Why `queens` cannot be made up to the count.
    fn why_stuck(&self, queens: Bitboard) -> Text {
        let open = free(queens) | queens;
        let closed = |line: fn(u8) -> Bitboard| {
            (0..8).find(|&index| self.count == 8 && (open & line(index)).is_empty())
        };
        match (closed(Bitboard::rank), closed(Bitboard::file)) {
            _ if self.count > 8 => msg!("queens-pigeonhole", count = self.count),
            (Some(rank), _) => msg!("queens-rank-closed", rank = rank + 1),
            (_, Some(file)) => msg!("queens-file-closed", file = Square::new(file, 0).file_letter()),
            _ => msg!("queens-no-room", more = self.count - queens.len()),
        }
    }

    fn claim_impossible(&self) -> Reply {
        if !self.possible {
            return Reply::right(msg!("queens-impossible").then(self.why_stuck(self.given.occupied())));
        }
        match complete(self.all(), self.count).and_then(Bitboard::first) {
            Some(square) => {
                let reason = Reason::new(Code::Possible, msg!("queens-possible", square = square))
                    .mark(square, Mark::Missed);
                Reply::wrong(reason).meaning(Meaning::Word(IMPOSSIBLE)).show_reasons(self.diagram())
            }
            None => {
                Reply::partial(msg!("queens-only-from-here").then(msg!("queens-way-back"))).dead_end(true)
            }
        }
    }
}

impl Exercise for Queens {
    fn question(&self) -> Question {
        let count = self.count;
        let given = self.given.occupied().len();
        let ask = if given == 0 {
            msg!("queens-ask", count = count)
        } else {
            msg!("queens-ask-more", more = count - given, count = count)
        };
        Question { ask, how: msg!("queens-how", impossible = IMPOSSIBLE), expects: Expects::Queens }
    }

    fn position(&self) -> Position {
        let mut board = self.given;
        self.placed.into_iter().for_each(|square| board.put(square, Role::Queen.of(Side::White)));
        Setup::new(board).position().unwrap_or_default()
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position().board()).mark(self.placed, Mark::Found)
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let squares = |text: &str| {
            typed::path(typed::before_done(text, context.lang).0, Some(Role::Queen), context.lang)
        };
        let (verb, rest) = line.trim().split_once(' ').unwrap_or_default();
        let word = typed::which(line, &[IMPOSSIBLE, typed::NO, typed::YES, typed::DONE], context.lang);
        match word.filter(|_| squares(line).is_none()) {
            Some(typed::DONE) => Reply::unclear(self.progress()),
            Some(typed::YES) if self.possible => Reply::partial(msg!("queens-show-me")),
            Some(typed::YES) => {
                let reason = Reason::new(Code::Impossible, self.why_stuck(self.given.occupied()));
                Reply::wrong(reason).meaning(Meaning::Word(typed::YES))
            }
            Some(_) => self.claim_impossible(),
            None => match (squares(line), squares(rest).filter(|_| REMOVE.is(verb, context.lang))) {
                (Some(squares), _) => self.place(&squares),
                (_, Some(squares)) => self.lift(squares.into_iter().collect()),
                _ => Reply::unclear(msg!("queens-unreadable", typed = line.trim(), impossible = IMPOSSIBLE)),
            },
        }
    }

    fn hints(&self, expected: Option<&Answer>, _: &Context) -> Vec<Text> {
        if !self.possible {
            let nudge = if self.count > 8 { msg!("queens-hint-ranks") } else { msg!("queens-hint-free") };
            return vec![nudge, self.why_stuck(self.given.occupied())];
        }
        let own = || complete(self.all(), self.count)?.sorted().first().copied();
        let Some(next) = expected.and_then(Answer::as_square).or_else(own) else {
            let lift = fewest_to_lift(self.given.occupied(), self.placed, self.count).unwrap_or(self.placed);
            return vec![msg!("queens-dead-end").then(msg!(
                "queens-hint-lift",
                squares = lift,
                typed = lift.to_string()
            ))];
        };
        let nudge =
            if self.placed.is_empty() { msg!("queens-hint-knight") } else { msg!("queens-hint-alive") };
        let open = free(self.all()) & Bitboard::file(next.file());
        vec![
            nudge,
            msg!("queens-hint-file", file = next.file_letter(), open = open.len()),
            msg!("queens-hint-square", square = next),
        ]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        let rest = if self.possible {
            Answer::Squares(complete(self.all(), self.count)?)
        } else {
            Answer::Word(IMPOSSIBLE)
        };
        Some(vec![rest])
    }

    fn why_not(&self, square: Square) -> Option<Reason> {
        self.clash(square)
    }
}
