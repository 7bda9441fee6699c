//! A graph cut at each product with stored weights. rten runs the stretches between, since it takes no other kernel.

use std::collections::{HashMap, HashSet};

use rten::{Model, Value};
use rten_onnx::onnx::{GraphProto, ModelProto, NodeProto, OperatorSetIdProto, TensorProto, ValueInfoProto};

use super::anatomy::operator;
use super::linear::Linear;
use super::{failed, graph};
use crate::fault::Result;

enum Work {
    Linear(Linear),
    Stretch(Box<Model>),
}

pub struct Step {
    work: Work,
    inputs: Vec<String>,
    outputs: Vec<String>,
}

impl Step {
    /// Takes its inputs from `values`, and adds its outputs.
    pub fn run<'a>(&'a self, values: &mut HashMap<&'a str, Value>) -> Result<()> {
        let input = |name: &String| {
            Ok(values.get(&**name).ok_or_else(|| failed(format!("nothing makes {name}")))?.as_view())
        };
        let inputs = self.inputs.iter().map(input).collect::<Result<Vec<_>>>()?;
        let outputs = match &self.work {
            Work::Linear(linear) => {
                vec![linear.apply(&inputs).ok_or_else(|| failed("its weights do not fit"))?]
            }
            Work::Stretch(model) => {
                let inputs = model.input_ids().iter().zip(inputs).map(|(&id, value)| (id, value.into()));
                model.run(inputs.collect(), model.output_ids(), None).map_err(failed)?
            }
        };
        values.extend(self.outputs.iter().map(String::as_str).zip(outputs));
        Ok(())
    }
}

struct Cutter {
    opsets: Vec<OperatorSetIdProto>,
    stored: HashMap<String, TensorProto>,
    constants: HashMap<String, NodeProto>,
    /// How many nodes have yet to use each value. The graph's outputs count as one more.
    uses: HashMap<String, usize>,
}

impl Cutter {
    /// Gives a stored tensor up at its last use, so that no weights are held twice.
    fn use_value(&mut self, name: &str) -> Option<TensorProto> {
        let left = self.uses.get_mut(name)?;
        *left -= 1;
        if *left == 0 { self.stored.remove(name) } else { None }
    }

    fn stretch(&mut self, nodes: Vec<NodeProto>) -> Result<Step> {
        let made = || nodes.iter().flat_map(|node| &node.output).filter(|name| !name.is_empty());
        let mut known: HashSet<&String> = made().collect();
        let (mut graph, mut inputs) = (GraphProto::default(), Vec::new());
        for name in nodes.iter().flat_map(|node| &node.input).filter(|name| !name.is_empty()) {
            let given_up = self.use_value(name);
            if !known.insert(name) {
                continue;
            }
            match (given_up.or_else(|| self.stored.get(name).cloned()), self.constants.get(name)) {
                (Some(tensor), _) => graph.initializer.push(tensor),
                (None, Some(constant)) => graph.node.push(constant.clone()),
                (None, None) => inputs.push(name.clone()),
            }
        }
        let outputs: Vec<_> = made().filter(|&name| self.uses.get(name) > Some(&0)).cloned().collect();
        let declared = |name: &String| ValueInfoProto { name: Some(name.clone()), r#type: None };
        graph.input = inputs.iter().map(declared).collect();
        graph.output = outputs.iter().map(declared).collect();
        graph.node.extend(nodes);
        let options = graph::hand_over_weights(&mut graph);
        let (graph, opset_import) = (Some(graph), self.opsets.clone());
        let onnx = ModelProto { ir_version: Some(8), graph, opset_import, ..Default::default() };
        let model = options.load(onnx.write_buf().map_err(failed)?).map_err(failed)?;
        Ok(Step { work: Work::Stretch(Box::new(model)), inputs, outputs })
    }
}

pub fn cut(graph: GraphProto, opsets: Vec<OperatorSetIdProto>) -> Result<Vec<Step>> {
    let (constants, nodes): (Vec<_>, Vec<_>) =
        graph.node.into_iter().partition(|node| operator(node) == "Constant");
    let mut cutter = Cutter {
        opsets,
        stored: graph
            .initializer
            .into_iter()
            .filter_map(|tensor| Some((tensor.name.clone()?, tensor)))
            .collect(),
        constants: constants
            .into_iter()
            .filter_map(|node| Some((node.output.first()?.clone(), node)))
            .collect(),
        uses: HashMap::new(),
    };
    let wanted = graph.output.iter().flat_map(|output| &output.name);
    for name in nodes.iter().flat_map(|node| &node.input).chain(wanted) {
        *cutter.uses.entry(name.clone()).or_default() += 1;
    }
    let (mut steps, mut waiting) = (Vec::new(), Vec::new());
    for node in nodes {
        let Some((linear, inputs)) = Linear::of(&node, &cutter.stored) else {
            waiting.push(node);
            continue;
        };
        if !waiting.is_empty() {
            steps.push(cutter.stretch(std::mem::take(&mut waiting))?);
        }
        node.input.iter().for_each(|name| drop(cutter.use_value(name)));
        steps.push(Step { work: Work::Linear(linear), inputs, outputs: node.output });
    }
    steps.push(cutter.stretch(waiting)?);
    Ok(steps)
}
