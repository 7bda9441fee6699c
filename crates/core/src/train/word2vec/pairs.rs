//! What skip-gram with k noise words aims at: w·c = ln [P(c|w) / P_noise(c)] − ln k (after Levy and Goldberg 2014).
//!
//! P(c|w) is taken over the pairs really trained, after subsampling and the shrinking window, by walking the
//! corpus again with the same seed.

use std::rc::Rc;

use super::skip_gram_framing;
use crate::ranking::top;
use crate::train::Setup;
use crate::train::walk::{Example, Walk};
use crate::{Footprint, Pace};

const WORDS: usize = 40;
const CONTEXTS: usize = 10;
/// A few million steps settle the shares well enough for a picture.
const MOST_DRAWS: usize = 4_000_000;
/// On a corpus, a pair trained less often than this has a share that is mostly chance.
const LEAST_COUNT: u32 = 5;

pub struct Pair {
    pub word: usize,
    pub context: usize,
    /// P(c|w)
    pub share: f64,
    pub target: f64,
}

/// A sample of pairs: for words of all frequencies, contexts from the most often trained to the least.
pub struct TrainedPairs(pub Vec<Pair>);

impl TrainedPairs {
    pub async fn tally(setup: Rc<Setup>, pace: &Pace) -> Self {
        let size = setup.corpus.words.len();
        let stride = (size.min(WORDS * 25) / WORDS).max(1);
        let mut counts = vec![vec![0_u32; size]; WORDS.min(size)];
        let mut walk = Walk::new(setup.clone(), skip_gram_framing(&setup.plan));
        let mut example = Example::default();
        for draw in 0..MOST_DRAWS {
            if walk.is_over() {
                break;
            }
            if walk.draw(&mut example) {
                for word in example.inputs.iter().map(|&word| word as usize).filter(|word| word % stride == 0)
                {
                    if let Some(row) = counts.get_mut(word / stride) {
                        example.outputs[..example.reals].iter().for_each(|&real| row[real as usize] += 1);
                    }
                }
            }
            if draw % 4096 == 0 {
                pace.breathe().await;
            }
        }
        let mut pairs = Vec::new();
        for (at, row) in counts.iter().enumerate() {
            let total: f64 = row.iter().map(|&count| f64::from(count)).sum();
            let seen = top(
                row.iter().map(|&count| count.into()),
                row.iter().filter(|&&count| count >= LEAST_COUNT).count(),
            );
            for &context in seen.iter().step_by(seen.len().div_ceil(CONTEXTS).max(1)) {
                let share = f64::from(row[context]) / total;
                let target =
                    (share / setup.noise_probability(context) / f64::from(setup.plan.negatives)).ln();
                pairs.push(Pair { word: at * stride, context, share, target });
            }
        }
        Self(pairs)
    }
}

impl Footprint for TrainedPairs {
    fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
