//! The position that a step is about: `board`, `turn`, `castling`, `played` and `view`.

use super::{Keys, Reported, Sequel, board_errors, read_move};
use crate::chess::{self, BoardError, Game, Piece, Position, Rights, Side, Square, notation};
use crate::source::canonical;
use crate::text::msg;

#[derive(Clone, Debug)]
pub struct Setting {
    /// From the board as written, through the moves `played`.
    pub game: Game,
    /// The same game with the moves of earlier steps before it, where the board is `"previous"`.
    pub history: Game,
    pub view: Side,
}

impl Setting {
    pub(super) fn read(keys: &mut Keys, previous: Option<&Sequel>) -> Result<Self, Reported> {
        let turn = keys.optional::<Side>("turn");
        let view = keys.optional::<Side>("view");
        let earlier = board(keys, previous)?;
        let mut position = *earlier.position();
        position = position.with_turn(turn?.unwrap_or(position.turn()));
        if let Some(text) = keys.optional::<String>("castling")? {
            let rights = chess::read_rights(&text)
                .ok_or_else(|| keys.error("castling", msg!("setting-bad-castling")))?;
            let setup = chess::Setup { rights, ..position.setup() };
            position = setup.position().unwrap_or(position);
            warn_of_dropped(
                keys,
                "castling",
                rights.iter().filter(|&castle| !position.rights().has(castle)).collect(),
            );
        }
        let history = if *earlier.position() == position { earlier } else { Game::new(position) };
        let mut setting = Self { game: Game::new(position), history, view: view?.unwrap_or_default() };
        for m in setting.moves(keys, "played")?.unwrap_or_default() {
            setting.game.play(m);
            setting.history.play(m);
        }
        Ok(setting)
    }

    pub fn position(&self) -> Position {
        *self.game.position()
    }

    /// The position, for a kind in which moves are played.
    pub fn playable(&self, keys: &mut Keys) -> Result<Position, Reported> {
        let position = self.position();
        match super::king::check(position.board(), !position.turn()) {
            Some(check) => Err(keys.error(
                "board",
                check.text.then(msg!(
                    "setting-wrong-king-in-check",
                    side = position.turn(),
                    other = (!position.turn()).name()
                )),
            )),
            None => Ok(position),
        }
    }

    /// The square that `key` names, which must hold a piece.
    pub fn piece_at(&self, keys: &mut Keys, key: &'static str) -> Result<(Square, Piece), Reported> {
        let square = keys.required(key)?;
        let piece = self.position().board().piece_at(square);
        Ok((
            square,
            piece.ok_or_else(|| keys.error(key, msg!("setting-empty-square", square = square, key = key)))?,
        ))
    }

    /// The legal moves that `key` lists, played one after another from the position.
    pub fn moves(&self, keys: &mut Keys, key: &'static str) -> Result<Option<Vec<chess::Move>>, Reported> {
        let Some(text) = keys.optional::<String>(key)? else {
            return Ok(None);
        };
        let moves =
            notation::read_line(&self.playable(keys)?, &text, keys.lang.lexicon()).map_err(|error| {
                let why = read_move(&error.before, &error.token, keys.lang).err().map(|reply| reply.text());
                let refusal =
                    msg!("setting-bad-move", typed = error.token.as_str(), side = error.before.turn());
                keys.error(key, refusal.then(why).then(msg!("setting-bad-move-repair")))
            })?;
        keys.hash(key, moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
        Ok(Some(moves))
    }
}

fn board(keys: &mut Keys, previous: Option<&Sequel>) -> Result<Game, Reported> {
    let Some(rows) = keys.optional::<Vec<String>>("board")? else {
        return Ok(Game::new(Position::default()));
    };
    let text = rows.join("\n");
    if canonical(&text) == "previous" {
        let previous = previous.ok_or_else(|| keys.error("board", msg!("setting-no-previous")))?;
        return Ok(previous.game());
    }
    let read = chess::read_position(&text, keys.lang.lexicon()).map_err(|error| {
        let is_one_word = matches!(error, BoardError::Unrecognised(_));
        let named = is_one_word.then(|| keys.suggest("board", &text, &["start", "empty", "previous"]));
        named.flatten().unwrap_or_else(|| keys.error("board", board_errors::explain(&error)))
    })?;
    warn_of_dropped(keys, "board", read.dropped_rights);
    read.setup
        .position()
        .map(Game::new)
        .map_err(|error| keys.error("board", board_errors::explain_setup(&error)))
}

fn warn_of_dropped(keys: &mut Keys, key: &str, dropped: Rights) {
    for castle in dropped.iter() {
        keys.warn(key, msg!("setting-dropped-right", king = castle.king_from(), rook = castle.rook_from()));
    }
}
