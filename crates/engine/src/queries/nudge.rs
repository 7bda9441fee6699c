//! The steps that best show a word being trained: a guess, its error and the nudge.

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::text::Excerpt;
use tesguino_core::train::TellingStep;

use super::Query;
use crate::Pipeline;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Nudges {
    pub word: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NudgeExamples {
    /// The clearest first.
    pub examples: Vec<NudgeExample>,
    /// A step to look at if there are none.
    pub otherwise: f64,
    /// How many steps were looked through.
    pub searched: f64,
    pub stopped_early: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NudgeExample {
    pub telling: TellingStep,
    pub excerpt: Excerpt,
}

impl Query for Nudges {
    type Answer = NudgeExamples;

    async fn answer(self, pipeline: &Pipeline) -> Result<NudgeExamples> {
        let corpus = pipeline.runs().await?.setup.corpus.clone();
        let word = pipeline.word_in(Some(&corpus), &corpus.words, &self.word)?;
        let found = pipeline.telling_steps(word).await?;
        let example = |telling: &TellingStep| NudgeExample {
            excerpt: corpus.passage(telling.span(), TellingStep::MARGIN),
            telling: telling.clone(),
        };
        Ok(NudgeExamples {
            examples: found.examples.iter().map(example).collect(),
            otherwise: found.otherwise as f64,
            searched: found.searched as f64,
            stopped_early: found.stopped_early.clone(),
        })
    }
}
