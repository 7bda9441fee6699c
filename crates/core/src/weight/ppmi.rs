//! PPMI = max(0, log₂ [P(w,c) / (P(w) Pα(c))] − log₂ shift).
//!
//! The grand total cancels, which leaves log₂ n(w,c) plus a term for the row and a term for the column.

use serde::Serialize;

use super::ByCount;
use super::unseen::Unseen;
use crate::count::Counts;

/// A PMI smaller than this is rounding error around an exact zero.
const NOISE: f64 = 1e-12;

/// All counts and totals include add-k.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PpmiDerivation {
    pub total: f64,
    pub word_total: f64,
    pub context_total: f64,
    pub alpha: f64,
    /// The sum of every context's total to the power alpha.
    pub powered_total: f64,
    pub joint: f64,
    pub word_probability: f64,
    pub context_probability: f64,
    /// How many times as often as chance the two meet.
    pub ratio: f64,
    /// −∞ if they never meet; NaN if the word or the context never occurs.
    pub pmi: f64,
    pub shift: f64,
    pub shifted: f64,
}

pub struct Ppmi {
    log_count: ByCount,
    alpha: f64,
    shift: f64,
    log_shift: f64,
    total: f64,
    powered_total: f64,
    word_totals: Vec<f64>,
    context_totals: Vec<f64>,
    word_terms: Vec<f64>,
    context_terms: Vec<f64>,
}

impl Ppmi {
    pub fn new(counts: &Counts, add_k: f64, alpha: f64, shift: f64) -> Self {
        let (rows, columns) = counts.shape();
        let smoothed =
            |totals: &[f64], cells: usize| totals.iter().map(|total| total + add_k * cells as f64).collect();
        let word_totals: Vec<f64> = smoothed(&counts.row_totals, columns);
        let context_totals: Vec<f64> = smoothed(&counts.column_totals, rows);
        let powered: Vec<f64> = context_totals.iter().map(|&total| power(total, alpha)).collect();
        let powered_total: f64 = powered.iter().sum();
        Self {
            log_count: ByCount::new(f64::log2, add_k),
            alpha,
            shift,
            log_shift: shift.log2(),
            total: word_totals.iter().sum(),
            powered_total,
            word_terms: word_totals.iter().map(|total| -total.log2()).collect(),
            context_terms: powered.iter().map(|powered| (powered_total / powered).log2()).collect(),
            word_totals,
            context_totals,
        }
    }

    fn pmi(&self, row: usize, column: usize, count: f64) -> f64 {
        self.log_count.get(count) + self.word_terms[row] + self.context_terms[column]
    }

    pub fn shifted(&self, row: usize, column: usize, count: f64) -> f64 {
        self.pmi(row, column, count) - self.log_shift
    }

    pub fn weigh(&self, row: usize, column: usize, count: f64) -> f64 {
        let shifted = self.shifted(row, column, count);
        if shifted > NOISE { shifted } else { 0.0 }
    }

    pub fn derivation(&self, row: usize, column: usize, count: f64) -> PpmiDerivation {
        let settled = |value: f64| if value.abs() <= NOISE { 0.0 } else { value };
        let pmi = settled(self.pmi(row, column, count));
        let word_total = self.word_totals[row];
        let context_total = self.context_totals[column];
        PpmiDerivation {
            total: self.total,
            word_total,
            context_total,
            alpha: self.alpha,
            powered_total: self.powered_total,
            joint: (count + self.log_count.add_k) / self.total,
            word_probability: word_total / self.total,
            context_probability: power(context_total, self.alpha) / self.powered_total,
            ratio: pmi.exp2(),
            pmi,
            shift: self.shift,
            shifted: settled(self.shifted(row, column, count)),
        }
    }

    pub fn unseen(&self) -> Unseen {
        let shared = self.log_count.get(0.0) - self.log_shift;
        let row_offsets = self.word_terms.iter().map(|term| term + shared).collect();
        Unseen::new(row_offsets, self.context_terms.clone(), vec![1.0; self.context_terms.len()])
    }
}

/// A context that never occurs gets no probability, even at power 0.
fn power(total: f64, alpha: f64) -> f64 {
    if total > 0.0 { total.powf(alpha) } else { 0.0 }
}
