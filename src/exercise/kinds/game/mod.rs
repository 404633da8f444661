//! `game`: any position, played against the tutor until the result decides.

mod players;
mod terms;
mod turning_point;

use std::sync::{Arc, OnceLock};

use super::{Built, Holds, Key, Kind};
use crate::chess::{Game, Move, Role, Side};
use crate::exercise::keys::Keyword;
use crate::exercise::playout::{self, Playout, Situation};
use crate::exercise::{Answer, Context, Expects, Finding, Keys, PlayedBy, Ply, Reply, Setting, advice, king};
use crate::search::Budget;
use crate::search::judge::{FORCED, GLANCE, Prospect, Score, THOROUGH, Variant};
use crate::search::mate::{MateIn, Prover};
use crate::search::opponent::Level;
use crate::text::{Text, msg};
use terms::{Decision, Goal, Terms};

pub const KIND: Kind = Kind { lenient: true, ..Kind::new("game", KEYS, build) };

const KEYS: &[Key] = &[
    Key::new("goal", Holds::Keyword(|| Keyword::names(&GOALS))).usually("win"),
    Key::IN,
    Key::new("level", Holds::Number),
];

/// For how many moves a draw is to be held, unless the step says.
const HOLD: u8 = 15;
const MOST_MOVES: u8 = 100;
/// The nodes for each move of a solution, at each try to find one.
const EFFORTS: [u64; 3] = [30_000, 70_000, THOROUGH];
/// A score from which a game is hardly ever saved.
const HOPELESS: Score = -450;
/// The mates that the prover is asked for, to prove a game: their length, and the nodes.
const PROOF: (MateIn, u64) = (MateIn(5), 500_000);

const GOALS: [Keyword<Goal>; 4] = [
    Keyword("win", Goal::Win),
    Keyword("draw", Goal::Draw),
    Keyword("promote", Goal::Promote),
    Keyword("capture-all", Goal::CaptureAll),
];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let goal = keys.required_choice("goal", &GOALS);
    let level = keys.number("level", Level::NUMBERS);
    let moves = keys.number("in", 1..=MOST_MOVES);
    let position = setting.playable(keys)?;
    let goal = goal?;
    let terms = Terms::new(goal, &position, moves?.or((goal == Goal::Draw).then_some(HOLD)));
    let level = level?.and_then(Level::new);
    let board = position.board();
    if let Some(side) = Side::ALL.into_iter().find(|&side| board.side(side).is_empty()) {
        return Err(keys.error("board", msg!("game-no-army", side = side)));
    }
    keys.may_search()?;
    let game = Game::new(position);
    let problem = match terms.decide(&game) {
        _ if goal == Goal::Promote && board.pieces(Role::Pawn.of(terms.learner)).is_empty() => {
            msg!("playout-needs-pawn", side = terms.learner)
        }
        _ if goal == Goal::CaptureAll && (board.side(!terms.learner) - board.role(Role::King)).is_empty() => {
            msg!("playout-needs-prey", side = !terms.learner)
        }
        Some(Decision::Reached(why) | Decision::Failed(why)) => {
            why.then(msg!("playout-decided", side = terms.learner))
        }
        None => {
            return Ok(playout::build(Contest {
                terms,
                level,
                game,
                now: Situation::new(position),
                first_solution: Arc::default(),
            }));
        }
    };
    Err(keys.error("goal", problem))
}

#[derive(Clone)]
struct Contest {
    terms: Terms,
    /// `None` is the tutor's full strength.
    level: Option<Level>,
    game: Game,
    now: Situation,
    /// From the start, once it has been found.
    first_solution: Arc<OnceLock<Vec<Answer>>>,
}

impl Contest {
    fn set(&mut self, game: Game) {
        self.now = Situation { position: *game.position(), last: game.moves().last().copied() };
        self.game = game;
    }

    /// The game after `m` and the tutor's answer, and its end if that has come. `None` if the search was stopped.
    fn round(&self, mut game: Game, m: Move, budget: &Budget) -> Option<(Game, Option<Decision>)> {
        game.play(m);
        if let Some(decision) = self.terms.decide(&game).or_else(|| self.agreement(&game, budget)) {
            return Some((game, Some(decision)));
        }
        game.play(self.terms.reply(&game, self.level, budget)?);
        let decision = self.terms.decide(&game);
        Some((game, decision))
    }

    fn has_held(&self, game: &Game) -> bool {
        self.terms.goal == Goal::Draw
            && self.terms.moves.is_some_and(|moves| self.terms.played(game) >= moves.into())
    }

    /// The tutor gives up trying to win once the draw has been held for long enough, unless it thinks that it is winning.
    fn agreement(&self, game: &Game, budget: &Budget) -> Option<Decision> {
        let is_winning = || {
            self.terms
                .best(game, GLANCE, budget)
                .is_none_or(|best| Prospect::of(best.score) == Prospect::Winning)
        };
        (self.has_held(game) && !is_winning())
            .then(|| Decision::Reached(msg!("endgame-drawn-held", moves = self.terms.played(game))))
    }

    /// The moves with which the judge reaches the goal from here, at so many nodes for each.
    fn play_through(&self, nodes: u64, budget: &Budget) -> Option<Vec<Answer>> {
        let mut game = self.game.clone();
        let mut answers = Vec::new();
        while answers.len() < MOST_MOVES.into() {
            let m = self.terms.best(&game, nodes, budget)?.first();
            answers.push(Answer::Move(*game.position(), m));
            match self.round(game, m, budget)? {
                (_, Some(decision)) => return matches!(decision, Decision::Reached(_)).then_some(answers),
                (next, None) => game = next,
            }
        }
        None
    }

