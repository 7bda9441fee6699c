//! One word in one sentence.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tesguino_core::space::Measure;
use tsify::Tsify;

use crate::fault::Result;
use crate::model::Run;
use crate::pieces::Word;
use crate::sentence::Sentence;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Occurrence {
    /// The sentence's words, each as its pieces, with the marks for the start and the end.
    pub words: Vec<Vec<String>>,
    /// Which of the words it is.
    pub at: usize,
    /// Its vector in the table, and after each layer: the mean of its pieces'.
    pub layers: Vec<Vec<f64>>,
}

impl Word {
    fn layers_in(&self, run: &Run) -> Vec<Vec<f64>> {
        run.layers.iter().map(|layer| layer.mean(self.own_tokens())).collect()
    }
}

impl Sentence<'_> {
    pub fn occurrences(mut self, word: &str) -> Result<Vec<Occurrence>> {
        let places = self.find(word)?;
        if places.is_empty() {
            return Ok(Vec::new());
        }
        let run = self.model.run(&self.ids)?;
        let labels = |word: &Word| word.pieces.iter().map(|piece| piece.label.clone()).collect();
        let occurrence = |at: usize| Occurrence {
            words: self.words.iter().map(labels).collect(),
            at,
            layers: self.words[at].layers_in(&run),
        };
        Ok(places.into_iter().map(occurrence).collect())
    }

    /// The vectors of the words other than `word`, without marks or punctuation. None, if it is not here.
    pub fn others(mut self, word: &str) -> Result<Vec<Vec<Vec<f64>>>> {
        let places = self.find(word)?;
        if places.is_empty() {
            return Ok(Vec::new());
        }
        let run = self.model.run(&self.ids)?;
        let is_other =
            |at: &usize| !places.contains(at) && self.words[*at].spelling.contains(char::is_alphanumeric);
        Ok((1..self.words.len() - 1).filter(is_other).map(|at| self.words[at].layers_in(&run)).collect())
    }

    /// The cosine of an occurrence of `word` with itself, once the word at `removed` is gone.
    pub fn cosine_without(
        mut self,
        word: &str,
        occurrence: &Occurrence,
        removed: usize,
    ) -> Result<Option<f64>> {
        self.find(word)?;
        let whole = &occurrence.layers[occurrence.layers.len() - 1];
        let vector =
            self.vector_without(&self.words[occurrence.at].own_tokens(), &self.words[removed].tokens, whole)?;
        Ok(Measure::Cosine.between(whole, &vector))
    }

    /// The last layer's vector for the tokens at `own`, which was `whole`, once those at `removed` are gone.
    fn vector_without(&self, own: &Range<usize>, removed: &Range<usize>, whole: &[f64]) -> Result<Vec<f64>> {
        // What follows a word cannot reach it in a GPT, and so need not be run.
        let seen = if self.model.gpt().is_some() { &self.ids[..own.end] } else { &self.ids };
        if removed.start >= seen.len() {
            return Ok(whole.into());
        }
        let ids = [&seen[..removed.start], &seen[removed.end..]].concat();
        let shift = if removed.start < own.start { removed.len() } else { 0 };
        Ok(self.model.run(&ids)?.last().mean(own.start - shift..own.end - shift))
    }
}
