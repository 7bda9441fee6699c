//! What a word is made of, in a model with subwords.

use serde::{Deserialize, Serialize};
use tesguino_core::space::Size;
use tesguino_core::{Error, Result};

use super::Query;
use crate::Pipeline;

/// A word's own row and its n-grams, and what each adds to its vector.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Split {
    pub word: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GramShare {
    pub gram: String,
    pub is_whole_word: bool,
    /// Its part of the vector's length; all add up to 1. Absent for an n-gram that training never saw.
    pub share: Option<f64>,
    /// The most frequent words that have it.
    pub found_in: Vec<String>,
}

impl Query for Split {
    type Answer = Vec<GramShare>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<GramShare>> {
        let no_subwords =
            || Error::Unsupported("This model has no subwords. Use skipgram or cbow with subwords.".into());
        let found = pipeline.composition(&self.word).await?.ok_or_else(no_subwords)?;
        let mean = found.mean().unwrap_or_default();
        let whole = found.parts.iter().filter(|part| part.1.is_some()).count() as f64
            * Size::of(&mean).length.powi(2);
        let share =
            |vector: &Vec<f32>| vector.iter().zip(&mean).map(|(&x, y)| f64::from(x) * y).sum::<f64>() / whole;
        let has = |word: &str, gram: &str| match (gram.strip_prefix('<'), gram.strip_suffix('>')) {
            (Some(rest), Some(_)) => rest.strip_suffix('>') == Some(word),
            (Some(start), None) => word.starts_with(start),
            (None, Some(end)) => word.ends_with(end),
            (None, None) => word.contains(gram),
        };
        let describe = |(at, (gram, vector)): (usize, &(String, Option<Vec<f32>>))| GramShare {
            gram: gram.clone(),
            is_whole_word: at == 0 && found.has_own_row,
            share: vector.as_ref().map(share),
            found_in: pipeline
                .all_words()
                .iter()
                .filter(|word| vector.is_some() && has(word, gram))
                .take(3)
                .map(String::from)
                .collect(),
        };
        Ok(found.parts.iter().enumerate().map(describe).collect())
    }
}
