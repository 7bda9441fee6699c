//! How alike vectors are, in any space, by the measure in the settings.

use serde::{Deserialize, Serialize};
use tesguino_core::count::Context;
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Size, Space};
use tesguino_core::{Axis, Result};

use super::cell::{Passage, first_use, passages};
use super::{Neighbour, Query, with_uses};
use crate::Pipeline;

/// A space this small is listed whole, zeros included.
const FEW_DIMENSIONS: usize = 5;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neighbours {
    pub word: String,
    pub count: usize,
    #[serde(default)]
    pub axis: Axis,
}

impl Query for Neighbours {
    type Answer = Vec<Neighbour>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Neighbour>> {
        let space = pipeline.space(self.axis).await?;
        let entry = pipeline.look_up(&space, self.axis, &self.word).await?;
        let count = self.count.min(space.labels().len());
        let nearest = space
            .nearest(&entry.vector, pipeline.settings.measure, count, entry.id.as_slice(), pipeline.pace())
            .await?;
        let mut found = with_uses(pipeline, space.labels(), nearest);
        // A document's name may happen to be a word.
        if self.axis == Axis::Columns && pipeline.settings.counting() == Context::Document {
            found.iter_mut().for_each(|each| each.uses = None);
        }
        Ok(found)
    }
}

/// Every pair among some words or documents.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pairwise {
    pub words: Vec<String>,
    #[serde(default)]
    pub axis: Axis,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PairScores {
    pub words: Vec<String>,
    /// Row by row; absent where the measure is undefined.
    pub scores: Vec<Option<f64>>,
}

impl Query for Pairwise {
    type Answer = PairScores;

    async fn answer(self, pipeline: &Pipeline) -> Result<PairScores> {
        let space = pipeline.space(self.axis).await?;
        let measure = pipeline.settings.measure;
        let mut entries = Vec::new();
        let mut scores = Vec::new();
        for word in &self.words {
            entries.push(pipeline.look_up(&space, self.axis, word).await?);
        }
        for v in &entries {
            scores.extend(
                entries
                    .iter()
                    .map(|w| measure.between(&v.vector, &w.vector).filter(|_| space.supports(measure))),
            );
            pipeline.pace().breathe().await;
        }
        Ok(PairScores { words: entries.into_iter().map(|entry| entry.label).collect(), scores })
    }
}

/// The arithmetic behind the score of two words or documents.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Compare {
    pub words: [String; 2],
    /// How many of the largest terms to give.
    pub terms: usize,
    /// How many of each vector's own numbers to give.
    #[serde(default)]
    pub numbers: usize,
    /// Dimensions to draw the arrows on. Any that are missing or unknown are chosen.
    #[serde(default)]
    pub plane: Vec<String>,
    #[serde(default)]
    pub axis: Axis,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub words: Vec<String>,
    pub score: Option<f64>,
    pub sizes: [Size; 2],
    pub own: [OwnNumbers; 2],
    pub dimensions: usize,
    /// The largest terms; in a space small enough to list whole, all dimensions in their own order.
    pub terms: Vec<Term>,
    /// The sum of all terms, listed or not.
    pub total: f64,
    pub non_zero_terms: usize,
    /// Degrees between the whole vectors, and between their shadows on `plane`.
    pub angle: Option<f64>,
    pub plane_angle: Option<f64>,
    pub plane: Vec<Term>,
    /// Each word with the context that adds most. Dense dimensions are no contexts, so there it is each word’s first use.
    pub passages: Vec<Passage>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Term {
    pub dimension: String,
    pub values: [f64; 2],
    pub term: f64,
}

/// What a vector's length is worked out from.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnNumbers {
    /// The largest in size, each with its dimension.
    pub largest: Vec<(String, f64)>,
    pub non_zeros: usize,
}

impl OwnNumbers {
    pub(super) fn of(vector: &[f64], space: &Space, count: usize) -> Self {
        let non_zeros = vector.iter().filter(|&&x| x != 0.0).count();
        let largest = top(vector.iter().map(|x| x.abs()), count.min(non_zeros));
        Self {
            largest: largest.into_iter().map(|at| (dimension(space, at), vector[at])).collect(),
            non_zeros,
        }
    }
}

