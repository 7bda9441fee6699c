//! Flattens a few vectors onto the page.

use nalgebra::DMatrix;

use super::{Size, descending};
use crate::svd::with_fixed_sign;

pub struct Plane {
    pub points: Vec<[f64; 2]>,
    /// The share of the vectors' variance that the picture shows; absent if it is the space itself.
    pub variance_shown: Option<f64>,
}

impl Plane {
    /// Vectors of one or two dimensions as they are. Longer ones are scaled to length 1, since the cosine
    /// ignores length, and shown on their first two principal components.
    pub fn of(vectors: &[Vec<f64>]) -> Self {
        let dimensions = vectors.first().map_or(0, Vec::len);
        if dimensions <= 2 {
            let points =
                vectors.iter().map(|vector| [vector[0], vector.get(1).copied().unwrap_or(0.0)]).collect();
            return Self { points, variance_shown: None };
        }
        let lengths: Vec<f64> =
            vectors.iter().map(|vector| Size::of(vector).length.max(f64::MIN_POSITIVE)).collect();
        let mut centred =
            DMatrix::from_fn(vectors.len(), dimensions, |row, column| vectors[row][column] / lengths[row]);
        for mut column in centred.column_iter_mut() {
            column.add_scalar_mut(-column.mean());
        }
        let eigen = (&centred * centred.transpose()).symmetric_eigen();
        let order = descending(eigen.eigenvalues.as_slice());
        let (mut points, mut shown) = (vec![[0.0; 2]; vectors.len()], 0.0);
        for (axis, &at) in order.iter().take(2).enumerate() {
            let variance = eigen.eigenvalues[at].max(0.0);
            let component =
                with_fixed_sign(eigen.eigenvectors.column(at).iter().map(|&x| x as f32).collect());
            points
                .iter_mut()
                .zip(component)
                .for_each(|(point, x)| point[axis] = f64::from(x) * variance.sqrt());
            shown += variance;
        }
        let total = eigen.eigenvalues.sum();
        Self { points, variance_shown: Some(if total > 1e-12 { (shown / total).min(1.0) } else { 1.0 }) }
    }

    /// Turns or mirrors a projection to lie closest to where its points were, so that only real change moves.
    pub fn align(&mut self, before: &[Option<[f64; 2]>]) {
        if self.variance_shown.is_none() {
            return;
        }
        let [mut xx, mut xy, mut yx, mut yy] = [0.0; 4];
        for ([x, y], [to_x, to_y]) in
            self.points.iter().zip(before).filter_map(|(now, before)| Some((now, (*before)?)))
        {
            [xx, xy, yx, yy] = [xx + x * to_x, xy + x * to_y, yx + y * to_x, yy + y * to_y];
        }
        let (turned, mirrored) = ((xx + yy, xy - yx), (xx - yy, xy + yx));
        let size = |(cos, sin): (f64, f64)| cos.hypot(sin);
        let (flip, fit) = if size(mirrored) > size(turned) { (-1.0, mirrored) } else { (1.0, turned) };
        if size(fit) > 1e-12 {
            let (cos, sin) = (fit.0 / size(fit), fit.1 / size(fit));
            for [x, y] in &mut self.points {
                (*x, *y) = (cos * *x - sin * flip * *y, sin * *x + cos * flip * *y);
            }
        }
    }
}
