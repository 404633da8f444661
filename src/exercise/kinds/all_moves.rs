//! `all-moves`: every legal move that meets the goals, or with `ask = "count"` their number.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Move, Position, Square, notation};
use crate::exercise::goal::Task;
use crate::exercise::reply::Weights;
use crate::exercise::{
    Ability, Answer, Code, Context, Exercise, Expects, Keys, Question, Reason, Reply, Setting, Verdict, list,
    move_answer, read_move, typed,
};
use crate::text::{Diagram, Mark, StrokeStyle, Text, msg};

pub const KIND: Kind =
    Kind::new("all-moves", KEYS, build).acting("piece").practising(|_| Some(Ability::AllMoves));

const KEYS: &[Key] =
    &[Key::GOAL.usually("check"), Key::PIECE, Key::TARGET, Key::TO, Key::PROMOTE_TO, Key::ASK];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys);
    let task = Task::read(keys, setting);
    let count = list::wants_count(keys);
    let position = position?;
    let task = task?;
    let count = count?;
    let missing = task.prove_all(keys, &position)?;
    Ok(Box::new(AllMoves { position, task, count, missing, found: Vec::new(), strays: 0 }))
}

#[derive(Clone)]
struct AllMoves {
    position: Position,
    task: Task,
    count: bool,
    missing: Vec<Move>,
    found: Vec<Move>,
    /// How many wrong moves all lines so far have had.
    strays: usize,
}

impl AllMoves {
    fn named(&self, moves: &[Move]) -> Text {
        Text::And(moves.iter().map(|&m| Text::chess_move(&self.position, m)).collect())
    }

    /// The moves of a line. A square with one's own piece on it starts a move: "a1 a8 c1 b2".
    fn split(&self, line: &str, context: &Context) -> Vec<String> {
        // Any conjunction after a square parts two moves. Elsewhere "o" may be half of a castling.
        let mut words: Vec<&str> = line.split_whitespace().collect();
        for at in 1..words.len() {
            if words[at - 1].contains(['1', '2', '3', '4', '5', '6', '7', '8'])
                && typed::AND.is(words[at], context.lang)
            {
                words[at] = ",";
            }
        }
        let parts = notation::split_moves(&words.join(" "), context.lang.lexicon());
        let own = self.position.board().side(self.position.turn());
        let mut moves: Vec<String> = Vec::new();
        for part in parts
            .into_iter()
            .flat_map(|part| typed::destinations(&self.position, &part).unwrap_or(vec![part]))
        {
            let lands = |last: &&mut String| {
                notation::is_bare_square(&part) && Square::parse(last).is_some_and(|from| own.has(from))
            };
            match moves.last_mut().filter(lands) {
                Some(last) => *last = format!("{last} {part}"),
                None => moves.push(part),
            }
        }
        moves
    }

    fn is_wanted(&self, m: Move) -> bool {
        self.missing.contains(&m) || self.found.contains(&m)
    }

    fn count(&self, line: &str, context: &Context) -> Reply {
        let total = self.missing.len();
        match typed::number(line, context.lang) {
            Some(count) if count == total => {
                Reply::right(msg!("count-right", count = count, squares = self.named(&self.missing)))
            }
            Some(count) => list::miscount(count, total, self.task.nudge(&self.position)),
            None => Reply::unclear(msg!("count-unreadable")),
        }
    }

    fn unfinished(&self) -> Option<Reply> {
        let first = *self.missing.first()?;
        let text = msg!("list-unfinished", count = self.missing.len()).then(self.pointer(first));
        Some(Reply {
            meanings: list::stopped(self.found.is_empty()),
            ..Reply::wrong(Reason::new(Code::Missing, text).blame(first.from))
        })
    }

    fn pointer(&self, m: Move) -> Text {
        msg!("look-at-piece", piece = Text::piece_on(self.position.board(), m.from))
            .then(msg!("all-moves-promotions").when(m.promotion.is_some()))
    }

