//! How alike a word's occurrences are, layer by layer.

use serde::Serialize;
use tesguino_core::space::{Measure, Plane, best_rotation};
use tsify::Tsify;

use crate::occurrence::Occurrence;

/// The cosine of every pair.
type Matrix = Vec<Vec<f64>>;

#[derive(Serialize, Tsify)]
pub struct Likeness {
    #[tsify(type = "number[][][]")]
    pub layers: Vec<Matrix>,
    /// For each layer, a place for each occurrence, around their middle.
    pub places: Vec<Vec<[f64; 2]>>,
    #[serde(rename = "varianceShown")]
    pub variance_shown: Vec<Option<f64>>,
    /// Among the cut sentences.
    #[tsify(type = "number[][]")]
    pub cut: Matrix,
}

fn matrix(vectors: &[Vec<f64>]) -> Matrix {
    vectors
        .iter()
        .map(|v| vectors.iter().map(|w| Measure::Cosine.between(v, w).unwrap_or(0.0)).collect())
        .collect()
}

impl Likeness {
    pub fn of(occurrences: &[Occurrence]) -> Self {
        let cut = matrix(&occurrences.iter().map(|each| each.cut.clone()).collect::<Vec<_>>());
        let mut all = Self { layers: Vec::new(), places: Vec::new(), variance_shown: Vec::new(), cut };
        for layer in 0..occurrences.first().map_or(0, |first| first.layers.len()) {
            let vectors: Vec<Vec<f64>> = occurrences.iter().map(|each| each.layers[layer].clone()).collect();
            let plane = Plane::fit(&vectors, vectors[0].len());
            all.layers.push(matrix(&vectors));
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
