//! Models that learn vectors by gradient descent: skip-gram, CBOW, GloVe and Bengio's language model.
//!
//! A [`Trainer`] can stop after any step and go on later, and the model after N steps depends only on the
//! corpus, the [`Plan`] and N. It drives a [`Learner`], which is the only part that differs between models.

mod alias;
mod bengio;
mod glove;
#[cfg(test)]
mod gradient_tests;
mod kernel;
mod learner;
mod noise;
mod objective;
mod pairs;
mod record;
mod rows;
mod subwords;
mod tiles;
mod trainer;
mod walk;
mod word2vec;

use std::rc::Rc;

use learner::Learner;
pub use pairs::TrainedPairs;
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
pub use record::{CellFit, Record, RowChange, StepNumbers};
pub use subwords::Composition;
pub use trainer::{Outcome, Trainer, Until};
use walk::Sampling;

use crate::text::Corpus;
use crate::{Error, Footprint, Pace, Result};

const MOST_PARAMETERS: u64 = 300_000_000;
/// Every step of a softmax touches every word's row.
const MOST_SOFTMAX_WORDS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Architecture {
    SkipGram,
    Cbow,
    Glove,
    /// Bengio et al. (2003), with this many hidden units.
    Bengio(usize),
}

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
    pub architecture: Architecture,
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
    /// The count that GloVe gives to pairs that never meet.
    pub unseen_count: f64,
    pub learning_rate: f64,
    pub batch: Batch,
    pub seed: u32,
}

impl Plan {
    pub fn uses_softmax(&self) -> bool {
        match self.architecture {
            Architecture::SkipGram | Architecture::Cbow => self.output == Output::Softmax,
            Architecture::Glove => false,
            Architecture::Bengio(_) => true,
        }
    }

    /// Starting values and the walk draw from separate streams, so that the walk can be repeated alone.
    fn random(&self, stream: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(stream << 32 | u64::from(self.seed))
    }
}

/// What all runs of one plan on one corpus share.
pub struct Setup {
    pub corpus: Rc<Corpus>,
    pub plan: Plan,
    sampling: Sampling,
    subwords: Option<subwords::Subwords>,
    cells: Vec<glove::Cell>,
}

impl Setup {
    pub async fn new(corpus: Rc<Corpus>, plan: Plan, pace: &Pace) -> Result<Self> {
        if !corpus.has_pairs() {
            return Err(Error::NoPairs);
        }
        let words = corpus.words.len();
        if plan.uses_softmax() && words > MOST_SOFTMAX_WORDS {
            let reason = "A softmax over more than 20,000 words would take too long. Set maxVocabulary to 20000 or less.";
            return Err(Error::TooLarge(reason.into()));
        }
        let mut setup =
            Self { sampling: Sampling::new(&corpus, &plan), subwords: None, cells: Vec::new(), corpus, plan };
        if let Some(lengths) = plan.subwords {
            setup.subwords = Some(subwords::Subwords::new(&setup.corpus.words, lengths, pace).await);
        }
        if setup.parameters() > MOST_PARAMETERS {
            let reason =
                "The model would not fit in memory. Raise the minimum count or use fewer dimensions.";
            return Err(Error::TooLarge(reason.into()));
        }
        if plan.architecture == Architecture::Glove {
            setup.cells = glove::cells(&setup.corpus, &plan, pace).await?;
        }
        Ok(setup)
    }

    /// About how many numbers one run holds.
    pub fn parameters(&self) -> u64 {
        let matrices = if self.plan.architecture == Architecture::Glove { 4 } else { 2 };
        let rows = matrices * self.corpus.words.len()
            + self.subwords.as_ref().map_or(0, |subwords| subwords.grams.len());
        rows as u64 * self.plan.dimensions as u64
    }

    /// Roughly, and on the high side.
    pub fn steps_per_epoch(&self) -> f64 {
        (2 * self.cells.len()).max(self.corpus.stream.len() * self.plan.window as usize) as f64
    }

    /// The chance that subsampling keeps an occurrence of `word`.
    pub fn keep_probability(&self, word: usize) -> f64 {
        self.sampling.keep_probability(word)
    }

    /// The chance that a noise word is `word`.
    pub fn noise_probability(&self, word: usize) -> f64 {
        self.sampling.noise_probabilities[word]
    }

    /// What a row of the input matrix stands for: a word, an n-gram, or the start of a sentence.
    pub fn input_label(&self, row: usize) -> &str {
        match (row.checked_sub(self.corpus.words.len()), &self.subwords) {
            (None, _) => self.corpus.words.get(row),
            (Some(gram), Some(subwords)) => subwords.grams.get(gram),
            (Some(_), None) => "<s>",
        }
    }

    fn start(self: &Rc<Self>) -> Box<dyn Learner> {
        match self.plan.architecture {
            Architecture::SkipGram | Architecture::Cbow => Box::new(word2vec::Word2Vec::new(self.clone())),
            Architecture::Glove => Box::new(glove::Glove::new(self.clone())),
            Architecture::Bengio(units) => Box::new(bengio::Bengio::new(self.clone(), units)),
        }
    }
}

impl Footprint for Setup {
    fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
            + 24 * self.corpus.words.len()
            + self.subwords.as_ref().map_or(0, Footprint::bytes)
    }
}
