//! Truncated singular value decomposition of the uncentred weighted matrix: A ≈ U Σ Vᵀ.

mod exact;
mod lanczos;
mod panel;

use std::rc::Rc;

use serde::Serialize;

use crate::lanes::Lanes;
use crate::ranking::descending;
use crate::space::{Dense, with_fixed_sign};
use crate::weight::Weighted;
use crate::{Axis, Error, Footprint, Labels, Pace, Result, Task};

/// A vector that keeps less than this share of its length is rounding error, and its direction means nothing.
const VANISHED: f64 = 1e-4;

const MOST_MEGABYTES: u64 = 1_500;

struct Triplet {
    value: f64,
    left: Vec<f32>,
}

/// u × σ × v
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SvdTerm {
    pub left: f64,
    pub value: f64,
    pub right: f64,
    pub product: f64,
}

/// Σ, with the singular vectors of one side: U for words, or V for contexts.
pub struct Svd {
    /// Descending, and never zero.
    pub values: Vec<f64>,
    /// The sum of all squared singular values, computed or not.
    pub energy: f64,
    /// Whether `values` is all that there are.
    pub complete: bool,
    pub labels: Rc<Labels>,
    /// One for each value.
    pub vectors: Vec<Vec<f32>>,
    /// Each row's length before compression.
    lengths: Vec<f64>,
}

impl Svd {
    /// U and Σ, to at least `rank` dimensions if the matrix has that many.
    pub async fn of(matrix: &Weighted, rank: usize, pace: &Pace) -> Result<Self> {
        let (rows, columns) = matrix.counts().shape();
        if matrix.energy() == 0.0 {
            return Err(Error::AllZero(matrix.why_all_zero()));
        }
        // The iteration keeps about three vectors of the shorter side for each one wanted, and then the result twice.
        let megabytes = (3 * rows.min(columns) as u64 + 2 * rows.max(columns) as u64)
            * rank.min(rows).min(columns) as u64
            / 250_000;
        if megabytes > MOST_MEGABYTES {
            return Err(Error::TooLarge(format!(
                "This SVD would need about {megabytes} MB, and the limit is {MOST_MEGABYTES}. \
                 Lower the dimensions, or raise the minimum count (minCount)."
            )));
        }
        let is_small = exact::fits(rows, columns);
        let mut triplets =
            if is_small { exact::decompose(matrix) } else { lanczos::decompose(matrix, rank, pace).await };
        let order = descending(&triplets.iter().map(|triplet| triplet.value).collect::<Vec<_>>());
        Ok(Self {
            values: order.iter().map(|&at| triplets[at].value).collect(),
            vectors: order
                .iter()
                .map(|&at| with_fixed_sign(std::mem::take(&mut triplets[at].left)))
                .collect(),
            energy: matrix.energy(),
            complete: is_small || order.len() < rank || order.len() == rows.min(columns),
            labels: matrix.counts().words.clone(),
            lengths: matrix.lengths(Axis::Rows).into(),
        })
    }

    /// V = AᵀU Σ⁻¹, from the U of the same matrix.
    pub async fn other_side(&self, matrix: &Weighted, pace: &Pace) -> Self {
        let (rows, columns) = matrix.counts().shape();
        let mut vectors = Vec::new();
        let mut image = vec![Lanes::default(); columns];
        for group in self.vectors.chunks(Lanes::COUNT) {
            pace.report(Task::Compress, vectors.len(), self.values.len()).await;
            let lanes = |row: usize| Lanes::from_fn(|lane| group.get(lane).map_or(0.0, |vector| vector[row]));
            matrix.multiply(Axis::Columns, &(0..rows).map(lanes).collect::<Vec<_>>(), &mut image, pace).await;
            for lane in 0..group.len() {
                let value = self.values[vectors.len()] as f32;
                vectors.push(image.iter().map(|lanes| lanes.as_array()[lane] / value).collect());
            }
        }
        let labels = matrix.counts().contexts.clone();
        let lengths = matrix.lengths(Axis::Columns).into();
        Self { values: self.values.clone(), vectors, labels, lengths, ..*self }
    }

    /// The rows of U Σ^power (or V Σ^power), cut to `rank` dimensions.
    pub async fn embed(&self, rank: usize, power: f64, pace: &Pace) -> Dense {
        let scales = self.scales(rank, power);
        let mut numbers = Vec::with_capacity(self.labels.len() * rank);
        for row in 0..self.labels.len() {
            numbers.extend(self.scaled(row, &scales).map(|x| x as f32));
            if row % 1024 == 0 {
                pace.breathe().await;
            }
        }
        Dense::new(self.labels.clone(), scales.len(), numbers)
    }

    /// One row of [`Self::embed`].
    pub fn row(&self, row: usize, rank: usize, power: f64) -> Vec<f64> {
        self.scaled(row, &self.scales(rank, power)).collect()
    }

    /// What a unit of weight on `row` adds to a new column's vector: that row of U Σ^(power − 1).
    /// Summed over a column of the matrix itself, this gives exactly that column's row of V Σ^power.
    pub fn fold_in(&self, row: usize, rank: usize, power: f64) -> Vec<f64> {
        self.row(row, rank, power - 1.0)
    }

    fn scales(&self, rank: usize, power: f64) -> Vec<f64> {
        self.values.iter().take(rank).map(|value| value.powf(power)).collect()
    }

    fn scaled(&self, row: usize, scales: &[f64]) -> impl Iterator<Item = f64> {
        let entries = self.vectors[..scales.len()].iter().map(move |vector| f64::from(vector[row]));
        let kept: f64 = entries.clone().zip(&self.values).map(|(x, value)| (x * value).powi(2)).sum();
        let survives = self.lengths[row] > 0.0 && kept.sqrt() > VANISHED * self.lengths[row];
        entries.zip(scales).map(move |(x, scale)| if survives { x * scale } else { 0.0 })
    }

    /// What each dimension adds to one cell, given V as `right`.
    pub fn terms(&self, right: &Self, row: usize, column: usize) -> impl Iterator<Item = SvdTerm> {
        self.values.iter().zip(self.vectors.iter().zip(&right.vectors)).map(move |(&value, (u, v))| {
            let left = f64::from(u[row]);
            let right = f64::from(v[column]);
            SvdTerm { left, value, right, product: left * value * right }
        })
    }

    /// The share of the matrix's sum of squares that `rank` dimensions keep.
    pub fn share_kept(&self, rank: usize) -> f64 {
        if self.complete && rank >= self.values.len() {
            return 1.0;
        }
        (self.values.iter().take(rank).map(|value| value * value).sum::<f64>() / self.energy).min(1.0)
    }
}

impl Footprint for Svd {
    fn bytes(&self) -> usize {
        self.labels.len() * (8 + 4 * self.values.len())
    }
}
