//! One step of negative sampling.
//!
//! For a hidden vector h and an output row u with label y (1 for the real word, 0 for noise), the loss is
//! −ln σ(u·h) or −ln σ(−u·h). Either way its derivative by the score u·h is σ(u·h) − y. So with
//! g = rate · (y − σ(u·h)), gradient descent adds g·h to u and g·u to h.

use wide::f32x4;

use super::kernel;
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
}

/// The two matrices, and room to work in.
#[derive(Clone)]
pub struct Network {
    pub inputs: Rows,
    pub outputs: Rows,
    hidden: Vec<f32x4>,
    errors: Vec<f32x4>,
    scores: Vec<f32>,
    gradients: Vec<f32>,
}

impl Network {
    pub fn new(inputs: Rows, outputs: Rows) -> Self {
        Self {
            inputs,
            outputs,
            hidden: Vec::new(),
            errors: Vec::new(),
            scores: Vec::new(),
            gradients: Vec::new(),
        }
    }

    pub fn step(&mut self, example: &Example, rate: f32) {
        self.hidden.clear();
        for &input in &example.inputs {
            self.hidden.extend(self.inputs.packed(input as usize).iter().copied());
        }
        let width = example.outputs.len();
        self.scores.resize((example.inputs.len() * width).next_multiple_of(4), 0.0);
        kernel::score(&self.hidden, &self.outputs, &example.outputs, &mut self.scores);

        self.gradients.clear();
        for &scores in self.scores.as_chunks::<4>().0 {
            self.gradients.extend((sigmoid(scores.into()) * -rate).to_array());
        }
        self.gradients.iter_mut().step_by(width).for_each(|gradient| *gradient += rate);

        self.errors.clear();
        self.errors.resize(self.hidden.len(), f32x4::ZERO);
        kernel::descend(&self.hidden, &mut self.outputs, &example.outputs, &self.gradients, &mut self.errors);
        for (&input, errors) in example.inputs.iter().zip(self.errors.chunks_exact(self.inputs.stride)) {
            self.inputs.packed_mut(input as usize).iter_mut().zip(errors).for_each(|(x, &error)| *x += error);
        }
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
