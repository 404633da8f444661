//! A game in PGN's export format, which every chess program reads.

use textwrap::{Options, WordSplitter};

use crate::chess::notation::san;
use crate::chess::{Ending, Game, Lexicon, Position, Side};

/// The tags that every game has, in their order, with their values for "unknown".
const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];
const WIDTH: usize = 79;

/// The game with its `tags`. Without a `Result` among them, it has the one that the board shows.
/// Other programs read only English letters, so `english` must be that lexicon.
pub fn write(tags: &[(&str, &str)], game: &Game, english: &Lexicon) -> String {
    let given = |name: &str| tags.iter().find(|&&(its, _)| its == name).map(|&(_, value)| value);
    let result = given("Result").unwrap_or(match game.ending() {
        Some(Ending::Checkmate { winner: Side::White }) => "1-0",
        Some(Ending::Checkmate { winner: Side::Black }) => "0-1",
        Some(_) => "1/2-1/2",
        None => "*",
    });
    let mut all = Vec::from(ROSTER.map(|(name, unknown)| (name, given(name).unwrap_or(unknown))));
    all.push(("Result", result));
    let fen = game.start().fen();
    if *game.start() != Position::start() {
        all.extend([("SetUp", "1"), ("FEN", &fen)]);
    }
    for &(name, value) in tags {
        if all.iter().all(|&(its, _)| its != name) {
            all.push((name, value));
        }
    }
    let head: String =
        all.into_iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect();
    let movetext: Vec<String> = moves(game, english).chain([result.to_owned()]).collect();
    // A line must not break inside `O-O`.
    let layout = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    // The empty line parts it from any game that is added after it.
    format!("{head}\n{}\n\n", textwrap::fill(&movetext.join(" "), layout))
}

fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ")
}

fn moves<'a>(game: &'a Game, english: &'a Lexicon) -> impl Iterator<Item = String> + 'a {
    game.start().plies(game.moves()).enumerate().map(|(index, (position, m))| {
        let number = position.move_number();
        let name = san(&position, m, english);
        match position.turn() {
            Side::White => format!("{number}. {name}"),
            Side::Black if index == 0 => format!("{number}... {name}"),
            Side::Black => name,
        }
    })
}
