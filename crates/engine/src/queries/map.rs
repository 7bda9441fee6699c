//! A labelled picture of a word's surroundings.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Plane, Space};
use tesguino_core::{Axis, Labels, Pace, Result};

use super::Query;
use super::text::is_content_word;
use crate::Pipeline;

const MOST_WORDS: usize = 48;
const NEIGHBOURS: usize = 14;
const MOST_DOCUMENTS: usize = 16;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrawMap {
    pub word: String,
    /// Whether the matrix's columns go on the same map.
    pub columns: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub label: String,
    pub axis: Axis,
    pub at: [f64; 2],
    /// The cosine with the chosen word, in the full space.
    pub cosine: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// The chosen word first, then by importance.
    pub points: Vec<Point>,
    /// Absent if the picture is the space itself.
    pub variance_shown: Option<f64>,
}

impl Query for DrawMap {
    type Answer = Picture;

    async fn answer(self, pipeline: &Pipeline) -> Result<Picture> {
        let space = pipeline.space(Axis::Rows).await?;
        let word = pipeline.vector_id(&space, Axis::Rows, &self.word).await?;
        let mut scene = Scene::default();
        let mut words = surroundings(&space, word, pipeline.pace()).await?;
        words.truncate(if self.columns { MOST_WORDS - MOST_DOCUMENTS } else { MOST_WORDS });
        scene.add(&space, Axis::Rows, &words);
        if self.columns {
            let columns = pipeline.space(Axis::Columns).await?;
            let counts = pipeline.counts().await?;
            let holding = (0..counts.contexts.len())
                .map(|column| counts.get(word, column) / (1.0 + counts.column_totals[column]));
            scene.add(&columns, Axis::Columns, &top(holding, MOST_DOCUMENTS));
        }
        Ok(scene.picture(&Plane::fit(&scene.vectors, space.dimensions()), &space.vector(word)))
    }
}

/// A word, its neighbours, and some landmarks.
pub(super) async fn surroundings(space: &Space, word: usize, pace: &Pace) -> Result<Vec<usize>> {
    let near = space.neighbours(word, Measure::Cosine, NEIGHBOURS, pace).await?;
    let mut ids: Vec<usize> = [word].into_iter().chain(near.iter().map(|ranked| ranked.id)).collect();
    let others: Vec<usize> =
        landmarks(space.labels()).filter(|id| !ids.contains(id)).take(MOST_WORDS - ids.len()).collect();
    ids.extend(others);
    Ok(ids)
}

/// Frequent words that give a map its bearings. A small vocabulary is shown whole.
pub(super) fn landmarks(words: &Labels) -> impl Iterator<Item = usize> {
    (0..words.len()).filter(|&id| words.len() <= MOST_WORDS || is_content_word(words, words.get(id)))
}

/// The vectors on a map. Zero vectors have no direction, and are left off.
#[derive(Default)]
pub(super) struct Scene {
    labels: Vec<(Axis, String)>,
    pub vectors: Vec<Vec<f64>>,
}

impl Scene {
    pub fn add(&mut self, space: &Space, axis: Axis, ids: &[usize]) {
        for &id in ids.iter().filter(|&&id| space.lengths().get(id).is_some_and(|&length| length > 0.0)) {
            self.labels.push((axis, space.labels().get(id).into()));
            self.vectors.push(space.vector(id));
        }
    }

    pub fn picture(&self, plane: &Plane, chosen: &[f64]) -> Picture {
        let point = |((axis, label), vector): (&(Axis, String), &Vec<f64>)| Point {
            label: label.clone(),
            axis: *axis,
            at: plane.place(vector),
            cosine: Measure::Cosine.between(chosen, vector),
        };
        Picture {
            points: self.labels.iter().zip(&self.vectors).map(point).collect(),
            variance_shown: plane.variance_shown(&self.vectors),
        }
    }
}
