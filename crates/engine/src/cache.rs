//! Results by key. A key is a stage's parent's key plus its own settings, so nothing is ever marked dirty.
//!
//! Unfinished work is kept here too. Whoever asks for it drives it, so two views share one count, and a
//! cancelled job goes on where it stopped unless other work has needed the memory since.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use tesguino_core::{Footprint, Result};

/// So that thousands of tiny results cannot pile up.
const LEAST_BYTES: usize = 1 << 20;

/// Each kind has its own budget, so that dragging a slider never evicts a minute of training.
#[derive(Clone, Copy, PartialEq)]
pub enum Cost {
    Quick,
    Slow,
    /// A trainer that can go on. Its finished vectors are kept apart, as `Slow`. On 16 million words, one fills the budget.
    Run,
    /// A concordance's lines, at 4 bytes each.
    Search,
}

impl Cost {
    fn budget(self) -> usize {
        match self {
            Self::Quick => 300 << 20,
            Self::Slow => 160 << 20,
            Self::Run => 100 << 20,
            Self::Search => 24 << 20,
        }
    }
}

type Outcome = Result<(Rc<dyn Any>, usize)>;

enum State {
    Running(Pin<Box<dyn Future<Output = Outcome>>>),
    Done(Outcome),
}

struct Entry {
    key: String,
    cost: Cost,
    last_used: Cell<u64>,
    state: RefCell<State>,
}

impl Entry {
    fn bytes(&self) -> usize {
        match self.state.try_borrow().as_deref() {
            Ok(State::Done(Ok((_, bytes)))) => LEAST_BYTES.max(*bytes),
            _ => LEAST_BYTES,
        }
    }

    fn is_running(&self) -> bool {
        !matches!(self.state.try_borrow().as_deref(), Ok(State::Done(_)))
    }

    /// Whether dropping this entry would free its memory.
    fn is_unused(self: &Rc<Self>) -> bool {
        let held = matches!(self.state.try_borrow().as_deref(), Ok(State::Done(Ok((value, _)))) if Rc::strong_count(value) > 1);
        Rc::strong_count(self) == 1 && !held
    }

    async fn outcome(&self) -> Result<Rc<dyn Any>> {
        poll_fn(|context| {
            let mut state = self.state.borrow_mut();
            if let State::Running(work) = &mut *state {
                *state = State::Done(std::task::ready!(work.as_mut().poll(context)));
            }
            let State::Done(outcome) = &*state else { unreachable!("the work has just finished") };
            Poll::Ready(outcome.clone().map(|(value, _)| value))
        })
        .await
    }
}

#[derive(Default)]
pub struct Cache {
    entries: RefCell<Vec<Rc<Entry>>>,
    clock: Cell<u64>,
}

