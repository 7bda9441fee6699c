//! How much each token takes from each other.

use serde::Serialize;
use tsify::Tsify;

use crate::fault::Result;
use crate::sentence::Sentence;

#[derive(Serialize, Tsify)]
pub struct Attention {
    /// One for each token, with the marks.
    pieces: Vec<String>,
    /// For each piece, its word. The mark for the start is word 0.
    words: Vec<usize>,
    /// By layer, head, the piece that looks, and the piece looked at. A row sums to 1.
    heads: Vec<Vec<Vec<Vec<f32>>>>,
    /// By layer: the mean of its heads.
    mean: Vec<Vec<Vec<f32>>>,
}

impl Sentence<'_> {
    pub fn attention(&self) -> Result<Attention> {
        let (words, pieces) = self.tokens().into_iter().unzip();
        let count = self.ids.len();
        let cells = count * count;
        let square = |weights: &[f32]| weights.chunks(count).map(Vec::from).collect::<Vec<_>>();
        let mean = |layer: &Vec<f32>| {
            let of_cell =
                |cell| layer[cell..].iter().step_by(cells).sum::<f32>() / (layer.len() / cells) as f32;
            square(&(0..cells).map(of_cell).collect::<Vec<_>>())
        };
        let layers = self.model.run(&self.ids)?.attention;
        let heads = layers.iter().map(|layer| layer.chunks(cells).map(square).collect()).collect();
        Ok(Attention { pieces, words, heads, mean: layers.iter().map(mean).collect() })
    }
}
