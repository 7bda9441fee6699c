//! One LSTM layer: a word's step forwards, and its error's step back.
//!
//! The layer reads z = [input, its last state, 1]. Its weights have a row for each number of z, and in a row each
//! unit has one SIMD vector: its input gate i, forget gate f, candidate g and output gate o. The gates are σ of their
//! sums and g is tanh of its own. Then cell = f × last cell + i × g, and state = o × tanh(cell).

use serde::Serialize;
use wide::f32x4;

use super::arithmetic::combine;
use crate::train::kernel::{self, Picked};
use crate::train::objective::sigmoid;
use crate::train::rows::Rows;

pub const GATES: usize = 4;
pub const FORGET: usize = 1;
/// tanh(x) = 2σ(2x) − 1, so one σ serves all four of a unit's sums.
const STRETCH: f32x4 = f32x4::from_array([1.0, 1.0, 2.0, 1.0]);

/// What a layer worked out at each word. Row 0 is the blank before the first.
#[derive(Clone)]
pub struct Trace {
    pub read: Rows,
    sums: Rows,
    gates: Rows,
    cells: Rows,
    squashed: Rows,
    pub states: Rows,
}

/// The numbers of one layer at one word.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LstmStep {
    /// The input, the layer's last state, and 1.
    pub read: Vec<f32>,
    /// One unit's weights · `read`, for its input gate, forget gate, candidate and output gate.
    pub sums: Vec<f32>,
    pub input: Vec<f32>,
    pub forget: Vec<f32>,
    pub candidate: Vec<f32>,
    pub output: Vec<f32>,
    pub cell_before: Vec<f32>,
    pub cell: Vec<f32>,
    pub state: Vec<f32>,
}

impl Trace {
    pub fn new(units: usize) -> Self {
        let blank = |width| Rows::zeros(1, width);
        Self {
            read: blank(2 * units + 1),
            sums: blank(GATES * units),
            gates: blank(GATES * units),
            cells: blank(units),
            squashed: blank(units),
            states: blank(units),
        }
    }

    /// Works out row `at` from the one before it. `counting` is 0, 1, 2… for each row of the weights.
    #[inline(never)]
    pub fn step(&mut self, at: usize, input: &[f32], weights: &Rows, counting: &[u32]) {
        let Self { read, sums, gates, cells, squashed, states } = self;
        for rows in [&mut *read, sums, gates, cells, squashed, states] {
            rows.make_room(at + 1);
        }
        let units = input.len();
        let z = read.get_mut(at);
        z[..units].copy_from_slice(input);
        z[units..2 * units].copy_from_slice(states.get(at - 1));
        z[2 * units] = 1.0;
        combine(z, Picked { rows: weights, ids: counting }, sums.packed_mut(at));
        for (gates, &sums) in gates.packed_mut(at).iter_mut().zip(sums.packed(at)) {
            *gates = sigmoid(sums * STRETCH) * STRETCH - (STRETCH - 1.0);
        }
        let gates = gates.packed(at);
        cells.packed.copy_within((at - 1) * cells.stride..at * cells.stride, at * cells.stride);
        for (cell, gates) in cells.get_mut(at).iter_mut().zip(gates) {
            let [i, f, g, _] = gates.to_array();
            *cell = f * *cell + i * g;
        }
        for (squashed, &cell) in squashed.packed_mut(at).iter_mut().zip(cells.packed(at)) {
            *squashed = sigmoid(cell * 2.0) * 2.0 - 1.0;
        }
        for ((state, squashed), gates) in states.get_mut(at).iter_mut().zip(squashed.get(at)).zip(gates) {
            *state = gates.as_array()[3] * squashed;
        }
    }

    /// Back through time, from row `last` to row 1. `errors` comes with each state's error from above, and leaves
    /// with each input's. `sum_errors` gets those of the gates' sums.
    #[inline(never)]
    pub fn back(&self, last: usize, weights: Picked<&Rows>, errors: &mut Rows, sum_errors: &mut Rows) {
        let units = self.states.dimensions;
        let mut of_read = vec![0.0; 2 * units];
        let mut of_cells = vec![0.0; units];
        for at in (1..=last).rev() {
            let (gates, squashed, before) =
                (self.gates.packed(at), self.squashed.get(at), self.cells.get(at - 1));
            let (from_above, of_sums) = (errors.get_mut(at), sum_errors.packed_mut(at));
            for unit in 0..units {
                let [i, f, g, o] = gates[unit].to_array();
                let of_state = from_above[unit] + of_read[units + unit];
                let of_cell = of_cells[unit] + of_state * o * (1.0 - squashed[unit] * squashed[unit]);
                of_cells[unit] = of_cell * f;
                // σ′ = σ(1 − σ), and tanh′ = (tanh + 1)(1 − tanh).
                let slopes = (gates[unit] + (STRETCH - 1.0)) * (f32x4::ONE - gates[unit]);
                of_sums[unit] = slopes
                    * f32x4::from_array([
                        of_cell * g,
                        of_cell * before[unit],
                        of_cell * i,
                        of_state * squashed[unit],
                    ]);
            }
            kernel::score(
                of_sums,
                Picked { rows: weights.rows, ids: &weights.ids[..2 * units] },
                &mut of_read,
            );
            from_above.copy_from_slice(&of_read[..units]);
        }
    }

    pub fn numbers(&self, at: usize, unit: usize) -> LstmStep {
        let gate = |gate: usize| self.gates.packed(at).iter().map(|gates| gates.as_array()[gate]).collect();
        LstmStep {
            read: self.read.get(at).into(),
            sums: self.sums.packed(at)[unit].as_array().into(),
            input: gate(0),
            forget: gate(FORGET),
            candidate: gate(2),
            output: gate(3),
            cell_before: self.cells.get(at - 1).into(),
            cell: self.cells.get(at).into(),
            state: self.states.get(at).into(),
        }
    }
}
