//! The rules of chess, for games and for teaching boards, and the ways that people write them down.

pub mod attacks;
mod bitboard;
mod board;
mod castling;
mod cause;
mod dead;
pub mod epd;
mod fen;
mod game;
mod lexicon;
mod movegen;
mod moves;
pub mod notation;
pub mod pgn;
mod piece;
mod placement;
mod position;
mod setup;
mod spelling;
mod square;
#[cfg(test)]
mod tests;

pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::{Castle, Rights, Wing};
pub use cause::{Cause, NamedOrigin};
pub use fen::read_rights;
pub use game::{Claim, Ending, Game};
pub use lexicon::Lexicon;
pub use moves::Move;
pub use piece::{Piece, Role, Side};
pub use placement::{BoardError, Read, piece_list, read_position, text_diagram};
pub use position::Position;
pub use setup::{Setup, SetupError};
pub use spelling::{fold, unquoted};
pub use square::{LineKind, Shade, Square};
