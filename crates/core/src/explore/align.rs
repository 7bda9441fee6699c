//! Matches each word of one passage with its closest word in another.

use serde::Serialize;

use crate::explore::blend::{FOR_PASSAGES, rank_of, rarity, vector_of};
use crate::space::{Measure, Space};

pub struct Word {
    pub text: String,
    vector: Option<Vec<f64>>,
    weight: f64,
}

impl Word {
    /// A word with no vector is taken to be rare, and matches only itself.
    pub fn new(space: &Space, text: String, written: &str) -> Self {
        let id = vector_of(space, &text, written);
        Self {
            text,
            vector: id.map(|id| space.vector(id)),
            weight: id.map_or(1.0, |id| rarity(rank_of(space, id), FOR_PASSAGES)),
        }
    }

    fn likeness(&self, other: &Self) -> f64 {
        match (&self.vector, &other.vector) {
            _ if self.text == other.text => 1.0,
            (Some(a), Some(b)) => Measure::Cosine.between(a, b).unwrap_or(0.0),
            _ => 0.0,
        }
    }

    pub fn closest(&self, others: &[Self]) -> Match {
        let scored =
            others.iter().map(|other| self.likeness(other)).enumerate().filter(|found| found.1 > 0.0);
        let closest = scored.reduce(|best, found| if found.1 > best.1 { found } else { best });
        Match {
            word: self.text.clone(),
            is_known: self.vector.is_some(),
            weight: self.weight,
            to: closest.map(|closest| closest.0),
            cosine: closest.map_or(0.0, |closest| closest.1),
            is_same: others.iter().any(|other| other.text == self.text),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Match {
    pub word: String,
    pub is_known: bool,
    pub weight: f64,
    /// The index of its partner.
    pub to: Option<usize>,
    pub cosine: f64,
    pub is_same: bool,
}

/// The weighted mean of the matches' cosines, and the plain share of words that match themselves.
pub fn scores(matches: &[&Match]) -> Option<(f64, f64)> {
    let total = |part: fn(&Match) -> f64| matches.iter().map(|found| part(found)).sum::<f64>();
    let overlap = total(|found| u8::from(found.is_same).into()) / matches.len() as f64;
    (!matches.is_empty())
        .then(|| (total(|found| found.weight * found.cosine) / total(|found| found.weight), overlap))
}
