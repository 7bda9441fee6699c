use serde::Serialize;

/// How well the model fitted one cell of counts.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CellFit {
    pub count: f32,
    /// The count from which the weight is 1.
    pub full_weight_count: f32,
    pub weight: f32,
    pub dot: f32,
    pub biases: [f32; 2],
    /// The dot product and biases, less the log of the count.
    pub difference: f32,
    /// What AdaGrad divided the input’s and the output’s gradients by.
    pub divisors: Vec<Vec<f32>>,
}
