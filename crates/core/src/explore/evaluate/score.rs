//! A score never comes without its coverage and its 95% interval.

use serde::Serialize;

use crate::ranking::descending;
use crate::space::correlation;

pub(super) const Z: f64 = 1.959_964;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Score {
    /// Absent if nothing could be scored.
    pub value: Option<f64>,
    pub interval: Option<[f64; 2]>,
    pub covered: usize,
    pub total: usize,
}

impl Score {
    /// The interval is Fisher's, with the variance 1.06 / (n − 3) of Fieller, Hartley and Pearson (1957).
    pub fn spearman(pairs: &[[f64; 2]], total: usize) -> Self {
        let [a, b] = [0, 1].map(|side| ranks(&pairs.iter().map(|pair| pair[side]).collect::<Vec<_>>()));
        let value = correlation(&a, &b);
        let covered = pairs.len();
        let interval = value.map(|rho| match covered {
            ..4 => [-1.0, 1.0],
            // A perfect order of a few pairs is no certainty, so it is taken as if one swap had been found.
            _ => {
                let n = covered as f64;
                let reach = Z * (1.06 / (covered as f64 - 3.0)).sqrt();
                let most = 1.0 - 12.0 / (n * (n * n - 1.0));
                let z = rho.clamp(-most, most).atanh();
                [(z - reach).tanh().min(rho), (z + reach).tanh().max(rho)]
            }
        });
        Self { value, interval, covered, total }
    }

    /// The interval is Wilson's.
    pub fn accuracy(marks: &[bool], total: usize) -> Self {
        let n = marks.len() as f64;
        let value = (n > 0.0).then(|| marks.iter().filter(|&&is_right| is_right).count() as f64 / n);
        let interval = value.map(|share| wilson(share, n));
        Self { value, interval, covered: marks.len(), total }
    }
}

pub(super) fn wilson(p: f64, n: f64) -> [f64; 2] {
    let reach = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
    [-reach, reach].map(|reach| ((p + Z * Z / (2.0 * n) + reach) / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
}

/// From 1 for the largest. Ties share the mean of their ranks.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut ranks = vec![0.0; values.len()];
    let mut above = 0;
    for tied in descending(values).chunk_by(|&a, &b| (values[a] - values[b]).abs() < 1e-12) {
        tied.iter().for_each(|&at| ranks[at] = above as f64 + (tied.len() as f64 + 1.0) / 2.0);
        above += tied.len();
    }
    ranks
}
