//! A task's mean mark, and the lead of one entrant over another on the same items, each with its 95% interval.

use serde::Serialize;

use super::score::{Z, wilson};

/// A value, and the ends of its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Estimate {
    pub value: f64,
    pub interval: [f64; 2],
}

/// An entrant beside the simpler ones that it must beat.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Standing {
    /// The simpler ones first. Empty if there was nothing to mark.
    pub scores: Vec<Estimate>,
    /// How much better the last is than each of them.
    pub leads: Vec<Estimate>,
}

/// How the items came about. Those of one unit, such as a file, are alike, and say less than separate ones would.
pub struct Sampled<'a> {
    pub units: &'a [usize],
    /// What each counts for. An item with none is not looked at.
    pub weights: &'a [f64],
    /// The marks are sizes of errors, where less is better. Otherwise they are 1 for right and 0 for wrong.
    pub are_errors: bool,
}

impl Sampled<'_> {
    /// `marks` has a mark for each item, for each entrant.
    pub fn standing(&self, marks: &[Vec<f64>]) -> Standing {
        let mut standing = Standing::default();
        let Some(own) = marks.last().filter(|_| self.weights.iter().any(|&weight| weight > 0.0)) else {
            return standing;
        };
        let sign = if self.are_errors { -1.0 } else { 1.0 };
        for other in marks {
            standing.scores.push(self.score(other));
            let mut gains = own.clone();
            gains.iter_mut().zip(other).for_each(|(gain, other)| *gain = sign * (*gain - other));
            // The spread is taken about zero, as in McNemar's test, so a few lucky items make no lead.
            let (variance, units) = self.variance(&gains, 0.0);
            standing.leads.push(student(self.mean(&gains), variance, units));
        }
        standing
    }

    fn score(&self, marks: &[f64]) -> Estimate {
        let value = self.mean(marks);
        let (variance, units) = self.variance(marks, value);
        if self.are_errors {
            let [low, high] = student(value, variance * units / (units - 1.0).max(1.0), units).interval;
            return Estimate { value, interval: [low.max(0.0), high] };
        }
        // As many separate items would vary as much.
        let effective = if variance > 1e-18 { value * (1.0 - value) / variance } else { units };
        Estimate { value, interval: wilson(value, effective) }
    }

    #[inline(never)]
    fn mean(&self, marks: &[f64]) -> f64 {
        let add = |(sum, all), (mark, weight): (&f64, &f64)| (sum + mark * weight, all + weight);
        let (sum, all) = marks.iter().zip(self.weights).fold((0.0, 0.0), add);
        sum / all
    }

    /// That of the mean, about `centre`, and how many units it rests on.
    #[inline(never)]
    fn variance(&self, marks: &[f64], centre: f64) -> (f64, f64) {
        let mut sums: Vec<[f64; 2]> = Vec::new();
        for ((&unit, weight), mark) in self.units.iter().zip(self.weights).zip(marks) {
            sums.resize(sums.len().max(unit + 1), [0.0; 2]);
            sums[unit] = [sums[unit][0] + weight * (mark - centre), sums[unit][1] + weight];
        }
        let (mut squares, mut all, mut units) = (0.0, 0.0, 0.0);
        for [sum, weight] in sums.into_iter().filter(|sum| sum[1] > 0.0) {
            (squares, all, units) = (squares + sum * sum, all + weight, units + 1.0);
        }
        (squares / (all * all), units)
    }
}

/// Student's t is from its expansion in 1/ν, which is within 1% from five units on.
fn student(value: f64, variance: f64, units: f64) -> Estimate {
    let inverse = 1.0 / (units - 1.0).max(1.0);
    let reach = (Z + inverse * (2.372 + inverse * (2.823 + inverse * 2.556))) * variance.sqrt();
    Estimate { value, interval: [value - reach, value + reach] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shuffler;

    fn standing(units: &[usize], marks: &[Vec<f64>]) -> Standing {
        Sampled { units, weights: &vec![1.0; units.len()], are_errors: false }.standing(marks)
    }

    #[test]
    fn copies_within_a_unit_add_no_certainty() {
        let marks = |copies: usize| (0..20 * copies).map(|at| f64::from(at % 20 < 15)).collect::<Vec<_>>();
        let units = |copies: usize| (0..20 * copies).map(|at| at % 20).collect::<Vec<_>>();
        for copies in [1, 30] {
            let [low, high] = standing(&units(copies), &[marks(copies)]).scores[0].interval;
            assert!((low - 0.5313).abs() < 1e-4 && (high - 0.8881).abs() < 1e-4, "{low} {high}");
        }
    }

    #[test]
    fn equal_entrants_are_seldom_told_apart() {
        let mut random = Shuffler::new(1);
        for size in [8, 40, 400] {
            let units: Vec<usize> = (0..size).collect();
            let mut marks = || (0..size).map(|_| f64::from(random.below(10) < 7)).collect();
            let leads = (0..2000).map(|_| standing(&units, &[marks(), marks()]).leads[0].interval);
            let alarms = leads.filter(|[low, high]| *low > 0.0 || *high < 0.0).count();
            assert!(alarms < 125 && (size < 400 || alarms > 70), "{alarms} of 2000 at {size}");
        }
    }
}
