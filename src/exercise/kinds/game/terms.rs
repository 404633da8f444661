//! What a game is played for, and when that is decided. Only the rules and the exact tables decide it.

use crate::chess::{Game, Position, Role, Side};
use crate::exercise::game_end;
use crate::search::endgame::{self, Aim, Force};
use crate::search::judge::{Finish, Variant};
use crate::search::{Budget, exchange};
use crate::text::{Text, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Win,
    Draw,
    Promote,
    CaptureAll,
}

#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub goal: Goal,
    pub learner: Side,
    pub variant: Variant,
    /// The learner's moves: the most that may be used, or the fewest for which a draw is to be held.
    pub moves: Option<u8>,
}

/// How a game has ended, and why.
pub(super) enum Decision {
    Reached(Text),
    Failed(Text),
}

impl Goal {
    /// As messages select by it.
    pub fn key(self) -> Text {
        Text::Key(["win", "draw", "promote", "capture-all"][self as usize])
    }
}

impl Terms {
    pub fn new(goal: Goal, start: &Position, moves: Option<u8>) -> Self {
        let learner = start.turn();
        let variant = match (Variant::of(start), goal) {
            (Variant::Chess, _) => Variant::Chess,
            (_, Goal::Promote) => Variant::Race,
            (_, Goal::CaptureAll) => Variant::Runner(!learner),
            (usual, _) => usual,
        };
        Self { goal, learner, variant, moves }
    }

    /// What the tables are asked for, in an ending with this force.
    pub fn aim(&self, force: Force) -> Aim {
        if self.goal == Goal::Promote && force == Force::Pawn { Aim::Promote } else { Aim::Mate }
    }

    /// How many moves the learner has made.
    pub fn played(&self, game: &Game) -> usize {
        game.moves().len().div_ceil(2)
    }

    /// How many more the learner may make, where that is limited.
    pub fn left(&self, game: &Game) -> Option<usize> {
        self.moves
            .filter(|_| self.goal != Goal::Draw)
            .map(|most| usize::from(most).saturating_sub(self.played(game)))
    }

    /// The end of the game, if it has come.
    pub fn decide(&self, game: &Game) -> Option<Decision> {
        if let Some(reached) = self.achievement(game) {
            return Some(Decision::Reached(reached));
        }
        let by_rule = self.variant.finish(game).map(|finish| (finish.winner(), game_end::rule(finish, game)));
        let by_claim = || {
            game.claims()
                .first()
                .map(|&claim| (None, game_end::count(claim, game).then(msg!("playout-drawn"))))
        };
        if let Some((winner, why)) = by_rule.or_else(by_claim) {
            let is_reached = winner.map_or(self.goal == Goal::Draw, |winner| winner == self.learner);
            return Some(if is_reached { Decision::Reached(why) } else { Decision::Failed(why) });
        }
        self.obstacle(game).map(Decision::Failed)
    }

    /// What reaches the goal though the game could go on.
    fn achievement(&self, game: &Game) -> Option<Text> {
        let position = game.position();
        let board = position.board();
        if self.goal == Goal::Draw && self.variant == Variant::Chess && game.ending().is_none() {
            return msg!("playout-harmless", side = !self.learner).when(!board.could_mate(!self.learner));
        }
        let (before, m) = game.last()?;
        match self.goal {
            Goal::Promote if self.variant == Variant::Chess && before.turn() == self.learner => {
                let is_kept =
                    exchange::capture(&before, m, &Budget::default()).is_ok_and(|exchange| exchange.gain > 0);
                let is_drawn = game.ending().is_some()
                    || endgame::force(position).is_some() && !endgame::wins_in_time(position);
                msg!("endgame-promoted").when(m.promotion.is_some() && is_kept && !is_drawn)
            }
            // A child who stands in front of the last pawn has stopped it, and should not be told that it is a draw.
            Goal::CaptureAll
                if before.turn() == self.learner && self.variant.finish(game) == Some(Finish::Blocked) =>
            {
                Some(msg!("playout-blocked-all", side = !self.learner))
            }
            Goal::CaptureAll => {
                msg!("playout-took-all").when((board.side(!self.learner) - board.role(Role::King)).is_empty())
            }
            _ => None,
        }
    }

    /// Why the goal is out of reach though the game could go on.
    pub fn obstacle(&self, game: &Game) -> Option<Text> {
        let board = game.position().board();
        match self.goal {
            _ if self.left(game) == Some(0) => Some(msg!("playout-out-of-moves", moves = self.played(game))),
            Goal::Promote
                if board.pieces(Role::Pawn.of(self.learner)).is_empty() && self.variant == Variant::Chess =>
            {
                // A new piece that can be taken for nothing is first shown to be.
                let has_just_promoted = game
                    .last()
                    .is_some_and(|(before, m)| before.turn() == self.learner && m.promotion.is_some());
                msg!("playout-no-pawn").when(!has_just_promoted)
            }
            Goal::Win if self.variant == Variant::Chess && !board.could_mate(self.learner) => {
                Some(msg!("playout-no-force"))
            }
            _ => msg!("playout-tabled", goal = self.goal.key()).when(self.by_tables(game) == Some(false)),
        }
    }

    /// Whether the goal can still be reached against perfect play, where the tables know.
    pub fn by_tables(&self, game: &Game) -> Option<bool> {
        let position = game.position();
        let (strong, force) = endgame::force(position)?;
        let is_won = endgame::wins_in_time(position);
        let aim = self.aim(force);
        let is_in_time = |moves: u8| self.left(game).is_none_or(|left| usize::from(moves) <= left);
        match self.goal {
            Goal::Draw => Some(strong == self.learner || !is_won),
            Goal::CaptureAll => None,
            Goal::Win | Goal::Promote => Some(
                strong == self.learner && is_won && endgame::distance(position, aim).is_some_and(is_in_time),
            ),
        }
    }
}
