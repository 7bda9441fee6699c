//! Counts a corpus a row at a time.
//!
//! Occurrences are first grouped by word. A row is then tallied in one array that stays in the processor's
//! cache, so there is no hash table and no sorting of pairs.

use std::ops::Range;
use std::rc::Rc;

use super::{Cell, Counts};
use crate::pace::Effort;
use crate::text::Corpus;
use crate::{Error, Labels, Pace, Result, Task};

/// Counts and their weights take 16 bytes a cell, and all must fit in WebAssembly's 4 GB.
const MOST_CELLS: usize = 120_000_000;
const OCCURRENCES_PER_REPORT: usize = 1 << 10;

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
        let reach = match context {
            Context::Window(radius) if u64::from(corpus.counts[0]) * 2 * radius as u64 > u32::MAX.into() => {
                return Err(too_many());
            }
            Context::Window(radius) => Some((Edges::new(corpus), radius)),
            Context::Document => None,
        };
        let notes = group_by_word(corpus, context, pace).await;
        let mut counts = Self::empty(corpus.words.clone(), context.labels(corpus).clone());
        let (mut tally, mut cells) = (Tally::new(counts.contexts.len()), Vec::new());
        if let Some((edges, radius)) =
            reach.as_ref().filter(|reach| notes.len().saturating_mul(2 * reach.1) > MOST_CELLS)
        {
            refuse_if_too_large(corpus, &notes, edges, *radius, pace).await?;
        }
        let (mut effort, mut done) = (Effort::default(), 0);
        for &count in &corpus.counts {
            for batch in notes[done..done + count as usize].chunks(OCCURRENCES_PER_REPORT) {
                match &reach {
                    Some((edges, radius)) => tally.add_windows(batch, &corpus.stream, edges, *radius),
                    None => tally.add_all(batch),
                }
                done += batch.len();
                if effort.is_due(8 * batch.len()) {
                    pace.report(Task::Count, done, notes.len()).await;
                }
            }
            tally.drain_into(&mut cells);
            counts.push_row(&cells);
            if counts.non_zeros > MOST_CELLS {
                return Err(too_many());
            }
        }
        Ok(counts)
    }
}

/// Calls `cell` with each word, context and count, where a context d places away counts as 1/d.
pub async fn for_each_row_by_distance(
    corpus: &Corpus,
    radius: usize,
    mut cell: impl FnMut(u32, u32, f32),
    pace: &Pace,
) {
    let (edges, positions) = (Edges::new(corpus), group_by_word(corpus, Context::Window(radius), pace).await);
    let (mut tally, mut cells, mut sums) =
        (Tally::new(corpus.words.len()), Vec::new(), vec![0.0; corpus.words.len()]);
    let mut done = 0;
    for (word, &count) in corpus.counts.iter().enumerate() {
        for batch in positions[done..done + count as usize].chunks(OCCURRENCES_PER_REPORT) {
            tally.add_windows(batch, &corpus.stream, &edges, radius);
            add_nearness(batch, &corpus.stream, &edges, radius, &mut sums);
            done += batch.len();
            pace.report(Task::Count, done, positions.len()).await;
        }
        tally.drain_into(&mut cells);
        cells.iter().for_each(|&(context, _)| {
            cell(word as u32, context, std::mem::take(&mut sums[context as usize]) as f32)
        });
    }
}

#[inline(never)]
fn add_nearness(positions: &[u32], stream: &[u32], edges: &Edges, radius: usize, sums: &mut [f64]) {
    for position in positions.iter().map(|&position| position as usize) {
        for place in edges.window(position, radius).filter(|&place| place != position) {
            sums[stream[place] as usize] += 1.0 / place.abs_diff(position) as f64;
        }
    }
}

/// Estimates the matrix's size from one row in every 64, before any memory is spent on it.
async fn refuse_if_too_large(
    corpus: &Corpus,
    positions: &[u32],
    edges: &Edges,
    radius: usize,
    pace: &Pace,
) -> Result<()> {
    const STRIDE: usize = 64;
    let (mut tally, mut cells, mut start, mut estimate) = (Tally::new(corpus.words.len()), Vec::new(), 0, 0);
    for (word, &count) in corpus.counts.iter().enumerate() {
        if word % STRIDE == STRIDE / 2 {
            for batch in positions[start..start + count as usize].chunks(OCCURRENCES_PER_REPORT) {
                tally.add_windows(batch, &corpus.stream, edges, radius);
                pace.breathe().await;
            }
            tally.drain_into(&mut cells);
            estimate += (STRIDE * cells.len()) as u64;
        }
        start += count as usize;
    }
    if estimate <= MOST_CELLS as u64 {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "The matrix would have about {} million cells, and 120 million fit in memory. \
         Narrow the window, or raise the minimum count (minCount).",
        estimate / 1_000_000
    )))
}

