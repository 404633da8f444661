//! The pieces, each drawn once in a square of 100 units and used in either colour.

use maud::html;

use super::Html;
use crate::chess::{Piece, Role, Side};

struct Drawing {
    /// Filled in the piece's colour and outlined in black, from the back to the front.
    shapes: &'static [&'static str],
    /// Strokes in the other colour, which give a black piece its form.
    details: &'static str,
}

const BASE: &str = "M23 89h54v-5q0-7-8-7H31q-8 0-8 7z";

fn drawing(role: Role) -> Drawing {
    match role {
        Role::Pawn => Drawing {
            shapes: &[
                "M35 78q9-10 8-26h14q-1 16 8 26z",
                "M50 21a12.5 12.5 0 1 0 .01 0z",
                "M38 53h24a4 4 0 0 0 0-8H38a4 4 0 0 0 0 8z",
                "M28 89h44v-4q0-7-8-7H36q-8 0-8 7z",
            ],
            details: "",
        },
        Role::Knight => Drawing {
            shapes: &[
                "M32 77c0-14 14-18 17-32c-5 5-10 5-14 8c-3 3-5 8-10 7c-5-1-11-6-10-11c2-6 10-13 13-20\
                 c2-4 5-7 9-8l1-11l10 9c22 0 34 22 25 58z",
                BASE,
            ],
            details: "M36.5 33.5l3-2M22 51l1-1M55 27c12 5 15 22 11 42M34 77h34",
        },
        Role::Bishop => Drawing {
            shapes: &[
                "M35 77q7-5 7-12h16q0 7 7 12z",
                "M50 19c10 8 19 17 19 27c0 7-4 12-9 14H40c-5-2-9-7-9-14c0-10 9-19 19-27z",
                "M50 9a5 5 0 1 0 .01 0z",
                "M37 67h26a3.5 3.5 0 0 0 0-7H37a3.5 3.5 0 0 0 0 7z",
                BASE,
            ],
            details: "M58 31l-10 15M41 60h18M38 77h24",
        },
        Role::Rook => Drawing {
            shapes: &["M32 77l4-37h28l4 37z", "M27 15h11v9h6.5v-9h11v9H62v-9h11v18l-9 7H36l-9-7z", BASE],
            details: "M39 40h22M35 77h30",
        },
        Role::Queen => Drawing {
            shapes: &[
                "M30 77L13 30l20 22l-2-33l13 30l6-35l6 35l13-30l-2 33l20-22l-17 47z",
                "M13 23a4.5 4.5 0 1 0 .01 0zM31 13a4.5 4.5 0 1 0 .01 0zM50 8a4.5 4.5 0 1 0 .01 0z\
                 M69 13a4.5 4.5 0 1 0 .01 0zM87 23a4.5 4.5 0 1 0 .01 0z",
                BASE,
            ],
            details: "M31 67q19-6 38 0M33 77h34",
        },
        Role::King => Drawing {
            shapes: &[
                "M46.5 7h7v7h7v7h-7v17h-7V21h-7v-7h7z",
                "M30 77c-1-11-15-17-15-30c0-9 7-14 15-14c8 0 15 3 20 9c5-6 12-9 20-9c8 0 15 5 15 14\
                 c0 13-14 19-15 30z",
                BASE,
            ],
            details: "M50 45v18M31 67q19-6 38 0M33 77h34",
        },
    }
}

/// Every drawing, out of sight, for [`piece`] to refer to.
pub(super) fn symbols() -> Html {
    html! {
        svg.symbols aria-hidden="true" {
            @for role in Role::ALL {
                @let Drawing { shapes, details } = drawing(role);
                symbol id={ "piece-" (role.name()) } viewBox="0 0 100 100" {
                    g stroke="#000" stroke-width="3.4" stroke-linejoin="round" stroke-linecap="round" {
                        @for shape in shapes { path d=(shape) {} }
                        path d=(details) fill="none" stroke="currentColor" {}
                    }
                }
            }
        }
    }
}

/// A piece in the square whose top left corner is at `x`, `y`.
pub(super) fn piece(piece: Piece, x: i32, y: i32) -> Html {
    let (fill, details) = if piece.side == Side::White { ("#fff", "#000") } else { ("#000", "#fff") };
    html! {
        use href={ "#piece-" (piece.role.name()) } x=(x) y=(y) width="100" height="100" fill=(fill) color=(details) {}
    }
}
