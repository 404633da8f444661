//! Where a command's result goes: standard output, or a file that is replaced only on request.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::env::Env;
use super::failure::Failure;
use crate::store::{files, write};
use crate::text::{Lang, Text, msg};

/// Endings that would send a result to a program that cannot open it.
const DOCUMENTS: [&str; 7] = ["pdf", "doc", "docx", "odt", "xls", "xlsx", "ods"];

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
        let Some(path) = matches.get_one::<PathBuf>(option).filter(|path| path.as_os_str() != "-") else {
            return Ok(Self { path: None, replaces: false });
        };
        let name = path.display().to_string();
        let real = path.canonicalize().ok();
        let ending = path.extension().unwrap_or_default();
        if DOCUMENTS.iter().any(|document| ending.eq_ignore_ascii_case(document)) {
            Err(Failure::Usage(msg!("output-not-document", path = name)))
        } else if path.is_dir() {
            Err(Failure::Input(msg!("file-is-folder", path = name)))
        } else if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
            Err(Failure::Input(msg!("output-onto-input", path = name)))
        } else if path.exists() && (!path.is_file() || matches.get_flag("force")) {
            Ok(Self { path: Some(path.clone()), replaces: true })
        } else {
            Self::unless_taken(path.clone(), is_disposable)
                .ok_or_else(|| Failure::Input(msg!("output-exists", path = name)))
        }
    }

    /// A file that is not there yet, or whose text `is_disposable`.
    fn unless_taken(path: PathBuf, is_disposable: impl Fn(&str) -> bool) -> Option<Self> {
        let replaces = path.exists();
        let is_free = !replaces || files::read_text(&path).is_ok_and(|text| is_disposable(&text));
        is_free.then_some(Self { path: Some(path), replaces })
    }

    pub fn is_standard_output(&self) -> bool {
        self.path.is_none()
    }

    /// Writes the result, and gives the name of its file if it has one.
    pub fn write(&self, text: &str, env: &Env) -> Result<Option<String>, Failure> {
        let Some(path) = &self.path else {
            return env.write(text).map(|()| None);
        };
        let written = if self.replaces { write::replace(path, text) } else { write::create(path, text) };
        written.map(|()| Some(path.display().to_string())).map_err(Failure::Input)
    }
}
