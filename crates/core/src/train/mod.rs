//! Skip-gram with negative sampling.
//!
//! A [`Trainer`] can stop after any step and go on later, and the model after N steps depends only on the
//! corpus, the [`Plan`] and N.

mod kernel;
mod rows;
mod step;
mod walk;

use std::ops::Range;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
pub use rows::Rows;
pub use step::{Example, Network};
use walk::Walk;

use crate::pace::Effort;
use crate::space::Dense;
use crate::text::Corpus;
use crate::{Error, Footprint, Pace, Progress, Result, Task};

const LOOK_AHEAD: usize = 16;
const CURVE_POINTS: usize = 100;
/// The rate never falls below this share of where it began.
const FINAL_RATE: f64 = 1e-4;
/// The loss needs logarithms, so the fast batch measures it on one step in this many.
const WINDOW_LOSS_INTERVAL: u64 = 64;
/// A mean loss per output this large means that the scores have run away.
const RUNAWAY_LOSS: f64 = 100.0;
const MOST_PARAMETERS: u64 = 300_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Batch {
    /// The textbook step: the centre word predicts one context word.
    Pair,
    /// A window's words all predict its centre, against one shared set of noise words.
    Window,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub dimensions: usize,
    pub window: u32,
    pub negatives: u32,
    pub epochs: u32,
    pub subsample: f64,
    pub learning_rate: f64,
    pub batch: Batch,
    pub seed: u32,
}

#[derive(Clone, Copy, Default)]
struct Stretch {
    loss: f64,
    pairs: u64,
    first_step: u64,
}

#[derive(Clone)]
pub struct Trainer {
    corpus: Rc<Corpus>,
    plan: Plan,
    walk: Walk,
    network: Network,
    /// Examples are drawn a few steps early, so that their rows can be fetched together.
    examples: [Example; LOOK_AHEAD],
    waiting: Range<usize>,
    words_read: u64,
    steps: u64,
    /// The loss over each hundredth of the run.
    curve: Vec<Stretch>,
    /// Once training has diverged, the step of the last good model.
    last_good: Option<u64>,
}

impl Trainer {
    pub fn new(corpus: Rc<Corpus>, plan: Plan) -> Result<Self> {
        if !corpus.has_pairs() {
            return Err(Error::NoPairs);
        }
        let words = corpus.words.len();
        if 2 * words as u64 * plan.dimensions as u64 > MOST_PARAMETERS {
            return Err(Error::TooLarge(format!(
                "{words} words of {} dimensions would not fit in memory. Raise the minimum count or use fewer dimensions.",
                plan.dimensions
            )));
        }
        let mut random = Xoshiro256PlusPlus::seed_from_u64(plan.seed.into());
        let bound = (plan.dimensions as f32).recip();
        let inputs = Rows::from_fn(words, plan.dimensions, || random.random_range(-bound..bound));
        Ok(Self {
            network: Network::new(inputs, Rows::zeros(words, plan.dimensions)),
            walk: Walk::new(corpus.clone(), plan, random),
            examples: Default::default(),
            waiting: 0..0,
            words_read: 0,
            steps: 0,
            curve: Vec::new(),
            last_good: None,
            corpus,
            plan,
        })
    }

    /// Trains until `steps` steps have been taken in all, or to the end.
    pub async fn advance(&mut self, steps: u64, pace: &Pace) -> Result<()> {
        while self.steps < steps && !self.is_finished() {
            self.run_briefly(steps)?;
            let done = self.words_read as f64;
            pace.report_progress(Progress { task: Task::Train, done, total: self.words_in_all() }).await;
        }
        if self.steps == 0 && self.has_read_all() {
            let reason =
                "Subsampling dropped so many words that no training pairs were left. Set subsample to 0.";
            return Err(Error::Setting(reason.into()));
        }
        Ok(())
    }

