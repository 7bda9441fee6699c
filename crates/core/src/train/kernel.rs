//! The three small matrix products of a training step, on a few hidden vectors H and a few output rows U:
//! the scores H Uᵀ, the errors G U that go back to the inputs, and the change Gᵀ H to the outputs.
//!
//! The loops use raw pointers because bounds checks cost a third of the time in WebAssembly. Every pointer
//! comes from a checked slice of exactly `stride` vectors.

use std::array::from_fn;

use wide::f32x4;

use super::rows::Rows;

/// Output rows per pass. Six rows and their six changes fill the processor's registers.
const GROUP: usize = 6;

/// Calls `$function::<M>` for each group of `M` ≤ 6 output rows, with the group's first column.
macro_rules! by_groups {
    ($function:ident, $ids:expr, $($argument:expr),*) => {
        for (index, group) in $ids.chunks(GROUP).enumerate() {
            let first = index * GROUP;
            match group.len() {
                1 => $function::<1>(group, first, $($argument),*),
                2 => $function::<2>(group, first, $($argument),*),
                3 => $function::<3>(group, first, $($argument),*),
                4 => $function::<4>(group, first, $($argument),*),
                5 => $function::<5>(group, first, $($argument),*),
                _ => $function::<6>(group, first, $($argument),*),
            }
        }
    };
}

/// Sets `scores[i * ids.len() + j]` to hidden vector `i` · output row `ids[j]`.
pub fn score(hidden: &[f32x4], outputs: &Rows, ids: &[u32], scores: &mut [f32]) {
    by_groups!(score_group, ids, hidden, outputs, ids.len(), scores);
}

#[inline(never)]
fn score_group<const M: usize>(
    group: &[u32],
    first: usize,
    hidden: &[f32x4],
    outputs: &Rows,
    width: usize,
    scores: &mut [f32],
) {
    let rows: [*const f32x4; M] = from_fn(|j| outputs.packed(group[j] as usize).as_ptr());
    for (vector, scores) in hidden.chunks_exact(outputs.stride).zip(scores.chunks_mut(width)) {
        let mut sums = [f32x4::ZERO; M];
        for (at, &h) in vector.iter().enumerate() {
            for j in 0..M {
                // SAFETY: `at` is below the stride, which is the length of every row.
                sums[j] += h * unsafe { *rows[j].add(at) };
            }
        }
        scores[first..first + M].copy_from_slice(&sums.map(f32x4::reduce_add));
    }
}

/// With `gradients` laid out like the scores, adds G U to `errors` and Gᵀ H to the output rows.
pub fn descend(hidden: &[f32x4], outputs: &mut Rows, ids: &[u32], gradients: &[f32], errors: &mut [f32x4]) {
    by_groups!(descend_group, ids, hidden, outputs, ids.len(), gradients, errors);
}

#[inline(never)]
fn descend_group<const M: usize>(
    group: &[u32],
    first: usize,
    hidden: &[f32x4],
    outputs: &mut Rows,
    width: usize,
    gradients: &[f32],
    errors: &mut [f32x4],
) {
    let (stride, count) = (outputs.stride, hidden.len() / outputs.stride);
    assert!(errors.len() >= hidden.len() && gradients.len() >= count * width && first + M <= width);
    assert!(group.iter().all(|&id| (id as usize) < outputs.count()));
    let base = outputs.packed.as_mut_ptr();
    // SAFETY: the assertions bound every row and index. A row may be named twice, so no reference is formed.
    unsafe {
        let rows: [*mut f32x4; M] = from_fn(|j| base.add(group[j] as usize * stride));
        for at in 0..stride {
            let before: [f32x4; M] = from_fn(|j| *rows[j].add(at));
            let mut changes = [f32x4::ZERO; M];
            for i in 0..count {
                let (h, error) =
                    (*hidden.get_unchecked(i * stride + at), errors.get_unchecked_mut(i * stride + at));
                let mut sum = *error;
                for j in 0..M {
                    let gradient = f32x4::splat(*gradients.get_unchecked(i * width + first + j));
                    sum += gradient * before[j];
                    changes[j] += gradient * h;
                }
                *error = sum;
            }
            for j in 0..M {
                *rows[j].add(at) += changes[j];
            }
        }
    }
}
