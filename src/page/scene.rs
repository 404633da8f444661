//! What stands on the screen during an activity. A terminal scrolls; here a heading clears the panel, a step's own text
//! stays, and each reply replaces the last.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::app::Frame;
use crate::exercise::Expects;
use crate::text::{Block, Diagram, Lang, Text};

pub(super) struct Scene {
    pub title: Text,
    /// What was said of the step before, where the tutor has gone straight on.
    pub earlier: Vec<Block>,
    /// The step's own text.
    pub intro: Vec<Block>,
    pub reply: Vec<Block>,
    pub ask: Text,
    /// A board that shows what the reply says, where that is not the live one.
    pub picture: Option<Diagram>,
    /// Counts the headings, so that the page can tell a new step from a reply.
    pub number: usize,
    /// The latest, without its blocks.
    pub frame: Frame,
}

impl Scene {
    /// The scene that `frame` makes of the `last` one.
    pub fn after(last: Option<Self>, mut frame: Frame) -> Self {
        let mut blocks = std::mem::take(&mut frame.blocks);
        let asked = blocks
            .iter()
            .rev()
            .find_map(|block| if let Block::Question { ask, .. } = block { Some(ask.clone()) } else { None });
        let heading = blocks.iter().rposition(|block| matches!(block, Block::Heading(_)));
        let own = blocks.split_off(heading.unwrap_or(0));
        let live = frame.board.as_ref();
        let is_live = |diagram: &Diagram| {
            live.is_some_and(|live| {
                (live.board, &live.marks, &live.lines) == (diagram.board, &diagram.marks, &diagram.lines)
            })
        };
        let picture = own.iter().find_map(|block| match block {
            Block::Board(diagram) if !is_live(diagram) => Some(diagram.clone()),
            _ => None,
        });
        let number = last.as_ref().map_or(0, |last| last.number) + usize::from(heading.is_some());
        let ask = asked.unwrap_or_default();
        if let Some((Block::Heading(title), intro)) = own.split_first() {
            return Self {
                title: title.clone(),
                earlier: blocks,
                intro: intro.to_vec(),
                reply: Vec::new(),
                ask,
                picture,
                number,
                frame,
            };
        }
        let (title, mut intro) = last.map_or_else(Default::default, |last| {
            let has_moved = last.frame.board.map(|its| its.board) != live.map(|its| its.board);
            let mut intro = last.intro;
            // Whose move it is, and the last move, are true only of the board that they came with.
            intro.retain(|block| !has_moved || matches!(block, Block::Prose(_)));
            (last.title, intro)
        });
        // Only a step has a text of its own. A game's welcome need not stay.
        intro.retain(|block| !frame.prompt.is_empty() && !own.contains(block));
        Self { title, earlier: Vec::new(), intro, reply: own, ask, picture, number, frame }
    }

    /// Tells this question from any other that a tab might still be showing. Found squares do not change it.
    pub fn key(&self) -> String {
        let mut hasher = DefaultHasher::new();
        let board = self.frame.board.as_ref().map(|diagram| super::json::pieces(&diagram.board));
        let waits = self.frame.expects == Some(Expects::Continue);
        format!("{board:?} {waits} {} {}", self.frame.prompt.plain(Lang::En), self.ask.plain(Lang::En))
            .hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }
}
