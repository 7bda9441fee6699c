//! Directions made of words, how lists of words lean along them, and taking that out.

mod weat;

use nalgebra::DMatrix;
pub use weat::Weat;

use crate::ranking::descending;
use crate::space::{add_scaled, inner, unit};

pub type Pair = [Vec<f64>; 2];

fn difference([first, second]: &Pair) -> Vec<f64> {
    unit(first).zip(unit(second)).map(|(x, y)| x - y).collect()
}

/// A unit vector that points from the pairs' second words to their first.
pub struct Direction {
    pub vector: Vec<f64>,
    /// The share of the pairs' differences that each principal component holds, largest first.
    pub shares: Vec<f64>,
}

impl Direction {
    /// The first principal component of the pairs, each centred on its own middle (Bolukbasi et al. 2016).
    /// For one pair that is their difference. There is none if no pair differs.
    pub fn of(pairs: &[Pair]) -> Option<Self> {
        let differences: Vec<Vec<f64>> = pairs.iter().map(difference).collect();
        let gram = DMatrix::from_fn(pairs.len(), pairs.len(), |a, b| inner(&differences[a], &differences[b]));
        let total = Some(gram.trace()).filter(|&total| total > 1e-12)?;
        let eigen = gram.symmetric_eigen();
        let order = descending(eigen.eigenvalues.as_slice());
        let weights = eigen.eigenvectors.column(order[0]);
        let mut vector = vec![0.0; differences[0].len()];
        let sign = weights.sum().signum();
        weights
            .iter()
            .zip(&differences)
            .for_each(|(weight, part)| add_scaled(&mut vector, sign * weight, part));
        let shares = order.iter().map(|&at| eigen.eigenvalues[at].max(0.0) / total).collect();
        Some(Self { vector: unit(&vector).collect(), shares })
    }

    /// The plain mean of the pairs' differences.
    pub fn mean_of(pairs: &[Pair]) -> Option<Self> {
        let mut sum = vec![0.0; pairs.first()?[0].len()];
        pairs.iter().for_each(|pair| add_scaled(&mut sum, 1.0, &difference(pair)));
        (inner(&sum, &sum) > 1e-12).then(|| Self { vector: unit(&sum).collect(), shares: Vec::new() })
    }

    /// The cosine with this direction.
    pub fn lean(&self, vector: &[f64]) -> f64 {
        unit(vector).zip(&self.vector).map(|(x, y)| x * y).sum()
    }

    fn without(&self, mut vector: Vec<f64>) -> Vec<f64> {
        let along = inner(&vector, &self.vector);
        add_scaled(&mut vector, -along, &self.vector);
        vector
    }

    /// The unit vector that is left when this direction is projected out.
    pub fn neutralise(&self, vector: &[f64]) -> Vec<f64> {
        unit(&self.without(unit(vector).collect())).collect()
    }

    /// Two unit vectors that differ only along this direction, and lie equally far along it.
    pub fn equalise(&self, pair: &Pair) -> Pair {
        let middle = self.without(unit(&pair[0]).zip(unit(&pair[1])).map(|(x, y)| (x + y) / 2.0).collect());
        let reach =
            (1.0 - inner(&middle, &middle)).max(0.0).sqrt() * inner(&difference(pair), &self.vector).signum();
        [reach, -reach].map(|reach| {
            let mut vector = middle.clone();
            add_scaled(&mut vector, reach, &self.vector);
            vector
        })
    }
}
