mod recording;
mod saved;

use std::rc::Rc;

use super::learner::Learner;
use super::subwords::Composition;
use super::{Network, Setup};
use crate::pace::Effort;
use crate::space::{Dense, dot};
use crate::{Error, Pace, Progress, Result, Task};
pub use saved::Outcome;

const CURVE_POINTS: usize = 100;
/// The rate never falls below this share of where it began.
const FINAL_RATE: f64 = 1e-4;
/// The loss needs logarithms, so it is measured on about this many steps for each pass over the words.
const MEASUREMENTS: usize = 1 << 13;
/// A loss per prediction this large means that the scores have run away.
const RUNAWAY_LOSS: f64 = 1000.0;

/// Where to stop, if training does not end first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Until {
    Step(u64),
    /// The first step at or after this many epochs.
    Epoch(f64),
    End,
}

#[derive(Clone, Copy, Default)]
struct Stretch {
    loss: f64,
    predictions: usize,
    first_step: u64,
}

pub struct Trainer {
    pub setup: Rc<Setup>,
    learner: Box<dyn Learner>,
    steps: u64,
    next_measurement: u64,
    milliseconds: f64,
    /// The loss over each hundredth of the run.
    curve: Vec<Stretch>,
    /// Once training has diverged, the step of the last good model.
    last_good: Option<u64>,
    /// A run that was read back is over, and cannot be stepped.
    restored: Option<Rc<Outcome>>,
}

impl Clone for Trainer {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            learner: self.learner.boxed_clone(),
            curve: self.curve.clone(),
            restored: self.restored.clone(),
            ..*self
        }
    }
}

impl Trainer {
    pub fn new(setup: Rc<Setup>) -> Self {
        Self {
            learner: setup.start(),
            setup,
            steps: 0,
            next_measurement: 0,
            milliseconds: 0.0,
            curve: Vec::new(),
            last_good: None,
            restored: None,
        }
    }

    /// Whether this trainer can still get to `until`, or is there.
    pub fn is_before(&self, until: Until) -> bool {
        match until {
            Until::Step(steps) => self.steps <= steps,
            Until::Epoch(epoch) => self.steps == 0 || self.epoch() < epoch,
            Until::End => true,
        }
    }

    fn has_reached(&self, until: Until) -> bool {
        self.is_finished()
            || match until {
                Until::Step(steps) => self.steps >= steps,
                Until::Epoch(epoch) => self.epoch() >= epoch,
                Until::End => false,
            }
    }

    pub async fn advance(&mut self, until: Until, pace: &Pace) -> Result<()> {
        while !self.has_reached(until) {
            let start = pace.now();
            self.run_briefly(until);
            self.milliseconds += pace.now() - start;
            let words =
                self.setup.corpus.stream.len().min(self.setup.plan.most_words.unwrap_or(usize::MAX)) as f64;
            let done = self.epoch() * words;
            let total = f64::from(self.setup.plan.epochs) * words;
            pace.report_progress(Progress { task: Task::Train, done, total }).await;
        }
        if self.steps == 0 && self.learner.is_exhausted() {
            let reason = "Subsampling dropped so many words that no training pairs were left. \
                          Set subsampling (subsample) to 0.";
            return Err(Error::Setting(reason.into()));
        }
        Ok(())
    }

    #[inline(never)]
    fn run_briefly(&mut self, until: Until) {
        let mut effort = Effort::default();
        let mut work = 0;
        while !self.has_reached(until) && !effort.is_due(work) {
            work = if self.learner.draw() { 16 + self.step() / 64 } else { 256 };
        }
    }

    #[inline(always)]
    fn step(&mut self) -> usize {
        let work = self.learner.learn(self.rate() as f32);
        self.steps += 1;
        if self.steps >= self.next_measurement {
            // Steps of a whole sentence are few, and measuring is a small part of one.
            let words = if self.setup.abilities.reads_both_ways { 0 } else { self.setup.corpus.stream.len() };
            self.next_measurement = self.steps + ((words / MEASUREMENTS).min(250) | 1) as u64;
            self.measure();
        }
        work
    }

