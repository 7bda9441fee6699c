//! The chosen model, built again from a random draw of the corpus.

use std::rc::Rc;

use tesguino_core::explore::stability::{Drawn, Urn};
use tesguino_core::space::Space;
use tesguino_core::text::Corpus;
use tesguino_core::{Axis, Error, Footprint, Labels, Result};

use super::{Origin, Pipeline};
use crate::cache::Cost;
use crate::{Engine, source_key};

pub struct Resampled {
    /// Absent if the draw left nothing to learn from.
    pub space: Option<Space>,
    /// How often each of its words was drawn.
    pub uses: Vec<u32>,
}

impl Footprint for Resampled {
    fn bytes(&self) -> usize {
        size_of_val(&*self.uses)
    }
}

impl Pipeline {
    /// The corpus that the chosen model reads, and the words that it gives vectors, without building it.
    pub(crate) async fn model_corpus(&self) -> Result<(Rc<Corpus>, Rc<Labels>)> {
        let mut corpus = self.corpus("Stability")?.clone();
        let mut chosen = Labels::default();
        if self.settings.model.is_trained() {
            corpus = self.keyed_training_corpus().await?.0;
        } else {
            chosen = self.available(Axis::Rows);
        }
        let words = if chosen.is_empty() { corpus.words.clone() } else { Rc::new(chosen) };
        Ok((corpus, words))
    }

    /// The cache holds it only while it is unfinished, so a cancelled run goes on, and a finished one costs nothing.
    pub(crate) async fn resampled(&self, run: u32, drawn: Option<Drawn>) -> Result<Rc<Resampled>> {
        let own = (&self.settings, self.audience, run, drawn);
        let pipeline = self.clone();
        let work = |_| async move { pipeline.rebuild(run, drawn).await };
        let (resampled, key) =
            self.engine.stage((&source_key(self.source), "resampled", &own), Cost::Quick, work).await?;
        self.engine.cache.remove_below(&key);
        Ok(resampled)
    }

    /// From here on the stages are those of a part of the corpus that the model reads.
    pub(super) fn move_to(&mut self, part: Corpus) {
        // An engine of its own takes every stage along when it goes, and evicts none of the user's.
        self.engine = Engine::sharing(self.engine.pace.clone(), self.engine.segmenter);
        self.origin = Origin::Text((Rc::new(part), String::new()));
        self.is_resampled = true;
    }

    async fn rebuild(mut self, run: u32, drawn: Option<Drawn>) -> Result<Resampled> {
        let (whole, words) = self.model_corpus().await?;
        let seed = self.settings.seed;
        let corpus = Urn::of(&whole, drawn)?.draw(&whole, u64::from(seed) << 32 | u64::from(run));
        let uses = words.iter().map(|word| corpus.words.id(word).map_or(0, |id| corpus.counts[id])).collect();
        self.move_to(corpus);
        self.settings.seed = seed.wrapping_add(run + 1);
        match self.space(Axis::Rows).await {
            Err(Error::NoPairs | Error::AllZero(_)) => Ok(Resampled { space: None, uses }),
            space => Ok(Resampled { space: Some(space?), uses }),
        }
    }
}
