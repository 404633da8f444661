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
        Some(Whose::Player(name)) if games.iter().all(|game| game.sides_of(name).is_empty()) => {
            Err(stranger(name, &games))
        }
        _ => Ok(games),
    }
}

/// The error has its place in the text. A null move ends the game, since what follows it was never played.
fn main_line(record: &PgnGame) -> Result<Game, (usize, Text)> {
    // A game of Chess960 can be read only if nobody castles.
    let shuffled = record.tag("Variant").filter(|_| record.is_shuffled() && record.tree.is_err());
    if let Some(variant) = record.other_rules().or(shuffled) {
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
    /// The sides whose player has this name, or else every word of it: "Carlsen" is "Carlsen, Magnus".
    pub fn sides_of(&self, name: &str) -> Vec<Side> {
        let words = |name: &str| -> Vec<String> {
            name.split([' ', ',']).map(fold).filter(|word| !word.is_empty()).collect()
        };
        let wanted = words(name);
        let having = |fits: &dyn Fn(Vec<String>) -> bool| -> Vec<Side> {
            let fits = |side: &Side| {
                !wanted.is_empty() && self.players[*side as usize].as_deref().map(words).is_some_and(fits)
            };
            Side::ALL.into_iter().filter(fits).collect()
        };
        let exactly = having(&|its| its == wanted);
        if exactly.is_empty() { having(&|its| wanted.iter().all(|word| its.contains(word))) } else { exactly }
    }

    /// The sides that may be meant in this game: both if nobody is named, and none if it is somebody else's.
    pub fn sides(&self, whose: Option<&Whose>) -> Vec<Side> {
        match whose {
            Some(Whose::Side(side)) => vec![*side],
            Some(Whose::Player(name)) => self.sides_of(name),
            None => Side::ALL.into(),
        }
    }
}

/// The mistakes of these `sides`, each with its ply counted from 1. `ply_done` is called for every ply, from any thread.
pub fn mistakes(
    game: &Game,
    sides: &[Side],
    budget: &Budget,
    ply_done: &(dyn Fn() + Sync),
) -> Vec<(usize, Mistake)> {
    let at = |ply: usize| {
        let mut earlier = Game::new(*game.start());
        game.moves()[..ply].iter().for_each(|&m| earlier.play(m));
        let is_wanted = sides.contains(&earlier.position().turn());
        let mistake =
            is_wanted.then(|| coach::judge_at_leisure(&earlier, game.moves()[ply], budget)).flatten();
        ply_done();
        Some((ply + 1, mistake?))
    };
    (0..game.moves().len()).into_par_iter().with_max_len(1).filter_map(at).collect()
}
