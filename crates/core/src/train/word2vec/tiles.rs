//! The small matrix products of a skip-gram window, on a few input rows H and a few output rows U.
//!
//! They work on tiles of two inputs by three outputs, the most that fits WebAssembly's vector registers
//! without spilling. Tiles hold raw pointers, because a word may be drawn twice and its row is then shared.
//!
//! A step is one window. Letting two share their noise words saves a fifth of the time, but acts like half as many noise
//! words: on 16 million words it costs one to three points of analogies. Taking the centre as the input costs more.
//! Fetching rows further ahead hides none of the wait for them.

use std::array::from_fn;

use wide::f32x4;

use crate::train::kernel::Picked;
use crate::train::rows::Rows;

/// Calls `$tile::<N, M>` for each tile, with its inputs' and outputs' ids and its corner in an inputs × outputs table.
macro_rules! for_each_tile {
    ($tile:ident($inputs:expr, $outputs:expr, $($argument:expr),*)) => {
let mut i = 0;
let width = $outputs.len();
        while i < $inputs.len() {
            // One word twice in a tile would have its first change overwritten by its second.
            let height = if $inputs.get(i + 1).is_some_and(|next| *next != $inputs[i]) { 2 } else { 1 };
            for j in (0..width).step_by(3) {
let inputs = &$inputs[i..];
let outputs = &$outputs[j..];
let corner = i * width + j;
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
    // SAFETY: the strides are equal.
    unsafe {
        for_each_tile!(score_tile(inputs.ids, outputs.ids, inputs.rows, outputs.rows, scores));
    }
}

/// # Safety
///
/// `inputs` and `outputs` must have the same stride.
#[inline(always)]
unsafe fn score_tile<const N: usize, const M: usize>(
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
        let [a, b, c, d] = f32x4::transpose(from_fn(|j| sums[j.min(M - 1)]));
        scores[corner + i * width..][..M].copy_from_slice(&((a + b) + (c + d)).to_array()[..M]);
    }
}

/// With `gradients` G laid out like the scores, adds G U to the inputs and Gᵀ H to the outputs.
/// Rows change in place, so as in word2vec a later tile sees what an earlier one did.
#[inline(never)]
pub fn descend(inputs: Picked<&mut Rows>, outputs: Picked<&mut Rows>, gradients: &[f32]) {
    assert_eq!(inputs.rows.stride, outputs.rows.stride);
    // SAFETY: the strides are equal.
    unsafe {
        for_each_tile!(descend_tile(inputs.ids, outputs.ids, inputs.rows, outputs.rows, gradients));
    }
}

/// # Safety
///
/// `inputs` and `outputs` must have the same stride.
#[inline(always)]
unsafe fn descend_tile<const N: usize, const M: usize>(
    input_ids: &[u32],
    output_ids: &[u32],
    corner: usize,
    width: usize,
    inputs: &mut Rows,
    outputs: &mut Rows,
    gradients: &[f32],
) {
    let stride = inputs.stride;
    let h = inputs.pointers::<N>(input_ids);
    let u = outputs.pointers::<M>(output_ids);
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
