//! One step under the microscope: the numbers that the step itself used, and the rows that it changed.

use serde::Serialize;

#[derive(Clone, Debug)]
pub struct RowChange {
    pub row: usize,
    pub before: Vec<f32>,
    pub after: Vec<f32>,
}

/// Tables have a row for each hidden vector and a column for each output row.
#[derive(Clone, Debug, Default)]
pub struct StepNumbers {
    /// Positions in the corpus: the centre, the rest of its window, and those that this step uses.
    pub centre: usize,
    pub window: Vec<usize>,
    pub used: Vec<usize>,
    pub hidden: Vec<Vec<f32>>,
    pub scores: Vec<f32>,
    pub predictions: Vec<f32>,
    /// What each output should have been.
    pub targets: Vec<f32>,
    /// Each is the rate times the error, and scales a change to a row.
    pub gradients: Vec<f32>,
    pub glove: Option<CellFit>,
    /// What AdaGrad divided the input’s and the output’s gradients by.
    pub divisors: Vec<Vec<f32>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellFit {
    pub count: f32,
    pub weight: f32,
    pub dot: f32,
    pub biases: [f32; 2],
    /// The dot product and biases, less the log of the count.
    pub difference: f32,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub rate: f64,
    pub loss: f64,
    pub inputs: Vec<RowChange>,
    pub outputs: Vec<RowChange>,
    pub numbers: StepNumbers,
}
