//! How alike a word's occurrences are, layer by layer.

use serde::Serialize;

use crate::space::{Measure, Plane, best_rotation};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Likeness {
    /// For each layer, the cosine of every pair.
    pub layers: Vec<Vec<Vec<f64>>>,
    /// For each layer, a place for each occurrence, around their middle.
    pub places: Vec<Vec<[f64; 2]>>,
    pub variance_shown: Vec<Option<f64>>,
}

/// The cosine of every pair.
pub fn cosines(vectors: &[Vec<f64>]) -> Vec<Vec<f64>> {
    vectors
        .iter()
        .map(|v| vectors.iter().map(|w| Measure::Cosine.between(v, w).unwrap_or(0.0)).collect())
        .collect()
}

impl Likeness {
    /// Each occurrence is its vector at each layer.
    pub fn of(occurrences: &[&[Vec<f64>]]) -> Self {
        let mut all = Self::default();
        for layer in 0..occurrences.first().map_or(0, |first| first.len()) {
            let vectors: Vec<Vec<f64>> = occurrences.iter().map(|each| each[layer].clone()).collect();
            let plane = Plane::fit(&vectors, vectors[0].len());
            all.layers.push(cosines(&vectors));
            all.variance_shown.push(plane.variance_shown(&vectors));
            all.places.push(centred(vectors.iter().map(|vector| plane.place(vector)).collect()));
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
