//! An encoder of the BERT family, from ONNX.

mod anatomy;
mod graph;

use std::fmt::Display;

use anatomy::Anatomy;
use rten::{Dimension, Model, NodeId, Value};
use rten_onnx::onnx::ModelProto;

use crate::config::Config;
use crate::fault::{Fault, Result, bad_model, damaged, other_layers};
use crate::files::Files;
use crate::model::{Run, Vectors};

/// What an input holds for a token.
type Column = fn(u32) -> i32;

pub struct Bert {
    pub vocabulary: usize,
    /// Its outputs are the table's vectors, each layer's, and then each layer's attention.
    model: Model,
    inputs: Vec<(NodeId, Column)>,
}

fn failed(cause: impl Display) -> Fault {
    bad_model(format!(
        "The model could not be run ({cause}). Export it to ONNX again, for any length of text."
    ))
}

fn column(model: &Model, input: NodeId) -> Result<(NodeId, Column)> {
    let node = model.node_info(input).expect("an input is a node");
    if let Some([_, Dimension::Fixed(length)]) = node.shape().as_deref() {
        return Err(bad_model(format!(
            "This export takes only texts of exactly {length} pieces. Export it again, with a dynamic length."
        )));
    }
    match node.name().unwrap_or_default() {
        "input_ids" => Ok((input, |id| id as i32)),
        "attention_mask" => Ok((input, |_| 1)),
        "token_type_ids" => Ok((input, |_| 0)),
        other => Err(bad_model(format!(
            "This export needs an input called “{other}”. Export it with only input_ids, attention_mask and token_type_ids."
        ))),
    }
}

impl Bert {
    pub async fn open(files: &Files, config: &Config) -> Result<Self> {
        const FILE: &str = "The ONNX file";
        let mut onnx =
            ModelProto::parse_buf(&files.whole("model").await?).map_err(|error| damaged(FILE, error))?;
        let graph = onnx.graph.as_mut().ok_or_else(|| damaged(FILE, "it has no graph"))?;
        graph::refuse_fused(graph)?;
        let Anatomy { layers, attention, vocabulary } = Anatomy::of(graph)?;
        if let Some(stated) = config.num_hidden_layers.filter(|&stated| stated != attention.len()) {
            return Err(other_layers(attention.len(), stated));
        }
        graph::keep_only(graph, layers.iter().chain(&attention))?;
        let mut options = graph::options();
        graph::hand_over_weights(graph, files, &mut options).await?;
        let model = options.prepack_weights(true).load(onnx.write_buf().map_err(failed)?).map_err(failed)?;
        let inputs = model.input_ids().iter().map(|&input| column(&model, input)).collect::<Result<_>>()?;
        Ok(Self { vocabulary, model, inputs })
    }

    pub fn run(&self, ids: &[u32]) -> Result<Run> {
        let input = |&(node, column): &(NodeId, Column)| {
            let numbers: Vec<_> = ids.iter().copied().map(column).collect();
            (node, Value::from_shape([1, ids.len()], numbers).expect("there is a number for each").into())
        };
        let inputs = self.inputs.iter().map(input).collect();
        let mut layers = self.model.run(inputs, self.model.output_ids(), None).map_err(failed)?;
        let attention = layers.split_off(layers.len().div_ceil(2));
        let vectors = |output: Value| {
            let ([_, _, width], numbers) = output.into_shape_vec::<f32, 3>().map_err(failed)?;
            Ok(Vectors { width, numbers })
        };
        let weights = |output: Value| {
            let output: rten_tensor::Tensor<f32> = output.try_into().map_err(failed)?;
            Ok(output.into_data())
        };
        Ok(Run {
            layers: layers.into_iter().map(vectors).collect::<Result<_>>()?,
            attention: attention.into_iter().map(weights).collect::<Result<_>>()?,
        })
    }
}
