//! A vector for each occurrence of a word, from a real transformer. Every call is one run of it or a few.

mod attention;
mod bert;
mod config;
mod fault;
mod files;
mod gpt;
mod model;
mod next;
mod occurrence;
mod pieces;
mod product;
mod sentence;

use files::Files;
use model::Model;
use occurrence::Occurrence;
use sentence::Sentence;
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use tesguino_core::explore::likeness::Likeness;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Token {
    piece: String,
    vector: Vec<f32>,
}

#[wasm_bindgen]
pub struct Transformer(Model);

#[wasm_bindgen]
impl Transformer {
    pub async fn open(files: Files) -> Result<Transformer, JsValue> {
        Ok(Self(Model::open(&files).await?))
    }

    #[wasm_bindgen(unchecked_return_type = "'bert' | 'gpt'")]
    pub fn kind(&self) -> String {
        self.0.gpt().map_or("bert", |_| "gpt").into()
    }

    #[wasm_bindgen(unchecked_return_type = "Token[]")]
    pub fn tokens(&self, sentence: &str) -> Result<JsValue, JsValue> {
        let sentence = Sentence::new(&self.0, sentence)?;
        let run = self.0.run(&sentence.ids)?;
        let token = |((_, piece), vector): (_, &[f32])| Token { piece, vector: vector.into() };
        Ok(to_value(&sentence.tokens().into_iter().zip(run.last().rows()).map(token).collect::<Vec<_>>())?)
    }

    #[wasm_bindgen(unchecked_return_type = "Attention")]
    pub fn attention(&self, sentence: &str) -> Result<JsValue, JsValue> {
        Ok(to_value(&Sentence::new(&self.0, sentence)?.attention()?)?)
    }

    #[wasm_bindgen(js_name = nextWords, unchecked_return_type = "NextWord[]")]
    pub fn next_words(&self, prefix: &str, count: usize) -> Result<JsValue, JsValue> {
        Ok(to_value(&self.0.next_words(prefix, count)?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Occurrence[]")]
    pub fn occurrences(&self, sentence: &str, word: &str) -> Result<JsValue, JsValue> {
        Ok(to_value(&Sentence::new(&self.0, sentence)?.occurrences(word)?)?)
    }

    #[wasm_bindgen(js_name = cosineWithout)]
    pub fn cosine_without(
        &self,
        sentence: &str,
        word: &str,
        #[wasm_bindgen(unchecked_param_type = "Occurrence")] occurrence: JsValue,
        removed: usize,
    ) -> Result<Option<f64>, JsValue> {
        Ok(Sentence::new(&self.0, sentence)?.cosine_without(word, &from_value(occurrence)?, removed)?)
    }

    /// `occurrences` are those of `word` in `sentences`.
    #[wasm_bindgen(unchecked_return_type = "Likeness")]
    pub fn likeness(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Occurrence[]")] occurrences: JsValue,
        word: &str,
        sentences: Vec<String>,
    ) -> Result<JsValue, JsValue> {
        let occurrences: Vec<Occurrence> = from_value(occurrences)?;
        let layers: Vec<_> = occurrences.iter().map(|each| &*each.layers).collect();
        let mut others = Vec::new();
        for sentence in &sentences {
            others.extend(Sentence::new(&self.0, sentence)?.others(word)?);
        }
        Ok(to_value(&Likeness::of(&layers, &others))?)
    }
}
