//! Counts a corpus a row at a time.
//!
//! Contexts are first grouped by word. A row is then tallied in one array that stays in the processor's
//! cache, so there is no hash table and no sorting of pairs.

use std::rc::Rc;

use super::Counts;
use super::tally::Tally;
use super::windows::Windows;
use crate::pace::Effort;
use crate::text::Corpus;
use crate::{Error, Labels, Pace, Result, Task};

/// Counts and their weights take 10 bytes a cell, and all must fit in WebAssembly's 4 GB.
const MOST_CELLS: usize = 150_000_000;

/// What a column of the matrix is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Context {
    /// A word within this many places.
    Window(usize),
    Document,
}

/// One of the events that a cell counts, as positions in the corpus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub word: usize,
    /// Absent when the context is a document.
    pub context: Option<usize>,
}

impl Context {
    /// What the columns are called.
    pub fn labels(self, corpus: &Corpus) -> &Rc<Labels> {
        if self == Self::Document { &corpus.documents } else { &corpus.words }
    }

    /// The columns that the word at `position` adds one to.
    pub fn around(self, corpus: &Corpus, position: usize) -> impl Iterator<Item = (usize, Meeting)> {
        let places = match self {
            Self::Window(radius) => corpus.window(position, radius),
            Self::Document => position..position + 1,
        };
        places.filter_map(move |place| match self {
            Self::Document => Some((corpus.document_at(place), Meeting { word: position, context: None })),
            Self::Window(_) if place == position => None,
            Self::Window(_) => {
                Some((corpus.stream[place] as usize, Meeting { word: position, context: Some(place) }))
            }
        })
    }

    /// Every event behind one cell, in text order.
    pub fn meetings(self, corpus: &Corpus, word: usize, column: usize) -> impl Iterator<Item = Meeting> {
        let events = corpus.occurrences(word).flat_map(move |position| self.around(corpus, position));
        events.filter(move |event| event.0 == column).map(|event| event.1)
    }
}

impl Counts {
    pub async fn of(corpus: &Corpus, context: Context, pace: &Pace) -> Result<Self> {
        Self::of_commonest(corpus, context, usize::MAX, pace).await
    }

    /// Only the `most` commonest words are contexts. The others still take up their places in a window.
    pub async fn of_commonest(corpus: &Corpus, context: Context, most: usize, pace: &Pace) -> Result<Self> {
        let contexts = match context {
            Context::Window(_) if most < corpus.words.len() => {
                Rc::new(corpus.words.select(&Vec::from_iter(0..most)))
            }
            _ => context.labels(corpus).clone(),
        };
        let columns = contexts.len();
        let mut counts = Self::empty(corpus.words.clone(), contexts);
        let mut tally = Tally::new(columns);
        let mut cells = Vec::new();
        let mut finish_row = |tally: &mut Tally| {
            tally.drain_into(&mut cells);
            counts.push_row(&cells);
            if counts.non_zeros > MOST_CELLS { Err(too_many()) } else { Ok(()) }
        };
        if let Context::Window(radius) = context {
            refuse_if_too_large(corpus, radius, columns, pace).await?;
            let mut windows = Windows::new(corpus, radius, columns, 1);
            for word in 0..corpus.counts.len() {
                windows.of(word, pace, &mut |words| tally.add_all(words)).await;
                finish_row(&mut tally)?;
            }
        } else {
            let documents = documents_by_word(corpus, pace).await;
            let mut effort = Effort::default();
            let mut done = 0;
            for &count in &corpus.counts {
                tally.add_all(&documents[done..][..count as usize]);
                finish_row(&mut tally)?;
                done += count as usize;
                if effort.is_due(4 * count as usize) {
                    pace.report(Task::Count, done, documents.len()).await;
                }
            }
        }
        Ok(counts)
    }
}

/// Calls `cell` with each word, context and count, where a context d places away counts as 1/d.
pub async fn for_each_row_by_distance(
    corpus: &Corpus,
    radius: usize,
    cell: &mut dyn FnMut(u32, u32, f32),
    pace: &Pace,
) {
    let size = corpus.words.len();
    let mut windows = Windows::new(corpus, radius, size, 1);
    let mut tally = Tally::new(size);
    let mut cells = Vec::new();
    let mut sums = vec![0.0; size + 1];
    let nearness: Vec<f64> =
        (1..=radius).rev().chain(1..=radius).map(|distance| 1.0 / distance as f64).collect();
    for word in 0..size {
        let mut add = |words: &[u32]| {
            tally.add_all(words);
            words.iter().zip(nearness.iter().cycle()).for_each(|(&word, near)| sums[word as usize] += near);
        };
        windows.of(word, pace, &mut add).await;
        tally.drain_into(&mut cells);
        cells.iter().for_each(|&(context, _)| {
            cell(word as u32, context, std::mem::take(&mut sums[context as usize]) as f32)
        });
    }
}

/// Estimates the matrix's size from one row in every 64, before any memory is spent on it.
async fn refuse_if_too_large(corpus: &Corpus, radius: usize, columns: usize, pace: &Pace) -> Result<()> {
    const STRIDE: usize = 64;
    if u64::from(corpus.counts[0]) * 2 * radius as u64 > u32::MAX.into() {
        return Err(too_many());
    }
    if corpus.stream.len().saturating_mul(2 * radius) <= MOST_CELLS {
        return Ok(());
    }
    let mut windows = Windows::new(corpus, radius, columns, STRIDE);
    let mut tally = Tally::new(columns);
    let mut cells = Vec::new();
    let mut estimate = 0;
    for word in (STRIDE / 2..corpus.words.len()).step_by(STRIDE) {
        windows.of(word, pace, &mut |words| tally.add_all(words)).await;
        tally.drain_into(&mut cells);
        estimate += (STRIDE * cells.len()) as u64;
    }
    if estimate <= MOST_CELLS as u64 {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "The matrix would have about {} million cells, and {} million fit in memory. \
         Narrow the window, set a context limit (maxContexts), or raise the minimum count (minCount).",
        estimate / 1_000_000,
        MOST_CELLS / 1_000_000
    )))
}

fn too_many() -> Error {
    Error::TooLarge(
        "The matrix of counts would not fit in memory. Narrow the window or raise the minimum count.".into(),
    )
}

/// The document of each occurrence, sorted by word.
async fn documents_by_word(corpus: &Corpus, pace: &Pace) -> Vec<u32> {
    let mut next: Vec<u32> =
        corpus.counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect();
    let mut documents = vec![0; corpus.stream.len()];
    let mut effort = Effort::default();
    for (index, segment) in corpus.segments.iter().enumerate() {
        let words = &corpus.stream[corpus.positions(index)];
        deal(words, segment.document, &mut next, &mut documents);
        if effort.is_due(words.len()) {
            pace.report(Task::Count, 0, corpus.stream.len()).await;
        }
    }
    documents
}

/// Writes `document` at the next free place of each word.
#[inline(never)]
fn deal(words: &[u32], document: u32, next: &mut [u32], documents: &mut [u32]) {
    for &word in words {
        let place = &mut next[word as usize];
        documents[*place as usize] = document;
        *place += 1;
    }
}
