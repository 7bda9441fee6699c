//! Which rows and columns of a matrix to show first.

use serde::{Deserialize, Serialize};
use tesguino_core::count::Context;
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Space};
use tesguino_core::weight::{Formula, Weighting};
use tesguino_core::{Axis, Labels, Result};

use super::Query;
use crate::Pipeline;
use crate::settings::Weight;

const LEADING_ROWS: usize = 7;
const LEADING_COLUMNS: usize = 14;
/// A table or a set of documents up to this size keeps its own order.
const SMALL: usize = 12;

/// The matrix's shape, and an order that puts one word and its company in the top left corner.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Arrange {
    pub focus: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Arrangement {
    pub rows: usize,
    pub columns: usize,
    pub total: f64,
    pub non_zeros: usize,
    /// Shown first. The rest follow in the matrix's own order.
    pub leading_rows: Vec<usize>,
    pub leading_columns: Vec<usize>,
}

impl Query for Arrange {
    type Answer = Arrangement;

    async fn answer(self, pipeline: &Pipeline) -> Result<Arrangement> {
        let counts = pipeline.counts().await?;
        let (rows, columns) = counts.shape();
        let mut leading_rows = Vec::new();
        let mut leading_columns = Vec::new();
        let settings = &pipeline.settings;
        let has_own_order = |count: usize, chosen: &[String]| {
            count <= SMALL && (pipeline.table().is_some() || !chosen.is_empty())
        };
        if let Some(focus) = counts.words.find(&self.focus) {
            if !has_own_order(rows, &settings.keep_words) {
                let space = steady_space(pipeline).await?;
                let near =
                    space.neighbours(focus, Measure::Cosine, LEADING_ROWS - 1, pipeline.pace()).await?;
                leading_rows = [focus].into_iter().chain(near.iter().map(|ranked| ranked.id)).collect();
            }
            let few_documents = settings.counting() == Context::Document && columns <= 2 * SMALL;
            if !few_documents && !has_own_order(columns, &settings.keep_contexts) {
                leading_columns =
                    company(&*pipeline.formula(Weighting::PLAIN_PPMI).await?, focus, LEADING_COLUMNS);
            }
        }
        Ok(Arrangement {
            rows,
            columns,
            total: counts.total,
            non_zeros: counts.non_zeros,
            leading_rows,
            leading_columns,
        })
    }
}

/// Always by the same weighting, so that the words on screen stay put while sliders move.
pub(super) async fn steady_space(pipeline: &Pipeline) -> Result<Space> {
    let is_large = pipeline.counts().await?.words.len() > 1000;
    let steady = pipeline.with(|settings| {
        settings.weight = Weight::Ppmi;
        settings.add_k = 0.0;
        settings.shift = 1.0;
        settings.alpha = if is_large { 0.75 } else { 1.0 };
    });
    Ok(Space::Sparse(steady.weighted().await?, Axis::Rows))
}

/// High for a cell that is both often seen and heavily weighted.
pub(super) fn tellingness(formula: &Formula, row: usize, column: usize, count: f64) -> f64 {
    count.sqrt() * (formula.weigh(row, column, count) + 1e-3)
}

/// A word's most telling contexts.
pub(super) fn company(ppmi: &Formula, row: usize, count: usize) -> Vec<usize> {
    let cells: Vec<(usize, f64)> = ppmi.counts.row(row).collect();
    let strength = cells.iter().map(|&(column, count)| tellingness(ppmi, row, column, count));
    top(strength, count).into_iter().map(|at| cells[at].0).collect()
}

/// The context to explain a word with: the first of `preferred` that exists, else its most telling one.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BestContext {
    pub word: String,
    pub preferred: Vec<String>,
}

impl Query for BestContext {
    type Answer = String;

    async fn answer(self, pipeline: &Pipeline) -> Result<String> {
        let ppmi = pipeline.formula(Weighting::PLAIN_PPMI).await?;
        let row = pipeline.word_id(&ppmi.counts.words, &self.word)?;
        let contexts = &ppmi.counts.contexts;
        let preferred = self.preferred.iter().find_map(|context| contexts.find(context));
        Ok(contexts.get(preferred.or_else(|| company(&ppmi, row, 1).pop()).unwrap_or(0)).into())
    }
}

/// Those of `labels` that the matrix or the file of vectors has, filled up to `least` with others.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Known {
    pub labels: Vec<String>,
    pub axis: Axis,
    pub least: usize,
}

impl Query for Known {
    type Answer = Vec<String>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<String>> {
        let counts = if pipeline.imported().is_some() { None } else { Some(pipeline.counts().await?) };
        let all = counts.as_ref().map_or(pipeline.all_words(), |counts| counts.labels(self.axis));
        let mut known: Labels =
            self.labels.iter().filter_map(|label| Some(all.get(all.find(label)?))).collect();
        for label in all.iter().take(self.least) {
            if known.len() < self.least {
                known.intern(label);
            }
        }
        Ok(known.iter().map(String::from).collect())
    }
}