impl Cache {
    /// The result for `key`. `work` is run only if there is none yet, finished or not.
    pub async fn get<T: Footprint + 'static>(
        &self,
        key: &str,
        cost: Cost,
        work: impl Future<Output = Result<T>> + 'static,
    ) -> Result<Rc<T>> {
        let boxed = async {
            let value = work.await?;
            let bytes = value.bytes();
            Ok((Rc::new(value) as Rc<dyn Any>, bytes))
        };
        let entry = self.find(key).unwrap_or_else(|| self.start(key, cost, Box::pin(boxed)));
        Ok(entry.outcome().await?.downcast().expect("a key names one stage"))
    }

    /// The result for `key`, if it is there already.
    pub fn finished<T: 'static>(&self, key: &str) -> Option<Rc<T>> {
        match self.find(key)?.state.try_borrow().as_deref() {
            Ok(State::Done(Ok((value, _)))) => value.clone().downcast().ok(),
            _ => None,
        }
    }

    fn find(&self, key: &str) -> Option<Rc<Entry>> {
        self.clock.set(self.clock.get() + 1);
        let entry = self.entries.borrow().iter().find(|entry| entry.key == key)?.clone();
        entry.last_used.set(self.clock.get());
        Some(entry)
    }

    fn start(&self, key: &str, cost: Cost, work: Pin<Box<dyn Future<Output = Outcome>>>) -> Rc<Entry> {
        self.entries.borrow_mut().retain(|entry| !(entry.is_running() && entry.is_unused()));
        // A search needs little room, and must not cost the counts that the next screen will want.
        let beside = if cost == Cost::Search { cost } else { Cost::Quick };
        while [beside, cost].into_iter().any(|cost| self.evict_one(cost)) {}
        let last_used = self.clock.clone();
        let state = RefCell::new(State::Running(work));
        let entry = Rc::new(Entry { key: key.into(), cost, last_used, state });
        self.entries.borrow_mut().push(entry.clone());
        entry
    }

    fn evict_one(&self, cost: Cost) -> bool {
        let mut entries = self.entries.borrow_mut();
        let of_kind = entries.iter().enumerate().filter(|(_, entry)| entry.cost == cost);
        if of_kind.clone().map(|(_, entry)| entry.bytes()).sum::<usize>() <= cost.budget() {
            return false;
        }
        let oldest =
            of_kind.filter(|(_, entry)| entry.is_unused()).min_by_key(|(_, entry)| entry.last_used.get());
        oldest.map(|(index, _)| index).map(|index| entries.swap_remove(index)).is_some()
    }

    pub fn remove_below(&self, parent_key: &str) {
        self.entries.borrow_mut().retain(|entry| !entry.key.starts_with(parent_key));
    }

    #[cfg(test)]
    fn bytes(&self) -> usize {
        self.entries.borrow().iter().map(|entry| entry.bytes()).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Waker};

    use tesguino_core::Pace;

    use super::*;

    struct Blob(usize);

    impl Footprint for Blob {
        fn bytes(&self) -> usize {
            self.0
        }
    }

    /// Work that takes three polls and counts how often it was started.
    async fn work(starts: Rc<Cell<u32>>, bytes: usize) -> Result<Blob> {
        starts.set(starts.get() + 1);
        let pace = Pace::new(|| 0.0);
        pace.breathe().await;
        pace.breathe().await;
        Ok(Blob(bytes))
    }

    fn poll_once(job: impl Future) {
        assert!(pin!(job).poll(&mut Context::from_waker(Waker::noop())).is_pending());
    }

    #[test]
    fn cancelled_work_resumes_until_other_work_starts() {
        let cache = Cache::default();
        let starts = Rc::new(Cell::new(0));
        poll_once(cache.get("a", Cost::Quick, work(starts.clone(), 1)));
        Pace::finish(cache.get("a", Cost::Quick, work(starts.clone(), 1))).unwrap();
        assert_eq!(starts.get(), 1);

        poll_once(cache.get("b", Cost::Quick, work(starts.clone(), 1)));
        Pace::finish(cache.get("c", Cost::Quick, work(Rc::default(), 1))).unwrap();
        Pace::finish(cache.get("b", Cost::Quick, work(starts.clone(), 1))).unwrap();
        assert_eq!(starts.get(), 3);
    }

    #[test]
    fn a_search_evicts_only_searches() {
        let cache = Cache::default();
        Pace::finish(cache.get("counts", Cost::Quick, work(Rc::default(), 400 << 20))).unwrap();
        for word in ["a", "b", "c"] {
            Pace::finish(cache.get(word, Cost::Search, work(Rc::default(), 30 << 20))).unwrap();
        }
        assert_eq!(cache.bytes(), 430 << 20);
    }

    #[test]
    fn quick_results_are_evicted_by_bytes_and_leave_slow_ones_alone() {
        let cache = Cache::default();
        let starts = Rc::new(Cell::new(0));
        Pace::finish(cache.get("model", Cost::Slow, work(starts.clone(), 100 << 20))).unwrap();
        for slider in 0..50 {
            Pace::finish(cache.get(
                &format!("weights {slider}"),
                Cost::Quick,
                work(Rc::default(), 100 << 20),
            ))
            .unwrap();
        }
        assert!(cache.bytes() <= Cost::Quick.budget() + (200 << 20));
        Pace::finish(cache.get("model", Cost::Slow, work(starts.clone(), 100 << 20))).unwrap();
        assert_eq!(starts.get(), 1);
    }
}
