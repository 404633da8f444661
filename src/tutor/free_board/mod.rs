//! A board with no question on it: set up pieces, move them, ask about them, and save a step.

mod edit;
mod lesson;
mod questions;
mod step;

pub use edit::read;
pub use lesson::Addition;
pub use questions::moves_of;

use super::command::{EXPLORE, FREE, LEAVE, UNDO, WHY};
use super::{Command, Conversation, Gauge, Request, Turn, Unread};
use crate::chess::notation::{self, Reading};
use crate::chess::{Move, Position, Side};
use crate::exercise::{
    self, Expects, Facts, PendingPromotion, PlayedBy, Ply, Question, Verdict, king, read_move, typed,
};
use crate::text::{Block, Diagram, Lang, Text, Tone, msg};

const PUT: Command = Command::new("command-put", "free-help-put").taking("free-takes-pieces");
const REMOVE: Command = Command::new("command-remove", "free-help-remove").taking("free-takes-square");
const CLEAR: Command = Command::new("command-clear", "free-help-clear");
const LOAD: Command = Command::new("command-load", "free-help-load").taking("free-takes-position");
const TURN: Command = Command::new("command-turn", "free-help-turn").taking("free-takes-side");
const ATTACKS: Command = Command::new("command-attacks", "free-help-attacks").taking("free-takes-square");
const ATTACKERS: Command =
    Command::new("command-attackers", "free-help-attackers").taking("free-takes-square");
const MOVES: Command = Command::new("command-moves", "free-help-moves").taking("free-takes-any-square");
const MATE: Command = Command::new("command-mate", "free-help-mate").taking("free-takes-number");
const FEN: Command = Command::new("command-fen", "free-help-fen").taking("free-takes-fen");
const SAVE: Command = Command::new("command-save", "free-help-save").taking("free-takes-file-and-kind");
const PLAY: Command = Command::new("command-play", "free-help-play").taking("repl-takes-level");

#[derive(Clone, Copy)]
struct State {
    position: Position,
    /// The move that led here, with the position before it.
    last: Option<(Position, Move)>,
}

pub struct FreeBoard {
    now: State,
    earlier: Vec<State>,
    view: Side,
    introduced: bool,
    promotion: PendingPromotion,
}

/// Whether `words` name a move, legal or not.
pub fn is_a_move(position: &Position, words: &str, lang: Lang) -> bool {
    notation::read(position, words, lang.lexicon()) != Reading::Unreadable
}

/// "White: knight to f3."
pub fn named(before: &Position, m: Move) -> Text {
    msg!("game-played", side = before.turn(), played = Text::chess_move(before, m))
}

impl FreeBoard {
    pub fn new(position: Position, view: Side) -> Self {
        Self {
            now: State { position, last: None },
            earlier: Vec::new(),
            view,
            introduced: false,
            promotion: PendingPromotion::default(),
        }
    }

    fn diagram(&self) -> Diagram {
        let State { position, last } = &self.now;
        let diagram = match last {
            Some((before, m)) => king::after(before, *m),
            None => Diagram::new(position.board()).check(position),
        };
        diagram.seen_from(self.view)
    }

    fn go_to(&mut self, position: Position, last: Option<(Position, Move)>, turn: &mut Turn) {
        self.earlier.push(std::mem::replace(&mut self.now, State { position, last }));
        self.promotion = PendingPromotion::default();
        turn.played.extend(last.map(|(before, m)| Ply::new(&before, m, PlayedBy::Learner)));
        self.display(last.is_some(), turn);
    }

    /// Where the position has only `moved_on`, naming the move tells a listener all that is new.
    fn display(&self, moved_on: bool, turn: &mut Turn) {
        turn.draw([self.diagram().told(moved_on)]);
        turn.say(Block::Prose, self.now.last.map(|(before, m)| named(&before, m)));
        match self.playable() {
            Ok(position) => {
                turn.say(Block::Prose, questions::state(&position));
                turn.say(Block::Note, Facts::of(&position, self.now.last.is_some()).text());
            }
            Err(why) => turn.say(Block::Note, why),
        }
        self.remind(turn);
    }

    fn load(&mut self, text: &str, turn: &mut Turn) -> Result<(), Text> {
        let (position, warning) = read(text, turn.context.lang)?;
        turn.say(Block::Note, warning);
        self.go_to(position, None, turn);
        Ok(())
    }

    /// The position, if moves can be played in it. A side that is alone on the board always has the move.
    fn playable(&self) -> Result<Position, Text> {
        let position = self.now.position;
        let board = self.now.position.board();
        if let Some(check) = king::check(board, !position.turn()) {
            return Err(check.text.then(msg!("free-wrong-king", side = position.turn())));
        }
        let is_alone = board.side(position.turn()).is_empty() && board.occupied().any();
        Ok(if is_alone { position.with_turn(!position.turn()) } else { position })
    }

