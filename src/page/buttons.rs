//! The commands that have a button, and those that have no place on a page.

use crate::app::Frame;
use crate::text::Text;
use crate::tutor::Command;
use crate::tutor::command::{
    ANALYSE, BOARD, HAND_IN, HELP, LANG, LEARNER, LESSONS, OPEN, PROGRESS, QUIT, THEME, TODAY,
};

/// The page has screens and settings for these. So nothing that a learner writes names a file or another learner,
/// or opens a lesson that a teacher has held back.
pub(super) const WITHHELD: &[Command] =
    &[ANALYSE, BOARD, HAND_IN, HELP, LANG, LEARNER, LESSONS, OPEN, PROGRESS, QUIT, THEME, TODAY];

/// What a button needs before it can be sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    /// Nothing: these words follow its command.
    Words(&'static str),
    Square,
    /// A piece and a square.
    Piece,
}

pub(super) struct Button {
    /// The message that labels it.
    label: &'static str,
    /// The message that lists its command's names.
    command: &'static str,
    pub takes: Takes,
    pub is_offered: fn(&Frame) -> bool,
}

const fn button(label: &'static str, command: &'static str) -> Button {
    Button { label, command, takes: Takes::Words(""), is_offered: |_| true }
}

impl Button {
    const fn taking(self, takes: Takes) -> Self {
        Self { takes, ..self }
    }

    const fn only(self, is_offered: fn(&Frame) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    pub fn id(&self) -> &'static str {
        self.label.trim_start_matches("button-")
    }

    pub fn label(&self) -> Text {
        Text::Message(self.label, Vec::new())
    }

    /// Its command, if that may be given now.
    pub fn command(&self, frame: &Frame) -> Option<Command> {
        frame
            .commands
            .iter()
            .copied()
            .find(|command| command.word.0 == self.command && (self.is_offered)(frame))
    }
}

fn is_asking(frame: &Frame) -> bool {
    frame.expects.as_ref().is_some_and(|expects| !expects.is_waiting())
}

fn has_board(frame: &Frame) -> bool {
    frame.board.is_some()
}

fn is_game(frame: &Frame) -> bool {
    frame.gauge.is_game
}

/// The most wanted first: the first few that are offered stand in view, and the others in a menu.
pub(super) const ALL: &[Button] = &[
    button("button-hint", "command-hint").only(is_asking),
    button("button-explain", "command-again")
        .only(|frame| has_board(frame) && !frame.gauge.is_free && !frame.gauge.is_test),
    button("button-put", "command-put").taking(Takes::Piece),
    button("button-undo", "command-undo").only(|frame| is_asking(frame) || is_game(frame)),
    button("button-attacks", "command-attacks").taking(Takes::Square),
    button("button-attackers", "command-attackers").taking(Takes::Square),
    button("button-remove", "command-remove").taking(Takes::Square),
    button("button-new-game", "command-play").only(|frame| is_game(frame) && !is_asking(frame)),
    button("button-threat", "command-threat").only(is_asking),
    button("button-standing", "command-standing").only(is_asking),
    button("button-opinion", "command-opinion"),
    button("button-why", "command-why").taking(Takes::Square).only(has_board),
    button("button-solution", "command-solution").only(is_asking),
    button("button-skip", "command-skip").only(is_asking),
    button("button-back", "command-back"),
    button("button-restart", "command-restart"),
    button("button-task", "command-task").only(is_asking),
    button("button-flip", "command-flip").only(has_board),
    button("button-explore", "command-explore").only(has_board),
    button("button-turn", "command-turn"),
    button("button-clear", "command-clear"),
    button("button-start", "command-load").taking(Takes::Words("start")),
    button("button-mate", "command-mate"),
    button("button-fen", "command-fen"),
    button("button-play", "command-play").only(|frame| frame.gauge.is_free),
    button("button-moves", "command-moves").only(is_game),
    button("button-draw", "command-draw").only(is_asking),
    button("button-resign", "command-resign").only(is_asking),
    button("button-coach-on", "command-coach")
        .taking(Takes::Words("on"))
        .only(|frame| !frame.gauge.has_coach),
    button("button-coach-off", "command-coach")
        .taking(Takes::Words("off"))
        .only(|frame| frame.gauge.has_coach),
    button("button-save", "command-save").taking(Takes::Words("game")).only(is_game),
    button("button-leave", "command-leave"),
];
