//! A small two-way language model, after ELMo (Peters et al. 2018).
//!
//! One stack of two LSTM layers reads a sentence forwards and guesses each next word, and another reads it backwards.
//! They share the words' rows and the softmax. The second layer's state is added to the first's. A word's vector in a
//! sentence joins both directions' states at that word.

mod arithmetic;
mod learner;
mod lstm;
mod network;
mod shortlist;
mod stretches;

use std::rc::Rc;

pub use learner::SentenceStep;
use learner::{Elmo, Shared};
pub use lstm::LstmStep;
pub use network::{Direction, LAYERS, Network, Pass, mixed};

use super::setup::Prepared;
use super::{Abilities, Architecture, Defaults, Hyperparameter, Plan, Target, TextLength, Variant};
use crate::text::Corpus;
use crate::{Error, Result};

/// A step's work grows with the square of the dimensions.
const MOST_DIMENSIONS: usize = 300;

pub static ELMO: Architecture = Architecture {
    name: "elmo",
    description: "Two LSTMs, networks with a memory, read each sentence both ways and guess each word. \
                  Unlike ELMo’s, they are tiny and know only this text’s words.",
    abilities: |_| Abilities {
        uses_softmax: true,
        has_hidden_layer: true,
        adapts_rate: true,
        reads_both_ways: true,
        ..Abilities::predicting(Target::NextWord)
    },
    defaults,
    own_hyperparameters: |_| vec![Hyperparameter::MaxWords],
    // Its input and output rows, and AdaGrad's sums for each.
    vectors_per_word: 4,
    prepare: |corpus, plan, _| Box::pin(std::future::ready(prepare(corpus, plan))),
};

fn prepare(corpus: &Corpus, plan: &Plan) -> Result<Prepared> {
    if plan.dimensions > MOST_DIMENSIONS {
        let reason = "The ELMo-style model would take too long with more than 300 dimensions. Use fewer.";
        return Err(Error::TooLarge(reason.into()));
    }
    let shared = Rc::new(Shared::new(corpus, plan));
    let bytes = shared.bytes();
    let start = Box::new(move |setup| Box::new(Elmo::new(setup, shared.clone())) as _);
    Ok(Prepared { start, stored_examples: 0, bytes })
}

fn defaults(text: TextLength, _: Variant) -> Defaults {
    Defaults {
        dimensions: text.dimensions().min(32),
        // With more epochs it learns the text by heart, and does worse on sentences that it has not seen.
        epochs: if text.is_short() {
            text.epochs_to_read(40_000, 5, 100)
        } else {
            text.epochs_to_read(700_000, 1, 5)
        },
        learning_rate: if text.is_short() { 0.1 } else { 0.2 },
        max_vocabulary: 10_000,
        max_words: 1_000_000,
        ..Defaults::usual(text)
    }
}
