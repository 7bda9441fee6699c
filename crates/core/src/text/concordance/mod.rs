//! Every use of a word, wildcard or phrase.
//!
//! There is no index: one pass over the tokens is quick enough. It sees the words that the filter removes too.

mod dispersion;
mod lines;
mod order;
mod pattern;

use std::ops::Range;

pub use dispersion::Dispersion;
use lines::Spelling;
pub use lines::{ConcordanceLine, LineSide};
pub use order::LineOrder;
use pattern::Fit;
pub use pattern::Pattern;

use super::Corpus;
use crate::{Footprint, Pace, Task};

/// Tokens between chances to pause.
const BLOCK: usize = 1 << 17;

/// Which of a pattern's uses are wanted.
#[derive(Clone, Copy, Default)]
pub struct Narrowing {
    /// A type, and the radius of the window that it must be in.
    pub near: Option<(usize, usize)>,
    pub document: Option<usize>,
}

/// Lines are numbered in text order.
pub struct Concordance {
    pattern: Pattern,
    /// The segments that were searched.
    scope: Range<usize>,
    /// Each line's first token.
    starts: Vec<u32>,
    /// Each line's token of the word that must be near. A use has a line for each, as it adds one to the cell for each.
    partners: Vec<u32>,
    /// The lines' numbers, once they are sorted.
    order: Vec<u32>,
}

impl Concordance {
    pub async fn of(corpus: &Corpus, pattern: Pattern, narrowing: Narrowing, pace: &Pace) -> Self {
        let scope = narrowing.document.map_or(0..corpus.segments.len(), |id| corpus.segments_of(id));
        let (anchor, most) = pattern.rarest(&corpus.tokens);
        // Growing by doubling would leave holes in a memory that never shrinks.
        let starts = Vec::with_capacity(if narrowing.near.is_some() { 0 } else { most });
        let mut found =
            Self { pattern, scope: scope.clone(), starts, partners: Vec::new(), order: Vec::new() };
        let mut segment = scope.start;
        let end = if most > 0 { corpus.tokens_of(scope.end - 1).end } else { 0 };
        let mut from = corpus.tokens_of(segment).start;
        while from < end {
            pace.report(Task::Compare, from, end).await;
            found.search(corpus, from..end.min(from + BLOCK), anchor, &mut segment, narrowing.near);
            from += BLOCK;
        }
        found.starts.shrink_to_fit();
        found
    }

    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// The number of the line that has this place in their order.
    pub fn number_at(&self, place: usize) -> usize {
        self.order.get(place).map_or(place, |&number| number as usize)
    }

    fn tokens_of(&self, line: usize) -> Range<usize> {
        let start = self.starts[line] as usize;
        start..start + self.pattern.words.len()
    }

    /// Adds the uses whose word at `anchor` is among these tokens. `segment` follows them along.
    #[inline(never)]
    fn search(
        &mut self,
        corpus: &Corpus,
        block: Range<usize>,
        anchor: usize,
        segment: &mut usize,
        near: Option<(usize, usize)>,
    ) {
        let Self { pattern, starts, partners, .. } = self;
        let mut spelling = Spelling::new(&corpus.tokens);
        let mut from = block.start;
        while let Some(passed) =
            first_fitting(&corpus.tokens.stream[from..block.end], &pattern.words[anchor].fits)
        {
            let token = from + passed;
            from = token + 1;
            while corpus.tokens_of(*segment).end <= token {
                *segment += 1;
            }
            // This also leaves out what lies between the chosen documents.
            let all = corpus.tokens_of(*segment);
            if token < all.start + anchor {
                continue;
            }
            let found = token - anchor..token - anchor + pattern.words.len();
            if found.end > all.end || !pattern.is_at(found.start, &mut spelling) {
                continue;
            }
            match near {
                None => starts.push(found.start as u32),
                Some(near) => {
                    add_partners(corpus, all, found.clone(), near, partners);
                    starts.resize(partners.len(), found.start as u32);
                }
            }
        }
    }
}

#[inline(always)]
fn first_fitting(ids: &[u32], fits: &[Fit]) -> Option<usize> {
    ids.iter().position(|&id| fits[id as usize] != Fit::No)
}

/// Where a type stands in the window around `found`. As in counting, a removed word takes up no room.
#[inline(never)]
fn add_partners(
    corpus: &Corpus,
    segment: Range<usize>,
    found: Range<usize>,
    (partner, radius): (usize, usize),
    partners: &mut Vec<u32>,
) {
    let mut add = |outwards: &mut dyn Iterator<Item = usize>| {
        let mut room = radius;
        while let Some(token) = outwards.next().filter(|_| room > 0) {
            if corpus.tokens.stream[token] as usize == partner {
                partners.push(token as u32);
            }
            room -= usize::from(corpus.word_of_token(token).is_some());
        }
    };
    add(&mut (segment.start..found.start).rev());
    add(&mut (found.end..segment.end));
}

impl Corpus {
    fn segments_of(&self, document: usize) -> Range<usize> {
        let is_in = |at: &usize| self.segments[*at].document as usize == document;
        let first = (0..self.segments.len()).find(is_in).unwrap_or(0);
        first..first + (first..self.segments.len()).take_while(is_in).count()
    }

    fn segment_of_token(&self, token: usize) -> usize {
        self.segments.partition_point(|segment| segment.tokens.start as usize <= token) - 1
    }

    /// As many of the `wanted` tokens, which overlap `segment`, as are in its document.
    fn in_document(&self, segment: usize, wanted: Range<usize>) -> Range<usize> {
        let document = self.segments[segment].document;
        let is_in = |at: usize| self.segments.get(at).is_some_and(|other| other.document == document);
        let (mut first, mut last) = (segment, segment);
        while self.tokens_of(first).start > wanted.start && is_in(first.wrapping_sub(1)) {
            first -= 1;
        }
        while self.tokens_of(last).end < wanted.end && is_in(last + 1) {
            last += 1;
        }
        wanted.start.max(self.tokens_of(first).start)..wanted.end.min(self.tokens_of(last).end)
    }
}

impl Footprint for Concordance {
    fn bytes(&self) -> usize {
        let tables: usize = self.pattern.words.iter().map(|word| word.fits.len()).sum();
        tables + 4 * (self.starts.len() + self.order.len() + self.partners.capacity())
    }
}
