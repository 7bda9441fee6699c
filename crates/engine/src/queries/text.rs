//! The source itself: its size, its words and its text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tesguino_core::count::Counts;
use tesguino_core::ranking::{descending, top};
use tesguino_core::text::{Excerpt, Reading, is_function_word_in};
use tesguino_core::{Axis, Error, Labels, Result};

use super::groups::GroupList;
use super::{Query, names};
use crate::Pipeline;
use crate::catalogue::defaults_by_model;
use crate::settings::Given;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Describe {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub word: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Value>"))]
    pub settings: Given,
    /// The defaults that depend on the model: under `counting`, and under each trainable model's id.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Record<string, Value>>"))]
    pub defaults: BTreeMap<String, Given>,
    /// Absent for a table, and for vectors.
    pub text: Option<TextSize>,
    pub vectors: Option<VectorFile>,
    pub grouping: GroupList,
    pub vocabulary: usize,
    /// The word asked for if it has a row, else one that makes a good example.
    pub word: String,
    /// How often that word occurs, on a corpus.
    pub uses: Option<u32>,
    /// Why the word asked for has no row.
    pub missing: Option<String>,
    /// Why each chosen group, document, word or context that cannot be had is left out.
    pub left_out: Vec<String>,
    /// The forms that were merged into `word`, commonest first.
    pub forms: Vec<WordCount>,
    /// What the settings ask of the language that it cannot give.
    pub language_notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TextSize {
    pub tokens: usize,
    pub types: usize,
    /// The distinct spellings of the whole text before they were merged, or 0 if none were to be.
    pub forms: usize,
    pub kept_tokens: usize,
    pub segments: usize,
    pub documents: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VectorFile {
    pub dimensions: usize,
    pub notes: Vec<String>,
}

impl Query for Describe {
    type Answer = Summary;

    async fn answer(self, pipeline: &Pipeline) -> Result<Summary> {
        let is_narrowed = !pipeline.settings.keep_words.is_empty() && pipeline.imported().is_none();
        let chosen = is_narrowed.then(|| pipeline.chosen(pipeline.all_words(), Axis::Rows));
        let words = chosen.as_ref().unwrap_or(pipeline.all_words());
        let message = |error: Error| pipeline.audience.word(error).to_string();
        let asked = self.word.map(|word| pipeline.word_id(words, &word));
        let example = || words.iter().position(|word| is_content_word(words, word)).unwrap_or(0);
        let text = pipeline.text().map(|corpus| {
            let (tokens, types) = corpus.unfiltered_size();
            let segments = corpus.segments.len();
            let documents = corpus.documents.len();
            let forms = pipeline.lexicon().map_or(0, |lexicon| lexicon.form_count());
            TextSize { tokens, types, forms, kept_tokens: corpus.stream.len(), segments, documents }
        });
        let word = words.get(asked.clone().and_then(Result::ok).unwrap_or_else(example));
        let mut left_out = pipeline.selection_left_out().await?;
        left_out.extend(pipeline.labels_left_out());
        Ok(Summary {
            grouping: GroupList::of(pipeline).await?,
            settings: pipeline.settings.values(),
            defaults: pipeline.scale().map(defaults_by_model).unwrap_or_default(),
            text,
            vectors: pipeline
                .imported()
                .map(|file| VectorFile { dimensions: file.vectors.dimensions, notes: file.notes.clone() }),
            vocabulary: words.len(),
            word: word.into(),
            uses: pipeline.uses_shown(word),
            forms: forms_of(pipeline, word),
            language_notes: pipeline.language_notes(),
            missing: asked.and_then(Result::err).map(message),
            left_out: left_out.into_iter().map(message).collect(),
        })
    }
}

fn forms_of(pipeline: &Pipeline, word: &str) -> Vec<WordCount> {
    let Some(lexicon) = pipeline.lexicon() else { return Vec::new() };
    let (forms, counts): (Vec<&str>, Vec<f64>) =
        lexicon.forms_of(word).map(|(form, count)| (form, f64::from(count))).unzip();
    descending(&counts)
        .into_iter()
        .map(|at| WordCount { word: forms[at].into(), count: counts[at] })
        .collect()
}

/// Whether a word makes a good example: not grammar in the language of `vocabulary`, a number or a lone letter.
pub(super) fn is_content_word(vocabulary: &Labels, word: &str) -> bool {
    word.len() > 1 && word.starts_with(char::is_alphabetic) && !is_function_word_in(vocabulary, word)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vocabulary {
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub count: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WordCount {
    pub word: String,
    /// 0 for vectors, whose files hold no counts.
    pub count: f64,
}

impl Query for Vocabulary {
    type Answer = Vec<WordCount>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<WordCount>> {
        let words = pipeline.all_words();
        let count = self.count.unwrap_or(usize::MAX);
        let entry = |id: usize, count: f64| WordCount { word: words.get(id).into(), count };
        if let Some(table) = pipeline.table() {
            let ids = top(table.row_totals.iter().copied(), count.min(words.len()));
            return Ok(ids.into_iter().map(|id| entry(id, table.row_totals[id])).collect());
        }
        let count_of = |id: usize| pipeline.text().map_or(0.0, |corpus| corpus.counts[id].into());
        Ok((0..count.min(words.len())).map(|id| entry(id, count_of(id))).collect())
    }
}

/// A stretch of the text, counted in tokens.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Page {
    pub skip: usize,
    pub count: usize,
}

impl Query for Page {
    type Answer = Vec<Excerpt>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<Excerpt>> {
        Ok(pipeline.corpus("Showing tokens")?.page(self.skip, self.count))
    }
}

/// Labels for a picker, out of all that could be chosen: the exact one, then prefixes, then the rest.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suggest {
    pub typed: String,
    pub axis: Axis,
    pub count: usize,
}

impl Query for Suggest {
    type Answer = Vec<String>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Vec<String>> {
        let labels = match (pipeline.table(), pipeline.text(), self.axis) {
            (Some(table), ..) => table.labels(self.axis),
            (_, Some(corpus), Axis::Columns) => pipeline.settings.counting().labels(corpus),
            _ => pipeline.all_words(),
        };
        let fold = |text: &str| Reading { lowercase: true, ..pipeline.reading }.spell(text);
        let typed = fold(self.typed.trim());
        let mut ids: Vec<usize> = labels.find(&self.typed).into_iter().collect();
        for matches in [
            |label: &str, typed: &str| label.starts_with(typed),
            |label: &str, typed: &str| label.contains(typed),
        ] {
            for (id, label) in labels.iter().enumerate() {
                if ids.len() >= self.count {
                    break;
                }
                if matches(&fold(label), &typed) && !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        Ok(names(labels, &ids))
    }
}

/// The whole matrix of counts, for editing as a table.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AsTable {}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Table {
    pub words: Vec<String>,
    pub contexts: Vec<String>,
    pub counts: Vec<Vec<f64>>,
}

const MOST_EDITABLE_CELLS: usize = 2_500;

impl Query for AsTable {
    type Answer = Table;

    async fn answer(self, pipeline: &Pipeline) -> Result<Table> {
        let counted = pipeline.counts().await?;
        let reason = "A table of more than 2,500 cells cannot be edited cell by cell. Edit it as text.";
        Table::of(pipeline.table().unwrap_or(&counted), MOST_EDITABLE_CELLS)
            .ok_or_else(|| Error::TooLarge(reason.into()))
    }
}

impl Table {
    pub(super) fn of(counts: &Counts, most_cells: usize) -> Option<Self> {
        let (rows, columns) = counts.shape();
        (rows.saturating_mul(columns) <= most_cells).then(|| Self {
            words: counts.words.iter().map(String::from).collect(),
            contexts: counts.contexts.iter().map(String::from).collect(),
            counts: (0..rows)
                .map(|row| (0..columns).map(|column| counts.get(row, column)).collect())
                .collect(),
        })
    }
}
