//! The sentences that training reads, and their order.

use std::ops::Range;

use rand::{Rng, RngExt};

use crate::text::Corpus;

/// A longer sentence is cut into equal stretches, which bounds how far back an error flows.
const LONGEST: usize = 40;

pub struct Stretches {
    /// Where each starts in the corpus, and where the last ends.
    starts: Vec<u32>,
    pub per_epoch: usize,
}

/// An epoch's order: from a random stretch in equal strides, which share no factor with their number.
#[derive(Clone, Copy, Default)]
pub struct Order {
    at: usize,
    stride: usize,
}

impl Stretches {
    pub fn new(corpus: &Corpus, most_words: Option<usize>) -> Self {
        let mut starts = Vec::new();
        for words in (0..corpus.segments.len()).map(|segment| corpus.positions(segment)) {
            let length = words.len().div_ceil(words.len().div_ceil(LONGEST).max(1));
            starts.extend(words.step_by(length.max(1)).map(|start| start as u32));
        }
        let share = most_words.map_or(1.0, |most| (most as f64 / corpus.stream.len() as f64).min(1.0));
        let per_epoch = (starts.len() as f64 * share).ceil() as usize;
        starts.push(corpus.stream.len() as u32);
        Self { starts, per_epoch }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn shuffle(&self, random: &mut impl Rng) -> Order {
        let count = self.count();
        let [at, mut stride] = [0; 2].map(|_| random.random_range(0..count as u32) as usize);
        while common_factor(stride, count) != 1 {
            stride += 1;
        }
        Order { at, stride }
    }

    /// The next one's positions in the corpus.
    pub fn next(&self, order: &mut Order) -> Range<usize> {
        order.at = (order.at + order.stride) % self.count();
        self.starts[order.at] as usize..self.starts[order.at + 1] as usize
    }
}

fn common_factor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_factor(b, a % b) }
}
