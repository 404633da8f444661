//! The commands of the REPL, and telling one from an answer.

use crate::exercise::typed;
use crate::text::{Lang, Text, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Its names in each language.
    pub word: Word,
    /// The message that `help` shows for it.
    help: &'static str,
    /// The message that names what may follow it. Without one, it is a command only alone on its line.
    argument: Option<&'static str>,
}

impl Command {
    pub const fn new(names: &'static str, help: &'static str) -> Self {
        Self { word: Word(names), help, argument: None }
    }

    pub const fn taking(self, argument: &'static str) -> Self {
        Self { argument: Some(argument), ..self }
    }

    /// Its row in `help`.
    pub fn help(self) -> [Text; 2] {
        let message = |id| Text::Message(id, Vec::new());
        [Text::from(self.word).then(self.argument.map(message)), message(self.help)]
    }
}

pub const HINT: Command = Command::new("command-hint", "repl-help-hint");
pub const AGAIN: Command = Command::new("command-again", "repl-help-again");
pub const TASK: Command = Command::new("command-task", "repl-help-task");
pub const WHY: Command = Command::new("command-why", "repl-help-why").taking("repl-takes-square-or-move");
pub const SOLUTION: Command = Command::new("command-solution", "repl-help-solution");
pub const UNDO: Command = Command::new("command-undo", "repl-help-undo");
pub const RESTART: Command = Command::new("command-restart", "repl-help-restart");
pub const SKIP: Command = Command::new("command-skip", "repl-help-skip");
pub const BACK: Command = Command::new("command-back", "repl-help-back");
/// `back`, where it ends the conversation.
pub const LEAVE: Command = Command::new("command-leave", "repl-help-leave");

pub const THREAT: Command = Command::new("command-threat", "game-help-threat");
pub const STANDING: Command = Command::new("command-standing", "game-help-standing");
pub const OPINION: Command = Command::new("command-opinion", "game-help-opinion");

pub const BOARD: Command = Command::new("command-board", "repl-help-board").taking("repl-takes-style");
pub const FLIP: Command = Command::new("command-flip", "repl-help-flip");
pub const WHAT: Command = Command::new("command-what", "repl-help-what").taking("repl-takes-place");
pub const WHERE: Command = Command::new("command-where", "repl-help-where").taking("repl-takes-piece");
pub const EXPLORE: Command = Command::new("command-explore", "repl-help-explore");
pub const LESSONS: Command = Command::new("command-lessons", "repl-help-lessons").taking("repl-takes-all");
pub const OPEN: Command = Command::new("command-open", "repl-help-open").taking("repl-takes-lesson");
pub const DRILL: Command = Command::new("command-drill", "repl-help-drill").taking("repl-takes-topic");
pub const TODAY: Command = Command::new("command-today", "repl-help-today");
pub const REVIEW: Command = Command::new("command-review", "repl-help-review");
pub const PLAY: Command = Command::new("command-play", "repl-help-play").taking("repl-takes-level");
pub const ANALYSE: Command = Command::new("command-analyse", "repl-help-analyse").taking("game-takes-file");
pub const FREE: Command = Command::new("command-free", "repl-help-free").taking("repl-takes-position");
pub const PROGRESS: Command = Command::new("command-progress", "repl-help-progress");
pub const HAND_IN: Command = Command::new("command-hand-in", "repl-help-hand-in").taking("repl-takes-name");
pub const LEARNER: Command = Command::new("command-learner", "repl-help-learner").taking("repl-takes-name");
pub const LANG: Command = Command::new("command-lang", "repl-help-lang").taking("repl-takes-lang");
pub const THEME: Command = Command::new("command-theme", "repl-help-theme").taking("repl-takes-name");
pub const HELP: Command = Command::new("command-help", "repl-help-help").taking("repl-takes-more");
pub const QUIT: Command = Command::new("command-quit", "repl-help-quit");

const COURTESY: Word = Word("word-courtesy");

/// The longest name of a command, in words: "o que é que eu faço".
const MOST_WORDS: usize = 7;

/// The command that `line` starts with, and the rest of the line. The longest name wins, and of
/// equal ones the first in `commands`.
pub fn parse<'a>(line: &'a str, commands: &[Command], lang: Lang) -> Option<(Command, &'a str)> {
    let line = line.trim();
    if line == "?" {
        return Some((HELP, ""));
    }
    let breaks = line.char_indices().filter(|(_, c)| c.is_whitespace()).map(|(at, _)| at).chain([line.len()]);
    breaks.take(MOST_WORDS).collect::<Vec<_>>().into_iter().rev().find_map(|at| {
        let name = typed::bare(&line[..at]);
        let rest = line[at..].trim();
        let fits = |command: &&Command| {
            command.word.is(&name, lang) && (rest.is_empty() || command.argument.is_some())
        };
        commands.iter().find(fits).map(|&command| (command, rest))
    })
}

/// The command that is all of `line` but for its courtesies: "another hint, please".
pub fn in_sentence(line: &str, commands: &[Command], lang: Lang) -> Option<Command> {
    let line = typed::bare(line);
    let words: Vec<&str> = line.split(' ').filter(|word| !COURTESY.is(word, lang)).collect();
    let name = words.join(" ");
    commands.iter().copied().find(|command| command.word.is(&name, lang))
}

/// Those that `help` only names.
pub const SELDOM: &[Command] = &[TASK, FLIP, WHERE, EXPLORE, ANALYSE, FREE, HAND_IN, LEARNER, THEME, HELP];

/// The command that the line's first word nearly is, if the rest would suit that.
pub fn suggestion(line: &str, commands: &[Command], lang: Lang) -> Option<Word> {
    let line = typed::bare(line);
    let (first, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    if first.len() <= 2 || has_digit(first) {
        return None;
    }
    let is_likely = |command: &&Command| {
        let names = command.word.spellings(lang);
        let slips = names.iter().map(|name| strsim::osa_distance(first, name)).min().unwrap_or(usize::MAX);
        match rest.split_whitespace().count() {
            0 => slips <= 1 || !SELDOM.contains(command) || **command == HELP,
            // "hint please"
            1 if command.argument.is_none() => slips <= 1 && !has_digit(rest),
            1 => slips <= 1,
            2 => slips <= 1 && [WHY, DRILL].contains(command),
            _ => false,
        }
    };
    let words: Vec<Word> = commands.iter().filter(is_likely).map(|command| command.word).collect();
    typed::slip_for(first, &words, lang)
}
