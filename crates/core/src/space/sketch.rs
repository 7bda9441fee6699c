//! A byte for each number of a large space. A search reads these, a quarter of the memory, to find the few rows
//! that could be nearest. The bound on the rounding is strict, so the result is exactly that of a full search.

use wide::{f32x4, i16x8, i32x4};

use super::dot;

/// Rows are stored eight at a time, side by side, so that their sums need no gathering.
const ROWS: usize = 8;
/// A query's numbers are at most this large, so that a row's sum of products fits 32 bits.
const QUERY_RANGE: f32 = 2_000.0;

pub struct Sketch {
    stride: usize,
    /// Each holds four dimensions of each row, two to a lane.
    codes: Vec<[i16x8; 2]>,
    /// What turns a row's codes into its unit vector.
    scales: Vec<f32>,
    /// No unit vector is further than this from its codes.
    error: f32,
}

/// Rounds a vector's direction to whole numbers up to `range`. Gives their scale, and the length of what was lost.
#[inline(always)]
fn round(vector: &[f32], range: f32, mut put: impl FnMut(usize, i32)) -> (f32, f32) {
    let length = dot(vector, vector).sqrt();
    let largest = vector.iter().fold(0.0, |largest, x| if x.abs() > largest { x.abs() } else { largest });
    if length == 0.0 {
        return (0.0, 0.0);
    }
    let gain = range / largest;
    let mut lost = 0.0;
    for (at, x) in vector.iter().enumerate() {
        let code = (x * gain).round_ties_even();
        lost += (x * gain - code).powi(2);
        put(at, code as i32);
    }
    ((gain * length).recip(), lost.sqrt() / (gain * length))
}

impl Sketch {
    #[inline(never)]
    pub fn new(numbers: &[f32], dimensions: usize) -> Self {
        let stride = dimensions.div_ceil(4);
        let rows = (numbers.len() / dimensions).next_multiple_of(ROWS);
        let mut sketch = Self {
            stride,
            codes: vec![[i16x8::ZERO; 2]; rows / ROWS * stride],
            scales: vec![0.0; rows],
            error: 0.0,
        };
        let codes: &mut [i8] = bytemuck::cast_slice_mut(&mut sketch.codes);
        for (row, vector) in numbers.chunks(dimensions).enumerate() {
            let start = 4 * (row / ROWS * ROWS * stride + row % ROWS);
            let (scale, lost) =
                round(vector, 127.0, |at, code| codes[start + at / 4 * 4 * ROWS + at % 4] = code as i8);
            sketch.scales[row] = scale;
            sketch.error = sketch.error.max(lost);
        }
        sketch
    }

    /// Ascending, every row that could be among the `count` with the highest cosine.
    #[inline(never)]
    pub fn candidates(&self, query: &[f32], count: usize) -> Vec<usize> {
        let mut fours = vec![[0; 4]; self.stride];
        let (scale, lost) = round(query, QUERY_RANGE, |at, code| fours[at / 4][at % 4] = code as i16);
        let for_each_row = |pair: [i16; 2]| bytemuck::cast::<_, i16x8>([pair; 4]);
        let packed: Vec<[i16x8; 2]> =
            fours.iter().map(|&[a, b, c, d]| [[a, c], [b, d]].map(for_each_row)).collect();
        let margin = 2.0 * (self.error + lost + self.error * lost + 1e-5) / scale;
        // The best so far, descending, and the score below which nothing can catch up with the last of them.
        let mut best = vec![f32::MIN; count];
        let mut floor = f32::MIN;
        let mut found = Vec::new();
        for (group, (codes, scales)) in
            self.codes.chunks_exact(self.stride).zip(self.scales.as_chunks::<ROWS>().0).enumerate()
        {
            let mut sums = [i32x4::ZERO; 2];
            for (codes, &[even, odd]) in codes.iter().zip(&packed) {
                let product =
                    |codes: i16x8| ((codes << 8_i32) >> 8_i32).dot(even) + (codes >> 8_i32).dot(odd);
                sums = [sums[0] + product(codes[0]), sums[1] + product(codes[1])];
            }
            let scores =
                [0, 1].map(|half| sums[half].round_float() * f32x4::from(scales.as_chunks::<4>().0[half]));
            if scores[0].fast_max(scores[1]).simd_lt(f32x4::splat(floor)).all() {
                continue;
            }
            for (lane, score) in bytemuck::cast::<_, [f32; ROWS]>(scores).into_iter().enumerate() {
                if score >= floor && scales[lane] > 0.0 {
                    found.push((group * ROWS + lane, score));
                    best.insert(best.partition_point(|&other| other >= score), score);
                    best.pop();
                    floor = best[count - 1] - margin;
                }
            }
        }
        found.into_iter().filter(|found| found.1 >= floor).map(|found| found.0).collect()
    }
}

#[test]
fn the_true_nearest_rows_are_always_among_few_candidates() {
    let numbers: Vec<f32> = (0..40_000)
        .map(|at| if at < 20 { 0.0 } else { (at as f32).powi(2).sin() * (1 + at / 20 % 7) as f32 })
        .collect();
    let rows = numbers.chunks(20).collect::<Vec<_>>();
    let sketch = Sketch::new(&numbers, 20);
    for query in &rows[1..60] {
        let cosines = rows.iter().map(|row| f64::from(dot(row, query) / dot(row, row).sqrt().max(1e-9)));
        let candidates = sketch.candidates(query, 10);
        assert!(
            crate::ranking::top(cosines, 10).iter().all(|row| candidates.contains(row))
                && candidates.len() < 40
        );
    }
}
