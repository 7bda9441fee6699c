//! Looking inside the singular value decomposition.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::{Ranked, best, top};
use tesguino_core::space::Measure;
use tesguino_core::svd::{Svd, SvdTerm};
use tesguino_core::{Axis, Result};

use super::map::landmarks;
use super::{Query, Scored, named, names};
use crate::Pipeline;
use crate::settings::Model;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SingularValues {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spectrum {
    /// All that were computed, which may be more than `rank`.
    pub values: Vec<f64>,
    pub complete: bool,
    /// The dimensions in use.
    pub rank: usize,
    pub energy: f64,
    pub share_kept: f64,
    /// The root of the sum of squared differences between the matrix and its reconstruction.
    pub error: f64,
    pub rows: usize,
    pub columns: usize,
}

impl Query for SingularValues {
    type Answer = Spectrum;

    async fn answer(self, pipeline: &Pipeline) -> Result<Spectrum> {
        let svd = pipeline.svd(Axis::Rows).await?;
        let (rows, columns) = pipeline.counts().await?.shape();
        let rank = pipeline.rank(&svd);
        let energy = svd.energy;
        let share_kept = svd.share_kept(rank);
        let error = (energy * (1.0 - share_kept)).sqrt();
        Ok(Spectrum {
            values: svd.values.clone(),
            complete: svd.complete,
            rank,
            energy,
            share_kept,
            error,
            rows,
            columns,
        })
    }
}

/// Some rows of U and of V, and the labels that weigh most in each dimension.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Factorise {
    pub lines: usize,
    pub dimensions: usize,
    pub extremes: usize,
    /// Without this, the first rows are given.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub telling: Option<Telling>,
}

/// Asks for the rows that show some dimensions best.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Telling {
    pub dimensions: Vec<usize>,
    /// It comes first.
    pub word: String,
    /// Rows of U and of V to give in any case. They come last, unless they are chosen anyway.
    pub also: [Vec<usize>; 2],
}

