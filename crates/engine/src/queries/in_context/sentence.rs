//! Typed sentences as the model reads them.

use std::rc::Rc;

use tesguino_core::text::{Corpus, Fragment};
use tesguino_core::train::{LAYERS, Network, Until};
use tesguino_core::{Error, Result};

use crate::Pipeline;

pub const MOST_WORDS: usize = 5_000;
/// For answers that read a sentence again for each of its words.
pub const MOST_STUDIED_WORDS: usize = 128;

pub struct Word {
    pub written: String,
    /// Its own row or that of `<unk>`. A word with neither is skipped.
    pub row: Option<u32>,
    pub is_unknown: bool,
    /// As in training, nothing is read past a boundary.
    pub segment: usize,
}

pub struct Reader<'a> {
    pipeline: &'a Pipeline,
    pub corpus: Rc<Corpus>,
    pub network: Rc<Network>,
    /// The row of the word that is followed.
    pub followed: Option<u32>,
}

impl<'a> Reader<'a> {
    /// Trains the model, unless `word` has no row of its own.
    pub async fn new(pipeline: &'a Pipeline, word: Option<&str>) -> Result<Self> {
        let unable =
            || Error::Unsupported("Only the elmo model gives a word a vector for each sentence.".into());
        pipeline.corpus("A vector in context")?;
        if !pipeline.settings.abilities().is_some_and(|abilities| abilities.reads_both_ways) {
            return Err(unable());
        }
        let runs = pipeline.runs().await?;
        let corpus = runs.setup.corpus.clone();
        let followed = word.map(|word| pipeline.word_in(Some(&corpus), &corpus.words, word)).transpose()?;
        pipeline.finished().await?;
        let network = runs.at(Until::End, pipeline.pace()).await?.two_way_network().ok_or_else(unable)?;
        Ok(Self { pipeline, corpus, network, followed: followed.map(|row| row as u32) })
    }

    pub async fn split(&self, text: &str, most: usize) -> Result<Vec<Word>> {
        let mut words = Vec::new();
        match self.pipeline.reading.words(text).len() {
            0 => return Ok(words),
            count if count > most => {
                return Err(Error::TooLarge(format!(
                    "A sentence may have at most {most} words. Shorten it."
                )));
            }
            _ => {}
        }
        let typed = self.pipeline.read_as_sentences(text).await?;
        for (segment, excerpt) in typed.page(0, typed.tokens.stream.len()).into_iter().enumerate() {
            for Fragment { text, word, .. } in excerpt.fragments {
                let Some(word) = word else { continue };
                let row = self.corpus.read_as(&word);
                let is_unknown = row.is_some_and(|row| self.corpus.words.get(row) != word);
                words.push(Word { written: text, row: row.map(|row| row as u32), is_unknown, segment });
            }
        }
        Ok(words)
    }

    /// Where the followed word stands.
    pub fn places(&self, sentence: &[Word]) -> Vec<usize> {
        places_where(sentence, &|_, word| word.row.is_some() && word.row == self.followed)
    }

    /// Each layer's vector for the word at `at`, if only the words whose places are kept were there.
    pub fn layers(&self, sentence: &[Word], at: usize, is_kept: &dyn Fn(usize) -> bool) -> Vec<Vec<f64>> {
        let (places, rows) = read_with(sentence, at, is_kept);
        self.network.layers_at(&self.network.read(&rows), places.partition_point(|&place| place < at))
    }

    pub fn last_layer(&self, sentence: &[Word], at: usize, is_kept: &dyn Fn(usize) -> bool) -> Vec<f64> {
        self.layers(sentence, at, is_kept).swap_remove(LAYERS)
    }
}

pub fn places_where(sentence: &[Word], is_wanted: &dyn Fn(usize, &Word) -> bool) -> Vec<usize> {
    (0..sentence.len()).filter(|&place| is_wanted(place, &sentence[place])).collect()
}

/// The places and rows of the words that are read along with the one at `at`, and of that one.
pub fn read_with(sentence: &[Word], at: usize, is_kept: &dyn Fn(usize) -> bool) -> (Vec<usize>, Vec<u32>) {
    let places = places_where(sentence, &|place, word| {
        word.row.is_some() && word.segment == sentence[at].segment && is_kept(place)
    });
    let rows = places.iter().filter_map(|&place| sentence[place].row).collect();
    (places, rows)
}

pub fn too_few_uses(word: String, uses: usize) -> Error {
    let reason = match uses {
        0 => "is not in the sentence. Give a sentence that uses it.".into(),
        _ => format!("is not in the sentence so often. Set occurrence to {} or less.", uses - 1),
    };
    Error::UnknownWord { word, reason }
}
