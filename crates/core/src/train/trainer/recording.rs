//! A step taken slowly enough to say what it did.

use super::Trainer;
use crate::train::learner::Learner;
use crate::train::{Record, RowChange};

impl Trainer {
    /// Takes the next step, if there is one, and says what it did.
    pub fn step_and_record(&mut self) -> Option<Record> {
        self.step_and_record_if(&|_, _| true)
    }

    /// The same, but a step is taken quickly and gives nothing unless its input and output rows are wanted.
    pub(in crate::train) fn step_and_record_if(
        &mut self,
        is_wanted: &dyn Fn(&[u32], &[u32]) -> bool,
    ) -> Option<Record> {
        while !self.is_finished() {
            if !self.learner.draw() {
                continue;
            }
            let (inputs, outputs) = self.learner.touched();
            if !is_wanted(&inputs, &outputs) {
                self.step();
                break;
            }
            let rows = |learner: &dyn Learner, matrix: usize, ids: &[u32]| -> Vec<Vec<f32>> {
                ids.iter().map(|&id| learner.matrices()[matrix].get(id as usize).to_vec()).collect()
            };
            let before = [rows(&*self.learner, 0, &inputs), rows(&*self.learner, 1, &outputs)];
            let rate = self.rate();
            self.step();
            if self.steps == 0 {
                break;
            }
            let changes = |matrix: usize, ids: &[u32]| {
                let pairs = before[matrix].iter().zip(rows(&*self.learner, matrix, ids));
                pairs
                    .zip(ids)
                    .map(|((before, after), &id)| RowChange {
                        row: id as usize,
                        before: before.clone(),
                        after,
                    })
                    .collect()
            };
            let inputs = changes(0, &inputs);
            let outputs = changes(1, &outputs);
            let mut numbers = self.learner.numbers();
            if numbers.hidden.is_empty() {
                numbers.hidden.clone_from(&before[0]);
            }
            return Some(Record { rate, loss: self.learner.loss().total, inputs, outputs, numbers });
        }
        None
    }
}
