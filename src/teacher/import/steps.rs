//! Writing the steps of one entry. A step that starts where the one before it ends gets `board = "previous"`.

use std::sync::Arc;

use super::side_lines::{Alternative, Opinion};
use crate::chess::pgn::Note;
use crate::chess::{Bitboard, Castle, Move, Position, Rights, Side, notation};
use crate::exercise::{Attempt, Code, Context, Reason, Reply, Step, Surroundings, Verdict};
use crate::lesson;
use crate::search::Budget;
use crate::search::mate::MateIn;
use crate::source::{Fields, Value};
use crate::text::{Text, msg, printable};

/// The nodes for judging a side line. A study may have thousands.
const SIDE_LINE: u64 = 5_000;

/// What a step shows before it asks anything.
#[derive(Clone, Default)]
pub(super) struct ImportedBoard {
    pub board: Position,
    pub played: Vec<Move>,
    /// The step's text, as one line for each comment.
    pub words: Vec<String>,
    pub marks: Bitboard,
    pub arrows: Vec<Move>,
    /// In place of the tutor's.
    pub question: Option<String>,
    pub hints: Vec<String>,
}

impl ImportedBoard {
    pub fn of(board: Position) -> Self {
        Self { board, ..Self::default() }
    }

    pub fn position(&self) -> Position {
        self.board.after_all(&self.played)
    }

    pub fn show(&mut self, note: &Note) {
        self.words.extend(Some(note.text.clone()).filter(|text| !text.is_empty()));
        self.marks |= note.marks;
        self.arrows.extend(&note.arrows);
    }

    /// Whether something is said or drawn, which must be seen before another move is played.
    pub fn says_something(&self) -> bool {
        !self.words.is_empty() || self.marks.any() || !self.arrows.is_empty()
    }
}

pub(super) enum Ask {
    Nothing,
    Mate(MateIn),
    /// A `flag` is `exact` or `guess`.
    Line {
        moves: Vec<Move>,
        also: Vec<Move>,
        flag: Option<&'static str>,
    },
    Ending {
        goal: &'static str,
    },
    Game {
        goal: &'static str,
        moves: Option<u8>,
    },
}

impl Ask {
    pub fn line(moves: Vec<Move>) -> Self {
        Self::Line { moves, also: Vec::new(), flag: None }
    }

    /// Whether it is a line that has all of these moves.
    pub fn starts(&self, with: &[Move]) -> bool {
        matches!(self, Self::Line { moves, .. } if moves.starts_with(with))
    }
}

pub(super) struct Steps<'a> {
    pub context: Context<'a>,
    /// For finding mates.
    pub search: Budget,
    pub view: Side,
    /// Opens the text of the next step.
    pub heading: Option<String>,
    /// Goes above the next step, for the teacher alone.
    pub comment: Option<String>,
    /// What the teacher should be told about the entry.
    pub remarks: Vec<Text>,
    pub text: String,
    pub count: usize,
    /// How many of them ask something.
    pub questions: usize,
    /// The learner's side, where the file does not say.
    pub guessed_side: Option<Side>,
    /// Whether it is a whole game that is only walked through.
    pub is_game: bool,
    /// Where the last step ends, if that is certain.
    end: Option<Position>,
    /// The side lines that neither the file nor the tutor settles, and what each was taken for.
    doubts: Vec<(Opinion, Text)>,
}

impl<'a> Steps<'a> {
    pub fn new(context: Context<'a>, search: Budget) -> Self {
        Self {
            context,
            search,
            view: Side::White,
            heading: None,
            comment: None,
            remarks: Vec::new(),
            text: String::new(),
            count: 0,
            questions: 0,
            guessed_side: None,
            is_game: false,
            end: None,
            doubts: Vec::new(),
        }
    }

    /// Whether a step that asks this would pass `check`.
    pub fn is_sound(&self, position: &Position, ask: &Ask) -> bool {
        let step = lesson::write_step(&self.question(position.fen(), String::new(), position, ask));
        super::proof::first_error(&step, &self.context).is_none()
    }

    pub fn note_dropped(&mut self, rights: Rights) {
        let remark = |castle: Castle| {
            msg!("import-dropped-right", king = castle.king_from(), rook = castle.rook_from())
        };
        self.remarks.extend(rights.iter().map(remark));
    }

    /// Tells the teacher what was made of the side lines that were in doubt.
    pub fn note_doubts(&mut self) {
        let [wrong, open] = [Opinion::LikelyWrong, Opinion::Open].map(|opinion| {
            let doubts = self.doubts.iter().filter(|(its, _)| *its == opinion);
            Some(doubts.map(|(_, m)| m.clone()).collect::<Vec<_>>()).filter(|moves| !moves.is_empty())
        });
        self.remarks.extend(wrong.map(|moves| msg!("import-taken-for-wrong", moves = Text::And(moves))));
        self.remarks.extend(open.map(|moves| msg!("import-left-open", moves = Text::And(moves))));
    }

    pub fn explain(&mut self, shown: ImportedBoard) {
        self.add(shown, Ask::Nothing, &[], Vec::new());
    }

