//! The counts that GloVe fits.

use rand::seq::SliceRandom;

use crate::count::for_each_row_by_distance;
use crate::text::Corpus;
use crate::train::Plan;
use crate::{Error, Pace, Result};

const MOST_CELLS: u64 = 100_000_000;
const MOST_UNSEEN: u32 = 100_000;

/// The matrix is symmetric, so a cell stands for its mirror image too.
#[derive(Clone, Copy)]
pub struct Cell {
    pub words: [u32; 2],
    pub count: f32,
}

/// The cells on and above the diagonal, shuffled.
///
/// Leaving out the smallest, or visiting them a cacheful of words at a time, is faster and makes worse vectors.
pub async fn count(corpus: &Corpus, plan: &Plan, pace: &Pace) -> Result<Vec<Cell>> {
    // Counting twice takes a twentieth of the training's time. A list that grew as it went would take twice the memory.
    let radius = plan.window as usize;
    let mut size = 0_u64;
    for_each_row_by_distance(
        corpus,
        radius,
        &mut |word, context, _| size += u64::from(context >= word),
        pace,
    )
    .await;
    if size > MOST_CELLS {
        return Err(Error::TooLarge(
            "GloVe’s counts would not fit in memory. Narrow the window or raise the minimum count.".into(),
        ));
    }
    let mut cells = Vec::with_capacity(size as usize);
    let mut keep = |word, context, count| {
        cells.extend((context >= word).then_some(Cell { words: [word, context], count }))
    };
    for_each_row_by_distance(corpus, radius, &mut keep, pace).await;
    if plan.unseen_count > 0.0 {
        add_unseen(&mut cells, corpus.words.len() as u32, plan.unseen_count as f32);
    }
    cells.shrink_to_fit();
    let mut random = plan.random(1);
    let mut rest = &mut cells[..];
    while !rest.is_empty() {
        rest = rest.partial_shuffle(&mut random, 1 << 14).1;
        pace.breathe().await;
    }
    Ok(cells)
}

/// GloVe ignores pairs that never meet, and in a short text those are most of the evidence. This adds them
/// for as many of the most frequent words as is cheap. `cells` is still in order.
fn add_unseen(cells: &mut Vec<Cell>, words: u32, count: f32) {
    let seen = cells.len();
    let mut next = 0;
    for word in 0..(MOST_UNSEEN / words).clamp(1, words) {
        for context in word..words {
            if next < seen && cells[next].words == [word, context] {
                next += 1;
            } else {
                cells.push(Cell { words: [word, context], count });
            }
        }
    }
}
