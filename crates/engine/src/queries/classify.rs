//! Predicting the documents' groups or ratings.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::explore::evaluate::Standing;
use tesguino_core::explore::evaluate::classify::{Account, Classified, Push, Question};
use tesguino_core::ranking::descending;
use tesguino_core::text::{Corpus, Excerpt};

use super::{Query, names};
use crate::Pipeline;
use crate::pipeline::Vectors;

const MOST_PUSHES: usize = 300;
/// Of a longer document, about this many words are quoted.
const QUOTED: usize = 70;

/// The labels are the groups that the settings make.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Classify {
    /// The chosen model's vectors. Otherwise tf-idf alone.
    pub uses_model: bool,
    /// The source whose vectors are used instead.
    #[serde(default)]
    pub borrowed: Option<u32>,
    #[serde(default)]
    pub as_numbers: Option<bool>,
    #[serde(default)]
    pub balanced: Option<bool>,
    pub together: String,
    /// How many documents to list.
    pub count: usize,
    /// The one to explain. By default, one that goes well.
    #[serde(default)]
    pub document: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Classification {
    /// Beside the blind guess and tf-idf.
    pub standing: Standing,
    /// Largest first. Empty for ratings.
    pub groups: Vec<String>,
    /// For each group, how many of its documents were taken for each.
    pub confusion: Vec<Vec<f64>>,
    pub documents: usize,
    pub units: usize,
    /// The documents with no label, with no counted word, and in a group that is too small.
    pub left_out: Vec<usize>,
    pub is_balanced: bool,
    pub could_be_numbers: bool,
    pub coverage: f64,
    pub penalties: Vec<f64>,
    /// The worst first.
    pub listed: Vec<Prediction>,
    pub shown: Prediction,
    pub quoted: Vec<Excerpt>,
    /// The shown document's rating, or its group's lead over `rival`, is `start` plus the pushes, `rest` and `lacking`.
    pub rival: Option<usize>,
    pub start: f64,
    pub pushes: Vec<Push>,
    pub rest: f64,
    pub lacking: f64,
    pub distinct_words: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Prediction {
    pub document: usize,
    pub name: String,
    pub fold: usize,
    /// A rating, or a place among the groups.
    pub truth: f64,
    pub guess: f64,
    pub scores: Vec<f64>,
    /// The size of a rating's error, or the best wrong group's lead, which is negative if the right one won.
    pub miss: f64,
}

impl Query for Classify {
    type Answer = Classification;

    async fn answer(self, pipeline: &Pipeline) -> Result<Classification> {
        let Self { as_numbers, balanced, together, .. } = self.clone();
        let question = Question { as_numbers, balanced, together, seed: pipeline.settings.seed };
        let mut entrants = Vec::new();
        for vectors in [Vectors::None, Vectors::asked(self.uses_model, self.borrowed, Vectors::None)] {
            entrants.push(pipeline.classified(&question, vectors).await?);
        }
        let (corpus, groups) = pipeline.groups().await?;
        Ok(self.report(
            &corpus,
            names(&groups.names, &entrants[0].examples.groups),
            &entrants[0],
            &entrants[1],
        ))
    }
}

impl Classify {
    #[inline(never)]
    fn report(
        &self,
        corpus: &Corpus,
        groups: Vec<String>,
        tfidf: &Classified,
        own: &Classified,
    ) -> Classification {
        let (examples, guesses) = (&own.examples, own.guesses());
        let mut confusion = vec![vec![0.0; groups.len()]; groups.len()];
        let mut misses = Vec::new();
        for (at, example) in examples.all.iter().enumerate() {
            misses.push(own.rival(at).1);
            if let Some(row) = confusion.get_mut(example.target as usize) {
                row[guesses[at] as usize] += 1.0;
            }
        }
        let prediction = |at: usize| {
            let example = examples.all[at];
            Prediction {
                document: example.document,
                name: corpus.documents.get(example.document).into(),
                fold: example.fold,
                truth: example.target,
                guess: guesses[at],
                scores: own.scores(at),
                miss: misses[at],
            }
        };
        let order = descending(&misses);
        let asked = examples.all.iter().position(|example| Some(example.document as u32) == self.document);
        let shown = asked.unwrap_or(order[order.len() * 3 / 4]);
        let Account { start, mut pushes, lacking } = own.account(corpus, shown);
        let distinct_words = pushes.len();
        let rest = pushes.iter().skip(MOST_PUSHES).map(|each| each.push).sum();
        pushes.truncate(MOST_PUSHES);
        let mut listed = Vec::new();
        for &at in order.iter().take(self.count) {
            listed.push(prediction(at));
        }
        Classification {
            standing: examples.standing(vec![examples.blind_guesses(), tfidf.guesses(), guesses.clone()]),
            groups,
            confusion,
            documents: examples.all.len(),
            units: examples.unit_count,
            left_out: examples.left_out.into(),
            is_balanced: examples.is_balanced,
            could_be_numbers: examples.could_be_numbers,
            coverage: own.coverage,
            penalties: own.penalties.into(),
            listed,
            shown: prediction(shown),
            quoted: quote(corpus, examples.all[shown].document, &pushes[0].word),
            rival: own.rival(shown).0,
            start,
            pushes,
            rest,
            lacking,
            distinct_words,
        }
    }
}

/// A short document whole, or a long one from where it first has `word`.
fn quote(corpus: &Corpus, document: usize, word: &str) -> Vec<Excerpt> {
    let mut positions: Vec<usize> = corpus.document_positions(document).collect();
    if positions.len() > QUOTED {
        let first = positions
            .iter()
            .position(|&at| corpus.words.get(corpus.stream[at] as usize) == word)
            .unwrap_or(0);
        let start = corpus.window(positions[first], QUOTED / 8).start;
        positions.retain(|at| (start..start + QUOTED).contains(at));
    }
    let mut excerpts = Vec::new();
    let mut rest = &positions[..];
    while let Some(&first) = rest.first() {
        let length = rest.len().min(corpus.window(first, QUOTED).end - first);
        excerpts.push(corpus.passage(first..first + length, 5));
        rest = &rest[length..];
    }
    excerpts
}