impl Telling {
    /// Each dimension in turn takes the row that weighs most in it, of those that are left.
    fn rows(&self, svd: &Svd, axis: Axis, count: usize) -> Vec<usize> {
        let is_words = axis == Axis::Rows;
        let vectors = self.dimensions.iter().filter_map(|&at| svd.vectors.get(at));
        let orders: Vec<_> =
            vectors.map(|vector| top(vector.iter().map(|x| x.abs().into()), count)).collect();
        let mut rows = Vec::from_iter(svd.labels.find(&self.word).filter(|_| is_words));
        for order in orders.iter().cycle().take(count.saturating_sub(rows.len())) {
            rows.extend(order.iter().copied().find(|row| !rows.contains(row)));
        }
        for &row in &self.also[usize::from(!is_words)] {
            if row < svd.labels.len() && !rows.contains(&row) {
                rows.push(row);
            }
        }
        rows
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Factors {
    /// The weighted matrix where those rows meet, row by row.
    pub matrix: Vec<Vec<f64>>,
    pub left: Factor,
    pub right: Factor,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Factor {
    pub ids: Vec<usize>,
    pub labels: Vec<String>,
    /// One vector per dimension, cut to the labels.
    pub vectors: Vec<Vec<f32>>,
    pub highest: Vec<Vec<Scored>>,
    pub lowest: Vec<Vec<Scored>>,
}

impl Query for Factorise {
    type Answer = Factors;

    async fn answer(self, pipeline: &Pipeline) -> Result<Factors> {
        let factor = |svd: &Svd, axis: Axis| {
            let lines = self.lines.min(svd.labels.len());
            let ids = self
                .telling
                .as_ref()
                .map_or_else(|| (0..lines).collect(), |telling| telling.rows(svd, axis, lines));
            let vectors = svd.vectors.iter().take(self.dimensions);
            let extremes = |vector: &Vec<f32>, sign: f32| {
                let scored = vector.iter().enumerate().filter(|(_, x)| **x * sign > 1e-6);
                named(
                    &svd.labels,
                    best(scored.map(|(id, &x)| Ranked { id, score: x.into() }), self.extremes, sign < 0.0),
                )
            };
            let listed = vectors.clone().take(if self.extremes == 0 { 0 } else { usize::MAX });
            Factor {
                labels: names(&svd.labels, &ids),
                vectors: vectors.map(|vector| ids.iter().map(|&id| vector[id]).collect()).collect(),
                highest: listed.clone().map(|vector| extremes(vector, 1.0)).collect(),
                lowest: listed.map(|vector| extremes(vector, -1.0)).collect(),
                ids,
            }
        };
        let left = factor(&*pipeline.svd(Axis::Rows).await?, Axis::Rows);
        let right = factor(&*pipeline.svd(Axis::Columns).await?, Axis::Columns);
        let formula = &pipeline.weighted().await?.formula;
        let row = |&row: &usize| right.ids.iter().map(|&column| formula.cell(row, column)).collect();
        Ok(Factors { matrix: left.ids.iter().map(row).collect(), left, right })
    }
}

/// One cell as a sum over the dimensions kept.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rebuild {
    pub word: String,
    pub context: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rebuilt {
    pub terms: Vec<SvdTerm>,
    pub value: f64,
    pub original: f64,
}

impl Query for Rebuild {
    type Answer = Rebuilt;

    async fn answer(self, pipeline: &Pipeline) -> Result<Rebuilt> {
        let left = pipeline.svd(Axis::Rows).await?;
        let right = pipeline.svd(Axis::Columns).await?;
        let row = pipeline.word_id(&left.labels, &self.word)?;
        let column = pipeline.id(&right.labels, Axis::Columns, &self.context)?;
        let terms: Vec<SvdTerm> = left.terms(&right, row, column).take(pipeline.rank(&left)).collect();
        let original = pipeline.weighted().await?.formula.cell(row, column);
        Ok(Rebuilt { value: terms.iter().map(|term| term.product).sum(), terms, original })
    }
}

/// Two words with no context in common that the SVD finds alike, starting from the chosen word.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindHiddenPair {
    pub word: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HiddenPair {
    pub words: Vec<String>,
    pub cosine: f64,
    /// The cosine with 1, 2, 3… dimensions.
    pub by_rank: Vec<Option<f64>>,
    /// Words that share contexts with both.
    pub bridges: Vec<String>,
}

const CANDIDATES: usize = 24;
/// The chosen word's best pair is taken if it is at least this alike.
const ALIKE: f64 = 0.5;

impl Query for FindHiddenPair {
    type Answer = Option<HiddenPair>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Option<HiddenPair>> {
        let dense = pipeline.with(|settings| settings.model = Model::Svd).space(Axis::Rows).await?;
        let counts = pipeline.counts().await?;
        let pace = pipeline.pace();
        let chosen = pipeline.word_id(&counts.words, &self.word)?;
        // Frequent words share a context with everything, so look through the whole first half of the vocabulary.
        let stride = (counts.words.len() / (2 * CANDIDATES)).max(1);
        let others: Vec<usize> = landmarks(&counts.words).step_by(stride).take(CANDIDATES).collect();
        let mut found: Option<(usize, Ranked)> = None;
        for word in [chosen].into_iter().chain(others) {
            let near = dense.neighbours(word, Measure::Cosine, 200, pace).await?;
            let hidden = near.into_iter().find(|other| !counts.share_a_context(word, other.id));
            if let Some(other) =
                hidden.filter(|other| found.is_none_or(|(_, best)| other.score > best.score + 1e-6))
            {
                found = Some((word, other));
            }
            if found.is_some_and(|(word, other)| word == chosen && other.score >= ALIKE) {
                break;
            }
            pace.breathe().await;
        }
        let Some((word, other)) = found else { return Ok(None) };
        let svd = pipeline.svd(Axis::Rows).await?;
        let power = pipeline.settings.power;
        let cosine = |rank: usize| {
            Measure::Cosine.between(&svd.row(word, rank, power), &svd.row(other.id, rank, power))
        };
        let matrix = pipeline.weighted().await?;
        let a = matrix.dots(Axis::Rows, &matrix.line(Axis::Rows, word), pace).await;
        let b = matrix.dots(Axis::Rows, &matrix.line(Axis::Rows, other.id), pace).await;
        let strength = |id: usize| {
            if a[id] * b[id] > 0.0 { a[id] * b[id] / matrix.lengths(Axis::Rows)[id].powi(2) } else { 0.0 }
        };
        let mut bridges = top((0..a.len()).map(strength), 7);
        bridges.retain(|&id| strength(id) > 0.0 && id != word && id != other.id);
        Ok(Some(HiddenPair {
            words: names(&counts.words, &[word, other.id]),
            cosine: other.score,
            by_rank: (1..=svd.values.len()).map(cosine).collect(),
            bridges: names(&counts.words, &bridges[..bridges.len().min(5)]),
        }))
    }
}
