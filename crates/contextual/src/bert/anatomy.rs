//! Finds an encoder's table, layers and attention by how its nodes are joined, since every exporter names them anew.

use std::collections::HashMap;

use rten_onnx::onnx::{GraphProto, NodeProto};

use crate::fault::{Result, bad_model};

/// The names of values in the graph.
pub struct Anatomy {
    /// The table's vectors, and then each layer's.
    pub layers: Vec<String>,
    pub attention: Vec<String>,
    pub vocabulary: usize,
}

pub fn operator(node: &NodeProto) -> &str {
    node.op_type.as_deref().unwrap_or_default()
}

/// What changes only how numbers are stored.
const RECODING: [&str; 4] = ["Cast", "DequantizeLinear", "Identity", "QuantizeLinear"];

struct Joins<'a> {
    makers: HashMap<&'a str, &'a NodeProto>,
    users: HashMap<&'a str, Vec<&'a NodeProto>>,
}

impl<'a> Joins<'a> {
    fn new(graph: &'a GraphProto) -> Self {
        let mut joins = Self { makers: HashMap::new(), users: HashMap::new() };
        for node in graph.node.iter().filter(|node| !node.output.is_empty()) {
            joins.makers.extend(node.output.iter().map(|value| (&**value, node)));
            node.input.iter().for_each(|value| joins.users.entry(value).or_default().push(node));
        }
        joins
    }

    /// The value that `value` was made from, by none but these operators.
    fn source(&self, mut value: &'a str, through: &[&str]) -> &'a str {
        // Bounded, since a damaged graph may go in a circle.
        for _ in 0..self.makers.len() {
            let maker = self.makers.get(value).filter(|node| through.contains(&operator(node)));
            let Some(earlier) = maker.and_then(|node| node.input.first()) else { break };
            value = earlier;
        }
        value
    }

    fn maker(&self, value: &'a str, kind: &str) -> Option<&'a NodeProto> {
        self.makers.get(self.source(value, &RECODING)).copied().filter(|node| operator(node) == kind)
    }

    /// What an operator of this kind makes of `value`.
    fn after(&self, value: &str, kind: &str) -> Option<&'a str> {
        Some(&self.users.get(value)?.iter().find(|node| operator(node) == kind)?.output[0])
    }

    /// What a layer normalisation takes and gives. Before opset 17 it is spelt out, around a division by a root.
    fn norm(&self, node: &'a NodeProto) -> Option<(&'a str, &'a str)> {
        let (input, output) = (node.input.first()?, node.output.first()?);
        match operator(node) {
            "LayerNormalization" => Some((input, output)),
            "Div" => {
                self.maker(node.input.get(1)?, "Sqrt")?;
                let uncentred = self.maker(input, "Sub")?.input.first()?;
                Some((uncentred, self.after(self.after(output, "Mul")?, "Add")?))
            }
            _ => None,
        }
    }

    fn is_sum_with(&self, sum: &'a str, term: &str) -> bool {
        self.maker(sum, "Add")
            .is_some_and(|add| add.input.iter().any(|each| self.source(each, &RECODING) == term))
    }

    /// The vectors that `node` looks up, and how many its table has, if it looks them up by `input_ids`.
    fn table(&self, graph: &GraphProto, node: &'a NodeProto) -> Option<(&'a str, usize)> {
        let ([table, ids], [found]) = (&*node.input, &*node.output) else { return None };
        if operator(node) != "Gather" || self.source(ids, &["Cast", "Identity", "Reshape"]) != "input_ids" {
            return None;
        }
        let table = Some(self.source(table, &RECODING));
        let rows = *graph.initializer.iter().find(|each| each.name.as_deref() == table)?.dims.first()?;
        Some((self.after(found, "DequantizeLinear").unwrap_or(found), rows as usize))
    }
}

impl Anatomy {
    /// A layer is attention, a sum and a norm, then a small network, whose input is added back before a second norm.
    pub fn of(graph: &GraphProto) -> Result<Self> {
        let unlike = |cause: &str| {
            bad_model(format!(
                "This model is not built as BERT is: {cause}. Use a BERT, DistilBERT or RoBERTa."
            ))
        };
        let joins = Joins::new(graph);
        let table = graph.node.iter().find_map(|node| joins.table(graph, node));
        let (table, vocabulary) = table.ok_or_else(|| unlike("it has no table that input_ids look up"))?;
        let mut anatomy = Self { layers: vec![table.into()], attention: Vec::new(), vocabulary };
        let (mut attention, mut first_norm) = (None, None);
        // ONNX lists a node after those that it needs.
        for node in &graph.node {
            if operator(node) == "Softmax" && attention.is_none() {
                attention = node.output.first();
            } else if let (Some(weights), Some((input, output))) = (attention, joins.norm(node)) {
                match first_norm.take() {
                    None => first_norm = Some(output),
                    Some(first) if joins.is_sum_with(input, first) => {
                        anatomy.layers.push(output.into());
                        anatomy.attention.push(weights.clone());
                        attention = None;
                    }
                    Some(_) => return Err(unlike("its layers do not end in a sum and a norm")),
                }
            } else if operator(node) == "Softmax" {
                return Err(unlike("its layers do not end in a sum and a norm"));
            }
        }
        // A softmax with no norm after it is a classifier's.
        if anatomy.attention.is_empty() || first_norm.is_some() {
            return Err(unlike("its layers could not be found"));
        }
        Ok(anatomy)
    }
}
