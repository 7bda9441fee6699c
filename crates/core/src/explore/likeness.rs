//! How alike a word's occurrences are, layer by layer.

use serde::Serialize;

use crate::space::{Measure, Plane, best_rotation, inner};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Likeness {
    /// For each layer, the cosine of every pair.
    pub layers: Vec<Vec<Vec<f64>>>,
    /// For each layer, the mean cosine of the occurrences with the sentences' other words.
    pub baseline: Vec<f64>,
    /// The same two, once each dimension has a mean of 0 and a deviation of 1 over all those words. A model's
    /// vectors can crowd into a narrow cone, where any two have a high cosine.
    pub standardised: Vec<Vec<Vec<f64>>>,
    pub standardised_baseline: Vec<f64>,
    /// For each layer, what its cosines are worked out from.
    pub operands: Vec<Operands>,
    /// For each layer, a place for each occurrence, around their middle.
    pub places: Vec<Vec<[f64; 2]>>,
    pub variance_shown: Vec<Option<f64>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Operands {
    /// Of every pair, so the diagonal has the squared lengths.
    pub dots: Vec<Vec<f64>>,
    pub standardised_dots: Vec<Vec<f64>>,
    pub standardised_vectors: Vec<Vec<f64>>,
}

fn pairwise(vectors: &[Vec<f64>], score: fn(&[f64], &[f64]) -> f64) -> Vec<Vec<f64>> {
    vectors.iter().map(|v| vectors.iter().map(|w| score(v, w)).collect()).collect()
}

/// The cosine of every pair.
pub fn cosines(vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
    pairwise(vectors, cosine)
}

fn cosine(v: &[f64], w: &[f64]) -> f64 {
    Measure::Cosine.between(v, w).unwrap_or(0.0)
}

/// The first `own` vectors are the occurrences'.
fn baseline(vectors: &[Vec<f64>], own: usize) -> f64 {
    let (occurrences, others) = vectors.split_at(own);
    let mut mean = 0.0;
    for v in occurrences {
        for w in others {
            mean += cosine(v, w) / (own * others.len()) as f64;
        }
    }
    mean
}

fn standardise(vectors: &mut [Vec<f64>]) {
    let count = vectors.len() as f64;
    for at in 0..vectors[0].len() {
        let (mut mean, mut variance) = (0.0, 0.0);
        for vector in &*vectors {
            mean += vector[at] / count;
        }
        for vector in &*vectors {
            variance += (vector[at] - mean).powi(2) / count;
        }
        // What is left of a constant dimension is only rounding.
        let scale = if variance > 1e-20 * mean * mean { variance.sqrt().recip() } else { 0.0 };
        for vector in &mut *vectors {
            vector[at] = (vector[at] - mean) * scale;
        }
    }
}

impl Likeness {
    /// Each occurrence, and each other word of their sentences, is its vector at each layer.
    pub fn of(occurrences: &[&[Vec<f64>]], others: &[Vec<Vec<f64>>]) -> Self {
        let mut all = Self::default();
        let own = occurrences.len();
        for layer in 0..occurrences.first().map_or(0, |first| first.len()) {
            let mut words: Vec<Vec<f64>> = occurrences.iter().map(|each| each[layer].clone()).collect();
            let plane = Plane::fit(&words, words[0].len());
            let dots = pairwise(&words, inner);
            all.layers.push(cosines(&words));
            all.variance_shown.push(plane.variance_shown(&words));
            all.places.push(centred(words.iter().map(|vector| plane.place(vector)).collect()));
            for other in others {
                words.push(other[layer].clone());
            }
            all.baseline.push(baseline(&words, own));
            if !others.is_empty() {
                standardise(&mut words);
            }
            all.standardised_baseline.push(baseline(&words, own));
            words.truncate(own);
            all.standardised.push(cosines(&words));
            let standardised_dots = pairwise(&words, inner);
            all.operands.push(Operands { dots, standardised_dots, standardised_vectors: words });
        }
        // Each layer's picture is turned to face the next one's, so that only real change moves.
        for layer in (1..all.places.len()).rev() {
            let turn =
                best_rotation(all.places[layer - 1].as_flattened(), all.places[layer].as_flattened(), 2);
            all.places[layer - 1]
                .iter_mut()
                .for_each(|[x, y]| (*x, *y) = (*x * turn[0] + *y * turn[2], *x * turn[1] + *y * turn[3]));
        }
        all
    }
}

fn centred(places: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let middle = [0, 1].map(|axis| places.iter().map(|place| place[axis]).sum::<f64>() / places.len() as f64);
    places.iter().map(|[x, y]| [x - middle[0], y - middle[1]]).collect()
}
