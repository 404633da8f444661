//! The commands of a game.

use super::end::GameEnd;
use super::record::{GameRecord, Terms};
use super::{GameOptions, Playing, Stage};
use crate::chess::{Game, Side, Square, pgn};
use crate::exercise::{self, PlayedBy, Ply, read_move, typed};
use crate::text::{Block, Diagram, Lang, Text, Word, msg};
use crate::tutor::again::{self, Showing, Slide};
use crate::tutor::coach::{self, answers, warning};
use crate::tutor::command::{HINT, LEAVE, OPINION, STANDING, THREAT, UNDO, WHY};
use crate::tutor::{Command, Conversation, Request, Turn, free_board};

const MOVES: Command = Command::new("command-moves", "game-help-moves").taking("free-takes-any-square");
const DRAW: Command = Command::new("command-draw", "game-help-draw").taking("game-takes-move");
const RESIGN: Command = Command::new("command-resign", "game-help-resign");
const COACH: Command = Command::new("command-coach", "game-help-coach").taking("game-takes-switch");
const SAVE: Command = Command::new("command-save", "game-help-save").taking("game-takes-file");
/// In place of the session's, so that games do not pile up on one another.
const PLAY: Command = Command::new("command-play", "game-help-play").taking("repl-takes-level");

pub const ALL: &[Command] =
    &[HINT, THREAT, STANDING, OPINION, WHY, UNDO, MOVES, DRAW, RESIGN, COACH, SAVE, PLAY, LEAVE];

const ON: Word = Word("game-word-on");
const OFF: Word = Word("game-word-off");

impl Playing {
    /// The error is why nothing was done.
    pub(super) fn carry_out(&mut self, command: Command, rest: &str, turn: &mut Turn) -> Result<(), Text> {
        match (command, &self.stage) {
            (LEAVE, _) => {
                self.close(turn);
                turn.request(Request::Leave);
            }
            (PLAY, _) => return self.play_again(rest, turn),
            (SAVE, _) if rest.is_empty() => return Err(msg!("game-save-usage")),
            (SAVE, _) => turn.request(Request::SaveGame { path: rest.to_owned(), pgn: self.pgn() }),
            (MOVES, _) => return self.list_moves(rest, turn),
            (WHY, _) => return self.why(rest.trim_end_matches('?'), turn),
            (COACH, _) => return self.switch_coach(rest, turn),
            (UNDO, Stage::Move) if !self.record.has_begun() => return Err(msg!("game-nothing-to-undo")),
            (UNDO, _) => self.undo(turn),
            (OPINION, Stage::Warned(_)) => self.show(turn),
            (OPINION, _) => return self.judge_last_move(turn),
            (_, Stage::Over(_)) => return Err(msg!("game-is-over")),
            (HINT, _) => self.hint(turn),
            (THREAT, _) => self.tell(answers::threat(&self.undecided(), turn.context.budget), turn),
            (STANDING, _) => self.tell(
                (answers::standing(&self.undecided(), turn.context.budget).ok_or(msg!("undecided"))?, None),
                turn,
            ),
            (RESIGN, _) => self.end(GameEnd::Resigned(self.speaker()), turn),
            (DRAW, Stage::Move) => return self.ask_for_draw(rest, turn),
            (DRAW, Stage::Offered) => self.settle_offer(true, turn),
            _ => return Err(msg!("game-yes-or-no")),
        }
        Ok(())
    }

    /// The side whose player is typing.
    pub(super) fn speaker(&self) -> Side {
        match self.stage {
            _ if self.record.terms.level.is_some() => self.record.terms.side,
            Stage::Warned(_) | Stage::Offered => !self.position().turn(),
            Stage::Move | Stage::Over(_) => self.position().turn(),
        }
    }

    /// The game as the player to choose a move sees it: without a move that has been warned of.
    fn undecided(&self) -> Game {
        let mut game = self.record.game.clone();
        if let Stage::Warned(_) = self.stage {
            game.undo();
        }
        game
    }

