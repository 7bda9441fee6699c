//! Sparse matrices of counts: words by contexts, words by documents, or a table that was typed.

mod corpus;
mod row;
mod tally;
mod windows;

use std::rc::Rc;

pub(crate) use corpus::for_each_row_by_distance;
pub use corpus::{Context, Meeting};
use row::Row;

use crate::{Axis, Footprint, Labels};

/// A column and what was counted there.
type Cell = (u32, u32);

pub struct Counts {
    pub words: Rc<Labels>,
    pub contexts: Rc<Labels>,
    /// Rows are separate allocations because WebAssembly memory never shrinks, and one array that doubles as it
    /// grows would waste hundreds of megabytes.
    rows: Vec<Row>,
    pub row_totals: Vec<f64>,
    pub column_totals: Vec<f64>,
    pub total: f64,
    pub largest: f64,
    pub non_zeros: usize,
}

impl Counts {
    fn empty(words: Rc<Labels>, contexts: Rc<Labels>) -> Self {
        Self {
            rows: Vec::with_capacity(words.len()),
            row_totals: Vec::with_capacity(words.len()),
            column_totals: vec![0.0; contexts.len()],
            total: 0.0,
            largest: 0.0,
            non_zeros: 0,
            words,
            contexts,
        }
    }

    /// A matrix of these non-negative numbers, given row by row.
    pub fn from_rows(words: Labels, contexts: Labels, rows: impl IntoIterator<Item = Vec<f64>>) -> Self {
        let mut counts = Self::empty(Rc::new(words), Rc::new(contexts));
        for row in rows {
            counts.push_row(&(0..).zip(row).filter(|cell| cell.1 > 0.0).collect::<Vec<(u32, f64)>>());
        }
        counts
    }

    #[inline(never)]
    fn push_row<N: Copy + Into<f64>>(&mut self, cells: &[(u32, N)]) {
        let mut total = 0.0;
        let mut largest = self.largest;
        for &(column, count) in cells {
            let count: f64 = count.into();
            total += count;
            self.column_totals[column as usize] += count;
            if count > largest {
                largest = count;
            }
        }
        self.rows.push(Row::new(cells, self.contexts.len()));
        self.row_totals.push(total);
        self.total += total;
        self.largest = largest;
        self.non_zeros += cells.len();
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.words.len(), self.contexts.len())
    }

    pub fn labels(&self, axis: Axis) -> &Labels {
        if axis == Axis::Rows { &self.words } else { &self.contexts }
    }

    /// A row's non-zero counts with their columns, ascending.
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, f64)> {
        self.rows[row].iter()
    }

    pub fn get(&self, row: usize, column: usize) -> f64 {
        self.rows[row].get(column)
    }

    pub fn share_a_context(&self, a: usize, b: usize) -> bool {
        self.row(a).any(|(column, _)| self.get(b, column) > 0.0)
    }

    /// A smaller table of just these distinct rows and columns, with totals of its own.
    pub fn select(&self, rows: &[usize], columns: &[usize]) -> Self {
        self.with_labels(self.words.select(rows), self.contexts.select(columns))
    }

    /// The same by name. A row or a column that this table lacks is all zeros.
    pub fn with_labels(&self, words: Labels, contexts: Labels) -> Self {
        let rows: Vec<_> = words.iter().map(|word| self.words.id(word)).collect();
        let columns: Vec<_> = contexts.iter().map(|context| self.contexts.id(context)).collect();
        let count = |row: Option<usize>, column: Option<usize>| {
            row.zip(column).map_or(0.0, |(row, column)| self.get(row, column))
        };
        let line = |row| columns.iter().map(|&column| count(row, column)).collect();
        Self::from_rows(words, contexts, rows.into_iter().map(line))
    }
}

impl Footprint for Counts {
    fn bytes(&self) -> usize {
        self.rows.iter().map(Row::bytes).sum::<usize>() + 8 * (self.words.len() + self.contexts.len())
    }
}
