//! How words lean along a direction made of other words.

mod debias;
mod weat;

pub use debias::{Debias, Debiased};
use serde::{Deserialize, Serialize};
use tesguino_core::explore::bias::{Direction, Pair};
use tesguino_core::space::{Measure, Space};
use tesguino_core::{Axis, Error, Result, Shuffler};
pub use weat::{Associations, MeasureAssociation};

use super::Query;
use crate::Pipeline;

const MOST_WORDS: usize = 1_000;

/// Looks up lists of words, and remembers those that have no vector or a zero one.
struct Lists {
    space: Space,
    missing: Vec<String>,
}

impl Lists {
    async fn of(pipeline: &Pipeline, words: usize) -> Result<Self> {
        if words > MOST_WORDS {
            return Err(Error::TooLarge(format!(
                "The lists can have at most {MOST_WORDS} words. Shorten them."
            )));
        }
        Ok(Self { space: pipeline.space(Axis::Rows).await?, missing: Vec::new() })
    }

    fn id(&mut self, word: &String) -> Option<usize> {
        let id = self.space.labels().find(word).filter(|&id| self.space.lengths()[id] > 0.0);
        self.missing.extend((id.is_none() && !self.missing.contains(word)).then(|| word.clone()));
        id
    }

    /// Each known word once.
    fn ids(&mut self, words: &[String]) -> Vec<usize> {
        let mut ids = Vec::new();
        for id in words.iter().filter_map(|word| self.id(word)) {
            ids.extend((!ids.contains(&id)).then_some(id));
        }
        ids
    }

    fn pairs(&mut self, pairs: &[[String; 2]]) -> Vec<[usize; 2]> {
        let mut ids = Vec::new();
        for [first, second] in pairs {
            let pair = self.id(first).zip(self.id(second)).map(<[usize; 2]>::from);
            ids.extend(pair.filter(|pair| pair[0] != pair[1] && !ids.contains(pair)));
        }
        ids
    }

    fn vectors(&self, pair: [usize; 2]) -> Pair {
        pair.map(|id| self.space.unit(id))
    }

    fn name(&self, id: usize) -> String {
        self.space.labels().get(id).into()
    }

    fn direction(&self, pairs: &[[usize; 2]], method: fn(&[Pair]) -> Option<Direction>) -> Result<Direction> {
        method(&pairs.iter().map(|&pair| self.vectors(pair)).collect::<Vec<_>>())
            .ok_or_else(|| self.too_few("The axis needs two words that point different ways."))
    }

    fn too_few(&self, need: &str) -> Error {
        let remedy = "Change the words, or choose other vectors.";
        match self.missing.first() {
            Some(word) => Error::UnknownWord {
                word: word.clone(),
                reason: format!("has no vector here. {need} {remedy}"),
            },
            None => Error::Unsupported(format!("{need} {remedy}")),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Lean {
    pub axis: [String; 2],
    pub words: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leanings {
    pub words: Vec<Leaning>,
    /// The distance between the two ends' unit vectors.
    pub span: f64,
    pub missing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Leaning {
    pub word: String,
    pub lean: f64,
    pub cosines: [Option<f64>; 2],
}

impl Query for Lean {
    type Answer = Leanings;

    async fn answer(self, pipeline: &Pipeline) -> Result<Leanings> {
        let mut lists = Lists::of(pipeline, self.words.len()).await?;
        let pairs = lists.pairs(&[self.axis]);
        let direction = lists.direction(&pairs, Direction::mean_of)?;
        let ends = lists.vectors(pairs[0]);
        let mut words = Vec::new();
        for id in lists.ids(&self.words) {
            let vector = lists.space.vector(id);
            let cosines = ends.each_ref().map(|end| Measure::Cosine.between(end, &vector));
            words.push(Leaning { word: lists.name(id), lean: direction.lean(&vector), cosines });
            pipeline.pace().breathe().await;
        }
        let span = Measure::Euclidean.between(&ends[0], &ends[1]).unwrap_or(0.0);
        Ok(Leanings { words, span, missing: lists.missing })
    }
}

/// Whether a direction means anything: does it also part pairs that it was not made from?
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CheckDirection {
    pub pairs: Vec<[String; 2]>,
    pub held_out: Vec<[String; 2]>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Checked {
    /// The defining pairs, and the held-out ones.
    pub real: [Vec<Parted>; 2],
    /// The same, after every word has been given the vector of a word drawn at random.
    pub random: [Vec<Parted>; 2],
    pub missing: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Parted {
    pub words: [String; 2],
    pub leans: [f64; 2],
}

impl Query for CheckDirection {
    type Answer = Checked;

    async fn answer(self, pipeline: &Pipeline) -> Result<Checked> {
        let mut lists = Lists::of(pipeline, 2 * (self.pairs.len() + self.held_out.len())).await?;
        let defining = lists.pairs(&self.pairs);
        let mut held_out = lists.pairs(&self.held_out);
        held_out.retain(|pair| !pair.iter().any(|id| defining.as_flattened().contains(id)));
        let mut usable: Vec<usize> =
            (0..lists.space.labels().len()).filter(|&id| lists.space.lengths()[id] > 0.0).collect();
        let words: Vec<usize> = [defining.as_flattened(), held_out.as_flattened()].concat();
        let drawn = Shuffler::new(pipeline.settings.seed.into()).draw(&mut usable, words.len());
        let stand_in =
            |id: usize| drawn[words.iter().position(|&word| word == id).unwrap_or(0) % drawn.len()];
        let parted = |vector_of: &dyn Fn(usize) -> usize| {
            let direction = lists.direction(
                &defining.iter().map(|pair| pair.map(vector_of)).collect::<Vec<_>>(),
                Direction::mean_of,
            )?;
            let leans = |&pair: &[usize; 2]| Parted {
                words: pair.map(|id| lists.name(id)),
                leans: pair.map(|id| direction.lean(&lists.space.vector(vector_of(id)))),
            };
            Ok::<_, Error>([&defining, &held_out].map(|pairs| pairs.iter().map(leans).collect()))
        };
        Ok(Checked { real: parted(&|id| id)?, random: parted(&stand_in)?, missing: lists.missing.clone() })
    }
}
