//! All there is to know about a game, and the text that keeps it from one run to the next.

use serde::{Deserialize, Serialize};

use crate::chess::{Game, Move, Position, Side};
use crate::search::judge::{Finish, Variant};
use crate::search::opponent::Level;
use crate::tutor::coach::remarks::Remarks;
use crate::tutor::coach::{Cost, Mistake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// `None` between friends.
    pub level: Option<Level>,
    /// The learner's side.
    pub side: Side,
    pub coach: bool,
    pub seed: u64,
}

/// A mistake that is still among the game's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    pub ply: usize,
    pub cost: Cost,
    /// In UCI notation.
    pub better: String,
}

/// A mistake that has become an exercise, whether it was taken back or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    pub fen: String,
    /// In UCI notation.
    pub played: String,
    /// The winning chances that it gave up.
    pub fall: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub terms: Terms,
    pub date: String,
    pub game: Game,
    pub slips: Vec<TurningPoint>,
    /// The FENs of the mistakes that have become exercises.
    pub practised: Vec<String>,
    /// Those of them that can be tried again after the game.
    pub lapses: Vec<Lapse>,
    pub remarks: Remarks,
    /// Whether the last move awaits the answer to a warning.
    pub warned: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    level: Option<u8>,
    black: bool,
    coach: bool,
    seed: u64,
    date: String,
    fen: String,
    moves: Vec<String>,
    slips: Vec<TurningPoint>,
    practised: Vec<String>,
    #[serde(default)]
    lapses: Vec<Lapse>,
    #[serde(default)]
    remarks: Remarks,
    warned: bool,
}

impl GameRecord {
    pub fn new(terms: Terms, start: Position, date: &str) -> Self {
        Self {
            terms,
            date: date.to_owned(),
            game: Game::new(start),
            slips: Vec::new(),
            practised: Vec::new(),
            lapses: Vec::new(),
            remarks: Remarks::default(),
            warned: false,
        }
    }

    pub fn play(&mut self, m: Move, mistake: Option<&Mistake>) {
        let ply = self.game.moves().len();
        let slip = |mistake: &Mistake| TurningPoint {
            ply,
            cost: mistake.cost,
            better: mistake.better().to_string(),
        };
        self.slips.extend(mistake.map(slip));
        self.game.play(m);
    }

    pub fn undo(&mut self) {
        self.game.undo();
        self.slips.retain(|slip| slip.ply < self.game.moves().len());
    }

    /// Whether anyone but the tutor has moved.
    pub fn has_begun(&self) -> bool {
        let tutor_opens = self.terms.level.is_some() && self.game.start().turn() != self.terms.side;
        self.game.moves().len() > usize::from(tutor_opens)
    }

    pub fn variant(&self) -> Variant {
        Variant::of(self.game.start())
    }

    pub fn finish(&self) -> Option<Finish> {
        self.variant().finish(&self.game)
    }

    /// Whether the side to move let a mistake of the same cost stand at its last move.
    pub fn has_just_paid(&self, cost: Cost) -> bool {
        let is_same =
            |its: Cost| its == cost || matches!((its, cost), (Cost::MissedMate(_), Cost::MissedMate(_)));
        self.slips.iter().any(|slip| slip.ply + 2 == self.game.moves().len() && is_same(slip.cost))
    }

    /// Each move with the position before it.
    pub fn plies(&self) -> Vec<(Position, Move)> {
        self.game.start().plies(self.game.moves()).collect()
    }

    /// The last move of each side, as far as there are any.
    pub fn last_plies(&self) -> Vec<(Position, Move)> {
        let newest_first = self.game.history().rev().skip(1).zip(self.game.moves().iter().rev());
        let mut last: Vec<_> = newest_first.take(2).map(|(before, m)| (*before, *m)).collect();
        last.reverse();
        last
    }

    pub fn write(&self) -> String {
        let Self {
            terms: Terms { level, side, coach, seed },
            date,
            game,
            slips,
            practised,
            lapses,
            remarks,
            warned,
        } = self.clone();
        let fen = game.start().fen();
        let moves = game.moves().iter().map(Move::to_string).collect();
        let level = level.map(Level::number);
        let black = side == Side::Black;
        let stored =
            Stored { level, black, coach, seed, date, fen, moves, slips, practised, lapses, remarks, warned };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// The game that [`GameRecord::write`] gave, unless the text has been damaged since.
    pub fn read(text: &str) -> Option<Self> {
        let Stored { level, black, coach, seed, date, fen, moves, slips, practised, lapses, remarks, warned } =
            serde_json::from_str(text).ok()?;
        let mut game = Game::new(Position::from_fen(&fen).filter(Position::is_playable)?);
        for uci in moves {
            game.play(Move::from_uci(&uci).filter(|&m| game.position().is_legal(m))?);
        }
        let level = level.map(|number| Level::new(number).unwrap_or(Level::HIGHEST));
        let terms = Terms { level, side: Side::ALL[usize::from(black)], coach, seed };
        let is_sound = slips.iter().all(|slip| slip.ply < game.moves().len());
        is_sound.then_some(Self { terms, date, game, slips, practised, lapses, remarks, warned })
    }
}
