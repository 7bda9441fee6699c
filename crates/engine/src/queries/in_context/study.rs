//! A word's occurrences in some sentences, in the form that the transformer gives them too.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::explore::likeness::{Likeness, Operands};
use tesguino_core::space::Measure;
use tesguino_core::train::LAYERS;

use super::sentence::{MOST_STUDIED_WORDS, Reader, Word, places_where};
use crate::Pipeline;
use crate::queries::Query;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StudyWord {
    pub word: String,
    pub sentences: Vec<String>,
}

/// The occurrences, and their `Likeness`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ElmoStudy {
    pub occurrences: Vec<ElmoOccurrence>,
    pub layers: Vec<Vec<Vec<f64>>>,
    pub places: Vec<Vec<[f64; 2]>>,
    pub variance_shown: Vec<Option<f64>>,
    pub baseline: Vec<f64>,
    pub standardised: Vec<Vec<Vec<f64>>>,
    pub standardised_baseline: Vec<f64>,
    pub operands: Vec<Operands>,
}

/// Its places count the mark that starts `words`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ElmoOccurrence {
    pub sentence: String,
    /// Each as one piece, between marks for the start and the end.
    pub words: Vec<Vec<String>>,
    pub at: usize,
    pub layers: Vec<Vec<f64>>,
    /// For each word, the cosine of the occurrence with itself once that word is gone.
    pub without: Vec<Option<f64>>,
    /// The words that it read as `<unk>`, and those that it could not read at all.
    pub unknown: Vec<usize>,
    pub skipped: Vec<usize>,
}

impl Query for StudyWord {
    type Answer = ElmoStudy;

    async fn answer(self, pipeline: &Pipeline) -> Result<ElmoStudy> {
        let reader = Reader::new(pipeline, Some(&self.word)).await?;
        let mut occurrences = Vec::new();
        let mut others = Vec::new();
        for text in &self.sentences {
            let sentence = reader.split(text, MOST_STUDIED_WORDS).await?;
            let places = reader.places(&sentence);
            for at in places_where(&sentence, &|_, word| word.row.is_some() && !places.is_empty()) {
                if places.contains(&at) {
                    occurrences.push(occurrence(&reader, text, &sentence, at));
                } else {
                    others.push(reader.layers(&sentence, at, &|_| true));
                }
                pipeline.pace().breathe().await;
            }
        }
        Ok(study(occurrences, &others))
    }
}

fn occurrence(reader: &Reader, text: &str, sentence: &[Word], at: usize) -> ElmoOccurrence {
    let layers = reader.layers(sentence, at, &|_| true);
    let (mut words, mut without) = (vec![vec!["<s>".into()]], vec![None]);
    let (mut unknown, mut skipped) = (Vec::new(), Vec::new());
    for (gone, word) in sentence.iter().enumerate() {
        unknown.extend(word.is_unknown.then_some(words.len()));
        skipped.extend(word.row.is_none().then_some(words.len()));
        words.push(vec![word.written.clone()]);
        without.push(word.row.filter(|_| gone != at).and_then(|_| {
            Measure::Cosine.between(&layers[LAYERS], &reader.last_layer(sentence, at, &|place| place != gone))
        }));
    }
    words.push(vec!["</s>".into()]);
    without.push(None);
    ElmoOccurrence { sentence: text.into(), words, at: at + 1, layers, without, unknown, skipped }
}

fn study(occurrences: Vec<ElmoOccurrence>, others: &[Vec<Vec<f64>>]) -> ElmoStudy {
    let own: Vec<_> = occurrences.iter().map(|each| &*each.layers).collect();
    let Likeness { layers, baseline, standardised, standardised_baseline, operands, places, variance_shown } =
        Likeness::of(&own, others);
    ElmoStudy {
        occurrences,
        layers,
        places,
        variance_shown,
        baseline,
        standardised,
        standardised_baseline,
        operands,
    }
}
