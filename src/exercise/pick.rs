//! Questions whose answer is one of a few words: yes or no, light or dark, short or long.

use super::{Answer, Context, Exercise, Expects, Finding, Meaning, Question, Reason, Reply, typed};
use crate::chess::Position;
use crate::text::{Diagram, Text, Word, msg};

/// A question, with the reply to each word that it understands.
#[derive(Clone)]
pub struct Pick {
    position: Position,
    ask: Text,
    diagram: Diagram,
    about_moves: bool,
    hints: Vec<Text>,
    /// The words that the prompt offers.
    offered: Vec<Word>,
    options: Vec<Branch>,
    /// Other ways to give a word, each with that word.
    aliases: Vec<(Word, Word)>,
}

#[derive(Clone)]
struct Branch {
    word: Word,
    reply: Reply,
    /// What a half-truth leads on to.
    follow_up: Option<Pick>,
}

impl Pick {
    pub fn new(position: Position, ask: Text, offered: &[Word]) -> Self {
        let diagram = Diagram::new(position.board());
        Self {
            position,
            ask,
            diagram,
            about_moves: false,
            hints: Vec::new(),
            offered: offered.to_vec(),
            options: Vec::new(),
            aliases: Vec::new(),
        }
    }

    pub fn yes_or_no(position: Position, ask: Text) -> Self {
        Self::new(position, ask, &[typed::YES, typed::NO])
    }

    pub fn showing(self, diagram: Diagram) -> Self {
        Self { diagram, ..self }
    }

    pub fn about_moves(self) -> Self {
        Self { about_moves: true, ..self }
    }

    pub fn hints(self, nudge: Text, pointer: Text) -> Self {
        Self { hints: vec![nudge, pointer], ..self }
    }

    /// Gives `word` its reply, in place of any that it had.
    pub fn on(mut self, word: Word, reply: Reply) -> Self {
        self.options.retain(|choice| choice.word != word);
        self.options.push(Branch { word, reply, follow_up: None });
        self
    }

    /// Makes `word` right or wrong. Either way the learner is told and shown the `facts`.
    pub fn judge(self, word: Word, right: bool, facts: &[Reason]) -> Self {
        let mut reply = Reply::mistake(Finding::Wrong, facts.to_vec()).show_reasons(self.diagram.clone());
        if right {
            reply = Reply { diagrams: reply.diagrams, ..Reply::right(reply.message) };
        }
        self.on(word, reply)
    }

    /// Makes "yes" and "no" right and wrong as `truth` says.
    pub fn truth(self, truth: bool, facts: &[Reason]) -> Self {
        self.judge(typed::YES, truth, facts).judge(typed::NO, !truth, facts)
    }

    /// Makes `word` a half-truth. Its follow-up question is `ask`, as `more` then changes it, and
    /// every answer that this question has so far still works there.
    pub fn half(mut self, word: Word, praise: Text, ask: Text, more: impl FnOnce(Self) -> Self) -> Self {
        let reply = Reply::new(Finding::HalfTruth { follow_up: ask.clone() }, praise);
        self = self.on(word, reply);
        let follow_up = more(Self { ask, ..self.clone() });
        if let Some(choice) = self.options.last_mut() {
            choice.follow_up = Some(follow_up);
        }
        self
    }

    /// Takes `other` for `word`, as `O-O` for "short".
    pub fn alias(mut self, other: Word, word: Word) -> Self {
        self.aliases.push((other, word));
        self
    }

    pub fn offering(self, offered: &[Word]) -> Self {
        Self { offered: offered.to_vec(), ..self }
    }

    /// Latest first, so that a follow-up's own "no" beats an earlier word that is spelt the same.
    fn words(&self) -> Vec<Word> {
        let own = self.options.iter().rev().map(|choice| choice.word);
        own.chain(self.aliases.iter().map(|&(other, _)| other)).collect()
    }

    /// What the line chooses. Of several true things, as in "a draw, stalemate", the whole truth.
    fn choice(&self, line: &str, context: &Context) -> Option<&Branch> {
        let choice = |said: Word| {
            let word = self.aliases.iter().find(|&&(other, _)| other == said).map_or(said, |&(_, word)| word);
            self.options.iter().find(|choice| choice.word == word)
        };
        let said: Vec<&Branch> =
            typed::said(line, &self.words(), context.lang).into_iter().filter_map(choice).collect();
        let is_clear = said.windows(2).all(|pair| pair[0].word == pair[1].word)
            || said.iter().all(|choice| !choice.reply.verdict().is_mistake());
        said.into_iter().max_by_key(|choice| choice.reply.ended).filter(|_| is_clear)
    }

    fn offer(&self) -> Text {
        Text::Or(self.offered.iter().map(|&word| word.into()).collect())
    }

    fn unreadable(&self, line: &str, context: &Context) -> Reply {
        Reply::unclear(match typed::slip_for(&typed::bare(line), &self.words(), context.lang) {
            Some(word) => msg!("retype", word = word),
            None => msg!("pick-unreadable", words = self.offer()),
        })
    }
}

impl Exercise for Pick {
    fn question(&self) -> Question {
        let how = msg!("how-pick", words = self.offer());
        Question { ask: self.ask.clone(), how, expects: Expects::Word(self.offered.clone()) }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        self.diagram.clone()
    }

    fn is_about_moves(&self) -> bool {
        self.about_moves
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let Some(Branch { word, reply, follow_up }) = self.choice(line, context).cloned() else {
            return self.unreadable(line, context);
        };
        if let Some(follow_up) = follow_up {
            *self = follow_up;
        }
        // The facts are the same whichever word was said, so they alone would not tell which it was.
        let opening = msg!("pick-wrong", word = word, plain = [typed::YES, typed::NO].contains(&word))
            .when(reply.verdict().is_mistake());
        reply.opening(opening).meaning(Meaning::Word(word))
    }

    fn hints(&self, _: Option<&Answer>, _: &Context) -> Vec<Text> {
        self.hints.clone()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        let is_right =
            |&word: &Word| self.options.iter().any(|choice| choice.word == word && choice.reply.ended);
        self.offered.iter().copied().find(is_right).map(|word| vec![Answer::Word(word)])
    }
}
