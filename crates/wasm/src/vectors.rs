//! Vectors come in a chunk at a time, so that a file need never be in memory whole.

use std::rc::Rc;

use js_sys::{Function, Uint8Array};
use tesguino_core::formats::{Imported, VectorReader};
use tesguino_engine::Source;
use wasm_bindgen::prelude::*;

use crate::{Engine, fault};

/// `decoder` turns bytes in any encoding into UTF-8. The host lends it, since its tables are large.
fn decode(decoder: &Function, bytes: &[u8]) -> Option<String> {
    let decoded = decoder.call1(&JsValue::NULL, &Uint8Array::from(bytes)).ok()?;
    String::from_utf8(decoded.dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}

#[wasm_bindgen]
pub struct Import {
    reader: VectorReader,
    decoder: Function,
}

#[wasm_bindgen]
impl Import {
    /// `labels` are the words of a Projector export's second file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "VectorLayout")] layout: JsValue,
        keep: Option<usize>,
        labels: Option<Vec<String>>,
        decoder: Function,
    ) -> Result<Self, JsValue> {
        let reader = VectorReader::new(serde_wasm_bindgen::from_value(layout)?, keep, labels);
        Ok(Self { reader: reader.map_err(fault)?, decoder })
    }

    /// Gives whether more is wanted.
    pub fn push(&mut self, bytes: &[u8]) -> Result<bool, JsValue> {
        self.reader.push(bytes).map(|()| !self.reader.is_full()).map_err(fault)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(js_name = addImport)]
    pub fn add_import(&self, id: u32, import: Import) -> Result<(), JsValue> {
        let imported = import.reader.finish(|bytes| decode(&import.decoder, bytes)).map_err(fault)?;
        self.engine.add_source(id, Source::Vectors(Rc::new(imported)));
        Ok(())
    }

    /// A pretrained sample, whose numbers are each a byte times their row's scale.
    #[wasm_bindgen(js_name = addQuantised)]
    pub fn add_quantised(&self, id: u32, words: Vec<String>, scales: &[f32], codes: &[i8]) {
        self.engine.add_source(id, Source::Vectors(Rc::new(Imported::from_bytes(&words, scales, codes))));
    }
}
