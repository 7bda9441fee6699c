//! Products of panels, which are sixteen long vectors held as [`Lanes`].

use nalgebra::DMatrix;

use crate::lanes::Lanes;

/// Rows summed in `f32` before the sum moves to `f64`. They also fit the first-level cache.
const RUN: usize = 128;
const WIDTH: usize = Lanes::COUNT;

/// aᵀb
pub fn inner_products(a: &[Lanes], b: &[Lanes]) -> DMatrix<f64> {
    let mut products = DMatrix::zeros(WIDTH, WIDTH);
    for (a, b) in a.chunks(RUN).zip(b.chunks(RUN)) {
        for row in (0..WIDTH).step_by(2) {
            let mut upper = Lanes::default();
            let mut lower = Lanes::default();
            for (a, &b) in a.iter().zip(b) {
                upper = upper.add_scaled(a.as_array()[row], b);
                lower = lower.add_scaled(a.as_array()[row + 1], b);
            }
            for column in 0..WIDTH {
                products[(row, column)] += f64::from(upper.as_array()[column]);
                products[(row + 1, column)] += f64::from(lower.as_array()[column]);
            }
        }
    }
    products
}

/// target += source × the 16 by 16 matrix with these entries
pub fn add_product(target: &mut [Lanes], source: &[Lanes], entry: impl Fn(usize, usize) -> f64) {
    let matrix: [Lanes; WIDTH] =
        std::array::from_fn(|row| Lanes::from_fn(|column| entry(row, column) as f32));
    add_rows(target, source, &matrix);
}

#[inline(never)]
fn add_rows(target: &mut [Lanes], source: &[Lanes], matrix: &[Lanes; WIDTH]) {
    // Two rows at a time halve the loads. Panels always have an even length.
    for (target, source) in target.as_chunks_mut::<2>().0.iter_mut().zip(source.as_chunks::<2>().0) {
        let [mut upper, mut lower] = *target;
        // Hiding the length keeps the loop rolled. Unrolled, the matrix is hoisted into registers that do not exist.
        for (at, &row) in matrix[..std::hint::black_box(WIDTH)].iter().enumerate() {
            upper = upper.add_scaled(source[0].as_array()[at], row);
            lower = lower.add_scaled(source[1].as_array()[at], row);
        }
        *target = [upper, lower];
    }
}

/// Replaces `panel` with an orthonormal basis of its span, and gives the smallest squared length that any
/// unit combination of its vectors had. Directions with no length at all are drawn from `random`.
pub fn orthonormalise(panel: &mut Vec<Lanes>, random: &mut impl FnMut() -> f32) -> f64 {
    let gram = inner_products(panel, panel).symmetric_eigen();
    // Below this, a direction is rounding error. Scaling it less than fully leaves it to the next round.
    let floor = gram.eigenvalues.max() * 1e-7;
    if floor < 1e-30 || floor.is_nan() {
        panel.iter_mut().for_each(|lanes| *lanes = Lanes::from_fn(|_| random()));
        return 0.0;
    }
    let mut basis = vec![Lanes::default(); panel.len()];
    if gram.eigenvalues.min() < floor {
        let size = (panel.len() as f32).sqrt().recip();
        let noise = |lane: usize| if gram.eigenvalues[lane] < floor { size * 1e-3 } else { 0.0 };
        basis.iter_mut().for_each(|lanes| *lanes = Lanes::from_fn(|lane| noise(lane) * random()));
    }
    let scales = gram.eigenvalues.map(|value| value.max(floor).sqrt().recip());
    add_product(&mut basis, panel, |row, column| gram.eigenvectors[(row, column)] * scales[column]);
    *panel = basis;
    gram.eigenvalues.min()
}
