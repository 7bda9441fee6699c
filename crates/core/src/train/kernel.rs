//! The arithmetic of a training step: one hidden vector against a few output rows.
//!
//! Rows are taken a few at a time, as many as fit WebAssembly's vector registers. Tiles hold raw pointers,
//! because a word may be drawn twice and its row is then shared.

use std::array::from_fn;

use wide::f32x4;

use super::rows::Rows;

/// Some rows of a matrix.
pub struct Picked<'a, R> {
    pub rows: R,
    pub ids: &'a [u32],
}

/// Sets `scores`, which is padded to fours, to each row's dot product with `hidden`.
#[inline(never)]
pub fn score(hidden: &[f32x4], outputs: Picked<&Rows>, scores: &mut [f32]) {
    for (ids, scores) in outputs.ids.chunks(4).zip(scores.as_chunks_mut::<4>().0) {
        // A short last group repeats its last row, which is cheaper than a branch that cannot be predicted.
        let [a, b, c, d] =
            from_fn(|j| &outputs.rows.packed(ids[j.min(ids.len() - 1)] as usize)[..hidden.len()]);
        let mut sums = [f32x4::ZERO; 4];
        for (at, &h) in hidden.iter().enumerate() {
            sums = [sums[0] + h * a[at], sums[1] + h * b[at], sums[2] + h * c[at], sums[3] + h * d[at]];
        }
        let [a, b, c, d] = f32x4::transpose(sums);
        *scores = ((a + b) + (c + d)).to_array();
    }
}

/// The textbook step for one hidden vector h: `error` starts at 0, and for each output row u, `error` += g·u
/// and then u += g·h.
#[inline(never)]
pub fn descend(hidden: &[f32x4], outputs: Picked<&mut Rows>, gradients: &[f32], error: &mut [f32x4]) {
    assert!(hidden.len() == outputs.rows.stride && error.len() == hidden.len());
    error.fill(f32x4::ZERO);
    by_groups(outputs.ids.len(), |j, size| match size {
        4 => descend_tile(hidden, outputs.rows.pointers::<4>(&outputs.ids[j..]), &gradients[j..], error),
        2 => descend_tile(hidden, outputs.rows.pointers::<2>(&outputs.ids[j..]), &gradients[j..], error),
        _ => descend_tile(hidden, outputs.rows.pointers::<1>(&outputs.ids[j..]), &gradients[j..], error),
    });
}

#[inline(always)]
fn descend_tile<const M: usize>(
    hidden: &[f32x4],
    u: [*mut f32x4; M],
    gradients: &[f32],
    error: &mut [f32x4],
) {
    let g: [f32x4; M] = from_fn(|j| f32x4::splat(gradients[j]));
    for (at, (&h, error)) in hidden.iter().zip(error).enumerate() {
        let mut sum = *error;
        for j in 0..M {
            // SAFETY: the caller checked that rows are as long as `hidden`.
            let output = unsafe { &mut *u[j].add(at) };
            sum += g[j] * *output;
            *output += g[j] * h;
        }
        *error = sum;
    }
}

/// Sets `mean` to the mean of some rows.
#[inline(never)]
pub fn mean(inputs: Picked<&Rows>, mean: &mut [f32x4]) {
    let (share, width) = (f32x4::splat((inputs.ids.len() as f32).recip()), mean.len());
    let row = |at: usize| &inputs.rows.packed(inputs.ids[at] as usize)[..width];
    mean.fill(f32x4::ZERO);
    by_groups(inputs.ids.len(), |i, size| match size {
        4 => add_rows::<4>(from_fn(|j| row(i + j)), share, mean),
        2 => add_rows::<2>(from_fn(|j| row(i + j)), share, mean),
        _ => add_rows([row(i)], share, mean),
    });
}

#[inline(always)]
fn add_rows<const N: usize>(rows: [&[f32x4]; N], share: f32x4, sums: &mut [f32x4]) {
    for (at, sum) in sums.iter_mut().enumerate() {
        *sum += rows[1..].iter().fold(rows[0][at], |total, row| total + row[at]) * share;
    }
}

/// Gives each of the rows behind a mean its equal part of the mean's error.
#[inline(never)]
pub fn share_out(error: &[f32x4], inputs: Picked<&mut Rows>) {
    assert_eq!(error.len(), inputs.rows.stride);
    let share = f32x4::splat((inputs.ids.len() as f32).recip());
    let add = |rows: &[*mut f32x4]| {
        for (at, &error) in error.iter().enumerate() {
            // SAFETY: rows are as long as `error`, in a matrix that is borrowed mutably.
            rows.iter().for_each(|row| unsafe { *row.add(at) += error * share });
        }
    };
    by_groups(inputs.ids.len(), |i, size| match size {
        4 => add(&inputs.rows.pointers::<4>(&inputs.ids[i..])),
        2 => add(&inputs.rows.pointers::<2>(&inputs.ids[i..])),
        _ => add(&inputs.rows.pointers::<1>(&inputs.ids[i..])),
    });
}

/// Cuts `0..count` into fours, a two and a one, and visits each group's start and size.
#[inline(always)]
fn by_groups(count: usize, mut visit: impl FnMut(usize, usize)) {
    (0..count / 4).for_each(|four| visit(4 * four, 4));
    if count & 2 != 0 {
        visit(count & !3, 2);
    }
    if count & 1 != 0 {
        visit(count - 1, 1);
    }
}
