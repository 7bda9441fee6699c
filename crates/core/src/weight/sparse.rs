//! A matrix's non-zero weights, laid out for multiplying.
//!
//! A product reads or changes one element of a long vector for each cell. Row by row those elements are all over
//! that vector, and each is waited for. So the matrix is cut into strips of as many columns as fit the processor's
//! cache. Sums still run in order of row and column, so the layout changes no result.

use crate::count::Counts;
use crate::lanes::Lanes;
use crate::{Axis, Footprint, Pace};

/// With [`Lanes`], 512 KB of a vector.
const STRIP_WIDTH: usize = 1 << 13;
/// A strip grows a block at a time, since doubling one array would waste memory that WebAssembly never gives back.
const BLOCK_CELLS: usize = 1 << 16;

/// The cells of some rows within one strip.
#[derive(Default)]
pub(crate) struct Block {
    /// Each row, and where its cells end.
    rows: Vec<(u32, u32)>,
    /// Counted from the strip's edge.
    columns: Vec<u16>,
    weights: Vec<f32>,
}

pub(crate) struct Sparse {
    strips: Vec<Vec<Block>>,
}

impl Sparse {
    pub fn new(columns: usize) -> Self {
        Self { strips: (0..columns.div_ceil(STRIP_WIDTH)).map(|_| vec![Block::default()]).collect() }
    }

    /// Rows come in order, and their cells by column.
    pub fn push_row(&mut self, row: usize, mut cells: &[(u32, f32)]) {
        while let Some(&(first, _)) = cells.first() {
            let strip = first as usize / STRIP_WIDTH;
            let run;
            (run, cells) =
                cells.split_at(cells.partition_point(|cell| cell.0 as usize / STRIP_WIDTH == strip));
            let blocks = &mut self.strips[strip];
            if blocks.last().is_some_and(|block| block.weights.len() + run.len() > BLOCK_CELLS) {
                let (columns, weights) = (Vec::with_capacity(BLOCK_CELLS), Vec::with_capacity(BLOCK_CELLS));
                blocks.push(Block { rows: Vec::new(), columns, weights });
            }
            let block = blocks.last_mut().expect("a strip starts with a block");
            block.columns.extend(run.iter().map(|cell| (cell.0 as usize % STRIP_WIDTH) as u16));
            block.weights.extend(run.iter().map(|cell| cell.1));
            block.rows.push((row as u32, block.weights.len() as u32));
        }
    }

    /// Adds to `output` the matrix times `input` for [`Axis::Rows`], or its transpose times `input`.
    pub async fn add_product<T: Operand<N>, const N: usize>(
        &self,
        axis: Axis,
        input: &[T],
        output: &mut [T],
        pace: &Pace,
    ) {
        for (edge, blocks) in (0..).step_by(STRIP_WIDTH).zip(&self.strips) {
            for block in blocks {
                match axis {
                    Axis::Rows => T::gather(block, &input[edge..], output),
                    Axis::Columns => T::scatter(block, input, &mut output[edge..]),
                }
                pace.breathe().await;
            }
        }
    }
}

impl Block {
    #[inline(always)]
    fn for_each_row(&self, mut visit: impl FnMut(usize, &[u16], &[f32])) {
        let mut start = 0;
        for &(row, end) in &self.rows {
            let cells = std::mem::replace(&mut start, end as usize)..end as usize;
            visit(row as usize, &self.columns[cells.clone()], &self.weights[cells]);
        }
    }

    #[inline(always)]
    fn gather<T: Operand<N>, const N: usize>(&self, input: &[T], output: &mut [T]) {
        self.for_each_row(|row, columns, weights| {
            let add = |sum: T, (&column, &weight): (&u16, &f32)| sum.plus(weight, input[usize::from(column)]);
            output[row] = columns.iter().zip(weights).fold(output[row], add);
        });
    }

    #[inline(always)]
    fn scatter<T: Operand<N>, const N: usize>(&self, input: &[T], output: &mut [T]) {
        self.for_each_row(|row, columns, weights| {
            let value = input[row];
            for (&column, &weight) in columns.iter().zip(weights) {
                let sum = &mut output[usize::from(column)];
                *sum = sum.plus(weight, value);
            }
        });
    }
}

