//! One step of negative sampling.
//!
//! For a hidden vector h and an output row u with label y (1 for the real word, 0 for noise), the loss is
//! −ln σ(u·h) or −ln σ(−u·h). Either way its derivative by the score u·h is σ(u·h) − y. So with
//! g = rate · (y − σ(u·h)), gradient descent adds g·h to u and g·u to h.

use wide::f32x4;

use super::kernel::{self, Picked};
use super::rows::Rows;

/// Beyond this score σ is 0 or 1 in `f32`. Clamping keeps denormal numbers, which are slow, out of the rows.
const SATURATED: f32 = 17.0;

/// The rows that one step touches.
#[derive(Clone, Debug, Default)]
pub struct Example {
    /// Each is scored against every output.
    pub inputs: Vec<u32>,
    /// The real word, then the noise words.
    pub outputs: Vec<u32>,
    /// The words of text passed before it, over all epochs.
    pub words_read: u64,
}

impl Example {
    /// How many scores it takes.
    pub fn size(&self) -> usize {
        self.inputs.len() * self.outputs.len()
    }
}

/// The two matrices, and room to work in.
#[derive(Clone)]
pub struct Network {
    pub inputs: Rows,
    pub outputs: Rows,
    error: Vec<f32x4>,
    scores: Vec<f32>,
    gradients: Vec<f32>,
}

impl Network {
    pub fn new(inputs: Rows, outputs: Rows) -> Self {
        Self {
            error: vec![f32x4::ZERO; inputs.stride],
            inputs,
            outputs,
            scores: Vec::new(),
            gradients: Vec::new(),
        }
    }

    #[inline(never)]
    pub fn step(&mut self, example: &Example, rate: f32) {
        let width = example.outputs.len();
        self.scores.resize(example.size().next_multiple_of(4), 0.0);
        let (inputs, outputs) = (
            Picked { rows: &self.inputs, ids: &example.inputs },
            Picked { rows: &self.outputs, ids: &example.outputs },
        );
        kernel::score(inputs, outputs, &mut self.scores);

        self.gradients.resize(self.scores.len(), 0.0);
        for (gradients, &scores) in
            self.gradients.as_chunks_mut::<4>().0.iter_mut().zip(self.scores.as_chunks::<4>().0)
        {
            *gradients = (sigmoid(scores.into()) * -rate).to_array();
        }
        (0..example.inputs.len()).for_each(|input| self.gradients[input * width] += rate);

        let outputs = Picked { rows: &mut self.outputs, ids: &example.outputs };
        if let [input] = example.inputs[..] {
            self.error.fill(f32x4::ZERO);
            kernel::descend_exactly(
                self.inputs.packed(input as usize),
                outputs,
                &self.gradients,
                &mut self.error,
            );
            self.inputs.add(input as usize, &self.error);
        } else {
            kernel::descend(
                Picked { rows: &mut self.inputs, ids: &example.inputs },
                outputs,
                &self.gradients,
            );
        }
    }

    /// Fetches the rows of coming steps all at once, which is faster than waiting for each in turn.
    #[inline(never)]
    pub fn warm(&self, examples: &[Example]) {
        let warm = |example: &Example| {
            self.outputs.warm(&example.outputs)
                | self.inputs.warm(&example.inputs[example.inputs.len() - 1..])
        };
        std::hint::black_box(examples.iter().fold(f32x4::ZERO, |bits, example| bits | warm(example)));
    }

    /// The loss, summed over the pairs, that the last step saw before it changed anything.
    pub fn last_loss(&self, example: &Example) -> f64 {
        let width = example.outputs.len();
        let scores = self.scores[..example.inputs.len() * width].iter().enumerate();
        scores.map(|(at, &score)| softplus(f64::from(if at % width == 0 { -score } else { score }))).sum()
    }
}

#[inline(always)]
fn sigmoid(scores: f32x4) -> f32x4 {
    let clamped = scores.fast_max(f32x4::splat(-SATURATED)).fast_min(f32x4::splat(SATURATED));
    f32x4::ONE / (f32x4::ONE + (-clamped).exp())
}

/// ln(1 + eˣ), which is −ln σ(−x).
fn softplus(x: f64) -> f64 {
    if x > 30.0 { x } else { x.exp().ln_1p() }
}
