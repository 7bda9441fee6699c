//! Rust's tables, which the build copies into `web/generated/tables.ts`.

use serde::Serialize;
use tesguino_core::formats::{MatrixFormat, VectorFormat};
use tesguino_core::train::Hyperparameter;
use tesguino_engine::catalogue::{self, Limits, MeasureTraits, TrainableModel};
use tesguino_engine::settings::{self, Spec};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{queries, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Tables {
    settings: Vec<Spec>,
    /// The queries that show a trained model.
    model_queries: Vec<&'static str>,
    models: Vec<TrainableModel>,
    /// The settings that go back to their defaults on a change of model.
    refitted_settings: Vec<Hyperparameter>,
    measures: Vec<MeasureTraits>,
    vector_formats: Vec<VectorFormat>,
    matrix_formats: Vec<MatrixFormat>,
    limits: Limits,
}

#[wasm_bindgen(unchecked_return_type = "Tables")]
pub fn tables() -> JsValue {
    to_js(&Tables {
        settings: settings::table(),
        model_queries: queries::model_queries(),
        models: catalogue::trainable_models(),
        refitted_settings: Hyperparameter::REFITTED.into(),
        measures: catalogue::measures(),
        vector_formats: VectorFormat::ALL.into(),
        matrix_formats: MatrixFormat::ALL.into(),
        limits: catalogue::LIMITS,
    })
}
