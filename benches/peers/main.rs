//! Measures chess-tutor beside its peers, checks that their answers agree, and prints the ratios.
//!
//! `cargo bench --features internal [-- [SECTION…] [FILE.epd]]`; see docs/performance.md.
//! A new section is a file in `sections/` and a line in its list.

mod long_game;
mod measure;
mod popeye;
mod problems;
mod program;
mod sections;
mod stockfish;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use problems::Problem;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What every section is given.
struct Bench {
    /// The mates of the EPD file; empty if none was given.
    mates: Vec<Problem>,
    /// Holds the program's data folder, and the files that a section writes for it.
    scratch: tempfile::TempDir,
}

impl Bench {
    /// The mates whose length is wanted. If there are none, it says so.
    fn mates(&self, wanted: impl Fn(u8) -> bool) -> Option<Vec<&Problem>> {
        let mates: Vec<_> = self.mates.iter().filter(|mate| wanted(mate.length)).collect();
        if mates.is_empty() {
            row("skipped", "no mates of the right length: name an EPD file, or set CHESS_TUTOR_SHARED");
        }
        Some(mates).filter(|mates| !mates.is_empty())
    }

    fn file(&self, name: &str, contents: &str) -> Result<String> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, contents)?;
        Ok(path.display().to_string())
    }
}

/// A file of the reference data.
fn shared(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(std::env::var_os("CHESS_TUTOR_SHARED")?).join("data").join(name))
}

fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// One figure of a section.
fn row(what: &str, figure: impl std::fmt::Display) {
    say(&format!("  {what:<36} {figure}"));
}

fn run() -> Result<bool> {
    // Cargo adds `--bench`.
    let words = std::env::args().skip(1).filter(|word| word != "--bench");
    let (names, paths): (Vec<_>, Vec<_>) =
        words.partition(|word| sections::ALL.iter().any(|section| section.name == word));
    let mut mates = Vec::new();
    for path in paths.iter().map(PathBuf::from).chain(shared("mates.epd").filter(|_| paths.is_empty())) {
        let known = sections::ALL.iter().map(|section| section.name).collect::<Vec<_>>().join(", ");
        let text = std::fs::read_to_string(&path).map_err(|error| {
            format!("{} is no EPD file ({error}) and no section ({known})", path.display())
        })?;
        mates.extend(problems::read(&text).map_err(|error| format!("{}: {error}", path.display()))?);
    }
    let bench = Bench { mates, scratch: tempfile::tempdir()? };
    let mut sound = true;
    for section in sections::ALL
        .iter()
        .filter(|section| names.is_empty() || names.iter().any(|name| name == section.name))
    {
        say(&format!("\n{}: {}", section.name, section.about));
        if let Err(error) = (section.run)(&bench) {
            row("FAILED", error);
            sound = false;
        }
    }
    Ok(sound)
}

fn main() -> ExitCode {
    match run() {
        Ok(sound) => ExitCode::from(u8::from(!sound)),
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "{error}");
            ExitCode::from(2)
        }
    }
}
