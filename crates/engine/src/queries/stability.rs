//! Runs on resampled text are made apart, perhaps on different workers, and come back here to be counted.

use serde::{Deserialize, Serialize};
use tesguino_core::explore::stability::{Drawn, Standing, Urn, standings};
use tesguino_core::space::{Measure, PackedVectors, Space};
use tesguino_core::{Axis, Error, Labels, Result};

use super::map::landmarks;
use super::{Query, names};
use crate::Pipeline;

/// One word's neighbours in one run.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Resample {
    pub word: String,
    pub count: usize,
    pub run: u32,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub drawn: Option<Drawn>,
    /// This run's vectors from an earlier answer, so that nothing is built.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub vectors: Option<PackedVectors>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ResampledRun {
    /// One on each line, closest first. Empty if the word was not drawn.
    pub nearest: String,
    /// Of a dense model that has just been built. A sparse one is large, and quick to count again.
    pub vectors: Option<PackedVectors>,
}

impl Query for Resample {
    type Answer = ResampledRun;

    async fn answer(self, pipeline: &Pipeline) -> Result<ResampledRun> {
        let (corpus, words) = pipeline.model_corpus().await?;
        let word = pipeline.word_in(Some(&corpus), &words, &self.word)?;
        let unpack = |packed: &PackedVectors| match packed.unpack(words.clone()) {
            Some(dense) => Ok(Space::Dense(dense.into())),
            None => Err(Error::Setting("These vectors are another model’s.".into())),
        };
        let mut answer = ResampledRun::default();
        let mut uses = Vec::new();
        let space = if let Some(packed) = &self.vectors {
            unpack(packed)?
        } else {
            let built = pipeline.resampled(self.run, self.drawn).await?;
            uses.clone_from(&built.uses);
            match &built.space {
                // The first word is looked up in the packed vectors too, so that keeping them changes no answer.
                Some(Space::Dense(dense)) => unpack(answer.vectors.insert(PackedVectors::of(dense, &uses)))?,
                Some(sparse) => sparse.clone(),
                None => return Ok(answer),
            }
        };
        // Add-k gives a vector even to a word that was not drawn.
        let is_drawn = |id: usize| uses.get(id) != Some(&0);
        let measure = pipeline.settings.measure;
        let count = self.count.saturating_add(uses.iter().filter(|&&uses| uses == 0).count());
        let near = space.neighbours(word, measure, count.min(words.len()), pipeline.pace()).await?;
        // Words with nothing in common tie, and ties come in the same order in every run, which would look steady.
        let is_related = |score: f64| match measure {
            Measure::JensenShannon => score < 1.0 - 1e-6,
            _ => measure.is_distance() || score != 0.0,
        };
        let kept = near.iter().filter(|each| is_drawn(word) && is_drawn(each.id) && is_related(each.score));
        answer.nearest = kept.take(self.count).map(|each| words.get(each.id)).collect::<Vec<_>>().join("\n");
        Ok(answer)
    }
}

/// What the runs so far add up to.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TallyRuns {
    /// Each run's `nearest`.
    pub runs: Vec<String>,
    /// How many of a run's closest words count.
    pub count: usize,
    /// Words to report on even if no run has them: the neighbours in the whole text.
    pub listed: Vec<String>,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub drawn: Option<Drawn>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Stability {
    pub drawn: Drawn,
    /// How many of those there are, and their mean length in words.
    pub items: usize,
    pub length: usize,
    pub runs: usize,
    /// The runs in which the word had no neighbours.
    pub empty_runs: usize,
    pub standings: Vec<Standing>,
    /// How often each of their words occurs in the whole text.
    pub uses: Vec<u32>,
    /// How many of the listed words a run has among its closest, on average.
    pub returning: f64,
}

impl Query for TallyRuns {
    type Answer = Stability;

    async fn answer(self, pipeline: &Pipeline) -> Result<Stability> {
        let (corpus, _) = pipeline.model_corpus().await?;
        let urn = Urn::of(&corpus, self.drawn)?;
        let runs: Vec<Labels> = self.runs.iter().map(|run| run.split_terminator('\n').collect()).collect();
        let standings = standings(&runs, &self.listed, self.count);
        let uses = |each: &Standing| corpus.words.id(&each.word).map_or(0, |id| corpus.counts[id]);
        let listed = standings.iter().filter(|each| self.listed.contains(&each.word));
        Ok(Stability {
            drawn: urn.drawn,
            items: urn.items.len(),
            length: corpus.stream.len() / urn.items.len(),
            runs: runs.len(),
            empty_runs: runs.iter().filter(|run| run.is_empty()).count(),
            uses: standings.iter().map(uses).collect(),
            returning: listed.map(|each| each.share).sum(),
            standings,
        })
    }
}

/// The most frequent content words, each followed by its neighbours: what two models can be compared on.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neighbourhoods {
    pub words: usize,
    pub count: usize,
}

impl Query for Neighbourhoods {
    type Answer = Vec<Vec<String>>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Self::Answer> {
        let space = pipeline.space(Axis::Rows).await?;
        let mut lists = Vec::new();
        for word in landmarks(space.labels()).take(self.words) {
            let near = space.neighbours(word, Measure::Cosine, self.count, pipeline.pace()).await?;
            let ids: Vec<usize> = [word].into_iter().chain(near.iter().map(|each| each.id)).collect();
            lists.push(names(space.labels(), &ids));
            pipeline.pace().breathe().await;
        }
        Ok(lists)
    }
}
