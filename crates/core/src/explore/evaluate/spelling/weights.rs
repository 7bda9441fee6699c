//! How much each kind of evidence counts: a conditional logit, fitted by Newton's method.
//!
//! A candidate's share is the softmax of its weighted features. The loss is −ln of the right word's share, plus a small
//! penalty that keeps a weight finite when a few trials can all be got right. It is convex, so there is one answer.

use super::dictionary::{Candidate, Features};
use crate::space::inner;

const COUNT: usize = size_of::<Features>() / size_of::<f64>();
/// Times a feature's mean square, so that its scale, which differs from space to space, does not matter.
const PENALTY: f64 = 0.1;

/// Some candidates, and the right word.
pub type Choice<'a> = (&'a [Candidate], usize);

pub fn shares(candidates: &[Candidate], weights: &Features) -> Vec<f64> {
    let mut shares: Vec<f64> = candidates.iter().map(|each| inner(&each.features, weights)).collect();
    let most = shares.iter().fold(f64::NEG_INFINITY, |most, score| score.max(most));
    shares.iter_mut().for_each(|score| *score = (*score - most).exp());
    let total: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

pub fn fit(choices: &[Choice]) -> Features {
    let (mut penalties, mut count) = ([0.0; COUNT], 0.0);
    for candidate in choices.iter().flat_map(|choice| choice.0) {
        penalties.iter_mut().zip(candidate.features).for_each(|(sum, x)| *sum += x * x);
        count += 1.0;
    }
    let penalties = penalties.map(|sum| if sum > 1e-12 { PENALTY * sum / count } else { 1.0 });
    let (mut weights, mut step, mut least) = ([0.0; COUNT], [0.0; COUNT], f64::INFINITY);
    for _ in 0..60 {
        let tried = std::array::from_fn(|at| weights[at] + step[at]);
        let (loss, newton, gain) = examine(choices, &tried, &penalties);
        if loss > least {
            step = step.map(|step| step / 2.0);
            continue;
        }
        (weights, step, least) = (tried, newton, loss);
        if gain < 1e-8 {
            break;
        }
    }
    weights
}

/// The loss, Newton's step, and twice what that step would gain.
#[inline(never)]
fn examine(choices: &[Choice], weights: &Features, penalties: &Features) -> (f64, Features, f64) {
    let mut loss = 0.0;
    let mut downhill = [0.0; COUNT];
    let mut curvature = [[0.0; COUNT]; COUNT];
    for at in 0..COUNT {
        loss += penalties[at] * weights[at] * weights[at] / 2.0;
        downhill[at] = -penalties[at] * weights[at];
        curvature[at][at] = penalties[at];
    }
    for &(candidates, word) in choices {
        let Some(right) = candidates.iter().position(|each| each.word == word) else { continue };
        let shares = shares(candidates, weights);
        let mut mean = [0.0; COUNT];
        candidates.iter().zip(&shares).for_each(|(each, &share)| add(&mut mean, share, &each.features));
        loss -= shares[right].ln();
        for (at, Candidate { features, .. }) in candidates.iter().enumerate() {
            let mut away = *features;
            add(&mut away, -1.0, &mean);
            add(&mut downhill, f64::from(at == right), &away);
            curvature.iter_mut().zip(away).for_each(|(row, x)| add(row, shares[at] * x, &away));
        }
    }
    // Gauss and Jordan's elimination. The matrix is positive definite, so it needs no pivoting.
    let mut step = downhill;
    for (pivot, row) in
        (0..COUNT * COUNT).map(|at| (at / COUNT, at % COUNT)).filter(|(pivot, row)| pivot != row)
    {
        let (line, factor) = (curvature[pivot], -curvature[row][pivot] / curvature[pivot][pivot]);
        add(&mut curvature[row], factor, &line);
        step[row] += factor * step[pivot];
    }
    let step = std::array::from_fn(|at| step[at] / curvature[at][at]);
    (loss, step, inner(&step, &downhill))
}

#[inline(never)]
fn add(sum: &mut Features, weight: f64, features: &Features) {
    crate::space::add_scaled(sum, weight, features);
}
