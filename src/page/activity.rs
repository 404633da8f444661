//! A scene as JSON, and a gesture on it as the application's input.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::buttons::{self, Takes};
use super::json::{blocks, diagram, label, pieces, rich, words_of};
use super::request::Gesture;
use super::scene::Scene;
use crate::app::{Frame, Input};
use crate::chess::{Move, Position, Role, Side};
use crate::exercise::{Answer, Choice, Expects, PlayedBy, Ply, typed};
use crate::progress::Millis;
use crate::source::LONGEST_LINE;
use crate::text::{Block, Mark, Text, Tone, Voice, Word, describe, msg};

/// The ready answers. A list offers "none" only until something has been found, and "done" only after.
fn options(frame: &Frame) -> Vec<Choice> {
    let has_found = frame.board.iter().flat_map(|board| &board.marks).any(|&(_, mark)| mark == Mark::Found);
    let mut options = frame.expects.as_ref().map(Expects::options).unwrap_or_default();
    if matches!(frame.expects, Some(Expects::Squares | Expects::Moves)) {
        options.retain(|option| (option.answer == Answer::Word(typed::DONE)) == has_found);
    }
    options
}

/// `None` if the frame offers no such thing.
pub(super) fn input(gesture: Gesture, frame: &Frame) -> Option<Input> {
    let line = |text| Input::Line { text, typed_ahead: false };
    let is_placed =
        |square| frame.board.as_ref().is_some_and(|board| board.mark_on(square) == Some(Mark::Found));
    Some(match gesture {
        Gesture::GoOn => Input::Answer(Answer::Enter),
        Gesture::Square { square } if frame.expects == Some(Expects::Queens) && is_placed(square.0) => {
            line(format!("remove {}", square.0))
        }
        Gesture::Square { square } => Input::Answer(Answer::Squares(square.0.into())),
        Gesture::Move { uci } => Input::Move(uci.0),
        Gesture::Option { index } => Input::Answer(options(frame).into_iter().nth(index)?.answer),
        Gesture::Number { value } => Input::Answer(Answer::Number(value)),
        Gesture::Write { text } | Gesture::Button { rest: text, .. } if text.len() > LONGEST_LINE => {
            Input::TooLong
        }
        Gesture::Write { text } => line(text),
        Gesture::Button { id, rest } => {
            let button = buttons::ALL.iter().find(|button| button.id() == id)?;
            Input::Command(
                button.command(frame)?,
                if let Takes::Words(words) = button.takes { words.to_owned() } else { rest },
            )
        }
    })
}

/// How the answer is given, and the line that says so.
fn way(expects: &Expects) -> (&'static str, Option<Text>) {
    match expects {
        Expects::Continue => ("go-on", None),
        Expects::Command => ("nothing", None),
        Expects::SquareName => ("name", Some(msg!("page-how-name"))),
        Expects::Number => ("number", None),
        Expects::Word(_) | Expects::Choice(_) => ("option", None),
        Expects::Promotion(_) => ("promotion", None),
        Expects::Square => ("square", Some(msg!("page-how-square"))),
        Expects::Squares => ("square", Some(msg!("page-how-squares"))),
        Expects::Queens => ("square", Some(msg!("page-how-queens"))),
        Expects::Move | Expects::GameMove => ("move", Some(msg!("page-how-move"))),
        Expects::Moves => ("move", Some(msg!("page-how-moves"))),
        Expects::Route | Expects::Tour => ("route", Some(msg!("page-how-route"))),
    }
}

fn ply(ply: &Ply) -> Value {
    let after = ply.after();
    json!({
        "from": ply.m.from.to_string(),
        "to": ply.m.to.to_string(),
        "before": pieces(ply.before.board()),
        "after": pieces(after.board()),
        "isOwn": ply.by == PlayedBy::Learner,
        "takes": ply.before.captured(ply.m).is_some(),
    })
}

