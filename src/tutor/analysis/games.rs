//! The games of a PGN file, and the mistakes in one.

use rayon::prelude::*;

use crate::chess::pgn::{self, PgnGame};
use crate::chess::{Game, Side, fold};
use crate::search::Budget;
use crate::source::Lines;
use crate::teacher::import;
use crate::text::{Lang, Text, msg};
use crate::tutor::coach::{self, Mistake};

/// The longest game that is analysed, in half-moves. No tournament game has had half as many.
pub const MOST_PLIES: usize = 1_200;
/// How many names a message lists.
const MOST_NAMES: usize = 6;

/// Whose moves are looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    Side(Side),
    Player(String),
}

pub struct PlayedGame {
    /// White's name and Black's, where the file gives them.
    pub players: [Option<String>; 2],
    /// Its main line, or why that cannot be read.
    pub game: Result<Game, Text>,
}

/// The games in the `text` of the file at `path`, of which at least one is `whose`.
pub fn read(path: &str, text: &str, whose: Option<&Whose>) -> Result<Vec<PlayedGame>, Text> {
    let lines = Lines::of(text);
    let lexicons = Lang::ALL.map(Lang::lexicon);
    let played = |record: PgnGame| {
        let at = |offset| msg!("analyse-at", path = path, line = lines.number(offset));
        let game = main_line(&record).map_err(|(offset, why)| at(offset).then(why));
        PlayedGame { players: ["White", "Black"].map(|tag| record.tag(tag).map(str::to_owned)), game }
    };
    let games: Vec<PlayedGame> = pgn::read(text, &lexicons).map(played).collect();
    match whose {
        _ if games.is_empty() => Err(msg!("analyse-no-games", path = path)),
        Some(Whose::Player(name)) if games.iter().all(|game| game.side_of(name).is_none()) => {
            Err(stranger(name, &games))
        }
        _ => Ok(games),
    }
}

/// The error has its place in the text. A null move ends the game, since what follows it was never played.
fn main_line(record: &PgnGame) -> Result<Game, (usize, Text)> {
    if let Some(variant) = record.other_rules() {
        return Err((record.offset, msg!("analyse-variant", variant = variant)));
    }
    let tree = record.tree.as_ref().map_err(|fault| (fault.offset, import::fault(fault)))?;
    let mut game = Game::new(tree.root().after);
    tree.line(tree.root()).map_while(|node| node.m).take(MOST_PLIES + 1).for_each(|m| game.play(m));
    if game.moves().len() > MOST_PLIES {
        Err((record.offset, msg!("analyse-too-long", limit = MOST_PLIES / 2)))
    } else {
        Ok(game)
    }
}

fn stranger(name: &str, games: &[PlayedGame]) -> Text {
    let mut names: Vec<Text> = Vec::new();
    for player in
        games.iter().flat_map(|game| &game.players).flatten().map(|player| Text::from(player.as_str()))
    {
        if names.len() < MOST_NAMES && !names.contains(&player) {
            names.push(player);
        }
    }
    let known = msg!("analyse-players", names = Text::And(names.clone())).when(!names.is_empty());
    msg!("analyse-not-playing", name = name).then(known).then(msg!("analyse-name-a-side"))
}

impl PlayedGame {
    /// The side of the one player who has this name, or else has every word of it: "Carlsen" is "Carlsen, Magnus".
    pub fn side_of(&self, name: &str) -> Option<Side> {
        let words = |name: &str| -> Vec<String> {
            name.split([' ', ',']).map(fold).filter(|word| !word.is_empty()).collect()
        };
        let wanted = Some(words(name)).filter(|words| !words.is_empty())?;
        let players = self.players.each_ref().map(|player| words(player.as_deref().unwrap_or_default()));
        let only = |fits: [bool; 2]| (fits[0] != fits[1]).then(|| Side::ALL[usize::from(fits[1])]);
        only(players.each_ref().map(|its| *its == wanted))
            .or(only(players.each_ref().map(|its| wanted.iter().all(|word| its.contains(word)))))
    }

    /// The side that is meant in this game, if any is.
    pub fn side(&self, whose: &Whose) -> Option<Side> {
        match whose {
            Whose::Side(side) => Some(*side),
            Whose::Player(name) => self.side_of(name),
        }
    }
}

/// The mistakes of `side`, or of both, each with its ply counted from 1. `ply_done` is called for every ply, from any thread.
pub fn mistakes(
    game: &Game,
    side: Option<Side>,
    budget: &Budget,
    ply_done: &(dyn Fn() + Sync),
) -> Vec<(usize, Mistake)> {
    let at = |ply: usize| {
        let mut earlier = Game::new(*game.start());
        game.moves()[..ply].iter().for_each(|&m| earlier.play(m));
        let is_wanted = side.is_none_or(|side| side == earlier.position().turn());
        let mistake = is_wanted.then(|| coach::judge(&earlier, game.moves()[ply], budget)).flatten();
        ply_done();
        Some((ply + 1, mistake?))
    };
    (0..game.moves().len()).into_par_iter().with_max_len(1).filter_map(at).collect()
}
