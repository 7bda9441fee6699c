//! From scores to a loss and its gradient.
//!
//! With negative sampling, an output with label y (1 for the real word, 0 for noise) costs −ln σ(s) or
//! −ln σ(−s), and either way the derivative by its score s is σ(s) − y. With a softmax, each real word t costs
//! −ln pₜ, and the derivative of that by any score is p − y. So in both, g = rate · (y − prediction), and
//! since s = u·h, gradient descent adds g·h to the output row u and g·u to the hidden vector h.

use wide::{f32x4, i32x4};

use super::learner::Loss;
use super::record::StepNumbers;

/// Beyond this score σ is 0 or 1 in `f32`. Clamping keeps denormal numbers, which are slow, out of the rows.
const SATURATED: f32 = 17.0;
const LEAST_EXPONENT: f32 = -40.0;

/// A step's scores, predictions and gradients: a row for each hidden vector, padded to whole SIMD vectors.
#[derive(Clone, Default)]
pub struct Scores {
    pub scores: Vec<f32>,
    pub predictions: Vec<f32>,
    pub gradients: Vec<f32>,
    height: usize,
    width: usize,
    /// With noise: how many of the outputs, which come first, are real.
    reals: usize,
}

fn map(from: &[f32], to: &mut [f32], function: impl Fn(f32x4) -> f32x4) {
    for (to, &from) in to.as_chunks_mut::<4>().0.iter_mut().zip(from.as_chunks::<4>().0) {
        *to = function(from.into()).to_array();
    }
}

/// eˣ to `f32`'s precision, for x within ±80. Knowing the range makes this cheaper than a general exponential.
#[inline(always)]
fn exponential(x: f32x4) -> f32x4 {
    // Adding 1.5 × 2²³ rounds to a whole number, and leaves that number in the lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let r = x - (rounded - ROUNDER) * std::f32::consts::LN_2;
    let square = r * r;
    let series = (r + 1.0)
        + square
            * ((r * (1.0 / 6.0) + 0.5)
                + square * ((r * (1.0 / 120.0) + 1.0 / 24.0) + square * (1.0 / 720.0)));
    let power_of_two: f32x4 = bytemuck::cast((bytemuck::cast::<_, i32x4>(rounded) + i32x4::splat(127)) << 23);
    series * power_of_two
}

#[inline(always)]
pub(super) fn sigmoid(scores: f32x4) -> f32x4 {
    let clamped = scores.fast_max(f32x4::splat(-SATURATED)).fast_min(f32x4::splat(SATURATED));
    f32x4::ONE / (exponential(-clamped) + 1.0)
}

impl Scores {
    /// Makes room, and gives the scores to fill in.
    #[inline(always)]
    pub fn resize(&mut self, height: usize, width: usize) -> &mut [f32] {
        self.height = height;
        self.width = width;
        let padded = self.padded();
        if self.scores.len() < padded {
            [&mut self.scores, &mut self.predictions, &mut self.gradients]
                .into_iter()
                .for_each(|table| table.resize(padded, 0.0));
        }
        &mut self.scores[..padded]
    }

    fn padded(&self) -> usize {
        (self.height * self.width).next_multiple_of(4)
    }

    /// The first `reals` outputs are real, and the rest are noise.
    pub fn against_noise(&mut self, reals: usize, rate: f32) {
        self.reals = reals;
        let size = self.padded();
        let outputs =
            self.predictions.as_chunks_mut::<4>().0.iter_mut().zip(self.gradients.as_chunks_mut::<4>().0);
        for (&scores, (predictions, gradients)) in self.scores[..size].as_chunks::<4>().0.iter().zip(outputs)
        {
            let guesses = sigmoid(scores.into());
            *predictions = guesses.to_array();
            *gradients = (guesses * -rate).to_array();
        }
        // Only one of the two is ever more than 1.
        let stride = if reals == 1 { self.width } else { 1 };
        (0..self.height * reals).for_each(|real| self.gradients[real * stride] += rate);
    }

