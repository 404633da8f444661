//! `place`: a square where a piece, put on the board, meets the goals.

use super::{Built, Key, Kind};
use crate::chess::{Bitboard, Piece, Position, Role, Square};
use crate::exercise::goal::{Task, Trial};
use crate::exercise::{
    Answer, Code, Context, Exercise, Expects, Keys, Meaning, Question, Reason, Reply, Setting, goal, king,
    typed,
};
use crate::search::Budget;
use crate::text::{Diagram, Mark, Text, Word, msg};

pub const KIND: Kind = Kind::new("place", KEYS, build).practising(goal::ability);

const KEYS: &[Key] = &[Key::PIECE.usually("queen"), Key::GOAL.usually("mate"), Key::TARGET];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys);
    let role = keys.required::<Role>("piece");
    let task = keys.required::<String>("goal").and_then(|names| Task::of_goals(keys, setting, &names));
    let position = position?;
    let role = role?;
    let task = task?;
    if role == Role::King && position.board().king(position.turn()).is_some() {
        return Err(keys.error("piece", msg!("place-second-king", side = position.turn())));
    }
    let mut place = Place { position, piece: role.of(position.turn()), task, best: None };
    let squares = Bitboard::FULL.sorted();
    let budget = keys.budget;
    let trials = squares.into_iter().filter_map(|square| place.trial(square, budget).ok());
    place.best = place.task.prove(keys, &position, trials, || None)?.map(|trial| trial.to);
    Ok(Box::new(place))
}

#[derive(Clone)]
struct Place {
    position: Position,
    piece: Piece,
    task: Task,
    best: Option<Square>,
}

impl Place {
    /// The piece as if it had just moved to `square`, or why it cannot stand there.
    fn trial<'a>(&self, square: Square, budget: &'a Budget) -> Result<Trial<'a>, Box<Reason>> {
        let mut setup = self.position.with_turn(!self.piece.side).setup();
        if setup.board.occupied().has(square) {
            return Err(Reason::new(
                Code::Occupied,
                msg!("place-occupied", piece = Text::piece_on(&setup.board, square)),
            )
            .blame(square)
            .into());
        }
        setup.board.put(square, self.piece);
        let after = setup
            .position()
            .map_err(|_| Reason::new(Code::PawnOnBackRank, msg!("place-pawn-rank", square = square)))?;
        if let Some(check) = king::check(after.board(), self.piece.side) {
            let code = if self.piece.role == Role::King { Code::IntoCheck } else { Code::StillInCheck };
            return Err(Reason { code, text: msg!("place-own-check").then(check.text), ..check }.into());
        }
        Ok(Trial::of_placing(self.position, after, square, self.task.target(), budget))
    }

    /// A square, with or without the piece's letter or name: "e8", "Re8", "rook on e8".
    fn read(&self, line: &str, context: &Context) -> Result<Square, Text> {
        let text = typed::bare(&line.replace(self.piece.figurine(), ""));
        let rest: Vec<&str> =
            text.split(' ').filter(|word| !Word::role(self.piece.role).is(word, context.lang)).collect();
        let rest = rest.join(" ");
        let letters = [context.lang.lexicon().letter(self.piece.role), self.piece.role.letter()]
            .map(|letter| letter.to_ascii_lowercase());
        typed::square(&rest, context.lang).or_else(|error| {
            rest.strip_prefix(letters).and_then(|name| Square::parse(name.trim())).ok_or(error)
        })
    }
}

impl Exercise for Place {
    fn question(&self) -> Question {
        Question {
            ask: msg!("place-ask", piece = self.piece, goal = self.task.wording(&self.position)),
            how: msg!("how-square"),
            expects: Expects::Square,
        }
    }

    fn position(&self) -> Position {
        self.position
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position.board()).check(&self.position).mark(self.task.target(), Mark::Focus)
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let square = match self.read(line, context) {
            Ok(square) => square,
            Err(message) => return Reply::unclear(message),
        };
        let reply = match self.trial(square, context.budget) {
            Ok(trial) => {
                let mut reply = self.task.judge(&trial).opening(msg!("place-named", piece = trial.piece()));
                if reply.ended {
                    self.position = trial.after;
                } else if let Some(diagram) = reply.diagrams.first_mut() {
                    diagram.caption.get_or_insert_with(|| msg!("caption-placed", piece = trial.piece()));
                }
                reply
            }
            Err(reason) => Reply::wrong(reason.mark(square, Mark::Wrong)).show_reasons(self.diagram()),
        };
        reply.meaning(Meaning::Square(square))
    }

    fn hints(&self, expected: Option<&Answer>, _: &Context) -> Vec<Text> {
        let pointer = expected
            .and_then(Answer::as_square)
            .or(self.best)
            .map(|square| msg!("place-pointer", file = square.file_letter()));
        [self.task.nudge(&self.position)].into_iter().chain(pointer).collect()
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(vec![Answer::Squares(self.best?.into())])
    }
}
