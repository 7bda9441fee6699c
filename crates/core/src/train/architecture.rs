//! What a model declares about itself, so that nothing else has to know it by name.

use std::fmt;

use serde::Serialize;

use super::setup::Preparing;
use super::{CHOICES, Defaults, Output, Plan, TextLength};
use crate::Pace;
use crate::text::Corpus;

pub struct Architecture {
    /// The value of the `model` setting. Links and saved files hold it, so it never changes.
    pub name: &'static str,
    /// How it learns, in a sentence or two for the screen.
    pub description: &'static str,
    pub abilities: fn(Variant) -> Abilities,
    pub defaults: fn(TextLength, Variant) -> Defaults,
    /// Those that it reads besides [`Hyperparameter::SHARED`] and a window.
    pub(super) own_hyperparameters: fn(Variant) -> Vec<Hyperparameter>,
    /// How many vectors a run holds for each word, to refuse a model that would not fit in memory.
    pub(super) vectors_per_word: usize,
    /// Does the work that all runs on one corpus share.
    pub(super) prepare: for<'a> fn(&'a Corpus, &'a Plan, &'a Pace) -> Preparing<'a>,
}

impl Architecture {
    /// Each one once, in the order of [`CHOICES`].
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let listed = CHOICES.iter().map(|choice| choice.architecture);
        let is_first = |at: usize, found| CHOICES[..at].iter().all(|earlier| earlier.architecture != found);
        listed.enumerate().filter_map(move |(at, found)| is_first(at, found).then_some(found))
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|architecture| architecture.name == name)
    }

    /// The one that is shown beside a counted model.
    pub fn usual() -> &'static Self {
        CHOICES[0].architecture
    }

    /// The variants that it tells apart.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        let applicable = self.hyperparameters(Variant::PLAIN);
        let all = [Output::NegativeSampling, Output::Softmax]
            .map(|output| [false, true].map(|subwords| Variant { output, subwords }));
        all.into_iter().flatten().filter(move |variant| {
            (variant.output == Variant::PLAIN.output || applicable.contains(&Hyperparameter::Output))
                && (!variant.subwords || applicable.contains(&Hyperparameter::Subwords))
        })
    }

    /// The settings of training that apply to it. No other can change its vectors.
    pub fn hyperparameters(&self, variant: Variant) -> Vec<Hyperparameter> {
        let mut all = (self.own_hyperparameters)(variant);
        all.extend(Hyperparameter::SHARED);
        all.extend((!(self.abilities)(variant).reads_both_ways).then_some(Hyperparameter::Window));
        all.sort_unstable();
        all
    }
}

impl PartialEq for Architecture {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Architecture {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// The settings that make one architecture into several models. An architecture may ignore them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pub output: Output,
    pub subwords: bool,
}

impl Variant {
    pub const PLAIN: Self = Self { output: Output::NegativeSampling, subwords: false };
}

/// An entry in the menu of models.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub id: &'static str,
    pub label: &'static str,
    pub architecture: &'static Architecture,
    pub variant: Variant,
}

impl Choice {
    pub(super) const fn new(
        id: &'static str,
        label: &'static str,
        architecture: &'static Architecture,
    ) -> Self {
        Self { id, label, architecture, variant: Variant::PLAIN }
    }

    pub(super) const fn with_softmax(mut self) -> Self {
        self.variant.output = Output::Softmax;
        self
    }

    pub(super) const fn with_subwords(mut self) -> Self {
        self.variant.subwords = true;
        self
    }
}

/// What a step tries to predict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// The words around a word.
    Neighbours,
    /// A word, from those around it.
    Centre,
    /// A word, from those before it. Such a model can continue a text, and always has `<unk>`.
    NextWord,
    /// How often two words meet.
    Counts,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Abilities {
    pub predicts: Target,
    /// Every step scores every word.
    pub uses_softmax: bool,
    pub draws_noise: bool,
    /// Its dot products head for the shifted PMI.
    pub factorises_pmi: bool,
    pub has_hidden_layer: bool,
    /// It lowers its own learning rate, so the trainer does not.
    pub adapts_rate: bool,
    /// A step reads a whole sentence each way, so it has no window, and a word has a vector for each use.
    pub reads_both_ways: bool,
}

impl Abilities {
    pub(super) const fn predicting(predicts: Target) -> Self {
        Self {
            predicts,
            uses_softmax: false,
            draws_noise: false,
            factorises_pmi: false,
            has_hidden_layer: false,
            adapts_rate: false,
            reads_both_ways: false,
        }
    }
}

/// The settings of training, by their names in the table of settings and in the order of their controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Hyperparameter {
    Dimensions,
    Window,
    Epochs,
    LearningRate,
    Output,
    Negatives,
    Subsample,
    Batch,
    Subwords,
    MinGram,
    MaxGram,
    Unknown,
    UnseenCount,
    XMax,
    HiddenUnits,
    MaxVocabulary,
    MaxWords,
    Seed,
}

impl Hyperparameter {
    /// Every model reads these.
    pub const SHARED: [Self; 6] =
        [Self::Dimensions, Self::Epochs, Self::LearningRate, Self::Unknown, Self::MaxVocabulary, Self::Seed];

    /// One model's values for these would not suit another, so a change of model hands them back to the defaults.
    pub const REFITTED: [Self; 8] = [
        Self::LearningRate,
        Self::Epochs,
        Self::Batch,
        Self::HiddenUnits,
        Self::UnseenCount,
        Self::XMax,
        Self::MaxVocabulary,
        Self::MaxWords,
    ];
}
