//! A finished run as plain data, so that a saved file holds the numbers themselves.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Trainer;
use crate::train::Setup;
use crate::train::rows::Rows;
use crate::{Error, Result};

/// All of a finished run but its parameters.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    pub words: Vec<String>,
    pub visits: Vec<u32>,
    pub losses: Vec<[f64; 2]>,
    pub steps: f64,
    pub seconds: f64,
    pub diverged: bool,
}

fn bytes_of(matrices: &[&mut Rows]) -> usize {
    matrices.iter().map(|matrix| 4 * matrix.count() * matrix.dimensions).sum()
}

impl Trainer {
    /// The parameters are little-endian `f32`, matrix after matrix and row after row.
    pub fn save(&mut self) -> (Outcome, Vec<u8>) {
        let matrices = self.learner.parameters();
        let mut bytes = Vec::with_capacity(bytes_of(&matrices));
        for matrix in matrices {
            (0..matrix.count())
                .for_each(|row| bytes.extend(matrix.get(row).iter().flat_map(|x| x.to_le_bytes())));
        }
        let outcome = Outcome {
            words: self.setup.corpus.words.iter().map(String::from).collect(),
            visits: self.visits().into(),
            losses: self.loss_curve(),
            steps: self.steps as f64,
            seconds: self.seconds(),
            diverged: self.last_good.is_some(),
        };
        (outcome, bytes)
    }

    pub fn restore(setup: Rc<Setup>, outcome: Rc<Outcome>, bytes: &[u8]) -> Result<Self> {
        let mut trainer = Self::new(setup.clone());
        let matrices = trainer.learner.parameters();
        let same_words =
            setup.corpus.words.iter().eq(&outcome.words) && outcome.visits.len() == outcome.words.len();
        if !same_words || bytes.len() != bytes_of(&matrices) {
            return Err(Error::Unsupported(
                "The saved model does not fit its text. Change the seed to train it again.".into(),
            ));
        }
        let mut numbers = bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number));
        for matrix in matrices {
            (0..matrix.count())
                .for_each(|row| matrix.get_mut(row).fill_with(|| numbers.next().unwrap_or(0.0)));
        }
        let steps = outcome.steps as u64;
        let milliseconds = outcome.seconds * 1000.0;
        Ok(Self {
            steps,
            milliseconds,
            last_good: outcome.diverged.then_some(steps),
            restored: Some(outcome),
            ..trainer
        })
    }
}