    fn play(&mut self, line: &str, turn: &mut Turn) -> Result<(), Text> {
        let position = self.playable()?;
        let lang = turn.context.lang;
        match read_move(&position, line, lang) {
            Ok(answer) => self.go_to(position.after(answer.m), Some((position, answer.m)), turn),
            Err(reply) if reply.verdict() == Verdict::Unclear => {
                self.promotion = reply.promotion();
                return Err(reply.text());
            }
            Err(reply) => {
                let is_the_others = read_move(&position.with_turn(!position.turn()), line, lang).is_ok();
                let text = reply.text().then(msg!("free-change-turn").when(is_the_others));
                turn.verdict(Tone::Wrong, text);
                self.tell((Text::default(), reply.diagrams.into_iter().next_back()), turn);
            }
        }
        Ok(())
    }

    fn tell(&self, (text, diagram): (Text, Option<Diagram>), turn: &mut Turn) {
        turn.say(Block::Prose, text);
        turn.draw(diagram.map(|diagram| diagram.seen_from(self.view)));
        self.remind(turn);
    }

    /// The error is why nothing was done.
    fn carry_out(&mut self, command: Command, rest: &str, turn: &mut Turn) -> Result<(), Text> {
        let position = self.now.position;
        let lang = turn.context.lang;
        let square = || match rest {
            "" => Err(msg!("free-needs-square", command = command.word)),
            _ => typed::square(rest, lang),
        };
        match command {
            PUT => self.go_to(edit::put(&position, rest, lang)?, None, turn),
            REMOVE => self.go_to(edit::remove(&position, rest)?, None, turn),
            TURN => self.go_to(edit::give_turn(&position, rest, lang)?, None, turn),
            CLEAR => self.go_to(Position::default(), None, turn),
            // No board is drawn, since a FEN that is printed beside one would be wrapped.
            FEN if rest.is_empty() => self.tell((questions::written(&position, lang), None), turn),
            LOAD | FEN => self.load(rest, turn)?,
            UNDO => {
                self.now = self.earlier.pop().ok_or(msg!("game-nothing-to-undo"))?;
                self.promotion = PendingPromotion::default();
                self.show(turn);
            }
            ATTACKS => self.tell(questions::attacks(position.board(), square()?), turn),
            ATTACKERS => self.tell(exercise::why(&position, &square()?.to_string(), lang), turn),
            MOVES if rest.is_empty() => self.tell((questions::moves(&self.playable()?), None), turn),
            MOVES => self.tell(moves_of(&position, square()?), turn),
            WHY if rest.is_empty() => return Err(msg!("asking-why-what")),
            WHY => {
                let position = self.playable().unwrap_or(position);
                self.tell(exercise::why(&position, rest.trim_end_matches('?'), lang), turn);
            }
            MATE => self.tell((questions::mate(&self.playable()?, rest, &turn.context)?, None), turn),
            SAVE => turn.request(step::request(&self.playable().unwrap_or(position), self.view, rest, lang)?),
            PLAY if is_a_move(&position, rest, lang) => self.play(rest, turn)?,
            PLAY => turn.request(Request::Play(format!("{rest} {}", self.playable()?.fen()))),
            _ => turn.request(Request::Leave),
        }
        Ok(())
    }
}

impl Conversation for FreeBoard {
    fn show(&mut self, turn: &mut Turn) {
        if !std::mem::replace(&mut self.introduced, true) {
            turn.say(Block::Heading, msg!("free-heading"));
            turn.say(Block::Prose, msg!("free-welcome"));
        }
        self.display(false, turn);
    }

    fn title(&self) -> Option<Text> {
        Some(msg!("free-heading"))
    }

    fn question(&self) -> Question {
        self.promotion.asking(Question {
            ask: Text::default(),
            how: msg!("free-how"),
            expects: Expects::Move,
        })
    }

    fn gauge(&self) -> Gauge {
        Gauge { is_free: true, ..Gauge::default() }
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    /// A move, or a whole position that was pasted.
    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let lang = turn.context.lang;
        let line = &*std::mem::take(&mut self.promotion).complete(line.trim(), lang);
        if line.is_empty() {
            self.remind(turn);
            Ok(())
        } else if is_a_move(&self.now.position, line, lang) {
            self.play(line, turn).map_err(Unread)
        } else if line.contains(['/', ':']) || edit::named(line, lang).is_some() {
            self.load(line, turn).map_err(Unread)
        } else {
            Err(Unread(msg!("free-unreadable", typed = line)))
        }
    }

    fn commands(&self) -> Vec<Command> {
        vec![
            PUT, REMOVE, CLEAR, LOAD, TURN, UNDO, ATTACKS, ATTACKERS, MOVES, WHY, MATE, FEN, SAVE, PLAY,
            LEAVE,
        ]
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        if let Err(message) = self.carry_out(command, rest, turn) {
            turn.verdict(Tone::Unsure, message);
            self.remind(turn);
        }
    }

    fn forbids(&self, command: Command) -> bool {
        [EXPLORE, FREE].contains(&command)
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        Some((self.diagram(), self.now.position))
    }

    fn flip(&mut self) {
        self.view = !self.view;
    }
}
