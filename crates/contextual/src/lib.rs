//! A vector for each occurrence of a word, from a real transformer. Every call is one run of it or a few.

mod model;
mod occurrence;

use model::Bert;
use occurrence::{Occurrence, Sentence};
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use tesguino_core::ErrorCode;
use tesguino_core::explore::likeness::{Likeness, cosines};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Fault {
    code: ErrorCode,
    message: String,
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        to_value(&fault).expect("a fault is plain data")
    }
}

#[derive(Serialize, Tsify)]
pub struct Token {
    piece: String,
    vector: Vec<f32>,
}

#[wasm_bindgen]
pub struct Transformer(Bert);

#[wasm_bindgen]
impl Transformer {
    #[wasm_bindgen(constructor)]
    pub fn new(onnx: Vec<u8>, tokenizer: &[u8]) -> Result<Self, JsValue> {
        Ok(Self(Bert::new(onnx, tokenizer)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Token[]")]
    pub fn tokens(&self, sentence: &str) -> Result<JsValue, JsValue> {
        let ids = self.0.ids(sentence)?;
        let vectors = self.0.run(&ids)?.pop().expect("there is a last layer");
        let token = |(&id, vector)| Token { piece: self.0.piece(id), vector };
        Ok(to_value(&ids.iter().zip(vectors).map(token).collect::<Vec<_>>())?)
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

    /// With the cosines among the cut sentences.
    #[wasm_bindgen(unchecked_return_type = "[Likeness, number[][]]")]
    pub fn likeness(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Occurrence[]")] occurrences: JsValue,
    ) -> Result<JsValue, JsValue> {
        let occurrences: Vec<Occurrence> = from_value(occurrences)?;
        let layers: Vec<_> = occurrences.iter().map(|each| &*each.layers).collect();
        let cut: Vec<_> = occurrences.iter().map(|each| each.cut.clone()).collect();
        Ok(to_value(&(Likeness::of(&layers), cosines(&cut)))?)
    }
}
