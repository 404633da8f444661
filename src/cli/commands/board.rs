//! `chess-tutor board [POSITION]`: the free board, and saving its position as a step.

mod append;

use clap::{Arg, ArgMatches, Command};

use super::play::typed_path;
use crate::chess::{Position, Side};
use crate::cli::repl::Repl;
use crate::cli::{Env, Failure};
use crate::source::{Fields, Source};
use crate::store::files;
use crate::text::{Block, Diagram, Lang, Tone, msg};
use crate::tutor::free_board::{self, Addition, FreeBoard};

pub fn define(lang: Lang) -> Command {
    let position = Arg::new("position")
        .value_name(msg!("solve-value-position").plain(lang))
        .help(msg!("free-help-position").plain(lang))
        .num_args(1..);
    Command::new("board").about(msg!("cli-about-board").plain(lang)).arg(position)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let words: Vec<String> = matches.get_many("position").into_iter().flatten().cloned().collect();
    Repl::run(env, |repl| open(repl, &words.join(" ")))
}

/// `free` in the REPL.
pub fn open(repl: &mut Repl, words: &str) -> Result<(), Failure> {
    let words = if words.trim().is_empty() { "start" } else { words };
    let (position, warning) = free_board::read(words, repl.env.lang).map_err(Failure::Input)?;
    repl.show((!warning.is_empty()).then_some(Block::Note(warning)));
    repl.enter(FreeBoard::new(position, Side::White))
}

pub fn explore(repl: &mut Repl, seen: &Diagram, position: Position) -> Result<(), Failure> {
    repl.enter(FreeBoard::new(position, seen.view))
}

pub fn save(repl: &mut Repl, path: &str, step: &Fields) -> Result<(), Failure> {
    let path = typed_path(path, "toml");
    let name = path.display().to_string();
    let is_new = !path.exists();
    let before = if is_new { String::new() } else { files::read_text(&path).map_err(Failure::Input)? };
    let file = Source::new(&*name, before);
    let addition = Addition::prove(&file, step, repl.env.lang, &repl.budget).map_err(Failure::Input)?;
    let written = if is_new {
        files::create(&path, &addition.text)
    } else {
        append::append(&path, &file.text, &addition.text)
    };
    written.map_err(Failure::Input)?;
    let saved = msg!("free-saved", path = name, step = addition.steps).then(addition.warnings);
    repl.aside([Block::Verdict(Tone::Right, saved)])
}
