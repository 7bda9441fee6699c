//! Readies an ONNX graph for rten: only what leads to the wanted values, and its weights moved rather than copied.

use std::collections::HashSet;

use rten::{ModelOptions, op_registry};
use rten_onnx::onnx::{DataLocation, GraphProto, StringStringEntryProto, TensorProto, ValueInfoProto};

use super::anatomy::operator;
use crate::fault::{Result, bad_model};
use crate::files::Files;

macro_rules! operators {
    ($($name:ident)*) => {
        const OPERATORS: &[&str] = &["Constant", $(stringify!($name)),*];

        fn options() -> ModelOptions {
            ModelOptions::with_ops(op_registry!($($name),*))
        }
    };
}

// Only what such encoders use, since every operator adds to the download.
operators!(
    Abs Add And Cast CastLike Clip Concat ConstantOfShape CumSum DequantizeLinear Div DynamicQuantizeLinear Equal Erf
    Expand Flatten Gather GatherElements GatherND Gelu Gemm Greater GreaterOrEqual Identity IsNaN LayerNormalization
    Less LessOrEqual Log MatMul MatMulInteger Max Min Mul Neg Not Or Pow QuantizeLinear Range Reciprocal ReduceMean
    Relu Reshape Shape Sigmoid Slice Softmax Split Sqrt Squeeze Sub Tanh Transpose Unsqueeze Where
);

/// Makes `wanted` the outputs. Whatever came after them goes, such as pooling or a classifier.
pub fn keep_only<'a>(graph: &mut GraphProto, wanted: impl Iterator<Item = &'a String>) -> Result<()> {
    graph.output = wanted.map(|name| ValueInfoProto { name: Some(name.clone()), r#type: None }).collect();
    let mut needed: HashSet<String> = graph.output.iter().filter_map(|output| output.name.clone()).collect();
    for node in std::mem::take(&mut graph.node).into_iter().rev() {
        if node.output.iter().any(|value| needed.contains(value)) {
            needed.extend(node.input.iter().filter(|value| !value.is_empty()).cloned());
            graph.node.push(node);
        }
    }
    graph.node.reverse();
    let is_needed = |name: &Option<String>| name.as_ref().is_some_and(|name| needed.contains(name));
    graph.initializer.retain(|tensor| is_needed(&tensor.name));
    // Old exporters list the weights among the inputs.
    let is_stored = |name: &Option<String>| graph.initializer.iter().any(|tensor| tensor.name == *name);
    graph.input.retain(|input| is_needed(&input.name) && !is_stored(&input.name));
    match graph.node.iter().map(operator).find(|name| !OPERATORS.contains(name)) {
        Some(name) => Err(bad_model(format!(
            "This model uses the operator {name}, which is not included. Use a BERT, DistilBERT or RoBERTa."
        ))),
        None => Ok(()),
    }
}

/// Smaller tensors may be shapes, which rten wants inside the graph.
const LEAST_MOVED_BYTES: usize = 1024;

/// Gives each large tensor to rten as a buffer of its own.
pub fn hand_over_weights(graph: &mut GraphProto) -> ModelOptions {
    let mut options = options();
    for (at, tensor) in graph.initializer.iter_mut().enumerate() {
        let Some(bytes) = tensor.raw_data.take_if(|bytes| bytes.get_mut().len() >= LEAST_MOVED_BYTES) else {
            continue;
        };
        let (name, bytes) = (format!("{at}.data"), bytes.into_inner());
        let entry = |(key, value): (&str, &str)| StringStringEntryProto {
            key: Some(key.into()),
            value: Some(value.into()),
        };
        tensor.external_data =
            [("location", &*name), ("offset", "0"), ("length", &bytes.len().to_string())].map(entry).into();
        tensor.data_location = Some(DataLocation::EXTERNAL);
        options.external_data(&name, bytes);
    }
    options
}

/// Brings in the weights that lie in files beside the model.
pub async fn gather_weights(graph: &mut GraphProto, files: &Files) -> Result<()> {
    for tensor in &mut graph.initializer {
        if tensor.data_location == Some(DataLocation::EXTERNAL) {
            tensor.raw_data = Some(read_beside(tensor, files).await?.into());
            (tensor.data_location, tensor.external_data) = (None, Vec::new());
        }
    }
    Ok(())
}

async fn read_beside(tensor: &TensorProto, files: &Files) -> Result<Vec<u8>> {
    let entry =
        |key| tensor.external_data.iter().find(|entry| entry.key.as_deref() == Some(key))?.value.as_deref();
    let number = |key| entry(key)?.parse::<usize>().ok();
    let name = entry("location").unwrap_or_default().trim_start_matches("./");
    let size = files.size(name).ok_or_else(|| {
        bad_model(format!("The model’s weights are in “{name}”, which is missing. Put it beside the model."))
    })?;
    let start = number("offset").unwrap_or(0);
    files.bytes(name, start..number("length").map_or(size, |length| start.saturating_add(length))).await
}
