//! Skip-gram and CBOW, with or without subwords, and with either objective.
//!
//! All are one step: a hidden vector is the mean of some input rows, and each of those C rows gets 1/C of its
//! error, which is the true gradient. The models differ only in which rows they list.

use std::ops::Range;
use std::rc::Rc;

use rand::RngExt;
use wide::f32x4;

use super::kernel::{self, Picked};
use super::learner::{Learner, Loss};
use super::objective::Scores;
use super::rows::Rows;
use super::walk::{Example, Walk};
use super::{Architecture, Batch, Output, Setup, Working};

const LOOK_AHEAD: usize = 16;

#[derive(Clone)]
pub struct Word2Vec {
    setup: Rc<Setup>,
    walk: Walk,
    /// Examples are drawn a few steps early, so that their rows can be fetched together.
    examples: [Example; LOOK_AHEAD],
    current: usize,
    waiting: Range<usize>,
    epoch: f64,
    inputs: Rows,
    outputs: Rows,
    /// 0, 1, 2…: every output of a softmax, and every hidden vector.
    counting: Rc<[u32]>,
    /// The input rows of each hidden vector, and where each list ends.
    listed: Vec<u32>,
    list_ends: Vec<usize>,
    hidden: Rows,
    errors: Rows,
    scores: Scores,
}

impl Word2Vec {
    pub fn new(setup: Rc<Setup>) -> Self {
        let (words, dimensions) = (setup.corpus.words.len(), setup.plan.dimensions);
        let rows = words + setup.subwords.as_ref().map_or(0, |subwords| subwords.grams.len());
        let (mut random, bound) = (setup.plan.random(0), (dimensions as f32).recip());
        let widest = 2 * setup.plan.window as usize;
        Self {
            walk: Walk::new(setup.clone()),
            examples: Default::default(),
            current: 0,
            waiting: 0..0,
            epoch: 0.0,
            inputs: Rows::from_fn(rows, dimensions, || random.random_range(-bound..bound)),
            outputs: Rows::zeros(words, dimensions),
            counting: (0..words.max(widest) as u32).collect(),
            listed: Vec::new(),
            list_ends: Vec::new(),
            hidden: Rows::zeros(widest, dimensions),
            errors: Rows::zeros(widest, dimensions),
            scores: Scores::default(),
            setup,
        }
    }

    fn draw_ahead(&mut self) {
        self.waiting = 0..0;
        for _ in 0..LOOK_AHEAD {
            self.waiting.end += usize::from(self.walk.draw(&mut self.examples[self.waiting.end]));
        }
        // Fetching the coming steps' rows all at once is faster than waiting for each in turn.
        let newest = |example: &Example| self.inputs.warm(&example.inputs[example.inputs.len() - 1..]);
        let fetch = |bits, example: &Example| bits | self.outputs.warm(&example.outputs) | newest(example);
        std::hint::black_box(self.examples[self.waiting.clone()].iter().fold(f32x4::ZERO, fetch));
    }

    /// Skip-gram's window without subwords: each hidden vector is one row, so the rows are used where they lie.
    fn is_direct(&self) -> bool {
        let is_skip_gram = self.setup.plan.architecture == Architecture::SkipGram;
        is_skip_gram && self.setup.subwords.is_none() && self.examples[self.current].inputs.len() > 1
    }

    fn rows_of<'a>(setup: &'a Setup, word: &'a u32) -> &'a [u32] {
        setup
            .subwords
            .as_ref()
            .map_or(std::slice::from_ref(word), |subwords| subwords.rows_of(*word as usize))
    }

    fn list_rows(&mut self) {
        self.listed.clear();
        self.list_ends.clear();
        for word in &self.examples[self.current].inputs {
            self.listed.extend(Self::rows_of(&self.setup, word).iter().copied());
            if self.setup.plan.architecture == Architecture::Cbow {
                self.list_ends.clear();
            }
            self.list_ends.push(self.listed.len());
        }
    }

