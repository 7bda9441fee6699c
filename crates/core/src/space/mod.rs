//! A space is a set of labelled vectors. Every model is one, so search and maps are written once.

mod batch;
mod cluster;
mod dense;
mod measure;
mod packed;
mod plane;
mod rotation;
mod sketch;
mod vector;

use std::rc::Rc;

pub(crate) use batch::panel;
pub use cluster::{Clusters, Member, cohesion};
pub use dense::Dense;
pub use dense::dot;
pub use measure::{Measure, Size};
pub use packed::PackedVectors;
pub use plane::Plane;
pub use rotation::{best_rotation, rotate};
pub(crate) use vector::with_fixed_sign;
pub use vector::{add_scaled, correlation, inner, mean, standard_deviation, unit};

use crate::pace::Effort;
use crate::ranking::{Ranked, best};
use crate::weight::Weighted;
use crate::{Axis, Error, Labels, Pace, Result, Task};

/// Up to this many results are scored again in `f64`, so that they equal [`Measure::between`] exactly.
const RESCORED: usize = 100;

#[derive(Clone)]
pub enum Space {
    Sparse(Rc<Weighted>, Axis),
    Dense(Rc<Dense>),
}

impl Space {
    pub fn labels(&self) -> &Labels {
        match self {
            Self::Sparse(matrix, axis) => matrix.counts().labels(*axis),
            Self::Dense(dense) => &dense.labels,
        }
    }

    /// What the dimensions are called, where they have names.
    pub fn dimension_labels(&self) -> Option<&Labels> {
        match self {
            Self::Sparse(matrix, axis) => Some(matrix.counts().labels(axis.other())),
            Self::Dense(_) => None,
        }
    }

    pub fn dimensions(&self) -> usize {
        match self {
            Self::Sparse(matrix, axis) => matrix.lengths(axis.other()).len(),
            Self::Dense(dense) => dense.dimensions,
        }
    }

    pub fn lengths(&self) -> &[f64] {
        match self {
            Self::Sparse(matrix, axis) => matrix.lengths(*axis),
            Self::Dense(dense) => &dense.lengths,
        }
    }

    pub fn vector(&self, id: usize) -> Vec<f64> {
        match self {
            Self::Sparse(matrix, axis) => matrix.line(*axis, id),
            Self::Dense(dense) => dense.row(id).iter().map(|&x| x.into()).collect(),
        }
    }

    pub fn supports(&self, measure: Measure) -> bool {
        matches!(self, Self::Sparse(..)) || !measure.needs_non_negative()
    }

    /// The `count` vectors closest to `query`. Zero vectors are left out, and ties go to the lower id.
    pub async fn nearest(
        &self,
        query: &[f64],
        measure: Measure,
        count: usize,
        exclude: &[usize],
        pace: &Pace,
    ) -> Result<Vec<Ranked>> {
        if !self.supports(measure) {
            let reason =
                "This measure needs vectors without negative numbers. Use the cosine, or a sparse model.";
            return Err(Error::Unsupported(reason.into()));
        }
        let size = Size::of(query);
        if size.length == 0.0 {
            return Ok(Vec::new());
        }
        if let Self::Dense(dense) = self
            && measure == Measure::Cosine
            && count + exclude.len() <= RESCORED
            && let Some(candidates) = dense.candidates(query, count + exclude.len())
        {
            return Ok(self.best_by_cosine(
                query,
                candidates.into_iter().filter(|id| !exclude.contains(id)).collect(),
                count,
            ));
        }
        let (overlaps, sums) = match self {
            Self::Sparse(matrix, axis) if measure.needs_non_negative() => {
                overlaps(matrix, *axis, query, measure, pace).await
            }
            Self::Sparse(matrix, axis) => (matrix.dots(*axis, query, pace).await, Vec::new()),
            Self::Dense(dense) => (dense.dots(query), Vec::new()),
        };
        let ranked = |count| self.rank(measure, size, (&overlaps, &sums), count, exclude);
        if count > RESCORED {
            return Ok(ranked(count));
        }
        let mut exact = Vec::new();
        for Ranked { id, .. } in ranked(count + 2) {
            exact.extend(measure.between(query, &self.vector(id)).map(|score| Ranked { id, score }));
            if query.len() > 1 << 12 {
                pace.breathe().await;
            }
        }
        Ok(best(exact.into_iter(), count, measure.is_distance()))
    }

    #[inline(never)]
    fn best_by_cosine(&self, query: &[f64], ids: Vec<usize>, count: usize) -> Vec<Ranked> {
        let scored = ids
            .into_iter()
            .filter_map(|id| Some(Ranked { id, score: Measure::Cosine.between(query, &self.vector(id))? }));
        best(scored, count, false)
    }

    #[inline(never)]
    fn rank(
        &self,
        measure: Measure,
        size: Size,
        (overlaps, sums): (&[f64], &[f64]),
        count: usize,
        exclude: &[usize],
    ) -> Vec<Ranked> {
        let scored =
            overlaps.iter().zip(self.lengths()).enumerate().filter_map(|(id, (&overlap, &length))| {
                let other = Size { length, sum: sums.get(id).copied().unwrap_or(0.0) };
                Some(Ranked { id, score: measure.finish(overlap, size, other).filter(|_| length > 0.0)? })
            });
        let mut ranked = best(scored, count + exclude.len(), measure.is_distance());
        ranked.retain(|ranked| !exclude.contains(&ranked.id));
        ranked.truncate(count);
        ranked
    }

    pub async fn neighbours(
        &self,
        id: usize,
        measure: Measure,
        count: usize,
        pace: &Pace,
    ) -> Result<Vec<Ranked>> {
        self.nearest(&self.vector(id), measure, count, &[id], pace).await
    }
}

/// Each line's overlap with `query`, and its sum.
async fn overlaps(
    matrix: &Weighted,
    axis: Axis,
    query: &[f64],
    measure: Measure,
    pace: &Pace,
) -> (Vec<f64>, Vec<f64>) {
    let sums = matrix.dots(axis, &vec![1.0; query.len()], pace).await;
    let size = Size::of(query);
    let (rows, _) = matrix.counts().shape();
    let mut overlaps = vec![0.0; sums.len()];
    let mut effort = Effort::default();
    for row in (0..rows).filter(|&row| axis == Axis::Rows || query[row] > 0.0) {
        let mut visited = 0;
        matrix.formula.for_each_in_row(row, |column, weight| {
            let (id, dimension) = if axis == Axis::Rows { (row, column) } else { (column, row) };
            overlaps[id] +=
                measure.overlap(query[dimension], weight, size, Size { length: 0.0, sum: sums[id] });
            visited += 1;
        });
        if effort.is_due(visited) {
            pace.report(Task::Compare, row, rows).await;
        }
    }
    (overlaps, sums)
}
