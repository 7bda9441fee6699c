//! The Word Embedding Association Test (Caliskan, Bryson and Narayanan 2017).

use serde::Serialize;

use crate::space::{mean, standard_deviation};
use crate::{Pace, Shuffler};

/// Every split is tried if there are no more than this, and this many random ones otherwise.
const MOST_SPLITS: usize = 100_000;
const BINS: usize = 41;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Weat {
    pub means: [f64; 2],
    pub deviation: f64,
    pub effect: f64,
    /// One-sided: the share of splits into two such groups whose effect is at least as large.
    pub p: f64,
    /// The same for the opposite claim: the share whose effect is at least as small.
    pub p_reversed: f64,
    pub is_exact: bool,
    pub splits: usize,
    pub as_large: usize,
    /// How many splits have each effect, from −2 to 2.
    pub histogram: Vec<u32>,
}

impl Weat {
    /// From each target word's association, s(w). There is no effect size if all are the same.
    pub async fn of(x: &[f64], y: &[f64], seed: u64, pace: &Pace) -> Option<Self> {
        let mut all = [x, y].concat();
        let deviation = Some(standard_deviation(&all)).filter(|&sd| sd > 1e-12)?;
        let total = all.iter().sum::<f64>();
        let effect_of = |sum: f64| (sum / x.len() as f64 - (total - sum) / y.len() as f64) / deviation;
        let ways = (0..x.len()).fold(1.0, |ways, at| ways * (all.len() - at) as f64 / (at + 1) as f64);
        let is_exact = ways <= MOST_SPLITS as f64;
        let mut sums = Vec::new();
        if is_exact {
            every_sum(&all, x.len(), 0.0, &mut sums);
        } else {
            // The real split counts as one, so that p is never 0.
            sums.push(x.iter().sum());
            let mut shuffler = Shuffler::new(seed);
            while sums.len() < MOST_SPLITS {
                sums.push(shuffler.draw(&mut all, x.len()).iter().sum());
                if sums.len() % 1024 == 0 {
                    pace.breathe().await;
                }
            }
        }
        let effect = effect_of(x.iter().sum());
        let mut histogram = vec![0; BINS];
        for &sum in &sums {
            histogram[(((effect_of(sum) + 2.0) / 4.0 * BINS as f64) as usize).min(BINS - 1)] += 1;
        }
        let as_large = sums.iter().filter(|&&sum| effect_of(sum) >= effect - 1e-9).count();
        let p = as_large as f64 / sums.len() as f64;
        let as_small = sums.iter().filter(|&&sum| effect_of(sum) <= effect + 1e-9).count();
        let p_reversed = as_small as f64 / sums.len() as f64;
        let means = [mean(x), mean(y)];
        Some(Self {
            means,
            deviation,
            effect,
            p,
            p_reversed,
            is_exact,
            splits: sums.len(),
            as_large,
            histogram,
        })
    }
}

fn every_sum(numbers: &[f64], count: usize, so_far: f64, sums: &mut Vec<f64>) {
    if count == 0 {
        return sums.push(so_far);
    }
    for at in 0..=numbers.len() - count {
        every_sum(&numbers[at + 1..], count - 1, so_far + numbers[at], sums);
    }
}
