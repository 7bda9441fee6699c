//! A tokenizer and an ONNX encoder, with the vectors after every layer.

use rten::{Model, ModelOptions, NodeId, Value, op_registry};
use tesguino_core::ErrorCode;
use tokenizers::{EncodeOptions, Tokenizer};

use crate::Fault;

/// What sentence encoders are trained on. Longer input would also be slow.
const MOST_PIECES: usize = 128;
const TABLE: &str = "/embeddings/word_embeddings/Gather_output_0";

pub struct Bert {
    tokenizer: Tokenizer,
    model: Model,
    /// The table of pieces, and then each layer. Only the last, if the file names its nodes another way.
    layers: Vec<NodeId>,
}

/// For each layer, a vector for each piece.
pub type Layers = Vec<Vec<Vec<f32>>>;

fn unusable(what: &str, cause: impl ToString) -> Fault {
    let remedy = "Use a BERT or DistilBERT encoder that was exported to ONNX, with its tokenizer.json.";
    Fault {
        code: ErrorCode::BadModel,
        message: format!("The {what} could not be used ({}). {remedy}", cause.to_string()),
    }
}

impl Bert {
    pub fn new(onnx: Vec<u8>, tokenizer: &[u8]) -> Result<Self, Fault> {
        let tokenizer = tokenizers::from_bytes(tokenizer).map_err(|error| unusable("tokenizer", error))?;
        // Only what such encoders use, since every operator adds to the download.
        let operators = op_registry!(
            Add,
            Cast,
            Concat,
            ConstantOfShape,
            DequantizeLinear,
            Div,
            DynamicQuantizeLinear,
            Equal,
            Erf,
            Expand,
            Gather,
            Gelu,
            Identity,
            LayerNormalization,
            MatMul,
            MatMulInteger,
            Mul,
            Pow,
            Range,
            ReduceMean,
            Reshape,
            Shape,
            Slice,
            Softmax,
            Sqrt,
            Sub,
            Transpose,
            Unsqueeze,
            Where
        );
        let model = ModelOptions::with_ops(operators).prepack_weights(true).load(onnx);
        let model = model.map_err(|error| unusable("model", error))?;
        let last = model
            .find_node("last_hidden_state")
            .ok_or_else(|| unusable("model", "it has no last_hidden_state"))?;
        let inner = (0..).map_while(|layer| {
            let bert = format!("/encoder/layer.{layer}/output/LayerNorm/Add_1_output_0");
            let distilled = format!("/transformer/layer.{layer}/output_layer_norm/Add_1_output_0");
            model.find_node(&bert).or_else(|| model.find_node(&distilled))
        });
        let layers = model.find_node(TABLE).into_iter().chain(inner).chain([last]).collect();
        Ok(Self { tokenizer, model, layers })
    }

    /// With the marks for the start and the end.
    pub fn ids(&self, text: &str) -> Result<Vec<u32>, Fault> {
        // Users' text stays text, even if it spells [SEP].
        let options =
            EncodeOptions::default().without_padding().without_truncation().with_encode_special_tokens(true);
        let encoded =
            self.tokenizer.encode(text, &options).wait().map_err(|error| unusable("tokenizer", error))?;
        let ids = encoded[0].ids();
        if ids.len() > MOST_PIECES {
            let start: String = text.chars().take(30).collect();
            let message = format!(
                "“{start}…” has {} word pieces, and the limit is {MOST_PIECES}. Shorten it.",
                ids.len()
            );
            return Err(Fault { code: ErrorCode::TooLarge, message });
        }
        Ok(ids.into())
    }

    pub fn piece(&self, id: u32) -> String {
        self.tokenizer.id_to_token(id).unwrap_or_default()
    }

    pub fn run(&self, ids: &[u32]) -> Result<Layers, Fault> {
        let failed = |error: &dyn ToString| unusable("model", error.to_string());
        let columns = [
            ("input_ids", ids.iter().map(|&id| id as i32).collect()),
            ("attention_mask", vec![1; ids.len()]),
            ("token_type_ids", vec![0; ids.len()]),
        ];
        let mut inputs = Vec::new();
        for (node, numbers) in
            columns.into_iter().filter_map(|(name, numbers)| Some((self.model.find_node(name)?, numbers)))
        {
            inputs.push((
                node,
                Value::from_shape([1, ids.len()], numbers).map_err(|error| failed(&error))?.into(),
            ));
        }
        let rows = |output: Value| {
            let ([_, _, width], numbers) =
                output.into_shape_vec::<f32, 3>().map_err(|error| failed(&error))?;
            Ok(numbers.chunks(width).map(Vec::from).collect())
        };
        self.model
            .run(inputs, &self.layers, None)
            .map_err(|error| failed(&error))?
            .into_iter()
            .map(rows)
            .collect()
    }
}
