//! Orthogonal Procrustes.

use nalgebra::DMatrix;

/// The rotation or reflection R, row by row, that brings `from` × R closest to `to`: with fromᵀ to = U S Vᵀ, it is U Vᵀ.
/// Both hold their vectors row by row.
pub fn best_rotation(from: &[f64], to: &[f64], dimensions: usize) -> Vec<f64> {
    let [from, to] =
        [from, to].map(|rows| DMatrix::from_column_slice(dimensions, rows.len() / dimensions, rows));
    let svd = (from * to.transpose()).svd(true, true);
    let rotation = svd.u.expect("it was asked for") * svd.v_t.expect("it was asked for");
    rotation.transpose().as_slice().into()
}

/// Each row times a rotation.
pub fn rotate(rows: &[f64], rotation: &[f64], dimensions: usize) -> Vec<f64> {
    let columns = DMatrix::from_column_slice(dimensions, rows.len() / dimensions, rows);
    (DMatrix::from_column_slice(dimensions, dimensions, rotation) * columns).as_slice().into()
}