/// Where each piece of the side to move may go.
fn destinations(position: &Position) -> BTreeMap<String, Vec<String>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    let is_once = |m: &Move| m.promotion.is_none_or(|role| role == Role::Queen);
    for m in position.is_playable().then(|| position.legal_moves()).into_iter().flatten().filter(is_once) {
        all.entry(m.from.to_string()).or_default().push(m.to.to_string());
    }
    all
}

/// All that is new, for a screen reader or for reading aloud. A verdict is named, since its colour is not heard.
fn speech(scene: &Scene, ask: &Text, voice: Voice) -> String {
    let is_new = scene.reply.is_empty();
    let told = |block: &Block| {
        let verdict = match block {
            Block::Verdict(Tone::Right, _) => Some(msg!("spoken-right")),
            Block::Verdict(Tone::Wrong, _) => Some(msg!("spoken-wrong")),
            _ => None,
        };
        Some(Text::from(verdict).then(words_of(block)?.1))
    };
    let said = if is_new { [&scene.earlier[..], &scene.intro].concat() } else { scene.reply.clone() };
    Text::Lines(said.iter().filter_map(told).chain([ask.clone()]).collect())
        .plain(Voice { spoken: true, ..voice })
}

/// The moves are `animated` only the first time that a frame is shown.
pub(super) fn json(scene: &Scene, animated: bool, now: Millis) -> Value {
    let frame = &scene.frame;
    let voice = Voice { pointing: true, ..frame.look.voice };
    let (way, how) = frame.expects.as_ref().map_or(("over", None), way);
    // A choice's options stand on their buttons.
    let ask = match (&scene.ask, &frame.expects) {
        (Text::Lines(lines), Some(Expects::Choice(_))) => lines.first().cloned().unwrap_or_default(),
        (ask, _) => ask.clone(),
    };
    let pawn = if let Some(Expects::Promotion(m)) = frame.expects {
        frame.board.as_ref().and_then(|it| it.board.piece_at(m.from))
    } else {
        None
    };
    let option = |option: &Choice| {
        let role = Role::PROMOTIONS.into_iter().find(|&role| option.answer == Answer::Word(Word::role(role)));
        json!({"label": label(&option.label, voice), "piece": role.zip(pawn).map(|(role, pawn)| role.of(pawn.side).letter())})
    };
    let button = |button: &buttons::Button| {
        let takes = match button.takes {
            Takes::Words(_) => None,
            Takes::Square => Some("square"),
            Takes::Piece => Some("piece"),
        };
        json!({"id": button.id(), "label": button.label().plain(voice), "takes": takes})
    };
    let is_blind = frame.board.as_ref().is_some_and(|board| board.blindfold);
    let listed =
        frame.board.as_ref().filter(|_| is_blind).map(|board| Block::Prose(describe::pieces(&board.board)));
    let intro = [Vec::from_iter(listed), scene.intro.clone()].concat();
    json!({
        "kind": "activity",
        "key": scene.key(),
        "scene": scene.number,
        "title": scene.title.plain(voice),
        "step": frame.gauge.step,
        "timeLeft": frame.gauge.deadline.map(|deadline| (deadline - now).max(0)),
        "earlier": blocks(&scene.earlier, voice),
        "intro": blocks(&intro, voice),
        "reply": blocks(&scene.reply, voice),
        "ask": rich(&ask, voice),
        "how": how.map(|how| how.plain(voice)),
        "speech": speech(scene, &if matches!(frame.expects, Some(Expects::Choice(_))) { scene.ask.clone() } else { ask.clone() }, voice),
        "way": way,
        "options": options(frame).iter().map(option).collect::<Value>(),
        "buttons": buttons::ALL.iter().filter(|its| its.command(frame).is_some()).map(button).collect::<Value>(),
        "board": frame.board.as_ref().map(|board| diagram(board, voice)),
        "picture": scene.picture.as_ref().map(|picture| diagram(picture, voice)),
        "played": frame.played.iter().filter(|_| animated && !is_blind).map(ply).collect::<Value>(),
        "destinations": frame.in_play.as_ref().map(destinations),
        "isBlind": is_blind,
        "turn": frame.turn.filter(|_| !frame.gauge.is_free).map(Side::name),
    })
}