    fn learn_through_means(&mut self, rate: f32) -> usize {
        self.list_rows();
        let (example, height) = (&self.examples[self.current], self.list_ends.len());
        let list =
            |at: usize| &self.listed[if at == 0 { 0 } else { self.list_ends[at - 1] }..self.list_ends[at]];
        for at in 0..height {
            kernel::mean(Picked { rows: &self.inputs, ids: list(at) }, self.hidden.packed_mut(at));
        }
        let is_softmax = self.setup.plan.output == Output::Softmax;
        let ids =
            if is_softmax { &self.counting[..self.setup.corpus.words.len()] } else { &example.outputs[..] };
        let (hidden, outputs) = (
            Picked { rows: &self.hidden, ids: &self.counting[..height] },
            Picked { rows: &self.outputs, ids },
        );
        kernel::score(hidden, outputs, self.scores.resize(height, ids.len()));
        if is_softmax {
            self.scores.softmax(&example.outputs, rate);
        } else {
            self.scores.against_noise(rate);
        }
        for (at, mut gradients) in self.scores.gradients.chunks(ids.len()).take(height).enumerate() {
            let merged;
            if self.setup.plan.batch == Batch::Pair && !is_softmax {
                merged = merge_repeats(ids, gradients);
                gradients = &merged;
            }
            let outputs = Picked { rows: &mut self.outputs, ids };
            kernel::descend_exactly(self.hidden.packed(at), outputs, gradients, self.errors.packed_mut(at));
            kernel::share_out(self.errors.packed(at), Picked { rows: &mut self.inputs, ids: list(at) });
        }
        3 * height * ids.len() + 2 * self.listed.len()
    }
}

/// Moves a repeated noise word's gradients to its first draw, so that its row changes once, by exactly their sum.
fn merge_repeats(ids: &[u32], gradients: &[f32]) -> Vec<f32> {
    let mut merged = vec![0.0; ids.len()];
    for (at, id) in ids.iter().enumerate() {
        merged[ids[..at].iter().position(|earlier| earlier == id).unwrap_or(at)] += gradients[at];
    }
    merged
}

impl Learner for Word2Vec {
    fn draw(&mut self) -> bool {
        let Some(next) = self.waiting.next() else {
            self.draw_ahead();
            return false;
        };
        (self.current, self.epoch) = (next, self.examples[next].epochs_before(&self.setup.corpus));
        true
    }

    fn is_exhausted(&self) -> bool {
        self.waiting.is_empty() && self.walk.is_over()
    }

    fn epoch(&self) -> f64 {
        self.epoch
    }

    fn learn(&mut self, rate: f32) -> usize {
        if !self.is_direct() {
            return self.learn_through_means(rate) * self.inputs.dimensions;
        }
        let Example { inputs, outputs, .. } = &self.examples[self.current];
        let scores = self.scores.resize(inputs.len(), outputs.len());
        kernel::score(
            Picked { rows: &self.inputs, ids: inputs },
            Picked { rows: &self.outputs, ids: outputs },
            scores,
        );
        self.scores.against_noise(rate);
        let rows = (
            Picked { rows: &mut self.inputs, ids: inputs },
            Picked { rows: &mut self.outputs, ids: outputs },
        );
        kernel::descend(rows.0, rows.1, &self.scores.gradients);
        3 * inputs.len() * outputs.len() * self.inputs.dimensions
    }

    fn loss(&self) -> Loss {
        match self.setup.plan.output {
            Output::NegativeSampling => self.scores.noise_loss(),
            Output::Softmax => self.scores.softmax_loss(&self.examples[self.current].outputs),
        }
    }

    fn touched(&self) -> (Vec<u32>, Vec<u32>) {
        let Example { inputs, outputs, .. } = &self.examples[self.current];
        let rows = inputs.iter().flat_map(|word| Self::rows_of(&self.setup, word)).copied().collect();
        let is_softmax = self.setup.plan.output == Output::Softmax;
        (rows, if is_softmax { &self.counting[..self.setup.corpus.words.len()] } else { outputs }.to_vec())
    }

    fn working(&self) -> Working {
        let example = &self.examples[self.current];
        let mut working = self.scores.working(if self.setup.plan.output == Output::Softmax {
            &example.outputs
        } else {
            &[0]
        });
        example.locate(&mut working);
        if !self.is_direct() {
            working.hidden = (0..self.list_ends.len()).map(|at| self.hidden.get(at).to_vec()).collect();
        }
        working
    }

    fn matrices(&self) -> [&Rows; 2] {
        [&self.inputs, &self.outputs]
    }

    fn vector(&self, word: usize, vector: &mut [f32]) {
        let (word, mut mean) = (word as u32, vec![f32x4::ZERO; self.inputs.stride]);
        kernel::mean(Picked { rows: &self.inputs, ids: Self::rows_of(&self.setup, &word) }, &mut mean);
        vector.copy_from_slice(&bytemuck::cast_slice(&mean)[..vector.len()]);
    }

    fn visits(&self) -> &[u32] {
        &self.walk.visits
    }

    fn boxed_clone(&self) -> Box<dyn Learner> {
        Box::new(self.clone())
    }

    fn parameters(&mut self) -> Vec<&mut Rows> {
        vec![&mut self.inputs, &mut self.outputs]
    }
}
