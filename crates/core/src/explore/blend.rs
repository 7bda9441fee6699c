//! One vector for many words: a guess at an unknown word from its contexts, or a whole passage.

use crate::Pace;
use crate::space::{Space, add_scaled};
use crate::text::{Reading, is_function_word};

/// The constant a in a / (a + frequency), for a word's contexts. `npm run bench -- --only guess` compares others.
pub const FOR_CONTEXTS: f64 = 3e-5;
/// For the contexts of one use: the best of 10⁻², 10⁻³ and 10⁻⁴ at parting 24 pairs of merged words.
pub const FOR_SENSES: f64 = 1e-4;
/// For a passage: the value of Arora, Liang and Ma (2017).
pub const FOR_PASSAGES: f64 = 1e-3;

/// There are about this many function words, and all are common.
const LAST_FUNCTION_RANK: usize = 200;

/// A word's rank by frequency, from 1. A file of lower-case words may list "i" as rare, because most uses are "I".
pub fn rank_of(space: &Space, id: usize) -> usize {
    let is_misplaced = id >= LAST_FUNCTION_RANK && is_function_word(space.labels().get(id));
    if is_misplaced { LAST_FUNCTION_RANK } else { id + 1 }
}

/// A word's weight: near 0 if it is everywhere, and near 1 if it is rare.
/// Vector files have no counts but come in order of frequency, so Zipf's law stands in.
pub fn rarity(rank: usize, smoothing: f64) -> f64 {
    smoothing / (smoothing + 0.1 / rank as f64)
}

/// Each word of a text as it is counted, and as it was written.
pub fn with_spellings(text: &str, reading: Reading) -> impl Iterator<Item = (String, String)> {
    let written = Reading { lowercase: false, ..reading }.words(text);
    written.into_iter().map(move |written| (reading.spell(&written), written))
}

/// The number of a word's vector, unless it has none or a zero one. Vectors that keep capitals may hold both a
/// common "I" and a rare "i", so the commonest spelling that could be meant is taken.
pub fn vector_of(space: &Space, counted: &str, written: &str) -> Option<usize> {
    let labels = space.labels();
    let capitalised = (counted.is_ascii() && is_function_word(counted))
        .then(|| counted[..1].to_ascii_uppercase() + &counted[1..]);
    let spellings = [counted, written].into_iter().chain(capitalised.as_deref());
    let commonest = spellings.filter_map(|spelling| labels.id(spelling)).min();
    commonest.or_else(|| labels.find(counted)).filter(|&id| space.lengths()[id] > 0.0)
}

pub struct Blender<'a> {
    space: &'a Space,
    centre: Vec<f64>,
    smoothing: f64,
}

impl<'a> Blender<'a> {
    pub async fn new(space: &'a Space, smoothing: f64, pace: &Pace) -> Self {
        Self { space, centre: space.centre(pace).await, smoothing }
    }

    /// What one use of a word adds: its unit vector, less what all words share, times its weight.
    pub fn part(&self, id: usize) -> Vec<f64> {
        let weight = if self.space.lengths()[id] > 0.0 {
            rarity(rank_of(self.space, id), self.smoothing)
        } else {
            0.0
        };
        self.space.unit(id).iter().zip(&self.centre).map(|(x, centre)| weight * (x - centre)).collect()
    }

    /// A sum of words at these distances from a use, each over the square root of its distance.
    pub fn context(&self, words: impl IntoIterator<Item = (usize, usize)>) -> Vec<f64> {
        let mut sum = vec![0.0; self.centre.len()];
        for (id, distance) in words {
            add_scaled(&mut sum, (distance as f64).sqrt().recip(), &self.part(id));
        }
        sum
    }

    pub fn sum(&self, ids: impl IntoIterator<Item = usize>) -> Vec<f64> {
        self.context(ids.into_iter().map(|id| (id, 1)))
    }
}
