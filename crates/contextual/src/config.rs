//! What is read of a model's config.json.

use serde::Deserialize;

use crate::fault::{Result, damaged};
use crate::files::Files;

#[derive(Default, Deserialize)]
pub struct Config {
    pub model_type: Option<String>,
    #[serde(alias = "n_layer", alias = "n_layers")]
    pub num_hidden_layers: Option<usize>,
    // The rest are GPT-2's.
    pub n_head: Option<usize>,
    pub bos_token_id: Option<u32>,
    pub layer_norm_epsilon: Option<f32>,
    pub activation_function: Option<String>,
    pub scale_attn_weights: Option<bool>,
    pub scale_attn_by_inverse_layer_idx: Option<bool>,
    pub tie_word_embeddings: Option<bool>,
}

impl Config {
    pub async fn read(files: &Files) -> Result<Self> {
        if files.size("config").is_none() {
            return Ok(Self::default());
        }
        serde_json::from_slice(&files.whole("config").await?).map_err(|error| damaged("config.json", error))
    }
}
