//! Rows as arrows: the angles between three words as their contexts are taken in one at a time.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::weight::Weighting;

use super::cast::Cast;
use super::{Angle, SMALL, add_new, angles_of};
use crate::Pipeline;
use crate::queries::{Query, names};

const SHARED: usize = 4;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CloseTheAngle {
    pub word: String,
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub other: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Angles {
    pub words: Vec<String>,
    pub contexts: Vec<String>,
    pub columns: usize,
    /// By word, then by context.
    pub counts: Vec<Vec<f64>>,
    /// On the first context, the first two, and so on.
    pub so_far: Vec<Vec<Angle>>,
    pub whole: Vec<Angle>,
}

impl Query for CloseTheAngle {
    type Answer = Angles;

    async fn answer(self, pipeline: &Pipeline) -> Result<Angles> {
        let cast = Cast::of(pipeline, &self.word, self.other.as_deref()).await?;
        let raw = pipeline.formula(Weighting::COUNTS).await?;
        let counts = &raw.counts;
        let all = counts.contexts.len();
        let columns =
            if pipeline.table().is_some() && all <= SMALL { (0..all).collect() } else { columns(&cast) };
        let rows: Vec<Vec<f64>> = cast.rows.iter().map(|&row| raw.row(row)).collect();
        let on = |columns: &[usize]| -> Vec<Vec<f64>> {
            rows.iter().map(|row| columns.iter().map(|&column| row[column]).collect()).collect()
        };
        Ok(Angles {
            words: names(&counts.words, &cast.rows),
            contexts: names(&counts.contexts, &columns),
            columns: all,
            counts: on(&columns),
            so_far: (1..=columns.len()).map(|taken| angles_of(&on(&columns[..taken]))).collect(),
            whole: angles_of(&rows),
        })
    }
}

/// First what sets the two close words apart, so that the angle starts wide. Then what they share.
fn columns(cast: &Cast) -> Vec<usize> {
    let word = Some(cast.rows[0]);
    let mut columns = Vec::new();
    add_new(&mut columns, cast.own(word, cast.close), 1);
    add_new(&mut columns, cast.own(cast.close, word), 1);
    add_new(&mut columns, cast.shared(), SHARED);
    add_new(&mut columns, [cast.own(cast.far, word), cast.own(cast.far, None)].concat(), 1);
    let lacking = 2_usize.saturating_sub(columns.len());
    add_new(&mut columns, 0..cast.ppmi.counts.contexts.len(), lacking);
    columns
}
