//! One word in one sentence.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tesguino_core::space::Measure;
use tsify::Tsify;

use crate::Fault;
use crate::model::Bert;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Occurrence {
    /// The sentence's words, each as its pieces, with the marks for the start and the end.
    pub words: Vec<Vec<String>>,
    /// Which of the words it is.
    pub at: usize,
    /// Its vector in the table, and after each layer: the mean of its pieces'.
    pub layers: Vec<Vec<f64>>,
    /// Its last vector, when the sentence stops right after it.
    pub cut: Vec<f64>,
}

/// A sentence's pieces, grouped into words.
pub struct Sentence<'a> {
    bert: &'a Bert,
    ids: Vec<u32>,
    words: Vec<Range<usize>>,
}

impl<'a> Sentence<'a> {
    pub fn new(bert: &'a Bert, text: &str) -> Result<Self, Fault> {
        let ids = bert.ids(text)?;
        let mut words = Vec::<Range<usize>>::new();
        for (at, &id) in ids.iter().enumerate() {
            match words.last_mut() {
                Some(word) if bert.piece(id).starts_with("##") => word.end = at + 1,
                _ => words.push(at..at + 1),
            }
        }
        Ok(Self { bert, ids, words })
    }

    /// Every place where `word` stands. A word such as e-mail, which the tokenizer splits, becomes one again.
    pub fn occurrences(mut self, word: &str) -> Result<Vec<Occurrence>, Fault> {
        let places = self.places_of(word)?;
        let layers = self.bert.run(&self.ids)?;
        let end = self.ids.len() - 1;
        let pieces =
            |word: &Range<usize>| self.ids[word.clone()].iter().map(|&id| self.bert.piece(id)).collect();
        let occurrence = |at: usize| {
            let own = self.words[at].clone();
            Ok(Occurrence {
                words: self.words.iter().map(pieces).collect(),
                at,
                layers: layers.iter().map(|layer| mean(&layer[own.clone()])).collect(),
                cut: self.vector_without(own.clone(), own.end..end)?,
            })
        };
        places.into_iter().map(occurrence).collect()
    }

    fn places_of(&mut self, word: &str) -> Result<Vec<usize>, Fault> {
        let wanted = self.bert.ids(word)?;
        let wanted = wanted.get(1..wanted.len().saturating_sub(1)).unwrap_or_default();
        let mut places = Vec::new();
        let mut at = 0;
        while at < self.words.len() && !wanted.is_empty() {
            let start = self.words[at].start;
            let end = self.words[at].start + wanted.len();
            let last = self.words.iter().position(|word| word.end == end);
            if let Some(last) = last.filter(|_| self.ids[start..end] == *wanted) {
                self.words.drain(at + 1..=last);
                self.words[at].end = end;
                places.push(at);
            }
            at += 1;
        }
        Ok(places)
    }

    /// The last layer's vector for the pieces at `own`, once those at `removed` are gone.
    fn vector_without(&self, own: Range<usize>, removed: Range<usize>) -> Result<Vec<f64>, Fault> {
        let ids = [&self.ids[..removed.start], &self.ids[removed.end..]].concat();
        let shift = if removed.start < own.start { removed.len() } else { 0 };
        let last = self.bert.run(&ids)?.pop().expect("there is a last layer");
        Ok(mean(&last[own.start - shift..own.end - shift]))
    }

    /// The cosine of an occurrence of `word` with itself, once the word at `removed` is gone.
    pub fn cosine_without(
        mut self,
        word: &str,
        occurrence: &Occurrence,
        removed: usize,
    ) -> Result<Option<f64>, Fault> {
        self.places_of(word)?;
        let vector = self.vector_without(self.words[occurrence.at].clone(), self.words[removed].clone())?;
        Ok(occurrence.layers.last().and_then(|whole| Measure::Cosine.between(whole, &vector)))
    }
}

fn mean(vectors: &[Vec<f32>]) -> Vec<f64> {
    let sum = |at: usize| vectors.iter().map(|vector| f64::from(vector[at])).sum::<f64>();
    (0..vectors[0].len()).map(|at| sum(at) / vectors.len() as f64).collect()
}
