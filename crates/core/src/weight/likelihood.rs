//! Dunning's log-likelihood, G² = 2 Σ O ln(O / E), over the four cells of a 2 × 2 table.

use serde::Serialize;

use crate::count::Counts;

/// One cell of a matrix against all the rest: a word with a context, or a word in a group of documents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contingency {
    pub count: f64,
    pub row_total: f64,
    pub column_total: f64,
    pub total: f64,
}

/// The cell itself is first in each table. The other row and the other column are all the rest.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LikelihoodDerivation {
    pub observed: [[f64; 2]; 2],
    pub row_totals: [f64; 2],
    pub column_totals: [f64; 2],
    pub total: f64,
    /// By chance: the row's total × the column's total ÷ the total.
    pub expected: [[f64; 2]; 2],
    /// O ln(O / E), which is 0 where O is.
    pub terms: [[f64; 2]; 2],
    /// Twice their sum. It is never negative, whichever way the count departs from chance.
    pub log_likelihood: f64,
    /// The first cell's O / E.
    pub ratio: f64,
    /// log₂ of that.
    pub pmi: f64,
}

impl Contingency {
    /// `count` is the cell's own.
    pub fn of(counts: &Counts, row: usize, column: usize, count: f64) -> Self {
        let (row_total, column_total) = (counts.row_totals[row], counts.column_totals[column]);
        Self { count, row_total, column_total, total: counts.total }
    }

    /// How far the count is above chance. Each of the other cells is as far above or below.
    fn excess(self) -> f64 {
        (self.count * self.total - self.row_total * self.column_total) / self.total
    }

    pub fn is_above_chance(self) -> bool {
        self.excess() > 0.0
    }

    fn ratio(self) -> f64 {
        self.count * self.total / (self.row_total * self.column_total)
    }

    pub fn pmi(self) -> f64 {
        self.ratio().log2()
    }

    pub fn log_likelihood(self) -> f64 {
        self.derivation().log_likelihood
    }

    /// Negative where the count is below chance, so that one ranking runs from the most used to the most avoided.
    pub fn signed_log_likelihood(self) -> f64 {
        if self.is_above_chance() { self.log_likelihood() } else { 0.0 - self.log_likelihood() }
    }

    pub fn derivation(self) -> LikelihoodDerivation {
        let Self { count, row_total, column_total, total } = self;
        // A table's fractions may round to just under nothing.
        let less = |whole: f64, part: f64| (whole - part).max(0.0);
        let row_totals = [row_total, less(total, row_total)];
        let column_totals = [column_total, less(total, column_total)];
        let in_other_rows = less(column_total, count);
        let observed = [[count, less(row_total, count)], [in_other_rows, less(row_totals[1], in_other_rows)]];
        let [mut expected, mut terms] = [[[0.0; 2]; 2]; 2];
        let mut sum = 0.0;
        for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let (seen, chance) = (observed[row][column], row_totals[row] * column_totals[column] / total);
            expected[row][column] = chance;
            if seen > 0.0 && chance > 0.0 {
                // In the largest cell O / E is within a billionth of 1, and dividing would lose those digits.
                let excess = if row == column { self.excess() } else { -self.excess() };
                let log = if seen < chance / 2.0 { (seen / chance).ln() } else { (excess / chance).ln_1p() };
                terms[row][column] = seen * log;
                sum += seen * log;
            }
        }
        LikelihoodDerivation {
            observed,
            row_totals,
            column_totals,
            total,
            expected,
            terms,
            log_likelihood: (2.0 * sum).max(0.0),
            ratio: self.ratio(),
            pmi: self.pmi(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table([[a, b], [c, d]]: [[f64; 2]; 2]) -> Contingency {
        Contingency { count: a, row_total: a + b, column_total: a + c, total: a + b + c + d }
    }

    #[test]
    fn small_tables_come_out_as_they_do_by_hand() {
        // Every expected count is 5, and two cells give 10 ln 2 each.
        let together = table([[10.0, 0.0], [0.0, 10.0]]);
        assert!((together.log_likelihood() - 40.0 * 2_f64.ln()).abs() < 1e-12);
        assert_eq!((together.pmi(), together.derivation().expected), (1.0, [[5.0; 2]; 2]));
        let apart = table([[0.0, 10.0], [10.0, 0.0]]);
        assert_eq!(apart.signed_log_likelihood(), -together.log_likelihood());
    }

    #[test]
    fn chance_scores_nothing_and_so_does_an_empty_row_or_column() {
        for cells in
            [[[3.0, 6.0], [7e8, 14e8]], [[4.0, 5.0], [0.0, 0.0]], [[0.0, 5.0], [0.0, 9.0]], [[0.0; 2]; 2]]
        {
            assert_eq!((table(cells).log_likelihood(), table(cells).is_above_chance()), (0.0, false));
        }
    }
}
