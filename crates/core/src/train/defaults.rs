//! The defaults that models start from. The usual corpus settings erase a paragraph, and a paragraph's are poor
//! on a corpus.

use super::Batch;

/// Below this many words, counting uses the lectures' plain formulas and training takes the textbook step.
pub const SHORT_TEXT: usize = 20_000;
/// Between these, a corpus has enough words to fill a wide window, and few enough to need one.
pub const MIDDLING_TEXT: usize = 1_000_000;
pub const LONG_TEXT: usize = 8_000_000;

#[derive(Clone, Copy, Debug)]
pub struct TextLength {
    pub words: usize,
}

impl TextLength {
    pub fn is_short(self) -> bool {
        self.words < SHORT_TEXT
    }

    /// Enough epochs to read about `total` words in all.
    pub(super) fn epochs_to_read(self, total: usize, least: usize, most: usize) -> u32 {
        (total / self.words).clamp(least, most) as u32
    }

    /// As many as so much text can fill, whether it is counted or trained on.
    pub fn dimensions(self) -> u32 {
        match self.words {
            0..300 => 8,
            300..3_000 => 16,
            3_000..SHORT_TEXT => 32,
            SHORT_TEXT..500_000 => 50,
            _ => 100,
        }
    }
}

/// Values for the settings of the same names.
#[derive(Clone, Copy, Debug)]
pub struct Defaults {
    pub dimensions: u32,
    pub window: u32,
    pub epochs: u32,
    pub learning_rate: f64,
    pub subsample: f64,
    pub batch: Batch,
    pub unseen_count: f64,
    pub x_max: f64,
    pub hidden_units: u32,
    pub max_vocabulary: u32,
    pub max_words: u32,
}

impl Defaults {
    pub(super) fn usual(text: TextLength) -> Self {
        let short = Self {
            dimensions: text.dimensions(),
            window: 3,
            epochs: text.epochs_to_read(200_000, 15, 200),
            learning_rate: 0.05,
            subsample: 0.0,
            batch: Batch::Pair,
            unseen_count: 0.0,
            x_max: 100.0,
            hidden_units: 16,
            max_vocabulary: 0,
            max_words: 0,
        };
        if text.is_short() {
            return short;
        }
        Self {
            window: 5,
            epochs: text.epochs_to_read(8_000_000, 5, 30),
            subsample: 0.001,
            batch: Batch::Window,
            ..short
        }
    }

    /// Every step of a softmax scores every word, so both the words and the steps are bounded.
    pub(super) fn with_softmax(text: TextLength) -> Self {
        let dimensions = text.dimensions().min(48);
        Self {
            dimensions,
            epochs: if text.is_short() {
                text.epochs_to_read(60_000, 8, 200)
            } else {
                text.epochs_to_read(1_500_000, 1, 10)
            },
            batch: if text.words < 1_000 { Batch::Pair } else { Batch::Window },
            hidden_units: (2 * dimensions).min(64) - 1,
            max_vocabulary: 2_000,
            max_words: 1_500_000,
            ..Self::usual(text)
        }
    }
}
