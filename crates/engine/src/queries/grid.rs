//! The part of a matrix that is on screen.

use serde::{Deserialize, Serialize};
use tesguino_core::count::Counts;
use tesguino_core::weight::{Derivation, Formula, Weighting};
use tesguino_core::{Axis, Labels, Result};

use super::{Query, names};
use crate::Pipeline;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Quantity {
    Count,
    /// The count after add-k.
    Smoothed,
    Probability,
    Pmi,
    Tf,
    Weight,
    /// The weight as the SVD's dimensions rebuild it.
    Rebuilt,
    /// The weight less the rebuilt weight.
    Error,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    pub quantity: Quantity,
    /// Count only the first so many words of the text.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub up_to: Option<usize>,
}

/// Cells are given row by row.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cells {
    pub words: Vec<String>,
    pub contexts: Vec<String>,
    pub values: Vec<f64>,
    pub seen: Vec<bool>,
    /// The values by the lectures' plain formula, if the settings depart from it.
    pub plain: Option<Vec<f64>>,
    /// For each row: its total or probability, or df and idf.
    pub row_margins: Vec<Vec<f64>>,
    pub column_margins: Vec<f64>,
    /// The top of the colour scale, the same wherever the grid is scrolled.
    pub largest: f64,
}

impl Query for Grid {
    type Answer = Cells;

    async fn answer(mut self, pipeline: &Pipeline) -> Result<Cells> {
        let counts = pipeline.counts().await?;
        self.rows.retain(|&row| row < counts.words.len());
        self.columns.retain(|&column| column < counts.contexts.len());
        let mut cells = match (self.quantity, self.up_to) {
            (Quantity::Count, Some(up_to)) => self.counted_so_far(pipeline, &counts, up_to).await?,
            (Quantity::Rebuilt | Quantity::Error, _) => self.rebuilt(pipeline).await?,
            _ => self.weighted(pipeline).await?,
        };
        cells.words = names(&counts.words, &self.rows);
        cells.contexts = names(&counts.contexts, &self.columns);
        Ok(cells)
    }
}

impl Grid {
    fn each<T>(&self, value: impl Fn(usize, usize) -> T) -> Vec<T> {
        self.rows
            .iter()
            .flat_map(|&row| self.columns.iter().map(move |&column| (row, column)))
            .map(|(r, c)| value(r, c))
            .collect()
    }

    fn pick(&self, derivation: &Derivation) -> f64 {
        match (self.quantity, &derivation.ppmi, &derivation.tfidf) {
            (Quantity::Count | Quantity::Smoothed, ..) => derivation.count + derivation.add_k,
            (Quantity::Probability, Some(ppmi), _) => ppmi.joint,
            (Quantity::Pmi, Some(ppmi), _) => ppmi.shifted,
            (Quantity::Tf, _, Some(tfidf)) => tfidf.tf,
            _ => derivation.value,
        }
    }

    async fn weighted(&self, pipeline: &Pipeline) -> Result<Cells> {
        let weighting = match self.quantity {
            Quantity::Count => Weighting::COUNTS,
            Quantity::Smoothed => Weighting { add_k: pipeline.settings.add_k, ..Weighting::COUNTS },
            _ => pipeline.settings.weighting(),
        };
        let formula = pipeline.formula(weighting).await?;
        let counts = &formula.counts;
        let values = |formula: &Formula| self.each(|row, column| self.pick(&formula.derivation(row, column)));
        let plain = if weighting.plain() == weighting {
            None
        } else {
            Some(pipeline.formula(weighting.plain()).await?)
        };
        let is_count = matches!(self.quantity, Quantity::Count | Quantity::Smoothed);
        let probability = |row, column| {
            formula.derivation(row, column).ppmi.filter(|_| self.quantity == Quantity::Probability)
        };
        let row_margins = |&row: &usize| match (probability(row, 0), formula.derivation(row, 0).tfidf) {
            _ if is_count => vec![counts.row_totals[row] + weighting.add_k * counts.contexts.len() as f64],
            (Some(ppmi), _) => vec![ppmi.word_probability],
            (_, Some(tfidf)) => vec![tfidf.df as f64, tfidf.idf],
            _ => Vec::new(),
        };
        let column_margin = |&column: &usize| match is_count {
            true => Some(counts.column_totals[column] + weighting.add_k * counts.words.len() as f64),
            false => probability(0, column).map(|ppmi| ppmi.context_probability),
        };
        let largest = match self.quantity {
            Quantity::Pmi | Quantity::Weight => pipeline.weighted().await?.largest,
            _ => self.pick(&formula.derivation_with(0, 0, counts.largest)),
        };
        Ok(Cells {
            values: values(&formula),
            seen: self.each(|row, column| counts.get(row, column) > 0.0),
            plain: plain.as_deref().map(values),
            row_margins: self.rows.iter().map(row_margins).collect(),
            column_margins: self.columns.iter().filter_map(column_margin).collect(),
            largest,
            ..Cells::default()
        })
    }

    async fn rebuilt(&self, pipeline: &Pipeline) -> Result<Cells> {
        let matrix = pipeline.weighted().await?;
        let left = pipeline.svd(Axis::Rows).await?;
        let right = pipeline.svd(Axis::Columns).await?;
        let values = self.each(|row, column| {
            let rebuilt: f64 =
                left.terms(&right, row, column).take(pipeline.rank(&left)).map(|term| term.product).sum();
            let value = if self.quantity == Quantity::Error {
                matrix.formula.cell(row, column) - rebuilt
            } else {
                rebuilt
            };
            if value.abs() < 1e-6 * matrix.largest { 0.0 } else { value }
        });
        let plain = (self.quantity == Quantity::Rebuilt)
            .then(|| self.each(|row, column| matrix.formula.cell(row, column)));
        Ok(Cells {
            seen: vec![true; values.len()],
            values,
            plain,
            largest: matrix.largest,
            ..Cells::default()
        })
    }

    async fn counted_so_far(&self, pipeline: &Pipeline, counts: &Counts, up_to: usize) -> Result<Cells> {
        let corpus = pipeline.corpus("Watching the window")?;
        let context = pipeline.settings.counting();
        let in_corpus = |all: &Labels, shown: &Labels, ids: &[usize]| {
            ids.iter().map(|&id| all.id(shown.get(id))).collect::<Vec<_>>()
        };
        let rows = in_corpus(&corpus.words, &counts.words, &self.rows);
        let columns = in_corpus(context.labels(corpus), &counts.contexts, &self.columns);
        let mut values = vec![0.0; rows.len() * columns.len()];
        for (position, &word) in corpus.stream.iter().enumerate().take(up_to) {
            if let Some(row) = rows.iter().position(|&id| id == Some(word as usize)) {
                let places = context
                    .around(corpus, position)
                    .filter_map(|(id, _)| columns.iter().position(|&shown| shown == Some(id)));
                places.for_each(|column| values[row * columns.len() + column] += 1.0);
            }
            if position % 8192 == 8191 {
                pipeline.pace().breathe().await;
            }
        }
        Ok(Cells {
            seen: values.iter().map(|&value| value > 0.0).collect(),
            values,
            largest: counts.largest,
            ..Cells::default()
        })
    }
}
