//! Sparse matrices of counts: words by contexts, words by documents, or a table that was typed.

mod corpus;
mod table;
mod tally;
mod windows;

use std::rc::Rc;

pub(crate) use corpus::for_each_row_by_distance;
pub use corpus::{Context, Meeting};

use crate::{Axis, Footprint, Labels};

/// A column and what was counted there.
type Cell = (u32, u32);

pub struct Counts {
    pub words: Rc<Labels>,
    pub contexts: Rc<Labels>,
    /// Each row's non-zero cells, by column. Rows are separate allocations because WebAssembly memory never
    /// shrinks, and one array that doubles as it grows would waste hundreds of megabytes.
    rows: Vec<Box<[Cell]>>,
    /// A table may hold any number. Its cells are then indices into this list.
    numbers: Vec<f64>,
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
            numbers: Vec::new(),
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
            let mut cells = Vec::new();
            for (column, number) in row.into_iter().enumerate().filter(|&(_, number)| number > 0.0) {
                cells.push((column as u32, counts.numbers.len() as u32));
                counts.numbers.push(number);
            }
            counts.push_row(&cells);
        }
        counts
    }

    fn push_row(&mut self, cells: &[Cell]) {
        let mut total = 0.0;
        for &(column, stored) in cells {
            let count = self.number(stored);
            total += count;
            self.column_totals[column as usize] += count;
            if count > self.largest {
                self.largest = count;
            }
        }
        self.rows.push(cells.into());
        self.row_totals.push(total);
        self.total += total;
        self.non_zeros += cells.len();
    }

    fn number(&self, stored: u32) -> f64 {
        if self.numbers.is_empty() { stored.into() } else { self.numbers[stored as usize] }
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.words.len(), self.contexts.len())
    }

    pub fn labels(&self, axis: Axis) -> &Labels {
        if axis == Axis::Rows { &self.words } else { &self.contexts }
    }

    /// A row's non-zero counts with their columns, ascending.
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, f64)> {
        self.rows[row].iter().map(|&(column, stored)| (column as usize, self.number(stored)))
    }

    fn stored(&self, row: usize, column: usize) -> Option<u32> {
        let cells = &self.rows[row];
        cells.binary_search_by_key(&(column as u32), |cell| cell.0).ok().map(|at| cells[at].1)
    }

    pub fn get(&self, row: usize, column: usize) -> f64 {
        self.stored(row, column).map_or(0.0, |stored| self.number(stored))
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
        let mut chosen = Self::empty(Rc::new(words), Rc::new(contexts));
        chosen.numbers.clone_from(&self.numbers);
        for row in rows {
            let cell = |(new, &old): (usize, &Option<usize>)| Some((new as u32, self.stored(row?, old?)?));
            chosen.push_row(&columns.iter().enumerate().filter_map(cell).collect::<Vec<_>>());
        }
        chosen
    }
}

impl Footprint for Counts {
    fn bytes(&self) -> usize {
        8 * (self.non_zeros + self.numbers.len() + self.contexts.len()) + 24 * self.words.len()
    }
}
