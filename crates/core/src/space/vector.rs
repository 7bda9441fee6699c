//! Arithmetic on single vectors.

use super::Size;

/// At length 1, or zeros.
pub fn unit(vector: &[f64]) -> impl Iterator<Item = f64> {
    let length = Size::of(vector).length.max(f64::MIN_POSITIVE);
    vector.iter().map(move |x| x / length)
}

pub fn inner(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}

/// sum += weight × vector
pub fn add_scaled(sum: &mut [f64], weight: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, x)| *sum += weight * x);
}

pub fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

/// With n − 1.
pub fn standard_deviation(numbers: &[f64]) -> f64 {
    let mean = mean(numbers);
    (numbers.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (numbers.len() as f64 - 1.0)).sqrt()
}

/// Pearson's, or nothing if either side is constant.
pub fn correlation(a: &[f64], b: &[f64]) -> Option<f64> {
    let centred = |numbers: &[f64]| {
        let mean = mean(numbers);
        numbers.iter().map(|x| x - mean).collect::<Vec<_>>()
    };
    super::Measure::Cosine.between(&centred(a), &centred(b))
}

/// Flipped if need be, so that the first entry of the largest size is positive.
pub(crate) fn with_fixed_sign(mut vector: Vec<f32>) -> Vec<f32> {
    let largest = vector.iter().fold(0.0, |largest, x| x.abs().max(largest));
    if vector.iter().find(|x| x.abs() >= largest * 0.9999).is_some_and(|&x| x < 0.0) {
        vector.iter_mut().for_each(|x| *x = -*x);
    }
    vector
}
