//! `endgame`: a basic ending played out against the exact tables.

mod slip;

use super::{Built, Kind};
use crate::chess::{Board, Move, Position};
use crate::exercise::goal::tactics::outcome;
use crate::exercise::keys::Keyword;
use crate::exercise::{
    Answer, Context, Exercise, Keys, Question, Reply, Setting, king, move_answer, read_move,
};
use crate::search::endgame::{self, Aim, FIFTY_MOVES, Force};
use crate::text::{Diagram, Text, msg};

pub const KIND: Kind = Kind::new("endgame", &["goal"], build);

/// For how many moves a draw must be held.
const HOLD: usize = 10;
/// The learner is warned of the fifty-move rule once this few moves are left.
const WARNING: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Win(Aim),
    Draw,
}

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let tasks = [
        Keyword("mate", Task::Win(Aim::Mate)),
        Keyword("promote", Task::Win(Aim::Promote)),
        Keyword("draw", Task::Draw),
    ];
    let task = keys.required_choice("goal", &tasks)?;
    let position = setting.playable(keys)?;
    let (strong, force) =
        endgame::force(&position).ok_or_else(|| keys.error("board", msg!("endgame-bad-material")))?;
    let learner = if task == Task::Draw { !strong } else { strong };
    let problem = match task {
        Task::Win(Aim::Promote) if force != Force::Pawn => msg!("endgame-no-pawn"),
        _ if position.turn() != learner => msg!("endgame-wrong-turn", side = learner, name = learner.name()),
        _ if !position.has_legal_move() || u32::from(position.clock()) >= FIFTY_MOVES => msg!("endgame-over"),
        Task::Draw if endgame::wins_in_time(&position) => msg!("endgame-is-lost", side = strong),
        Task::Win(aim) if !endgame::wins_in_time(&position) => {
            msg!("endgame-is-drawn", late = endgame::distance(&position, aim).is_some())
        }
        _ => {
            let mut ending = Ending { position, task, fewest: 0, played: 0, last: None, seen: Vec::new() };
            ending.fewest = ending.best_play().len();
            return Ok(Box::new(ending));
        }
    };
    Err(keys.error("goal", problem))
}

#[derive(Clone)]
struct Ending {
    position: Position,
    task: Task,
    /// The length of best play from the start.
    fewest: usize,
    /// The learner's moves so far.
    played: usize,
    last: Option<Move>,
    /// The boards at the learner's earlier turns, which the tutor avoids when it presses.
    seen: Vec<Board>,
}

impl Ending {
    fn keeps_result(&self, m: Move) -> bool {
        endgame::wins_in_time(&self.position.after(m)) == (self.task != Task::Draw)
    }

    fn is_over(&self) -> bool {
        let force = endgame::force(&self.position).map(|(_, force)| force);
        match self.task {
            _ if !self.position.has_legal_move() => true,
            Task::Win(aim) => aim == Aim::Promote && force != Some(Force::Pawn),
            Task::Draw => {
                force.is_none() || self.played >= HOLD || u32::from(self.position.clock()) >= FIFTY_MOVES
            }
        }
    }

    /// Plays the learner's move and then, unless that ends the step, the tutor's.
    fn play(&mut self, m: Move) -> Option<Move> {
        self.seen.push(*self.position.board());
        self.played += 1;
        (self.position, self.last) = (self.position.after(m), Some(m));
        let response = match self.task {
            _ if self.is_over() => None,
            Task::Win(aim) => endgame::best_defence(&self.position, aim),
            Task::Draw => endgame::hardest_try(&self.position, &self.seen),
        }?;
        (self.position, self.last) = (self.position.after(response), Some(response));
        Some(response)
    }

    fn best_move(&self) -> Option<Move> {
        match self.task {
            _ if self.is_over() => None,
            Task::Win(aim) => endgame::best_attack(&self.position, aim),
            Task::Draw => slip::soundest_defence(&self.position),
        }
    }

    fn best_play(&self) -> Vec<Answer> {
        let (mut ending, mut answers) = (self.clone(), Vec::new());
        while let Some(m) = ending.best_move() {
            answers.push(Answer::Move(ending.position, m));
            ending.play(m);
        }
        answers
    }

