//! `endgame`: a basic ending played out against the exact tables.

mod effect;

use super::{Built, Holds, Key, Kind};
use crate::chess::{Board, Move, Position};

use crate::exercise::keys::Keyword;
use crate::exercise::playout::{self, Playout, Situation};
use crate::exercise::{
    Ability, Answer, Context, Expects, Keys, PlayedBy, Ply, Reply, Setback, Setting, WrittenStep, ending,
    king,
};
use crate::search::endgame::{self, Aim, FIFTY_MOVES, Force};
use crate::text::{Diagram, Text, msg};
use effect::Pace;

pub const KIND: Kind = Kind::new("endgame", KEYS, build).practising(ability);

const KEYS: &[Key] = &[Key::new("goal", Holds::Keyword(|| Keyword::names(&GOALS))).usually("mate")];

fn ability(step: &WrittenStep) -> Option<Ability> {
    Some(match endgame::force(&step.position())?.1 {
        Force::Queen => Ability::QueenMate,
        Force::Rook => Ability::RookMate,
        Force::TwoRooks => Ability::TwoRooks,
        Force::Pawn => Ability::PawnEnding,
    })
}

/// For how many moves a draw must be held.
const HOLD: usize = 10;
/// The learner is warned of the fifty-move rule once this few moves are left.
const WARNING: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Objective {
    Win(Aim),
    Draw,
}

const GOALS: [Keyword<Objective>; 3] = [
    Keyword("mate", Objective::Win(Aim::Mate)),
    Keyword("promote", Objective::Win(Aim::Promote)),
    Keyword("draw", Objective::Draw),
];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let task = keys.required_choice("goal", &GOALS)?;
    let position = setting.playable(keys)?;
    let (strong, force) =
        endgame::force(&position).ok_or_else(|| keys.error("board", msg!("endgame-bad-material")))?;
    keys.may_search()?;
    let learner = if task == Objective::Draw { !strong } else { strong };
    let problem = match task {
        Objective::Win(Aim::Promote) if force != Force::Pawn => msg!("endgame-no-pawn"),
        _ if position.turn() != learner => msg!("endgame-wrong-turn", side = learner, name = learner.name()),
        _ if !position.has_legal_move() || u32::from(position.clock()) >= FIFTY_MOVES => msg!("endgame-over"),
        Objective::Draw if endgame::wins_in_time(&position) => msg!("endgame-is-lost", side = strong),
        Objective::Win(aim) if !endgame::wins_in_time(&position) => {
            msg!("endgame-is-drawn", late = endgame::distance(&position, aim).is_some())
        }
        _ => {
            let now = Situation::new(position);
            let mut ending = Ending { now, task, fewest: 0, seen: Vec::new(), tries: endgame::hardest_try };
            if task != Objective::Draw {
                ending.fewest = ending.best_play().len();
            }
            return Ok(playout::build(ending));
        }
    };
    Err(keys.error("goal", problem))
}

#[derive(Clone)]
struct Ending {
    now: Situation,
    task: Objective,
    /// The length of best play from the start.
    fewest: usize,
    /// The boards at the learner's earlier turns.
    seen: Vec<Board>,
    /// How the tutor plays for a win against a draw.
    tries: fn(&Position, &[Board]) -> Option<Move>,
}

impl Ending {
    /// The learner's moves so far.
    fn played(&self) -> usize {
        self.seen.len()
    }

    fn is_over(&self) -> bool {
        let force = endgame::force(&self.now.position).map(|(_, force)| force);
        match self.task {
            _ if !self.now.position.has_legal_move() => true,
            Objective::Win(aim) => aim == Aim::Promote && force != Some(Force::Pawn),
            Objective::Draw => {
                force.is_none()
                    || self.played() >= HOLD
                    || u32::from(self.now.position.clock()) >= FIFTY_MOVES
            }
        }
    }

    /// Plays the learner's move and then, unless that ends the step, the tutor's.
    fn play(&mut self, m: Move) -> Option<Move> {
        self.seen.push(*self.now.position.board());
        self.now.play(m);
        let response = match self.task {
            _ if self.is_over() => None,
            Objective::Win(aim) => endgame::best_defence(&self.now.position, aim),
            Objective::Draw => (self.tries)(&self.now.position, &self.seen),
        }?;
        self.now.play(response);
        Some(response)
    }

    fn best_move(&self) -> Option<Move> {
        match self.task {
            _ if self.is_over() => None,
            Objective::Win(aim) => endgame::best_attack(&self.now.position, aim),
            Objective::Draw => ending::soundest_defence(&self.now.position),
        }
    }

    fn best_play(&self) -> Vec<Answer> {
        let mut ending = self.clone();
        let mut answers = Vec::new();
        while let Some(m) = ending.best_move() {
            answers.push(Answer::Move(ending.now.position, m));
            ending.play(m);
        }
        answers
    }

    /// How the step ended.
    fn conclusion(&self) -> Text {
        match self.task {
            Objective::Win(aim) => {
                let done = if aim == Aim::Mate { msg!("endgame-mated") } else { msg!("endgame-promoted") };
                done.then(if self.played() <= self.fewest {
                    msg!("endgame-perfect", moves = self.played())
                } else {
                    msg!("endgame-count", moves = self.played(), fewest = self.fewest)
                })
            }
            Objective::Draw if self.now.position.is_stalemate() => msg!("endgame-drawn-stalemate"),
            Objective::Draw if endgame::force(&self.now.position).is_none() => msg!("endgame-drawn-material"),
            Objective::Draw if self.played() >= HOLD => msg!("endgame-drawn-held", moves = HOLD),
            Objective::Draw => msg!("endgame-drawn-fifty"),
        }
    }

