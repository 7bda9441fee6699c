//! Hard debiasing, and what it leaves behind (Gonen and Goldberg 2019).

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tesguino_core::Result;
use tesguino_core::explore::bias::Direction;
use tesguino_core::explore::layout::nearest;
use tesguino_core::space::{Dense, Measure, correlation};

use super::{Lists, Query};
use crate::Pipeline;

const NEIGHBOURS: usize = 20;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Debias {
    /// These define the direction.
    pub pairs: Vec<[String; 2]>,
    pub neutral: Vec<String>,
    pub equalise: Vec<[String; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Debiased {
    /// Each principal component's share of the defining pairs' differences.
    pub shares: Vec<f64>,
    pub neutral: Vec<Neutralised>,
    pub equalised: Vec<Equalised>,
    pub neighbours: usize,
    /// Between a neutral word's lean and its `company`, before and after.
    pub correlations: [Option<f64>; 2],
    pub missing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neutralised {
    pub word: String,
    /// Before and after, as are the rest.
    pub leans: [f64; 2],
    /// The share of its nearest neutral words that leaned to the first side.
    pub company: [f64; 2],
    /// Its nearest neutral words afterwards.
    pub nearest: Vec<usize>,
    /// With the two words of the first equalised pair: before, after neutralising, and after equalising.
    pub cosines: [[Option<f64>; 2]; 3],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Equalised {
    pub words: [String; 2],
    pub before: [f64; 2],
    pub after: [f64; 2],
}

impl Query for Debias {
    type Answer = Debiased;

    async fn answer(self, pipeline: &Pipeline) -> Result<Debiased> {
        let words = self.neutral.len() + 2 * (self.pairs.len() + self.equalise.len());
        let mut lists = Lists::of(pipeline, words).await?;
        let pace = pipeline.pace();
        let defining = lists.pairs(&self.pairs);
        let direction = lists.direction(&defining, Direction::of)?;
        let mut ids = lists.ids(&self.neutral);
        let pairs = lists.pairs(&self.equalise);
        ids.retain(|id| !pairs.as_flattened().contains(id) && !defining.as_flattened().contains(id));
        if ids.len() < 2 {
            return Err(lists.too_few("Debiasing needs two or more neutral words."));
        }
        let probe = lists.vectors(*pairs.first().unwrap_or(&defining[0]));
        let before = lists.space.units(&ids, pace).await?;
        let equal_probe = direction.equalise(&probe);
        let mut numbers = Vec::new();
        let mut neutral = Vec::new();
        for &id in &ids {
            let vector = lists.space.unit(id);
            let without = direction.neutralise(&vector);
            let cosines = [(&vector, &probe), (&without, &probe), (&without, &equal_probe)]
                .map(|(vector, pair)| pair.each_ref().map(|end| Measure::Cosine.between(vector, end)));
            let word = lists.name(id);
            let leans = [&vector, &without].map(|vector| direction.lean(vector));
            neutral.push(Neutralised { word, leans, cosines, company: [0.0; 2], nearest: Vec::new() });
            numbers.extend(without.iter().map(|&x| x as f32));
            pace.breathe().await;
        }
        let after = Dense::new(Rc::clone(&before.labels), before.dimensions, numbers);
        let rows: Vec<usize> = (0..ids.len()).collect();
        let count = NEIGHBOURS.min(ids.len() / 4).max(1);
        let leans: Vec<f64> = neutral.iter().map(|word| word.leans[0]).collect();
        for (moment, units) in [&before, &after].into_iter().enumerate() {
            for (word, near) in neutral.iter_mut().zip(nearest(units, &rows, &rows, count, pace).await) {
                word.nearest = near.iter().map(|other| other.1).collect();
                word.company[moment] =
                    word.nearest.iter().filter(|&&other| leans[other] > 0.0).count() as f64 / count as f64;
            }
        }
        let company = |moment: usize| neutral.iter().map(|word| word.company[moment]).collect::<Vec<_>>();
        Ok(Debiased {
            correlations: [0, 1].map(|moment| correlation(&leans, &company(moment))),
            equalised: pairs.iter().map(|&pair| equalised(&lists, &direction, pair)).collect(),
            shares: direction.shares,
            neutral,
            neighbours: count,
            missing: lists.missing,
        })
    }
}

fn equalised(lists: &Lists, direction: &Direction, pair: [usize; 2]) -> Equalised {
    let vectors = lists.vectors(pair);
    let [before, after] = [&vectors, &direction.equalise(&vectors)]
        .map(|pair| pair.each_ref().map(|each| direction.lean(each)));
    Equalised { words: pair.map(|id| lists.name(id)), before, after }
}