    #[inline(never)]
    fn run_briefly(&mut self, steps: u64) -> Result<()> {
        let (mut effort, mut work) = (Effort::default(), 0);
        while self.steps < steps && !self.is_finished() && !effort.is_due(work) {
            work = LOOK_AHEAD;
            if let Some(next) = self.waiting.next() {
                work += self.examples[next].size() * self.plan.dimensions / 64;
                self.step(next)?;
            } else {
                self.draw_ahead();
            }
        }
        Ok(())
    }

    fn draw_ahead(&mut self) {
        self.waiting = 0..0;
        for _ in 0..LOOK_AHEAD {
            self.waiting.end +=
                usize::from(!self.walk.is_over() && self.walk.draw(&mut self.examples[self.waiting.end]));
        }
        self.network.warm(&self.examples[self.waiting.clone()]);
    }

    fn step(&mut self, next: usize) -> Result<()> {
        let example = &self.examples[next];
        self.words_read = example.words_read;
        self.network.step(example, self.rate() as f32);
        self.steps += 1;
        if self.plan.batch == Batch::Window
            && self.corpus.stream.len() > 1 << 16
            && self.steps % WINDOW_LOSS_INTERVAL != 1
        {
            return Ok(());
        }
        let (loss, pairs) = (self.network.last_loss(example), example.inputs.len());
        if loss.is_nan() || loss > RUNAWAY_LOSS * example.size() as f64 {
            // Training repeats exactly, so going back needs no copy of the model: start again and stop sooner.
            let last_good = self.curve.iter().rev().nth(1).map_or(0, |stretch| stretch.first_step);
            *self = Self { last_good: Some(last_good), ..Self::new(self.corpus.clone(), self.plan)? };
            return Ok(());
        }
        let at = ((self.share_done() * CURVE_POINTS as f64) as usize).min(CURVE_POINTS - 1);
        self.curve.resize(at + 1, Stretch { first_step: self.steps - 1, ..Stretch::default() });
        self.curve[at].loss += loss;
        self.curve[at].pairs += pairs as u64;
        Ok(())
    }

    fn words_in_all(&self) -> f64 {
        f64::from(self.plan.epochs) * self.corpus.stream.len() as f64
    }

    pub fn share_done(&self) -> f64 {
        if self.has_read_all() { 1.0 } else { self.words_read as f64 / self.words_in_all() }
    }

    /// The learning rate now: it falls in a straight line.
    pub fn rate(&self) -> f64 {
        self.plan.learning_rate * (1.0 - self.words_read as f64 / self.words_in_all()).max(FINAL_RATE)
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    fn has_read_all(&self) -> bool {
        self.walk.is_over() && self.waiting.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.has_read_all() || self.last_good == Some(self.steps)
    }

    /// Why training ended early, if it did.
    pub fn stopped_early(&self) -> Option<String> {
        self.last_good.map(|steps| {
            let kept = if steps == 0 { "its starting vectors".into() } else { format!("the model from step {steps}") };
            format!("Training diverged: the loss ran away, so it stopped and kept {kept}. Lower the learning rate.")
        })
    }

    /// The mean loss per pair against the epoch.
    pub fn loss_curve(&self) -> Vec<[f64; 2]> {
        let epoch = |at: usize| {
            ((at + 1) as f64 / CURVE_POINTS as f64).min(self.share_done()) * f64::from(self.plan.epochs)
        };
        let measured = self.curve.iter().enumerate().filter(|(_, stretch)| stretch.pairs > 0);
        measured.map(|(at, stretch)| [epoch(at), stretch.loss / stretch.pairs as f64]).collect()
    }

    /// A copy of the word vectors as they are now.
    pub fn vectors(&self) -> Dense {
        let mut numbers = Vec::with_capacity(self.corpus.words.len() * self.plan.dimensions);
        (0..self.corpus.words.len()).for_each(|word| numbers.extend(self.network.inputs.get(word)));
        Dense::new(self.corpus.words.clone(), self.plan.dimensions, numbers)
    }
}

impl Footprint for Trainer {
    fn bytes(&self) -> usize {
        self.network.inputs.bytes() + self.network.outputs.bytes()
    }
}
