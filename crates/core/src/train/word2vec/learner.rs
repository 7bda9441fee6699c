use std::ops::Range;
use std::rc::Rc;

use rand::RngExt;
use wide::f32x4;

use super::{skip_gram_framing, tiles};
use crate::train::kernel::{self, Picked};
use crate::train::learner::{Learner, Loss};
use crate::train::objective::Scores;
use crate::train::rows::Rows;
use crate::train::walk::{Example, Framing, Walk};
use crate::train::{Batch, Output, Setup, StepNumbers};

const LOOK_AHEAD: usize = 32;

#[derive(Clone)]
pub struct Word2Vec {
    setup: Rc<Setup>,
    walk: Walk,
    /// Whether several input words make one hidden vector, or one each.
    averages_inputs: bool,
    /// Examples are drawn a few steps early, so that their rows can be fetched together.
    examples: [Example; LOOK_AHEAD],
    current: usize,
    waiting: Range<usize>,
    epoch: f64,
    inputs: Rows,
    outputs: Rows,
    /// 0, 1, 2…: every output of a softmax.
    counting: Rc<[u32]>,
    /// With subwords, the input rows of the current step.
    subword_rows: Vec<u32>,
    /// The input rows that the coming steps will need.
    rows_to_fetch: Vec<u32>,
    /// The hidden vector, and its error.
    hidden: Vec<f32x4>,
    error: Vec<f32x4>,
    scores: Scores,
    merged: Vec<f32>,
}

impl Word2Vec {
    pub fn skip_gram(setup: Rc<Setup>) -> Self {
        let framing = skip_gram_framing(&setup.plan);
        Self { averages_inputs: false, ..Self::new(setup, framing) }
    }

    pub fn cbow(setup: Rc<Setup>) -> Self {
        Self::new(setup, Framing::default())
    }

    fn new(setup: Rc<Setup>, framing: Framing) -> Self {
        let words = setup.corpus.words.len();
        let dimensions = setup.plan.dimensions;
        let rows = words + setup.subwords.as_ref().map_or(0, |subwords| subwords.grams.len());
        let mut random = setup.plan.random(0);
        let bound = (dimensions as f32).recip();
        Self {
            walk: Walk::new(setup.clone(), framing),
            averages_inputs: true,
            examples: Default::default(),
            current: 0,
            waiting: 0..0,
            epoch: 0.0,
            inputs: Rows::from_fn(rows, dimensions, || random.random_range(-bound..bound)),
            outputs: Rows::zeros(words, dimensions),
            counting: (0..words as u32).collect(),
            subword_rows: Vec::new(),
            rows_to_fetch: Vec::new(),
            hidden: vec![f32x4::ZERO; dimensions.div_ceil(4)],
            error: vec![f32x4::ZERO; dimensions.div_ceil(4)],
            scores: Scores::default(),
            merged: Vec::new(),
            setup,
        }
    }

    #[inline(never)]
    fn draw_ahead(&mut self) {
        self.waiting = 0..0;
        for _ in 0..LOOK_AHEAD {
            self.waiting.end += usize::from(self.walk.draw(&mut self.examples[self.waiting.end]));
        }
        // Fetching the coming steps' rows all at once is faster than waiting for each in turn.
        let fresh_inputs = &mut self.rows_to_fetch;
        let fresh_outputs = &mut self.walk.noise.fresh;
        fresh_inputs.clear();
        for Example { inputs, outputs, reals, .. } in &self.examples[self.waiting.clone()] {
            // All but the newest word of a window have just been used.
            fresh_outputs.push(outputs[reals - 1]);
            Self::rows_of(&self.setup, &inputs[inputs.len() - 1])
                .iter()
                .for_each(|&row| fresh_inputs.push(row));
        }
        std::hint::black_box(self.outputs.warm(fresh_outputs) | self.inputs.warm(fresh_inputs));
        fresh_outputs.clear();
    }

    /// Skip-gram's window without subwords: each input is a hidden vector, and is used where it lies.
    fn is_tiled(&self) -> bool {
        !self.averages_inputs && self.examples[self.current].inputs.len() > 1
    }