    /// Keeps the good moves of a line, and gives them with the reply to each of the others.
    fn sort(&mut self, parts: &[String], context: &Context) -> Result<(Vec<Move>, Vec<Reply>), Box<Reply>> {
        let mut good = Vec::new();
        let mut bad = Vec::<Reply>::new();
        let mut last: Option<Move> = None;
        for part in parts {
            let read = |text: &str| read_move(&self.position, text, context.lang);
            let wanted = |text: &str| read(text).ok().filter(|answer| self.is_wanted(answer.m));
            // In "king b2, b3" the piece is named once for both.
            let carried =
                last.filter(|_| notation::is_bare_square(part)).map(|last| format!("{} {part}", last.from));
            let answer =
                wanted(part).filter(|answer| !self.found.contains(&answer.m) && !good.contains(&answer.m));
            let answer = answer.or_else(|| wanted(&carried?)).map_or_else(|| read(part), Ok);
            last = answer.as_ref().map(|answer| answer.m).ok().or(last);
            match answer {
                Ok(answer) if self.is_wanted(answer.m) => good.push(answer.m),
                Ok(answer) => {
                    let trial = self.task.trial(&self.position, answer.m, context.budget);
                    bad.push(answer.sign(answer.announce(self.task.judge(&trial))));
                }
                Err(reply) if reply.verdict() == Verdict::Unclear => return Err(reply),
                Err(reply) => bad.push(reply.opening(msg!("all-moves-illegal", typed = part.as_str()))),
            }
        }
        // The first reply gives the line its verdict, and a second-best move is no mistake.
        bad.sort_by_key(|reply| !reply.verdict().is_mistake());
        self.found.extend(self.missing.extract_if(.., |m| good.contains(m)));
        Ok((good, bad))
    }
}

impl Exercise for AllMoves {
    fn question(&self) -> Question {
        let how = match (self.count, self.found.is_empty()) {
            (true, _) => msg!("how-number"),
            (false, true) => msg!("how-all-moves", how = move_answer::how(&self.position)),
            (false, false) => msg!("how-all-moves-more"),
        };
        Question {
            ask: match self.task.is_unbounded(&self.position) {
                true => msg!("all-moves-ask-any", count = self.count, side = self.position.turn()),
                false => msg!("all-moves-ask", count = self.count, goal = self.task.wording(&self.position)),
            },
            how,
            expects: if self.count { Expects::Number } else { Expects::Moves },
        }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        let diagram =
            Diagram::new(self.position.board()).check(&self.position).mark(self.task.target(), Mark::Focus);
        self.found.iter().fold(diagram, |diagram, m| {
            diagram.mark(m.to, Mark::Found).line(m.from, m.to, StrokeStyle::Arrow)
        })
    }

    fn pieces_to_move(&self) -> Bitboard {
        self.task.pieces(&self.position)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        if self.count {
            return self.count(line, context);
        }
        let (listed, finished) = if typed::says_none(line, context.lang) {
            ("", true)
        } else {
            typed::before_done(line, context.lang)
        };
        let parts = self.split(listed, context);
        if parts.is_empty() && !finished {
            return Reply::unclear(msg!("move-unreadable", typed = line.trim()));
        }
        let (good, bad) = match self.sort(&parts, context) {
            Ok(sorted) => sorted,
            Err(reply) => {
                let nudge = self.missing.first().map(|_| Text::default());
                return move_answer::or_yes_or_no(*reply, line, context.lang, nudge);
            }
        };
        let praise = if self.missing.is_empty() {
            msg!("list-whole", count = self.found.len())
                .then(msg!("all-moves-named", moves = self.named(&self.found)).when(!self.found.is_empty()))
        } else {
            msg!("all-moves-kept", moves = self.named(&good), count = good.len())
                .then(msg!("list-keep-going"))
                .when(!good.is_empty())
                .into()
        };
        let read = good.first().copied().filter(|_| parts.len() == 1);
        self.strays += bad.iter().filter(|reply| reply.verdict().is_mistake()).count();
        let right = self.found.len() + self.missing.len();
        let weights =
            Weights { right, wrong: self.strays, could_be_wrong: self.position.legal_moves().len() - right };
        let merged = bad.into_iter().reduce(Reply::and);
        match (merged, self.unfinished()) {
            (Some(reply), unfinished) => {
                let reply = Reply { praise, ended: unfinished.is_none(), ..reply }.weighed(weights);
                if reply.ended && !reply.solves() {
                    Reply { diagrams: vec![self.diagram()], ..reply }
                } else {
                    reply
                }
            }
            (None, None) => Reply { read, ..Reply::right(praise).show(self.diagram()) },
            (None, Some(reply)) if finished => reply,
            (None, Some(_)) => Reply { read, ..Reply::partial(praise).show(self.diagram()) },
        }
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        let left = msg!("list-left", count = self.missing.len()).when(!self.count);
        let pointer = self
            .missing
            .first()
            .map_or_else(|| msg!("list-maybe-none"), |&m| Text::from(left).then(self.pointer(m)));
        vec![self.task.nudge(&self.position), pointer]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(match &self.missing[..] {
            missing if self.count => vec![Answer::Number(missing.len())],
            [] => vec![Answer::Word(typed::NONE)],
            missing => missing.iter().map(|&m| Answer::Move(self.position, m)).collect(),
        })
    }
}
