//! Defaults that fit the text. The usual corpus settings erase a paragraph, and a paragraph's are poor on a corpus.

use super::*;

/// How much text there is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Table,
    Words(usize),
}

/// Below this many words, counting uses the lectures' plain formulas and training takes the textbook step.
const SHORT_TEXT: usize = 20_000;

impl Settings {
    /// The lectures' formulas, on a table or a few sentences.
    pub(super) fn plain() -> Self {
        Self {
            boundary: Boundary::Auto,
            documents: Documents::Auto,
            keep_documents: Vec::new(),
            lowercase: true,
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
            seed: 1,
            measure: Measure::Cosine,
        }
    }

    /// `chosen` holds the caller's own choices, which some defaults depend on.
    pub(super) fn fitted(scale: Scale, chosen: &Self) -> Self {
        let Scale::Words(words) = scale else { return Self::plain() };
        let dimensions = match words {
            0..300 => 8,
            300..3_000 => 16,
            3_000..SHORT_TEXT => 32,
            SHORT_TEXT..500_000 => 50,
            _ => 100,
        };
        if words < SHORT_TEXT {
            return Self { dimensions, epochs: (200_000 / words as u32).clamp(15, 200), ..Self::plain() };
        }
        Self {
            dimensions,
            min_count: if words < 100_000 { 2 } else { 5 },
            window: if chosen.model == Model::SkipGram { 5 } else { 2 },
            alpha: 0.75,
            power: 0.5,
            epochs: (8_000_000 / words as u32).clamp(5, 30),
            subsample: 0.001,
            learning_rate: 0.025,
            batch: Batch::Window,
            ..Self::plain()
        }
    }
}
