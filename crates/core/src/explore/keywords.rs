//! The words that one set of documents uses more than another does.

use crate::pace::Effort;
use crate::text::{Corpus, Groups, Side};
use crate::weight::Contingency;
use crate::{Footprint, Pace, Task};

/// Rates are uses in this many words.
pub const PER_WORDS: usize = 10_000;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub uses: u32,
    pub documents: u32,
    /// One more than the number of the last document that had it.
    last: u32,
}

/// One side's words.
pub struct Sample {
    pub name: String,
    pub documents: usize,
    /// All of them, so that no score depends on the minimum count or on the stop words.
    pub words: usize,
    pub usage: Vec<Usage>,
}

impl Sample {
    pub async fn of(corpus: &Corpus, groups: &Groups, side: Side, pace: &Pace) -> Self {
        let usage = vec![Usage::default(); corpus.words.len()];
        let mut sample = Self { name: side.name, documents: 0, words: 0, usage };
        for (&length, _) in groups.lengths.iter().zip(&side.members).filter(|document| *document.1) {
            sample.documents += 1;
            sample.words += length as usize;
        }
        let mut effort = Effort::default();
        for (at, segment) in corpus.segments.iter().enumerate() {
            if side.members[segment.document as usize] {
                let words = &corpus.stream[corpus.positions(at)];
                tally(words, segment.document + 1, &mut sample.usage);
                if effort.is_due(words.len()) {
                    pace.report(Task::Count, at, corpus.segments.len()).await;
                }
            }
        }
        sample
    }
}

#[inline(never)]
fn tally(words: &[u32], mark: u32, usage: &mut [Usage]) {
    for &word in words {
        let usage = &mut usage[word as usize];
        usage.uses += 1;
        usage.documents += u32::from(usage.last != mark);
        usage.last = mark;
    }
}

pub struct Contrast(pub [Sample; 2]);

impl Contrast {
    /// The word against all other words, down; the first side against the second, across.
    pub fn table(&self, word: usize) -> Contingency {
        let [own, other] = &self.0;
        Contingency {
            count: own.usage[word].uses.into(),
            row_total: (own.usage[word].uses + other.usage[word].uses).into(),
            column_total: own.words as f64,
            total: (own.words + other.words) as f64,
        }
    }

    /// Each word's G² if `side` uses it more than the other does, and in enough of its documents. Otherwise 0.
    pub fn scores(&self, side: usize, least_documents: u32) -> Vec<f64> {
        let sign = if side == 0 { 1.0 } else { -1.0 };
        let score = |(word, usage): (usize, &Usage)| {
            let is_spread = usage.documents >= least_documents.max(1);
            if is_spread { (sign * self.table(word).signed_log_likelihood()).max(0.0) } else { 0.0 }
        };
        self.0[side].usage.iter().enumerate().map(score).collect()
    }
}

impl Footprint for Contrast {
    fn bytes(&self) -> usize {
        2 * size_of_val(&*self.0[0].usage)
    }
}

pub fn rate(uses: u32, words: usize) -> f64 {
    f64::from(uses) * PER_WORDS as f64 / words as f64
}

/// How often each group uses a word.
pub fn uses_by_group(corpus: &Corpus, groups: &Groups, word: usize) -> Vec<u32> {
    let mut uses = vec![0; groups.names.len()];
    for (at, segment) in corpus.segments.iter().enumerate() {
        if let Some(group) = groups.of_document[segment.document as usize] {
            let words = &corpus.stream[corpus.positions(at)];
            uses[group as usize] += words.iter().map(|&each| u32::from(each == word as u32)).sum::<u32>();
        }
    }
    uses
}
