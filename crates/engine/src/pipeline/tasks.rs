//! The stages of the tasks that put vectors to use.

use std::fmt::Debug;
use std::rc::Rc;

use tesguino_core::explore::evaluate::Embedding;
use tesguino_core::explore::evaluate::classify::{Classified, Examples, Question};
use tesguino_core::explore::evaluate::spelling::{Corrector, Trials};
use tesguino_core::space::Space;
use tesguino_core::weight::Tf;
use tesguino_core::{Axis, Error, Pace, Result};

use super::{Origin, Pipeline};
use crate::Source;
use crate::cache::Cost;
use crate::settings::{ContextKind, Model, Weight};

/// What an entrant knows of words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vectors {
    None,
    /// Each word's tf-idf in each document.
    TfIdf,
    /// Those of the chosen model.
    Own,
    /// Those of another source, which is a file of them.
    Borrowed(u32),
}

impl Vectors {
    /// As a query names them.
    pub fn asked(uses_model: bool, borrowed: Option<u32>, otherwise: Self) -> Self {
        borrowed.map_or(if uses_model { Self::Own } else { otherwise }, Self::Borrowed)
    }
}

impl Pipeline {
    /// A model is built from the sentences that `trials` leave to it, or from all.
    async fn embedding(mut self, vectors: Vectors, trials: Option<&Trials>) -> Result<Option<Embedding>> {
        let words = self.corpus("A task")?.words.clone();
        let space = match vectors {
            Vectors::None => return Ok(None),
            Vectors::Borrowed(source) => match self.engine.source(source)? {
                Source::Vectors(file) => Space::Dense(file.vectors.clone()),
                _ => return Err(Error::Unsupported("Only a file of vectors can be borrowed.".into())),
            },
            Vectors::TfIdf | Vectors::Own => {
                if vectors == Vectors::TfIdf {
                    let settings = &mut self.settings;
                    (settings.model, settings.context) = (Model::Sparse, ContextKind::Document);
                    (settings.weight, settings.tf, settings.add_k) = (Weight::TfIdf, Tf::Log, 0.0);
                    settings.keep_words.clear();
                    settings.keep_contexts.clear();
                }
                if let Some(trials) = trials {
                    let part = self.model_corpus().await?.0.part(&trials.seen);
                    self.move_to(part);
                }
                self.space(Axis::Rows).await?
            }
        };
        Ok(Some(Embedding::new(space, &words, self.pace()).await))
    }

    /// Only the chosen model's vectors depend on the settings of the later stages.
    fn key_of_entrant(&self, vectors: Vectors, task: &dyn Debug) -> String {
        let settings: &dyn Debug = if vectors == Vectors::Own { &self.settings } else { &() };
        format!("{task:?} {vectors:?} {settings:?} {:?}", self.audience)
    }

    pub(crate) async fn classified(&self, question: &Question, vectors: Vectors) -> Result<Rc<Classified>> {
        let (corpus, (groups, key)) = self.keyed_groups().await?;
        let own = self.key_of_entrant(vectors, question);
        let (pipeline, question) = (self.clone(), question.clone());
        let work = |pace: Rc<Pace>| async move {
            let examples = Examples::new(&corpus, &groups, &question)?;
            Classified::new(&corpus, examples, pipeline.embedding(vectors, None).await?.as_ref(), &pace).await
        };
        Ok(self.engine.stage((&key, "classified", &own), Cost::Slow, work).await?.0)
    }

    pub(crate) async fn corrector(&self, vectors: Vectors) -> Result<(Rc<Trials>, Rc<Corrector>)> {
        let Origin::Text((corpus, key)) = self.origin.clone() else {
            return Err(Error::NeedsText("Correcting spelling"));
        };
        let seed = self.settings.seed;
        let work = |pace: Rc<Pace>| async move { Trials::plant(&corpus, seed, &pace).await };
        let (trials, key) = self.engine.stage((&key, "trials", &seed), Cost::Quick, work).await?;
        let (pipeline, planted) = (self.clone(), trials.clone());
        let work = |pace: Rc<Pace>| async move {
            Ok(Corrector::new(&planted, pipeline.embedding(vectors, Some(&planted)).await?, &pace).await)
        };
        let own = self.key_of_entrant(vectors, &());
        Ok((trials, self.engine.stage((&key, "corrector", &own), Cost::Slow, work).await?.0))
    }
}
