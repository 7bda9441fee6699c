//! The whole decomposition of a small matrix, in `f64`.

use nalgebra::DMatrix;

use super::Triplet;
use crate::Axis;
use crate::weight::Weighted;

/// Singular values below this share of the largest are rounding error in the Gram matrix.
const NOISE: f64 = 2e-7;

pub fn fits(rows: usize, columns: usize) -> bool {
    rows.min(columns) <= 160 && rows.saturating_mul(columns) <= 100_000
}

pub fn decompose(matrix: &Weighted) -> Vec<Triplet> {
    let (rows, columns) = matrix.counts().shape();
    let dense =
        DMatrix::from_row_iterator(rows, columns, (0..rows).flat_map(|row| matrix.line(Axis::Rows, row)));
    let transposed = dense.transpose();
    let tall = columns <= rows;
    let eigen = if tall { &transposed * &dense } else { &dense * &transposed }.symmetric_eigen();
    let images = if tall { &dense } else { &transposed } * &eigen.eigenvectors;
    let values: Vec<f64> = images.column_iter().map(|image| image.norm()).collect();
    let floor = NOISE * values.iter().fold(0.0, |a, &b| b.max(a));
    let triplet = |(index, &value): (usize, &f64)| {
        let (source, scale) = if tall { (&images, value) } else { (&eigen.eigenvectors, 1.0) };
        Triplet { value, left: source.column(index).iter().map(|x| (x / scale) as f32).collect() }
    };
    values.iter().enumerate().filter(|&(_, &value)| value > floor).map(triplet).collect()
}
