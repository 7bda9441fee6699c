//! Defaults that fit the text. Those of training come from the model.

use tesguino_core::text::Tokens;
use tesguino_core::train::{Defaults, LONG_TEXT, MIDDLING_TEXT, TextLength};

use super::*;

const HUGE_TEXT: usize = 50_000_000;

/// How much text there is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Table,
    Vectors,
    Text { words: usize, bearable_min_count: u32 },
}

impl Scale {
    pub fn of(tokens: &Tokens) -> Self {
        Self::Text { words: tokens.stream.len(), bearable_min_count: tokens.bearable_min_count }
    }
}

/// The settings whose defaults depend on the model: those that counting has too, and those of training alone.
const SHAPE: [&str; 2] = ["window", "dimensions"];
const TRAINING: [&str; 9] = [
    "epochs",
    "learningRate",
    "subsample",
    "batch",
    "unseenCount",
    "xMax",
    "hiddenUnits",
    "maxVocabulary",
    "maxWords",
];

impl Settings {
    /// The values that another model would have other defaults for.
    pub fn models_own(&self) -> Given {
        let mut own = self.values();
        own.retain(|name, _| {
            SHAPE.contains(&&**name) || (self.model.is_trained() && TRAINING.contains(&&**name))
        });
        own
    }

    /// The lectures' formulas, on a table or a few sentences.
    pub(super) fn plain() -> Self {
        Self {
            boundary: Boundary::Auto,
            documents: Documents::Auto,
            keep_documents: Vec::new(),
            group_by: GroupBy("auto".into()),
            groups: GroupEdits::default(),
            keep_groups: Vec::new(),
            language: Language::AUTO,
            tokens: Tokenising::Words,
            stem: false,
            lemmas: Lemmas::default(),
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
            max_contexts: 0,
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
            x_max: 100.0,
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
            x_max,
            hidden_units,
            max_vocabulary,
            max_words,
        } = training;
        let (window, dimensions) = match chosen.model {
            Model::Sparse | Model::Svd => (counting.window, counting.dimensions),
            Model::Trained(_) | Model::Imported => (window, dimensions),
        };
        Self {
            min_count: counting.min_count.min(bearable_min_count),
            window,
            dimensions,
            epochs,
            learning_rate,
            subsample,
            batch,
            unseen_count,
            x_max,
            hidden_units,
            max_vocabulary,
            max_words,
            ..counting
        }
    }

    fn counting_for(text: TextLength) -> Self {
        let plain = Self { dimensions: text.dimensions(), ..Self::plain() };
        if text.is_short() {
            return plain;
        }
        // A huge text's rare words would crowd its common ones out of the SVD. Limiting the contexts instead gives
        // common words rare neighbours.
        let min_count = match text.words {
            ..100_000 => 2,
            100_000..20_000_000 => 5,
            20_000_000..HUGE_TEXT => 10,
            _ => 25,
        };
        let corpus = Self { min_count, alpha: 0.75, power: 0.5, ..plain };
        // Wider windows score higher, but on a book they blur neighbours, and on much text they fill the memory.
        match text.words {
            ..MIDDLING_TEXT => Self { window: 5, ..corpus },
            MIDDLING_TEXT..LONG_TEXT => Self { window: 10, power: 0.25, ..corpus },
            LONG_TEXT..HUGE_TEXT => Self { window: 5, dimensions: 150, power: 0.25, ..corpus },
            _ => Self { window: 3, dimensions: 150, power: 0.25, ..corpus },
        }
    }
}
