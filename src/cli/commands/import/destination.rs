//! Where a command's one result goes: standard output, or a file that is replaced only on request.

use std::fs;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use crate::cli::{Env, Failure};
use crate::store::files;
use crate::text::{Lang, Text, msg};

pub struct Destination {
    path: Option<PathBuf>,
    replaces: bool,
}

impl Destination {
    pub fn arguments(help: &Text, lang: Lang) -> [Arg; 2] {
        let output =
            Arg::new("output").short('o').long("output").value_name(msg!("import-value-file").plain(lang));
        let force = Arg::new("force").long("force").action(ArgAction::SetTrue);
        [
            output.value_parser(value_parser!(PathBuf)).help(help.plain(lang)),
            force.help(msg!("import-help-force").plain(lang)),
        ]
    }

    /// Refuses before the work and not after it. A file whose text `is_disposable` needs no `--force`,
    /// and one of the `inputs` is never replaced.
    pub fn of(
        matches: &ArgMatches,
        inputs: &[PathBuf],
        is_disposable: fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        let path = matches.get_one::<PathBuf>("output").filter(|path| path.as_os_str() != "-").cloned();
        let Some(existing) = path.as_ref().filter(|path| path.exists()) else {
            return Ok(Self { path, replaces: false });
        };
        let (name, real) = (existing.display().to_string(), existing.canonicalize().ok());
        let is_ours = || files::read_text(existing).is_ok_and(|text| is_disposable(&text));
        if existing.is_dir() {
            Err(Failure::Input(msg!("file-is-folder", path = name)))
        } else if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
            Err(Failure::Input(msg!("import-onto-input", path = name)))
        } else if !existing.is_file() || matches.get_flag("force") || is_ours() {
            Ok(Self { path, replaces: true })
        } else {
            Err(Failure::Input(msg!("import-exists", path = name)))
        }
    }

    /// Writes the result, and gives the name of its file if it has one.
    pub fn write(&self, text: &str, env: &Env) -> Result<Option<String>, Failure> {
        let Some(path) = &self.path else {
            return env.write(text).map(|()| None);
        };
        let written = match self.replaces {
            true => fs::write(path, text).map_err(|error| files::cannot_write(path, &error)),
            false => files::create(path, text),
        };
        written.map(|()| Some(path.display().to_string())).map_err(Failure::Input)
    }
}
