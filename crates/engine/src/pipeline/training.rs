//! The stages that branch from the corpus: a run, and what is read off it.

use std::rc::Rc;

use tesguino_core::space::Dense;
use tesguino_core::text::{Corpus, StopWords};
use tesguino_core::train::{Composition, Setup, TellingSteps, TrainedPairs, Until};
use tesguino_core::{Error, Footprint, Pace, Result};

use super::{Keyed, Origin, Pipeline};
use crate::cache::Cost;
use crate::runs::Runs;
use crate::settings::{Scale, Settings};
use crate::{Audience, SavedRun};

/// The model at some point of a run, without the means to go on.
pub struct Snapshot {
    pub vectors: Rc<Dense>,
    pub steps: u64,
    pub seconds: f64,
    pub losses: Vec<[f64; 2]>,
    pub visits: Vec<u32>,
    pub stopped_early: Option<String>,
}

impl Footprint for Snapshot {
    fn bytes(&self) -> usize {
        self.vectors.bytes() + size_of_val(&*self.visits)
    }
}

impl Pipeline {
    /// The corpus that the model trains on, which may keep fewer words than counting does.
    pub(super) async fn keyed_training_corpus(&self) -> Result<Keyed<Corpus>> {
        let Origin::Text((corpus, key)) = self.origin.clone() else {
            return Err(Error::NeedsText("Training"));
        };
        let filter = self.settings.training_filter();
        if filter == self.settings.filter() || self.is_resampled {
            return Ok((corpus, key));
        }
        let tokens = corpus.tokens.clone();
        let own = (filter.most_words, filter.keep_rare);
        let work = |pace: Rc<Pace>| async move { Corpus::new(tokens, &filter, &pace).await };
        self.engine.stage((&key, "bounded", &own), Cost::Quick, work).await
    }

    async fn keyed_runs(&self) -> Result<Keyed<Runs>> {
        let (corpus, key) = self.keyed_training_corpus().await?;
        let plan = self.settings.plan();
        let saved = self.saved_run();
        let work = |pace: Rc<Pace>| async move { Runs::new(Setup::new(corpus, plan, &pace).await?, saved) };
        self.engine.stage((&key, "runs", &plan), Cost::Run, work).await
    }

    /// A run that came with the source and was trained exactly as these settings ask.
    fn saved_run(&self) -> Option<Rc<SavedRun>> {
        let training = |settings: &Settings| {
            let stop_list = (settings.stop_words == StopWords::Language).then_some(settings.language);
            (settings.plan(), settings.training_filter(), settings.splitting(), stop_list)
        };
        let matches = |run: &SavedRun| {
            Settings::resolve(&run.settings, Scale::Table)
                .is_ok_and(|saved| training(&saved) == training(&self.settings))
        };
        self.engine
            .saved
            .borrow()
            .iter()
            .find(|(source, run)| *source == self.source && matches(run))
            .map(|saved| saved.1.clone())
    }

    pub(crate) async fn runs(&self) -> Result<Rc<Runs>> {
        Ok(self.keyed_runs().await?.0)
    }

    /// The model at `until`. It outlives its run in the cache, so the run is looked for only if it is missing.
    pub(crate) async fn snapshot(&self, until: Until) -> Result<Rc<Snapshot>> {
        let key = self.snapshot_key(until).await?;
        if let Some(done) = self.engine.cache.finished(&key) {
            return Ok(done);
        }
        let runs = self.runs().await?;
        let work = |pace: Rc<Pace>| async move {
            let trainer = runs.at(until, &pace).await?;
            Ok(Snapshot {
                vectors: Rc::new(trainer.vectors()),
                steps: trainer.steps(),
                seconds: trainer.seconds(),
                losses: trainer.loss_curve(),
                visits: trainer.visits().into(),
                stopped_early: trainer.stopped_early(),
            })
        };
        self.engine.cache.get(&key, Cost::Slow, work(self.engine.pace.clone())).await
    }

    /// The finished model, to take results from.
    pub(crate) async fn finished(&self) -> Result<Rc<Snapshot>> {
        let end = self.snapshot(Until::End).await?;
        if end.stopped_early.is_some() && self.audience == Audience::Person {
            Err(Error::Diverged)
        } else {
            Ok(end)
        }
    }

    async fn snapshot_key(&self, until: Until) -> Result<String> {
        Ok(super::key_of((
            &self.keyed_training_corpus().await?.1,
            "snapshot",
            &(self.settings.plan(), until),
        )))
    }

    /// Whether the finished model is to hand.
    pub(crate) async fn is_trained(&self) -> Result<bool> {
        let key = self.snapshot_key(Until::End).await?;
        Ok(self.engine.cache.finished::<Snapshot>(&key).is_some()
            || self.saved_run().is_some()
            || self.is_fresh().await?)
    }

    /// Whether this run was finished here and is still whole, so that saving it would be quick and worthwhile.
    pub(crate) async fn is_fresh(&self) -> Result<bool> {
        let key = super::key_of((&self.keyed_training_corpus().await?.1, "runs", &self.settings.plan()));
        Ok(self.saved_run().is_none()
            && self.engine.cache.finished::<Runs>(&key).is_some_and(|runs| runs.is_finished()))
    }

    pub(crate) async fn trained_pairs(&self) -> Result<Rc<TrainedPairs>> {
        let (runs, key) = self.keyed_runs().await?;
        let setup = runs.setup.clone();
        let work = |pace: Rc<Pace>| async move { Ok(TrainedPairs::tally(setup, &pace).await) };
        Ok(self.engine.stage((&key, "pairs", &()), Cost::Quick, work).await?.0)
    }

    pub(crate) async fn telling_steps(&self, word: usize) -> Result<Rc<TellingSteps>> {
        let (runs, key) = self.keyed_runs().await?;
        let setup = runs.setup.clone();
        let work = |pace: Rc<Pace>| async move { TellingSteps::find(setup, word, &pace).await };
        Ok(self.engine.stage((&key, "telling", &word), Cost::Quick, work).await?.0)
    }

    /// The rows that make up any word, if the model has subwords.
    pub(crate) async fn composition(&self, word: &str) -> Result<Option<Composition>> {
        if !self.settings.model.is_trained() || self.settings.plan().subwords.is_none() {
            return Ok(None);
        }
        self.finished().await?;
        let word = self.reading.spell(word.trim());
        Ok(self.runs().await?.at(Until::End, self.pace()).await?.composition(&word))
    }
}
