//! What can be asked about any position.

use crate::chess::{Bitboard, Board, Position, Square, piece_list, text_diagram};
use crate::exercise::{Context, king, typed};
use crate::search::mate::{MateIn, Prover};
use crate::text::{Diagram, Lang, Mark, Text, msg};

/// How far `mate` looks when it is given no number.
const USUAL_MATE: MateIn = MateIn(3);

/// Check, checkmate, stalemate or a dead position, with the reason.
pub(super) fn state(position: &Position) -> Option<Text> {
    let board = position.board();
    if king::trapped(position).is_some() {
        return Some(king::state(position).into_iter().map(|reason| reason.text).collect());
    }
    let has_moved_to_a_draw = board.lacks_mating_material() && position.move_number() > 1;
    king::check(board, position.turn())
        .map(|check| check.text)
        .or(msg!("result-dead").when(has_moved_to_a_draw))
}

/// The three ways in which a lesson's `board` can hold the position.
pub(super) fn written(position: &Position, lang: Lang) -> Text {
    let board = position.board();
    let lexicon = lang.lexicon();
    let forms = [position.fen(), piece_list(board, lexicon), text_diagram(board, lexicon)];
    Text::Lines(forms.iter().flat_map(|form| form.lines()).map(Text::from).collect())
}

fn marked(board: &Board, square: Square, squares: Bitboard, mark: Mark) -> Option<Diagram> {
    Some(Diagram::new(board).mark(squares, mark).mark(square, Mark::Focus))
}

pub(super) fn attacks(board: &Board, square: Square) -> (Text, Option<Diagram>) {
    let Some(piece) = board.piece_at(square) else {
        return (msg!("free-no-attacker", square = square), None);
    };
    let name = Text::piece_on(board, square);
    let reach = board.attacks_from(square);
    let friends = reach & board.side(piece.side);
    let others = reach - board.side(piece.side);
    let attacked = msg!("attacks-enemies", piece = name.clone(), pieces = others).when(others.any());
    let defended = msg!("attacks-defends", piece = name, pieces = Text::pieces_on(board, friends));
    (Text::from(attacked).then(defended.when(friends.any())), marked(board, square, reach, Mark::Attacked))
}

pub(super) fn moves(position: &Position) -> Text {
    let moves: Vec<Text> =
        position.legal_moves().into_iter().map(|m| Text::chess_move(position, m)).collect();
    if moves.is_empty() {
        return msg!("solve-no-move", side = position.turn());
    }
    msg!("free-moves", side = position.turn(), count = moves.len(), moves = Text::Series(moves))
}

/// Where the piece on `square` may go, were it its side's turn.
pub fn moves_of(position: &Position, square: Square) -> (Text, Option<Diagram>) {
    let board = position.board();
    let Some(piece) = board.piece_at(square) else {
        return (msg!("survey-square-empty", square = square), None);
    };
    let name = Text::piece_on(board, square);
    let squares = position.with_turn(piece.side).destinations(square);
    if squares.is_empty() {
        return (msg!("free-piece-stuck", piece = name), None);
    }
    (msg!("free-piece-moves", piece = name, squares = squares), marked(board, square, squares, Mark::Note))
}

/// The shortest mate within the number of moves in `words`, and every key to it.
pub(super) fn mate(position: &Position, words: &str, context: &Context) -> Result<Text, Text> {
    let number =
        if words.is_empty() { Some(USUAL_MATE.0.into()) } else { typed::number(words, context.lang) };
    let within = number.and_then(|number| u8::try_from(number).ok()).map(MateIn);
    let within = within.filter(|within| (MateIn(1)..=MateIn::MAX).contains(within));
    let within = within.ok_or(msg!("free-mate-usage", most = MateIn::MAX.0))?;
    let side = position.turn();
    if position.board().king(!side).is_none() {
        return Ok(msg!("solve-no-king", side = !side));
    }
    let mut prover = Prover::new(context.budget);
    let Some((key, length)) = prover.best_move(position, within).map_err(|_| msg!("free-mate-undecided"))?
    else {
        return Ok(msg!("solve-no-mate", side = side, within = within.0));
    };
    prover.renew(context.budget);
    let line = prover.main_line(position, length).unwrap_or_else(|_| vec![key]);
    let solution = prover.solve(position, length);
    let keys: Vec<Text> = solution.keys.iter().map(|&m| Text::chess_move(position, m)).collect();
    let keys = msg!("solve-keys", count = keys.len(), keys = Text::And(keys)).when(!solution.undecided);
    let line = msg!("solve-main-line", line = Text::variation(position, &line)).when(length > MateIn(1));
    Ok(msg!("solve-mate", side = side, length = length.0).then(keys).then(line))
}
