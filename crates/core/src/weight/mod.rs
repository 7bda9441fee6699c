//! Counts → weights: PPMI, tf-idf, or the counts themselves, each after add-k smoothing.
//!
//! A [`Formula`] gives any one cell exactly, with its derivation. [`Weighted`] applies it to the whole matrix.

mod likelihood;
mod matrix;
mod ppmi;
mod sparse;
mod tfidf;
mod unseen;

use std::rc::Rc;

pub use likelihood::{Contingency, LikelihoodDerivation};
pub use matrix::Weighted;
pub use ppmi::PpmiDerivation;
use serde::Serialize;
pub(crate) use sparse::Sparse;
pub use tfidf::{Tf, TfIdfDerivation};

use crate::count::Counts;
use crate::{Footprint, Pace};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scheme {
    Count,
    /// `alpha` is the power on context counts; log₂ `shift` is subtracted.
    Ppmi {
        alpha: f64,
        shift: f64,
    },
    TfIdf(Tf),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighting {
    pub scheme: Scheme,
    pub add_k: f64,
}

impl Weighting {
    pub const COUNTS: Self = Self { scheme: Scheme::Count, add_k: 0.0 };
    pub const PLAIN_PPMI: Self = Self { scheme: Scheme::Ppmi { alpha: 1.0, shift: 1.0 }, add_k: 0.0 };

    /// The same weighting as the lectures first give it: no smoothing, power or shift.
    pub fn plain(self) -> Self {
        if let Scheme::Ppmi { .. } = self.scheme { Self::PLAIN_PPMI } else { Self { add_k: 0.0, ..self } }
    }
}

/// How one cell got its value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Derivation {
    pub count: f64,
    pub add_k: f64,
    pub ppmi: Option<PpmiDerivation>,
    pub tfidf: Option<TfIdfDerivation>,
    pub value: f64,
}

enum Weigher {
    Count,
    Ppmi(ppmi::Ppmi),
    TfIdf(tfidf::TfIdf),
}

/// A weighting with the totals that it needs from one matrix.
pub struct Formula {
    pub counts: Rc<Counts>,
    pub weighting: Weighting,
    weigher: Weigher,
}

impl Formula {
    pub async fn new(counts: Rc<Counts>, weighting: Weighting, pace: &Pace) -> Self {
        let weigher = match weighting.scheme {
            Scheme::Count => Weigher::Count,
            Scheme::Ppmi { alpha, shift } => {
                Weigher::Ppmi(ppmi::Ppmi::new(&counts, weighting.add_k, alpha, shift))
            }
            Scheme::TfIdf(tf) => Weigher::TfIdf(tfidf::TfIdf::new(&counts, weighting.add_k, tf, pace).await),
        };
        Self { counts, weighting, weigher }
    }

    /// The weight that a cell has, or would have, with this count.
    #[inline(always)]
    pub fn weigh(&self, row: usize, column: usize, count: f64) -> f64 {
        match &self.weigher {
            Weigher::Count => count + self.weighting.add_k,
            Weigher::Ppmi(ppmi) => ppmi.weigh(row, column, count),
            Weigher::TfIdf(tfidf) => tfidf.weigh(row, column, count),
        }
    }

    /// The weight of a word in a query, which is no column of the matrix. PPMI has no such thing.
    pub fn weigh_query(&self, row: usize, count: f64) -> f64 {
        if let Weigher::TfIdf(tfidf) = &self.weigher { tfidf.unscaled(row, count) } else { count }
    }

    /// The weight before PPMI turns negative values into 0.
    pub fn unclipped(&self, row: usize, column: usize, count: f64) -> f64 {
        match &self.weigher {
            Weigher::Ppmi(ppmi) => ppmi.shifted(row, column, count),
            _ => self.weigh(row, column, count),
        }
    }

    pub fn cell(&self, row: usize, column: usize) -> f64 {
        self.weigh(row, column, self.counts.get(row, column))
    }

    pub fn row(&self, row: usize) -> Vec<f64> {
        let mut line = vec![0.0; self.counts.contexts.len()];
        self.for_each_in_row(row, |column, weight| line[column] = weight);
        line
    }

    /// Calls `visit` with each column that may have a weight in this row, ascending.
    pub fn for_each_in_row(&self, row: usize, mut visit: impl FnMut(usize, f64)) {
        let mut seen = self.counts.row(row).peekable();
        if self.weighting.add_k == 0.0 {
            return seen.for_each(|(column, count)| visit(column, self.weigh(row, column, count)));
        }
        for column in 0..self.counts.contexts.len() {
            let count = seen.next_if(|cell| cell.0 == column).map_or(0.0, |cell| cell.1);
            visit(column, self.weigh(row, column, count));
        }
    }

    pub fn derivation(&self, row: usize, column: usize) -> Derivation {
        self.derivation_with(row, column, self.counts.get(row, column))
    }

    pub fn derivation_with(&self, row: usize, column: usize, count: f64) -> Derivation {
        let add_k = self.weighting.add_k;
        let mut derivation =
            Derivation { count, add_k, ppmi: None, tfidf: None, value: self.weigh(row, column, count) };
        match &self.weigher {
            Weigher::Count => {}
            Weigher::Ppmi(ppmi) => derivation.ppmi = Some(ppmi.derivation(row, column, count)),
            Weigher::TfIdf(tfidf) => derivation.tfidf = Some(tfidf.derivation(row, column, count)),
        }
        derivation
    }

    /// The cells that only smoothing filled, if there is smoothing.
    fn unseen(&self) -> Option<unseen::Unseen> {
        let (rows, columns) = self.counts.shape();
        let add_k = self.weighting.add_k;
        (add_k > 0.0).then(|| match &self.weigher {
            Weigher::Count => unseen::Unseen::new(vec![add_k; rows], vec![0.0; columns], vec![1.0; columns]),
            Weigher::Ppmi(ppmi) => ppmi.unseen(),
            Weigher::TfIdf(tfidf) => tfidf.unseen(),
        })
    }
}

impl Footprint for Formula {
    fn bytes(&self) -> usize {
        16 * (self.counts.words.len() + self.counts.contexts.len())
    }
}

/// `function(count + add_k)`, from a table for the small whole counts that make up most of a corpus.
struct ByCount {
    table: Vec<f64>,
    function: fn(f64) -> f64,
    add_k: f64,
}

impl ByCount {
    fn new(function: fn(f64) -> f64, add_k: f64) -> Self {
        Self { table: (0..256).map(|count| function(f64::from(count) + add_k)).collect(), function, add_k }
    }

    fn get(&self, count: f64) -> f64 {
        match self.table.get(count as usize) {
            Some(&value) if (count as usize) as f64 == count => value,
            _ => (self.function)(count + self.add_k),
        }
    }
}
