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

/// A real word and the usual five noise words make one tile.
const WIDEST: usize = 6;

/// Sets `scores` to each row's dot product with `hidden`.
#[inline(never)]
pub fn score(hidden: &[f32x4], outputs: Picked<&Rows>, scores: &mut [f32]) {
    assert_eq!(hidden.len(), outputs.rows.stride);
    for (ids, scores) in outputs.ids.chunks(WIDEST).zip(scores.chunks_mut(WIDEST)) {
        // A short last group repeats its last row, which is cheaper than a branch that cannot be predicted.
        let u: [_; WIDEST] = from_fn(|j| outputs.rows.packed(ids[j.min(ids.len() - 1)] as usize).as_ptr());
        // SAFETY: each pointer starts a borrowed row, and rows are as long as `hidden`.
        let sums = unsafe { score_tile(hidden, u) };
        let totals = [0, 2].map(|first| {
            let [a, b, c, d] = f32x4::transpose(from_fn(|j| sums[first + j]));
            ((a + b) + (c + d)).to_array()
        });
        let all: [f32; WIDEST] = from_fn(|j| if j < 4 { totals[0][j] } else { totals[1][j - 2] });
        match scores.first_chunk_mut() {
            Some(whole) => *whole = all,
            None => scores.copy_from_slice(&all[..scores.len()]),
        }
    }
}

/// # Safety
///
/// Each of `u` must be valid for reads of as many vectors as `hidden` has.
#[inline(always)]
unsafe fn score_tile(hidden: &[f32x4], u: [*const f32x4; WIDEST]) -> [f32x4; WIDEST] {
    let mut sums = [f32x4::ZERO; WIDEST];
    for (at, &h) in hidden.iter().enumerate() {
        // SAFETY: `at` is within `hidden`.
        sums = from_fn(|j| sums[j] + h * unsafe { *u[j].add(at) });
    }
    sums
}

/// The textbook step for one hidden vector h: `error` starts at 0, and for each output row u, `error` += g·u
/// and then u += g·h.
#[inline(never)]
pub fn descend(hidden: &[f32x4], outputs: Picked<&mut Rows>, gradients: &[f32], error: &mut [f32x4]) {
    assert!(hidden.len() == outputs.rows.stride && error.len() == hidden.len());
    let Picked { rows, ids } = outputs;
    let (wide, rest) = ids.as_chunks::<WIDEST>();
    for (at, ids) in wide.iter().enumerate() {
        // SAFETY: rows are as long as `hidden`, in a matrix that is borrowed mutably.
        unsafe {
            descend_tile(hidden, rows.pointers::<WIDEST>(ids), &gradients[at * WIDEST..], error, at == 0);
        }
    }
    let gradients = &gradients[wide.len() * WIDEST..];
    by_groups(rest.len(), |j, size| {
        let is_first = wide.is_empty() && j == 0;
        // SAFETY: as above.
        unsafe {
            match size {
                4 => descend_tile(hidden, rows.pointers::<4>(&rest[j..]), &gradients[j..], error, is_first),
                2 => descend_tile(hidden, rows.pointers::<2>(&rest[j..]), &gradients[j..], error, is_first),
                _ => descend_tile(hidden, rows.pointers::<1>(&rest[j..]), &gradients[j..], error, is_first),
            }
        }
    });
}

/// What to keep of a sum so far: nothing in the first tile. Clearing it beforehand would be a slow call to the host.
#[inline(always)]
fn kept(is_first: bool) -> f32x4 {
    f32x4::splat(f32::from_bits(if is_first { 0 } else { u32::MAX }))
}

/// # Safety
///
/// Each of `u` must be valid for reads and writes of as many vectors as `hidden` has, and overlap neither `hidden`
/// nor `error`. They may repeat.
#[inline(always)]
unsafe fn descend_tile<const M: usize>(
    hidden: &[f32x4],
    u: [*mut f32x4; M],
    gradients: &[f32],
    error: &mut [f32x4],
    is_first: bool,
) {
    let g: [f32x4; M] = from_fn(|j| f32x4::splat(gradients[j]));
    let kept = kept(is_first);
    for (at, (&h, error)) in hidden.iter().zip(error).enumerate() {
        let mut sum = *error & kept;
        for j in 0..M {
            // SAFETY: `at` is within `hidden`, and only one row is borrowed at a time.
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
    let share = f32x4::splat((inputs.ids.len() as f32).recip());
    let width = mean.len();
    let row = |at: usize| &inputs.rows.packed(inputs.ids[at] as usize)[..width];
    by_groups(
        inputs.ids.len(),
        #[inline(always)]
        |i, size| match size {
            4 => add_rows::<4>(from_fn(|j| row(i + j)), share, kept(i == 0), mean),
            2 => add_rows::<2>(from_fn(|j| row(i + j)), share, kept(i == 0), mean),
            _ => add_rows([row(i)], share, kept(i == 0), mean),
        },
    );
}

#[inline(always)]
fn add_rows<const N: usize>(rows: [&[f32x4]; N], share: f32x4, kept: f32x4, sums: &mut [f32x4]) {
    for (at, sum) in sums.iter_mut().enumerate() {
        *sum = (*sum & kept) + rows[1..].iter().fold(rows[0][at], |total, row| total + row[at]) * share;
    }
}

/// Gives each of the rows behind a mean its equal part of the mean's error.
#[inline(never)]
pub fn share_out(error: &[f32x4], inputs: Picked<&mut Rows>) {
    assert_eq!(error.len(), inputs.rows.stride);
    let share = f32x4::splat((inputs.ids.len() as f32).recip());
    // SAFETY: rows are as long as `error`, in a matrix that is borrowed mutably.
    by_groups(inputs.ids.len(), |i, size| unsafe {
        match size {
            4 => add_to_rows(inputs.rows.pointers::<4>(&inputs.ids[i..]), error, share),
            2 => add_to_rows(inputs.rows.pointers::<2>(&inputs.ids[i..]), error, share),
            _ => add_to_rows(inputs.rows.pointers::<1>(&inputs.ids[i..]), error, share),
        }
    });
}

/// # Safety
///
/// Each of `rows` must be valid for reads and writes of as many vectors as `error` has, and not overlap it.
#[inline(always)]
unsafe fn add_to_rows<const N: usize>(rows: [*mut f32x4; N], error: &[f32x4], share: f32x4) {
    for (at, &error) in error.iter().enumerate() {
        // SAFETY: `at` is within `error`.
        rows.iter().for_each(|row| unsafe { *row.add(at) += error * share });
    }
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
