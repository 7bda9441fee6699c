//! Trainers that have stopped part of the way, so that "the model after N steps" rarely starts from nothing.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use tesguino_core::train::{Setup, Trainer, Until};
use tesguino_core::{Footprint, Pace, Result};

use crate::SavedRun;

/// One that is finished, and one that someone is watching.
const MOST_KEPT: usize = 2;

pub struct Runs {
    pub setup: Rc<Setup>,
    /// Most recently used last.
    kept: RefCell<Vec<Trainer>>,
}

impl Runs {
    pub fn new(setup: Setup, saved: Option<Rc<SavedRun>>) -> Result<Self> {
        let setup = Rc::new(setup);
        let restored = saved
            .map(|run| Trainer::restore(setup.clone(), run.outcome.clone(), &run.parameters))
            .transpose()?;
        Ok(Self { setup, kept: RefCell::new(Vec::from_iter(restored)) })
    }

    /// The trainer at `until`, or at its end if that comes sooner.
    pub async fn at(&self, until: Until, pace: &Pace) -> Result<Lease<'_>> {
        let mut lease = Lease { runs: self, trainer: Some(self.closest_before(until)) };
        lease.advance(until, pace).await?;
        Ok(lease)
    }

    fn closest_before(&self, until: Until) -> Trainer {
        let mut kept = self.kept.borrow_mut();
        let closest = (0..kept.len())
            .filter(|&at| kept[at].is_before(until))
            .max_by_key(|&at| (kept[at].steps(), kept[at].is_finished()));
        match closest {
            // Finishing for another view must not take a paused run away from whoever is watching it.
            Some(at) if until == Until::End && kept[at].steps() > 0 && !kept[at].is_finished() => {
                kept[at].clone()
            }
            Some(at) => kept.remove(at),
            None => Trainer::new(self.setup.clone()),
        }
    }

    /// Whether the finished model is to hand, or would take only a second or so.
    pub fn finishes_soon(&self) -> bool {
        let corpus = &self.setup.corpus;
        let plan = &self.setup.plan;
        let outputs =
            if self.setup.abilities.uses_softmax { corpus.words.len() } else { plan.negatives as usize + 1 };
        let steps = self.setup.steps_per_epoch() * f64::from(plan.epochs);
        steps * (outputs * (plan.dimensions + 32)) as f64 <= 2e9 || self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.kept.borrow().iter().any(Trainer::is_finished)
    }
}

impl Footprint for Runs {
    fn bytes(&self) -> usize {
        self.setup.bytes() + MOST_KEPT * 4 * (self.setup.parameters as usize).min(1 << 26)
    }
}

/// A trainer on loan. It goes back even if its job is cancelled, so no training is lost.
/// Do not pause while holding a finished one: another job would miss it and train again.
pub struct Lease<'a> {
    runs: &'a Runs,
    trainer: Option<Trainer>,
}

impl Deref for Lease<'_> {
    type Target = Trainer;

    fn deref(&self) -> &Trainer {
        self.trainer.as_ref().expect("held until dropped")
    }
}

impl DerefMut for Lease<'_> {
    fn deref_mut(&mut self) -> &mut Trainer {
        self.trainer.as_mut().expect("held until dropped")
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let mut kept = self.runs.kept.borrow_mut();
        kept.extend(self.trainer.take());
        if kept.len() > MOST_KEPT {
            let oldest_unfinished = kept[..MOST_KEPT].iter().position(|trainer| !trainer.is_finished());
            kept.remove(oldest_unfinished.unwrap_or(0));
        }
    }
}
