//! Dense vectors at a byte a number, so that many models can be kept. A cosine moves by about 0.001.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Dense;
use crate::Labels;

const SCALE_BYTES: usize = size_of::<f32>();

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PackedVectors {
    dimensions: usize,
    /// Each row is its scale, and then its numbers in steps of that.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    rows: Vec<u8>,
}

impl PackedVectors {
    /// A row with no `uses` becomes zeros.
    pub fn of(dense: &Dense, uses: &[u32]) -> Self {
        let mut rows = Vec::with_capacity(uses.len() * (SCALE_BYTES + dense.dimensions));
        for (row, &uses) in uses.iter().enumerate() {
            let row = dense.row(row);
            let scale = row.iter().fold(0.0, |largest, x| x.abs().max(largest)) / 127.0;
            rows.extend(if uses == 0 { 0.0 } else { scale }.to_le_bytes());
            rows.extend(row.iter().map(|x| (x / scale).round_ties_even() as i8 as u8));
        }
        Self { dimensions: dense.dimensions, rows }
    }

    /// None if there is not a row for each label.
    pub fn unpack(&self, labels: Rc<Labels>) -> Option<Dense> {
        let width = SCALE_BYTES + self.dimensions;
        if width * labels.len() != self.rows.len() {
            return None;
        }
        let mut numbers = Vec::with_capacity(self.rows.len());
        for row in self.rows.chunks(width) {
            let (scale, steps) = row.split_first_chunk()?;
            let scale = f32::from_le_bytes(*scale);
            numbers.extend(steps.iter().map(|&steps| scale * f32::from(steps as i8)));
        }
        Some(Dense::new(labels, self.dimensions, numbers))
    }
}

#[test]
fn packing_keeps_each_number_to_half_a_step_and_drops_unused_rows() {
    let labels = Rc::new(["used", "unused", "zero"].into_iter().collect::<Labels>());
    let dense = Dense::new(labels.clone(), 2, vec![-2.54, 1.013, 3.0, 4.0, 0.0, 0.0]);
    let back = PackedVectors::of(&dense, &[5, 0, 5]).unpack(labels).unwrap();
    assert!(back.row(0).iter().zip(dense.row(0)).all(|(a, b)| (a - b).abs() <= 0.01));
    assert_eq!([back.row(1), back.row(2)], [[0.0; 2]; 2]);
}