fn too_many() -> Error {
    Error::TooLarge(
        "The matrix of counts would not fit in memory. Narrow the window or raise the minimum count.".into(),
    )
}

/// A counting sort by word of each occurrence's position, or of its document.
async fn group_by_word(corpus: &Corpus, context: Context, pace: &Pace) -> Vec<u32> {
    let mut next: Vec<u32> =
        corpus.counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect();
    let (mut notes, mut effort) = (vec![0; corpus.stream.len()], Effort::default());
    for (index, segment) in corpus.segments.iter().enumerate() {
        let positions = corpus.positions(index);
        for position in positions.clone() {
            let slot = &mut next[corpus.stream[position] as usize];
            notes[*slot as usize] =
                if context == Context::Document { segment.document } else { position as u32 };
            *slot += 1;
        }
        if effort.is_due(positions.len()) {
            pace.report(Task::Count, 0, corpus.stream.len()).await;
        }
    }
    notes
}

/// A bit for each position that starts a segment: [`Corpus::window`] without the binary search.
struct Edges(Vec<u8>);

impl Edges {
    /// Eight bytes read at any bit offset hold this many whole bits.
    const REACH: usize = 56;

    fn new(corpus: &Corpus) -> Self {
        let mut bytes = vec![0; (corpus.stream.len() + Self::REACH) / 8 + 10];
        for start in corpus.segments.iter().map(|segment| segment.start as usize).chain([corpus.stream.len()])
        {
            bytes[(start + Self::REACH) / 8] |= 1 << (start % 8);
        }
        Self(bytes)
    }

    /// The bits of the `REACH` positions before `end`, the last one highest.
    fn before(&self, end: usize) -> u64 {
        let bytes = self.0[end / 8..][..8].try_into().expect("eight bytes");
        (u64::from_le_bytes(bytes) >> (end % 8)) << (64 - Self::REACH)
    }

    fn window(&self, position: usize, radius: usize) -> Range<usize> {
        debug_assert!(radius <= Self::REACH);
        let left = self.before(position + 1).leading_zeros() as usize;
        let right = (self.before(position + 1 + Self::REACH) >> (64 - Self::REACH)).trailing_zeros() as usize;
        position - left.min(radius)..position + 1 + right.min(radius)
    }
}

/// One dense row, with a list of the columns in use so that emptying it is cheap.
struct Tally {
    counts: Vec<u32>,
    touched: Vec<u32>,
    used: usize,
    words: Vec<u32>,
}

impl Tally {
    fn new(columns: usize) -> Self {
        Self { counts: vec![0; columns], touched: vec![0; columns + 1], used: 0, words: Vec::new() }
    }

    #[inline(always)]
    fn add_all(&mut self, columns: &[u32]) {
        let (counts, touched, mut used) = (&mut self.counts[..], &mut self.touched[..], self.used);
        for &column in columns {
            // Without a branch: whether a column is new cannot be predicted.
            touched[used] = column;
            used += usize::from(counts[column as usize] == 0);
            counts[column as usize] += 1;
        }
        self.used = used;
    }

    #[inline(never)]
    fn add_windows(&mut self, positions: &[u32], stream: &[u32], edges: &Edges, radius: usize) {
        // Occurrences lie far apart. Reading them all without a branch lets the processor fetch many at once.
        std::hint::black_box(
            positions
                .iter()
                .fold(0, |bits, &at| bits | u64::from(stream[at as usize]) | edges.before(at as usize + 1)),
        );
        let mut words = std::mem::take(&mut self.words);
        words.resize(words.len().max(positions.len() * 2 * radius + 1), 0);
        let mut found = 0;
        for position in positions.iter().map(|&position| position as usize) {
            let window = edges.window(position, radius);
            // Always the full radius, keeping only what is inside: where a sentence ends cannot be predicted.
            for distance in 1..=radius {
                for (place, is_inside) in [
                    (position.saturating_sub(distance), distance <= position - window.start),
                    (position + distance, position + distance < window.end),
                ] {
                    words[found] = stream[place.min(stream.len() - 1)];
                    found += usize::from(is_inside);
                }
            }
        }
        self.add_all(&words[..found]);
        self.words = words;
    }

    #[inline(never)]
    fn drain_into(&mut self, cells: &mut Vec<Cell>) {
        let touched = &mut self.touched[..std::mem::take(&mut self.used)];
        if touched.len() < self.counts.len() / 8 {
            touched.sort_unstable();
        } else {
            let mut found = 0;
            for (column, &count) in self.counts.iter().enumerate() {
                if let Some(slot) = touched.get_mut(found) {
                    *slot = column as u32;
                }
                found += usize::from(count > 0);
            }
        }
        cells.clear();
        cells.extend(
            touched.iter().map(|&column| (column, std::mem::take(&mut self.counts[column as usize]))),
        );
    }
}
