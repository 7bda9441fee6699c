//! What views and the API can ask. Each query is a struct of arguments with one `answer` method.

pub mod analogy;
pub mod arrange;
pub mod atlas;
pub mod bias;
pub mod cell;
pub mod change;
pub mod classify;
pub mod clusters;
pub mod collocates;
pub mod concordance;
pub mod document_map;
pub mod evaluate;
pub mod examples;
pub mod export;
pub mod grid;
pub mod groups;
pub mod guess;
pub mod idea;
pub mod in_context;
pub mod keywords;
pub mod map;
pub mod model;
pub mod next_word;
pub mod nudge;
pub mod passages;
pub mod pmi;
pub mod practice;
pub mod run;
pub mod save;
pub mod search;
pub mod senses;
pub mod similarity;
pub mod spelling;
pub mod stability;
pub mod step;
pub mod subwords;
pub mod svd;
pub mod text;
pub mod train;
pub mod uses;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::Serialize;
use tesguino_core::ranking::Ranked;
use tesguino_core::{Labels, Result};

use crate::Pipeline;

pub trait Query {
    type Answer;

    fn answer(self, pipeline: &Pipeline) -> impl Future<Output = Result<Self::Answer>>;
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scored {
    pub word: String,
    pub score: f64,
}

/// A word near another, with the evidence for its vector.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Neighbour {
    pub word: String,
    pub score: f64,
    /// How often it occurs. Only the page is told, and only of a corpus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<u32>,
}

/// Reaches JavaScript as a `Uint8Array`.
#[derive(Clone)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bytes(#[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))] pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

fn named(labels: &Labels, ranked: Vec<Ranked>) -> Vec<Scored> {
    ranked.into_iter().map(|Ranked { id, score }| Scored { word: labels.get(id).into(), score }).collect()
}

fn with_uses(pipeline: &Pipeline, labels: &Labels, ranked: Vec<Ranked>) -> Vec<Neighbour> {
    let neighbour = |Scored { word, score }| Neighbour { uses: pipeline.uses_shown(&word), word, score };
    named(labels, ranked).into_iter().map(neighbour).collect()
}

fn names(labels: &Labels, ids: &[usize]) -> Vec<String> {
    ids.iter().map(|&id| labels.get(id).into()).collect()
}

/// Stands in a cache's key for arguments that are too long to spell out.
fn digest(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
