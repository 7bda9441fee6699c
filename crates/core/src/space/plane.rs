//! Flattens vectors onto the page.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::unit;
use crate::ranking::descending;
use crate::space::with_fixed_sign;

/// Two directions to look along. Keeping one plane from frame to frame means that only real change moves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Plane {
    pub axes: [Vec<f64>; 2],
}

/// Unit vectors, a row each, less their mean.
fn centred(vectors: &[Vec<f64>], dimensions: usize) -> DMatrix<f64> {
    let mut matrix =
        DMatrix::from_row_iterator(vectors.len(), dimensions, vectors.iter().flat_map(|vector| unit(vector)));
    for mut column in matrix.column_iter_mut() {
        column.add_scalar_mut(-column.mean());
    }
    matrix
}

impl Plane {
    /// The space itself if it has one or two dimensions, else the first two principal components of the
    /// vectors' directions, since the cosine ignores length.
    pub fn fit(vectors: &[Vec<f64>], dimensions: usize) -> Self {
        let mut axes =
            [0, 1].map(|axis| (0..dimensions).map(|at| f64::from(u8::from(at == axis))).collect::<Vec<_>>());
        if dimensions > 2 && vectors.len() > 1 {
            let matrix = centred(vectors, dimensions);
            let eigen = (&matrix * matrix.transpose()).symmetric_eigen();
            for (axis, at) in axes.iter_mut().zip(descending(eigen.eigenvalues.as_slice())) {
                let weights =
                    with_fixed_sign(eigen.eigenvectors.column(at).iter().map(|&x| x as f32).collect());
                let along = |column: usize| {
                    weights.iter().zip(matrix.column(column)).map(|(&w, x)| f64::from(w) * x).sum()
                };
                let direction: Vec<f64> = (0..dimensions).map(along).collect();
                *axis = if eigen.eigenvalues[at] > 1e-10 {
                    unit(&direction).collect()
                } else {
                    vec![0.0; dimensions]
                };
            }
        }
        Self { axes }
    }

    pub fn is_space_itself(&self) -> bool {
        self.axes[0].len() <= 2
    }

    pub fn project(&self, vector: &[f64]) -> [f64; 2] {
        self.axes.each_ref().map(|axis| axis.iter().zip(vector).map(|(a, x)| a * x).sum())
    }

    /// Where a vector goes on a map of directions.
    pub fn place(&self, vector: &[f64]) -> [f64; 2] {
        if self.is_space_itself() {
            self.project(vector)
        } else {
            self.project(&unit(vector).collect::<Vec<_>>())
        }
    }

    /// The share of the variance of these vectors' directions that a map shows, unless it is the space itself.
    pub fn variance_shown(&self, vectors: &[Vec<f64>]) -> Option<f64> {
        let matrix = centred(vectors, self.axes[0].len());
        let shadow = |row: usize| self.project(&matrix.row(row).iter().copied().collect::<Vec<_>>());
        let shown: f64 = (0..vectors.len()).flat_map(shadow).map(|x| x * x).sum();
        let total = matrix.norm_squared();
        (!self.is_space_itself()).then(|| if total > 1e-12 { (shown / total).min(1.0) } else { 1.0 })
    }
}
