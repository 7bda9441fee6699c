//! The neural language model of Bengio et al. (2003), without its optional direct connections.
//!
//! The previous words' vectors are joined into x, the hidden layer is a = tanh(W x), and a softmax of U a
//! predicts the next word. Both x and a end in a constant 1, which makes the last column of W and of U a bias.

mod learner;

use learner::Bengio;

use super::setup::ready;
use super::{Abilities, Architecture, Defaults, Hyperparameter, Target, TextLength, Variant};

pub static BENGIO: Architecture = Architecture {
    name: "bengio",
    description: "Bengio’s language model guesses the next word from the ones before. \
                  Its word vectors are a by-product.",
    abilities: |_| Abilities {
        uses_softmax: true,
        has_hidden_layer: true,
        ..Abilities::predicting(Target::NextWord)
    },
    defaults,
    own_hyperparameters: |_| vec![Hyperparameter::HiddenUnits, Hyperparameter::MaxWords],
    vectors_per_word: 2,
    prepare: |_, _, _| ready(|setup| Box::new(Bengio::new(setup))),
};

fn defaults(text: TextLength, _: Variant) -> Defaults {
    let usual = Defaults { window: 3, ..Defaults::with_softmax(text) };
    if text.is_short() {
        Defaults { learning_rate: 0.015, ..usual }
    } else {
        // With more epochs it learns the text by heart, and does worse on sentences that it has not seen.
        Defaults { epochs: text.epochs_to_read(500_000, 1, 10), hidden_units: 47, ..usual }
    }
}