    /// A guess costs −ln of the larger of σ and 1 − σ, and its score's size too if that is on the wrong side of 0.
    /// So many guesses need only one logarithm, which would otherwise be most of a small step.
    pub fn noise_loss(&self) -> Loss {
        let rows = self.scores.chunks(self.width).zip(self.predictions.chunks(self.width)).take(self.height);
        let mut total = 0.0;
        let mut product = 1.0;
        for (scores, predictions) in rows {
            for (column, (&score, &guess)) in scores.iter().zip(predictions).enumerate() {
                let wrong_by = f64::from(if column < self.reals { -score } else { score });
                total += (wrong_by + wrong_by.abs()) / 2.0;
                product *= 0.5 + (f64::from(guess) - 0.5).abs();
                if product < 1e-300 {
                    total -= std::mem::replace(&mut product, 1.0).ln();
                }
            }
        }
        Loss { total: total - product.ln(), predictions: self.height * self.reals }
    }

    /// One hidden vector against every word, of which `real` are right.
    #[inline(never)]
    pub fn softmax(&mut self, real: &[u32], rate: f32) {
        let size = self.padded();
        let highest = f32x4::splat(self.highest());
        let least = f32x4::splat(LEAST_EXPONENT);
        map(&self.scores[..size], &mut self.predictions, |scores| {
            exponential((scores - highest).fast_max(least))
        });
        self.predictions[self.width..size].fill(0.0);
        let lanes = self.predictions[..size]
            .as_chunks::<4>()
            .0
            .iter()
            .fold(f32x4::ZERO, |sums, &four| sums + f32x4::from(four));
        let scale = lanes.as_array().iter().sum::<f32>().recip();
        self.predictions[..self.width].iter_mut().for_each(|prediction| *prediction *= scale);
        map(&self.predictions[..size], &mut self.gradients, |predictions| {
            predictions * (-rate * real.len() as f32)
        });
        real.iter().for_each(|&word| self.gradients[word as usize] += rate);
    }

    fn highest(&self) -> f32 {
        let (fours, rest) = self.scores[..self.width].as_chunks::<4>();
        let lanes = fours.iter().fold(f32x4::splat(f32::MIN), |highest, &four| highest.fast_max(four.into()));
        lanes.as_array().iter().chain(rest).copied().fold(f32::MIN, f32::max)
    }

    pub fn softmax_loss(&self, real: &[u32]) -> Loss {
        let highest = f64::from(self.highest());
        let sum: f64 =
            self.scores[..self.width].iter().map(|&score| (f64::from(score) - highest).exp()).sum();
        let total = real.iter().map(|&word| highest + sum.ln() - f64::from(self.scores[word as usize])).sum();
        Loss { total, predictions: real.len() }
    }

    /// `real` are the columns that should have been predicted.
    pub fn numbers(&self, real: &[u32]) -> StepNumbers {
        let table = |numbers: &[f32]| numbers[..self.height * self.width].to_vec();
        let mut targets = vec![0.0; self.width];
        real.iter().for_each(|&column| targets[column as usize] += 1.0);
        let scores = table(&self.scores);
        let predictions = table(&self.predictions);
        let gradients = table(&self.gradients);
        StepNumbers { scores, predictions, targets, gradients, ..StepNumbers::default() }
    }
}

#[test]
fn the_sigmoid_is_exact_to_single_precision() {
    for x in (-1700..=1700).map(|hundredths| hundredths as f32 / 100.0) {
        let exact = 1.0 / (1.0 + f64::from(-x).exp());
        assert!((f64::from(sigmoid(f32x4::splat(x)).to_array()[0]) / exact - 1.0).abs() < 2e-6, "{x}");
    }
}

#[test]
fn the_loss_is_that_of_the_formula_for_any_scores() {
    for (height, width, reach) in [(1, 6, 3.0), (100, 51, 0.01), (7, 6, 400.0)] {
        let mut scores = Scores::default();
        let score = |at: usize| reach * (at as f32 * 1.7).sin();
        scores.resize(height, width).iter_mut().enumerate().for_each(|(at, cell)| *cell = score(at));
        scores.against_noise(1, 0.1);
        let sign = |at: usize| if at.is_multiple_of(width) { -1.0 } else { 1.0 };
        let exact: f64 = (0..height * width).map(|at| (sign(at) * f64::from(score(at))).exp().ln_1p()).sum();
        assert!((scores.noise_loss().total / exact - 1.0).abs() < 1e-6, "{height} × {width}");
    }
}