    fn learn_by_tiles(&mut self, rate: f32) -> usize {
        let Example { inputs, outputs, .. } = &self.examples[self.current];
        let scores = self.scores.resize(inputs.len(), outputs.len());
        tiles::score(
            Picked { rows: &self.inputs, ids: inputs },
            Picked { rows: &self.outputs, ids: outputs },
            scores,
        );
        self.scores.against_noise(1, rate);
        let rows = (
            Picked { rows: &mut self.inputs, ids: inputs },
            Picked { rows: &mut self.outputs, ids: outputs },
        );
        tiles::descend(rows.0, rows.1, &self.scores.gradients);
        3 * inputs.len() * outputs.len() * self.inputs.dimensions
    }

    fn rows_of<'a>(setup: &'a Setup, word: &'a u32) -> &'a [u32] {
        setup
            .subwords
            .as_ref()
            .map_or(std::slice::from_ref(word), |subwords| subwords.rows_of(*word as usize))
    }
}

/// Moves a repeated noise word's gradients to its first draw, so that its row changes once, by exactly their sum.
fn merge_repeats(ids: &[u32], gradients: &[f32], merged: &mut Vec<f32>) {
    merged.clear();
    for (at, id) in ids.iter().enumerate() {
        merged.push(0.0);
        merged[ids[..at].iter().position(|earlier| earlier == id).unwrap_or(at)] += gradients[at];
    }
}

impl Learner for Word2Vec {
    fn draw(&mut self) -> bool {
        let Some(next) = self.waiting.next() else {
            self.draw_ahead();
            return false;
        };
        self.current = next;
        self.epoch = self.examples[next].epochs_before(&self.setup.corpus);
        true
    }

    fn is_exhausted(&self) -> bool {
        self.waiting.is_empty() && self.walk.is_over()
    }

    fn epoch(&self) -> f64 {
        self.epoch
    }

    fn learn(&mut self, rate: f32) -> usize {
        if self.is_tiled() {
            return self.learn_by_tiles(rate);
        }
        let plan = &self.setup.plan;
        let Example { inputs, outputs, reals, .. } = &self.examples[self.current];
        let rows = match &self.setup.subwords {
            None => inputs,
            Some(subwords) => {
                self.subword_rows.clear();
                inputs.iter().for_each(|&word| self.subword_rows.extend(subwords.rows_of(word as usize)));
                &self.subword_rows
            }
        };
        kernel::mean(Picked { rows: &self.inputs, ids: rows }, &mut self.hidden);
        let ids = if plan.output == Output::Softmax { &self.counting[..] } else { &outputs[..] };
        kernel::score(&self.hidden, Picked { rows: &self.outputs, ids }, self.scores.resize(1, ids.len()));
        let merges = plan.output == Output::NegativeSampling && plan.batch == Batch::Pair;
        match plan.output {
            Output::Softmax => self.scores.softmax(outputs, rate),
            Output::NegativeSampling => self.scores.against_noise(*reals, rate),
        }
        if merges {
            merge_repeats(ids, &self.scores.gradients, &mut self.merged);
        }
        let gradients = if merges { &self.merged } else { &self.scores.gradients };
        kernel::descend(&self.hidden, Picked { rows: &mut self.outputs, ids }, gradients, &mut self.error);
        kernel::share_out(&self.error, Picked { rows: &mut self.inputs, ids: rows });
        (3 * ids.len() + 2 * rows.len()) * self.inputs.dimensions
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
        (rows, if is_softmax { &self.counting[..] } else { outputs }.to_vec())
    }

    fn numbers(&self) -> StepNumbers {
        let example = &self.examples[self.current];
        let first: Vec<u32> = (0..example.reals as u32).collect();
        let mut numbers = self.scores.numbers(if self.setup.plan.output == Output::Softmax {
            &example.outputs
        } else {
            &first
        });
        numbers.place = Some(example.place());
        if !self.is_tiled() {
            numbers.hidden = vec![bytemuck::cast_slice(&self.hidden)[..self.inputs.dimensions].to_vec()];
        }
        numbers
    }

    fn matrices(&self) -> [&Rows; 2] {
        [&self.inputs, &self.outputs]
    }

    fn vector(&self, word: usize, vector: &mut [f32]) {
        let word = word as u32;
        let mut mean = vec![f32x4::ZERO; self.inputs.stride];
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
