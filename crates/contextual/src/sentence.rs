//! A sentence's tokens, grouped into words.

use tesguino_core::ErrorCode;

use crate::fault::{Fault, Result};
use crate::model::Model;
use crate::pieces::Word;

pub struct Sentence<'a> {
    pub model: &'a Model,
    pub ids: Vec<u32>,
    /// The first and the last are the marks for the start and the end. A GPT's last has no pieces.
    pub words: Vec<Word>,
}

impl<'a> Sentence<'a> {
    pub fn new(model: &'a Model, text: &str) -> Result<Self> {
        let ids = model.ids(text)?;
        let end = ids.len() - usize::from(model.gpt().is_none());
        let mut words = vec![model.splitter.mark(&ids, 0)];
        words.extend(model.splitter.words(&ids, 1..end));
        words.push(model.splitter.mark(&ids, end));
        Ok(Self { model, ids, words })
    }

    /// For each token, its word and its label.
    pub fn tokens(&self) -> Vec<(usize, String)> {
        let mut tokens = Vec::new();
        for (at, word) in self.words.iter().enumerate() {
            for piece in &word.pieces {
                match piece.tokens.len() {
                    1 => tokens.push((at, piece.label.clone())),
                    all => {
                        tokens.extend((1..=all).map(|part| (at, format!("{} ({part}/{all})", piece.label))))
                    }
                }
            }
        }
        tokens
    }

    /// Every place where `word` stands, in any case. A word such as e-mail, which was split, becomes one again.
    pub fn find(&mut self, word: &str) -> Result<Vec<usize>> {
        let Sentence { ids, words: wanted, .. } = Sentence::new(self.model, word)?;
        // It would be found wherever any other unknown word stands.
        if ids.iter().any(|&id| self.model.splitter.is_unknown(id)) {
            let message =
                format!("This model has no pieces to spell “{word}” with. Try another word or model.");
            return Err(Fault { code: ErrorCode::UnknownWord, message });
        }
        let wanted = &wanted[1..wanted.len() - 1];
        let is_same = |(a, b): (&Word, &Word)| a.spelling.to_lowercase() == b.spelling.to_lowercase();
        let mut places = Vec::new();
        let mut at = 1;
        while !wanted.is_empty() && at + wanted.len() < self.words.len() {
            if self.words[at..].iter().zip(wanted).all(is_same) {
                for _ in 1..wanted.len() {
                    let next = self.words.remove(at + 1);
                    self.words[at].append(next);
                }
                places.push(at);
            }
            at += 1;
        }
        Ok(places)
    }
}
