//! Operators that do a layer's work in one, and so hide its attention.

use rten_onnx::onnx::{AttributeProto, AttributeType, DataType, GraphProto, NodeProto, TensorProto};

use super::anatomy::operator;
use crate::fault::{Result, bad_model};

/// Writes the Attention of opset 23 out in its steps, and refuses the operators that onnxruntime's optimiser adds.
pub fn spell_out(graph: &mut GraphProto) -> Result<()> {
    for node in std::mem::take(&mut graph.node) {
        let name = operator(&node);
        if node.domain.as_deref() == Some("com.microsoft") {
            return Err(bad_model(format!(
                "This export uses {name}, which is onnxruntime’s own. Use a plain or an 8-bit export."
            )));
        } else if name == "Attention" {
            add_attention(graph, &node).ok_or_else(|| {
                bad_model("This export’s Attention is not of BERT’s kind. Export it with an opset below 23.")
            })?;
        } else {
            graph.node.push(node);
        }
    }
    Ok(())
}

fn add_attention(graph: &mut GraphProto, node: &NodeProto) -> Option<()> {
    let ([queries, keys, values, rest @ ..], [output]) = (&*node.input, &*node.output) else { return None };
    let attribute = |name| node.attribute.iter().find(|each| each.name.as_deref() == Some(name));
    let is_set = |name| attribute(name).is_some_and(|each| each.i > Some(0) || each.f > Some(0.0));
    if is_set("is_causal") || is_set("softcap") || rest.len() > 1 {
        return None;
    }
    let type_of = |name: &String| {
        let declared = graph.value_info.iter().find(|each| each.name.as_ref() == Some(name))?;
        declared.r#type.as_ref()?.tensor_type.as_ref()
    };
    let [_, _, _, size] = &*type_of(queries)?.shape.as_ref()?.dim else { return None };
    let scale = attribute("scale").map_or(Some((size.dim_value? as f32).sqrt().recip()), |scale| scale.f)?;
    let mask = match rest.first().filter(|name| !name.is_empty()) {
        Some(mask) => Some((mask, type_of(mask)?.elem_type == Some(DataType::BOOL))),
        None => None,
    };

    let [scale, never] = [("scale", scale), ("never", f32::MIN)].map(|(part, number)| {
        let name = format!("{output}/{part}");
        let data_type = Some(DataType::FLOAT);
        graph.initializer.push(TensorProto {
            name: Some(name.clone()),
            data_type,
            float_data: vec![number],
            ..Default::default()
        });
        name
    });
    let mut add = |kind: &str, inputs: &[&String], attribute: Vec<AttributeProto>| {
        let name = format!("{output}/{}", graph.node.len());
        let input = inputs.iter().map(|&name| name.clone()).collect();
        graph.node.push(NodeProto {
            op_type: Some(kind.into()),
            input,
            output: vec![name.clone()],
            attribute,
            ..Default::default()
        });
        name
    };
    let order = AttributeProto {
        name: Some("perm".into()),
        ints: vec![0, 1, 3, 2],
        r#type: Some(AttributeType::INTS),
        ..Default::default()
    };
    let turned = add("Transpose", &[keys], vec![order]);
    let products = add("MatMul", &[queries, &turned], Vec::new());
    let scaled = add("Mul", &[&products, &scale], Vec::new());
    let scores = match mask {
        Some((mask, true)) => add("Where", &[mask, &scaled, &never], Vec::new()),
        Some((mask, false)) => add("Add", &[&scaled, mask], Vec::new()),
        None => scaled,
    };
    let weights = add("Softmax", &[&scores], Vec::new());
    add("MatMul", &[&weights, values], Vec::new());
    graph.node.last_mut()?.output = vec![output.clone()];
    Some(())
}
