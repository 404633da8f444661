//! What a topic's maker works with while it makes one question.

use super::dice::Dice;
use super::stage::{Manner, Scene};
use crate::chess::{Bitboard, Position, Role, Setup, Side};
use crate::exercise::Code;
use crate::search::Budget;
use crate::source::Fields;

/// A position that takes more nodes than this to prove would keep the learner waiting.
const MOST_NODES: u64 = 150_000;

/// Numbers dealt like cards, so that each comes up as often as the others even in a short run.
#[derive(Default)]
pub struct Deck {
    kinds: usize,
    cards: Vec<usize>,
}

impl Deck {
    /// A number below `kinds`, from a deck that has `copies` of each.
    pub fn draw(&mut self, kinds: usize, copies: usize, dice: &mut Dice) -> usize {
        if self.cards.is_empty() || self.kinds != kinds {
            *self = Self {
                kinds,
                cards: dice.dealt((0..kinds * copies).map(|card| card % kinds).collect()).collect(),
            };
        }
        self.cards.pop().unwrap_or_default()
    }
}

pub struct Workshop<'a> {
    pub dice: &'a mut Dice,
    pub budget: Budget,
    pub level: u8,
    pub piece: Option<Role>,
    /// The mistake to tempt.
    pub trap: Option<Code>,
    /// Whether the recipe asked for this trap, so that a learner must really be able to make the
    /// mistake. Otherwise the trap only shapes the position, and the tempting move may even be legal.
    pub trap_is_required: bool,
    /// The games looked through for this question.
    games: usize,
    deck: &'a mut Deck,
    card: Option<usize>,
}

impl<'a> Workshop<'a> {
    pub fn new(
        dice: &'a mut Dice,
        deck: &'a mut Deck,
        budget: &Budget,
        level: u8,
        piece: Option<Role>,
    ) -> Self {
        let budget = budget.at_most(MOST_NODES);
        Self { dice, budget, level, piece, trap: None, trap_is_required: false, games: 0, deck, card: None }
    }

    /// The answer that this question is to have. It stays the same however often the maker tries,
    /// so that an answer which is hard to arrange is not rarer than the others.
    pub fn answer<T: Copy, const N: usize>(&mut self, answers: [T; N]) -> T {
        answers[*self.card.get_or_insert_with(|| self.deck.draw(N, (10 / N).max(1), self.dice))]
    }

    /// Passes over any position for which one search takes more than `nodes`, in the proof too.
    pub fn allow(&mut self, nodes: u64) {
        self.budget = self.budget.at_most(nodes);
    }

    /// The one of five values that goes with the level.
    pub fn graded<T: Copy>(&self, values: [T; 5]) -> T {
        values[usize::from(self.level - 1)]
    }

    /// A quiet game, as crowded as the level says.
    pub fn scene(&self) -> Scene {
        Scene { men: self.graded([8, 12, 18, 23, 28]), manner: Manner::Calm, keep: self.piece }
    }

    /// The pieces that the question may be about.
    pub fn subjects(&self, position: &Position) -> Bitboard {
        self.piece.map_or(Bitboard::FULL, |role| position.board().role(role))
    }

    /// Whether no more than so many `games` have been looked through. Past that, a maker gives up its
    /// optional demands, such as extra decoys. This limits the wait without reading a clock.
    pub fn is_within(&self, games: usize) -> bool {
        self.games <= games
    }

    /// What `look` first finds in the positions of a few games.
    pub fn search<T>(
        &mut self,
        scene: Scene,
        mut look: impl FnMut(&mut Self, &Position) -> Option<T>,
    ) -> Option<T> {
        const GAMES: usize = 8;
        for _ in 0..GAMES {
            self.games += 1;
            let Some(mut game) = scene.open(self.dice) else { continue };
            while let Some(position) = game.next(self.dice) {
                if let Some(found) = look(self, &position) {
                    return Some(found);
                }
            }
        }
        None
    }
}

/// A step of this kind on this board. A last move that matters is given as `played`, never in the FEN.
pub fn step(kind: &str, position: &Position) -> Fields {
    let settled = Setup { en_passant: None, ..position.setup() }.position().unwrap_or(*position);
    let fen = settled.fen().split(' ').take(3).collect::<Vec<_>>().join(" ");
    Fields::default().with("kind", kind).with("board", fen)
}

/// The same, for a question that is answered with moves: the board is seen from the side that plays.
pub fn step_to_play(kind: &str, position: &Position) -> Fields {
    let fields = step(kind, position);
    if position.turn() == Side::Black { fields.with("view", Side::Black.name()) } else { fields }
}
