//! Why a model cannot be used, as JavaScript is told it.

use std::fmt::Display;

use serde::Serialize;
use tesguino_core::ErrorCode;
use wasm_bindgen::JsValue;

#[derive(Serialize)]
pub struct Fault {
    pub code: ErrorCode,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Fault>;

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        serde_wasm_bindgen::to_value(&fault).expect("a fault is plain data")
    }
}

pub fn bad_model(message: impl Into<String>) -> Fault {
    Fault { code: ErrorCode::BadModel, message: message.into() }
}

pub fn damaged(file: &str, cause: impl Display) -> Fault {
    bad_model(format!("{file} could not be read ({cause}). It may be damaged or cut short: get it again."))
}

/// `found` is what the weights hold.
pub fn other_layers(found: usize, stated: usize) -> Fault {
    bad_model(format!(
        "The model has {found} layers, but its config.json says {stated}. Use files from one and the same model."
    ))
}
