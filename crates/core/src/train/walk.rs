//! Walks the corpus, epoch after epoch, and draws each step's words.

use std::rc::Rc;

use rand::{Rng, RngExt};
use rand_distr::weighted::WeightedAliasIndex;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Architecture, Batch, Output, Plan, Setup};
use crate::text::Corpus;

const NOISE_POWER: f64 = 0.75;
const CENTRES_SHARING_NOISE: u32 = 4;

pub struct Sampling {
    keep_up_to: Vec<u32>,
    keep_sentence_up_to: u32,
    pub noise_probabilities: Vec<f64>,
    noise: WeightedAliasIndex<f32>,
}

impl Sampling {
    pub fn new(corpus: &Corpus, plan: &Plan) -> Self {
        let (counts, total) =
            (corpus.counts.iter().map(|&count| f64::from(count)), corpus.stream.len() as f64);
        let threshold = |probability: f64| (probability * f64::from(u32::MAX)) as u32;
        let keep = |ratio: f64| if ratio == 0.0 { 1.0 } else { ratio.sqrt() + ratio };
        let weights: Vec<f64> = counts.clone().map(|count| count.powf(NOISE_POWER)).collect();
        let sum: f64 = weights.iter().sum();
        Self {
            keep_up_to: counts.map(|count| threshold(keep(plan.subsample * total / count))).collect(),
            keep_sentence_up_to: threshold(plan.most_words.map_or(1.0, |most| most as f64 / total)),
            noise: WeightedAliasIndex::new(weights.iter().map(|&weight| weight as f32).collect())
                .expect("counts are positive"),
            noise_probabilities: weights.iter().map(|weight| weight / sum).collect(),
        }
    }

    pub fn keep_probability(&self, word: usize) -> f64 {
        f64::from(self.keep_up_to[word]) / f64::from(u32::MAX)
    }
}

/// The words of one step.
#[derive(Clone, Debug, Default)]
pub struct Example {
    pub inputs: Vec<u32>,
    /// The real word and then the noise words; with a softmax, only real words.
    pub outputs: Vec<u32>,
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

    /// Says where in the text the example is.
    pub fn locate(&self, working: &mut super::Working) {
        working.centre = self.centre as usize;
        working.window = self.window.iter().map(|&position| position as usize).collect();
        working.used =
            self.partner.map_or_else(|| working.window.clone(), |position| vec![position as usize]);
    }
}

#[derive(Clone)]
pub struct Walk {
    setup: Rc<Setup>,
    random: Xoshiro256PlusPlus,
    epoch: u32,
    next_segment: usize,
    /// The positions in the current segment that subsampling kept.
    kept: Vec<u32>,
    next_centre: usize,
    window: Vec<u32>,
    /// How many of the window's words have been used.
    used: usize,
    noise: Vec<u32>,
    noise_uses_left: u32,
    pub visits: Vec<u32>,
}

impl Walk {
    pub fn new(setup: Rc<Setup>) -> Self {
        Self {
            random: setup.plan.random(1),
            epoch: 0,
            next_segment: 0,
            kept: Vec::new(),
            next_centre: 0,
            window: Vec::new(),
            used: 0,
            noise: Vec::new(),
            noise_uses_left: 0,
            visits: vec![0; setup.corpus.words.len()],
            setup,
        }
    }

    pub fn is_over(&self) -> bool {
        self.epoch == self.setup.plan.epochs
    }

    /// Fills in the next example, or gives false if it only moved on in the text.
    pub fn draw(&mut self, example: &mut Example) -> bool {
        if self.is_over() || (self.used == self.window.len() && !self.next_window()) {
            return false;
        }
        let (plan, stream) = (&self.setup.plan, &self.setup.corpus.stream[..]);
        (example.epoch, example.centre) = (self.epoch, self.kept[self.next_centre - 1]);
        example.window.clear();
        example.window.extend(self.window.iter().copied());
        let is_pair = plan.architecture == Architecture::SkipGram && plan.batch == Batch::Pair;
        example.partner = is_pair.then(|| self.window[self.used]);
        let contexts = &self.window[self.used..if is_pair { self.used + 1 } else { self.window.len() }];
        self.used += contexts.len();

        // One softmax serves a whole window only if the centre is the input.
        let centre_is_input =
            is_pair || (plan.architecture == Architecture::SkipGram && plan.output == Output::Softmax);
        let Example { inputs, outputs, .. } = example;
        let (for_centre, for_contexts) = if centre_is_input { (inputs, outputs) } else { (outputs, inputs) };
        for_centre.clear();
        for_centre.push(stream[example.centre as usize]);
        for_contexts.clear();
        for_contexts.extend(contexts.iter().map(|&position| stream[position as usize]));
        if !plan.uses_softmax() {
            self.add_noise(&mut example.outputs);
        }
        true
    }

    fn add_noise(&mut self, outputs: &mut Vec<u32>) {
        let Setup { plan, sampling, .. } = &*self.setup;
        if self.noise_uses_left == 0 {
            let is_shared = plan.architecture == Architecture::Cbow && plan.batch == Batch::Window;
            self.noise_uses_left = if is_shared { CENTRES_SHARING_NOISE } else { 1 };
            self.noise.clear();
            self.noise.extend((0..plan.negatives).map(|_| self.random.sample(&sampling.noise) as u32));
        }
        self.noise_uses_left -= 1;
        // As in word2vec, a draw of the real word is skipped. Drawing again would never end on one word.
        let real = outputs[0];
        outputs.extend(self.noise.iter().filter(|&&word| word != real));
    }

    fn next_window(&mut self) -> bool {
        let Some(&centre) = self.kept.get(self.next_centre) else {
            self.next_segment();
            return false;
        };
        let looks_back_only = matches!(self.setup.plan.architecture, Architecture::Bengio(_));
        let most = self.setup.plan.window;
        let radius = if looks_back_only { most } else { self.random.random_range(1..=most) } as usize;
        let (before, after) = (&self.kept[..self.next_centre], &self.kept[self.next_centre + 1..]);
        self.window.clear();
        self.window.extend(before[before.len().saturating_sub(radius)..].iter().copied());
        self.window.extend(after.iter().take(if looks_back_only { 0 } else { radius }).copied());
        (self.used, self.next_centre) = (0, self.next_centre + 1);
        // A language model also predicts a sentence's first word.
        let is_trained = looks_back_only || !self.window.is_empty();
        let visits = &mut self.visits[self.setup.corpus.stream[centre as usize] as usize];
        *visits = visits.saturating_add(is_trained.into());
        is_trained
    }

    fn next_segment(&mut self) {
        let Setup { corpus, sampling, .. } = &*self.setup;
        self.kept.clear();
        self.next_centre = 0;
        if self.next_segment == corpus.segments.len() {
            (self.epoch, self.next_segment) = (self.epoch + 1, 0);
            return;
        }
        let positions = corpus.positions(self.next_segment);
        self.next_segment += 1;
        // A long segment is kept or skipped in stretches, or a text of one line would be all or nothing.
        for start in positions.clone().step_by(1000) {
            if self.random.next_u32() <= sampling.keep_sentence_up_to {
                let mut keeps = |&position: &usize| {
                    self.random.next_u32() <= sampling.keep_up_to[corpus.stream[position] as usize]
                };
                self.kept.extend(
                    (start..positions.end.min(start + 1000))
                        .filter(&mut keeps)
                        .map(|position| position as u32),
                );
            }
        }
    }
}
