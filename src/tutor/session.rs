//! The stack of conversations, and the commands that work in all of them.

use super::again::guidance;
use super::command::{
    self, AGAIN, ANALYSE, BACK, BOARD, Command, DRILL, EXPLORE, FLIP, FREE, HAND_IN, HELP, HINT, LANG,
    LEARNER, LESSONS, OPEN, OPINION, PLAY, PROGRESS, QUIT, RESTART, REVIEW, SELDOM, SKIP, SOLUTION, STANDING,
    TASK, THEME, THREAT, TODAY, UNDO, WHAT, WHERE, WHY,
};
use super::glossary;
use super::survey::survey;
use super::{Conversation, Gauge, Request, Turn, Unread};
use crate::chess::{Position, Square, unquoted};
use crate::exercise::Expects;
use crate::lesson::is_lesson_number;
use crate::text::{Block, BoardStyle, Cell, Diagram, Lang, Text, Theme, Tone, msg};

const EVERYWHERE: &[Command] = &[
    AGAIN, TASK, BOARD, FLIP, WHAT, WHERE, EXPLORE, TODAY, LESSONS, OPEN, DRILL, REVIEW, PLAY, ANALYSE, FREE,
    PROGRESS, HAND_IN, LEARNER, LANG, THEME, HELP, QUIT,
];

/// Commands of some conversations, which the others know only to be out of place.
const ELSEWHERE: &[Command] = &[HINT, WHY, SOLUTION, UNDO, RESTART, SKIP, BACK, THREAT, STANDING, OPINION];

/// All that may be done during a test. Any other command could show an answer, or lead to one that does.
const IN_A_TEST: &[Command] =
    &[SKIP, AGAIN, TASK, BOARD, FLIP, WHAT, WHERE, HAND_IN, LANG, THEME, HELP, QUIT];

/// A drill opened from a lesson lies on top of it, and the lesson is there again when the drill ends.
#[derive(Default)]
pub struct Session {
    stack: Vec<Box<dyn Conversation>>,
    /// Whether the last line could not be read.
    lost: bool,
    /// The commands that the front end has no place for.
    pub withheld: &'static [Command],
}

impl Session {
    pub fn is_over(&self) -> bool {
        self.stack.is_empty()
    }

    /// Starts `conversation` on top of the present one.
    pub fn enter(&mut self, mut conversation: Box<dyn Conversation>, turn: &mut Turn) {
        conversation.show(turn);
        self.stack.push(conversation);
    }

    /// Drops the conversation on top, which has said its last.
    pub fn leave(&mut self, turn: &mut Turn) {
        self.stack.pop();
        self.come_back(turn);
    }

    fn come_back(&mut self, turn: &mut Turn) {
        turn.say(Block::Heading, self.stack.last().and_then(|top| top.title()));
        self.show(turn);
    }

    /// Ends every conversation.
    pub fn close(&mut self, turn: &mut Turn) {
        while let Some(mut conversation) = self.stack.pop() {
            conversation.close(turn);
        }
    }

    pub fn show(&mut self, turn: &mut Turn) {
        if let Some(top) = self.stack.last_mut() {
            top.show(turn);
        }
    }

    pub fn remind(&self, turn: &mut Turn) {
        if let Some(top) = self.stack.last() {
            top.remind(turn);
        }
    }

    pub fn prompt(&self) -> Text {
        self.stack.last().map(|top| top.prompt()).unwrap_or_default()
    }

    pub fn uses_notation(&self) -> bool {
        self.stack.last().is_none_or(|top| top.uses_notation())
    }

    /// The board that the learner is working on.
    pub fn diagram(&self) -> Option<Diagram> {
        Some(self.stack.last()?.board()?.0)
    }

    pub fn position(&self) -> Option<Position> {
        Some(self.stack.last()?.board()?.1)
    }

    pub fn gauge(&self) -> Gauge {
        self.stack.last().map(|top| top.gauge()).unwrap_or_default()
    }

    /// Whether any conversation, on top or below, is a game that is stored.
    pub fn has_kept_game(&self) -> bool {
        self.stack.iter().any(|conversation| conversation.gauge().is_kept_game)
    }

    pub fn has_game(&self) -> bool {
        self.stack.iter().any(|conversation| conversation.gauge().is_game)
    }

    fn is_test(&self) -> bool {
        self.stack.last().is_some_and(|top| top.is_test())
    }

    fn own_commands(&self) -> Vec<Command> {
        self.stack.last().map(|top| top.commands()).unwrap_or_default()
    }

