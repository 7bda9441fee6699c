//! The small matrix products of a training step, on a few input rows H and a few output rows U.
//!
//! They work on tiles of two inputs by three outputs, the most that fits WebAssembly's vector registers
//! without spilling. Tiles hold raw pointers, because a word may be drawn twice and its row is then shared.

use std::array::from_fn;

use wide::f32x4;

use super::rows::Rows;

/// Some rows of a matrix.
pub struct Picked<'a, R> {
    pub rows: R,
    pub ids: &'a [u32],
}

/// Calls `$tile::<N, M>` for each tile, with its inputs' and outputs' ids and its corner in an inputs × outputs table.
macro_rules! for_each_tile {
    ($tile:ident($inputs:expr, $outputs:expr, $($argument:expr),*)) => {
        let (mut i, width) = (0, $outputs.len());
        while i < $inputs.len() {
            // One word twice in a tile would have its first change overwritten by its second.
            let height = if $inputs.get(i + 1).is_some_and(|next| *next != $inputs[i]) { 2 } else { 1 };
            for j in (0..width).step_by(3) {
                let (inputs, outputs, corner) = (&$inputs[i..], &$outputs[j..], i * width + j);
                match (height, width - j) {
                    (2, 3..) => $tile::<2, 3>(inputs, outputs, corner, width, $($argument),*),
                    (2, 2) => $tile::<2, 2>(inputs, outputs, corner, width, $($argument),*),
                    (2, _) => $tile::<2, 1>(inputs, outputs, corner, width, $($argument),*),
                    (_, 3..) => $tile::<1, 3>(inputs, outputs, corner, width, $($argument),*),
                    (_, 2) => $tile::<1, 2>(inputs, outputs, corner, width, $($argument),*),
                    _ => $tile::<1, 1>(inputs, outputs, corner, width, $($argument),*),
                }
            }
            i += height;
        }
    };
}

/// Sets `scores` to H Uᵀ, row by row.
#[inline(never)]
pub fn score(inputs: Picked<&Rows>, outputs: Picked<&Rows>, scores: &mut [f32]) {
    assert_eq!(inputs.rows.stride, outputs.rows.stride);
    for_each_tile!(score_tile(inputs.ids, outputs.ids, inputs.rows, outputs.rows, scores));
}

#[inline(always)]
fn score_tile<const N: usize, const M: usize>(
    input_ids: &[u32],
    output_ids: &[u32],
    corner: usize,
    width: usize,
    inputs: &Rows,
    outputs: &Rows,
    scores: &mut [f32],
) {
    let h: [*const f32x4; N] = from_fn(|i| inputs.packed(input_ids[i] as usize).as_ptr());
    let u: [*const f32x4; M] = from_fn(|j| outputs.packed(output_ids[j] as usize).as_ptr());
    let mut sums = [[f32x4::ZERO; M]; N];
    for at in 0..inputs.stride {
        // SAFETY: every pointer starts a row of `stride` vectors.
        let (h, u): ([f32x4; N], [f32x4; M]) =
            unsafe { (from_fn(|i| *h[i].add(at)), from_fn(|j| *u[j].add(at))) };
        for i in 0..N {
            for j in 0..M {
                sums[i][j] += h[i] * u[j];
            }
        }
    }
    for (i, sums) in sums.into_iter().enumerate() {
        scores[corner + i * width..][..M].copy_from_slice(&sums.map(f32x4::reduce_add));
    }
}

/// With `gradients` G laid out like the scores, adds G U to the inputs and Gᵀ H to the outputs.
/// Rows change in place, so as in word2vec a later tile sees what an earlier one did.
#[inline(never)]
pub fn descend(inputs: Picked<&mut Rows>, outputs: Picked<&mut Rows>, gradients: &[f32]) {
    assert_eq!(inputs.rows.stride, outputs.rows.stride);
    for_each_tile!(descend_tile(inputs.ids, outputs.ids, inputs.rows, outputs.rows, gradients));
}

#[inline(always)]
fn descend_tile<const N: usize, const M: usize>(
    input_ids: &[u32],
    output_ids: &[u32],
    corner: usize,
    width: usize,
    inputs: &mut Rows,
    outputs: &mut Rows,
    gradients: &[f32],
) {
    let (stride, h, u) = (inputs.stride, inputs.pointers::<N>(input_ids), outputs.pointers::<M>(output_ids));
    let g: [[f32x4; M]; N] = from_fn(|i| from_fn(|j| f32x4::splat(gradients[corner + i * width + j])));
    for at in 0..stride {
        // SAFETY: every pointer starts a row of `stride` vectors, in a matrix that is borrowed mutably.
        unsafe {
            let before: [f32x4; N] = from_fn(|i| *h[i].add(at));
            let mut after = before;
            for j in 0..M {
                let output = *u[j].add(at);
                *u[j].add(at) = (0..N).fold(output, |sum, i| sum + g[i][j] * before[i]);
                (0..N).for_each(|i| after[i] += g[i][j] * output);
            }
            (0..N).for_each(|i| *h[i].add(at) = after[i]);
        }
    }
}

/// The textbook step for one hidden vector h: `error` starts at 0, and for each output row u, `error` += g·u
/// and then u += g·h.
#[inline(never)]
pub fn descend_exactly(hidden: &[f32x4], outputs: Picked<&mut Rows>, gradients: &[f32], error: &mut [f32x4]) {
    assert!(hidden.len() == outputs.rows.stride && error.len() == hidden.len());
    error.fill(f32x4::ZERO);
    by_threes(outputs.ids.len(), |j, three| match three {
        true => exact_tile(hidden, outputs.rows.pointers::<3>(&outputs.ids[j..]), &gradients[j..], error),
        false => exact_tile(hidden, outputs.rows.pointers::<1>(&outputs.ids[j..]), &gradients[j..], error),
    });
}

#[inline(always)]
fn exact_tile<const M: usize>(hidden: &[f32x4], u: [*mut f32x4; M], gradients: &[f32], error: &mut [f32x4]) {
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
    let (share, row) = (f32x4::splat((inputs.ids.len() as f32).recip()), |at: usize| {
        inputs.rows.packed(inputs.ids[at] as usize)
    });
    mean.fill(f32x4::ZERO);
    by_threes(inputs.ids.len(), |i, three| match three {
        true => mean
            .iter_mut()
            .zip(row(i))
            .zip(row(i + 1))
            .zip(row(i + 2))
            .for_each(|(((sum, &a), &b), &c)| *sum += (a + b + c) * share),
        false => mean.iter_mut().zip(row(i)).for_each(|(sum, &a)| *sum += a * share),
    });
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
    by_threes(inputs.ids.len(), |i, three| match three {
        true => add(&inputs.rows.pointers::<3>(&inputs.ids[i..])),
        false => add(&inputs.rows.pointers::<1>(&inputs.ids[i..])),
    });
}

/// Visits the start of each whole three in `0..count`, and then each one left over.
#[inline(always)]
fn by_threes(count: usize, mut visit: impl FnMut(usize, bool)) {
    (0..count / 3).for_each(|three| visit(3 * three, true));
    (count / 3 * 3..count).for_each(|one| visit(one, false));
}
