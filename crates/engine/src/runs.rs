//! Trainers that have stopped part of the way, so that "the model after N steps" rarely starts from nothing.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use tesguino_core::text::Corpus;
use tesguino_core::train::{Plan, Trainer};
use tesguino_core::{Footprint, Pace, Result};

const MOST_KEPT: usize = 2;

pub struct Runs {
    corpus: Rc<Corpus>,
    plan: Plan,
    /// Most recently used last.
    kept: RefCell<Vec<Trainer>>,
    bytes_each: usize,
}

impl Runs {
    pub fn new(corpus: Rc<Corpus>, plan: Plan) -> Result<Self> {
        let first = Trainer::new(corpus.clone(), plan)?;
        Ok(Self { corpus, plan, bytes_each: first.bytes(), kept: RefCell::new(vec![first]) })
    }

    /// The trainer after `steps` steps, or at its end if that comes sooner.
    pub async fn at(&self, steps: u64, pace: &Pace) -> Result<Lease<'_>> {
        let mut lease = Lease { runs: self, trainer: Some(self.closest_before(steps)?) };
        lease.advance(steps, pace).await?;
        Ok(lease)
    }

    fn closest_before(&self, steps: u64) -> Result<Trainer> {
        let mut kept = self.kept.borrow_mut();
        let closest =
            (0..kept.len()).filter(|&at| kept[at].steps() <= steps).max_by_key(|&at| kept[at].steps());
        match closest {
            // Finishing for another view must not take a paused run away from whoever is watching it.
            Some(at) if steps == u64::MAX && kept[at].steps() > 0 && !kept[at].is_finished() => {
                Ok(kept[at].clone())
            }
            Some(at) => Ok(kept.remove(at)),
            None => Trainer::new(self.corpus.clone(), self.plan),
        }
    }

    pub fn has_finished(&self) -> bool {
        self.kept.borrow().iter().any(Trainer::is_finished)
    }
}

impl Footprint for Runs {
    fn bytes(&self) -> usize {
        MOST_KEPT * self.bytes_each
    }
}

/// A trainer on loan. It goes back even if its job is cancelled, so no training is lost.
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
