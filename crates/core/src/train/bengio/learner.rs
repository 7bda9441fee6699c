use std::rc::Rc;

use rand::RngExt;

use crate::train::kernel::{self, Picked};
use crate::train::learner::{Learner, Loss};
use crate::train::objective::Scores;
use crate::train::rows::Rows;
use crate::train::walk::{Example, Framing, Walk};
use crate::train::{Setup, StepNumbers};

#[derive(Clone)]
pub struct Bengio {
    setup: Rc<Setup>,
    walk: Walk,
    example: Example,
    /// A row for each word, and a last one for "before the sentence began".
    inputs: Rows,
    layer: Rows,
    outputs: Rows,
    counting: Rc<[u32]>,
    /// The vector in row 0, and its error in row 1.
    joined: Rows,
    activations: Rows,
    scores: Scores,
}

impl Bengio {
    pub fn new(setup: Rc<Setup>) -> Self {
        let units = setup.plan.hidden_units;
        let words = setup.corpus.words.len();
        let dimensions = setup.plan.dimensions;
        let width = setup.plan.window as usize * dimensions;
        let mut random = setup.plan.random(0);
        let mut uniform =
            |rows, columns, bound: f32| Rows::from_fn(rows, columns, || random.random_range(-bound..bound));
        Self {
            walk: Walk::new(setup.clone(), Framing { looks_back_only: true, ..Framing::default() }),
            example: Example::default(),
            inputs: uniform(words + 1, dimensions, (dimensions as f32).recip()),
            layer: uniform(units, width + 1, (3.0 / width as f32).sqrt()),
            outputs: Rows::zeros(words, units + 1),
            counting: (0..words.max(units) as u32).collect(),
            joined: Rows::zeros(2, width + 1),
            activations: Rows::zeros(2, units + 1),
            scores: Scores::default(),
            setup,
        }
    }

    /// The last few of `previous`, padded at the front to the window's length.
    fn padded(&self, previous: &[u32]) -> Vec<u32> {
        let length = self.setup.plan.window as usize;
        let start = self.setup.corpus.words.len() as u32;
        let recent = &previous[previous.len().saturating_sub(length)..];
        std::iter::repeat_n(start, length - recent.len()).chain(recent.iter().copied()).collect()
    }

    fn forward(&mut self, previous: &[u32], real: &[u32], rate: f32) {
        let units = self.layer.count();
        let words = self.outputs.count();
        for (part, &word) in self.joined.get_mut(0).chunks_mut(self.inputs.dimensions).zip(previous) {
            part.copy_from_slice(self.inputs.get(word as usize));
        }
        *self.joined.get_mut(0).last_mut().expect("the bias") = 1.0;
        let activations: &mut [f32] = bytemuck::cast_slice_mut(self.activations.packed_mut(0));
        kernel::score(
            self.joined.packed(0),
            Picked { rows: &self.layer, ids: &self.counting[..units] },
            activations,
        );
        activations.iter_mut().for_each(|sum| *sum = sum.tanh());
        activations[units..].fill(0.0);
        activations[units] = 1.0;
        let outputs = Picked { rows: &self.outputs, ids: &self.counting[..words] };
        kernel::score(self.activations.packed(0), outputs, self.scores.resize(1, words));
        self.scores.softmax(real, rate);
    }
}

impl Learner for Bengio {
    fn draw(&mut self) -> bool {
        self.walk.draw(&mut self.example)
    }

    fn is_exhausted(&self) -> bool {
        self.walk.is_over()
    }

    fn epoch(&self) -> f64 {
        self.example.epochs_before(&self.setup.corpus)
    }

    fn learn(&mut self, rate: f32) -> usize {
        let previous = self.padded(&self.example.inputs);
        let units = self.layer.count();
        let words = self.outputs.count();
        self.forward(&previous, &[self.example.outputs[0]], rate);

        let (activations, error) = self.activations.packed.split_at_mut(self.activations.stride);
        let outputs = Picked { rows: &mut self.outputs, ids: &self.counting[..words] };
        kernel::descend(activations, outputs, &self.scores.gradients, error);
        let through_tanh = |(a, error): (&f32, &f32)| error * (1.0 - a * a);
        let gradients: Vec<f32> =
            self.activations.get(0).iter().zip(self.activations.get(1)).map(through_tanh).collect();

        let (joined, error) = self.joined.packed.split_at_mut(self.joined.stride);
        kernel::descend(
            joined,
            Picked { rows: &mut self.layer, ids: &self.counting[..units] },
            &gradients,
            error,
        );
        for (error, &word) in self.joined.get(1).chunks(self.inputs.dimensions).zip(&previous) {
            self.inputs.get_mut(word as usize).iter_mut().zip(error).for_each(|(x, error)| *x += error);
        }
        3 * units * (words + self.joined.dimensions)
    }

    fn loss(&self) -> Loss {
        self.scores.softmax_loss(&self.example.outputs)
    }

    fn touched(&self) -> (Vec<u32>, Vec<u32>) {
        (self.padded(&self.example.inputs), self.counting[..self.outputs.count()].to_vec())
    }

    fn numbers(&self) -> StepNumbers {
        StepNumbers {
            place: Some(self.example.place()),
            hidden: vec![self.activations.get(0).to_vec()],
            ..self.scores.numbers(&self.example.outputs)
        }
    }

    fn matrices(&self) -> [&Rows; 2] {
        [&self.inputs, &self.outputs]
    }

    fn visits(&self) -> &[u32] {
        &self.walk.visits
    }

    fn next_word(&mut self, previous: &[u32]) -> Option<Vec<f32>> {
        self.forward(&self.padded(previous), &[], 0.0);
        Some(self.scores.predictions[..self.outputs.count()].to_vec())
    }

    fn boxed_clone(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn parameters(&mut self) -> Vec<&mut Rows> {
        vec![&mut self.inputs, &mut self.layer, &mut self.outputs]
    }
}
