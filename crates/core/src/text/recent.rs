//! Remembers short spellings, so that most words cost one memory read instead of normalising and hashing.

use std::ops::Range;

const LONGEST: usize = 12;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The spelling's bytes, padded with zeros.
    head: u64,
    tail: u32,
    id: u32,
}

/// A cache with one slot per hash value: a collision only costs a look-up.
pub struct Recent(Vec<Slot>);

impl Recent {
    pub const MISSING: u32 = u32::MAX;

    pub fn new(text_bytes: usize) -> Self {
        Self(vec![Slot::default(); (text_bytes / 16).clamp(16, 1 << 19).next_power_of_two()])
    }

    /// A word's slot, and the spelling that is there if the word is. A long word's spelling matches none.
    #[inline(always)]
    fn locate(&self, text: &[u8], word: &Range<usize>) -> (usize, Option<(u64, u32)>) {
        let Some(bytes) = text[word.start..].first_chunk::<LONGEST>() else { return (0, None) };
        let length = word.end - word.start;
        let head = u64::from_le_bytes(*bytes.first_chunk().expect("eight of twelve"))
            & (u64::MAX >> (64 - 8 * length.clamp(1, 8)));
        let tail = u32::from_le_bytes(*bytes.last_chunk().expect("four of twelve"));
        let tail = tail & ((1_u64 << (8 * (length.clamp(8, LONGEST) - 8))) - 1) as u32;
        let hash = (head ^ u64::from(tail).rotate_left(13)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 45;
        (hash as usize & (self.0.len() - 1), (1..=LONGEST).contains(&length).then_some((head, tail)))
    }

    /// Nothing here branches on what is in the slot, so the processor can wait for many slots at once.
    #[inline(always)]
    pub fn find(&self, text: &[u8], word: &Range<usize>) -> u32 {
        let (at, spelling) = self.locate(text, word);
        let Slot { head, tail, id } = self.0[at];
        let wanted = spelling.unwrap_or_default();
        id | u32::from(spelling.is_none() | (head != wanted.0) | (tail != wanted.1)).wrapping_neg()
    }

    pub fn remember(&mut self, text: &[u8], word: &Range<usize>, id: u32) {
        if let (at, Some((head, tail))) = self.locate(text, word) {
            self.0[at] = Slot { head, tail, id };
        }
    }
}
