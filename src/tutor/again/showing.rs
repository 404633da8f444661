//! A demonstration, one board at a time.

use crate::chess::{Position, Setup, Side};
use crate::exercise::{PlayedBy, Ply, Question, king, typed};
use crate::text::{Block, Diagram, StrokeStyle, Text, Word, msg};
use crate::tutor::command::{AGAIN, HINT, LEAVE, SKIP, SOLUTION, WHY};
use crate::tutor::{Command, Conversation, Gauge, Request, Turn, Unread};

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub text: Text,
    pub diagram: Option<Diagram>,
    /// The move that leads to the diagram.
    pub ply: Option<Ply>,
}

impl Slide {
    pub fn words(text: Text) -> Self {
        Self { text, diagram: None, ply: None }
    }

    pub fn board(text: Text, diagram: Diagram) -> Self {
        Self { diagram: Some(diagram), ..Self::words(text) }
    }

    /// The board after a move, which is told in a plain sentence.
    pub fn of(ply: Ply, view: Side) -> Self {
        let Ply { before, m, .. } = ply;
        let board = before.board();
        let after = ply.after();
        let taken = before.captured(m).and_then(|square| board.piece_at(square));
        let piece = board.piece_at(m.from).map(Text::from);
        let text = match taken {
            _ if before.castle_of(m).is_some() => msg!("again-castles", side = before.turn(), to = m.to),
            Some(victim) => msg!("again-takes", piece = piece, from = m.from, to = m.to, victim = victim),
            None => msg!("again-moves", piece = piece, from = m.from, to = m.to),
        };
        let promotion = m.promotion.map(|role| msg!("again-becomes", piece = role));
        let check = king::check(after.board(), after.turn()).map(|reason| reason.text);
        let diagram = king::after(&before, m).line(m.from, m.to, StrokeStyle::Arrow).seen_from(view);
        Self {
            ply: Some(Ply::new(&before, m, PlayedBy::Example)),
            ..Self::board(text.then(promotion).then(check), diagram)
        }
    }

    fn show(&self, turn: &mut Turn) {
        turn.say(Block::Prose, self.text.clone());
        turn.draw(self.diagram.clone());
        turn.played.extend(self.ply);
    }
}

/// A slide for each move.
pub fn slides(plies: &[Ply], view: Side) -> Vec<Slide> {
    plies.iter().map(|&ply| Slide::of(ply, view)).collect()
}

/// It lies on top of the conversation that it explains.
pub struct Showing {
    slides: Vec<Slide>,
    at: usize,
    notation: bool,
}

impl Showing {
    /// Shows the `slides`, and says whether they are over. A person gets boards one at a time, since a
    /// window holds no more; then the conversation below shows itself again.
    pub fn begin(slides: Vec<Slide>, turn: &mut Turn) -> bool {
        let is_over = !turn.interactive || slides.iter().all(|slide| slide.diagram.is_none());
        if is_over {
            slides.iter().for_each(|slide| slide.show(turn));
        } else {
            turn.request(Request::Show(slides));
        }
        is_over
    }

    /// There must be a slide.
    pub fn new(slides: Vec<Slide>, notation: bool) -> Self {
        Self { slides, at: 0, notation }
    }

    fn is_last(&self) -> bool {
        self.at + 1 >= self.slides.len()
    }

    fn advance(&mut self, turn: &mut Turn) {
        if self.is_last() {
            return turn.request(Request::Leave);
        }
        self.at += 1;
        self.show(turn);
    }
}

impl Conversation for Showing {
    fn show(&mut self, turn: &mut Turn) {
        turn.say(Block::Heading, msg!("again-heading", step = self.at + 1, steps = self.slides.len()));
        self.slides[self.at].show(turn);
        self.remind(turn);
    }

    fn question(&self) -> Question {
        Question { how: msg!("again-how", last = self.is_last()), ..Question::go_on() }
    }

    fn gauge(&self) -> Gauge {
        Gauge { step: Some((self.at + 1, self.slides.len())), ..Gauge::default() }
    }

    fn prompt(&self) -> Text {
        Text::default()
    }

    /// An answer typed here may be meant for the board in view, so it is not passed on to the question.
    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let word = typed::which(line, &[Word("word-go-on"), typed::YES], turn.context.lang);
        if line.trim().is_empty() || word.is_some() {
            self.advance(turn);
        } else {
            turn.say(Block::Note, msg!("again-not-counted", typed = line.trim()));
            turn.request(Request::Leave);
        }
        Ok(())
    }

    fn commands(&self) -> Vec<Command> {
        vec![SKIP, LEAVE]
    }

    fn obey(&mut self, _: Command, _: &str, turn: &mut Turn) {
        turn.request(Request::Leave);
    }

    /// The conversation below has another way to explain.
    fn passes_down(&self, command: Command) -> bool {
        [AGAIN, HINT, WHY, SOLUTION].contains(&command)
    }

    fn uses_notation(&self) -> bool {
        self.notation
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        let slide = &self.slides[self.at];
        let diagram = slide.diagram.clone()?;
        let position =
            slide.ply.map(|ply| ply.after()).or_else(|| Setup::new(diagram.board).position().ok())?;
        Some((diagram, position))
    }

    fn flip(&mut self) {
        for diagram in self.slides.iter_mut().filter_map(|slide| slide.diagram.as_mut()) {
            diagram.view = !diagram.view;
        }
    }
}
