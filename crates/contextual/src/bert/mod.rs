//! An encoder of the BERT family, from ONNX.

mod anatomy;
mod fused;
mod graph;
mod linear;
mod steps;

use std::collections::HashMap;
use std::fmt::Display;

use anatomy::Anatomy;
use rten::Value;
use rten_onnx::onnx::{ModelProto, ValueInfoProto};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;
use steps::Step;

use crate::config::Config;
use crate::fault::{Fault, Result, bad_model, damaged, other_layers};
use crate::files::Files;
use crate::model::{Run, Vectors};

/// What an input holds for a token.
type Column = fn(u32) -> i32;
const INPUTS: [(&str, Column); 3] =
    [("input_ids", |id| id as i32), ("attention_mask", |_| 1), ("token_type_ids", |_| 0)];

pub struct Bert {
    anatomy: Anatomy,
    steps: Vec<Step>,
}

fn failed(cause: impl Display) -> Fault {
    bad_model(format!(
        "The model could not be run ({cause}). Export it to ONNX again, for any length of text."
    ))
}

fn check_input(input: &ValueInfoProto) -> Result<()> {
    let name = input.name.as_deref().unwrap_or_default();
    if INPUTS.iter().all(|(known, _)| name != *known) {
        return Err(bad_model(format!(
            "This export needs an input called “{name}”. Export it without that."
        )));
    }
    let length = || input.r#type.as_ref()?.tensor_type.as_ref()?.shape.as_ref()?.dim.get(1)?.dim_value;
    match length().filter(|&length| length > 0) {
        Some(length) => Err(bad_model(format!(
            "This export takes only texts of exactly {length} pieces. Export it again, with a dynamic length."
        ))),
        None => Ok(()),
    }
}

impl Bert {
    pub async fn open(files: &Files, config: &Config) -> Result<Self> {
        const FILE: &str = "The ONNX file";
        let onnx =
            ModelProto::parse_buf(&files.whole("model").await?).map_err(|error| damaged(FILE, error))?;
        let mut graph = onnx.graph.ok_or_else(|| damaged(FILE, "it has no graph"))?;
        fused::spell_out(&mut graph)?;
        let anatomy = Anatomy::of(&graph)?;
        if let Some(stated) = config.num_hidden_layers.filter(|&stated| stated != anatomy.attention.len()) {
            return Err(other_layers(anatomy.attention.len(), stated));
        }
        graph::keep_only(&mut graph, anatomy.layers.iter().chain(&anatomy.attention))?;
        graph.input.iter().try_for_each(check_input)?;
        graph::gather_weights(&mut graph, files).await?;
        Ok(Self { anatomy, steps: steps::cut(graph, onnx.opset_import)? })
    }

    pub fn vocabulary(&self) -> usize {
        self.anatomy.vocabulary
    }

    pub fn run(&self, ids: &[u32]) -> Result<Run> {
        let input = |column| {
            Tensor::from_data(&[1, ids.len()], ids.iter().copied().map(column).collect::<Vec<i32>>())
        };
        let mut values: HashMap<_, Value> = INPUTS.map(|(name, column)| (name, input(column).into())).into();
        self.steps.iter().try_for_each(|step| step.run(&mut values))?;
        // Its last two sizes are the number of tokens, and a vector's length or that number again.
        let mut take = |name: &String| match values.remove(&**name) {
            Some(Value::FloatTensor(found))
                if found.ndim() > 1 && found.size(found.ndim() - 2) == ids.len() =>
            {
                Ok(Vectors { width: found.size(found.ndim() - 1), numbers: found.into_data() })
            }
            _ => Err(failed(format!("{name} has no row for each token"))),
        };
        Ok(Run {
            layers: self.anatomy.layers.iter().map(&mut take).collect::<Result<_>>()?,
            attention: self
                .anatomy
                .attention
                .iter()
                .map(|name| Ok(take(name)?.numbers))
                .collect::<Result<_>>()?,
        })
    }
}
