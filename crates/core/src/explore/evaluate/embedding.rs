//! A text's words as unit vectors of any space, sixteen sums at a time. No vector is ever written out, so a sparse
//! space costs only its cells.

use super::Spellings;
use crate::lanes::Lanes;
use crate::normalise::normalise;
use crate::space::{Dense, Space};
use crate::{Axis, Footprint, Labels, Pace};

/// Words between two chances to pause.
const STRETCH: usize = 4096;

pub struct Embedding {
    space: Space,
    rows: Vec<usize>,
    /// One over each word's length, or 0 if it has no vector.
    scales: Vec<f32>,
}

impl Embedding {
    pub async fn new(space: Space, words: &Labels, pace: &Pace) -> Self {
        let spellings = Spellings::of(&space, pace).await;
        Self::matching(space, words, &spellings)
    }

    #[inline(never)]
    fn matching(space: Space, words: &Labels, spellings: &Spellings) -> Self {
        let (mut rows, mut scales) = (Vec::new(), Vec::new());
        for word in words.iter() {
            let folded = || Some(spellings.first[spellings.folded.id(&normalise(word, true))?]);
            let row = space.labels().id(word).or_else(folded).filter(|&row| space.lengths()[row] > 0.0);
            rows.push(row.unwrap_or(0));
            scales.push(row.map_or(0.0, |row| space.lengths()[row].recip() as f32));
        }
        Self { space, rows, scales }
    }

    pub(super) fn dimensions(&self) -> usize {
        self.space.dimensions()
    }

    pub fn has(&self, word: usize) -> bool {
        self.scales[word] > 0.0
    }

    /// Every word's number in one dimension, if the space is dense and has that dimension.
    #[inline(never)]
    pub(super) fn column(&self, dimension: usize) -> Option<Vec<Lanes>> {
        let Space::Dense(dense) = &self.space else { return None };
        let mut column = Vec::with_capacity(self.rows.len());
        for (&row, scale) in self.rows.iter().zip(&self.scales) {
            let number = scale * dense.row(row).get(dimension)?;
            column.push(Lanes::from_fn(|_| number));
        }
        Some(column)
    }

    /// The sum of the words' vectors, each times its weight.
    pub(super) async fn sum(&self, weights: &[Lanes], pace: &Pace) -> Vec<Lanes> {
        let mut sum = zeros(self.space.dimensions());
        match &self.space {
            Space::Sparse(matrix, _) => {
                matrix.multiply(Axis::Columns, &self.by_row(weights), &mut sum, pace).await
            }
            Space::Dense(dense) => {
                for first in (0..weights.len()).step_by(STRETCH) {
                    self.add_rows(dense, first, weights, &mut sum);
                    pace.breathe().await;
                }
            }
        }
        sum
    }

    /// Each word's dot product with `direction`.
    pub(super) async fn project(&self, direction: &[Lanes], pace: &Pace) -> Vec<Lanes> {
        match &self.space {
            Space::Dense(dense) => self.by_word(&dense.times_paced(&self.rows, direction, pace).await, false),
            Space::Sparse(matrix, _) => {
                let mut products = zeros(self.space.lengths().len());
                matrix.multiply(Axis::Rows, direction, &mut products, pace).await;
                self.by_word(&products, true)
            }
        }
    }

    #[inline(never)]
    fn add_rows(&self, dense: &Dense, first: usize, weights: &[Lanes], sum: &mut [Lanes]) {
        for (word, &weight) in weights.iter().enumerate().skip(first).take(STRETCH) {
            if weight.as_array().iter().any(|&lane| lane != 0.0) {
                let weight = Lanes::default().add_scaled(self.scales[word], weight);
                sum.iter_mut()
                    .zip(dense.row(self.rows[word]))
                    .for_each(|(sum, &x)| *sum = sum.add_scaled(x, weight));
            }
        }
    }

    #[inline(never)]
    fn by_row(&self, weights: &[Lanes]) -> Vec<Lanes> {
        let mut by_row = zeros(self.space.lengths().len());
        for ((&row, &scale), &weight) in self.rows.iter().zip(&self.scales).zip(weights) {
            by_row[row] = by_row[row].add_scaled(scale, weight);
        }
        by_row
    }

    #[inline(never)]
    fn by_word(&self, products: &[Lanes], are_by_row: bool) -> Vec<Lanes> {
        let mut by_word = zeros(self.rows.len());
        for (word, scaled) in by_word.iter_mut().enumerate() {
            *scaled = scaled
                .add_scaled(self.scales[word], products[if are_by_row { self.rows[word] } else { word }]);
        }
        by_word
    }
}

#[inline(never)]
pub(super) fn zeros(length: usize) -> Vec<Lanes> {
    vec![Lanes::default(); length]
}

impl Footprint for Embedding {
    fn bytes(&self) -> usize {
        match &self.space {
            Space::Sparse(matrix, _) => matrix.bytes() + matrix.counts().bytes(),
            Space::Dense(dense) => dense.bytes(),
        }
    }
}
