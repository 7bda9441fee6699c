//! Ranks documents for a query, with what each of its words adds.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::{Ranked, best};
use tesguino_core::space::{Measure, Size};
use tesguino_core::text::Excerpt;
use tesguino_core::{Axis, Error, Labels, Result};

use super::Query;
use super::similarity::OwnNumbers;
use super::text::is_content_word;
use crate::Pipeline;
use crate::settings::{ContextKind, Model, Weight};

const LISTED_TERMS: usize = 6;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Search {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub text: Option<String>,
    /// The name of a document to use as the query instead.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub like: Option<String>,
    pub count: usize,
    /// How many of each hit's largest shares to give.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub terms: Option<usize>,
    /// How many of each vector's own numbers to give.
    #[serde(default)]
    pub numbers: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Found {
    /// Words of the query that no document has.
    pub unknown: Vec<String>,
    pub query_length: f64,
    pub query_numbers: OwnNumbers,
    /// How many words of the query have a weight, and so a share in each hit.
    pub terms: usize,
    pub hits: Vec<Hit>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hit {
    pub document: String,
    pub score: f64,
    pub length: f64,
    pub numbers: OwnNumbers,
    /// The largest shares. All shares add up to the score.
    pub shares: Vec<Share>,
    /// Whether the document has any word of the query.
    pub overlaps: bool,
    pub excerpt: Option<Excerpt>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Share {
    pub word: String,
    pub in_query: f64,
    /// The document's weight for the word; after an SVD, what a unit of the word adds to the dot product.
    pub in_document: f64,
    pub share: f64,
    pub occurs: bool,
}

impl Query for Search {
    type Answer = Found;

    async fn answer(self, pipeline: &Pipeline) -> Result<Found> {
        if pipeline.settings.weight == Weight::Ppmi {
            return Err(Error::Unsupported(
                "A query has no PPMI of its own. Search by count or tfidf.".into(),
            ));
        }
        // Smoothing would put every word into the query.
        let pipeline = &pipeline.with(|settings| {
            settings.context = ContextKind::Document;
            settings.add_k = 0.0;
        });
        let matrix = pipeline.weighted().await?;
        let documents = pipeline.space(Axis::Columns).await?;
        let counts = matrix.counts();
        let mut unknown = Vec::new();
        let like =
            self.like.as_ref().map(|name| pipeline.id(&counts.contexts, Axis::Columns, name)).transpose()?;
        let weights = match like {
            Some(document) => matrix.line(Axis::Columns, document),
            None => {
                let typed = self.tally(pipeline, &counts.words, &mut unknown);
                typed.iter().enumerate().map(|(row, &count)| matrix.formula.weigh_query(row, count)).collect()
            }
        };
        let terms: Vec<(usize, f64)> =
            weights.iter().copied().enumerate().filter(|term| term.1 != 0.0).collect();

        // What a unit of each of the query's words adds to its vector, when that is not simply its own dimension.
        let mut folded: Option<Vec<Vec<f64>>> = None;
        let mut query = weights;
        if pipeline.settings.model == Model::Svd {
            let svd = pipeline.svd(Axis::Rows).await?;
            let rank = documents.dimensions();
            let units: Vec<_> =
                terms.iter().map(|&(row, _)| svd.fold_in(row, rank, pipeline.settings.power)).collect();
            query = (0..rank)
                .map(|at| terms.iter().zip(&units).map(|(term, unit)| term.1 * unit[at]).sum())
                .collect();
            folded = Some(units);
        }
        let query_length = Size::of(&query).length;
        let mut ranked =
            documents.nearest(&query, Measure::Cosine, self.count, like.as_slice(), pipeline.pace()).await?;
        ranked.retain(|hit| hit.score > 1e-6);

        let hit = |Ranked { id, score }| {
            let vector = documents.vector(id);
            let length = Size::of(&vector).length;
            let in_document = |at: usize| match &folded {
                Some(units) => units[at].iter().zip(&vector).map(|(x, y)| x * y).sum(),
                None => vector[terms[at].0],
            };
            let share = |at: usize| terms[at].1 * in_document(at) / (query_length * length);
            let sizes = (0..terms.len()).map(|at| Ranked { id: at, score: share(at).abs() });
            let shares: Vec<Share> = best(sizes, self.terms.unwrap_or(LISTED_TERMS), false)
                .into_iter()
                .map(|Ranked { id: at, .. }| Share {
                    word: counts.words.get(terms[at].0).into(),
                    in_query: terms[at].1,
                    in_document: in_document(at),
                    share: share(at),
                    occurs: counts.get(terms[at].0, id) > 0.0,
                })
                .collect();
            let document = counts.contexts.get(id);
            Hit {
                document: document.into(),
                score,
                length,
                numbers: OwnNumbers::of(&vector, &documents, self.numbers),
                excerpt: excerpt(pipeline, document, &shares),
                shares,
                overlaps: terms.iter().any(|&(row, _)| counts.get(row, id) > 0.0),
            }
        };
        Ok(Found {
            unknown,
            query_length,
            query_numbers: OwnNumbers::of(&query, &documents, self.numbers),
            terms: terms.len(),
            hits: ranked.into_iter().map(hit).collect(),
        })
    }
}

impl Search {
    /// How often the query has each word.
    fn tally(&self, pipeline: &Pipeline, words: &Labels, unknown: &mut Vec<String>) -> Vec<f64> {
        let mut counts = vec![0.0; words.len()];
        for word in pipeline.reading.words(self.text.as_deref().unwrap_or("")) {
            match words.find(&word) {
                Some(row) => counts[row] += 1.0,
                None if !unknown.contains(&word) => unknown.push(word),
                None => {}
            }
        }
        counts
    }
}

/// Where the document has the query's most telling word, or else how it begins.
fn excerpt(pipeline: &Pipeline, document: &str, shares: &[Share]) -> Option<Excerpt> {
    let corpus = pipeline.text()?;
    let document = corpus.documents.id(document)?;
    let mut present = shares.iter().filter(|share| share.occurs);
    let word =
        present.clone().find(|share| is_content_word(&corpus.words, &share.word)).or_else(|| present.next());
    let word = word.and_then(|share| corpus.words.id(&share.word));
    let mut positions = corpus.document_positions(document);
    let at = positions.find(|&at| word.is_none_or(|word| corpus.stream[at] as usize == word))?;
    Some(corpus.passage(at..at + 1, 10))
}
