//! The two loops that an LSTM needs besides those of [`kernel`](crate::train::kernel).

use std::array::from_fn;

use wide::f32x4;

use crate::train::kernel::Picked;
use crate::train::rows::Rows;

/// Sets `sum` to the sum of some rows, each times its weight.
#[inline(never)]
pub fn combine(weights: &[f32], Picked { rows, ids }: Picked<&Rows>, sum: &mut [f32x4]) {
    let last = ids.iter().fold(0, |last, &id| id.max(last)) as usize;
    assert!(sum.len() == rows.stride && last < rows.count());
    let mut at = 0;
    while at < sum.len() {
        let first = rows.packed.as_ptr().wrapping_add(at);
        let rest = &mut sum[at..];
        // SAFETY: every id is a row, and a tile is no wider than what is left of one.
        at += unsafe {
            match rest.len() {
                9 => combine_tile::<9>(weights, ids, first, rows.stride, rest),
                8.. => combine_tile::<8>(weights, ids, first, rows.stride, rest),
                4.. => combine_tile::<4>(weights, ids, first, rows.stride, rest),
                _ => combine_tile::<1>(weights, ids, first, rows.stride, rest),
            }
        };
    }
}

/// Fills the first `N` of `sum`, which stay in registers meanwhile, and gives `N`.
///
/// # Safety
///
/// For each id, `first + id × stride` must be valid for reads of `N` vectors.
#[inline(always)]
unsafe fn combine_tile<const N: usize>(
    weights: &[f32],
    ids: &[u32],
    first: *const f32x4,
    stride: usize,
    sum: &mut [f32x4],
) -> usize {
    let mut sums = [f32x4::ZERO; N];
    for (&weight, &id) in weights.iter().zip(ids) {
        let weight = f32x4::splat(weight);
        // SAFETY: as the caller promises.
        sums = from_fn(|j| sums[j] + weight * unsafe { *first.add(id as usize * stride + j) });
    }
    sum[..N].copy_from_slice(&sums);
    N
}

/// AdaGrad: each number moves by rate × its error ÷ √(1 + the sum of its squared errors so far).
#[inline(never)]
pub fn adagrad(row: &mut [f32x4], squares: &mut [f32x4], errors: &[f32x4], rate: f32) {
    for ((number, square), &error) in row.iter_mut().zip(squares).zip(errors) {
        *square += error * error;
        *number += error * rate / (*square + 1.0).sqrt();
    }
}
