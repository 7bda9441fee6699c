//! Skip-gram against the shifted PMI that it aims at.

use serde::{Deserialize, Serialize};
use tesguino_core::space::Measure;
use tesguino_core::{Error, Result};

use super::Query;
use super::train::{Status, until};
use crate::Pipeline;

/// Each pair's learned w·c against the shifted PMI that skip-gram aims at.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AgainstPmi {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub steps: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PmiScatter {
    pub status: Status,
    pub pairs: Vec<LearnedPair>,
    pub correlation: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LearnedPair {
    pub word: String,
    pub context: String,
    pub share: f64,
    pub noise: f64,
    pub target: f64,
    pub learned: f64,
}

impl Query for AgainstPmi {
    type Answer = PmiScatter;

    async fn answer(self, pipeline: &Pipeline) -> Result<PmiScatter> {
        if !pipeline.settings.plan().abilities().factorises_pmi {
            let reason = "Only skip-gram with negative sampling aims at the shifted PMI. Choose that model.";
            return Err(Error::Unsupported(reason.into()));
        }
        let runs = pipeline.runs().await?;
        let tallied = pipeline.trained_pairs().await?;
        let trainer = runs.at(until(self.steps, &runs), pipeline.pace()).await?;
        let words = &runs.setup.corpus.words;
        let pairs: Vec<LearnedPair> = (tallied.0.iter())
            .map(|pair| LearnedPair {
                word: words.get(pair.word).into(),
                context: words.get(pair.context).into(),
                share: pair.share,
                noise: runs.setup.noise_probability(pair.context),
                target: pair.target,
                learned: trainer.score(pair.word, pair.context).into(),
            })
            .collect();
        let centred = |value: fn(&LearnedPair) -> f64| {
            let mean = pairs.iter().map(value).sum::<f64>() / pairs.len() as f64;
            pairs.iter().map(|pair| value(pair) - mean).collect::<Vec<_>>()
        };
        let correlation =
            Measure::Cosine.between(&centred(|pair| pair.target), &centred(|pair| pair.learned));
        Ok(PmiScatter { status: Status::of(&trainer), pairs, correlation })
    }
}