    /// Whether the learner, who is to move, seems to be losing. It is only told, and decides nothing.
    fn looks_lost(&self, game: &Game, budget: &Budget) -> bool {
        let bar = if self.terms.variant == Variant::Chess { HOPELESS } else { -FORCED };
        self.terms.best(game, GLANCE / 4, budget).is_some_and(|best| best.score <= bar)
    }

    /// What to think about for the goal, where the position has no tactic.
    fn plan(&self) -> Option<Text> {
        let Terms { goal, learner, variant, .. } = self.terms;
        let is_bare = !self.now.position.board().side(!learner).more_than_one();
        Some(match (goal, variant) {
            (Goal::Draw, _) => msg!("playout-plan-draw"),
            (Goal::Promote, _) | (Goal::Win, Variant::Race) => msg!("playout-plan-promote"),
            (Goal::Win, Variant::Chess) => msg!("playout-plan-mate").when(is_bare)?,
            _ => msg!("playout-plan-capture"),
        })
    }

    /// How the count of moves stands.
    fn progress(&self) -> Option<Text> {
        match (self.terms.left(&self.game), self.terms.moves) {
            (Some(left), _) => Some(msg!("playout-moves-left", left = left)),
            (None, Some(hold)) if self.terms.played(&self.game) == usize::from(hold) => {
                Some(msg!("playout-plays-on"))
            }
            _ => None,
        }
    }
}

impl Playout for Contest {
    const EXPECTS: Expects = Expects::GameMove;

    fn situation(&self) -> &Situation {
        &self.now
    }

    fn ask(&self) -> Text {
        if !self.game.moves().is_empty() {
            return msg!("endgame-ask-next");
        }
        let Terms { goal, learner, variant, moves } = self.terms;
        let has_pawns = self.now.position.board().pieces(Role::Pawn.of(!learner)).any();
        let by = match variant {
            Variant::Chess => "mate",
            Variant::Race => "race",
            Variant::Runner(_) | Variant::Teaching => "capture",
        };
        msg!(
            "playout-ask",
            side = learner,
            goal = goal.key(),
            by = Text::Key(by),
            moves = moves.unwrap_or_default()
        )
        .then(moves.filter(|_| goal != Goal::Draw).map(|moves| msg!("playout-within", moves = moves)))
        .then(msg!("playout-stop-pawns", side = !learner).when(variant.races(!learner) && has_pawns))
    }

    fn judge(&mut self, m: Move, context: &Context) -> Reply {
        let Some((game, decision)) = self.round(self.game.clone(), m, context.budget) else {
            return Reply::undecided(msg!("undecided"));
        };
        let (before, last) = game.last().unwrap_or((self.now.position, m));
        let response =
            (before.turn() != self.terms.learner).then(|| Ply::new(&before, last, PlayedBy::Tutor));
        let text = msg!("move-named", played = Text::chess_move(&self.now.position, m))
            .then(response.map(|_| playout::answers(&before, last)));
        let diagram = king::after(&before, last);
        let reply = match decision {
            None => {
                let has_gone_wrong =
                    self.looks_lost(&game, context.budget) && !self.looks_lost(&self.game, context.budget);
                self.set(game);
                let text = text.then(self.progress()).then(msg!("playout-looks-lost").when(has_gone_wrong));
                Reply::new(Finding::Played, text).show(diagram)
            }
            Some(Decision::Reached(why)) => {
                let praise =
                    msg!("playout-reached", goal = self.terms.goal.key(), moves = self.terms.played(&game));
                self.set(game);
                Reply::right(text.then(why).then(praise)).show(diagram)
            }
            Some(Decision::Failed(why)) => {
                let (earlier, reason) = turning_point::find(&self.terms, &game, context.budget);
                self.set(earlier);
                Reply::wrong(reason)
                    .opening(text.then(why))
                    .show(diagram.caption(msg!("playout-caption-end")))
            }
        };
        reply.playing(response)
    }

    fn hints(&self, expected: Option<Move>, context: &Context) -> Vec<Text> {
        let position = &self.now.position;
        let Some(mut best) = self.terms.best(&self.game, EFFORTS[0], context.budget) else {
            return Vec::new();
        };
        if let Some(m) = expected.filter(|&m| m != best.first()) {
            best.moves = vec![m];
            best.score = 0;
        }
        let mut hints = advice::ladder(position, &best);
        let has_tactic = self.terms.variant == Variant::Chess
            && (position.is_check() || best.outlook(position).gain.wins());
        if let Some(plan) = self.plan().filter(|_| !has_tactic) {
            hints.splice(..hints.len() - 2, [plan]);
        }
        hints
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        let known = self.game.moves().is_empty().then_some(&*self.first_solution);
        if let Some(answers) = known.and_then(OnceLock::get) {
            return Some(answers.clone());
        }
        let answers = EFFORTS.into_iter().find_map(|nodes| self.play_through(nodes, context.budget))?;
        Some(known.map_or(&answers, |known| known.get_or_init(|| answers.clone())).clone())
    }

    fn next_answer(&self, context: &Context) -> Option<Answer> {
        Some(Answer::Move(
            self.now.position,
            self.terms.best(&self.game, EFFORTS[0], context.budget)?.first(),
        ))
    }

    fn is_proved(&self, context: &Context) -> bool {
        let (longest, nodes) = PROOF;
        let within = self.terms.left(&self.game).map_or(longest, |left| longest.min(MateIn(left as u8)));
        let mates = || {
            Prover::new(&context.budget.at_most(nodes))
                .shortest(&self.now.position, within)
                .is_ok_and(|mate| mate.is_some())
        };
        self.terms.by_tables(&self.game) == Some(true) || self.terms.variant == Variant::Chess && mates()
    }
}
