//! Answers thousands of analogies. They reuse a few hundred words, so each word meets the vocabulary once.

use wide::f32x4;

use super::{Mark, Spellings};
use crate::lanes::Lanes;
use crate::space::Space;
use crate::{Pace, Task};

/// How many cosines are held at once: 64 MB.
const MOST_HELD: usize = 16 << 20;
const BLOCK: usize = 64;

pub async fn mark(
    space: &Space,
    spellings: &Spellings,
    known: &[Option<Vec<usize>>],
    pace: &Pace,
) -> Vec<Option<Mark>> {
    let most_words = (MOST_HELD / space.labels().len()).clamp(Lanes::COUNT, 1024);
    let mut marks = vec![None; known.len()];
    let mut start = 0;
    while start < known.len() {
        let (words, count) = next_batch(&known[start..], most_words);
        let mut cosines = Vec::new();
        for words in words.chunks(Lanes::COUNT) {
            cosines.extend(
                space.cosines(&words.iter().map(|&id| space.vector(id)).collect::<Vec<_>>(), pace).await,
            );
        }
        for at in start..start + count {
            let Some(ids) = &known[at] else { continue };
            let row =
                |id| &cosines[words.binary_search(&id).expect("it is in the batch")][..spellings.usual.len()];
            let is_allowed =
                |id: usize| space.lengths()[id] > 0.0 && !ids[..3].contains(&spellings.usual[id]);
            let answer = closest([row(ids[0]), row(ids[1]), row(ids[2])], &is_allowed);
            let is_right = answer.is_some_and(|id| ids[3..].contains(&spellings.usual[id]));
            marks[at] = Some(Mark { answer, is_right, cosines: Vec::new() });
            if at % 32 == 0 {
                pace.report(Task::Score, at, known.len()).await;
            }
        }
        start += count;
    }
    marks
}

/// The sorted input words of as many questions as fit, and the number of those questions.
fn next_batch(questions: &[Option<Vec<usize>>], most_words: usize) -> (Vec<usize>, usize) {
    let mut words = Vec::new();
    for (count, ids) in questions.iter().enumerate() {
        if words.len() + 3 > most_words {
            return (words, count);
        }
        for &id in ids.iter().flat_map(|ids| &ids[..3]) {
            if let Err(at) = words.binary_search(&id) {
                words.insert(at, id);
            }
        }
    }
    (words, questions.len())
}

/// The allowed word with the largest b − a + c. Few blocks hold a new best, so only those are read word by word.
#[inline(never)]
fn closest([a, b, c]: [&[f32]; 3], is_allowed: &dyn Fn(usize) -> bool) -> Option<usize> {
    let mut best = f32::NEG_INFINITY;
    let mut answer = None;
    let [a_blocks, b_blocks, c_blocks] = [a, b, c].map(|row| row.as_chunks::<BLOCK>().0);
    for block in 0..a.len().div_ceil(BLOCK) {
        if let (Some(a), Some(b), Some(c)) = (a_blocks.get(block), b_blocks.get(block), c_blocks.get(block)) {
            let [a, b, c] = [a, b, c].map(|block| block.as_chunks::<4>().0);
            let sum = |at: usize| f32x4::from(b[at]) - f32x4::from(a[at]) + f32x4::from(c[at]);
            let most = (1..BLOCK / 4).fold(sum(0), |most, at| most.fast_max(sum(at)));
            if most.to_array().iter().all(|&sum| sum <= best) {
                continue;
            }
        }
        for id in block * BLOCK..a.len().min((block + 1) * BLOCK) {
            let sum = b[id] - a[id] + c[id];
            if sum > best && is_allowed(id) {
                best = sum;
                answer = Some(id);
            }
        }
    }
    answer
}
