//! Touches on the editor's board: setting up the pieces, marking squares and playing moves.

use serde_json::Value;

use super::{Editor, fields, kind_of};
use crate::chess::notation::{self, Turns};
use crate::chess::{self, Board, Move, Piece, Position, Role, Setup, Side, Square};
use crate::exercise::{Holds, Sequel, board_errors, read_move};
use crate::source::canonical;
use crate::text::{Block, Text, msg};
use crate::tutor::free_board;

impl Editor {
    fn words(&self, key: &str) -> String {
        fields::words(&self.keys(), key, self.lesson_lang())
    }

    fn holds(&self, key: &str) -> Option<Holds> {
        fields::holds(kind_of(&self.keys()), key)
    }

    /// The position as it is set up, before `played`.
    pub(super) fn set_up(&self) -> Result<Position, Text> {
        let keys = self.keys();
        let lang = self.lesson_lang();
        let position = match keys.text("board") {
            _ if Sequel::is_wanted_by(&keys) => {
                self.written().and_then(|step| step.follows()).unwrap_or_default()
            }
            Some(text) => free_board::read(text, lang)?.0,
            None => Position::default(),
        };
        let turn = keys.text("turn").and_then(|name| lang.lexicon().side(&canonical(name)));
        Ok(position.with_turn(turn.unwrap_or(position.turn())))
    }

    /// The moves of `key` as far as they are legal, each with the position before it; and the position after them.
    fn walk(&self, key: &str, start: Position) -> (Vec<(Position, Move)>, Position) {
        let Some(Holds::Line(turns)) = self.holds(key) else { return (Vec::new(), start) };
        let (plies, _) = notation::walk(&start, &self.words(key), turns, self.lesson_lang().lexicon());
        let end = plies.last().map_or(start, |(before, m)| before.after(*m));
        (plies, end)
    }

    /// The position that a touch acts on, and the moves of the focused key that led there.
    pub(super) fn in_view(&self) -> Result<(Vec<(Position, Move)>, Position), Text> {
        let start = self.set_up()?;
        let Some(key) = self.focus.as_deref() else { return Ok((Vec::new(), start)) };
        let played = self.walk("played", start);
        Ok(if key == "played" { played } else { self.walk(key, played.1) })
    }

    /// A piece that is put on its like is lifted.
    pub(super) fn put(&mut self, square: Square, letter: Option<char>) -> Result<(), Text> {
        let position = self.set_up()?;
        let mut board = *position.board();
        let old = board.remove(square);
        if let Some(piece) = Piece::all().find(|&piece| Some(piece.letter()) == letter && Some(piece) != old)
        {
            board.set_up(square, piece);
        }
        self.write_board(&position, board)
    }

    fn write_board(&mut self, before: &Position, board: Board) -> Result<(), Text> {
        let position = Setup::rearranged(before, board)
            .position()
            .map_err(|error| board_errors::explain_setup(&error))?;
        let keys = self.keys();
        self.set("board", chess::piece_list(&board, self.lesson_lang().lexicon()));
        // A piece list cannot say whose turn it is or who may castle, as a FEN does, so those become keys.
        if before.turn() == Side::Black && keys.get("turn").is_none() {
            self.set("turn", "black");
        }
        if position.rights() != Setup::new(board).rights && keys.get("castling").is_none() {
            self.set("castling", position.rights().letters());
        }
        Ok(())
    }

    pub(super) fn paste(&mut self, text: &str) -> Result<(), Text> {
        let mut board = text.trim();
        if canonical(board) != "previous" {
            let (position, warning) = free_board::read(board, self.lesson_lang())?;
            self.notices.push(Block::Note(warning));
            // The teacher may have named these two in their own language.
            let named = [(Position::start(), "start"), (Position::default(), "empty")];
            board = named.into_iter().find(|(its, _)| *its == position).map_or(board, |(_, name)| name);
        }
        self.set("board", board);
        ["turn", "castling", "played"].into_iter().for_each(|key| self.set(key, Value::Null));
        self.focus = None;
        Ok(())
    }

    pub(super) fn tap(&mut self, square: Square) {
        let Some(key) = self.focus.clone() else { return };
        match self.holds(&key) {
            Some(Holds::Square) => {
                self.set(&key, square.to_string());
                self.focus = None;
            }
            Some(Holds::Replies) => self.foresee(square.to_string()),
            _ => self.toggle(&key, square.to_string()),
        }
    }

    pub(super) fn drag(&mut self, m: Move) -> Result<(), Text> {
        let (mut plies, mut position) = self.in_view()?;
        let holds = self.focus.as_deref().and_then(|key| self.holds(key));
        if let Some(Holds::Arrows) = holds {
            self.toggle("arrows", m.to_string());
            return Ok(());
        }
        let Some(piece) = position.board().piece_at(m.from) else { return Ok(()) };
        let Some(key) = self.focus.clone() else {
            let mut board = *position.board();
            board.remove(m.from);
            board.remove(m.to);
            board.put(m.to, piece);
            return self.write_board(&position, board);
        };
        if let Some(Holds::Line(Turns::Free)) = holds {
            position = position.with_turn(piece.side);
        }
        let queening = Move { promotion: Some(Role::Queen), ..m };
        let legal = [m, queening].into_iter().find(|&m| position.is_playable() && position.is_legal(m));
        let lang = self.lesson_lang();
        let written = legal.map_or(m.to_string(), |m| notation::typed(&position, m, lang.lexicon()));
        match holds {
            Some(Holds::Moves) => self.toggle(&key, written),
            Some(Holds::Replies) => self.foresee(written),
            Some(Holds::Line(_)) => {
                let why = || {
                    read_move(&position, &m.to_string(), lang)
                        .err()
                        .map_or(msg!("editor-unplayable"), |reply| reply.text())
                };
                plies.push((position, legal.ok_or_else(why)?));
                self.write_line(&key, &plies);
            }
            _ => {
                self.set(&key, written);
                self.focus = None;
            }
        }
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Result<(), Text> {
        let (mut plies, _) = self.in_view()?;
        if let Some(key) = self.focus.clone().filter(|_| plies.pop().is_some()) {
            self.write_line(&key, &plies);
        }
        Ok(())
    }

    fn write_line(&mut self, key: &str, plies: &[(Position, Move)]) {
        let lexicon = self.lesson_lang().lexicon();
        self.write_words(key, plies.iter().map(|(before, m)| notation::typed(before, *m, lexicon)).collect());
    }

    fn write_words(&mut self, key: &str, words: Vec<String>) {
        self.set(key, Some(words.join(" ")).filter(|words| !words.is_empty()));
    }

    fn toggle(&mut self, key: &str, word: String) {
        let mut words: Vec<String> =
            self.words(key).split([' ', ',']).filter(|its| !its.is_empty()).map(str::to_owned).collect();
        match words.iter().position(|own| *own == word) {
            Some(at) => drop(words.remove(at)),
            None => words.push(word),
        }
        self.write_words(key, words);
    }

    /// Adds a wrong answer, whose reply is still to be written.
    fn foresee(&mut self, answer: String) {
        let mut replies = fields::value(&self.keys(), "feedback").as_object().cloned().unwrap_or_default();
        replies.entry(answer).or_insert("".into());
        self.set("feedback", replies);
        self.focus = None;
    }
}
