//! The examples behind the moving pictures, chosen from whatever text is open so that each shows its point.
//! Where the text has no such effect, the answer says so by leaving that part out.

pub mod angles;
pub(super) mod cast;
pub mod overview;
pub mod patterns;
pub mod surprise;

use serde::Serialize;
use tesguino_core::Labels;
use tesguino_core::ranking::{Ranked, best};
use tesguino_core::space::{Measure, Size, inner};

use super::similarity::degrees;
use super::text::is_content_word;

/// A table with no more lines than this is shown whole, in its own order.
const SMALL: usize = 8;

/// How a second vector lies to the chosen word's.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Angle {
    /// Both are absent if either vector is all zeros.
    pub cosine: Option<f64>,
    pub degrees: Option<f64>,
    pub dot: f64,
    pub lengths: [f64; 2],
}

/// Of each later vector to the first.
fn angles_of(vectors: &[Vec<f64>]) -> Vec<Angle> {
    let first = &vectors[0];
    let angle = |other: &Vec<f64>| Angle {
        cosine: Measure::Cosine.between(first, other),
        degrees: degrees(first, other),
        dot: inner(first, other),
        lengths: [first, other].map(|vector| Size::of(vector).length),
    };
    vectors[1..].iter().map(angle).collect()
}

/// A factor on a score, since grammar makes a duller example than content.
fn appeal(labels: &Labels, id: usize) -> f64 {
    if is_content_word(labels, labels.get(id)) { 1.0 } else { 0.1 }
}

/// Adds up to `count` more that are not there yet.
fn add_new(ids: &mut Vec<usize>, candidates: impl IntoIterator<Item = usize>, count: usize) {
    let wanted = ids.len() + count;
    for id in candidates {
        if ids.len() < wanted && !ids.contains(&id) {
            ids.push(id);
        }
    }
}

/// The ids with a score above 0, best first.
fn by_score(scored: impl Iterator<Item = (usize, f64)>) -> Vec<usize> {
    const MOST: usize = 40;
    let positive = scored.filter(|&(_, score)| score > 0.0);
    let ranked = positive.map(|(id, score)| Ranked { id, score });
    best(ranked, MOST, false).into_iter().map(|ranked| ranked.id).collect()
}
