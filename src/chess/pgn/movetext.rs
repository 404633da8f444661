//! Playing one game's tokens into a tree.

use super::split::Unplayed;
use super::tokens::PgnToken;
use super::{FaultKind, MOST_DEPTH, MOST_TOKENS, Node, Note, PgnFault, Tree, tag};
use crate::chess::notation::{self, LineError, Reading};
use crate::chess::{BoardError, Lexicon, Move, Position, Side, Square, read_position};

/// The main line, or a side line that is open.
#[derive(Default)]
struct Branch {
    /// Where its bracket stands.
    offset: usize,
    /// The node of its last move, or the one that it leaves from.
    at: usize,
    has_moved: bool,
    /// What was said before its first move.
    lead: Note,
    /// One of its moves could not be played, so that move and the rest are kept as the text of a comment.
    is_cut: bool,
    /// Whether it has a comment of its own.
    has_words: bool,
}

/// A side line that is never closed may be only a stray bracket, if the game can be played without it.
pub(super) fn play(game: &Unplayed, lexicon: &Lexicon) -> Result<Tree, PgnFault> {
    play_as_written(game, lexicon).or_else(|fault| {
        if fault.kind != FaultKind::OpenVariation {
            return Err(fault);
        }
        let mut mended = game.clone();
        let opening = mended.movetext.iter_mut().filter(|(offset, _)| *offset == fault.offset);
        opening.for_each(|(_, token)| *token = PgnToken::Fault(FaultKind::StrayBracket));
        play_as_written(&mended, lexicon).or(Err(fault))
    })
}

/// The game as it stands before its first move.
pub(super) fn opening(game: &Unplayed, lexicon: &Lexicon) -> Option<Tree> {
    let comments = game.movetext.iter().take_while(|(_, token)| matches!(token, PgnToken::Comment(_)));
    let game = Unplayed { tags: game.tags.clone(), movetext: comments.cloned().collect(), ..*game };
    play_as_written(&game, lexicon).ok()
}

fn play_as_written(game: &Unplayed, lexicon: &Lexicon) -> Result<Tree, PgnFault> {
    if game.movetext.len() > MOST_TOKENS {
        return Err(PgnFault { offset: game.offset, kind: FaultKind::TooLong });
    }
    let bad_board = |error| PgnFault { offset: game.fen_offset, kind: FaultKind::Board(error) };
    let read = read_position(tag(&game.tags, "FEN").unwrap_or("start"), lexicon).map_err(bad_board)?;
    let start = read.setup.position().map_err(|error| bad_board(BoardError::Setup(error)))?;
    let nodes = vec![Node::new(0, start, None, start)];
    let mut tree = Tree { nodes, cuts: Vec::new(), slips: Vec::new(), dropped_rights: read.dropped_rights };
    let mut branch = Branch::default();
    let mut outer = Vec::new();
    let mut numbered = None;
    for &(offset, ref token) in &game.movetext {
        let fault = |kind| PgnFault { offset, kind };
        let is_first = tree.nodes.len() == 1;
        let here = &mut tree.nodes[branch.at];
        branch.has_words |= matches!(token, PgnToken::Comment(_));
        match token {
            PgnToken::Comment(text) if branch.has_moved || outer.is_empty() => here.note.add(text),
            PgnToken::Comment(text) => branch.lead.add(text),
            PgnToken::Nag(number) if branch.has_moved && !branch.is_cut => here.nags.push(*number),
            PgnToken::Number(side) => numbered = Some(*side),
            PgnToken::Move(word)
                if is_first
                    && let Some(side) =
                        numbered.filter(|&side| is_misnumbered(&start, side, word, lexicon)) =>
            {
                return Err(fault(FaultKind::WrongTurn(side)));
            }
            PgnToken::Move(_) | PgnToken::Pass => {
                let word = if let PgnToken::Move(word) = token { Some(*word) } else { None };
                match (!branch.is_cut).then(|| advance(&here.after, word, lexicon)) {
                    Some(Ok((m, after))) => {
                        grow(&mut tree, &mut branch, m, after);
                        continue;
                    }
                    Some(Err(kind)) if outer.is_empty() => return Err(fault(kind)),
                    Some(Err(kind)) => tree.cuts.push(fault(kind)),
                    None => {}
                }
                branch.is_cut = true;
                let note = if branch.has_moved { &mut tree.nodes[branch.at].note } else { &mut branch.lead };
                note.say(word.unwrap_or("--"));
            }
            PgnToken::Open if outer.len() == MOST_DEPTH => return Err(fault(FaultKind::TooDeep)),
            PgnToken::Open => {
                let at = if branch.has_moved { here.parent } else { branch.at };
                // A side line is an alternative to the move just played, so one that comes before the
                // game's first move cannot be played.
                let is_cut = branch.is_cut || !branch.has_moved && outer.is_empty();
                let inner = Branch { offset, at, is_cut, ..Branch::default() };
                outer.push(std::mem::replace(&mut branch, inner));
            }
            PgnToken::Close => {
                let Some(parent) = outer.pop() else {
                    tree.slips.push(fault(FaultKind::StrayBracket));
                    continue;
                };
                let closed = std::mem::replace(&mut branch, parent);
                // Brackets around no move are a remark on the move before, unless they hold only moves that cannot be played.
                let is_move = |word| notation::read(&start, word, lexicon) != Reading::Unreadable;
                if closed.has_words || !closed.lead.text.split_whitespace().all(is_move) {
                    let is_unmoved = !branch.has_moved && !outer.is_empty();
                    let note = if is_unmoved { &mut branch.lead } else { &mut tree.nodes[branch.at].note };
                    note.say(&closed.lead.text);
                    branch.has_words |= closed.has_words;
                }
            }
            PgnToken::BrokenTag(..) => tree.slips.push(fault(FaultKind::BadTag)),
            PgnToken::Fault(FaultKind::StrayBracket) => tree.slips.push(fault(FaultKind::StrayBracket)),
            PgnToken::Fault(kind) => return Err(fault(kind.clone())),
            PgnToken::Tag(..) | PgnToken::Nag(_) | PgnToken::Result => {}
        }
    }
    if outer.is_empty() {
        Ok(tree)
    } else {
        Err(PgnFault { offset: branch.offset, kind: FaultKind::OpenVariation })
    }
}

