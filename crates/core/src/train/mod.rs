//! Models that learn vectors by gradient descent.
//!
//! A [`Trainer`] can stop after any step and go on later, and the model after N steps depends only on the
//! corpus, the [`Plan`] and N. All that differs between models is in their folders: each has an
//! [`Architecture`], and is listed in [`CHOICES`].

mod bengio;
mod elmo;
mod glove;
mod word2vec;

mod alias;
mod architecture;
mod defaults;
#[cfg(test)]
mod gradient_tests;
mod kernel;
mod learner;
mod noise;
mod objective;
mod plan;
mod record;
mod rows;
mod sampling;
mod setup;
mod subwords;
mod telling;
mod trainer;
mod walk;

pub use architecture::{Abilities, Architecture, Choice, Hyperparameter, Target, Variant};
pub use defaults::{Defaults, LONG_TEXT, MIDDLING_TEXT, SHORT_TEXT, TextLength};
pub use elmo::{Direction, LAYERS, LstmStep, Network, Pass, mixed};
pub use plan::{Batch, Output, Plan};
pub use record::{Place, Record, RowChange, StepNumbers};
pub use sampling::NOISE_POWER;
use serde::Serialize;
pub use setup::Setup;
pub use subwords::Composition;
pub use telling::{Arrow, Guessed, TellingStep, TellingSteps};
pub use trainer::{Outcome, Trainer, Until};
pub use word2vec::TrainedPairs;

/// Every model that can be trained, in the order of the menu. The first is the usual one.
pub static CHOICES: &[Choice] = &[
    Choice::new("skipgram", "Skip-gram", &word2vec::SKIP_GRAM),
    Choice::new("cbow", "CBOW", &word2vec::CBOW),
    Choice::new("skipgram-softmax", "Skip-gram, softmax", &word2vec::SKIP_GRAM).with_softmax(),
    Choice::new("cbow-softmax", "CBOW, softmax", &word2vec::CBOW).with_softmax(),
    Choice::new("fasttext", "fastText", &word2vec::SKIP_GRAM).with_subwords(),
    Choice::new("glove", "GloVe", &glove::GLOVE),
    Choice::new("bengio", "Language model", &bengio::BENGIO),
    Choice::new("elmo", "ELMo-style", &elmo::ELMO),
];

/// The record of a step that [`StepNumbers`]' scores and predictions cannot describe.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum OwnRecord {
    CellFit(glove::CellFit),
    Sentence(elmo::SentenceStep),
}
