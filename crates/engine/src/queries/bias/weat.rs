use serde::{Deserialize, Serialize};
use tesguino_core::explore::bias::Weat;
use tesguino_core::space::{inner, mean};
use tesguino_core::{Error, Result};

use super::{Lists, Query};
use crate::Pipeline;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MeasureAssociation {
    /// X and Y.
    pub targets: [Vec<String>; 2],
    /// A and B.
    pub attributes: [Vec<String>; 2],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Associations {
    pub weat: Weat,
    pub targets: [Vec<Association>; 2],
    pub missing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Association {
    pub word: String,
    /// Its mean cosine with A, and with B.
    pub means: [f64; 2],
    pub score: f64,
}

impl Query for MeasureAssociation {
    type Answer = Associations;

    async fn answer(self, pipeline: &Pipeline) -> Result<Associations> {
        let mut lists =
            Lists::of(pipeline, self.targets.iter().chain(&self.attributes).map(Vec::len).sum()).await?;
        let targets = self.targets.map(|words| lists.ids(&words));
        let attributes = self.attributes.map(|words| lists.ids(&words));
        if targets.iter().any(|ids| ids.len() < 2) || attributes.iter().any(Vec::is_empty) {
            return Err(lists
                .too_few("The test needs two known words in each target list, and one in each other list."));
        }
        let attributes = attributes.map(|ids| ids.iter().map(|&id| lists.space.unit(id)).collect::<Vec<_>>());
        let mut scored = [Vec::new(), Vec::new()];
        for (scored, ids) in scored.iter_mut().zip(&targets) {
            for &id in ids {
                let target = lists.space.unit(id);
                let means = attributes
                    .each_ref()
                    .map(|all| mean(&all.iter().map(|each| inner(each, &target)).collect::<Vec<_>>()));
                scored.push(Association { word: lists.name(id), means, score: means[0] - means[1] });
                pipeline.pace().breathe().await;
            }
        }
        let [x, y] = scored.each_ref().map(|words| words.iter().map(|word| word.score).collect::<Vec<_>>());
        let same = || {
            Error::Unsupported(
                "Every target word leans the same, so there is no effect size. Change the lists.".into(),
            )
        };
        let weat = Weat::of(&x, &y, pipeline.settings.seed.into(), pipeline.pace()).await.ok_or_else(same)?;
        Ok(Associations { weat, targets: scored, missing: lists.missing })
    }
}