    pub(super) fn end(&mut self, outcome: GameEnd, turn: &mut Turn) {
        self.stage = Stage::Over(outcome);
        self.changed(turn);
    }

    /// Takes back an offer or a resignation, or else the learner's last move with the reply to it.
    pub(super) fn undo(&mut self, turn: &mut Turn) {
        let was_only_said =
            matches!(self.stage, Stage::Offered | Stage::Over(GameEnd::Agreed | GameEnd::Resigned(_)));
        let last = self.record.last_plies();
        let before = self.record.game.moves().len();
        if !was_only_said && self.record.has_begun() {
            self.record.undo();
        }
        let terms = self.record.terms;
        if terms.level.is_some() && self.position().turn() != terms.side {
            self.record.undo();
        }
        let undone = &last[last.len().saturating_sub(before - self.record.game.moves().len())..];
        let moves = Text::Moves(undone.iter().map(|(before, m)| Text::chess_move(before, *m)).collect());
        turn.say(
            Block::Note,
            if undone.is_empty() {
                msg!("game-taken-back")
            } else {
                msg!("game-moves-taken-back", moves = moves)
            },
        );
        // A hint had while the warning stood was about this same position.
        let hints = if let Stage::Warned(_) = self.stage { self.hints } else { 0 };
        self.answer(turn);
        self.store(turn);
        self.show(turn);
        self.hints = hints;
    }

    fn hint(&mut self, turn: &mut Turn) {
        turn.say(Block::Hint, answers::hint(&self.undecided(), self.hints, turn.context.budget));
        self.hints += 1;
        self.remind(turn);
    }

    /// Answers a question, and then asks again for what the game is waiting for.
    fn tell(&self, (text, diagram): (Text, Option<Diagram>), turn: &mut Turn) {
        turn.say(Block::Prose, text);
        turn.draw(diagram.map(|diagram| diagram.seen_from(self.view)));
        self.remind(turn);
    }

    /// The learner's last move, or between friends the last of all.
    fn judge_last_move(&self, turn: &mut Turn) -> Result<(), Text> {
        let terms = self.record.terms;
        let mut game = self.record.game.clone();
        while let Some(m) = game.undo() {
            if terms.level.is_none() || game.position().turn() == terms.side {
                self.tell((answers::opinion(&game, m, turn.context.budget), None), turn);
                return Ok(());
            }
        }
        Err(msg!("game-no-moves"))
    }

    /// Plays out the mistake that has been warned of, or else replays the last moves and tells the threat.
    pub(super) fn demonstrate(&mut self, turn: &mut Turn) {
        let slides = match &self.stage {
            Stage::Warned(mistake) => {
                let played = Ply::new(&mistake.before, mistake.played(), PlayedBy::Learner);
                again::refutation(
                    &[vec![played], warning::explain(mistake).2].concat(),
                    warning::punishment(mistake).into(),
                    self.view,
                )
            }
            _ => {
                let mut slides: Vec<Slide> = self
                    .record
                    .last_plies()
                    .iter()
                    .map(|(before, m)| Slide::of(Ply::new(before, *m, PlayedBy::Example), self.view))
                    .collect();
                if let Some(slide) =
                    slides.last_mut().filter(|_| self.record.terms.coach && matches!(self.stage, Stage::Move))
                {
                    let is_told = self.position().is_check();
                    let threat =
                        (!is_told).then(|| answers::threat(&self.record.game, turn.context.budget).0);
                    slide.text = slide.text.clone().then(threat);
                }
                slides
            }
        };
        match self.stage {
            // What was missed has nothing to play out, but the hints lead to it.
            Stage::Warned(_) if slides.is_empty() => self.hint(turn),
            _ if slides.is_empty() => self.tell((again::guidance(&self.question().expects), None), turn),
            _ if Showing::begin(slides, turn) => self.show(turn),
            _ => {}
        }
    }

