//! Remembers short spellings, so that most words cost one memory read instead of normalising and hashing.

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
    pub fn new(text_bytes: usize) -> Self {
        Self(vec![Slot::default(); (text_bytes / 16).clamp(16, 1 << 19).next_power_of_two()])
    }

    /// The slot of the word in the first `length` bytes of `text`, and what that holds if the word is in it.
    #[inline(always)]
    fn locate(&self, text: &[u8], length: usize) -> Option<(usize, u64, u32)> {
        let (Some(bytes), 1..=LONGEST) = (text.first_chunk::<LONGEST>(), length) else { return None };
        let head = u64::from_le_bytes(*bytes.first_chunk().expect("eight of twelve"))
            & (u64::MAX >> (64 - 8 * length.min(8)));
        let tail = u32::from_le_bytes(*bytes.last_chunk().expect("four of twelve"));
        let tail = tail & ((1_u64 << (8 * length.saturating_sub(8))) - 1) as u32;
        let hash = (head ^ u64::from(tail).rotate_left(13)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 45;
        Some((hash as usize & (self.0.len() - 1), head, tail))
    }

    /// Brings a word's slot into the processor's cache.
    #[inline(always)]
    pub fn peek(&self, text: &[u8], length: usize) -> u32 {
        self.locate(text, length).map_or(0, |(at, ..)| self.0[at].id)
    }

    #[inline(always)]
    pub fn get(&mut self, text: &[u8], length: usize, look_up: impl FnOnce() -> u32) -> u32 {
        let Some((at, head, tail)) = self.locate(text, length) else { return look_up() };
        let slot = &mut self.0[at];
        if (slot.head, slot.tail) != (head, tail) {
            *slot = Slot { head, tail, id: look_up() };
        }
        slot.id
    }
}
