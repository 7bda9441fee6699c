//! Walks the corpus, epoch after epoch, and draws each step's words.

use std::rc::Rc;

use rand::{Rng, RngExt};
use rand_distr::weighted::WeightedAliasIndex;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::step::Example;
use super::{Batch, Plan};
use crate::text::Corpus;

const NOISE_POWER: f64 = 0.75;

/// The chance that subsampling keeps a word that makes up `share` of the text.
pub fn keep_probability(share: f64, threshold: f64) -> f64 {
    if threshold == 0.0 { 1.0 } else { ((threshold / share).sqrt() + threshold / share).min(1.0) }
}

struct Sampling {
    keep_up_to: Vec<u32>,
    noise: WeightedAliasIndex<f32>,
}

#[derive(Clone)]
pub struct Walk {
    corpus: Rc<Corpus>,
    plan: Plan,
    sampling: Rc<Sampling>,
    random: Xoshiro256PlusPlus,
    epoch: u32,
    next_segment: usize,
    /// The positions in the current segment that subsampling kept.
    kept: Vec<u32>,
    next_centre: usize,
    centre: u32,
    /// The centre's context words that are still to be used, last first.
    contexts: Vec<u32>,
}

impl Walk {
    pub fn new(corpus: Rc<Corpus>, plan: Plan, random: Xoshiro256PlusPlus) -> Self {
        let counts = corpus.counts.iter().map(|&count| f64::from(count));
        let keep = |count: f64| keep_probability(count / corpus.stream.len() as f64, plan.subsample);
        let sampling = Sampling {
            keep_up_to: counts.clone().map(|count| (keep(count) * f64::from(u32::MAX)) as u32).collect(),
            noise: WeightedAliasIndex::new(counts.map(|count| count.powf(NOISE_POWER) as f32).collect())
                .expect("every word has a positive count"),
        };
        Self {
            corpus,
            plan,
            sampling: Rc::new(sampling),
            random,
            epoch: 0,
            next_segment: 0,
            kept: Vec::new(),
            next_centre: 0,
            centre: 0,
            contexts: Vec::new(),
        }
    }

    /// The words of text passed so far, over all epochs.
    pub fn words_read(&self) -> u64 {
        u64::from(self.epoch) * self.corpus.stream.len() as u64 + u64::from(self.centre)
    }

    pub fn is_over(&self) -> bool {
        self.epoch == self.plan.epochs
    }

    /// Fills in the next example. Gives false if it only moved on in the text, which callers must allow for so
    /// that they can pause even where nothing is trained.
    pub fn draw(&mut self, example: &mut Example) -> bool {
        if self.contexts.is_empty() && !self.next_window() {
            return false;
        }
        let centre = self.corpus.stream[self.centre as usize];
        example.words_read = self.words_read();
        example.inputs.clear();
        let real = match self.plan.batch {
            Batch::Pair => {
                example.inputs.push(centre);
                self.contexts.pop().expect("a window has a context word")
            }
            Batch::Window => {
                std::mem::swap(&mut example.inputs, &mut self.contexts);
                centre
            }
        };
        example.outputs.clear();
        example.outputs.push(real);
        for _ in 0..self.plan.negatives {
            // As in word2vec, a draw of the real word is skipped. Drawing again would never end on one word.
            let noise = self.random.sample(&self.sampling.noise) as u32;
            if noise != real {
                example.outputs.push(noise);
            }
        }
        true
    }

    fn next_window(&mut self) -> bool {
        let Some(&position) = self.kept.get(self.next_centre) else {
            self.next_segment();
            return false;
        };
        let radius = self.random.random_range(1..=self.plan.window) as usize;
        let (before, after) = (&self.kept[..self.next_centre], &self.kept[self.next_centre + 1..]);
        let (before, after) =
            (&before[before.len().saturating_sub(radius)..], &after[..radius.min(after.len())]);
        self.contexts.extend(before.iter().chain(after).rev().map(|&at| self.corpus.stream[at as usize]));
        self.centre = position;
        self.next_centre += 1;
        !self.contexts.is_empty()
    }

    fn next_segment(&mut self) {
        self.kept.clear();
        self.next_centre = 0;
        if self.next_segment == self.corpus.segments.len() {
            (self.epoch, self.next_segment, self.centre) = (self.epoch + 1, 0, 0);
            return;
        }
        for position in self.corpus.positions(self.next_segment) {
            if self.random.next_u32() <= self.sampling.keep_up_to[self.corpus.stream[position] as usize] {
                self.kept.push(position as u32);
            }
        }
        self.next_segment += 1;
    }
}
