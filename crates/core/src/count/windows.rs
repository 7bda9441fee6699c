//! Hands out the neighbours of each word in turn.
//!
//! Fetching them from wherever the word occurs would wait for memory every time. So the corpus is read from
//! end to end, a few times, and each reading copies out the windows of as many words as there is room for.

use std::array::from_fn;
use std::ops::Range;

use bytemuck::cast;
use wide::{i32x4, u32x4};

use crate::pace::Effort;
use crate::text::Corpus;
use crate::{Pace, Task};

const BLOCK: usize = 1 << 12;

pub(super) struct Windows<'a> {
    corpus: &'a Corpus,
    edges: Edges,
    radius: usize,
    /// How many words are contexts. It also stands for any other word, and for a place past a boundary.
    outside: u32,
    /// Only every so many words are wanted. A power of two.
    stride: usize,
    margined: Vec<u32>,
    room: Vec<u32>,
    /// The words that are in `room`, and where each one's windows end.
    gathered: Range<usize>,
    ends: Vec<u32>,
    effort: Effort,
    done: usize,
}

impl<'a> Windows<'a> {
    pub fn new(corpus: &'a Corpus, radius: usize, contexts: usize, stride: usize) -> Self {
        let words = corpus.stream.len();
        Self {
            corpus,
            edges: Edges::new(corpus),
            radius,
            outside: contexts as u32,
            stride,
            margined: vec![0; words.min(BLOCK) + 2 * radius + 4],
            room: vec![0; words.max(words.min(BLOCK) * 2 * radius)],
            gathered: 0..0,
            ends: vec![0; corpus.counts.len()],
            effort: Effort::default(),
            done: 0,
        }
    }

    /// Calls `take` with all of a word's windows, some at a time. Words must come in ascending order.
    ///
    /// A window lists the words around its centre from left to right.
    pub async fn of(&mut self, word: usize, pace: &Pace, take: &mut dyn FnMut(&[u32])) {
        let corpus = self.corpus;
        let width = 2 * self.radius;
        let count = corpus.counts[word] as usize;
        self.done += count * self.stride;
        if count > self.room.len() / width {
            for start in (0..corpus.stream.len()).step_by(BLOCK) {
                self.ends[word] = 0;
                self.gather(start, word..word + 1);
                take(&self.room[..self.ends[word] as usize]);
                self.report(BLOCK, pace).await;
            }
            return;
        }
        if word >= self.gathered.end {
            self.gathered = word..self.share_out_room(word);
            for start in (0..corpus.stream.len()).step_by(BLOCK) {
                self.gather(start, self.gathered.clone());
                self.report(BLOCK, pace).await;
            }
        }
        let end = self.ends[word] as usize;
        for start in (end - count * width..end).step_by(BLOCK * width) {
            let batch = start..end.min(start + BLOCK * width);
            take(&self.room[batch.clone()]);
            self.report(batch.len(), pace).await;
        }
    }

    async fn report(&mut self, work: usize, pace: &Pace) {
        if self.effort.is_due(work) {
            let total = self.corpus.stream.len();
            pace.report(Task::Count, self.done.min(total), total).await;
        }
    }

    /// Gives each word from `first` on its place, and tells the first that does not fit.
    fn share_out_room(&mut self, first: usize) -> usize {
        let counts = &self.corpus.counts;
        let width = 2 * self.radius;
        let mut used = 0;
        for word in (first..counts.len()).step_by(self.stride) {
            if counts[word] as usize > (self.room.len() - used) / width {
                return word;
            }
            self.ends[word] = used as u32;
            used += counts[word] as usize * width;
        }
        counts.len()
    }

    /// Copies out the windows that these words have in one block of the corpus.
    #[inline(never)]
    fn gather(&mut self, start: usize, words: Range<usize>) {
        let stream = &self.corpus.stream[..];
        let (radius, width) = (self.radius, 2 * self.radius);
        let outside = u32x4::splat(self.outside);
        let block = &stream[start..stream.len().min(start + BLOCK)];
        // The block with margins, so that four words can be read at once wherever a window starts.
        let (from, to) = (start.saturating_sub(radius), stream.len().min(start + BLOCK + radius));
        self.margined[from + radius - start..][..to - from].copy_from_slice(&stream[from..to]);
        for at in places_of(block, words, self.stride) {
            let (left, right) = self.edges.reach(start + at);
            let [first, last] = [-(left as i32), right as i32].map(i32x4::splat);
            let end = &mut self.ends[block[at] as usize];
            let window = &mut self.room[*end as usize..][..width];
            *end += width as u32;
            // Without a branch: where a sentence ends cannot be predicted.
            let four = |slot: usize| {
                let five = &self.margined[at + slot..][..5];
                let [here, next] = [0, 1].map(|skip| u32x4::from_array(from_fn(|lane| five[skip + lane])));
                let offsets = i32x4::from_array([0, 1, 2, 3]) + (slot as i32 - radius as i32);
                let is_before: u32x4 = cast(offsets.simd_lt(i32x4::ZERO));
                let is_inside: u32x4 = cast(!offsets.simd_lt(first) & offsets.simd_lt(last));
                is_inside.select(is_before.select(here, next).min(outside), outside).to_array()
            };
            let (fours, pair) = window.as_chunks_mut::<4>();
            fours.iter_mut().enumerate().for_each(|(index, words)| *words = four(4 * index));
            if let Some(pair) = pair.first_chunk_mut::<2>() {
                let [a, b, ..] = four(width - 2);
                *pair = [a, b];
            }
        }
    }
}

/// Where `block` has every `stride`th of these words.
#[inline(always)]
fn places_of(block: &[u32], words: Range<usize>, stride: usize) -> impl Iterator<Item = usize> {
    let [first, length, between] =
        [words.start, words.len(), stride - 1].map(|number| u32x4::splat(number as u32));
    let wanted = move |ids: &[u32; 64]| {
        ids.as_chunks::<4>().0.iter().enumerate().fold(0, |bits, (at, &four)| {
            let offsets = u32x4::from_array(four) - first;
            let is_wanted = offsets.simd_lt(length) & (offsets & between).simd_eq(u32x4::ZERO);
            bits | u64::from(is_wanted.to_bitmask()) << (4 * at)
        })
    };
    let mut next = 0;
    let mut bits = 0_u64;
    std::iter::from_fn(move || {
        while bits == 0 {
            let rest = block.get(next..)?;
            bits = match rest.first_chunk() {
                Some(ids) => wanted(ids),
                None => wanted(&std::array::from_fn(|at| rest.get(at).copied().unwrap_or(u32::MAX))),
            };
            next += 64;
        }
        let at = next - 64 + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(at)
    })
}

/// A bit for each position that starts a segment: [`Corpus::window`] without the binary search.
struct Edges(Vec<u8>);

impl Edges {
    /// Eight bytes read at any bit offset hold this many whole bits, which is more than the widest window needs.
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
    #[inline(always)]
    fn before(&self, end: usize) -> u64 {
        let bytes = self.0[end / 8..][..8].try_into().expect("eight bytes");
        (u64::from_le_bytes(bytes) >> (end % 8)) << (64 - Self::REACH)
    }

    /// How many words the segment has to the left and to the right, as far as `REACH`.
    #[inline(always)]
    fn reach(&self, position: usize) -> (usize, usize) {
        let right = self.before(position + 1 + Self::REACH) >> (64 - Self::REACH);
        (self.before(position + 1).leading_zeros() as usize, right.trailing_zeros() as usize)
    }
}
