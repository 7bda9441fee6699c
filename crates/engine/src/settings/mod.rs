//! The one table of settings. It drives the API, the element's attributes, links, controls and the reference.

mod defaults;
mod field;
mod groups;
mod model;
mod resolve;
mod stages;

use std::collections::BTreeMap;

pub use defaults::Scale;
pub(crate) use field::Field;
use field::choice;
pub use field::{Kind, Value};
pub use groups::{GroupBy, GroupEdits};
pub use model::Model;
use serde::Serialize;
use tesguino_core::space::Measure;
use tesguino_core::text::{Boundary, Documents, Language, Lemmas, StopWords};
use tesguino_core::train::{Batch, Output};
use tesguino_core::weight::Tf;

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
pub enum Tokenising {
    Words,
    Spaces,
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

choice!(Boundary { Auto = "auto", Line = "line", Sentence = "sentence", Paragraph = "paragraph" });
choice!(Documents { Auto = "auto", Lines = "lines", Paragraphs = "paragraphs", Files = "files" });
choice!(Unspaced { Words = "words", Characters = "characters" });
choice!(Tokenising { Words = "words", Spaces = "spaces" });
choice!(ContextKind { Window = "window", Document = "document" });
choice!(Weight { Count = "count", Ppmi = "ppmi", TfIdf = "tfidf" });
choice!(Tf { Raw = "raw", Log = "log", Sklearn = "sklearn" });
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
    group_by "groupBy": GroupBy, "Groups from",
        "The field that puts documents in groups: folder, author, a column’s heading. Auto takes the likeliest.";
    groups "groups": GroupEdits, "Your own groups",
        "Edits, each as “name = group”. The name is a document’s, a file’s or a whole group’s.";
    keep_groups "keepGroups": Vec<String>, "Only these groups", "Names of the groups to use. Empty means all.";
    language "language": Language, "Language",
        "Decides capitals, elision, the stop list and stems. Auto detects it, and gives none if it cannot tell.";
    tokens "tokens": Tokenising, "Tokens",
        "Words, or for a prepared text whatever stands between spaces, with a sentence on each line.";
    lowercase "lowercase": bool, "Ignore capitals", "Count “The” and “the” as one word.";
    drop_boilerplate "dropBoilerplate": bool, "Drop Gutenberg’s boilerplate", "Skips the header and the licence of a Project Gutenberg book.";
    phrases "phrases": bool, "Join phrases", "Joins pairs of words that mostly occur together, as new_york.";
    unspaced "unspaced": Unspaced, "Split Chinese into",
        "How scripts without spaces are split: by the browser’s dictionary, or a character at a time.";
    stem "stem": bool, "Merge word forms", "Counts forms with the same Snowball stem as the commonest of them.";
    lemmas "lemmas": Lemmas, "Lemmas", "Your own forms to merge. An item is a lemma and then its forms: go went gone.";
    min_count "minCount": u32 [1, 1000000], "Minimum count",
        "Rarer words are removed before windows are formed.";
    stop_words "stopWords": StopWords, "Stop words", "Words that are removed before windows are formed.";
    context "context": ContextKind, "Contexts", "What a column is: a nearby word, or a document.";
    window "window": u32 [1, 50], "Window", "How many words on each side count as nearby.";
    keep_words "keepWords": Vec<String>, "Only these words",
        "Rows to keep after counting. Totals are those of the smaller table. Empty means all.";
    keep_contexts "keepContexts": Vec<String>, "Only these contexts",
        "Columns to keep after counting. Empty means all.";
    max_contexts "maxContexts": u32 [0, 10000000], "Context limit",
        "Only this many of the most frequent words are a window’s contexts, which saves time and memory. 0 keeps all.";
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
    x_max "xMax": f64 [1, 10000], "Full weight from",
        "GloVe’s x_max: cells with a smaller count weigh less. The paper has 100, and Stanford’s demo 10.";
    hidden_units "hiddenUnits": u32 [1, 500], "Hidden units", "The size of the language model’s tanh layer.";
    max_vocabulary "maxVocabulary": u32 [0, 10000000], "Vocabulary limit",
        "A trained model keeps this many of the most frequent words. 0 keeps all.";
    max_words "maxWords": u32 [0, 1000000000], "Words per epoch",
        "Each epoch reads random sentences, about this many words. 0 reads all. GloVe always counts all.";
    seed "seed": u32 [0, 4294967295u32], "Seed", "The same seed gives the same numbers.";
    measure "measure": Measure, "Measure", "How two vectors are compared.";
}
