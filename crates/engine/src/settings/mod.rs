//! The one table of settings. It drives the API, the element's attributes, links, controls and the reference.

mod defaults;
mod field;

use std::collections::BTreeMap;

pub use defaults::Scale;
use field::{Field, choice};
pub use field::{Kind, Value};
use serde::Serialize;
use tesguino_core::count::Context;
use tesguino_core::space::Measure;
use tesguino_core::text::{Boundary, Documents, Filter, StopWords};
use tesguino_core::train::{Architecture, Batch, Output, Plan};
use tesguino_core::weight::{Scheme, Tf, Weighting};
use tesguino_core::{Error, Result};

/// The settings that a caller chose, by their camelCase names.
pub type Given = BTreeMap<String, Value>;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spec {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub values: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unspaced {
    Words,
    Characters,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ContextKind {
    Window,
    Document,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Count,
    Ppmi,
    TfIdf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Sparse,
    Svd,
    SkipGram,
    Cbow,
    Glove,
    Bengio,
    /// The vectors of a source that is a file of them.
    Imported,
}

impl Model {
    pub fn is_trained(self) -> bool {
        !matches!(self, Self::Sparse | Self::Svd | Self::Imported)
    }
}

choice!(Boundary { Auto = "auto", Line = "line", Sentence = "sentence", Paragraph = "paragraph" });
choice!(Documents { Auto = "auto", Lines = "lines", Paragraphs = "paragraphs", Files = "files" });
choice!(Unspaced { Words = "words", Characters = "characters" });
choice!(ContextKind { Window = "window", Document = "document" });
choice!(Weight { Count = "count", Ppmi = "ppmi", TfIdf = "tfidf" });
choice!(Tf { Raw = "raw", Log = "log", Sklearn = "sklearn" });
choice!(Model { Sparse = "sparse", Svd = "svd", SkipGram = "skipgram", Cbow = "cbow", Glove = "glove", Bengio = "bengio", Imported = "imported" });
choice!(Output { NegativeSampling = "negative", Softmax = "softmax" });
choice!(Batch { Pair = "pair", Window = "window" });
choice!(Measure {
    Cosine = "cosine",
    Dot = "dot",
    Euclidean = "euclidean",
    Jaccard = "jaccard",
    Dice = "dice",
    JensenShannon = "jensen-shannon",
});

macro_rules! settings {
    ($($field:ident $name:literal: $type:ty $([$min:literal, $max:literal])?, $label:literal, $help:literal;)*) => {
        /// Every setting, with defaults resolved.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(pub $field: $type,)*
        }

        pub fn table() -> Vec<Spec> {
            vec![$({
                let range = [$($min as f64, $max as f64,)? 0.0, 0.0];
                Spec { name: $name, label: $label, help: $help, values: <$type>::kind(range[0], range[1]) }
            }),*]
        }

        impl Settings {
            pub fn values(&self) -> Given {
                let mut values = Given::new();
                $(values.insert($name.into(), self.$field.write());)*
                values
            }

            fn assign(&mut self, name: &str, value: &Value) -> Option<()> {
                match name {
                    $($name => self.$field = Field::read(value)?,)*
                    _ => return None,
                }
                Some(())
            }
        }
    };
}

settings! {
    boundary "boundary": Boundary, "Windows stop at",
        "Auto stops at sentence ends, and at line breaks unless they only wrap prose.";
    documents "documents": Documents, "Documents are",
        "Auto takes files, else paragraphs set apart by blank lines, else lines.";
    keep_documents "keepDocuments": Vec<String>, "Only these documents",
        "Names of the documents to use. Empty means all.";
    lowercase "lowercase": bool, "Ignore capitals", "Count “The” and “the” as one word.";
    drop_boilerplate "dropBoilerplate": bool, "Drop Gutenberg’s boilerplate", "Skips the header and the licence of a Project Gutenberg book.";
    phrases "phrases": bool, "Join phrases", "Joins pairs of words that mostly occur together, as new_york.";
    unspaced "unspaced": Unspaced, "Split Chinese into",
        "How scripts without spaces are split: by the browser’s dictionary, or a character at a time.";
    min_count "minCount": u32 [1, 1000000], "Minimum count",
        "Rarer words are removed before windows are formed.";
    stop_words "stopWords": StopWords, "Stop words", "Words that are removed before windows are formed.";
    context "context": ContextKind, "Contexts", "What a column is: a nearby word, or a document.";
    window "window": u32 [1, 50], "Window", "How many words on each side count as nearby.";
    keep_words "keepWords": Vec<String>, "Only these words",
        "Rows to keep after counting. Totals are those of the smaller table. Empty means all.";
    keep_contexts "keepContexts": Vec<String>, "Only these contexts",
        "Columns to keep after counting. Empty means all.";
    weight "weight": Weight, "Weighting", "What a cell holds. tf-idf always uses documents as contexts.";
    add_k "addK": f64 [0, 1000], "Add-k", "Added to every count before weighting.";
    alpha "alpha": f64 [0, 2], "Context power α",
        "PPMI raises context counts to this power. Below 1, rare contexts count as less rare.";
    shift "shift": f64 [1, 1000], "Shift", "PPMI subtracts log₂ of this, so 1 changes nothing.";
    tf "tf": Tf, "tf-idf variant", "The count itself, log₁₀(1 + count), or scikit-learn’s formula.";
    model "model": Model, "Model", "The vectors that are compared and exported. A source of vectors is always imported.";
    dimensions "dimensions": u32 [1, 500], "Dimensions",
        "Numbers per dense vector. SVD cannot give more than the matrix’s rank.";
    power "power": f64 [0, 2], "Singular value power", "SVD’s word vectors are U·Σ to this power.";
    epochs "epochs": u32 [1, 100000], "Epochs", "Passes over the text.";
    output "output": Output, "Output",
        "Skip-gram and CBOW either tell the real word from a few noise words, or score every word.";
    negatives "negatives": u32 [1, 50], "Noise words", "Random words drawn against each real one.";
    subsample "subsample": f64 [0, 1], "Subsampling",
        "Words that make up more than about this share of the text are often skipped. 0 keeps all.";
    learning_rate "learningRate": f64 [0.000001, 1000000000], "Learning rate",
        "The first step’s size. It falls in a straight line to almost 0.";
    batch "batch": Batch, "Each step takes",
        "One pair, as in the textbook, or a whole window, with noise words that are used several times, which is faster.";
    subwords "subwords": bool, "Subwords",
        "Skip-gram and CBOW make each word the mean of its own row and its character n-grams’ rows.";
    min_gram "minGram": u32 [1, 10], "Shortest n-gram", "In characters, counting the < and > around a word.";
    max_gram "maxGram": u32 [1, 10], "Longest n-gram", "Never less than the shortest.";
    unknown "unknown": bool, "Train <unk>",
        "Trained models turn rare words into <unk> instead of removing them, and give new words its vector.";
    unseen_count "unseenCount": f64 [0, 1], "Count for unseen pairs",
        "GloVe gives this count to pairs that never meet, which a short text needs. The paper leaves them out: 0.";
    hidden_units "hiddenUnits": u32 [1, 500], "Hidden units", "The size of the language model’s tanh layer.";
    max_vocabulary "maxVocabulary": u32 [0, 10000000], "Vocabulary limit",
        "A trained model keeps this many of the most frequent words. 0 keeps all.";
    max_words "maxWords": u32 [0, 1000000000], "Words per epoch",
        "Each epoch reads random sentences, about this many words. 0 reads all. GloVe always counts all.";
    seed "seed": u32 [0, 4294967295u32], "Seed", "The same seed gives the same numbers.";
    measure "measure": Measure, "Measure", "How two vectors are compared.";
}

impl Settings {
    /// The given settings, with defaults that fit a source of this scale for the rest.
    pub fn resolve(given: &Given, scale: Scale) -> Result<Self> {
        let chosen = Self::plain().with(given)?;
        let mut settings = Self::fitted(scale, &chosen).with(given)?;
        if settings.weight == Weight::TfIdf {
            settings.context = ContextKind::Document;
        }
        settings.max_gram = settings.max_gram.max(settings.min_gram);
        Ok(settings)
    }

    fn with(mut self, given: &Given) -> Result<Self> {
        let table = table();
        for (name, value) in given {
            let Some(spec) = table.iter().find(|spec| spec.name == name) else {
                let names: Vec<&str> = table.iter().map(|spec| spec.name).collect();
                return Err(Error::Setting(format!(
                    "There is no setting “{name}”. Use one of {}.",
                    names.join(", ")
                )));
            };
            let in_range = match spec.values {
                // A file of vectors decides this itself, and its resolved settings must be accepted back.
                _ if name == "dimensions" && given.get("model") == Some(&Model::Imported.write()) => true,
                Kind::Number { min, max, .. } => {
                    f64::read(value).is_some_and(|number| (min..=max).contains(&number))
                }
                _ => true,
            };
            if !in_range || self.assign(name, value).is_none() {
                return Err(Error::Setting(format!(
                    "{name} must be {}, not “{value}”.",
                    spec.values.expectation()
                )));
            }
        }
        Ok(self)
    }

    /// Everything that decides how the text is split into words.
    pub fn splitting(&self) -> (bool, Unspaced, bool, bool) {
        (self.lowercase, self.unspaced, self.drop_boilerplate, self.phrases)
    }

    pub fn filter(&self) -> Filter {
        Filter {
            boundary: self.boundary,
            documents: self.documents,
            min_count: self.min_count,
            stop_words: self.stop_words.clone(),
            keep_documents: self.keep_documents.clone(),
            ..Filter::default()
        }
    }

    /// A language model cannot drop a word without changing the sentence, so it always has `<unk>`.
    pub fn training_filter(&self) -> Filter {
        let most_words = (self.max_vocabulary > 0).then_some(self.max_vocabulary as usize);
        Filter { most_words, keep_rare: self.unknown || self.model == Model::Bengio, ..self.filter() }
    }

    pub fn counting(&self) -> Context {
        match self.context {
            ContextKind::Window => Context::Window(self.window as usize),
            ContextKind::Document => Context::Document,
        }
    }

    pub fn weighting(&self) -> Weighting {
        let scheme = match self.weight {
            Weight::Count => Scheme::Count,
            Weight::Ppmi => Scheme::Ppmi { alpha: self.alpha, shift: self.shift },
            Weight::TfIdf => Scheme::TfIdf(self.tf),
        };
        Weighting { scheme, add_k: self.add_k }
    }

    pub fn plan(&self) -> Plan {
        let architecture = match self.model {
            Model::Cbow => Architecture::Cbow,
            Model::Glove => Architecture::Glove,
            Model::Bengio => Architecture::Bengio(self.hidden_units as usize),
            _ => Architecture::SkipGram,
        };
        let is_word2vec = matches!(architecture, Architecture::SkipGram | Architecture::Cbow);
        Plan {
            architecture,
            output: self.output,
            unseen_count: self.unseen_count,
            subwords: (self.subwords && is_word2vec)
                .then_some((self.min_gram as usize, self.max_gram as usize)),
            most_words: (self.max_words > 0).then_some(self.max_words as usize),
            dimensions: self.dimensions as usize,
            window: self.window,
            negatives: self.negatives,
            epochs: self.epochs,
            subsample: if is_word2vec { self.subsample } else { 0.0 },
            learning_rate: self.learning_rate,
            batch: self.batch,
            seed: self.seed,
        }
    }
}
