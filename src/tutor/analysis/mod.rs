//! Going through games that were played elsewhere: which game is next, and which side the learner had.

pub mod findings;
mod games;

use std::collections::VecDeque;

pub use games::{PlayedGame, Whose, mistakes, read};

use super::command::{LEAVE, SKIP};
use super::{Command, Conversation, Request, Turn, Unread};
use crate::chess::{Side, unquoted};
use crate::exercise::{Expects, Question, typed};
use crate::text::{Block, Lang, Text, Tone, Word, msg};

/// The file and the player in what follows `analyse`: `FILE`, `FILE black` or `FILE.pgn NAME`; or with the
/// options of the command line.
pub fn order(words: &str, lang: Lang) -> Result<(&str, Option<Whose>), Text> {
    let side = |word: &str| {
        Side::ALL.into_iter().find(|&side| Word::side(side).is(word.trim(), lang)).map(Whose::Side)
    };
    let (path, whose) = if let Some((path, name)) = words.split_once(" --player") {
        (path, Some(Whose::Player(unquoted(name.trim_start_matches('=').trim()).to_owned())))
    } else if let Some((path, word)) = words.split_once(" --side") {
        let word = word.trim_start_matches('=').trim();
        (path, Some(side(word).ok_or(msg!("play-unknown-side", typed = word))?))
    } else if let Some(end) = words.to_ascii_lowercase().find(".pgn ") {
        let (path, who) = words.split_at(end + ".pgn".len());
        (path, side(who).or(Some(Whose::Player(unquoted(who.trim()).to_owned()))))
    } else {
        words
            .rsplit_once(' ')
            .and_then(|(path, last)| Some((path, Some(side(last)?))))
            .unwrap_or((words, None))
    };
    if path.trim().is_empty() { Err(msg!("analyse-usage")) } else { Ok((path.trim(), whose)) }
}

pub struct Analysing {
    /// Each with the learner's side, where that is known.
    waiting: VecDeque<(PlayedGame, Option<Side>)>,
    total: usize,
    /// After one game, the next is only offered.
    has_begun: bool,
}

impl Analysing {
    /// A player's other games are left out. With nobody named, the `learner`'s own name is looked for.
    pub fn new(games: Vec<PlayedGame>, whose: Option<&Whose>, learner: &str) -> Self {
        let with_side = |game: PlayedGame| {
            let sides = if whose.is_some() { game.sides(whose) } else { game.sides_of(learner) };
            let side = sides.first().copied().filter(|_| sides.len() == 1);
            (!sides.is_empty() || whose.is_none()).then_some((game, side))
        };
        let waiting: VecDeque<_> = games.into_iter().filter_map(with_side).collect();
        Self { total: waiting.len(), waiting, has_begun: false }
    }

    fn heading(&self, game: &PlayedGame) -> Text {
        let [white, black] =
            Side::ALL.map(|side| game.players[side as usize].as_deref().map_or(side.into(), Text::from));
        msg!(
            "analyse-heading",
            number = self.total - self.waiting.len() + 1,
            total = self.total,
            white = white,
            black = black
        )
    }

    fn go_through(&mut self, side: Side, turn: &mut Turn) {
        self.has_begun = true;
        let game = self.waiting.pop_front().and_then(|(played, _)| played.game.ok());
        turn.requests.extend(game.map(|game| Request::GoThrough(Box::new(game), side)));
    }
}

impl Conversation for Analysing {
    fn show(&mut self, turn: &mut Turn) {
        while let Some((played, side)) = self.waiting.front() {
            turn.say(Block::Heading, self.heading(played));
            match (&played.game, side) {
                (Err(why), _) => turn.verdict(Tone::Warning, why.clone()),
                (Ok(game), _) if game.moves().is_empty() => turn.say(Block::Prose, msg!("analyse-no-moves")),
                (Ok(_), Some(side)) if !self.has_begun => return self.go_through(*side, turn),
                (Ok(_), _) => return self.remind(turn),
            }
            self.waiting.pop_front();
        }
        turn.request(Request::Leave);
    }

    fn question(&self) -> Question {
        match self.waiting.front() {
            Some((_, None)) => Question {
                ask: msg!("analyse-ask-side"),
                how: msg!("analyse-how-side"),
                expects: Expects::Word(Side::ALL.map(Word::side).into()),
            },
            _ => Question {
                ask: msg!("analyse-ask-next"),
                how: msg!("analyse-how-next"),
                expects: Expects::Word(vec![typed::YES, typed::NO]),
            },
        }
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let lang = turn.context.lang;
        let known = self.waiting.front().and_then(|&(_, side)| side);
        let said = typed::which(
            line,
            &[Word::side(Side::White), Word::side(Side::Black), typed::YES, typed::NO],
            lang,
        );
        let named = Side::ALL.into_iter().find(|&side| said == Some(Word::side(side)));
        match named.or(known.filter(|_| said == Some(typed::YES) || line.trim().is_empty())) {
            Some(side) => self.go_through(side, turn),
            None if known.is_some() && said == Some(typed::NO) => turn.request(Request::Leave),
            None if known.is_some() => return Err(Unread(msg!("game-yes-or-no"))),
            None => return Err(Unread(msg!("analyse-side-unread"))),
        }
        Ok(())
    }

    fn commands(&self) -> Vec<Command> {
        vec![SKIP, LEAVE]
    }

    fn obey(&mut self, command: Command, _: &str, turn: &mut Turn) {
        if command == LEAVE {
            return turn.request(Request::Leave);
        }
        self.waiting.pop_front();
        self.show(turn);
    }
}
