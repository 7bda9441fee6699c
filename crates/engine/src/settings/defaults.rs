//! Defaults that fit the text. The usual corpus settings erase a paragraph, and a paragraph's are poor on a corpus.

use super::*;

/// How much text there is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Table,
    Vectors,
    Text { words: usize, bearable_min_count: u32 },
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
        let (model, output, subwords) = (chosen.model, chosen.output, chosen.subwords);
        let counting = Self::counting_for(words);
        Self { model, output, subwords, min_count: counting.min_count.min(bearable_min_count), ..counting }
            .with_training_for(words)
    }

    fn counting_for(words: usize) -> Self {
        let dimensions = match words {
            0..300 => 8,
            300..3_000 => 16,
            3_000..SHORT_TEXT => 32,
            SHORT_TEXT..500_000 => 50,
            _ => 100,
        };
        if words < SHORT_TEXT {
            return Self { dimensions, ..Self::plain() };
        }
        let min_count = if words < 100_000 { 2 } else { 5 };
        Self { dimensions, min_count, window: 2, alpha: 0.75, power: 0.5, ..Self::plain() }
    }

    fn with_training_for(mut self, words: usize) -> Self {
        let is_short = words < SHORT_TEXT;
        // Enough epochs to read about this many words in all.
        let epochs = |total: usize, least: usize, most: usize| (total / words).clamp(least, most) as u32;
        self.epochs = if is_short { epochs(200_000, 15, 200) } else { epochs(8_000_000, 5, 30) };
        if !is_short {
            (self.subsample, self.batch) = (0.001, Batch::Window);
            self.window = match self.model {
                Model::Sparse | Model::Svd => self.window,
                Model::Bengio => 3,
                _ => 5,
            };
        }
        // A true gradient is divided among the rows of a mean, so means need a larger rate.
        self.learning_rate = match (self.model, self.subwords, is_short) {
            (Model::Glove, _, true) => 0.5,
            (Model::Glove, _, false) => 0.3,
            (Model::Bengio, _, true) => 0.015,
            (Model::Bengio, _, false) => 0.05,
            (Model::Cbow, false, true) => 0.08,
            (Model::Cbow, true, _) => 0.3,
            (Model::Cbow, false, _) | (_, true, _) => 0.15,
            (_, false, _) => 0.05,
        };
        if self.model == Model::Glove {
            self.epochs = if is_short { epochs(40_000, 40, 200) } else { epochs(60_000_000, 10, 40) };
            self.unseen_count = if words < 500_000 { 0.1 } else { 0.0 };
        }
        if self.plan().uses_softmax() {
            // Every step scores every word, so both the words and the steps are bounded.
            (self.max_vocabulary, self.max_words) = (2_000, 1_500_000);
            self.dimensions = self.dimensions.min(48);
            self.hidden_units = (2 * self.dimensions).min(64) - 1;
            self.epochs = if is_short { epochs(60_000, 8, 200) } else { epochs(1_500_000, 1, 10) };
            self.batch = if words < 1_000 { Batch::Pair } else { Batch::Window };
        }
        self
    }
}
