//! One step under the microscope: the numbers that the step itself used, and the rows that it changed.

use super::OwnRecord;

#[derive(Clone, Debug)]
pub struct RowChange {
    pub row: usize,
    pub before: Vec<f32>,
    pub after: Vec<f32>,
}

/// Positions in the corpus: the centre, the rest of its window, and those that a step uses.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub centre: usize,
    pub window: Vec<usize>,
    pub used: Vec<usize>,
}

/// Tables have a row for each hidden vector and a column for each output row.
#[derive(Clone, Debug, Default)]
pub struct StepNumbers {
    /// Absent for a step that sums up the whole text.
    pub place: Option<Place>,
    pub hidden: Vec<Vec<f32>>,
    pub scores: Vec<f32>,
    pub predictions: Vec<f32>,
    /// What each output should have been.
    pub targets: Vec<f32>,
    /// Each is the rate times the error, and scales a change to a row.
    pub gradients: Vec<f32>,
    pub own: Option<OwnRecord>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub rate: f64,
    pub loss: f64,
    pub inputs: Vec<RowChange>,
    pub outputs: Vec<RowChange>,
    pub numbers: StepNumbers,
}