    /// How the step ended.
    fn conclusion(&self) -> Text {
        match self.task {
            Task::Win(aim) => {
                let done = if aim == Aim::Mate { msg!("endgame-mated") } else { msg!("endgame-promoted") };
                done.then(if self.played <= self.fewest {
                    msg!("endgame-perfect", moves = self.played)
                } else {
                    msg!("endgame-count", moves = self.played, fewest = self.fewest)
                })
            }
            Task::Draw if self.position.is_stalemate() => msg!("endgame-drawn-stalemate"),
            Task::Draw if endgame::force(&self.position).is_none() => msg!("endgame-drawn-material"),
            Task::Draw if self.played >= HOLD => msg!("endgame-drawn-held", moves = HOLD),
            Task::Draw => msg!("endgame-drawn-fifty"),
        }
    }

    fn accept(&mut self, m: Move) -> Reply {
        let (before, between) = (self.position, self.position.after(m));
        let response = self.play(m);
        let answered = response.map(|response| outcome::answers(&between, response));
        if self.is_over() {
            let diagram =
                response.map_or_else(|| king::after(&before, m), |response| king::after(&between, response));
            return Reply {
                response,
                ..Reply::right(Text::from(answered).then(self.conclusion())).show(diagram)
            };
        }
        let text = match self.task {
            Task::Win(aim) => {
                let left = (FIFTY_MOVES + 1).saturating_sub(self.position.clock().into()) / 2;
                let quickest = endgame::distance(&between, aim) < endgame::distance(&before, aim);
                let rook_lost = response.is_some_and(|response| between.captured(response).is_some());
                msg!("endgame-winning", quickest = quickest)
                    .then(answered)
                    .then(msg!("endgame-one-rook-left").when(rook_lost))
                    .then(msg!("endgame-clock", left = left).when(left <= WARNING))
            }
            Task::Draw => msg!("endgame-holding", left = HOLD - self.played).then(answered),
        };
        Reply { response, ..Reply::advance(text).show(self.diagram()) }
    }
}

impl Exercise for Ending {
    fn question(&self) -> Question {
        let side = self.position.turn();
        let ask = match self.task {
            _ if self.played > 0 => msg!("endgame-ask-next"),
            Task::Win(Aim::Promote) => msg!("endgame-ask-promote", side = side),
            Task::Win(_) => msg!("endgame-ask-mate", side = side),
            Task::Draw => msg!("endgame-ask-draw", side = side, moves = HOLD),
        };
        Question { ask, how: move_answer::how(&self.position) }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        outcome::standing(&self.position, self.last)
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let answer = match read_move(&self.position, line, context.lang) {
            Ok(answer) => answer,
            Err(reply) => return *reply,
        };
        answer.sign(match self.task {
            _ if self.keeps_result(answer.m) => self.accept(answer.m),
            Task::Win(_) => slip::win_thrown(&self.position, answer.m).reply(),
            Task::Draw => slip::draw_thrown(&self.position, answer.m).reply(),
        })
    }

    fn hints(&self, _: &Context) -> Vec<Text> {
        let (Some(m), Some((_, force))) = (self.best_move(), endgame::force(&self.position)) else {
            return Vec::new();
        };
        let (board, next) = (self.position.board(), self.position.after(m));
        let nudge = match (self.task, force) {
            _ if next.is_checkmate() => msg!("endgame-hint-mate"),
            _ if self.position.captured(m).is_some() => msg!("endgame-hint-take"),
            _ if m.promotion.is_some() => msg!("endgame-hint-promote"),
            (_, Force::Pawn) if slip::takes_opposition(&self.position, m) => msg!("endgame-hint-opposition"),
            (Task::Draw, _) => msg!("endgame-hint-defend"),
            (_, Force::Pawn) if board.king(self.position.turn()) == Some(m.from) => {
                msg!("endgame-hint-escort")
            }
            (_, Force::Pawn) => msg!("endgame-hint-push"),
            (_, Force::Queen) => msg!("endgame-hint-queen"),
            (_, Force::Rook) => msg!("endgame-hint-rook"),
            (_, Force::TwoRooks) => msg!("endgame-hint-ladder"),
        };
        let pointer = match self.task {
            Task::Draw => msg!("endgame-hint-file", file = m.to.file_letter()),
            Task::Win(_) => msg!(
                "endgame-hint-piece",
                piece = Text::piece_on(board, m.from),
                moves = self.best_play().len()
            ),
        };
        vec![nudge, pointer]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(self.best_play())
    }
}
