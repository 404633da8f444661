//! What a step practises. Each kind says which, and a drill says which it trains.

/// The more particular come first: a move that must be a check and a fork practises forks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ability {
    EnPassant,
    Castling,
    StopMate,
    Status,
    MateInOne,
    MateInTwo,
    MateInThree,
    Fork,
    DoubleCheck,
    Pins,
    Hanging,
    Attacks,
    AllMoves,
    Captures,
    Moves,
    Attackers,
    IsCheck,
    IsLegal,
    Route,
    NameSquare,
    SquareColor,
    QueenMate,
    RookMate,
    TwoRooks,
    PawnEnding,
}
