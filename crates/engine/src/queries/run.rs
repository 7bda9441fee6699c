//! A whole run: what it cost, what it saw, and how it got there.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Space};
use tesguino_core::train::Until;
use tesguino_core::{Axis, Result};

use super::text::is_content_word;
use super::{Neighbour, Query, with_uses};
use crate::Pipeline;

/// A word trained on less often than this has hardly moved from its random start.
const HARDLY_TRAINED: u32 = 50;
const LISTED: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finish {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub steps: f64,
    pub seconds: f64,
    pub losses: Vec<[f64; 2]>,
    pub stopped_early: Option<String>,
    pub vocabulary: usize,
    /// The words of text that subsampling keeps in an epoch, on average, and all that there are.
    pub kept: f64,
    pub words: usize,
    pub most_frequent: Vec<Exposure>,
    pub least_trained: Vec<Exposure>,
    pub hardly_trained: usize,
    pub hardly_trained_below: u32,
    /// A frequent and a rare word that make good examples.
    pub examples: [String; 2],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exposure {
    pub word: String,
    pub count: u32,
    /// The chance that subsampling keeps it.
    pub kept: f64,
    pub visits: u32,
}

impl Query for Finish {
    type Answer = Run;

    async fn answer(self, pipeline: &Pipeline) -> Result<Run> {
        let end = pipeline.snapshot(Until::End).await?;
        let setup = pipeline.runs().await?.setup.clone();
        let words = &setup.corpus.words;
        let counts = &setup.corpus.counts;
        let exposure = |id: usize| Exposure {
            word: words.get(id).into(),
            count: counts[id],
            kept: setup.keep_probability(id),
            visits: end.visits[id],
        };
        let example = |from: usize| {
            (from..words.len())
                .chain(0..from)
                .find(|&id| is_content_word(words, words.get(id)))
                .unwrap_or(from)
        };
        Ok(Run {
            steps: end.steps as f64,
            seconds: end.seconds,
            losses: end.losses.clone(),
            stopped_early: end.stopped_early.clone(),
            vocabulary: words.len(),
            kept: counts
                .iter()
                .enumerate()
                .map(|(id, &count)| f64::from(count) * setup.keep_probability(id))
                .sum(),
            words: setup.corpus.stream.len(),
            most_frequent: (0..words.len().min(LISTED)).map(exposure).collect(),
            least_trained: top(end.visits.iter().map(|&visits| -f64::from(visits)), LISTED)
                .into_iter()
                .map(exposure)
                .collect(),
            hardly_trained: end.visits.iter().filter(|&&visits| visits < HARDLY_TRAINED).count(),
            hardly_trained_below: HARDLY_TRAINED,
            examples: [0, words.len() * 2 / 3].map(|from| words.get(example(from)).into()),
        })
    }
}

/// A word's neighbours at points through a run, given as shares of it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Follow {
    pub word: String,
    pub shares: Vec<f64>,
    pub count: usize,
}

impl Query for Follow {
    type Answer = Vec<Vec<Neighbour>>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Vec<Neighbour>>> {
        let mut lists = Vec::new();
        for share in self.shares {
            let snapshot = if share >= 1.0 {
                pipeline.finished().await?
            } else {
                pipeline.snapshot(Until::Epoch(share * f64::from(pipeline.settings.epochs))).await?
            };
            let space = Space::Dense(snapshot.vectors.clone());
            let word = pipeline.vector_id(&space, Axis::Rows, &self.word).await?;
            lists.push(with_uses(
                pipeline,
                space.labels(),
                space.neighbours(word, Measure::Cosine, self.count, pipeline.pace()).await?,
            ));
        }
        Ok(lists)
    }
}
