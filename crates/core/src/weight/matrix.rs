use std::rc::Rc;

use super::sparse::{Operand, Sparse};
use super::unseen::Unseen;
use super::{Formula, Scheme, Weighting};
use crate::count::Counts;
use crate::pace::Effort;
use crate::{Axis, Footprint, Pace, Task};

/// With smoothing, a sum of squares below this is what rounding left of zero.
const SMOOTHING_NOISE: f64 = 1e-10;

/// A whole weighted matrix as an operator: sparse cells, plus the implicit ones that add-k fills.
pub struct Weighted {
    pub formula: Formula,
    /// Each seen cell's weight, less what `unseen` already puts there. Plain counts need no such copy.
    seen: Option<Sparse>,
    unseen: Option<Unseen>,
    row_lengths: Vec<f64>,
    column_lengths: Vec<f64>,
    /// The top of a colour scale for this matrix.
    pub largest: f64,
}

impl Weighted {
    pub async fn new(counts: Rc<Counts>, weighting: Weighting, pace: &Pace) -> Self {
        let formula = Formula::new(counts.clone(), weighting, pace).await;
        let unseen = formula.unseen();
        let (row_count, column_count) = counts.shape();
        let squares =
            |axis, count| unseen.as_ref().map_or_else(|| vec![0.0; count], |unseen| unseen.squares(axis));
        let mut matrix = Self {
            seen: (weighting.scheme != Scheme::Count || unseen.is_some()).then(|| Sparse::new(column_count)),
            row_lengths: squares(Axis::Rows, row_count),
            column_lengths: squares(Axis::Columns, column_count),
            largest: unseen.as_ref().map_or(0.0, Unseen::largest),
            formula,
            unseen,
        };
        let mut cells = vec![(0, 0.0); column_count];
        let mut effort = Effort::default();
        let mut done = 0;
        for row in 0..row_count {
            matrix.push_row(row, &mut cells);
            done += counts.row(row).len();
            if effort.is_due(counts.row(row).len()) {
                pace.report(Task::Weight, done, counts.non_zeros).await;
            }
        }
        let is_smoothed_ppmi = matrix.unseen.is_some() && matches!(weighting.scheme, Scheme::Ppmi { .. });
        let floor = if is_smoothed_ppmi { SMOOTHING_NOISE } else { 0.0 };
        for sum in matrix.row_lengths.iter_mut().chain(&mut matrix.column_lengths) {
            *sum = if *sum > floor { sum.sqrt() } else { 0.0 };
        }
        matrix
    }

    /// Weighs a row, using `cells` as room to work in. The lengths hold sums of squares until all rows are in.
    #[inline(never)]
    fn push_row(&mut self, row: usize, cells: &mut [(u32, f32)]) {
        let mut used = 0;
        let mut squares = 0.0;
        let mut largest = self.largest;
        for (column, count) in self.formula.counts.row(row) {
            let weight = self.formula.weigh(row, column, count);
            let implicit = self.unseen.as_ref().map_or(0.0, |unseen| unseen.cell(row, column));
            let square = weight * weight - implicit * implicit;
            squares += square;
            self.column_lengths[column] += square;
            if weight > largest {
                largest = weight;
            }
            cells[used] = (column as u32, (weight - implicit) as f32);
            used += usize::from(weight != implicit);
        }
        if let Some(seen) = &mut self.seen {
            seen.push_row(row, &cells[..used]);
        }
        self.row_lengths[row] += squares;
        self.largest = largest;
    }

    pub fn counts(&self) -> &Counts {
        &self.formula.counts
    }

    pub fn lengths(&self, axis: Axis) -> &[f64] {
        match axis {
            Axis::Rows => &self.row_lengths,
            Axis::Columns => &self.column_lengths,
        }
    }

    /// The sum of every cell's square, which the squares of all singular values also add up to.
    pub fn energy(&self) -> f64 {
        self.row_lengths.iter().map(|length| length * length).sum()
    }

    /// Why the matrix has no weight anywhere, and what would help.
    pub fn why_all_zero(&self) -> &'static str {
        let counts = self.counts();
        match self.formula.weighting.scheme {
            _ if counts.total == 0.0 => {
                "Every count is 0: no word has a neighbour. Put two or more words on a line."
            }
            Scheme::TfIdf(_) if counts.contexts.len() == 1 => {
                "With one document, every idf is log(1/1) = 0. Add documents, or use scikit-learn’s variant."
            }
            Scheme::TfIdf(_) => {
                "Every word is in every document, so every idf is 0. Use counts or scikit-learn’s variant."
            }
            Scheme::Ppmi { shift, .. } if shift > 1.0 => "The shift takes every PPMI to 0. Lower the shift.",
            _ => {
                "Every PPMI is 0: no pair meets more often than chance. Add more varied text, or use counts."
            }
        }
    }

    /// One row or column, exactly.
    pub fn line(&self, axis: Axis, index: usize) -> Vec<f64> {
        match axis {
            Axis::Rows => self.formula.row(index),
            Axis::Columns => {
                (0..self.counts().words.len()).map(|row| self.formula.cell(row, index)).collect()
            }
        }
    }

    /// The dot product of every line along `axis` with `vector`.
    pub async fn dots(&self, axis: Axis, vector: &[f64], pace: &Pace) -> Vec<f64> {
        let mut dots = vec![0.0; self.lengths(axis).len()];
        self.multiply(axis, vector, &mut dots, pace).await;
        dots
    }

    /// Sets `output` to the matrix times `input` for [`Axis::Rows`], or its transpose times `input`.
    pub(crate) async fn multiply<T: Operand<N>, const N: usize>(
        &self,
        axis: Axis,
        input: &[T],
        output: &mut [T],
        pace: &Pace,
    ) {
        output.fill(T::from_lanes([0.0; N]));
        if let Some(unseen) = &self.unseen {
            unseen.multiply(
                axis,
                |index| input[index].lanes(),
                |index, sums| output[index] = T::from_lanes(sums),
            );
        }
        if let Some(seen) = &self.seen {
            return seen.add_product(axis, input, output, pace).await;
        }
        let mut effort = Effort::default();
        for row in 0..self.row_lengths.len() {
            T::add_counts(self.counts(), row, axis, input, output);
            if effort.is_due(N * self.counts().row(row).len()) {
                pace.breathe().await;
            }
        }
    }
}

impl Footprint for Weighted {
    fn bytes(&self) -> usize {
        self.seen.as_ref().map_or(0, Sparse::bytes)
            + 48 * (self.row_lengths.len() + self.column_lengths.len())
    }
}
