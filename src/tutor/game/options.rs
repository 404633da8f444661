//! What kind of game is wanted, from the command line's options or the words after `play`.

use super::end::GameEnd;
use super::record::{GameRecord, Terms};
use crate::chess::{Board, Game, Position, Role, Setup, Side};
use crate::exercise::king;
use crate::search::judge::Variant;
use crate::search::opponent::Level;
use crate::text::{Lang, Text, Word, msg};
use crate::tutor::free_board;

const FRIEND: Word = Word("game-word-friend");
const NEW: Word = Word("game-word-new");
const FILLER: Word = Word("game-word-filler");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub level: Option<Level>,
    pub side: Option<Side>,
    pub friend: bool,
    pub no_coach: bool,
    pub pawns: bool,
    pub from: Option<Position>,
    pub new: bool,
    pub seed: Option<u64>,
}

impl GameOptions {
    /// Reads words such as `3 black` or `with a friend`. A position may come last.
    pub fn read(words: &str, lang: Lang) -> Result<Self, Text> {
        let mut options = Self::default();
        let mut rest = words.trim();
        while !rest.is_empty() {
            let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            let says = |its: Word| its.is(word, lang);
            if let Ok(number) = word.parse::<i128>() {
                let level = u8::try_from(number).ok().and_then(Level::new);
                options.level = Some(level.ok_or(msg!("game-no-level", most = Level::HIGHEST.number()))?);
            } else if let Some(side) = Side::ALL.into_iter().find(|&side| says(Word::side(side))) {
                options.side = Some(side);
            } else if says(FRIEND) {
                options.friend = true;
            } else if says(Word::role(Role::Pawn)) {
                options.pawns = true;
            } else if says(NEW) {
                options.new = true;
            } else if rest.contains(['/', ':']) && !says(FILLER) {
                options.from = Some(free_board::read(rest, lang)?.0);
                break;
            } else if !says(FILLER) {
                return Err(msg!("game-unknown-option", typed = word, most = Level::HIGHEST.number()));
            }
            rest = after.trim_start();
        }
        Ok(options)
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The game that these options start, or why none can start there.
    pub(super) fn record(&self, date: &str, seed: u64) -> Result<GameRecord, Text> {
        let start = if self.pawns { pawns_alone() } else { self.from.unwrap_or_else(Position::start) };
        let board = start.board();
        let game = Game::new(start);
        if let Some(side) = Side::ALL.into_iter().find(|&side| board.side(side).is_empty()) {
            return Err(msg!("game-no-army", side = side));
        }
        if let Some(check) = king::check(board, !start.turn()) {
            return Err(check.text.then(msg!("solve-wrong-king-in-check", side = start.turn())));
        }
        if let Some(finish) = Variant::of(&start).finish(&game) {
            return Err(GameEnd::Finish(finish).explain(&game).then(msg!("game-over-already")));
        }
        let terms = Terms {
            level: (!self.friend).then(|| self.level.unwrap_or(Level::LOWEST)),
            side: self.side.unwrap_or(start.turn()),
            coach: !self.no_coach,
            seed: self.seed.unwrap_or(seed),
        };
        Ok(GameRecord::new(terms, start, date))
    }
}

fn pawns_alone() -> Position {
    let mut board = Board::start();
    for square in board.occupied() - board.role(Role::Pawn) {
        board.remove(square);
    }
    Setup::new(board).position().unwrap_or_default()
}
