//! The rows, columns and documents that the settings choose by name. The source may have changed since.

use tesguino_core::count::Context;
use tesguino_core::text::Corpus;
use tesguino_core::{Absence, Axis, Error, Labels, Result};

use super::Pipeline;
use crate::settings::{Given, Settings};

/// The usual minimum count suits the whole text. In a few of its documents, it gives way to the chosen words.
pub(super) fn fitting_min_count(corpus: &Corpus, settings: &Settings, given: &Given) -> Option<u32> {
    if settings.filter().keeps_every_document()
        || settings.model.is_trained()
        || given.contains_key("minCount")
    {
        return None;
    }
    let contexts = settings.keep_contexts.iter().filter(|_| settings.counting() != Context::Document);
    let count_if_rare = |word: &String| match corpus.why_missing(word) {
        Absence::TooRare { count } => Some(count),
        _ => None,
    };
    settings.keep_words.iter().chain(contexts).filter_map(count_if_rare).min()
}

impl Pipeline {
    /// Every label that counting gives, unless the source is vectors.
    fn counted_labels(&self, axis: Axis) -> Option<&Labels> {
        match (self.text(), axis) {
            (Some(corpus), Axis::Rows) => Some(&corpus.words),
            (Some(corpus), Axis::Columns) => Some(self.settings.counting().labels(corpus)),
            (None, _) => self.table().map(|table| table.labels(axis)),
        }
    }

    /// Each chosen name as the source spells it, or why it cannot be had.
    fn choices(&self, axis: Axis) -> Vec<Result<&str>> {
        let Some(labels) = self.counted_labels(axis) else { return Vec::new() };
        let names = if axis == Axis::Rows { &self.settings.keep_words } else { &self.settings.keep_contexts };
        let are_words = axis == Axis::Rows || self.settings.counting() != Context::Document;
        let spelt = |name: &String| {
            self.id(labels, axis, name).map(|id| labels.get(id)).or_else(|error| {
                // A word that only other documents use has a true count of 0.
                let corpus = self.text().filter(|corpus| {
                    are_words
                        && matches!(corpus.why_missing(name), Absence::NotInDocuments | Absence::NotInGroups)
                });
                corpus
                    .and_then(|corpus| Some(corpus.tokens.types.get(corpus.tokens.types.find(name)?)))
                    .ok_or(error)
            })
        };
        names.iter().map(spelt).collect()
    }

    /// The chosen rows or columns that can be had.
    pub(crate) fn available(&self, axis: Axis) -> Labels {
        let chosen: Labels = self.choices(axis).into_iter().flatten().collect();
        match self.counted_labels(axis) {
            Some(all) => chosen.spelt_like(all),
            None => chosen,
        }
    }

    /// The rows or columns to keep: all of them, if none that was chosen can be had.
    pub(crate) fn chosen(&self, all: &Labels, axis: Axis) -> Labels {
        let chosen = self.available(axis);
        if chosen.is_empty() { all.clone() } else { chosen }
    }

    /// Why each chosen row or column that cannot be had is left out.
    pub(crate) fn labels_left_out(&self) -> impl Iterator<Item = Error> {
        [Axis::Rows, Axis::Columns].into_iter().flat_map(|axis| self.choices(axis)).filter_map(Result::err)
    }

    pub(super) fn documents_left_out(&self) -> impl Iterator<Item = Error> {
        let is_unknown =
            |name: &&String| self.text().is_some_and(|corpus| corpus.documents.find(name).is_none());
        self.settings
            .keep_documents
            .iter()
            .filter(is_unknown)
            .map(|name| Error::UnknownDocument(name.clone()))
    }
}
