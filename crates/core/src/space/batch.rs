//! Many vectors against many, sixteen at a time, which is what makes test sets and maps quick.

use std::rc::Rc;

use super::{Dense, Space, unit};
use crate::lanes::Lanes;
use crate::{Error, Pace, Result};

/// Multiplications between two chances to pause.
const STRETCH: usize = 1 << 19;
const MOST_COPIED_NUMBERS: usize = 60_000_000;

/// Up to sixteen vectors side by side.
pub(crate) fn panel<V: AsRef<[f32]>>(vectors: &[V], dimensions: usize) -> Vec<Lanes> {
    let across = |at| Lanes::from_fn(|lane| vectors.get(lane).map_or(0.0, |vector| vector.as_ref()[at]));
    (0..dimensions).map(across).collect()
}

impl Dense {
    /// Adds to `products` each of these rows' dot products with the panel.
    #[inline(never)]
    pub(crate) fn times(&self, rows: &[usize], panel: &[Lanes], products: &mut Vec<Lanes>) {
        // Two rows at a time halve the loads.
        for pair in rows.chunks(2) {
            let first = self.row(pair[0]);
            let second = self.row(pair[pair.len() - 1]);
            let mut upper = Lanes::default();
            let mut lower = Lanes::default();
            for ((&x, &y), &lanes) in first.iter().zip(second).zip(panel) {
                upper = upper.add_scaled(x, lanes);
                lower = lower.add_scaled(y, lanes);
            }
            products.extend(&[upper, lower][..pair.len()]);
        }
    }

    pub(crate) async fn times_paced(&self, rows: &[usize], panel: &[Lanes], pace: &Pace) -> Vec<Lanes> {
        let mut products = Vec::with_capacity(rows.len());
        for rows in rows.chunks((STRETCH / self.dimensions).max(2)) {
            self.times(rows, panel, &mut products);
            pace.breathe().await;
        }
        products
    }
}

impl Space {
    /// A vector at length 1, or zeros.
    pub fn unit(&self, id: usize) -> Vec<f64> {
        unit(&self.vector(id)).collect()
    }

    /// Each query's cosine with every vector; 0 with a zero vector.
    pub async fn cosines(&self, queries: &[Vec<f64>], pace: &Pace) -> Vec<Vec<f32>> {
        let all: Vec<usize> = (0..self.labels().len()).collect();
        let mut cosines = Vec::new();
        for group in queries.chunks(Lanes::COUNT) {
            let units: Vec<Vec<f32>> = group.iter().map(|query| narrow(query)).collect();
            let panel = panel(&units, self.dimensions());
            let products = match self {
                Self::Dense(dense) => dense.times_paced(&all, &panel, pace).await,
                Self::Sparse(matrix, axis) => {
                    let mut products = vec![Lanes::default(); all.len()];
                    matrix.multiply(*axis, &panel, &mut products, pace).await;
                    products
                }
            };
            cosines.extend(over_lengths(&products, self.lengths(), group.len()));
        }
        cosines
    }

    /// The mean of all unit vectors: the direction that every word shares.
    pub async fn centre(&self, pace: &Pace) -> Vec<f64> {
        let count = self.lengths().iter().filter(|&&length| length > 0.0).count() as f64;
        let weight = |&length: &f64| if length > 0.0 { 1.0 / (length * count) } else { 0.0 };
        let weights: Vec<f64> = self.lengths().iter().map(weight).collect();
        match self {
            Self::Sparse(matrix, axis) => matrix.dots(axis.other(), &weights, pace).await,
            Self::Dense(dense) => weighted_sum(dense, &weights),
        }
    }

    /// These distinct vectors at length 1, as a space of their own.
    pub async fn units(&self, ids: &[usize], pace: &Pace) -> Result<Dense> {
        let dimensions = self.dimensions();
        if ids.len().saturating_mul(dimensions) > MOST_COPIED_NUMBERS {
            let reason =
                format!("{} words of {dimensions} dimensions are too many. Choose fewer, or SVD.", ids.len());
            return Err(Error::TooLarge(reason));
        }
        let mut numbers = Vec::with_capacity(ids.len() * dimensions);
        for ids in ids.chunks(1 + STRETCH / 8 / dimensions) {
            self.push_units(ids, &mut numbers);
            pace.breathe().await;
        }
        Ok(Dense::new(Rc::new(self.labels().select(ids)), dimensions, numbers))
    }

    #[inline(never)]
    fn push_units(&self, ids: &[usize], numbers: &mut Vec<f32>) {
        ids.iter().for_each(|&id| numbers.extend(narrow(&self.vector(id))));
    }
}

#[inline(never)]
fn narrow(vector: &[f64]) -> Vec<f32> {
    unit(vector).map(|x| x as f32).collect()
}

#[inline(never)]
fn over_lengths(products: &[Lanes], lengths: &[f64], lanes: usize) -> Vec<Vec<f32>> {
    let mut cosines = vec![vec![0.0; products.len()]; lanes];
    for (id, (products, &length)) in products.iter().zip(lengths).enumerate().filter(|(_, row)| *row.1 > 0.0)
    {
        let scale = length.recip() as f32;
        for (cosines, product) in cosines.iter_mut().zip(products.as_array()) {
            cosines[id] = product * scale;
        }
    }
    cosines
}

#[inline(never)]
fn weighted_sum(dense: &Dense, weights: &[f64]) -> Vec<f64> {
    let mut sum = vec![0.0; dense.dimensions];
    for (row, weight) in weights.iter().enumerate() {
        sum.iter_mut().zip(dense.row(row)).for_each(|(sum, &x)| *sum += weight * f64::from(x));
    }
    sum
}
