//! A word's vector in a sentence, from a model that reads both ways.

pub mod both_ways;
pub mod contrast;
mod sentence;
pub mod study;

use serde::Deserialize;
use tesguino_core::train::{LAYERS, mixed};
use tesguino_core::{Error, Result};

use super::Query;
use crate::Pipeline;
use sentence::Reader;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InContext {
    pub word: String,
    pub sentence: String,
    /// Which of the word's uses in the sentence, from 0.
    pub occurrence: usize,
    /// Without it, the layers are mixed.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub layer: Option<usize>,
}

impl Query for InContext {
    /// With the words that were read as `<unk>` or skipped.
    type Answer = (Vec<f64>, Vec<String>);

    async fn answer(self, pipeline: &Pipeline) -> Result<Self::Answer> {
        if self.layer.is_some_and(|layer| layer > LAYERS) {
            return Err(Error::Setting("layer must be 0, 1 or 2.".into()));
        }
        let reader = Reader::new(pipeline, Some(&self.word)).await?;
        let sentence = reader.split(&self.sentence, sentence::MOST_WORDS).await?;
        let places = reader.places(&sentence);
        let Some(&at) = places.get(self.occurrence) else {
            return Err(sentence::too_few_uses(self.word, places.len()));
        };
        let layers = reader.layers(&sentence, at, &|_| true);
        let mut unknown = Vec::new();
        for word in sentence {
            unknown.extend((word.is_unknown || word.row.is_none()).then_some(word.written));
        }
        Ok((self.layer.map_or_else(|| mixed(&layers), |layer| layers[layer].clone()), unknown))
    }
}
