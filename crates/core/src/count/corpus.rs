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
const OCCURRENCES_PER_REPORT: usize = 1 << 12;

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
        let counts = Self::empty(corpus.words.clone(), context.labels(corpus).clone());
        match context {
            Context::Window(radius) => {
                if corpus.counts[0] as u64 * 2 * radius as u64 > u32::MAX.into() {
                    return Err(too_many());
                }
                let edges = Edges::new(corpus);
                let add_window = |tally: &mut Tally, position: usize| {
                    let window = edges.window(position, radius);
                    corpus.stream[window.start..position].iter().for_each(|&word| tally.add(word));
                    corpus.stream[position + 1..window.end].iter().for_each(|&word| tally.add(word));
                };
                counts.fill(corpus, |position, _| position as u32, add_window, pace).await
            }
            Context::Document => {
                let add_document = |tally: &mut Tally, document: usize| tally.add(document as u32);
                counts.fill(corpus, |_, document| document, add_document, pace).await
            }
        }
    }

    /// Takes a `note` of each occurrence from its position and document, then `add`s each word's notes to a row.
    async fn fill(
        mut self,
        corpus: &Corpus,
        note: impl Fn(usize, u32) -> u32,
        add: impl Fn(&mut Tally, usize),
        pace: &Pace,
    ) -> Result<Self> {
        let total = corpus.stream.len();
        let notes = group_by_word(corpus, note, pace).await;
        let (mut tally, mut cells) = (Tally::new(self.contexts.len()), Vec::new());
        let (mut effort, mut done) = (Effort::default(), 0);
        for &count in &corpus.counts {
            for batch in notes[done..done + count as usize].chunks(OCCURRENCES_PER_REPORT) {
                batch.iter().for_each(|&note| add(&mut tally, note as usize));
                done += batch.len();
                if effort.is_due(8 * batch.len()) {
                    pace.report(Task::Count, done, total).await;
                }
            }
            tally.drain_into(&mut cells);
            self.push_row(&cells);
            if self.non_zeros > MOST_CELLS {
                return Err(too_many());
            }
        }
        Ok(self)
    }
}

fn too_many() -> Error {
    Error::TooLarge(
        "The matrix of counts would not fit in memory. Narrow the window or raise the minimum count.".into(),
    )
}

/// A counting sort of the occurrences' notes.
async fn group_by_word(corpus: &Corpus, note: impl Fn(usize, u32) -> u32, pace: &Pace) -> Vec<u32> {
    let mut next: Vec<u32> =
        corpus.counts.iter().scan(0, |sum, count| Some(std::mem::replace(sum, *sum + count))).collect();
    let (mut notes, mut effort) = (vec![0; corpus.stream.len()], Effort::default());
    for (index, segment) in corpus.segments.iter().enumerate() {
        let positions = corpus.positions(index);
        for position in positions.clone() {
            let slot = &mut next[corpus.stream[position] as usize];
            notes[*slot as usize] = note(position, segment.document);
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
}

impl Tally {
    fn new(columns: usize) -> Self {
        Self { counts: vec![0; columns], touched: vec![0; columns + 1], used: 0 }
    }

    fn add(&mut self, column: u32) {
        let count = &mut self.counts[column as usize];
        // Without a branch: whether a column is new cannot be predicted.
        self.touched[self.used] = column;
        self.used += usize::from(*count == 0);
        *count += 1;
    }

    fn drain_into(&mut self, cells: &mut Vec<Cell>) {
        let touched = &mut self.touched[..std::mem::take(&mut self.used)];
        touched.sort_unstable();
        cells.clear();
        cells.extend(
            touched.iter().map(|&column| (column, std::mem::take(&mut self.counts[column as usize]))),
        );
    }
}