/// One row's part in a product with counts as they are.
#[inline(always)]
fn add_counts<T: Operand<N>, const N: usize>(
    counts: &Counts,
    row: usize,
    axis: Axis,
    input: &[T],
    output: &mut [T],
) {
    let cells = counts.row(row).map(|(column, count)| (column, count as f32));
    match axis {
        Axis::Rows => {
            output[row] = cells.fold(output[row], |sum, (column, count)| sum.plus(count, input[column]))
        }
        Axis::Columns => {
            let value = input[row];
            cells.for_each(|(column, count)| output[column] = output[column].plus(count, value));
        }
    }
}

/// An element of `N` vectors that are multiplied side by side.
///
/// Each type has its own copy of the loops, because generic code is compiled with its caller, for size.
pub(crate) trait Operand<const N: usize>: Copy {
    fn gather(block: &Block, input: &[Self], output: &mut [Self]);
    fn scatter(block: &Block, input: &[Self], output: &mut [Self]);
    fn add_counts(counts: &Counts, row: usize, axis: Axis, input: &[Self], output: &mut [Self]);
    fn plus(self, weight: f32, other: Self) -> Self;
    fn lanes(self) -> [f64; N];
    fn from_lanes(lanes: [f64; N]) -> Self;
}

impl Operand<1> for f64 {
    #[inline(never)]
    fn gather(block: &Block, input: &[Self], output: &mut [Self]) {
        block.gather(input, output);
    }

    #[inline(never)]
    fn scatter(block: &Block, input: &[Self], output: &mut [Self]) {
        block.scatter(input, output);
    }

    #[inline(never)]
    fn add_counts(counts: &Counts, row: usize, axis: Axis, input: &[Self], output: &mut [Self]) {
        add_counts(counts, row, axis, input, output);
    }

    fn plus(self, weight: f32, other: Self) -> Self {
        self + f64::from(weight) * other
    }

    fn lanes(self) -> [f64; 1] {
        [self]
    }

    fn from_lanes([lane]: [f64; 1]) -> Self {
        lane
    }
}

impl Operand<{ Lanes::COUNT }> for Lanes {
    #[inline(never)]
    fn gather(block: &Block, input: &[Self], output: &mut [Self]) {
        block.gather(input, output);
    }

    #[inline(never)]
    fn scatter(block: &Block, input: &[Self], output: &mut [Self]) {
        block.scatter(input, output);
    }

    #[inline(never)]
    fn add_counts(counts: &Counts, row: usize, axis: Axis, input: &[Self], output: &mut [Self]) {
        add_counts(counts, row, axis, input, output);
    }

    #[inline(always)]
    fn plus(self, weight: f32, other: Self) -> Self {
        self.add_scaled(weight, other)
    }

    fn lanes(self) -> [f64; Lanes::COUNT] {
        self.as_array().map(f64::from)
    }

    fn from_lanes(lanes: [f64; Lanes::COUNT]) -> Self {
        Self::from_fn(|lane| lanes[lane] as f32)
    }
}

impl Footprint for Sparse {
    fn bytes(&self) -> usize {
        self.strips
            .iter()
            .flatten()
            .map(|block| 8 * block.rows.capacity() + 6 * block.weights.capacity())
            .sum()
    }
}

#[test]
fn products_across_strips_and_blocks_equal_those_of_the_plain_rows() {
    let (height, width) = (70, 2 * STRIP_WIDTH + 5);
    let weight = |row: usize, column: usize| (row * 7 + column * column) % 5 * usize::from(row != 3);
    let mut sparse = Sparse::new(width);
    for row in 0..height {
        let cells = (0..width).map(|column| (column as u32, weight(row, column) as f32));
        sparse.push_row(row, &cells.filter(|cell| cell.1 > 0.0).collect::<Vec<_>>());
    }
    assert!(sparse.strips[0].len() > 2);
    let input: Vec<f64> = (0..width).map(|at| (at % 11) as f64).collect();
    for (axis, length, across) in [(Axis::Rows, height, width), (Axis::Columns, width, height)] {
        let mut output = vec![0.0; length];
        Pace::finish(sparse.add_product(axis, &input, &mut output, &Pace::unhurried()));
        let cell = |line, at| if axis == Axis::Rows { weight(line, at) } else { weight(at, line) } as f64;
        assert!(
            (0..length).all(|line| output[line] == (0..across).map(|at| cell(line, at) * input[at]).sum())
        );
    }
}
