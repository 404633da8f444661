//! `chess-tutor new FILE`: a commented lesson to start from.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::store::write;
use crate::text::{Block, Lang, msg};

pub fn define(lang: Lang) -> Command {
    let file = Arg::new("file")
        .value_name(msg!("new-value-file").plain(lang))
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new("new")
        .about(msg!("cli-about-new").plain(lang))
        .arg(file.help(msg!("new-help-file").plain(lang)))
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let mut path = matches.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    if path.is_dir() {
        return Err(Failure::Input(msg!("file-is-folder", path = path.display().to_string())));
    }
    // Without its ending, a lesson would not be found in its folder.
    if path.extension().is_none() {
        path.set_extension("toml");
    }
    write::create(&path, template(env.lang)).map_err(Failure::Input)?;
    let name = path.display().to_string();
    let is_one_word = name.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c));
    let argument = if is_one_word { name.clone() } else { format!("\"{name}\"") };
    env.show(&[Block::Prose(msg!("new-written", path = name))])?;
    // Not as a paragraph: a command to copy must not be wrapped.
    env.write(&format!("{}\n", msg!("new-next", path = argument).plain(env.lang)))
}

fn template(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../../templates/en.toml"),
        Lang::Pt => include_str!("../../../templates/pt.toml"),
        Lang::Es => include_str!("../../../templates/es.toml"),
    }
}