    /// About a square or a move; with the coach's opinion of the move, if it has one.
    fn why(&mut self, query: &str, turn: &mut Turn) -> Result<(), Text> {
        if query.is_empty() {
            let Stage::Warned(_) = self.stage else { return Err(msg!("asking-why-what")) };
            self.demonstrate(turn);
            return Ok(());
        }
        let game = self.undecided();
        let context = turn.context;
        let asked = read_move(game.position(), query, context.lang).ok();
        let asked = asked.filter(|_| self.record.terms.coach && Square::parse(query).is_none());
        let answer = match asked.and_then(|asked| coach::judge(&game, asked.m, context.budget)) {
            Some(mistake) => {
                let (text, diagram, _) = warning::explain(&mistake);
                (text, Some(diagram))
            }
            None => exercise::why(game.position(), query, context.lang),
        };
        self.tell(answer, turn);
        Ok(())
    }

    fn list_moves(&self, rest: &str, turn: &mut Turn) -> Result<(), Text> {
        if rest.is_empty() {
            let plies = self.record.plies();
            let named = plies.iter().enumerate().map(|(ply, (before, m))| match before.turn() {
                Side::Black if ply > 0 => Text::chess_move(before, *m),
                _ => warning::numbered(before, *m),
            });
            let list = msg!("fact-played", moves = Text::Series(named.collect()));
            turn.say(Block::Prose, if plies.is_empty() { msg!("game-no-moves") } else { list });
        } else {
            let square = typed::square(rest, turn.context.lang)?;
            self.tell(free_board::moves_of(self.undecided().position(), square), turn);
            return Ok(());
        }
        self.remind(turn);
        Ok(())
    }

    fn switch_coach(&mut self, rest: &str, turn: &mut Turn) -> Result<(), Text> {
        if !rest.is_empty() {
            let word = [ON, OFF].into_iter().find(|word| word.is(rest, turn.context.lang));
            let names = Text::Or(vec![ON.into(), OFF.into()]);
            self.record.terms.coach =
                word.ok_or(msg!("repl-one-of", command = COACH.word, names = names))? == ON;
            self.store(turn);
        }
        turn.say(Block::Prose, msg!("coach-state", on = self.record.terms.coach));
        self.remind(turn);
        Ok(())
    }

    /// Alone, `play` goes back to the unfinished game, or repeats the terms of a finished one.
    fn play_again(&mut self, words: &str, turn: &mut Turn) -> Result<(), Text> {
        let options = match GameOptions::read(words, turn.context.lang) {
            Ok(options) => options,
            // "play e4" is a move.
            Err(_) if free_board::is_a_move(self.undecided().position(), words, turn.context.lang) => {
                return self.hear(words, turn).map_err(|unread| unread.0);
            }
            Err(error) => return Err(error),
        };
        let today = &self.player.today;
        let seed = turn.seed;
        let is_unfinished = !self.is_over() && self.record.has_begun();
        let next = if !options.is_empty() {
            options.record(today, seed)?
        } else if let Some(shelved) = self.shelved.take() {
            shelved
        } else if self.is_over() {
            GameRecord::new(Terms { seed, ..self.record.terms }, *self.record.game.start(), today)
        } else {
            return Err(msg!("game-in-progress"));
        };
        let last = std::mem::replace(&mut self.record, next);
        self.shelved = self.shelved.take().or(is_unfinished.then_some(last));
        self.introduced = false;
        self.show(turn);
        Ok(())
    }

    fn pgn(&self) -> String {
        let GameRecord { terms, date, game, .. } = &self.record;
        let rival =
            terms.level.map_or("?".to_owned(), |level| format!("chess-tutor level {}", level.number()));
        let mut names = [self.player.name.as_str(), &rival];
        names.rotate_left(terms.side as usize);
        let result = if let Stage::Over(outcome) = self.stage { outcome.result(game) } else { "*" };
        let tags = [("Date", date.as_str()), ("White", names[0]), ("Black", names[1]), ("Result", result)];
        pgn::write(&tags, game, Lang::En.lexicon())
    }
}
