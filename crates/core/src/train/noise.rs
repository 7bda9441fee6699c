//! Where noise words come from.
//!
//! A noise word's row is rarely in the processor's cache, and fetching it costs more than using it. So for windows,
//! a pool of words is drawn and gone through several times. Its uses lie far enough apart to meet different words.

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;
use wide::u32x4;

use super::Batch;
use super::alias::Alias;

const POOL: usize = 256;
const LAPS: usize = 4;

#[derive(Clone)]
pub struct Noise {
    /// How many words are drawn at a time, and how many are taken before the next draw.
    sizes: (usize, usize),
    pool: Vec<u32>,
    taken: usize,
    /// Words that have been drawn since a learner last emptied this, up to a pool or two.
    pub fresh: Vec<u32>,
}

impl Noise {
    pub fn new(batch: Batch) -> Self {
        let sizes = if batch == Batch::Window { (POOL, POOL * LAPS) } else { (1, 1) };
        Self { sizes, pool: Vec::new(), taken: sizes.1, fresh: Vec::new() }
    }

    /// Adds `each` noise words for each real word in `outputs`.
    #[inline(always)]
    pub fn add_to(
        &mut self,
        outputs: &mut Vec<u32>,
        each: u32,
        weights: &Alias,
        random: &mut Xoshiro256PlusPlus,
    ) {
        for real in 0..outputs.len() {
            let real = outputs[real];
            let start = self.taken % POOL;
            let each = each as usize;
            let before = outputs.len();
            let whole =
                self.pool.get(start..start + each.next_multiple_of(4)).filter(|_| self.taken < self.sizes.1);
            // Nearly always, the next few words of the pool can be taken as they are, four at a time.
            if let Some(words) = whole {
                let mut is_real = u32x4::ZERO;
                for &four in words.as_chunks::<4>().0 {
                    is_real |= u32x4::from_array(four).simd_eq(u32x4::splat(real));
                    outputs.extend_from_slice(&four);
                }
                if !is_real.any() {
                    outputs.truncate(before + each);
                    self.taken += each;
                    continue;
                }
                outputs.truncate(before);
            }
            for _ in 0..each {
                if self.taken == self.sizes.1 {
                    self.draw(weights, random);
                }
                let word = self.pool[self.taken % POOL];
                self.taken += 1;
                // As in word2vec, a draw of the real word is skipped. Drawing again would never end on one word.
                if word != real {
                    outputs.push(word);
                }
            }
        }
    }

    #[inline(never)]
    fn draw(&mut self, weights: &Alias, random: &mut Xoshiro256PlusPlus) {
        self.pool.clear();
        self.pool.extend((0..self.sizes.0).map(|_| weights.pick(random.next_u32(), random.next_u32())));
        self.fresh.truncate(POOL);
        self.fresh.extend(&self.pool);
        self.taken = 0;
    }
}
