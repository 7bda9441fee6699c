//! What a saved file needs in order to give the same numbers on any computer.

use serde::{Deserialize, Serialize};
use tesguino_core::text::split_at_run;
use tesguino_core::train::{Outcome, Until};
use tesguino_core::{Labels, Result};

use super::{Bytes, Query};
use crate::Pipeline;
use crate::settings::Given;

/// Finishes the run that the settings describe.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SaveRun {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FinishedRun {
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Value>"))]
    pub settings: Given,
    pub outcome: Outcome,
    pub parameters: Bytes,
}

impl Query for SaveRun {
    type Answer = FinishedRun;

    async fn answer(self, pipeline: &Pipeline) -> Result<FinishedRun> {
        pipeline.snapshot(Until::End).await?;
        let (outcome, parameters) = pipeline.runs().await?.at(Until::End, pipeline.pace()).await?.save();
        Ok(FinishedRun { settings: pipeline.settings.values(), outcome, parameters: Bytes(parameters) })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct IsFresh {}

impl Query for IsFresh {
    type Answer = bool;

    async fn answer(self, pipeline: &Pipeline) -> Result<bool> {
        pipeline.is_fresh().await
    }
}

/// How each run of Chinese, Japanese or Thai was split. Browsers' dictionaries differ.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Boundaries {}

impl Query for Boundaries {
    type Answer = Vec<(String, Vec<usize>)>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Self::Answer> {
        let mut seen = Labels::default();
        let mut boundaries = Vec::new();
        let files = pipeline.text().map_or(&[][..], |corpus| &corpus.tokens.files);
        for mut rest in files.iter().flat_map(|file| file.text.lines()).filter(|line| !line.is_ascii()) {
            while !rest.is_empty() {
                let (_, run, tail) = split_at_run(rest);
                if !run.is_empty() && seen.intern(run) == boundaries.len() {
                    boundaries.push((run.into(), (pipeline.reading.segmenter)(run)));
                }
                rest = tail;
            }
            pipeline.pace().breathe().await;
        }
        Ok(boundaries)
    }
}
