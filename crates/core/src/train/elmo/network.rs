//! The weights, and what they make of a sentence. Training and every explanation read through the same [`Pass`].

use rand::RngExt;

use super::lstm::{FORGET, GATES, LstmStep, Trace};
use crate::space::{Size, add_scaled};
use crate::train::Plan;
use crate::train::kernel::{self, Picked};
use crate::train::objective::Scores;
use crate::train::rows::Rows;

/// In each direction.
pub const LAYERS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    /// How many of a sentence's words it has read, once it has read the one at `place`.
    pub fn words_read(self, place: usize, length: usize) -> usize {
        if self == Self::Forward { place + 1 } else { length - place }
    }
}

#[derive(Clone)]
pub struct Network {
    /// A row for each word, and a last one for the edge of a sentence.
    pub(super) inputs: Rows,
    /// By direction, and then from the bottom up.
    pub(super) layers: [[Rows; LAYERS]; 2],
    /// The last column is a bias.
    pub(super) outputs: Rows,
    /// 0, 1, 2…, for picking all of a matrix's rows.
    pub(super) counting: Vec<u32>,
}

/// One direction's reading of an edge and then some words. After n words, the numbers are in row n + 1.
#[derive(Clone)]
pub struct Pass {
    direction: Direction,
    pub(super) read: Vec<u32>,
    pub(super) traces: [Trace; LAYERS],
    /// What the softmax sees: the sum of the layers' states, and a 1 for the bias.
    pub(super) tops: Rows,
}

impl Network {
    pub(super) fn zeros(words: usize, units: usize) -> Self {
        let layer = || Rows::zeros(2 * units + 1, GATES * units);
        Self {
            inputs: Rows::zeros(words + 1, units),
            layers: [[layer(), layer()], [layer(), layer()]],
            outputs: Rows::zeros(words, units + 1),
            counting: Vec::new(),
        }
    }

    /// `biases` are the outputs'. Words' rows start small, so that what they learn outweighs their chance start.
    /// Forget gates start mostly open, so that early errors reach far back.
    pub(super) fn random(plan: &Plan, biases: impl ExactSizeIterator<Item = f32>) -> Self {
        let (words, units) = (biases.len(), plan.dimensions);
        let mut random = plan.random(0);
        let mut network = Self::zeros(words, units);
        network.inputs = Rows::from_fn(words + 1, units, || random.random_range(-0.01..0.01));
        let bound = (3.0 / units as f32).sqrt();
        for layer in network.layers.as_flattened_mut() {
            (0..2 * units)
                .for_each(|row| layer.get_mut(row).fill_with(|| random.random_range(-bound..bound)));
            layer.get_mut(2 * units).iter_mut().skip(FORGET).step_by(GATES).for_each(|bias| *bias = 1.0);
        }
        biases.enumerate().for_each(|(word, bias)| network.outputs.get_mut(word)[units] = bias);
        network.counting = (0..words.max(2 * units + 1).max(256) as u32).collect();
        network
    }

    pub(super) fn matrices(&mut self) -> Vec<&mut Rows> {
        let mut all = vec![&mut self.inputs];
        all.extend(self.layers.as_flattened_mut());
        all.push(&mut self.outputs);
        all
    }

    pub fn units(&self) -> usize {
        self.inputs.dimensions
    }

    pub(super) fn edge(&self) -> u32 {
        self.outputs.count() as u32
    }

    pub(super) fn all<'a>(&'a self, rows: &'a Rows) -> Picked<'a, &'a Rows> {
        Picked { rows, ids: &self.counting[..rows.count()] }
    }

    pub(super) fn read_on(&self, pass: &mut Pass, word: u32) {
        pass.read.push(word);
        let at = pass.read.len();
        pass.tops.make_room(at + 1);
        let (top, one) = pass.tops.get_mut(at).split_at_mut(self.units());
        top.fill(0.0);
        one[0] = 1.0;
        let mut input = self.inputs.get(word as usize);
        for (trace, weights) in pass.traces.iter_mut().zip(&self.layers[pass.direction as usize]) {
            trace.step(at, input, weights, self.all(weights).ids);
            input = trace.states.get(at);
            top.iter_mut().zip(input).for_each(|(sum, state)| *sum += state);
        }
    }

    /// A whole sentence, forwards and backwards.
    pub fn read(&self, sentence: &[u32]) -> [Pass; 2] {
        Direction::BOTH.map(|direction| {
            let mut pass = Pass::new(direction, self.units());
            self.read_on(&mut pass, self.edge());
            for at in 0..sentence.len() {
                self.read_on(&mut pass, sentence[direction.words_read(at, sentence.len()) - 1]);
            }
            pass
        })
    }

    /// The probability of each word, after `words` of the pass's.
    pub fn guess(&self, pass: &Pass, words: usize) -> Vec<f32> {
        let mut scores = Scores::default();
        let count = self.outputs.count();
        kernel::score(pass.tops.packed(words + 1), self.all(&self.outputs), scores.resize(1, count));
        scores.softmax(&[], 0.0);
        scores.predictions.truncate(count);
        scores.predictions
    }

    /// The word at `place`, forward half first: its row twice, and then what each layer passes on.
    pub fn layers_at(&self, passes: &[Pass; 2], place: usize) -> Vec<Vec<f64>> {
        let mut layers = vec![Vec::new(); LAYERS + 1];
        for pass in passes {
            let words = pass.direction.words_read(place, pass.read.len() - 1);
            let halves = [
                self.inputs.get(pass.read[words] as usize),
                pass.traces[0].states.get(words + 1),
                pass.state(words),
            ];
            for (layer, half) in layers.iter_mut().zip(halves) {
                layer.extend(half.iter().map(|&number| f64::from(number)));
            }
        }
        layers
    }

    /// One unit's weights in each layer, gate by gate.
    pub fn weights_of(&self, direction: Direction, unit: usize) -> Vec<Vec<Vec<f32>>> {
        let of_gate =
            |layer: &Rows, gate| (0..layer.count()).map(|row| layer.get(row)[GATES * unit + gate]).collect();
        let of_layer = |layer| (0..GATES).map(|gate| of_gate(layer, gate)).collect();
        self.layers[direction as usize].iter().map(of_layer).collect()
    }
}

impl Pass {
    #[inline(never)]
    pub(super) fn new(direction: Direction, units: usize) -> Self {
        let traces = [Trace::new(units), Trace::new(units)];
        Self { direction, read: Vec::new(), traces, tops: Rows::zeros(1, units + 1) }
    }

    /// What the softmax sees after so many words.
    pub fn state(&self, words: usize) -> &[f32] {
        &self.tops.get(words + 1)[..self.tops.dimensions - 1]
    }

    /// The word that it read after so many.
    pub fn word_after(&self, words: usize) -> Option<usize> {
        self.read.get(words + 1).map(|&word| word as usize)
    }

    /// Each layer's numbers after so many words, with the sums of one unit.
    pub fn steps(&self, words: usize, unit: usize) -> Vec<LstmStep> {
        self.traces.iter().map(|trace| trace.numbers(words + 1, unit)).collect()
    }
}

/// The mean of the layers, each at length 1. ELMo learns these shares for a task, and starts from equal ones.
pub fn mixed(layers: &[Vec<f64>]) -> Vec<f64> {
    let mut mix = vec![0.0; layers[0].len()];
    for layer in layers {
        let length = Size::of(layer).length.max(f64::MIN_POSITIVE);
        add_scaled(&mut mix, (length * layers.len() as f64).recip(), layer);
    }
    mix
}
