//! The SVD as patterns: a corner of the table, coming back as they are added, and a gap that they fill.

use serde::{Deserialize, Serialize};
use tesguino_core::ranking::top;
use tesguino_core::space::{Measure, Space};
use tesguino_core::svd::Svd;
use tesguino_core::weight::Formula;
use tesguino_core::{Axis, Result};

use super::cast::{Cast, close_words};
use super::{SMALL, add_new, appeal, by_score};
use crate::Pipeline;
use crate::queries::{Query, names};
use crate::settings::Model;

const SIDE: usize = 6;
const PATTERN_WORDS: usize = 5;
/// A gap counts as filled by this share of the weight that the like word has there.
const FILLED: f64 = 0.15;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FindPatterns {
    pub word: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Patterns {
    pub words: Vec<String>,
    pub contexts: Vec<String>,
    /// Of the whole table.
    pub columns: usize,
    /// By word, then by context.
    pub weights: Vec<Vec<f64>>,
    /// Those that the settings keep, strongest first.
    pub patterns: Vec<Pattern>,
    pub gap: Option<Gap>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pattern {
    pub words: Vec<String>,
    /// How much of it each word has, as in that word's vector, and its own row. Their product is what it adds to a cell.
    pub amounts: Vec<f64>,
    pub row: Vec<f64>,
    /// The corner, and the share of the whole table's sum of squares, from this pattern and those before it.
    pub rebuilt: Vec<Vec<f64>>,
    pub share_kept: f64,
}

/// Places in the corner. `word` never met `context` and `like` did; `patterns` of them fill the cell in.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Gap {
    pub word: usize,
    pub context: usize,
    pub like: usize,
    pub patterns: usize,
}

struct Decomposed<'a> {
    left: &'a Svd,
    right: &'a Svd,
    formula: &'a Formula,
    rank: usize,
}

impl Query for FindPatterns {
    type Answer = Patterns;

    async fn answer(self, pipeline: &Pipeline) -> Result<Patterns> {
        let cast = Cast::of(pipeline, &self.word, None).await?;
        let left = pipeline.svd(Axis::Rows).await?;
        let right = pipeline.svd(Axis::Columns).await?;
        let matrix = pipeline.weighted().await?;
        let counts = matrix.counts();
        let svd =
            Decomposed { left: &left, right: &right, formula: &matrix.formula, rank: pipeline.rank(&left) };
        let dense = pipeline.with(|settings| settings.model = Model::Svd).space(Axis::Rows).await?;

        // Two groups of words, each with its own company, make the patterns plain to see.
        let mut groups = Vec::new();
        for leader in [Some(cast.rows[0]), cast.far].into_iter().flatten() {
            groups.push([vec![leader], close_words(&dense, &cast.ppmi, leader, pipeline).await?].concat());
        }
        let mut rows = Vec::new();
        for group in &groups {
            let candidates = group
                .iter()
                .copied()
                .filter(|&id| id == group[0] || !groups.iter().any(|other| other[0] == id));
            add_new(&mut rows, candidates, SIDE / groups.len());
        }
        if counts.words.len() <= SIDE {
            rows = (0..counts.words.len()).collect();
        }
        let gap = svd.gap(&rows, &dense);
        let columns = svd.columns(&rows, gap.map(|gap| gap.context));
        let place =
            |ids: &[usize], id: usize| ids.iter().position(|&other| other == id).expect("it was put there");
        Ok(Patterns {
            words: names(&counts.words, &rows),
            contexts: names(&counts.contexts, &columns),
            columns: counts.contexts.len(),
            weights: corner(&rows, &columns, |row, column| matrix.formula.cell(row, column)),
            patterns: svd.patterns(&rows, &columns, pipeline.settings.power),
            gap: gap.map(|gap| Gap {
                word: place(&rows, gap.word),
                context: place(&columns, gap.context),
                like: place(&rows, gap.like),
                ..gap
            }),
        })
    }
}

fn corner(rows: &[usize], columns: &[usize], cell: impl Fn(usize, usize) -> f64) -> Vec<Vec<f64>> {
    rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect()).collect()
}

