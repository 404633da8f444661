//! The goals that the rules alone decide.

use super::{Aim, Goal, Judgement, Target, Trial};
use crate::chess::{Move, Wing, attacks};
use crate::exercise::{Ability, Code, PlayedBy, Ply, Reason, Reply, king, purpose};
use crate::search::exchange::material_gain;
use crate::text::{Diagram, Text, msg};

pub(super) const ALL: &[Goal] = &[
    Goal::new("move", Ability::Moves, move_wording, move_nudge, |trial| Ok(any_move(trial))),
    Goal::new(
        "check",
        Ability::AllMoves,
        |_| msg!("goal-check"),
        |aim| msg!("nudge-check", side = !aim.position.turn()),
        |trial| Ok(check(trial)),
    ),
    Goal {
        target: Target::Victim,
        ..Goal::new(
            "capture",
            Ability::Captures,
            capture_wording,
            |_| msg!("nudge-capture"),
            |trial| Ok(capture(trial)),
        )
    },
    Goal::new(
        "mate",
        Ability::MateInOne,
        |_| msg!("goal-mate"),
        |_| msg!("nudge-mate"),
        |trial| Ok(mate(trial)),
    ),
    Goal::new(
        "stalemate",
        Ability::Status,
        |aim| msg!("goal-stalemate", side = !aim.position.turn()),
        |_| msg!("nudge-stalemate"),
        |trial| Ok(stalemate(trial)),
    ),
    Goal::new(
        "castle",
        Ability::Castling,
        |_| msg!("goal-castle"),
        |_| msg!("nudge-castle"),
        |trial| Ok(castle(trial, None)),
    ),
    Goal::new(
        "castle-short",
        Ability::Castling,
        |_| msg!("goal-castle-short"),
        |_| msg!("nudge-castle"),
        |trial| Ok(castle(trial, Some(Wing::Short))),
    ),
    Goal::new(
        "castle-long",
        Ability::Castling,
        |_| msg!("goal-castle-long"),
        |_| msg!("nudge-castle"),
        |trial| Ok(castle(trial, Some(Wing::Long))),
    ),
    Goal::new(
        "en-passant",
        Ability::EnPassant,
        |_| msg!("goal-en-passant"),
        |_| msg!("nudge-en-passant"),
        |trial| Ok(en_passant(trial)),
    ),
    Goal::new(
        "promote",
        Ability::Moves,
        |_| msg!("goal-promote"),
        |aim| msg!("nudge-promote", rank = aim.position.turn().rank(7) + 1),
        |trial| Ok(promote(trial)),
    ),
    Goal::new(
        "block",
        Ability::AllMoves,
        |_| msg!("goal-block"),
        |_| msg!("nudge-block"),
        |trial| Ok(block(trial)),
    ),
    Goal::new(
        "capture-checker",
        Ability::AllMoves,
        |_| msg!("goal-capture-checker"),
        |_| msg!("nudge-capture-checker"),
        |trial| Ok(capture_checker(trial)),
    ),
];

fn met(text: Text) -> Judgement {
    Judgement::Met(Reason::new(Code::Met, text))
}

fn move_wording(aim: &Aim) -> Text {
    if aim.position.is_check() { msg!("goal-escape") } else { msg!("goal-move") }
}

fn move_nudge(aim: &Aim) -> Text {
    if aim.position.is_check() { msg!("nudge-escape") } else { msg!("nudge-move") }
}

fn capture_wording(aim: &Aim) -> Text {
    match aim.target.filter(|&target| aim.position.board().side(!aim.position.turn()).has(target)) {
        Some(victim) => msg!("goal-capture-target", victim = Text::piece_on(aim.position.board(), victim)),
        None => msg!("goal-capture"),
    }
}

fn any_move(trial: &Trial) -> Judgement {
    met(msg!("met-escape").when(trial.before.is_check()).into())
}

fn check(trial: &Trial) -> Judgement {
    let board = trial.after.board();
    let them = trial.after.turn();
    king::check(board, them).map_or_else(|| trial.missed(king::no_check(board, them)), Judgement::Met)
}

fn capture(trial: &Trial) -> Judgement {
    match trial.played.and_then(|m| trial.before.captured(m)) {
        Some(victim) => met(msg!("met-capture", victim = Text::piece_on(trial.before.board(), victim))),
        None => {
            trial.missed(Reason::new(Code::NotCapture, msg!("missed-capture", to = trial.to)).blame(trial.to))
        }
    }
}

