//! A word's uses: taken from the source as lines, or read from lines and looked up in a space.

use serde::Deserialize;
use tesguino_core::explore::blend::{vector_of, with_spellings};
use tesguino_core::space::Space;
use tesguino_core::text::{Corpus, Filter};
use tesguino_core::{Error, Labels, Result};

use super::Query;
use crate::Pipeline;

/// In text without punctuation a "sentence" can be a page, so context ends this many words away.
pub(super) const REACH: usize = 25;

/// Sentences that use a word, evenly spread through the source.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Uses {
    pub word: String,
    pub count: usize,
}

impl Query for Uses {
    /// Each with its document's name.
    type Answer = Vec<(String, String)>;

    async fn answer(self, pipeline: &Pipeline) -> Result<Self::Answer> {
        let corpus = pipeline.corpus("Finding a word’s sentences")?;
        let all = first_in_each_sentence(corpus, pipeline.word_id(&corpus.words, &self.word)?);
        let count = self.count.min(all.len());
        let mut uses = Vec::new();
        for at in (0..count).map(|part| all[(part as u64 * all.len() as u64 / count as u64) as usize]) {
            let excerpt = corpus.passage(at..at + 1, 12);
            uses.push((excerpt.plain(), excerpt.document));
            pipeline.pace().breathe().await;
        }
        Ok(uses)
    }
}

fn first_in_each_sentence(corpus: &Corpus, word: usize) -> Vec<usize> {
    let mut positions: Vec<usize> = corpus.occurrences(word).collect();
    positions.dedup_by(|later, earlier| corpus.window(*earlier, REACH).contains(later));
    positions
}

/// A short text whose words have been looked up in a space.
pub(super) struct LookedUp {
    pub text: Corpus,
    /// For each word of the text, its vector's number, unless it has none or a zero one.
    pub ids: Vec<Option<usize>>,
}

impl LookedUp {
    pub async fn new(text: &str, filter: &Filter, space: &Space, pipeline: &Pipeline) -> Result<Self> {
        let read = pipeline.read_aside(text, filter).await?;
        let mut ids = vec![None; read.words.len()];
        let mut seen = Labels::default();
        for (word, written) in with_spellings(text, pipeline.reading) {
            let known = seen.len();
            if let Some(at) = read
                .words
                .id(&word)
                .or_else(|| read.words.id_of_form(&word))
                .filter(|_| seen.intern(&written) == known)
            {
                ids[at] = ids[at].into_iter().chain(vector_of(space, &word, &written)).min();
                pipeline.pace().breathe().await;
            }
        }
        Ok(Self { text: read, ids })
    }

    /// Where `word` first stands in each sentence that has it.
    pub fn uses(&self, word: &str) -> Result<Vec<usize>> {
        let reason = || "is in none of the sentences. Write some that use it.".into();
        let id = self
            .text
            .words
            .find(word)
            .ok_or_else(|| Error::UnknownWord { word: word.into(), reason: reason() })?;
        Ok(first_in_each_sentence(&self.text, id))
    }

    /// The other words around a use that have vectors, with their vectors' numbers and their distances.
    pub fn around(&self, centre: usize) -> impl Iterator<Item = (&str, usize, usize)> {
        let Corpus { stream, words, .. } = &self.text;
        let others = self.text.window(centre, REACH).filter(move |&at| stream[at] != stream[centre]);
        others.filter_map(move |at| {
            Some((words.get(stream[at] as usize), self.ids[stream[at] as usize]?, at.abs_diff(centre)))
        })
    }
}

pub(super) fn no_clues(word: String) -> Error {
    Error::UnknownWord {
        word,
        reason: "stands beside no word that has a vector. Add sentences, or choose other vectors.".into(),
    }
}
