//! Defaults that fit the text. Those of training come from the model.

use tesguino_core::train::{Defaults, TextLength};

use super::*;

/// How much text there is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Table,
    Vectors,
    Text { words: usize, bearable_min_count: u32 },
}

impl Settings {
    /// The lectures' formulas, on a table or a few sentences.
    pub(super) fn plain() -> Self {
        Self {
            boundary: Boundary::Auto,
            documents: Documents::Auto,
            keep_documents: Vec::new(),
            lowercase: true,
            drop_boilerplate: false,
            phrases: false,
            unspaced: Unspaced::Words,
            min_count: 1,
            stop_words: StopWords::None,
            context: ContextKind::Window,
            window: 3,
            keep_words: Vec::new(),
            keep_contexts: Vec::new(),
            weight: Weight::Ppmi,
            add_k: 0.0,
            alpha: 1.0,
            shift: 1.0,
            tf: Tf::Raw,
            model: Model::Sparse,
            dimensions: 8,
            power: 1.0,
            epochs: 200,
            negatives: 5,
            subsample: 0.0,
            learning_rate: 0.05,
            batch: Batch::Pair,
            output: Output::NegativeSampling,
            subwords: false,
            min_gram: 3,
            max_gram: 6,
            unknown: false,
            unseen_count: 0.0,
            hidden_units: 16,
            max_vocabulary: 0,
            max_words: 0,
            seed: 1,
            measure: Measure::Cosine,
        }
    }

    /// `chosen` holds the caller's own choices, which some defaults depend on.
    pub(super) fn fitted(scale: Scale, chosen: &Self) -> Self {
        let (words, bearable_min_count) = match scale {
            Scale::Table => return Self::plain(),
            Scale::Vectors => return Self { model: Model::Imported, ..Self::plain() },
            Scale::Text { words, bearable_min_count } => (words, bearable_min_count),
        };
        let text = TextLength { words };
        let counting = Self::counting_for(text);
        let training = (chosen.model.architecture_or_usual().defaults)(text, chosen.variant());
        let Defaults {
            dimensions,
            window,
            epochs,
            learning_rate,
            subsample,
            batch,
            unseen_count,
            hidden_units,
            max_vocabulary,
            max_words,
        } = training;
        Self {
            min_count: counting.min_count.min(bearable_min_count),
            window: match chosen.model {
                Model::Sparse | Model::Svd => counting.window,
                Model::Trained(_) | Model::Imported => window,
            },
            dimensions,
            epochs,
            learning_rate,
            subsample,
            batch,
            unseen_count,
            hidden_units,
            max_vocabulary,
            max_words,
            ..counting
        }
    }

    fn counting_for(text: TextLength) -> Self {
        if text.is_short() {
            return Self::plain();
        }
        let min_count = if text.words < 100_000 { 2 } else { 5 };
        Self { min_count, window: 2, alpha: 0.75, power: 0.5, ..Self::plain() }
    }
}
