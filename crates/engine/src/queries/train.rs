//! Training, one frame at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::space::Space;
use tsify::Tsify;

use super::Query;
use super::map::{DrawMap, Picture};
use crate::Pipeline;

/// A text this short is trained in about a second, so it opens on the finished model.
const QUICK_WORDS: usize = 20_000;

#[derive(Deserialize, Tsify)]
pub struct Train {
    /// Steps from the start. Without it: the finished model if that is quick or ready, else the start.
    #[tsify(optional)]
    pub steps: Option<f64>,
    pub map: DrawMap,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub steps: f64,
    pub share_done: f64,
    pub rate: f64,
    pub finished: bool,
    pub stopped_early: Option<String>,
    /// Epoch and mean loss per pair.
    pub losses: Vec<[f64; 2]>,
    pub picture: Picture,
}

impl Query for Train {
    type Answer = Frame;

    async fn answer(self, pipeline: &Pipeline) -> Result<Frame> {
        let runs = pipeline.runs().await?;
        let is_quick = pipeline.corpus("Training")?.stream.len() < QUICK_WORDS || runs.has_finished();
        let steps = self.steps.map_or(if is_quick { u64::MAX } else { 0 }, |steps| steps as u64);
        let trainer = runs.at(steps, pipeline.pace()).await?;
        Ok(Frame {
            steps: trainer.steps() as f64,
            share_done: trainer.share_done(),
            rate: trainer.rate(),
            finished: trainer.is_finished(),
            stopped_early: trainer.stopped_early(),
            losses: trainer.loss_curve(),
            picture: self.map.draw(pipeline, &Space::Dense(Rc::new(trainer.vectors()))).await?,
        })
    }
}
