//! The features of a position, each as the index of its first weight.

use crate::chess::Side;

/// Takes the features as they are counted.
pub trait Tally {
    /// `side` has this feature so many times.
    fn add(&mut self, side: Side, term: usize, count: i32);

    /// The king of `side` has this danger so many times. Dangers are summed and then squared, since several
    /// together are worse than each alone.
    fn endanger(&mut self, side: Side, term: usize, count: i32);
}

/// Each row is a term and its number of weights.
macro_rules! terms {
    ($($(#[$about:meta])* $name:ident: $size:expr,)*) => {
        terms!(@from 0; $($(#[$about])* $name: $size,)*);

        /// Each term's name and first weight, for the program that fits them.
        #[cfg(feature = "internal")]
        pub const ALL: &[(&str, usize)] = &[$((stringify!($name), $name)),*];
    };
    (@from $at:expr; $(#[$about:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$about])*
        pub const $name: usize = $at;
        terms!(@from $name + $size; $($rest)*);
    };
    (@from $at:expr;) => {
        pub const COUNT: usize = $at;
    };
}

terms! {
    /// By kind of piece.
    MATERIAL: 6,
    /// By kind of piece, rank, and distance from the side of the board.
    PLACE: 6 * 32,
    /// By kind of piece from the knight up, and number of free squares.
    MOBILITY: 4 * 12,
    BISHOP_PAIR: 1,
    /// For each own pawn on a bishop's colour.
    BAD_BISHOP: 1,
    /// A knight that a pawn defends, in the enemy's half.
    OUTPOST: 1,
    /// A rook on a file with no pawn of its own; with none at all.
    OPEN_FILE: 2,
    PINNED: 1,
    /// By whether the attacker is to move, the attacker (pawn, minor piece, rook, or anything on a loose piece) and the victim.
    THREAT: 2 * 4 * 5,
    ISOLATED: 1,
    DOUBLED: 1,
    /// A pawn that another defends or stands beside, by rank.
    CONNECTED: 8,
    /// This and the next five are by the rank of a passed pawn.
    PASSED: 8,
    PASSED_BLOCKED: 8,
    /// The enemy attacks no square of its way.
    PASSED_FREE: 8,
    /// Its next square is defended.
    PASSED_ESCORTED: 8,
    /// For each step that its own king is from it; and the enemy king.
    OWN_KING_AWAY: 8,
    ENEMY_KING_AWAY: 8,
    /// A passed pawn that a lone king cannot catch.
    UNSTOPPABLE: 1,
    /// On the king's file and those beside it, by how far ahead the nearest own pawn is; and the enemy's.
    SHELTER: 4,
    STORM: 4,
    /// For each step from the king to the nearest pawn.
    KING_FROM_PAWNS: 1,
    MAY_CASTLE: 1,
    TEMPO: 1,
    /// From here on they are dangers to a king. This one is always there, and the next when the enemy is to move.
    DANGER: 2,
    NO_QUEEN: 1,
    /// By kind of piece from the knight up: each that attacks a square near the king.
    ATTACKER: 4,
    /// Each attacked square near the king; each of those that only the king or the queen defends.
    ATTACKED_SQUARE: 1,
    WEAK_SQUARE: 1,
    /// By kind of piece from the knight up: it can check from a square where it is not taken.
    SAFE_CHECK: 4,
    UNSAFE_CHECK: 1,
    /// Each square that the king could step to, up to three.
    FLIGHT: 1,
    /// Each square from which a queen would see the king through all but its own pawns.
    EXPOSURE: 1,
}
