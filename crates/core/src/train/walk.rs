//! Walks the corpus, epoch after epoch, and draws each step's words.

use std::array::from_fn;
use std::ops::Range;
use std::rc::Rc;

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;
use wide::i32x4;

use super::alias::below;
use super::noise::Noise;
use super::{Place, Setup};
use crate::text::Corpus;

/// The words of one step.
#[derive(Clone, Debug, Default)]
pub struct Example {
    pub inputs: Vec<u32>,
    /// The real words and then, unless there is a softmax, the noise words.
    pub outputs: Vec<u32>,
    pub reals: usize,
    pub epoch: u32,
    /// Positions in the corpus.
    pub centre: u32,
    pub window: Vec<u32>,
    /// The one context word that a single pair uses.
    pub partner: Option<u32>,
}

impl Example {
    pub fn epochs_before(&self, corpus: &Corpus) -> f64 {
        f64::from(self.epoch) + f64::from(self.centre) / corpus.stream.len() as f64
    }

    pub fn place(&self) -> Place {
        let window: Vec<usize> = self.window.iter().map(|&position| position as usize).collect();
        let used = self.partner.map_or_else(|| window.clone(), |position| vec![position as usize]);
        Place { centre: self.centre as usize, window, used }
    }
}

/// How a window becomes examples. By default, all of its words together predict the centre.
#[derive(Clone, Copy, Default)]
pub struct Framing {
    /// Each of the window's words makes an example of its own.
    pub is_pair: bool,
    pub centre_is_input: bool,
    /// The window is all of the words before the centre, and never shrinks.
    pub looks_back_only: bool,
}

#[derive(Clone)]
pub struct Walk {
    setup: Rc<Setup>,
    framing: Framing,
    random: Xoshiro256PlusPlus,
    epoch: u32,
    next_segment: usize,
    /// How many words of the current segment subsampling kept.
    kept: usize,
    /// Those words, and where they are in the corpus. Both have room to spare for `around`.
    words: Vec<u32>,
    positions: Vec<u32>,
    next_centre: usize,
    /// In `words`, the centre included.
    window: Range<usize>,
    /// How many of the window's words have been used.
    used: usize,
    pub noise: Noise,
    pub visits: Vec<u32>,
}

impl Walk {
    pub fn new(setup: Rc<Setup>, framing: Framing) -> Self {
        Self {
            random: setup.plan.random(1),
            epoch: 0,
            next_segment: 0,
            kept: 0,
            words: Vec::new(),
            positions: Vec::new(),
            next_centre: 0,
            window: 0..1,
            used: 0,
            noise: Noise::new(setup.plan.batch),
            visits: vec![0; setup.corpus.words.len()],
            setup,
            framing,
        }
    }

    pub fn is_over(&self) -> bool {
        self.epoch == self.setup.plan.epochs
    }

    /// Fills in the next example, or gives false if it only moved on in the text.
    #[inline(always)]
    pub fn draw(&mut self, example: &mut Example) -> bool {
        if self.is_over() || (self.used + 1 == self.window.len() && !self.next_window()) {
            return false;
        }
        let plan = &self.setup.plan;
        let centre = self.next_centre - 1;
        example.epoch = self.epoch;
        example.centre = self.positions[centre];
        let Framing { is_pair, centre_is_input, .. } = self.framing;
        let Example { inputs, outputs, window, .. } = example;
        let (for_centre, for_contexts) = if centre_is_input { (inputs, outputs) } else { (outputs, inputs) };
        for_centre.clear();
        for_centre.push(self.words[centre]);
        self.around(centre, &self.positions, window);
        self.around(centre, &self.words, for_contexts);
        example.partner = is_pair.then(|| window[self.used]);
        if is_pair {
            for_contexts[0] = for_contexts[self.used];
            for_contexts.truncate(1);
        }
        self.used += for_contexts.len();
        example.reals = example.outputs.len();
        if self.setup.abilities.draws_noise {
            self.noise.add_to(
                &mut example.outputs,
                plan.negatives,
                &self.setup.sampling.noise,
                &mut self.random,
            );
        }
        true
    }

    /// Copies the window's part of `list`, without the centre.
    #[inline(always)]
    fn around(&self, centre: usize, list: &[u32], into: &mut Vec<u32>) {
        into.clear();
        // Always the widest window, and then cut short: a loop of a random length would be mispredicted.
        for four in 0..self.setup.plan.window.div_ceil(2) as usize {
            let at = self.window.start + 4 * four;
            let five = &list[at..at + 5];
            let [here, next] = [0, 1].map(|skip| i32x4::from_array(from_fn(|lane| five[skip + lane] as i32)));
            let is_before = i32x4::from_array([0, 1, 2, 3]).simd_lt(i32x4::splat(centre as i32 - at as i32));
            into.extend_from_slice(&bytemuck::cast::<_, [u32; 4]>(is_before.select(here, next)));
        }
        into.truncate(self.window.len() - 1);
    }

    #[inline(always)]
    fn next_window(&mut self) -> bool {
        if self.next_centre == self.kept {
            self.next_segment();
            return false;
        }
        let centre = self.words[self.next_centre];
        let looks_back_only = self.framing.looks_back_only;
        let most = self.setup.plan.window;
        let radius = if looks_back_only { most } else { 1 + below(self.random.next_u32(), most) } as usize;
        let end = self.kept.min(self.next_centre + 1 + if looks_back_only { 0 } else { radius });
        self.window = self.next_centre.saturating_sub(radius)..end;
        self.used = 0;
        self.next_centre += 1;
        // A language model also predicts a sentence's first word.
        let is_trained = looks_back_only || self.window.len() > 1;
        let visits = &mut self.visits[centre as usize];
        *visits = visits.saturating_add(is_trained.into());
        is_trained
    }

    #[inline(never)]
    fn next_segment(&mut self) {
        let Setup { corpus, sampling, plan, .. } = &*self.setup;
        self.kept = 0;
        self.next_centre = 0;
        if self.next_segment == corpus.segments.len() {
            self.epoch += 1;
            self.next_segment = 0;
            return;
        }
        let positions = corpus.positions(self.next_segment);
        self.next_segment += 1;
        // A long segment is kept or skipped in stretches, or a text of one line would be all or nothing.
        for start in positions.clone().step_by(1000) {
            if self.random.next_u32() <= sampling.keep_sentence_up_to {
                let end = positions.end.min(start + 1000);
                let mut kept = self.kept;
                let room = self.words.len().max(kept + end - start + 2 * plan.window as usize + 4);
                self.words.resize(room, 0);
                self.positions.resize(room, 0);
                // Without a branch: whether a word stays cannot be predicted.
                for (position, &word) in (start as u32..).zip(&corpus.stream[start..end]) {
                    self.words[kept] = word;
                    self.positions[kept] = position;
                    kept += usize::from(self.random.next_u32() <= sampling.keep_up_to[word as usize]);
                }
                self.kept = kept;
            }
        }
    }
}
