//! Seeded draws.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro128PlusPlus;

pub struct Shuffler(Xoshiro128PlusPlus);

impl Shuffler {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    /// Moves `count` of the items, or all if there are fewer, to the front in a random order.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        // In `u32`, so that 32-bit and 64-bit builds draw the same.
        (0..count).for_each(|at| items.swap(at, self.0.random_range(at as u32..items.len() as u32) as usize));
        &items[..count]
    }
}
