//! `crates/language`, as the engine sees it from another module.

use tesguino_core::text::LanguageTables;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Module;

    #[wasm_bindgen(method)]
    fn detect(this: &Module, text: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = stopWords)]
    fn stop_words(this: &Module, code: &str) -> String;
    #[wasm_bindgen(method)]
    fn stems(this: &Module, code: &str, words: &str) -> Option<String>;
}

impl LanguageTables for Module {
    fn detect(&self, text: &str) -> Option<String> {
        Self::detect(self, text)
    }

    fn stop_words(&self, code: &str) -> String {
        Self::stop_words(self, code)
    }

    fn stems(&self, code: &str, words: &str) -> Option<String> {
        Self::stems(self, code, words)
    }
}
