//! Everything besides the corpus that decides what a run learns.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Abilities, Architecture, Variant};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    NegativeSampling,
    Softmax,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Batch {
    /// The textbook step: one prediction, with noise words of its own.
    Pair,
    /// Skip-gram takes a whole window at once, and noise words come from a pool that is used several times.
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub architecture: &'static Architecture,
    pub output: Output,
    /// The shortest and longest n-grams.
    pub subwords: Option<(usize, usize)>,
    pub dimensions: usize,
    pub window: u32,
    pub negatives: u32,
    pub epochs: u32,
    pub subsample: f64,
    /// An epoch reads a random share of the sentences, about this many words, if there are more.
    pub most_words: Option<usize>,
    /// The count that a model of counts gives to pairs that never meet.
    pub unseen_count: f64,
    /// The count from which a model of counts gives a cell its full weight.
    pub x_max: f64,
    pub hidden_units: usize,
    pub learning_rate: f64,
    pub batch: Batch,
    pub seed: u32,
}

impl Plan {
    pub fn abilities(&self) -> Abilities {
        (self.architecture.abilities)(Variant { output: self.output, subwords: self.subwords.is_some() })
    }

    /// Starting values and the walk draw from separate streams, so that the walk can be repeated alone.
    pub(super) fn random(&self, stream: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(stream << 32 | u64::from(self.seed))
    }
}
