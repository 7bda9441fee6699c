//! The finished model, for `open()`.

use serde::{Deserialize, Serialize};
use tesguino_core::train::Until;
use tesguino_core::{Axis, Result};

use super::Query;
use crate::Pipeline;
use crate::settings::{Given, Model};

/// Computes the model.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Compute {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Computed {
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Value>"))]
    pub settings: Given,
    /// What turned out differently from what was asked.
    pub notes: Vec<String>,
}

impl Query for Compute {
    type Answer = Computed;

    async fn answer(self, pipeline: &Pipeline) -> Result<Computed> {
        let is_counted = matches!(pipeline.settings.model, Model::Sparse | Model::Svd);
        // A program is better told of a wrong name at once than given a smaller table.
        let mut left_out = pipeline.selection_left_out().await?;
        left_out.extend(pipeline.labels_left_out().filter(|_| is_counted));
        if let Some(error) = left_out.into_iter().next() {
            return Err(error);
        }
        let space = pipeline.space(Axis::Rows).await?;
        let mut settings = pipeline.settings.clone();
        let mut notes = pipeline.language_notes();
        match settings.model {
            Model::Sparse => {
                let matrix = pipeline.weighted().await?;
                notes.extend((matrix.energy() == 0.0).then(|| matrix.why_all_zero().into()));
            }
            Model::Svd if space.dimensions() < settings.dimensions as usize => {
                let rank = space.dimensions();
                notes.push(format!(
                    "The matrix has rank {rank}, so dimensions is {rank}, not {}.",
                    settings.dimensions
                ));
                settings.dimensions = rank as u32;
            }
            Model::Svd => {}
            Model::Imported => {
                notes.extend(pipeline.imported().into_iter().flat_map(|file| file.notes.clone()))
            }
            Model::Trained(_) => {
                notes.extend(pipeline.snapshot(Until::End).await?.stopped_early.clone());
                let most = settings.max_vocabulary as usize;
                let all = pipeline.all_words().len();
                if (1..all).contains(&most) {
                    notes.push(format!(
                        "The model keeps the {most} most frequent of {all} words (maxVocabulary)."
                    ));
                }
                let most = settings.max_words as usize;
                let all = pipeline.corpus("Training")?.stream.len();
                if (1..all).contains(&most) {
                    notes.push(format!(
                        "Each epoch reads a sample of about {most} of the {all} words (maxWords)."
                    ));
                }
            }
        }
        Ok(Computed { settings: settings.values(), notes })
    }
}

/// Whether a trained model has been finished, without training it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct IsTrained {}

impl Query for IsTrained {
    type Answer = bool;

    async fn answer(self, pipeline: &Pipeline) -> Result<bool> {
        pipeline.is_trained().await
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vector {
    pub word: String,
}

impl Query for Vector {
    type Answer = Vec<f64>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<f64>> {
        let space = pipeline.space(Axis::Rows).await?;
        Ok(pipeline.look_up(&space, Axis::Rows, &self.word).await?.vector)
    }
}
