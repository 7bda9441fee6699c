//! The cells that add-k smoothing fills, without storing them.
//!
//! Under every weighting an unseen cell is max(0, a + b) × s, with `a` from its row and `b` and `s` from its
//! column. With columns sorted by `b`, a row's positive cells are a prefix of them, so running sums give
//! products and lengths in time proportional to rows plus columns.

use crate::Axis;

struct Side {
    offsets: Vec<f64>,
    scales: Vec<f64>,
    /// Indices by descending offset.
    order: Vec<usize>,
}

impl Side {
    fn new(offsets: Vec<f64>, scales: Vec<f64>) -> Self {
        let order = crate::ranking::descending(&offsets);
        Self { offsets, scales, order }
    }
}

pub struct Unseen {
    rows: Side,
    columns: Side,
}

impl Unseen {
    pub fn new(row_offsets: Vec<f64>, column_offsets: Vec<f64>, column_scales: Vec<f64>) -> Self {
        let row_scales = vec![1.0; row_offsets.len()];
        Self { rows: Side::new(row_offsets, row_scales), columns: Side::new(column_offsets, column_scales) }
    }

    pub fn cell(&self, row: usize, column: usize) -> f64 {
        let sum = self.rows.offsets[row] + self.columns.offsets[column];
        if sum > 0.0 { sum * self.columns.scales[column] } else { 0.0 }
    }

    pub fn largest(&self) -> f64 {
        let row = self.rows.order[0];
        (0..self.columns.order.len()).map(|column| self.cell(row, column)).fold(0.0, f64::max)
    }

    /// The side that results are given for, and the side that is summed over.
    fn sides(&self, axis: Axis) -> (&Side, &Side) {
        match axis {
            Axis::Rows => (&self.rows, &self.columns),
            Axis::Columns => (&self.columns, &self.rows),
        }
    }

    /// Gives `emit` each line along `axis` times the `N` vectors that `input` holds side by side.
    pub fn multiply<const N: usize>(
        &self,
        axis: Axis,
        input: impl Fn(usize) -> [f64; N],
        mut emit: impl FnMut(usize, [f64; N]),
    ) {
        let (to, from) = self.sides(axis);
        let add = |sums: &mut [(f64, f64); N], index: usize| {
            for (sum, x) in sums.iter_mut().zip(input(index)) {
                sum.0 += from.scales[index] * x;
                sum.1 += from.scales[index] * x * from.offsets[index];
            }
        };
        sweep(to, from, [(0.0, 0.0); N], add, |index, sums| {
            emit(index, sums.map(|sum| to.scales[index] * (to.offsets[index] * sum.0 + sum.1)));
        });
    }

    /// The sum of squares of each line along `axis`.
    pub fn squares(&self, axis: Axis) -> Vec<f64> {
        let (to, from) = self.sides(axis);
        let mut squares = vec![0.0; to.order.len()];
        let add = |sums: &mut [f64; 3], index: usize| {
            let b = from.offsets[index];
            let weight = from.scales[index].powi(2);
            *sums = [sums[0] + weight, sums[1] + weight * b, sums[2] + weight * b * b];
        };
        sweep(to, from, [0.0; 3], add, |index, sums| {
            let a = to.offsets[index];
            squares[index] = to.scales[index].powi(2) * (a * a * sums[0] + 2.0 * a * sums[1] + sums[2]);
        });
        squares
    }
}

/// Visits each line of `to` with the sums over exactly those lines of `from` where their cell is positive.
fn sweep<S>(
    to: &Side,
    from: &Side,
    mut sums: S,
    add: impl Fn(&mut S, usize),
    mut visit: impl FnMut(usize, &S),
) {
    let mut waiting = from.order.iter().peekable();
    for &index in to.order.iter().rev() {
        while let Some(&next) = waiting.next_if(|&&next| to.offsets[index] + from.offsets[next] > 0.0) {
            add(&mut sums, next);
        }
        visit(index, &sums);
    }
}
