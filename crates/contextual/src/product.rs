//! Vectors times a matrix of weights, which is nearly all of a transformer's work.
//!
//! rten's kernel keeps more sums than x86 has registers for, and was slower than onnxruntime-web's.

use bytemuck::{Pod, Zeroable, cast};
use wide::{f32x4, i16x8, i32x4};

/// Four bytes of a matrix.
pub trait Cell: Pod {
    type Four: Pod;

    fn add_scaled(sum: Self::Four, scale: Self, weights: Self::Four) -> Self::Four;
}

impl Cell for f32 {
    type Four = f32x4;

    #[inline(always)]
    fn add_scaled(sum: f32x4, scale: f32, weights: f32x4) -> f32x4 {
        sum + f32x4::splat(scale) * weights
    }
}

/// In a quantised model, a factor is two 16-bit numbers that follow each other in a sum. The sum takes all 32 bits.
impl Cell for i32 {
    type Four = i32x4;

    #[inline(always)]
    fn add_scaled(sum: i32x4, scale: i32, weights: i32x4) -> i32x4 {
        sum + cast::<_, i16x8>(i32x4::splat(scale)).dot(cast(weights))
    }
}

/// A tile of this size, with its factors, fills the registers.
const ROWS: usize = 4;
const COLUMNS: usize = 8;

pub struct Packed<C: Cell> {
    pub depth: usize,
    pub columns: usize,
    /// Eight columns from top to bottom, and then the next eight.
    strips: Vec<[C::Four; 2]>,
}

impl<C: Cell> Packed<C> {
    pub fn from_fn([depth, columns]: [usize; 2], weight: impl Fn(usize, usize) -> C) -> Self {
        let mut strips = Vec::with_capacity(depth * columns.div_ceil(COLUMNS));
        for first in (0..columns).step_by(COLUMNS) {
            let cell = |row, at| if first + at < columns { weight(row, first + at) } else { C::zeroed() };
            strips.extend(
                (0..depth)
                    .map(|row| cast::<[C; COLUMNS], [C::Four; 2]>(std::array::from_fn(|at| cell(row, at)))),
            );
        }
        Self { depth, columns, strips }
    }

    /// `vectors` and the answer lie row by row.
    pub fn times(&self, vectors: &[C]) -> Vec<C> {
        let Self { depth, columns, .. } = *self;
        let woven = woven(vectors, depth);
        let mut product = vec![C::zeroed(); vectors.len() / depth * columns];
        for (first, strip) in (0..).step_by(COLUMNS).zip(self.strips.chunks(depth)) {
            for (rows, out) in woven.chunks(ROWS * depth).zip(product.chunks_mut(ROWS * columns)) {
                let fill =
                    [tile::<C, 1>, tile::<C, 2>, tile::<C, 3>, tile::<C, ROWS>][out.len() / columns - 1];
                let mut sums = [Zeroable::zeroed(); ROWS];
                fill(rows, strip, &mut sums);
                for (row, &sums) in out.chunks_mut(columns).zip(&sums) {
                    let sums: [C; COLUMNS] = cast(sums);
                    match row[first..].first_chunk_mut() {
                        Some(whole) => *whole = sums,
                        None => row[first..].copy_from_slice(&sums[..columns - first]),
                    }
                }
            }
        }
        product
    }
}

/// Each few rows with their numbers side by side, as a tile reads them.
fn woven<C: Cell>(vectors: &[C], depth: usize) -> Vec<C> {
    let mut woven = vec![C::zeroed(); vectors.len()];
    for (rows, out) in vectors.chunks(ROWS * depth).zip(woven.chunks_mut(ROWS * depth)) {
        let count = rows.len() / depth;
        for (lane, row) in rows.chunks(depth).enumerate() {
            out.chunks_exact_mut(count).zip(row).for_each(|(cells, &cell)| cells[lane] = cell);
        }
    }
    woven
}

fn tile<C: Cell, const R: usize>(woven: &[C], strip: &[[C::Four; 2]], out: &mut [[C::Four; 2]; ROWS]) {
    let mut sums = [[C::Four::zeroed(); 2]; R];
    for (scales, weights) in woven.as_chunks::<R>().0.iter().zip(strip) {
        for (sum, &scale) in sums.iter_mut().zip(scales) {
            *sum = [C::add_scaled(sum[0], scale, weights[0]), C::add_scaled(sum[1], scale, weights[1])];
        }
    }
    out[..R].copy_from_slice(&sums);
}
