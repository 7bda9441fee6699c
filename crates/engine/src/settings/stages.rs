//! Each stage's own settings, which are also its key in the cache.

use tesguino_core::count::Context;
use tesguino_core::text::{Filter, Grouping, Language, StopWords};
use tesguino_core::train::{Abilities, Hyperparameter, Plan, Target, Variant};
use tesguino_core::weight::{Scheme, Weighting};

use super::{ContextKind, Settings, Tokenising, Unspaced, Weight};

impl Settings {
    /// Everything that decides which words the text has. Most languages change nothing until more is asked of them.
    pub fn splitting(&self) -> String {
        let uses_tables = self.stem || self.phrases;
        let language = if uses_tables || !self.language.is_plain() { self.language } else { Language::NONE };
        let is_listed = matches!(self.stop_words, StopWords::English | StopWords::Language);
        let is_merged = self.stem || !self.lemmas.0.is_empty();
        let unmerged = if is_merged && is_listed { &self.stop_words } else { &StopWords::None };
        let flags = [
            self.lowercase,
            self.unspaced == Unspaced::Words,
            self.drop_boilerplate,
            self.phrases,
            self.tokens == Tokenising::Words,
            self.stem,
        ];
        let flags: String = flags.iter().map(|&flag| if flag { '1' } else { '0' }).collect();
        format!("{flags} {} {unmerged:?} {:?}", language.or_english().0, self.lemmas)
    }

    pub fn filter(&self) -> Filter {
        Filter {
            boundary: self.boundary,
            documents: self.documents,
            min_count: self.min_count,
            stop_words: self.stop_words.clone(),
            keep_documents: self.keep_documents.clone(),
            keep_groups: self.keep_groups.clone(),
            // Until a group is chosen, editing the groups leaves every count and model as it is.
            grouping: if self.keep_groups.is_empty() { Grouping::default() } else { self.grouping() },
            ..Filter::default()
        }
    }

    /// A language model cannot drop a word without changing the sentence, so it always has `<unk>`.
    pub fn training_filter(&self) -> Filter {
        let most_words = (self.max_vocabulary > 0).then_some(self.max_vocabulary as usize);
        Filter { most_words, keep_rare: self.unknown || self.predicts_next_word(), ..self.filter() }
    }

    pub fn counting(&self) -> Context {
        match self.context {
            ContextKind::Window => Context::Window(self.window as usize),
            ContextKind::Document => Context::Document,
        }
    }

    /// How many of the commonest words are contexts. Contexts that are chosen by name may be any.
    pub fn most_contexts(&self) -> usize {
        let applies =
            self.max_contexts > 0 && self.context == ContextKind::Window && self.keep_contexts.is_empty();
        if applies { self.max_contexts as usize } else { usize::MAX }
    }

    pub fn weighting(&self) -> Weighting {
        let scheme = match self.weight {
            Weight::Count => Scheme::Count,
            Weight::Ppmi => Scheme::Ppmi { alpha: self.alpha, shift: self.shift },
            Weight::TfIdf => Scheme::TfIdf(self.tf),
        };
        Weighting { scheme, add_k: self.add_k }
    }

    pub fn variant(&self) -> Variant {
        Variant { output: self.output, subwords: self.subwords }
    }

    /// What the chosen model can do. A model that is not trained has none of these.
    pub fn abilities(&self) -> Option<Abilities> {
        self.model.architecture().map(|architecture| (architecture.abilities)(self.variant()))
    }

    pub fn predicts_next_word(&self) -> bool {
        self.abilities().is_some_and(|abilities| abilities.predicts == Target::NextWord)
    }

    pub fn plan(&self) -> Plan {
        let architecture = self.model.architecture_or_usual();
        let applicable = architecture.hyperparameters(self.variant());
        let applies = |setting| applicable.contains(&setting);
        Plan {
            architecture,
            output: self.output,
            unseen_count: self.unseen_count,
            x_max: self.x_max,
            subwords: (self.subwords && applies(Hyperparameter::Subwords))
                .then_some((self.min_gram as usize, self.max_gram as usize)),
            most_words: (self.max_words > 0).then_some(self.max_words as usize),
            dimensions: self.dimensions as usize,
            // A model with no window must not train again when it changes. Its examples still use one.
            window: if applies(Hyperparameter::Window) { self.window } else { Self::plain().window },
            negatives: self.negatives,
            epochs: self.epochs,
            subsample: if applies(Hyperparameter::Subsample) { self.subsample } else { 0.0 },
            hidden_units: if applies(Hyperparameter::HiddenUnits) { self.hidden_units as usize } else { 0 },
            learning_rate: self.learning_rate,
            batch: self.batch,
            seed: self.seed,
        }
    }
}
