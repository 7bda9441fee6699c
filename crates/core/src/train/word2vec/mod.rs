//! Skip-gram and CBOW, with or without subwords, and with either objective.
//!
//! All are one step: a hidden vector is the mean of some input rows, and each of those C rows gets 1/C of its
//! error, which is the true gradient. The models differ only in which rows they list.

mod learner;
mod pairs;
mod tiles;

use learner::Word2Vec;
pub use pairs::TrainedPairs;

use super::setup::ready;
use super::walk::Framing;
use super::{
    Abilities, Architecture, Batch, Defaults, Hyperparameter, LONG_TEXT, MIDDLING_TEXT, Output, Plan,
    SHORT_TEXT, Target, TextLength, Variant,
};

pub static SKIP_GRAM: Architecture = Architecture {
    name: "skipgram",
    description: "Skip-gram guesses a word’s neighbours from the word. \
                  Words with the same neighbours drift together.",
    abilities: |variant| Abilities {
        factorises_pmi: variant.output == Output::NegativeSampling,
        ..abilities(Target::Neighbours, variant)
    },
    defaults: skip_gram_defaults,
    own_hyperparameters,
    vectors_per_word: 2,
    prepare: |_, _, _| ready(|setup| Box::new(Word2Vec::skip_gram(setup))),
};

pub static CBOW: Architecture = Architecture {
    name: "cbow",
    description: "CBOW guesses a word from the average of its neighbours. \
                  Words that fill the same gaps drift together.",
    abilities: |variant| abilities(Target::Centre, variant),
    defaults: cbow_defaults,
    // Its step is always a whole window, so the batch only decides how noise is drawn.
    own_hyperparameters: |variant| {
        let mut own = own_hyperparameters(variant);
        own.retain(|&name| name != Hyperparameter::Batch || variant.output == Output::NegativeSampling);
        own
    },
    vectors_per_word: 2,
    prepare: |_, _, _| ready(|setup| Box::new(Word2Vec::cbow(setup))),
};

fn abilities(predicts: Target, variant: Variant) -> Abilities {
    let uses_softmax = variant.output == Output::Softmax;
    Abilities { uses_softmax, draws_noise: !uses_softmax, ..Abilities::predicting(predicts) }
}

/// A wide window with hard subsampling costs little more than a narrow one. On a book it fills skip-gram's
/// neighbours with function words, and on a long text it costs analogies.
fn skip_gram_defaults(text: TextLength, variant: Variant) -> Defaults {
    // A true gradient is divided among the rows of a mean, so means need a larger rate.
    let usual =
        Defaults { learning_rate: if variant.subwords { 0.15 } else { 0.05 }, ..defaults(text, variant) };
    match text.words {
        MIDDLING_TEXT..LONG_TEXT if variant == Variant::PLAIN => {
            Defaults { window: 10, subsample: 0.0003, epochs: 8, ..usual }
        }
        _ => usual,
    }
}

fn cbow_defaults(text: TextLength, variant: Variant) -> Defaults {
    let without_subwords = if text.is_short() { 0.08 } else { 0.15 };
    let usual = Defaults {
        learning_rate: if variant.subwords { 0.3 } else { without_subwords },
        ..defaults(text, variant)
    };
    match text.words {
        _ if variant != Variant::PLAIN => usual,
        SHORT_TEXT..500_000 => Defaults { window: 10, subsample: 0.0003, learning_rate: 0.1, ..usual },
        MIDDLING_TEXT..LONG_TEXT => Defaults { window: 15, subsample: 0.00005, epochs: 14, ..usual },
        LONG_TEXT.. => Defaults { window: 10, subsample: 0.0001, epochs: 8, ..usual },
        _ => usual,
    }
}

fn defaults(text: TextLength, variant: Variant) -> Defaults {
    match variant.output {
        Output::NegativeSampling => Defaults::usual(text),
        Output::Softmax => Defaults::with_softmax(text),
    }
}

fn own_hyperparameters(variant: Variant) -> Vec<Hyperparameter> {
    let mut own = vec![
        Hyperparameter::Output,
        Hyperparameter::Subsample,
        Hyperparameter::Batch,
        Hyperparameter::Subwords,
        Hyperparameter::MaxWords,
    ];
    if variant.output == Output::NegativeSampling {
        own.push(Hyperparameter::Negatives);
    }
    if variant.subwords {
        own.extend([Hyperparameter::MinGram, Hyperparameter::MaxGram]);
    }
    own
}

fn skip_gram_framing(plan: &Plan) -> Framing {
    let is_pair = plan.batch == Batch::Pair;
    // One softmax, or one mean of subwords, serves a whole window only if the centre is the input.
    let is_costly = plan.output == Output::Softmax || plan.subwords.is_some();
    Framing { is_pair, centre_is_input: is_pair || is_costly, looks_back_only: false }
}