    /// What kind of answer is wanted.
    pub fn expects(&self) -> Option<Expects> {
        Some(self.stack.last()?.question().expects)
    }

    /// The commands that work now, the conversation's own first.
    pub fn commands(&self) -> Vec<Command> {
        let own = self.own_commands();
        let shared = EVERYWHERE.iter().filter(|shared| own.iter().all(|command| command.word != shared.word));
        let shared = shared.filter(|&&command| self.stack.last().is_some_and(|top| !top.forbids(command)));
        own.iter()
            .chain(shared)
            .filter(|command| !self.withheld.contains(command))
            .filter(|command| !self.is_test() || IN_A_TEST.contains(command))
            .copied()
            .collect()
    }

    /// Takes a typed line, which may be a command or an answer.
    pub fn hear(&mut self, line: &str, turn: &mut Turn) {
        let lang = turn.context.lang;
        let commands = self.commands();
        let parsed = command::parse(line, &[&commands, EVERYWHERE, ELSEWHERE].concat(), lang)
            .or_else(|| Some((command::in_sentence(line, &commands, lang)?, "")));
        let is_claimed = || self.stack.last().is_some_and(|top| top.claims(line, &turn.context));
        match parsed.filter(|_| !is_claimed()) {
            Some((PLAY, rest)) if names_a_move(rest) => self.hear_answer(rest, turn),
            Some((command, rest)) => self.hear_command(command, rest, turn),
            None => self.hear_answer(line, turn),
        }
    }

    /// Carries out a command, or says that it is out of place. `rest` is what followed its name.
    pub fn hear_command(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        self.lost = false;
        if self.stack.pop_if(|top| top.passes_down(command)).is_some() && command != AGAIN {
            // The board of the question has to be in view again, and the question comes after the reply.
            self.come_back(turn);
            turn.blocks.pop_if(|block| matches!(block, Block::Question { .. }));
        }
        let is_offered = self.commands().contains(&command);
        if !is_offered && self.is_test() {
            return self.puzzled(msg!("test-not-now", command = command.word), turn);
        }
        match self.stack.last_mut() {
            Some(top) if top.commands().contains(&command) => top.obey(command, rest, turn),
            _ if is_offered => self.obey(command, rest, turn),
            _ => self.puzzled(msg!("repl-not-here", command = command.word), turn),
        }
    }

    /// Takes a line that is no command.
    pub fn hear_answer(&mut self, line: &str, turn: &mut Turn) {
        let was_lost = std::mem::take(&mut self.lost);
        let reply = glossary::reply_to_question(line, turn.context.lang);
        // Where any line would turn the page, a question must not.
        let early = reply.clone().filter(|_| matches!(self.expects(), Some(Expects::Continue)));
        if let Some(meaning) = glossary::plainly_asked(line, turn.context.lang).or(early) {
            return self.explain(meaning, turn);
        }

        let Some(Err(Unread(message))) = self.stack.last_mut().map(|top| top.hear(line, turn)) else {
            return;
        };
        if let Some(meaning) = glossary::asked_by_how(line, turn.context.lang).or(reply) {
            return self.explain(meaning, turn);
        }
        let commands = self.commands();
        let near = command::suggestion(line, &commands, turn.context.lang);
        // Not as a question, since "yes" would then be taken for an answer to the exercise.
        let message = near.map_or(message, |word| msg!("retype", word = word));
        self.lost = true;
        let ways_out = msg!("repl-ways-out").when(was_lost && commands.contains(&HINT));
        self.puzzled(message.then(ways_out), turn);
    }

    /// Replies to a line that is neither an answer nor a command that can be carried out.
    pub fn puzzled(&self, message: Text, turn: &mut Turn) {
        turn.verdict(Tone::Unsure, message);
        self.remind(turn);
    }

    /// Tells what a word means, unless no hints are given here.
    fn explain(&self, meaning: Text, turn: &mut Turn) {
        turn.say(Block::Prose, if self.is_test() { msg!("repl-no-meaning-in-test") } else { meaning });
        self.remind(turn);
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        match self.request(command, rest, turn.context.lang) {
            Ok(Some(request)) => turn.request(request),
            Ok(None) => self.answer(command, rest, turn),
            Err(message) => self.puzzled(message, turn),
        }
    }

