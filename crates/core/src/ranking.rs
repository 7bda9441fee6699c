//! The best few of many scores, in an order that repeats exactly.

use std::collections::BinaryHeap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub id: usize,
    pub score: f64,
}

/// The `count` best, in order. Scores that differ only by rounding are ties, and go to the lower id.
pub fn best(scored: impl Iterator<Item = Ranked>, count: usize, smallest_first: bool) -> Vec<Ranked> {
    let mut kept = BinaryHeap::new();
    for Ranked { id, score } in scored {
        // The bits of a float, with negative ones reflected, sort as the float does.
        let bits = (if smallest_first { score as f32 + 0.0 } else { 0.0 - score as f32 }).to_bits() as i32;
        let entry = (if bits < 0 { bits ^ i32::MAX } else { bits }, id, score.to_bits());
        if kept.len() < count {
            kept.push(entry);
        } else if let Some(mut worst) = kept.peek_mut().filter(|worst| entry < **worst) {
            *worst = entry;
        }
    }
    kept.into_sorted_vec()
        .into_iter()
        .map(|(_, id, score)| Ranked { id, score: f64::from_bits(score) })
        .collect()
}

/// The indices of the `count` largest values, largest first.
pub fn top(values: impl Iterator<Item = f64>, count: usize) -> Vec<usize> {
    let scored = values.enumerate().map(|(id, score)| Ranked { id, score });
    best(scored, count, false).into_iter().map(|ranked| ranked.id).collect()
}

/// All indices by exactly descending value.
pub fn descending(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_unstable_by(|&a, &b| values[b].total_cmp(&values[a]).then(a.cmp(&b)));
    order
}
