//! A model's files, which stay with the host and are read a part at a time.

use std::ops::Range;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::fault::{Result, damaged};

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = "export interface Files {
    size(name: string): number | undefined;
    read(name: string, start: number, end: number): Promise<Uint8Array>;
}";

#[wasm_bindgen]
extern "C" {
    /// "model", "tokenizer" and "config", and any files of weights under their own names.
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method)]
    pub fn size(this: &Files, name: &str) -> Option<usize>;

    #[wasm_bindgen(method, catch)]
    async fn read(
        this: &Files,
        name: &str,
        start: usize,
        end: usize,
    ) -> std::result::Result<JsValue, JsValue>;
}

/// A whole number of any kind of float.
const PART_BYTES: usize = 1 << 22;

impl Files {
    pub async fn in_parts(&self, name: &str, range: Range<usize>, mut take: impl FnMut(&[u8])) -> Result<()> {
        if range.end > self.size(name).unwrap_or(0) {
            return Err(damaged(&format!("The {name} file"), "it ends too soon"));
        }
        for start in range.clone().step_by(PART_BYTES) {
            let part = self.read(name, start, range.end.min(start + PART_BYTES)).await;
            let part = part.map_err(|_| damaged(&format!("The {name} file"), "it has moved or changed"))?;
            take(&Uint8Array::from(part).to_vec());
        }
        Ok(())
    }

    pub async fn bytes(&self, name: &str, range: Range<usize>) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(range.len().min(self.size(name).unwrap_or(0)));
        self.in_parts(name, range, |part| bytes.extend_from_slice(part)).await?;
        Ok(bytes)
    }

    /// Empty if there is no such file.
    pub async fn whole(&self, name: &str) -> Result<Vec<u8>> {
        self.bytes(name, 0..self.size(name).unwrap_or(0)).await
    }
}
