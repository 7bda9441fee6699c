//! Sorts lines by the words beside them, or by what was found.
//!
//! Only the distinct words are compared as strings. The lines then take a counting sort for each place, the
//! furthest first.

use std::collections::BinaryHeap;

use serde::Deserialize;

use super::Concordance;
use crate::normalise::normalise;
use crate::text::Corpus;
use crate::{Error, Labels, Pace, Result};

/// How many words decide a line's place.
const DEPTH: usize = 3;
/// Sorting takes 13 bytes a line.
const MOST_LINES: usize = 3_000_000;
/// The letters from à to ſ, without their accents.
const PLAIN_LETTERS: &[u8; 160] =
    b"aaaaaaaceeeeiiiidnooooo/ouuuuytyaaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiii\
    iiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LineOrder {
    Text,
    Left,
    Match,
    Right,
}

/// The words that each line is sorted by.
struct Keys<'a> {
    stream: &'a [u32],
    starts: &'a [u32],
    /// From a line's first token to its first key, and from each key to the next.
    offset: isize,
    step: isize,
    depth: usize,
    /// How many keys each line has.
    lengths: Vec<u8>,
}

impl Concordance {
    /// Ties stay in text order, and a line whose document has run out of words comes last.
    pub async fn sorted(self, corpus: &Corpus, order: LineOrder, pace: &Pace) -> Result<Self> {
        if order == LineOrder::Text {
            return Ok(self);
        }
        if self.len() > MOST_LINES {
            let reason = "There are more than 3 million lines, which is too many to sort. Narrow the search.";
            return Err(Error::TooLarge(reason.into()));
        }
        let keys = self.keys(corpus, order);
        pace.breathe().await;
        let ranks =
            alphabetical_ranks(&corpus.tokens.types, &keys.used(corpus.tokens.types.len()), pace).await;
        let mut lines: Vec<u32> = (0..self.len() as u32).collect();
        for place in (0..keys.depth).rev() {
            pace.breathe().await;
            lines = keys.sort_by(place, &ranks, &lines);
        }
        Ok(Self { order: lines, ..self })
    }

    fn keys<'a>(&'a self, corpus: &'a Corpus, order: LineOrder) -> Keys<'a> {
        let length = self.pattern.words.len();
        let (offset, step, depth) = match order {
            LineOrder::Left => (-1, -1, DEPTH),
            LineOrder::Text | LineOrder::Match => (0, 1, length + DEPTH - 1),
            LineOrder::Right => (length as isize, 1, DEPTH),
        };
        let mut lengths = Vec::with_capacity(self.len());
        let mut segment = self.scope.start;
        for start in self.starts.iter().map(|&start| start as usize) {
            while corpus.tokens_of(segment).end <= start {
                segment += 1;
            }
            let within = corpus.in_document(segment, start.saturating_sub(DEPTH)..start + length + DEPTH);
            let room = if step < 0 { start - within.start } else { within.end - start - offset as usize };
            lengths.push(room as u8);
        }
        Keys { stream: &corpus.tokens.stream, starts: &self.starts, offset, step, depth, lengths }
    }
}

impl Keys<'_> {
    #[inline(always)]
    fn get(&self, line: usize, place: usize) -> Option<usize> {
        let token =
            (self.starts[line] as usize).wrapping_add_signed(self.offset + self.step * place as isize);
        (place < self.lengths[line].into()).then(|| self.stream[token] as usize)
    }

    /// Whether each type is some line's key.
    fn used(&self, types: usize) -> Vec<bool> {
        let mut is_used = vec![false; types];
        for line in 0..self.starts.len() {
            (0..self.depth).filter_map(|place| self.get(line, place)).for_each(|id| is_used[id] = true);
        }
        is_used
    }

    fn sort_by(&self, place: usize, ranks: &[u32], lines: &[u32]) -> Vec<u32> {
        let last = ranks.len() as u32;
        let keys: Vec<u32> =
            (0..lines.len()).map(|line| self.get(line, place).map_or(last, |id| ranks[id])).collect();
        let mut next = vec![0; ranks.len() + 1];
        keys.iter().for_each(|&key| next[key as usize] += 1);
        next.iter_mut().fold(0, |sum, count| sum + std::mem::replace(count, sum));
        let mut sorted = vec![0; lines.len()];
        for &line in lines {
            let at: &mut u32 = &mut next[keys[line as usize] as usize];
            sorted[*at as usize] = line;
            *at += 1;
        }
        sorted
    }
}

/// Capitals and Latin accents only break ties, so that “árbol” comes before “zorro”.
fn sorting_key(word: &str) -> String {
    let plain =
        |c: char| PLAIN_LETTERS.get((c as usize).wrapping_sub('à' as usize)).map_or(c, |&plain| plain.into());
    let mut key = String::with_capacity(2 * word.len() + 1);
    normalise(word, true).chars().for_each(|c| key.push(plain(c)));
    // So that a word comes before those that it begins.
    key.push('\0');
    key + word
}

/// By a heap, which unlike a sort can pause, and adds little to the download.
async fn alphabetical_ranks(types: &Labels, is_used: &[bool], pace: &Pace) -> Vec<u32> {
    let mut heap = BinaryHeap::new();
    for id in (0..types.len()).filter(|&id| is_used[id]) {
        heap.push((sorting_key(types.get(id)), id));
    }
    let mut ranks = vec![0; types.len()];
    while let Some((_, id)) = heap.pop() {
        ranks[id] = heap.len() as u32;
        if heap.len() % 4096 == 0 {
            pace.breathe().await;
        }
    }
    ranks
}