/// Whether the first move, numbered as that `side`'s, is one that it could play, though it is not its turn. Many
/// files number Black's first move like White's, so that counts only if Black cannot play it.
fn is_misnumbered(start: &Position, side: Side, word: &str, lexicon: &Lexicon) -> bool {
    let can_play = |position: &Position| advance(position, Some(word), lexicon).is_ok();
    side != start.turn() && can_play(&start.with_turn(side)) && (side == Side::Black || !can_play(start))
}

/// The move that `word` names, or a pass where there is no word, and the position after it.
fn advance(
    before: &Position,
    word: Option<&str>,
    lexicon: &Lexicon,
) -> Result<(Option<Move>, Position), FaultKind> {
    if !before.is_playable() || word.is_none() && before.is_check() {
        return Err(FaultKind::KingLeftInCheck);
    }
    let Some(word) = word else {
        let mut setup = before.with_turn(!before.turn()).setup();
        setup.move_number = setup.move_number.saturating_add(before.turn() as u16);
        return Ok((None, setup.position().unwrap_or(*before)));
    };
    let is_square = Square::parse(word.trim_end_matches(['+', '#'])).is_some();
    let reading = match notation::read(before, word, lexicon) {
        // A learner may name only the square that a piece goes to. In a file, that is a slip.
        Reading::Legal { m, reinterpreted: true } if is_square => Reading::Ambiguous(vec![m]),
        Reading::Legal { m, .. } => return Ok((Some(m), before.after(m))),
        reading => reading,
    };
    Err(FaultKind::Move(Box::new(LineError { before: *before, token: word.to_owned(), reading })))
}

fn grow(tree: &mut Tree, branch: &mut Branch, m: Option<Move>, after: Position) {
    let parent = branch.at;
    let index = tree.nodes.len();
    let node = Node::new(parent, tree.nodes[parent].after, m, after);
    tree.nodes.push(Node { lead: std::mem::take(&mut branch.lead), ..node });
    tree.nodes[parent].children.push(index);
    branch.at = index;
    branch.has_moved = true;
}
