//! From a name that someone typed to a row, a column or a vector, or to why there is none.

use std::rc::Rc;

use tesguino_core::count::Context;
use tesguino_core::space::Space;
use tesguino_core::text::{Corpus, UNKNOWN};
use tesguino_core::train::SHORT_TEXT;
use tesguino_core::{Absence, Axis, Error, Labels, Result};

use super::Pipeline;
use crate::Audience;

pub struct Entry {
    /// Absent for a vector that was built from subwords.
    pub id: Option<usize>,
    pub label: String,
    pub vector: Vec<f64>,
}

impl Pipeline {
    pub fn word_id(&self, labels: &Labels, word: &str) -> Result<usize> {
        self.word_in(self.text(), labels, word)
    }

    pub(crate) fn word_in(&self, corpus: Option<&Rc<Corpus>>, labels: &Labels, word: &str) -> Result<usize> {
        labels.find(word).ok_or_else(|| {
            let absence = match corpus {
                Some(corpus) => corpus.why_missing(word),
                None if self.table().is_some() => Absence::NotInTable,
                None => Absence::NotInVectors,
            };
            let mut reason = absence.to_string();
            let near = labels.near(word);
            if !near.is_empty() && absence.may_be_misspelt() {
                reason += &format!(" Did you mean “{}”?", near.join("”, “"));
            }
            Error::UnknownWord { word: word.into(), reason }
        })
    }

    /// How often a word occurs, for a person who is reading about a corpus. In a short text every word is rare.
    pub(crate) fn uses_shown(&self, word: &str) -> Option<u32> {
        let corpus = self.text().filter(|corpus| corpus.tokens.stream.len() >= SHORT_TEXT)?;
        corpus.words.id(word).filter(|_| self.audience == Audience::Person).map(|id| corpus.counts[id])
    }

    /// The number of a vector in the model's space.
    pub async fn vector_id(&self, space: &Space, axis: Axis, label: &str) -> Result<usize> {
        if !self.settings.model.is_trained() {
            return self.id(space.labels(), axis, label);
        }
        self.word_in(Some(&self.keyed_training_corpus().await?.0), space.labels(), label)
    }

    /// A vector from the model's space. A new word gets one from its subwords or from `<unk>`, if the settings say so.
    pub async fn look_up(&self, space: &Space, axis: Axis, label: &str) -> Result<Entry> {
        let stored = |id: usize| Entry {
            id: Some(id),
            label: space.labels().get(id).into(),
            vector: space.vector(id),
        };
        let missing = match self.vector_id(space, axis, label).await {
            Ok(id) => return Ok(stored(id)),
            Err(missing) => missing,
        };
        if let Some(vector) = self.composition(label).await?.and_then(|composition| composition.mean()) {
            return Ok(Entry { id: None, label: label.into(), vector });
        }
        space.labels().id(UNKNOWN).filter(|_| self.settings.unknown).map(stored).ok_or(missing)
    }

    /// The number of a matrix's column. Where those are a text's words, the error says why one is missing.
    pub(crate) fn context_id(&self, contexts: &Labels, context: &str) -> Result<usize> {
        let are_words =
            self.settings.counting() != Context::Document && self.settings.keep_contexts.is_empty();
        match self.text() {
            Some(corpus)
                if are_words && contexts.find(context).is_none() && corpus.words.find(context).is_some() =>
            {
                let reason = Absence::NotAContext { most: contexts.len() }.to_string();
                Err(Error::UnknownWord { word: context.into(), reason })
            }
            Some(_) if are_words => self.word_id(contexts, context),
            _ => self.id(contexts, Axis::Columns, context),
        }
    }

    /// The number of a word among rows, or of a context among columns.
    pub fn id(&self, labels: &Labels, axis: Axis, label: &str) -> Result<usize> {
        match axis {
            Axis::Rows => self.word_id(labels, label),
            Axis::Columns => labels.find(label).ok_or_else(|| Error::UnknownContext(label.into())),
        }
    }
}
