//! Training, one frame at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Plane, Space};
use tesguino_core::train::{Setup, Trainer, Until};
use tesguino_core::{Axis, Result};

use super::map::{Picture, Scene, surroundings};
use super::{Neighbour, Query, names, with_uses};
use crate::Pipeline;
use crate::runs::Runs;

const SHARED_WORDS: usize = 2;

/// Where a run stands.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub steps: f64,
    pub epoch: f64,
    pub rate: f64,
    pub finished: bool,
    pub stopped_early: Option<String>,
    /// Epoch and mean loss per prediction.
    pub losses: Vec<[f64; 2]>,
    pub vocabulary: usize,
}

impl Status {
    pub(super) fn of(trainer: &Trainer) -> Self {
        Self {
            steps: trainer.steps() as f64,
            epoch: trainer.epoch(),
            rate: trainer.rate(),
            finished: trainer.is_finished(),
            stopped_early: trainer.stopped_early(),
            losses: trainer.loss_curve(),
            vocabulary: trainer.setup.corpus.words.len(),
        }
    }
}

/// So many steps; or without a number, the finished model if that is quick, else the start.
pub(super) fn until(steps: Option<f64>, runs: &Runs) -> Until {
    steps.map_or(if runs.finishes_soon() { Until::End } else { Until::Step(0) }, |steps| {
        Until::Step(steps as u64)
    })
}

/// The words on the map and the plane that they are seen on. Passing it back keeps the picture still.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lens {
    pub words: Vec<usize>,
    pub plane: Plane,
    /// Where the words were when it was fitted.
    pub bounds: Vec<[f64; 2]>,
    /// Whether it was fitted to the finished model, and so never needs fitting again.
    pub settled: bool,
}

impl Lens {
    pub(super) async fn fit(space: &Space, word: usize, settled: bool, pipeline: &Pipeline) -> Result<Self> {
        let words = surroundings(space, word, pipeline.pace()).await?;
        let mut scene = Scene::default();
        scene.add(space, Axis::Rows, &words);
        let plane = Plane::fit(&scene.vectors, space.dimensions());
        Ok(Self {
            words,
            bounds: scene.vectors.iter().map(|vector| plane.place(vector)).collect(),
            plane,
            settled,
        })
    }

    /// Fitted to the finished model, if that is quick.
    pub(super) async fn settled(runs: &Runs, word: usize, pipeline: &Pipeline) -> Result<Option<Self>> {
        if !runs.finishes_soon() {
            return Ok(None);
        }
        let finished = Space::Dense(pipeline.snapshot(Until::End).await?.vectors.clone());
        Ok(Some(Self::fit(&finished, word, true, pipeline).await?))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Train {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<f64>,
    pub word: String,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub lens: Option<Lens>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    pub status: Status,
    pub picture: Picture,
    pub lens: Lens,
    pub neighbours: Vec<Neighbour>,
    /// Once the run is finished: words that stand near both the word and its closest, the most telling first.
    pub shared: Vec<String>,
}

impl Query for Train {
    type Answer = Frame;

    async fn answer(self, pipeline: &Pipeline) -> Result<Frame> {
        let runs = pipeline.runs().await?;
        let pace = pipeline.pace();
        let word = pipeline.word_in(Some(&runs.setup.corpus), &runs.setup.corpus.words, &self.word)?;
        let trainer = runs.at(until(self.steps, &runs), pace).await?;
        let status = Status::of(&trainer);
        let space = Space::Dense(Rc::new(trainer.vectors()));
        drop(trainer);
        let lens = match Lens::settled(&runs, word, pipeline).await?.or(self.lens) {
            Some(lens)
                if lens.words.first() == Some(&word) && lens.plane.axes[0].len() == space.dimensions() =>
            {
                lens
            }
            _ => Lens::fit(&space, word, false, pipeline).await?,
        };
        let mut scene = Scene::default();
        scene.add(&space, Axis::Rows, &lens.words);
        let ranked = space.neighbours(word, Measure::Cosine, 5, pace).await?;
        let closest = ranked.first().filter(|_| status.finished);
        let shared = closest.map_or_else(Vec::new, |closest| near_both(&runs.setup, [word, closest.id]));
        Ok(Frame {
            status,
            picture: scene.picture(&lens.plane, &space.vector(word)),
            lens,
            neighbours: with_uses(pipeline, space.labels(), ranked),
            shared: names(space.labels(), &shared),
        })
    }
}

/// Content words if there are any. A word tells more if both often meet it, and less if it is common anyway.
fn near_both(setup: &Setup, pair: [usize; 2]) -> Vec<usize> {
    let corpus = &setup.corpus;
    let [first, second] = pair.map(|word| setup.meetings(word));
    let mut shared: Vec<usize> =
        (0..first.len()).filter(|&word| first[word].min(second[word]) > 0 && !pair.contains(&word)).collect();
    if shared.iter().any(|&word| !setup.is_dull(word)) {
        shared.retain(|&word| !setup.is_dull(word));
    }
    let weight =
        |&word: &usize| f64::from(first[word].min(second[word])) / f64::from(corpus.counts[word]).sqrt();
    top(shared.iter().map(weight), SHARED_WORDS).into_iter().map(|at| shared[at]).collect()
}

/// The steps taken by the end of the epoch that is under way after `steps`.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EndOfEpoch {
    pub steps: f64,
}

impl Query for EndOfEpoch {
    type Answer = f64;

    async fn answer(self, pipeline: &Pipeline) -> Result<f64> {
        let runs = pipeline.runs().await?;
        let mut trainer = runs.at(Until::Step(self.steps as u64), pipeline.pace()).await?;
        let next = Until::Epoch(trainer.epoch().floor() + 1.0);
        trainer.advance(next, pipeline.pace()).await?;
        Ok(trainer.steps() as f64)
    }
}
