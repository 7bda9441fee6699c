//! The two directions in which many vectors vary most.

use nalgebra::DMatrix;

use super::Place;
use crate::ranking::descending;
use crate::space::{Dense, dot, with_fixed_sign};
use crate::{Pace, Task};

/// Multiplications for the covariance. Past this, it is taken from evenly spaced rows.
const BUDGET: f64 = 6e9;
const SPARE_DIRECTIONS: usize = 14;
const ROUNDS: usize = 60;

/// Each row's place, and the share of the variance that the places keep.
pub async fn principal_components(units: &Dense, pace: &Pace) -> (Vec<Place>, f64) {
    let size = units.labels.len();
    let dimensions = units.dimensions;
    let stride = (size as f64 * (dimensions as f64).powi(2) / BUDGET).ceil().max(1.0) as usize;
    let rows: Vec<usize> = (0..size).step_by(stride).collect();
    let mean = mean_of(units, &rows);
    let mut covariance = DMatrix::zeros(dimensions, dimensions);
    let stretch = (1 << 25) / dimensions.pow(2) + 8;
    for (at, some) in rows.chunks(stretch).enumerate() {
        add_covariance(&mut covariance, units, some, &mean);
        pace.report(Task::Lay, at * stretch, rows.len()).await;
    }
    // Subspace iteration, since only two of what may be thousands of directions are wanted.
    let width = dimensions.min(2 + SPARE_DIRECTIONS);
    let mut basis =
        DMatrix::from_fn(dimensions, width, |row, column| ((1 + row * width + column) as f32).powi(2).sin());
    for _ in 0..ROUNDS {
        basis = sharpened(&covariance, &basis);
        pace.breathe().await;
    }
    let eigen = (basis.transpose() * &covariance * &basis).cast::<f64>().symmetric_eigen();
    let order = descending(eigen.eigenvalues.as_slice());
    let directions = basis * eigen.eigenvectors.cast::<f32>();
    let axes = [0, 1].map(|axis| match order.get(axis) {
        Some(&at) => with_fixed_sign(directions.column(at).iter().copied().collect()),
        None => vec![0.0; dimensions],
    });
    let shown = order.iter().take(2).map(|&at| eigen.eigenvalues[at]).sum::<f64>();
    let total = covariance.trace();
    (project(units, &axes, &mean), if total > 1e-9 { (shown / f64::from(total)).min(1.0) } else { 1.0 })
}

#[inline(never)]
fn mean_of(units: &Dense, rows: &[usize]) -> Vec<f32> {
    let mut sum = vec![0.0; units.dimensions];
    for &row in rows {
        sum.iter_mut().zip(units.row(row)).for_each(|(sum, &x)| *sum += f64::from(x));
    }
    sum.iter().map(|sum| (sum / rows.len() as f64) as f32).collect()
}

#[inline(never)]
fn add_covariance(covariance: &mut DMatrix<f32>, units: &Dense, rows: &[usize], mean: &[f32]) {
    let centred = DMatrix::from_fn(mean.len(), rows.len(), |at, row| units.row(rows[row])[at] - mean[at]);
    covariance.gemm(1.0, &centred, &centred.transpose(), 1.0);
}

#[inline(never)]
fn sharpened(covariance: &DMatrix<f32>, basis: &DMatrix<f32>) -> DMatrix<f32> {
    // The small share of the basis itself keeps it whole where the covariance has too low a rank.
    (covariance * basis + basis * (1e-5 * covariance.trace() + 1e-12)).qr().q()
}

#[inline(never)]
fn project(units: &Dense, axes: &[Vec<f32>; 2], mean: &[f32]) -> Vec<Place> {
    let middle = axes.each_ref().map(|axis| dot(axis, mean));
    (0..units.labels.len()).map(|row| [0, 1].map(|at| dot(&axes[at], units.row(row)) - middle[at])).collect()
}
