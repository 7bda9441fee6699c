//! Vectors come in a chunk at a time, so that a file need never be in memory whole.

use std::rc::Rc;

use tesguino_core::Error;
use tesguino_core::formats::{Imported, VectorReader, projector_labels};
use tesguino_engine::Source;
use wasm_bindgen::prelude::*;

use crate::{Engine, fault};

fn decode(bytes: &[u8]) -> Option<String> {
    String::from_utf8(tesguino_decode::to_utf8(bytes)?).ok()
}

#[wasm_bindgen]
pub struct Import(VectorReader);

#[wasm_bindgen]
impl Import {
    /// `labels` is a Projector export's second file.
    #[wasm_bindgen(constructor)]
    pub fn new(keep: Option<usize>, labels: Option<Vec<u8>>) -> Result<Self, JsValue> {
        let unreadable =
            || fault(Error::BadVectors("The labels are not plain text. Save them as UTF-8.".into()));
        let labels = labels.map(|bytes| decode(&bytes).ok_or_else(unreadable)).transpose()?;
        Ok(Self(VectorReader::new(keep, labels.as_deref().map(projector_labels))))
    }

    /// Gives whether more is wanted.
    pub fn push(&mut self, bytes: &[u8]) -> Result<bool, JsValue> {
        self.0.push(bytes).map(|()| !self.0.is_full()).map_err(fault)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = addImport)]
    pub fn add_import(&self, id: u32, import: Import) -> Result<(), JsValue> {
        self.engine.add_source(id, Source::Vectors(Rc::new(import.0.finish(decode).map_err(fault)?)));
        Ok(())
    }

    /// A pretrained sample, whose numbers are each a byte times their row's scale.
    #[wasm_bindgen(js_name = addQuantised)]
    pub fn add_quantised(&self, id: u32, words: Vec<String>, scales: &[f32], codes: &[i8]) {
        self.engine.add_source(id, Source::Vectors(Rc::new(Imported::from_bytes(&words, scales, codes))));
    }
}