/// The content words that lead a pattern, at the end of it where the first of `rows` that takes part is.
pub(super) fn pattern_words(left: &Svd, pattern: usize, rows: &[usize]) -> Vec<String> {
    let vector = &left.vectors[pattern];
    let largest = vector.iter().fold(0.0, |largest, x| x.abs().max(largest));
    let side = rows.iter().map(|&row| vector[row]).find(|x| x.abs() > 0.2 * largest).map_or(1.0, f32::signum);
    let leaders = by_score(
        vector
            .iter()
            .enumerate()
            .map(|(id, &x)| (id, appeal(&left.labels, id) * (f64::from(side * x) - 1e-6))),
    );
    names(&left.labels, &leaders[..leaders.len().min(PATTERN_WORDS)])
}

impl Decomposed<'_> {
    fn rebuilt(&self, row: usize, column: usize, patterns: usize) -> f64 {
        self.left.terms(self.right, row, column).take(patterns).map(|term| term.product).sum()
    }

    /// A row's contexts that weigh most both in the table and in its copy.
    fn typical(&self, row: usize) -> Vec<usize> {
        let score = |(column, count): (usize, f64)| {
            let weight = self.formula.weigh(row, column, count);
            let agreed = weight.min(self.rebuilt(row, column, self.rank));
            (column, appeal(&self.formula.counts.contexts, column) * count.sqrt() * agreed)
        };
        by_score(self.formula.counts.row(row).map(score))
    }

    /// In the matrix's own numbering. Every pattern together gives the table back, gaps and all, so it takes fewer.
    fn gap(&self, rows: &[usize], dense: &Space) -> Option<Gap> {
        let counts = &self.formula.counts;
        let is_whole = self.left.complete && self.rank == self.left.values.len();
        let mut gaps = Vec::new();
        for &like in rows {
            let contexts = self.typical(like);
            for &word in rows {
                let cosine = Measure::Cosine.between(&dense.vector(word), &dense.vector(like)).unwrap_or(0.0);
                let is_gap = |&&context: &&usize| {
                    let is_itself = counts.contexts.get(context) == counts.words.get(word);
                    counts.get(word, context) == 0.0 && self.formula.cell(word, context) == 0.0 && !is_itself
                };
                let patterns = if is_whole { self.rank.div_ceil(2) } else { self.rank };
                let found =
                    contexts.iter().filter(is_gap).map(|&context| Gap { word, context, like, patterns });
                gaps.extend(found.filter(|_| cosine >= 0.5).map(|gap| (gap, cosine)));
            }
        }
        let filling = |gap: &Gap| self.rebuilt(gap.word, gap.context, gap.patterns);
        gaps.retain(|(gap, _)| filling(gap) >= (FILLED * self.formula.cell(gap.like, gap.context)).max(0.1));
        // The user is following the first row.
        let interest = |(gap, cosine): &(Gap, f64)| {
            let concern = if gap.word == rows[0] {
                16.0
            } else if gap.like == rows[0] {
                4.0
            } else {
                1.0
            };
            concern * filling(gap) * cosine.powi(2)
        };
        top(gaps.iter().map(interest), 1).first().map(|&at| gaps[at].0)
    }

    /// Each row's most typical context in turn, grouped by the row that brought it.
    fn columns(&self, rows: &[usize], gap: Option<usize>) -> Vec<usize> {
        let all = self.formula.counts.contexts.len();
        if all <= SMALL {
            return (0..all).collect();
        }
        let counts = &self.formula.counts;
        let is_row =
            |column: usize| rows.iter().any(|&row| counts.words.get(row) == counts.contexts.get(column));
        let mut columns = Vec::from_iter(gap);
        for &row in rows.iter().cycle().take(2 * SIDE) {
            let room = usize::from(columns.len() < SIDE);
            add_new(&mut columns, self.typical(row).into_iter().filter(|&column| !is_row(column)), room);
        }
        let room = 2_usize.saturating_sub(columns.len());
        add_new(&mut columns, 0..all, room);
        columns.sort_by_key(|&column| rows.iter().position(|&row| self.formula.cell(row, column) > 0.0));
        columns
    }

    fn patterns(&self, rows: &[usize], columns: &[usize], power: f64) -> Vec<Pattern> {
        let pattern = |at: usize| Pattern {
            words: pattern_words(self.left, at, rows),
            amounts: rows.iter().map(|&row| self.left.row(row, at + 1, power)[at]).collect(),
            row: columns.iter().map(|&column| self.right.row(column, at + 1, 1.0 - power)[at]).collect(),
            rebuilt: corner(rows, columns, |row, column| self.rebuilt(row, column, at + 1)),
            share_kept: self.left.share_kept(at + 1),
        };
        (0..self.rank).map(pattern).collect()
    }
}