fn dimension(space: &Space, at: usize) -> String {
    space.dimension_labels().map_or_else(|| (at + 1).to_string(), |labels| labels.get(at).into())
}

impl Query for Compare {
    type Answer = Comparison;

    async fn answer(self, pipeline: &Pipeline) -> Result<Comparison> {
        let space = pipeline.space(self.axis).await?;
        let measure = pipeline.settings.measure;
        let first = pipeline.look_up(&space, self.axis, &self.words[0]).await?;
        let second = pipeline.look_up(&space, self.axis, &self.words[1]).await?;
        let ids = [first.id, second.id];
        let v = first.vector;
        let w = second.vector;
        let sizes = [Size::of(&v), Size::of(&w)];
        let all: Vec<f64> = v.iter().zip(&w).map(|(&x, &y)| measure.term(x, y, sizes[0], sizes[1])).collect();
        let term =
            |at: usize| Term { dimension: dimension(&space, at), values: [v[at], w[at]], term: all[at] };
        let mut listed = top(all.iter().map(|term| term.abs()), self.terms);
        listed.retain(|&at| all[at] != 0.0);
        if v.len() <= FEW_DIMENSIONS.min(self.terms) {
            listed = (0..v.len()).collect();
        }
        let shared = top(v.iter().zip(&w).map(|(x, y)| x * y), 1).into_iter().find(|&at| v[at] * w[at] > 0.0);
        let plane = self.plane(&space, &v, &w);
        let on_plane = |vector: &[f64]| plane.iter().map(|&at| vector[at]).collect::<Vec<_>>();
        Ok(Comparison {
            words: vec![first.label, second.label],
            score: measure.between(&v, &w).filter(|_| space.supports(measure)),
            sizes,
            own: [&v, &w].map(|vector| OwnNumbers::of(vector, &space, self.numbers)),
            dimensions: v.len(),
            terms: listed.into_iter().map(term).collect(),
            total: all.iter().sum(),
            non_zero_terms: all.iter().filter(|&&term| term != 0.0).count(),
            angle: degrees(&v, &w),
            plane_angle: degrees(&on_plane(&v), &on_plane(&w)),
            plane: plane.iter().map(|&at| term(at)).collect(),
            passages: match (&space, shared) {
                (Space::Sparse(matrix, axis), Some(at)) => {
                    let cell = |id: usize| if *axis == Axis::Rows { (id, at) } else { (at, id) };
                    ids.iter()
                        .flatten()
                        .flat_map(|&id| passages(pipeline, matrix.counts(), cell(id), 1))
                        .collect()
                }
                (Space::Dense(_), _) if self.axis == Axis::Rows => ids
                    .iter()
                    .flatten()
                    .filter_map(|&id| first_use(pipeline.text()?, space.labels().get(id)))
                    .collect(),
                _ => Vec::new(),
            },
        })
    }
}

impl Compare {
    /// The dimensions asked for, filled up with the one that the vectors share most and the one they differ on most.
    fn plane(&self, space: &Space, v: &[f64], w: &[f64]) -> Vec<usize> {
        let find = |name: &String| match space.dimension_labels() {
            Some(labels) => labels.find(name),
            None => name
                .parse::<usize>()
                .ok()
                .filter(|number| (1..=v.len()).contains(number))
                .map(|number| number - 1),
        };
        let shared = top(v.iter().zip(w).map(|(x, y)| x * y + 1e-6 * (x * x + y * y)), 1);
        let differing = top(v.iter().zip(w).map(|(x, y)| (x - y).abs() + 1e-3 * (x + y).abs()), 2);
        let mut plane = Vec::new();
        for at in self.plane.iter().filter_map(find).chain(shared).chain(differing) {
            if plane.len() < 2 && !plane.contains(&at) {
                plane.push(at);
            }
        }
        plane
    }
}

pub(super) fn degrees(v: &[f64], w: &[f64]) -> Option<f64> {
    Measure::Cosine.between(v, w).map(|cosine| cosine.acos().to_degrees())
}
