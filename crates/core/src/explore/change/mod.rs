//! Semantic change (Hamilton, Leskovec and Jurafsky 2016), against a shuffled control (Dubossarsky et al. 2017).

mod noise;
mod periods;

pub use noise::{Judged, Movement, judge};
pub use periods::{Period, Periods};
use serde::{Deserialize, Serialize};

use crate::count::{Context, Counts};
use crate::space::{best_rotation, inner, rotate, unit};
use crate::svd::Svd;
use crate::text::Corpus;
use crate::weight::{Weighted, Weighting};
use crate::{Footprint, Pace, Result};

/// A word with fewer uses than this in a period has no vector there.
pub const LEAST_USES: u32 = 10;
const MOST_WORDS: usize = 12_000;

/// One period's vectors, in a form that can go from one worker to another.
#[derive(Clone, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PeriodSpace {
    /// Ascending, in the whole corpus's vocabulary.
    pub words: Vec<u32>,
    pub uses: Vec<u32>,
    pub dimensions: usize,
    /// Unit vectors, row by row, in little-endian `f32`.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub numbers: Vec<u8>,
}

pub struct Recipe {
    pub window: usize,
    pub weighting: Weighting,
    pub dimensions: usize,
    pub power: f64,
}

impl PeriodSpace {
    pub async fn of(text: &Corpus, recipe: Recipe, pace: &Pace) -> Result<Self> {
        let counts = Counts::of(text, Context::Window(recipe.window), pace).await?;
        let Recipe { dimensions, power, .. } = recipe;
        let mut space = Self { words: Vec::new(), uses: Vec::new(), dimensions, numbers: Vec::new() };
        if counts.total == 0.0 || text.counts.iter().all(|&uses| uses < LEAST_USES) {
            return Ok(space);
        }
        let svd =
            Svd::of(&Weighted::new(counts.into(), recipe.weighting, pace).await, dimensions, pace).await?;
        let vectors = svd.embed(dimensions, power, pace).await;
        for (word, &uses) in
            text.counts.iter().enumerate().take(MOST_WORDS).filter(|word| *word.1 >= LEAST_USES)
        {
            let mut vector: Vec<f64> = vectors.row(word).iter().map(|&x| x.into()).collect();
            vector.resize(dimensions, 0.0);
            if inner(&vector, &vector) > 0.0 {
                space.words.push(word as u32);
                space.uses.push(uses);
                space.numbers.extend(unit(&vector).flat_map(|x| (x as f32).to_le_bytes()));
            }
        }
        Ok(space)
    }

    pub fn row_of(&self, word: u32) -> Option<usize> {
        self.words.binary_search(&word).ok()
    }

    pub fn vector(&self, row: usize) -> impl Iterator<Item = f64> {
        let numbers = &self.numbers.as_chunks().0[row * self.dimensions..][..self.dimensions];
        numbers.iter().map(|&bytes| f32::from_le_bytes(bytes).into())
    }

    /// The rows, here and in `other`, of the words that both have.
    pub fn shared(&self, other: &Self) -> Vec<[usize; 2]> {
        self.words.iter().enumerate().filter_map(|(row, &word)| Some([row, other.row_of(word)?])).collect()
    }

    fn gather(&self, rows: impl Iterator<Item = usize>) -> Vec<f64> {
        rows.flat_map(|row| self.vector(row)).collect()
    }

    /// All rows, turned so that the shared words lie as near as they can to theirs in `other`.
    pub fn aligned_to(&self, other: &Self) -> Vec<f64> {
        let shared = self.shared(other);
        let from = self.gather(shared.iter().map(|rows| rows[0]));
        let to = other.gather(shared.iter().map(|rows| rows[1]));
        rotate(
            &self.gather(0..self.words.len()),
            &best_rotation(&from, &to, self.dimensions),
            self.dimensions,
        )
    }

    /// How far each shared word moves from here to `later`, once the two are aligned.
    pub fn movements(&self, later: &Self) -> Vec<Movement> {
        let aligned = self.aligned_to(later);
        let movement = |[early, late]: [usize; 2]| Movement {
            word: self.words[early],
            uses: [self.uses[early], later.uses[late]],
            distance: 1.0
                - later
                    .vector(late)
                    .zip(&aligned[early * self.dimensions..])
                    .map(|(x, y)| x * y)
                    .sum::<f64>(),
        };
        self.shared(later).into_iter().map(movement).collect()
    }
}

impl Footprint for PeriodSpace {
    fn bytes(&self) -> usize {
        self.numbers.len() + 8 * self.words.len()
    }
}