    pub fn add(
        &mut self,
        shown: ImportedBoard,
        mut ask: Ask,
        alternatives: &[Alternative],
        mut after: Vec<String>,
    ) {
        let position = shown.position();
        let feedback = self.sort(&position, &mut ask, alternatives, &mut after);
        let board = match shown.board {
            board if Some(board) == self.end => "previous".to_owned(),
            board if board == Position::start() => "start".to_owned(),
            board => board.fen(),
        };
        let arrows: Vec<String> = shown.arrows.iter().map(|m| format!("{}{}", m.from, m.to)).collect();
        let words: Vec<String> = self.heading.take().into_iter().chain(shown.words).collect();
        let mut fields = self.question(board, self.typed(&shown.board, &shown.played), &position, &ask);
        for (key, text) in [
            ("view", if self.view == Side::Black { "black".to_owned() } else { String::new() }),
            ("text", words.join("\n")),
            ("question", shown.question.unwrap_or_default()),
            ("marks", shown.marks.to_string()),
            ("arrows", arrows.join(" ")),
            ("after", after.join("\n")),
        ] {
            fields = with_any(fields, key, text);
        }
        if !shown.hints.is_empty() {
            fields = fields.with(
                "hint",
                Value::List(shown.hints.into_iter().map(|hint| Value::from(hint).into()).collect()),
            );
        }
        if !feedback.entries.is_empty() {
            fields = fields.with("feedback", Value::Table(feedback));
        }
        let written = lesson::write_step(&fields);
        self.text += &match self.comment.take() {
            Some(comment) => format!("\n# {}{written}", printable(&comment).replace('\n', " ")),
            None => written,
        };
        self.count += 1;
        self.questions += usize::from(!matches!(ask, Ask::Nothing));
        self.end = match ask {
            Ask::Nothing => Some(position),
            Ask::Line { moves, .. } => Some(position.after_all(&moves)),
            Ask::Mate(_) | Ask::Ending { .. } | Ask::Game { .. } => None,
        };
    }

    /// The keys that make the question, in `position`.
    fn question(&self, board: String, played: String, position: &Position, ask: &Ask) -> Fields {
        let kind = |name: &str| {
            with_any(Fields::default().with("kind", name).with("board", board), "played", played)
        };
        match ask {
            Ask::Nothing => kind("explain"),
            Ask::Mate(length) => kind("mate").with("in", i64::from(length.0)),
            Ask::Line { moves, also, flag } => {
                let also: Vec<String> = also.iter().map(|&m| self.typed(position, &[m])).collect();
                let fields = with_any(
                    kind("line").with("moves", self.typed(position, moves)),
                    "also",
                    also.join(", "),
                );
                flag.iter().fold(fields, |fields, flag| fields.with(flag, Value::Bool(true)))
            }
            Ask::Ending { goal } => kind("endgame").with("goal", *goal),
            Ask::Game { goal, moves } => moves
                .iter()
                .fold(kind("game").with("goal", *goal), |fields, &moves| fields.with("in", i64::from(moves))),
        }
    }

    /// Sorts the alternatives by how the step grades them: into `also`, `after`, or the feedback returned.
    fn sort(
        &mut self,
        position: &Position,
        ask: &mut Ask,
        alternatives: &[Alternative],
        after: &mut Vec<String>,
    ) -> Fields {
        if alternatives.is_empty() {
            return Fields::default();
        }
        let around = Surroundings { lang: self.context.lang, previous: None, budget: self.context.budget };
        let step =
            Step::read(&self.question(position.fen(), String::new(), position, ask), &around).0.map(Arc::new);
        let budget = if let Ask::Line { .. } = ask {
            self.context.budget.at_most(SIDE_LINE)
        } else {
            self.context.budget.clone()
        };
        let context = Context { budget: &budget, ..self.context };
        let is_exact = matches!(ask, Ask::Line { flag: Some("exact"), .. });
        let mut feedback = Fields::default();
        // Several side lines may open with the same move.
        for (index, &Alternative { m, .. }) in alternatives.iter().enumerate() {
            if alternatives[..index].iter().any(|earlier| earlier.m == m) {
                continue;
            }
            let same = || alternatives.iter().filter(|other| other.m == m);
            let reply = step.clone().map(|step| Attempt::new(step).answer(&m.to_string(), &context));
            let is_open = is_exact || reply.as_ref().is_some_and(is_left_to_the_file);
            let opinion = match reply.map(|reply| reply.verdict()) {
                _ if is_open => same().map(|its| its.opinion).min().unwrap_or(Opinion::Open),
                Some(Verdict::Right | Verdict::Continue) => Opinion::Right,
                _ => Opinion::Wrong,
            };
            let said = same().map(|its| &*its.feedback).collect::<Vec<_>>().join(" ").trim().to_owned();
            if opinion >= Opinion::LikelyWrong && !said.is_empty() {
                self.doubts.push((opinion, Text::chess_move(position, m)));
            }
            if matches!(opinion, Opinion::Wrong | Opinion::LikelyWrong) {
                feedback = with_any(feedback, &self.typed(position, &[m]), said);
                continue;
            }
            if let (true, Opinion::Right, Ask::Line { also, .. }) = (is_open, opinion, &mut *ask) {
                also.push(m);
            }
            after.extend(same().map(|its| its.afterword.clone()).filter(|words| !words.is_empty()));
        }
        feedback
    }

    /// Moves played in turn, as the lesson's language writes them.
    fn typed(&self, start: &Position, moves: &[Move]) -> String {
        let lexicon = self.context.lang.lexicon();
        let names = start.plies(moves).map(|(before, m)| notation::typed(&before, m, lexicon));
        names.collect::<Vec<_>>().join(" ")
    }
}

/// After so short a look, only a mate or a loss of material outweighs what the file says of a move.
fn is_left_to_the_file(reply: &Reply) -> bool {
    let is_subtle = |reason: &Reason| matches!(reason.code, Code::WinLost | Code::LosesGround);
    reply.is_unjudged() || reply.wants_another() || reply.reasons().iter().any(is_subtle)
}

fn with_any(fields: Fields, key: &str, text: String) -> Fields {
    if text.is_empty() { fields } else { fields.with(key, text) }
}
