use std::pin::Pin;
use std::rc::Rc;

use super::learner::Learner;
use super::sampling::Sampling;
use super::subwords::Subwords;
use super::{Abilities, Plan};
use crate::text::{Corpus, is_function_word_in};
use crate::{Error, Footprint, Pace, Result};

const MOST_PARAMETERS: u64 = 300_000_000;
/// Every step of a softmax touches every word's row.
const MOST_SOFTMAX_WORDS: usize = 20_000;

type Start = dyn Fn(Rc<Setup>) -> Box<dyn Learner>;

/// A model that is ready to start any number of runs.
pub(super) struct Prepared {
    pub start: Box<Start>,
    /// The examples that it holds for an epoch, if it does not draw them from the text as it goes.
    pub stored_examples: usize,
    pub bytes: usize,
}

pub(super) type Preparing<'a> = Pin<Box<dyn Future<Output = Result<Prepared>> + 'a>>;

/// For a model that needs nothing but the text.
pub(super) fn ready(start: fn(Rc<Setup>) -> Box<dyn Learner>) -> Preparing<'static> {
    Box::pin(std::future::ready(Ok(Prepared { start: Box::new(start), stored_examples: 0, bytes: 0 })))
}

/// What all runs of one plan on one corpus share.
pub struct Setup {
    pub corpus: Rc<Corpus>,
    pub plan: Plan,
    pub abilities: Abilities,
    /// About how many numbers one run holds.
    pub parameters: u64,
    pub(super) sampling: Sampling,
    pub(super) subwords: Option<Subwords>,
    prepared: Prepared,
}

impl Setup {
    pub async fn new(corpus: Rc<Corpus>, plan: Plan, pace: &Pace) -> Result<Self> {
        if !corpus.has_pairs() {
            return Err(Error::NoPairs);
        }
        let words = corpus.words.len();
        let abilities = plan.abilities();
        if abilities.uses_softmax && words > MOST_SOFTMAX_WORDS {
            let reason = "A softmax over more than 20,000 words would take too long. \
                          Set the vocabulary limit (maxVocabulary) to 20000 or less.";
            return Err(Error::TooLarge(reason.into()));
        }
        let subwords = match plan.subwords {
            Some(lengths) => Some(Subwords::new(&corpus.words, lengths, pace).await),
            None => None,
        };
        let grams = subwords.as_ref().map_or(0, |subwords| subwords.grams.len());
        let parameters = (plan.architecture.vectors_per_word * words + grams) as u64 * plan.dimensions as u64;
        if parameters > MOST_PARAMETERS {
            let reason =
                "The model would not fit in memory. Raise the minimum count or use fewer dimensions.";
            return Err(Error::TooLarge(reason.into()));
        }
        let prepared = (plan.architecture.prepare)(&corpus, &plan, pace).await?;
        Ok(Self {
            sampling: Sampling::new(&corpus, &plan),
            corpus,
            plan,
            abilities,
            parameters,
            subwords,
            prepared,
        })
    }

    /// Roughly, and on the high side.
    pub fn steps_per_epoch(&self) -> f64 {
        self.prepared.stored_examples.max(self.corpus.stream.len() * self.plan.window as usize) as f64
    }

    /// The chance that subsampling keeps an occurrence of `word`.
    pub fn keep_probability(&self, word: usize) -> f64 {
        self.sampling.keep_probability(word)
    }

    /// The chance that a noise word is `word`.
    pub fn noise_probability(&self, word: usize) -> f64 {
        self.sampling.noise_probabilities[word]
    }

    /// How often each word stands within the window of `word`.
    pub fn meetings(&self, word: usize) -> Vec<u32> {
        let mut counts = vec![0; self.corpus.words.len()];
        for at in self.corpus.occurrences(word) {
            for other in self.corpus.window(at, self.plan.window as usize).filter(|&other| other != at) {
                counts[self.corpus.stream[other] as usize] += 1;
            }
        }
        counts
    }

    /// Whether `word` makes a poor example. In a language with no list, the commonest words stand in for grammar.
    pub fn is_dull(&self, word: usize) -> bool {
        let label = self.corpus.words.get(word);
        let is_commonest = word < (self.corpus.words.len() / 25).min(30);
        is_commonest
            || !label.starts_with(char::is_alphabetic)
            || is_function_word_in(&self.corpus.words, label)
    }

    /// What a row of the input matrix stands for: a word, an n-gram, or the start of a sentence.
    pub fn input_label(&self, row: usize) -> &str {
        match (row.checked_sub(self.corpus.words.len()), &self.subwords) {
            (None, _) => self.corpus.words.get(row),
            (Some(gram), Some(subwords)) => subwords.grams.get(gram),
            (Some(_), None) => "<s>",
        }
    }

    pub(super) fn start(self: &Rc<Self>) -> Box<dyn Learner> {
        (self.prepared.start)(self.clone())
    }
}

impl Footprint for Setup {
    fn bytes(&self) -> usize {
        self.prepared.bytes
            + 24 * self.corpus.words.len()
            + self.subwords.as_ref().map_or(0, Footprint::bytes)
    }
}