fn mate(trial: &Trial) -> Judgement {
    if let Some(reason) = trial.trapped(Code::Checkmate) {
        return Judgement::Met(reason);
    }
    if let Some(reason) = trial.trapped(Code::Stalemate) {
        return trial.missed(Reason { text: msg!("missed-by-stalemate").then(reason.text), ..reason });
    }
    let board = trial.after.board();
    let them = trial.after.turn();
    let Some(defence) = best_defence(trial) else {
        return trial.missed(king::no_check(board, them));
    };
    let (opening, reason) = if trial.after.is_check() {
        (msg!("missed-mate-only-check"), king::way_out(&trial.after, defence))
    } else {
        (msg!("missed-mate-no-check"), king::no_check(board, them))
    };
    let counter = trial.after.after(defence).is_checkmate();
    let reason = if counter {
        Reason {
            text: reason
                .text
                .then(msg!("missed-mate-and-mated", played = Text::chess_move(&trial.after, defence))),
            ..reason
        }
    } else {
        reason
    };
    let reply = Reply::wrong(reason).opening(opening).playing([Ply::new(
        &trial.after,
        defence,
        PlayedBy::Refutation,
    )]);
    Judgement::Missed(Box::new(if trial.after.is_check() || counter {
        let caption = msg!("caption-refutation", played = Text::chess_move(&trial.after, defence));
        reply.show(Diagram::after(&trial.after, defence).caption(caption))
    } else {
        reply.show_reasons(trial.diagram())
    }))
}

/// The opponent's most telling move: a mate, the biggest capture, or else the alphabetically first.
fn best_defence(trial: &Trial) -> Option<Move> {
    let biggest = || trial.after.legal_moves().into_iter().min_by_key(|&m| -material_gain(&trial.after, m));
    purpose::mating_move(&trial.after).or_else(biggest)
}

fn stalemate(trial: &Trial) -> Judgement {
    if let Some(reason) = trial.trapped(Code::Stalemate) {
        return Judgement::Met(reason);
    }
    let board = trial.after.board();
    let them = trial.after.turn();
    let free = || trial.after.legal_moves().first().map(|&m| king::can_move(&trial.after, m));
    let reason = king::check(board, them).or_else(free).unwrap_or_else(|| king::no_check(board, them));
    trial.missed(Reason { text: msg!("missed-stalemate").then(reason.text), ..reason })
}

fn castle(trial: &Trial, wanted: Option<Wing>) -> Judgement {
    match trial.played.and_then(|m| trial.before.castle_of(m)) {
        Some(castle) if wanted.is_none_or(|wing| wing == castle.wing) => {
            met(msg!("met-castle", king = castle.king_to(), rook = castle.rook_to()))
        }
        Some(castle) => {
            let text = msg!("missed-castle-wing", short = castle.wing == Wing::Short);
            trial.missed(Reason::new(Code::OtherWing, text).blame(castle.king_to()))
        }
        None => trial.missed(
            Reason::new(Code::NotCastling, msg!("missed-castle", piece = trial.piece())).blame(trial.to),
        ),
    }
}

fn en_passant(trial: &Trial) -> Judgement {
    match trial.played.filter(|&m| trial.before.is_en_passant(m)).and_then(|m| trial.before.captured(m)) {
        Some(victim) => met(msg!("met-en-passant", victim = victim, to = trial.to)),
        None => trial.missed(
            Reason::new(Code::NotEnPassant, msg!("missed-en-passant", piece = trial.piece())).blame(trial.to),
        ),
    }
}

fn promote(trial: &Trial) -> Judgement {
    let us = trial.before.turn();
    match trial.played.and_then(|m| m.promotion) {
        Some(role) => met(msg!("met-promote", piece = role.of(us), to = trial.to)),
        None => {
            let text = msg!("missed-promote", piece = trial.piece(), rank = us.rank(7) + 1);
            trial.missed(Reason::new(Code::NotPromotion, text).blame(trial.to))
        }
    }
}

fn block(trial: &Trial) -> Judgement {
    let board = trial.before.board();
    let checker = trial.before.checkers().single();
    match checker.zip(board.king(trial.before.turn())) {
        Some((checker, king))
            if attacks::between(checker, king).has(trial.to)
                && trial.after.board().king(trial.before.turn()) == Some(king) =>
        {
            let text = msg!("met-block", piece = trial.piece(), checker = Text::piece_on(board, checker));
            Judgement::Met(Reason::new(Code::Met, text).lines(checker, trial.to))
        }
        _ => other_way_out(
            trial,
            Code::NotBlock,
            msg!("missed-block", checkers = Text::pieces_on(board, trial.before.checkers())),
        ),
    }
}

fn capture_checker(trial: &Trial) -> Judgement {
    let checkers = trial.before.checkers();
    let named = Text::pieces_on(trial.before.board(), checkers);
    match trial.played.and_then(|m| trial.before.captured(m)).filter(|&victim| checkers.has(victim)) {
        Some(_) => capture(trial),
        None => other_way_out(trial, Code::NotChecker, msg!("missed-capture-checker", checkers = named)),
    }
}

fn other_way_out(trial: &Trial, code: Code, text: Text) -> Judgement {
    let text = if trial.before.is_check() { text } else { msg!("missed-no-check-to-meet") };
    trial.missed(Reason::new(code, text).blame(trial.before.checkers()))
}
