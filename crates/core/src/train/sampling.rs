//! The chances that a word is kept, and that it is drawn as noise.

use super::Plan;
use super::alias::Alias;
use crate::text::Corpus;

/// Noise words are drawn in proportion to their counts to this power.
pub const NOISE_POWER: f64 = 0.75;

pub struct Sampling {
    pub keep_up_to: Vec<u32>,
    pub keep_sentence_up_to: u32,
    pub noise_probabilities: Vec<f64>,
    pub noise: Alias,
}

impl Sampling {
    pub fn new(corpus: &Corpus, plan: &Plan) -> Self {
        let counts = corpus.counts.iter().map(|&count| f64::from(count));
        let total = corpus.stream.len() as f64;
        let threshold = |probability: f64| (probability * f64::from(u32::MAX)) as u32;
        let keep = |ratio: f64| if ratio == 0.0 { 1.0 } else { ratio.sqrt() + ratio };
        let weights: Vec<f64> = counts.clone().map(|count| count.powf(NOISE_POWER)).collect();
        let sum: f64 = weights.iter().sum();
        Self {
            keep_up_to: counts.map(|count| threshold(keep(plan.subsample * total / count))).collect(),
            keep_sentence_up_to: threshold(plan.most_words.map_or(1.0, |most| most as f64 / total)),
            noise: Alias::new(&weights),
            noise_probabilities: weights.iter().map(|weight| weight / sum).collect(),
        }
    }

    pub fn keep_probability(&self, word: usize) -> f64 {
        f64::from(self.keep_up_to[word]) / f64::from(u32::MAX)
    }
}
