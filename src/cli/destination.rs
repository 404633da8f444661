//! Where a command's result goes: standard output, or a file that is replaced only on request.

use std::fs;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::{Env, Failure};
use crate::store::files;
use crate::text::{Lang, Text, msg};

pub struct Destination {
    path: Option<PathBuf>,
    replaces: bool,
}

impl Destination {
    /// `-o FILE`, whose id is `output`, and `--force`.
    pub fn arguments(help: &Text, lang: Lang) -> [Arg; 2] {
        [Self::option("output", help, lang).short('o'), Self::force(lang)]
    }

    /// `--name FILE`
    pub fn option(name: &'static str, help: &Text, lang: Lang) -> Arg {
        let option = Arg::new(name).long(name).value_name(msg!("output-value-file").plain(lang));
        option.value_parser(value_parser!(PathBuf)).help(help.plain(lang))
    }

    pub fn force(lang: Lang) -> Arg {
        Arg::new("force").long("force").action(ArgAction::SetTrue).help(msg!("output-help-force").plain(lang))
    }

    /// The file that `option` names. It refuses before the work and not after it. A file whose text
    /// `is_disposable` needs no `--force`, and one of the `inputs` is never replaced.
    pub fn of(
        matches: &ArgMatches,
        option: &str,
        inputs: &[PathBuf],
        is_disposable: impl Fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        let path = matches.get_one::<PathBuf>(option).filter(|path| path.as_os_str() != "-").cloned();
        let Some(existing) = path.as_ref().filter(|path| path.exists()) else {
            return Ok(Self { path, replaces: false });
        };
        let (name, real) = (existing.display().to_string(), existing.canonicalize().ok());
        let is_ours = || files::read_text(existing).is_ok_and(|text| is_disposable(&text));
        if existing.is_dir() {
            Err(Failure::Input(msg!("file-is-folder", path = name)))
        } else if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
            Err(Failure::Input(msg!("output-onto-input", path = name)))
        } else if !existing.is_file() || matches.get_flag("force") || is_ours() {
            Ok(Self { path, replaces: true })
        } else {
            Err(Failure::Input(msg!("output-exists", path = name)))
        }
    }

    pub fn is_standard_output(&self) -> bool {
        self.path.is_none()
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
