//! A word's row of counts, ranked three ways. No smoothing or weighting plays a part.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::ranking::descending;
use tesguino_core::weight::Contingency;

use super::Query;
use crate::Pipeline;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CollocateScore {
    Count,
    Pmi,
    /// Ranks only those that meet the word more often than chance: G² is as high for those that shun it.
    LogLikelihood,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Collocates {
    pub word: String,
    pub by: CollocateScore,
    pub count: usize,
    /// Those that meet it less often are left out.
    pub least: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Collocate {
    pub word: String,
    pub count: f64,
    pub pmi: f64,
    pub log_likelihood: f64,
}

impl Query for Collocates {
    type Answer = Vec<Collocate>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Collocate>> {
        let counts = pipeline.counts().await?;
        let row = pipeline.word_id(&counts.words, &self.word)?;
        let (mut columns, mut scores) = (Vec::new(), Vec::new());
        for (column, count) in counts.row(row).filter(|cell| cell.1 >= self.least) {
            let cell = Contingency::of(&counts, row, column, count);
            scores.push(match self.by {
                CollocateScore::Count => count,
                CollocateScore::Pmi => cell.pmi(),
                CollocateScore::LogLikelihood if cell.is_above_chance() => cell.log_likelihood(),
                CollocateScore::LogLikelihood => continue,
            });
            columns.push(column);
        }
        let mut best = Vec::new();
        for column in descending(&scores).into_iter().take(self.count).map(|at| columns[at]) {
            let cell = Contingency::of(&counts, row, column, counts.get(row, column));
            let word = counts.contexts.get(column).into();
            best.push(Collocate {
                word,
                count: cell.count,
                pmi: cell.pmi(),
                log_likelihood: cell.log_likelihood(),
            });
        }
        Ok(best)
    }
}
