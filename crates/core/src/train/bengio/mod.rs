//! The neural language model of Bengio et al. (2003), without its optional direct connections.
//!
//! The previous words' vectors are joined into x, the hidden layer is a = tanh(W x), and a softmax of U a
//! predicts the next word. Both x and a end in a constant 1, which makes the last column of W and of U a bias.

mod learner;

use learner::Bengio;

use super::setup::ready;
use super::{Abilities, Architecture, Defaults, Hyperparameter, Target};

pub static BENGIO: Architecture = Architecture {
    name: "bengio",
    description: "Bengio’s language model guesses the next word from the ones before. \
                  Its word vectors are a by-product.",
    abilities: |_| Abilities {
        uses_softmax: true,
        has_hidden_layer: true,
        ..Abilities::predicting(Target::NextWord)
    },
    defaults: |text, _| Defaults {
        window: 3,
        learning_rate: if text.is_short() { 0.015 } else { 0.05 },
        ..Defaults::with_softmax(text)
    },
    own_hyperparameters: |_| vec![Hyperparameter::HiddenUnits, Hyperparameter::MaxWords],
    vectors_per_word: 2,
    prepare: |_, _, _| ready(|setup| Box::new(Bengio::new(setup))),
};