    /// That the bare king threatens to take something, if it does.
    fn danger(&self) -> Option<Text> {
        let piece = effect::loose_piece(&self.now.position).filter(|_| self.task != Objective::Draw)?;
        Some(msg!("endgame-attacked", piece = Text::piece_on(self.now.position.board(), piece)))
    }

    /// What may cost the stronger side its win from here.
    fn warnings(&self) -> Text {
        let position = &self.now.position;
        let left = (FIFTY_MOVES + 1).saturating_sub(position.clock().into()) / 2;
        Text::from(self.danger())
            .then(msg!("endgame-repeated").when(self.seen.contains(position.board())))
            .then(msg!("endgame-clock", left = left).when(left <= WARNING))
    }

    fn accept(&mut self, m: Move) -> Reply {
        let before = self.now.position;
        let between = self.now.position.after(m);
        let response = self.play(m);
        let ply = response.map(|response| Ply::new(&between, response, PlayedBy::Tutor));
        let answered = response.map(|response| playout::answers(&between, response));
        if self.is_over() {
            let diagram =
                response.map_or_else(|| king::after(&before, m), |response| king::after(&between, response));
            return Reply::right(Text::from(answered).then(self.conclusion())).show(diagram).playing(ply);
        }
        let text = match self.task {
            Objective::Win(aim) => {
                let pace = Pace::of(&before, m, aim);
                let rook_lost = response.is_some_and(|response| between.captured(response).is_some());
                pace.played()
                    .then(answered)
                    .then(msg!("endgame-one-rook-left").when(rook_lost))
                    .then(pace.distance())
                    .then(self.warnings())
            }
            Objective::Draw => msg!("endgame-holding", left = HOLD - self.played()).then(answered),
        };
        let text = msg!("move-named", played = Text::chess_move(&before, m)).then(text);
        Reply::advance(text).show(self.now.diagram()).playing(ply)
    }
}

impl Playout for Ending {
    const EXPECTS: Expects = Expects::GameMove;

    fn situation(&self) -> &Situation {
        &self.now
    }

    fn ask(&self) -> Text {
        let side = self.now.position.turn();
        match self.task {
            _ if self.played() > 0 => msg!("endgame-ask-next"),
            Objective::Win(Aim::Promote) => msg!("endgame-ask-promote", side = side),
            Objective::Win(_) => msg!("endgame-ask-mate", side = side),
            Objective::Draw => msg!("endgame-ask-draw", side = side, moves = HOLD),
        }
    }

    fn ask_on_paper(&self) -> Option<Text> {
        let side = self.now.position.turn();
        match self.task {
            Objective::Win(Aim::Promote) => Some(msg!("paper-ending-promote", side = side)),
            Objective::Win(_) => Some(msg!("paper-ending-mate", side = side)),
            Objective::Draw => None,
        }
    }

    fn judge(&mut self, m: Move, _: &Context) -> Reply {
        ending::thrown(&self.now.position, m).map_or_else(|| self.accept(m), Setback::reply)
    }

    fn consequence(&self, m: Move) -> Option<(Text, Diagram)> {
        if self.is_over() || self.now.position.after(m).is_checkmate() {
            return None;
        }
        Some(match (ending::thrown(&self.now.position, m), self.task) {
            (Some(slip), _) => (slip.reason.text, slip.diagram),
            (None, Objective::Win(aim)) => Pace::of(&self.now.position, m, aim).asked(),
            (None, Objective::Draw) => effect::on_draw(&self.now.position, m),
        })
    }

    fn hints(&self, expected: Option<Move>, _: &Context) -> Vec<Text> {
        let (Some(m), Some((_, force))) =
            (expected.or_else(|| self.best_move()), endgame::force(&self.now.position))
        else {
            return Vec::new();
        };
        let board = self.now.position.board();
        let next = self.now.position.after(m);
        let nudge = match (self.task, force) {
            _ if next.is_checkmate() => msg!("endgame-hint-mate"),
            _ if self.now.position.captured(m).is_some() => msg!("endgame-hint-take"),
            _ if m.promotion.is_some() => msg!("endgame-hint-promote"),
            (_, Force::Pawn) if ending::takes_opposition(&self.now.position, m) => {
                msg!("endgame-hint-opposition")
            }
            (Objective::Draw, _) => msg!("endgame-hint-defend"),
            (_, Force::Pawn) if board.king(self.now.position.turn()) == Some(m.from) => {
                msg!("endgame-hint-escort")
            }
            (_, Force::Pawn) => msg!("endgame-hint-push"),
            (_, Force::Queen) => msg!("endgame-hint-queen"),
            (_, Force::Rook) => msg!("endgame-hint-rook"),
            (_, Force::TwoRooks) => msg!("endgame-hint-ladder"),
        };
        let pointer = match self.task {
            Objective::Draw => msg!("endgame-hint-file", file = m.to.file_letter()),
            Objective::Win(_) => msg!(
                "endgame-hint-piece",
                piece = Text::piece_on(board, m.from),
                moves = self.best_play().len()
            ),
        };
        vec![Text::from(self.danger()).then(nudge), pointer]
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(self.best_play())
    }

    fn for_proof(&self) -> Self {
        Self { tries: endgame::plain_try, ..self.clone() }
    }
}
