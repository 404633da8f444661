//! Solving one position, and telling the result to a person or a program.

use serde_json::json;

use super::given::Given;
use crate::chess::{Move, Position, Side};
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::search::Budget;
use crate::search::mate::{MateIn, Prover, Solution};
use crate::text::{Text, msg};

#[derive(Clone, Copy)]
pub struct SolveOptions {
    pub within: Option<MateIn>,
    pub nodes: u64,
    pub json: bool,
}

pub struct Solved {
    given: Given,
    options: SolveOptions,
    /// The length that the keys are for.
    within: MateIn,
    solution: Solution,
    main_line: Vec<Move>,
}

impl Solved {
    pub fn find(given: Given, options: SolveOptions, report: &dyn Fn(u64)) -> Self {
        let budget = Budget::new(options.nodes);
        let mut prover = Prover::new(&budget);
        let asked = given.announced.or(options.within);
        let solution = prover.solve_reporting(&given.position, asked, report);
        let mut main_line = Vec::new();
        if let Some(length) = solution.mate_in.filter(|_| !options.json) {
            prover.renew(&budget);
            main_line = prover.main_line(&given.position, length).unwrap_or_default();
        }
        let within = asked.or(solution.mate_in).unwrap_or(MateIn::MAX);
        Self { given, options, within, solution, main_line }
    }

    pub fn write(&self, env: &Env) -> Result<(), Failure> {
        let fen = self.given.position.fen();
        let Solution { keys, mate_in, undecided } = &self.solution;
        if self.options.json {
            let keys: Vec<_> = keys.iter().map(Move::to_string).collect();
            let mate_in = mate_in.map(|length| length.0);
            let object = json!({"fen": fen, "mate_in": mate_in, "keys": keys, "undecided": undecided});
            return env.write(&format!("{object}\n"));
        }
        if let Some(line) = self.given.line {
            // Unwrapped, so that the FEN can be copied.
            env.write(&format!("{}\n", msg!("solve-heading", line = line, fen = fen).plain(env.lang)))?;
        }
        self.paragraphs().iter().try_for_each(|paragraph| env.say(paragraph))?;
        if self.given.line.is_some() { env.write("\n") } else { Ok(()) }
    }

    fn paragraphs(&self) -> Vec<Text> {
        let position = &self.given.position;
        let Solution { keys, mate_in, undecided } = &self.solution;
        let side = position.turn();
        let within = self.within.0;
        let mut paragraphs = Vec::new();
        if let Some(MateIn(length)) = *mate_in {
            let count = keys.len();
            let keys = Text::And(keys.iter().map(|&m| Text::chess_move(position, m)).collect());
            paragraphs.push(msg!("solve-mate", side = side, length = length).then(if length == within {
                msg!("solve-keys", count = count, keys = keys)
            } else {
                msg!("solve-keys-within", keys = keys, within = within)
            }));
            let line = numbered(position, &self.main_line);
            paragraphs.extend(msg!("solve-main-line", line = line).when(!self.main_line.is_empty()));
        } else if position.board().king(!side).is_none() {
            paragraphs.push(msg!("solve-no-king", side = !side));
        } else if !position.has_legal_move() {
            paragraphs.push(msg!("solve-no-move", side = side));
        } else if !undecided {
            paragraphs.push(msg!("solve-no-mate", side = side, within = within));
        }
        let nodes = self.options.nodes;
        let more = self.options.nodes.saturating_mul(10);
        let undecided =
            msg!("solve-undecided", found = mate_in.is_some(), nodes = nodes, more = more.to_string())
                .when(*undecided);
        paragraphs.extend(undecided);
        paragraphs
    }
}

/// "1. Kf7 Kh7 2. Rh1#", counted from 1 as problems are.
fn numbered(start: &Position, moves: &[Move]) -> Text {
    let mut position = *start;
    let mut number = 1;
    let mut words = Vec::new();
    for &m in moves {
        match position.turn() {
            Side::White => words.push(format!("{number}.").into()),
            Side::Black => {
                words.extend(Text::from("1...").when(words.is_empty()));
                number += 1;
            }
        }
        words.push(Text::chess_move(&position, m));
        position = position.after(m);
    }
    words.into_iter().collect()
}