    #[inline(never)]
    fn measure(&mut self) {
        let loss = self.learner.loss();
        if loss.total.is_nan() || loss.total > RUNAWAY_LOSS * loss.predictions as f64 {
            // Training repeats exactly, so going back needs no copy of the model: start again and stop sooner.
            let last_good = self.curve.iter().rev().nth(1).map_or(0, |stretch| stretch.first_step);
            *self = Self { last_good: Some(last_good), ..Self::new(self.setup.clone()) };
            return;
        }
        let at = ((self.share_done() * CURVE_POINTS as f64) as usize).min(CURVE_POINTS - 1);
        let first_step = if self.curve.is_empty() { 0 } else { self.steps - 1 };
        self.curve.resize(at + 1, Stretch { first_step, ..Stretch::default() });
        self.curve[at].loss += loss.total;
        self.curve[at].predictions += loss.predictions;
    }

    /// The epochs done, whole and part.
    pub fn epoch(&self) -> f64 {
        if self.learner.is_exhausted() || self.restored.is_some() {
            self.setup.plan.epochs.into()
        } else {
            self.learner.epoch()
        }
    }

    fn share_done(&self) -> f64 {
        self.learner.epoch() / f64::from(self.setup.plan.epochs)
    }

    /// The learning rate now. It falls in a straight line, unless the model lowers it by itself.
    pub fn rate(&self) -> f64 {
        let share = if self.setup.abilities.adapts_rate { 0.0 } else { self.share_done() };
        self.setup.plan.learning_rate * (1.0 - share).clamp(FINAL_RATE, 1.0)
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn seconds(&self) -> f64 {
        self.milliseconds / 1000.0
    }

    pub fn is_finished(&self) -> bool {
        self.learner.is_exhausted() || self.last_good == Some(self.steps) || self.restored.is_some()
    }

    /// Why training ended early, if it did.
    pub fn stopped_early(&self) -> Option<String> {
        self.last_good.map(|steps| {
            let kept = if steps == 0 { "its starting vectors".into() } else { format!("the model from step {steps}") };
            format!("Training diverged: the loss ran away, so it stopped and kept {kept}. Lower the learning rate.")
        })
    }

    /// The mean loss per prediction against the epoch.
    pub fn loss_curve(&self) -> Vec<[f64; 2]> {
        if let Some(outcome) = &self.restored {
            return outcome.losses.clone();
        }
        let epoch = |at: usize| {
            ((at + 1) as f64 / CURVE_POINTS as f64 * f64::from(self.setup.plan.epochs)).min(self.epoch())
        };
        let measured = self.curve.iter().enumerate().filter(|(_, stretch)| stretch.predictions > 0);
        measured.map(|(at, stretch)| [epoch(at), stretch.loss / stretch.predictions as f64]).collect()
    }

    /// How often each word has been trained on.
    pub fn visits(&self) -> &[u32] {
        self.restored.as_ref().map_or(self.learner.visits(), |outcome| &outcome.visits)
    }

    /// A word's vector · a context's output vector.
    pub fn score(&self, word: usize, context: usize) -> f32 {
        let mut vector = vec![0.0; self.setup.plan.dimensions];
        self.learner.vector(word, &mut vector);
        dot(&vector, self.learner.matrices()[1].get(context))
    }

    /// The probability of each word after `previous`, if this is a language model.
    pub fn next_word(&mut self, previous: &[u32]) -> Option<Vec<f32>> {
        self.learner.next_word(previous)
    }

    /// The weights as they are now, if this model reads both ways.
    pub fn two_way_network(&self) -> Option<Rc<Network>> {
        self.learner.two_way_network()
    }

    /// A copy of the word vectors as they are now. Taking their mean away adds about 0.01 on WordSim353, and nothing
    /// on a long text, but a word's vector would no longer be the row that is seen being trained.
    pub fn vectors(&self) -> Dense {
        let words = &self.setup.corpus.words;
        let dimensions = self.setup.plan.dimensions;
        let mut numbers = vec![0.0; words.len() * dimensions];
        numbers
            .chunks_mut(dimensions)
            .enumerate()
            .for_each(|(word, vector)| self.learner.vector(word, vector));
        Dense::new(words.clone(), dimensions, numbers)
    }

    /// The rows that make up any word, known or not, if this model has subwords.
    pub fn composition(&self, word: &str) -> Option<Composition> {
        let subwords = self.setup.subwords.as_ref()?;
        Some(subwords.composition(word, &self.setup.corpus.words, self.learner.matrices()[0]))
    }
}
