//! The positions given on the command line or in a file, ready for moves to be played.

use std::path::Path;

use clap::{Arg, ArgMatches};

use crate::chess::{BoardError, Position, Rights, epd, read_position};
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::exercise::board_errors;
use crate::search::mate::MateIn;
use crate::store::files;
use crate::text::{Lang, Text, msg};

pub const POSITION: &str = "position";

#[derive(Clone, Copy)]
pub struct Given {
    pub position: Position,
    /// The mate that an EPD line announces.
    pub announced: Option<MateIn>,
    /// Its line in a file, counted from 1.
    pub line: Option<usize>,
}

/// It takes several words, so that a FEN needs no quotes.
pub fn argument(lang: Lang) -> Arg {
    Arg::new(POSITION)
        .value_name(msg!("solve-value-position").plain(lang))
        .help(msg!("solve-help-position").plain(lang))
        .num_args(1..)
}

pub fn in_arguments(matches: &ArgMatches, env: &Env) -> Result<Given, Failure> {
    let text =
        matches.get_many::<String>(POSITION).into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    read(&text, env.lang, |warning| env.complain(&warning)).map_err(|fault| {
        Failure::Input(if Path::new(&text).is_file() { msg!("solve-is-file", path = text) } else { fault })
    })
}

/// The positions of a file, and the number of its lines that were faulty. Each fault has been told.
pub fn in_file(path: &Path, env: &Env) -> Result<(Vec<Given>, usize), Failure> {
    let text = files::read_text(path).map_err(Failure::Input)?;
    let path = path.display().to_string();
    let mut positions = Vec::new();
    let mut faults = 0;
    for (line, text) in (1..).zip(text.lines()) {
        if text.trim().is_empty() || text.trim_start().starts_with('#') {
            continue;
        }
        let tell = |fault: Text| env.complain(&Text::from(format!("{path}:{line}:")).then(fault));
        match read(text, env.lang, tell) {
            Ok(given) => positions.push(Given { line: Some(line), ..given }),
            Err(fault) => {
                tell(fault);
                faults += 1;
            }
        }
    }
    if positions.is_empty() && faults == 0 {
        return Err(Failure::Input(msg!("solve-empty-file", path = path)));
    }
    Ok((positions, faults))
}

fn read(text: &str, lang: Lang, warn: impl Fn(Text)) -> Result<Given, Text> {
    let (position, dropped, announced) = parse(text, lang).map_err(|error| board_errors::explain(&error))?;
    for castle in dropped.iter() {
        warn(msg!("setting-dropped-right", king = castle.king_from(), rook = castle.rook_from()));
    }
    if !position.is_playable() {
        return Err(msg!("solve-wrong-king-in-check", side = position.turn()));
    }
    let within_limit = |moves: u32| {
        let length = u8::try_from(moves).map(MateIn).ok().filter(|&length| length <= MateIn::MAX);
        length.ok_or_else(|| msg!("solve-too-deep", moves = moves, most = MateIn::MAX.0))
    };
    Ok(Given { position, announced: announced.map(within_limit).transpose()?, line: None })
}

fn parse(text: &str, lang: Lang) -> Result<(Position, Rights, Option<u32>), BoardError> {
    // A link has slashes too, but also a dot or a colon.
    let opens_with_ranks = |word: &str| word.contains('/') && !word.contains(['.', ':']);
    match read_position(text, lang.lexicon()) {
        Ok(read) => Ok((read.setup.position().map_err(BoardError::Setup)?, read.dropped_rights, None)),
        Err(_) if text.split_whitespace().next().is_some_and(opens_with_ranks) => {
            epd::read(text).map(|epd| (epd.position, epd.dropped_rights, epd.mate_in))
        }
        Err(error) => Err(error),
    }
}
