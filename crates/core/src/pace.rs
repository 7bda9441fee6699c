//! Turns long loops into resumable jobs.
//!
//! A stage awaits [`Pace::report`] every millisecond or so. When the host's time slice is over, that await
//! returns control to the host, and dropping the future cancels the job. Pausing cannot change a result.

use std::cell::Cell;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Read,
    Filter,
    Count,
    Weight,
    Compress,
    Train,
    Compare,
    Lay,
    Cluster,
    Score,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Progress {
    pub task: Task,
    pub done: f64,
    pub total: f64,
}

pub struct Pace {
    clock: Box<dyn Fn() -> f64>,
    deadline: Cell<f64>,
    progress: Cell<Option<Progress>>,
}

impl Pace {
    /// `clock` gives milliseconds. Until a deadline is set, every chance to pause is taken.
    pub fn new(clock: impl Fn() -> f64 + 'static) -> Self {
        Self { clock: Box::new(clock), deadline: Cell::new(f64::NEG_INFINITY), progress: Cell::new(None) }
    }

    pub fn unhurried() -> Self {
        Self { deadline: Cell::new(f64::INFINITY), ..Self::new(|| 0.0) }
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    pub fn start_slice(&self, deadline: f64) {
        self.deadline.set(deadline);
        self.progress.take();
    }

    pub async fn report(&self, task: Task, done: usize, total: usize) {
        self.report_progress(Progress { task, done: done as f64, total: total as f64 }).await;
    }

    pub async fn report_progress(&self, progress: Progress) {
        self.progress.set(Some(progress));
        self.breathe().await;
    }

    /// Pauses if the slice is over, leaving the progress as it was.
    pub async fn breathe(&self) {
        let mut pause = self.now() >= self.deadline.get();
        std::future::poll_fn(|_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
            .await;
    }

    /// The last progress reported in this slice.
    pub fn progress(&self) -> Option<Progress> {
        self.progress.get()
    }

    /// Runs a job to its end, through any pauses.
    pub fn finish<T>(job: impl Future<Output = T>) -> T {
        let mut job = pin!(job);
        loop {
            if let Poll::Ready(value) = job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                return value;
            }
        }
    }
}

/// Adds up small amounts of work, so that a loop reads the clock only now and then.
#[derive(Default)]
pub(crate) struct Effort(usize);

impl Effort {
    const BETWEEN_REPORTS: usize = 1 << 16;

    pub(crate) fn is_due(&mut self, work: usize) -> bool {
        self.0 += work + 1;
        let due = self.0 >= Self::BETWEEN_REPORTS;
        if due {
            self.0 = 0;
        }
        due
    }
}
