//! tf-idf in its three named variants. Document frequency always uses the counts before add-k.

use serde::Serialize;

use super::ByCount;
use super::unseen::Unseen;
use crate::count::Counts;
use crate::pace::Effort;
use crate::{Pace, Task};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tf {
    /// count × log₁₀(N/df)
    Raw,
    /// log₁₀(1 + count) × log₁₀(N/df)
    Log,
    /// count × (ln((1+N)/(1+df)) + 1), with each document scaled to length 1
    Sklearn,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TfIdfDerivation {
    pub variant: Tf,
    pub tf: f64,
    pub documents: usize,
    pub df: usize,
    pub idf: f64,
    /// What the document is divided by: 1 except in scikit-learn's variant.
    pub length: f64,
}

pub struct TfIdf {
    variant: Tf,
    tf: ByCount,
    df: Vec<usize>,
    idf: Vec<f64>,
    lengths: Vec<f64>,
}

impl TfIdf {
    pub async fn new(counts: &Counts, add_k: f64, variant: Tf, pace: &Pace) -> Self {
        let (rows, documents) = counts.shape();
        let df: Vec<usize> = (0..rows).map(|row| counts.row(row).len()).collect();
        let idf = |&df: &usize| match variant {
            Tf::Sklearn => ((1 + documents) as f64 / (1 + df) as f64).ln() + 1.0,
            _ if df == 0 => 0.0,
            _ => (documents as f64 / df as f64).log10(),
        };
        let idf: Vec<f64> = df.iter().map(idf).collect();
        let tf = ByCount::new(
            if variant == Tf::Log { |count| (1.0 + count).log10() } else { |count| count },
            add_k,
        );
        let lengths = if variant == Tf::Sklearn {
            lengths(counts, add_k, &idf, pace).await
        } else {
            vec![1.0; documents]
        };
        Self { variant, tf, df, idf, lengths }
    }

    pub fn weigh(&self, row: usize, column: usize, count: f64) -> f64 {
        self.unscaled(row, count) / self.lengths[column]
    }

    pub fn unscaled(&self, row: usize, count: f64) -> f64 {
        self.tf.get(count) * self.idf[row]
    }

    pub fn derivation(&self, row: usize, column: usize, count: f64) -> TfIdfDerivation {
        TfIdfDerivation {
            variant: self.variant,
            tf: self.tf.get(count),
            documents: self.lengths.len(),
            df: self.df[row],
            idf: self.idf[row],
            length: self.lengths[column],
        }
    }

    pub fn unseen(&self) -> Unseen {
        let row_offsets = self.idf.iter().map(|idf| self.tf.get(0.0) * idf).collect();
        Unseen::new(
            row_offsets,
            vec![0.0; self.lengths.len()],
            self.lengths.iter().map(|length| length.recip()).collect(),
        )
    }
}

/// Each document's length as a vector of count × idf; 1 for an empty document.
async fn lengths(counts: &Counts, add_k: f64, idf: &[f64], pace: &Pace) -> Vec<f64> {
    let mut squares = vec![idf.iter().map(|idf| (add_k * idf).powi(2)).sum::<f64>(); counts.contexts.len()];
    let mut effort = Effort::default();
    for (row, idf) in idf.iter().enumerate() {
        for (column, count) in counts.row(row) {
            squares[column] += count * (count + 2.0 * add_k) * idf * idf;
        }
        if effort.is_due(counts.row(row).len()) {
            pace.report(Task::Weight, 0, counts.non_zeros).await;
        }
    }
    squares.into_iter().map(|square| if square > 0.0 { square.sqrt() } else { 1.0 }).collect()
}
