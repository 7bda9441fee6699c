//! A model of the GPT-2 family, from safetensors.

mod block;
mod weights;

use block::{Block, Norm, Sizes, add};
use rten_simd::SimdOp;
use rten_vecmath::Softmax;
use tesguino_core::space::dot;
use weights::Weights;
pub use weights::is_safetensors;

use crate::config::Config;
use crate::fault::{Result, bad_model, other_layers};
use crate::files::Files;
use crate::model::{Run, Vectors};

pub struct Gpt {
    /// The token that begins every text. Whatever comes first draws attention and gets an outlying vector.
    pub start: u32,
    table: Vectors,
    positions: Vectors,
    blocks: Vec<Block>,
    last_norm: Norm,
    /// What scores the next token, unless the table does.
    own_head: Option<Vectors>,
}

fn check(config: &Config) -> Result<()> {
    match config.model_type.as_deref() {
        Some("gpt2") => {}
        Some(other) => {
            return Err(bad_model(format!(
                "This is a “{other}” model, and only a GPT-2 is read from safetensors. Export a BERT to ONNX."
            )));
        }
        None => return Err(bad_model("A safetensors model needs its config.json, with a model_type.")),
    }
    let activation = config.activation_function.as_deref();
    let unusual = [
        (
            "activation_function",
            !matches!(activation, None | Some("gelu_new" | "gelu_fast" | "gelu_pytorch_tanh")),
        ),
        ("scale_attn_weights", config.scale_attn_weights == Some(false)),
        ("scale_attn_by_inverse_layer_idx", config.scale_attn_by_inverse_layer_idx == Some(true)),
    ];
    match unusual.iter().find(|(_, is_unusual)| *is_unusual) {
        Some((name, _)) => {
            Err(bad_model(format!("This model’s {name} is not GPT-2’s. Use a standard GPT-2.")))
        }
        None => Ok(()),
    }
}

async fn read_table(file: &Weights<'_>, name: &str, width: usize) -> Result<Vectors> {
    let rows = file.shape(name).and_then(<[usize]>::first).map_or(0, |&rows| rows);
    Ok(Vectors { width, numbers: file.read(name, &[rows, width]).await? })
}

impl Gpt {
    pub async fn open(files: &Files, config: &Config) -> Result<Self> {
        check(config)?;
        let file = &Weights::open(files).await?;
        let layers = (0..).take_while(|layer| file.shape(&format!("h.{layer}.ln_1.bias")).is_some()).count();
        // A config.json may leave out whatever is as in the first GPT-2.
        let stated = config.num_hidden_layers.unwrap_or(12);
        if layers != stated {
            return Err(other_layers(layers, stated));
        }
        let width = file.shape("ln_f.bias").map_or(0, |shape| shape.iter().product());
        let heads = config.n_head.unwrap_or(12);
        if width.checked_rem(heads) != Some(0) {
            return Err(bad_model(format!("config.json’s {heads} heads do not divide {width} dimensions.")));
        }
        let sizes = Sizes { width, heads, epsilon: config.layer_norm_epsilon.unwrap_or(1e-5) };
        let mut blocks = Vec::new();
        for layer in 0..layers {
            blocks.push(Block::read(file, layer, sizes).await?);
        }
        Ok(Self {
            start: config.bos_token_id.unwrap_or(50_256),
            last_norm: Norm::read(file, "ln_f", sizes).await?,
            table: read_table(file, "wte.weight", width).await?,
            positions: read_table(file, "wpe.weight", width).await?,
            blocks,
            own_head: match config.tie_word_embeddings {
                Some(false) => Some(read_table(file, "lm_head.weight", width).await?),
                _ => None,
            },
        })
    }

    pub fn vocabulary(&self) -> usize {
        self.table.rows().len()
    }

    pub fn positions(&self) -> usize {
        self.positions.rows().len()
    }

    pub fn run(&self, ids: &[u32]) -> Result<Run> {
        let rows: Option<Vec<_>> = ids.iter().map(|&id| self.table.rows().nth(id as usize)).collect();
        let rows = rows.ok_or_else(|| {
            bad_model("A token is not in the model’s table. Use its own tokenizer.json and config.json.")
        })?;
        let mut vectors = Vectors { width: self.table.width, numbers: rows.concat() };
        let mut run = Run { layers: vec![vectors.clone()], attention: Vec::new() };
        add(&mut vectors.numbers, &self.positions.numbers);
        for (layer, block) in (1..).zip(&self.blocks) {
            run.attention.push(block.apply(&mut vectors));
            run.layers.push(if layer < self.blocks.len() {
                vectors.clone()
            } else {
                self.last_norm.apply(&vectors)
            });
        }
        Ok(run)
    }

    /// The probability of each token, after `ids`.
    pub fn next(&self, ids: &[u32]) -> Result<Vec<f32>> {
        let run = self.run(ids)?;
        let last = run.last().rows().next_back().expect("there is a mark for the start");
        let head = self.own_head.as_ref().unwrap_or(&self.table);
        let mut scores: Vec<_> = head.rows().map(|row| dot(row, last)).collect();
        Softmax::new_mut(&mut scores).dispatch();
        Ok(scores)
    }
}
