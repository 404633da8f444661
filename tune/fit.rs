//! Gradient descent on the weights, so that the judge's winning chances come near to Stockfish's.

use std::fmt::Write;

use chess_tutor::internal::judge::evaluate::{self, COUNT, DANGER_SCALE, OPENING, Tally, WHOLE, terms};
use chess_tutor::internal::{Position, Side};

const PASSES: usize = 60;
const BATCH: usize = 2_048;
/// Pulls a weight that few positions speak for towards 0.
const DECAY: f32 = 2e-9;
/// The slope of the winning chances, as in `judge::chances`.
const SLOPE: f32 = 0.003_682_08;

type Weights = Vec<[f32; 2]>;

#[derive(Default)]
pub struct Sample {
    /// Each term with how many more times White has it than Black.
    features: Vec<(usize, f32)>,
    /// For each side's king.
    dangers: [Vec<(usize, f32)>; 2],
    /// How much of the middlegame's weights and of the ending's count.
    blend: [f32; 2],
    scale: f32,
    wanted: f32,
}

impl Tally for Sample {
    fn add(&mut self, side: Side, term: usize, count: i32) {
        self.features.extend((count != 0).then_some((term, (count * i32::from(side.forward())) as f32)));
    }

    fn endanger(&mut self, side: Side, term: usize, count: i32) {
        self.dangers[side as usize].extend((count != 0).then_some((term, count as f32)));
    }
}

fn chances(score: f32) -> f32 {
    1.0 / (1.0 + (-SLOPE * score).exp())
}

impl Sample {
    /// `None` against a bare king, where the judge goes by a rule of its own.
    pub fn new(position: &Position, score: i32) -> Option<Self> {
        let board = position.board();
        let leader = if score > 0 { Side::White } else { Side::Black };
        let middlegame = evaluate::phase(board) as f32 / OPENING as f32;
        let mut sample = Self {
            blend: [middlegame, 1.0 - middlegame],
            scale: evaluate::scale(board, leader) as f32 / WHOLE as f32,
            wanted: chances(score as f32),
            ..Self::default()
        };
        evaluate::features(position, &mut sample);
        board.side(!leader).more_than_one().then_some(sample)
    }

    /// The chances that `weights` give it, and the danger to each king.
    fn guess(&self, weights: &Weights) -> (f32, [f32; 2]) {
        let blended = |&(term, count): &(usize, f32)| {
            count * (weights[term][0] * self.blend[0] + weights[term][1] * self.blend[1])
        };
        let danger = |terms: &Vec<(usize, f32)>| {
            terms.iter().map(|&(term, count)| count * weights[term][0]).sum::<f32>().max(0.0)
        };
        let [white, black] = self.dangers.each_ref().map(danger);
        let score = self.features.iter().map(blended).sum::<f32>()
            + (black * black - white * white) / DANGER_SCALE as f32;
        (chances(score * self.scale), [white, black])
    }

    fn add_gradient(&self, weights: &Weights, gradient: &mut Weights) {
        let (guess, dangers) = self.guess(weights);
        let slope = (guess - self.wanted) * guess * (1.0 - guess) * SLOPE * self.scale / BATCH as f32;
        for &(term, count) in &self.features {
            gradient[term][0] += slope * count * self.blend[0];
            gradient[term][1] += slope * count * self.blend[1];
        }
        for (side, sign) in [(0, -2.0), (1, 2.0)] {
            for &(term, count) in &self.dangers[side] {
                gradient[term][0] += slope * count * sign * dangers[side] / DANGER_SCALE as f32;
            }
        }
    }
}

/// The text of `weights.rs`. A tenth of the samples are kept out of the fit, to measure it.
pub fn source(mut samples: Vec<Sample>) -> String {
    let unseen = samples.split_off(samples.len() * 9 / 10);
    let weights = fit(samples);
    let squares: f32 = unseen.iter().map(|sample| (sample.guess(&weights).0 - sample.wanted).powi(2)).sum();
    let error = 100.0 * (squares / unseen.len() as f32).sqrt();
    let mut text = format!(
        "//! Written by the program in `tune/`. On positions kept out of the fit, the expected result is off by {error:.1}%\n\
         //! (root mean square).\n\n/// For the middlegame and the ending, in the order of [`super::terms`].\n\
         #[rustfmt::skip]\npub static WEIGHTS: [[i16; 2]; super::COUNT] = [\n"
    );
    let ends = terms::ALL.iter().skip(1).map(|&(_, first)| first).chain([COUNT]);
    for (&(name, first), end) in terms::ALL.iter().zip(ends) {
        for (row, weights) in weights[first..end].chunks(8).enumerate() {
            let pairs: Vec<_> = weights
                .iter()
                .map(|pair| format!("{:?},", pair.map(|weight| weight.round() as i16)))
                .collect();
            let label = if row == 0 { format!(" // {name}") } else { String::new() };
            let _ = writeln!(text, "    {}{label}", pairs.join(" "));
        }
    }
    text + "];\n"
}

/// By the method called Adam.
fn fit(mut samples: Vec<Sample>) -> Weights {
    let mut weights = vec![[0.0; 2]; COUNT];
    for (weight, points) in weights[terms::MATERIAL..].iter_mut().zip([100.0, 300.0, 300.0, 500.0, 900.0]) {
        *weight = [points; 2];
    }
    weights[terms::DANGER..].fill([10.0, 0.0]);
    let mut means = vec![[0.0; 2]; COUNT];
    let mut squares = vec![[0.0_f32; 2]; COUNT];
    let mut dice = fastrand::Rng::with_seed(1);
    for pass in 0..PASSES {
        dice.shuffle(&mut samples);
        let step = 2.0 * (1.0 - pass as f32 / PASSES as f32);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; 2]; COUNT];
            batch.iter().for_each(|sample| sample.add_gradient(&weights, &mut gradient));
            for (term, part) in (0..COUNT).flat_map(|term| [(term, 0), (term, 1)]) {
                let decay = if (terms::PLACE..terms::DANGER).contains(&term) { DECAY } else { 0.0 };
                let slope = gradient[term][part] + decay * weights[term][part];
                means[term][part] = 0.9 * means[term][part] + 0.1 * slope;
                squares[term][part] = 0.99 * squares[term][part] + 0.01 * slope * slope;
                weights[term][part] -= step * means[term][part] / (squares[term][part].sqrt() + 1e-10);
            }
        }
    }
    weights
}
