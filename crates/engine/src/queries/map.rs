//! A labelled picture of a word's surroundings.

use serde::{Deserialize, Serialize};
use tesguino_core::space::{Axis, Measure, Plane, Space, top};
use tesguino_core::{Labels, Result};
use tsify::Tsify;

use super::Query;
use super::text::is_content_word;
use crate::Pipeline;

const MOST_WORDS: usize = 48;
const NEIGHBOURS: usize = 14;
const MOST_DOCUMENTS: usize = 20;

#[derive(Deserialize, Tsify)]
pub struct DrawMap {
    pub word: String,
    /// Whether the matrix's columns go on the same map.
    #[serde(default)]
    pub columns: bool,
    /// The picture before this one, to turn as little as possible from.
    #[serde(default)]
    pub before: Vec<Point>,
}

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Point {
    pub label: String,
    pub axis: Axis,
    pub at: [f64; 2],
    /// The cosine with the chosen word, in the full space.
    pub cosine: Option<f64>,
}

#[derive(Serialize, Tsify)]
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
        self.draw(pipeline, &pipeline.space(Axis::Rows).await?).await
    }
}

impl DrawMap {
    pub(super) async fn draw(&self, pipeline: &Pipeline, space: &Space) -> Result<Picture> {
        let word = pipeline.word_id(space.labels(), &self.word)?;
        let near = space.neighbours(word, Measure::Cosine, NEIGHBOURS, pipeline.pace()).await?;
        let mut ids: Vec<usize> = [word].into_iter().chain(near.iter().map(|ranked| ranked.id)).collect();
        let landmarks = landmarks(space.labels()).filter(|id| !ids.contains(id)).take(MOST_WORDS - ids.len());
        ids.extend(landmarks.collect::<Vec<_>>());
        let mut shown: Vec<(Axis, String, Vec<f64>)> = Vec::new();
        let mut add = |space: &Space, axis: Axis, ids: Vec<usize>| {
            let placed = ids.into_iter().filter(|&id| space.lengths()[id] > 0.0);
            shown.extend(placed.map(|id| (axis, space.labels().get(id).into(), space.vector(id))));
        };
        add(space, Axis::Rows, ids);
        let chosen = space.vector(word);
        if self.columns {
            let (columns, counts) = (pipeline.space(Axis::Columns).await?, pipeline.counts().await?);
            let holding = (0..counts.contexts.len())
                .map(|column| counts.get(word, column) / (1.0 + counts.column_totals[column]));
            add(&columns, Axis::Columns, top(holding, MOST_DOCUMENTS));
        }
        let mut plane = Plane::of(&shown.iter().map(|point| point.2.clone()).collect::<Vec<_>>());
        let earlier = |axis: Axis, label: &str| {
            self.before.iter().find(|point| point.axis == axis && point.label == label)
        };
        plane.align(
            &shown
                .iter()
                .map(|(axis, label, _)| earlier(*axis, label).map(|point| point.at))
                .collect::<Vec<_>>(),
        );
        let point = |((axis, label, vector), at): ((Axis, String, Vec<f64>), [f64; 2])| Point {
            label,
            axis,
            at,
            cosine: Measure::Cosine.between(&chosen, &vector),
        };
        Ok(Picture {
            points: shown.into_iter().zip(plane.points).map(point).collect(),
            variance_shown: plane.variance_shown,
        })
    }
}

/// Frequent words that give a map its bearings. A small vocabulary is shown whole.
pub(super) fn landmarks(words: &Labels) -> impl Iterator<Item = usize> {
    (0..words.len()).filter(|&id| words.len() <= MOST_WORDS || is_content_word(words.get(id)))
}