    /// What a command needs from the front end, if anything.
    fn request(&self, command: Command, rest: &str, lang: Lang) -> Result<Option<Request>, Text> {
        let one_of = |names: Vec<Text>| msg!("repl-one-of", command = command.word, names = Text::Or(names));
        Ok(Some(match command {
            QUIT => Request::Quit,
            LESSONS if is_lesson_number(rest) => Request::Open(rest.to_owned()),
            LESSONS => Request::Lessons { all: !rest.is_empty() },
            OPEN if rest.is_empty() => Request::Lessons { all: false },
            OPEN => Request::Open(unquoted(rest).to_owned()),
            DRILL => Request::Drill(rest.to_owned()),
            TODAY => Request::Today,
            REVIEW => Request::Review,
            PLAY => Request::Play(rest.to_owned()),
            ANALYSE => Request::Analyse(rest.to_owned()),
            FREE => Request::FreeBoard(rest.to_owned()),
            EXPLORE => {
                let board = self.stack.last().and_then(|top| top.board());
                board.map_or(Request::FreeBoard(String::new()), |board| Request::Explore(Box::new(board)))
            }
            PROGRESS => Request::Progress,
            HAND_IN => Request::HandIn(rest.to_owned()),
            LEARNER => Request::Learner(rest.to_owned()),
            LANG => Request::Lang(
                Lang::parse(rest).ok_or_else(|| one_of(Lang::ALL.map(|lang| lang.code().into()).into()))?,
            ),
            THEME => Request::Theme(
                Theme::parse(rest, lang)
                    .ok_or_else(|| one_of(Theme::ALL.map(|theme| theme.word().into()).into()))?,
            ),
            BOARD if !rest.is_empty() => {
                let styles = || one_of(BoardStyle::ALL.map(|style| style.word().into()).into());
                Request::Style(BoardStyle::parse(rest, lang).ok_or_else(styles)?)
            }
            _ => return Ok(None),
        }))
    }

    /// The commands that the session answers by itself.
    fn answer(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        let commands = self.commands();
        let Some(top) = self.stack.last_mut() else {
            return;
        };
        match (command, top.board()) {
            (HELP, _) => {
                help(&commands, &top.commands(), !rest.is_empty(), turn);
                top.remind(turn);
            }
            (AGAIN, _) if !top.is_test() => top.explain(turn),
            (AGAIN | TASK, _) => {
                let stuck =
                    msg!("guide-stuck").when(commands.contains(&HINT) && !top.question().ask.is_empty());
                turn.say(Block::Prose, guidance(&top.question().expects).then(stuck));
                top.remind(turn);
            }
            (BOARD, _) => top.show(turn),
            (FLIP, Some(_)) => {
                top.flip();
                top.show(turn);
            }
            (WHAT, _) if let Some(meaning) = glossary::meaning(rest, turn.context.lang) => {
                self.explain(meaning, turn);
            }
            (WHAT, _) if let Some(meaning) = glossary::written_move(rest, turn.context.lang) => {
                self.explain(meaning, turn);
            }
            (WHAT | WHERE, Some((diagram, _))) => match survey(&diagram, rest, turn.context.lang) {
                Some(text) => {
                    turn.say(Block::Prose, text);
                    top.remind(turn);
                }
                None => self.puzzled(msg!("repl-survey-usage").then(msg!("repl-meaning-usage")), turn),
            },
            (WHAT, None) => self.puzzled(msg!("repl-meaning-usage"), turn),
            _ => self.puzzled(msg!("repl-not-here", command = command.word), turn),
        }
    }
}

/// The commands that most learners want, so that the list fits a small window; or with `more`, the others.
fn help(commands: &[Command], own: &[Command], more: bool, turn: &mut Turn) {
    const MANY: usize = 10;
    let is_crowded_out =
        |command: &Command| own.len() >= MANY && !own.contains(command) && ![BOARD, QUIT].contains(command);
    let (listed, others): (Vec<Command>, Vec<Command>) =
        commands.iter().partition(|command| (SELDOM.contains(command) || is_crowded_out(command)) == more);
    turn.say(Block::Prose, msg!("repl-help"));
    turn.blocks
        .push(Block::Table(listed.iter().map(|command| command.help().map(Cell::Text).into()).collect()));
    let names = Text::Series(
        others.iter().filter(|&&command| command != HELP).map(|command| command.word.into()).collect(),
    );
    turn.say(Block::Note, msg!("repl-help-more", names = names).when(!more));
}

/// "play e4" is an answer, and no wish for a game. A position to play from has slashes or a colon.
fn names_a_move(text: &str) -> bool {
    let has_square =
        text.as_bytes().windows(2).any(|pair| str::from_utf8(pair).ok().and_then(Square::parse).is_some());
    has_square && !text.contains(['/', ':'])
}
