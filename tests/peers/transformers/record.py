"""Makes the tiny, random models in this folder with real exporters, and records what torch gives for them and for
distilgpt2, so that `npm test` needs no torch. Also writes distilgpt2's graph, for `npm run bench`.

    pip install torch "transformers==4.57.*" onnx onnxruntime onnxscript
    pip install --no-deps optimum optimum-onnx
    python tests/peers/transformers/record.py && npx biome format --write tests/peers/transformers
"""

import gzip
import io
import json
import shutil
import tempfile
from pathlib import Path

import onnx
import tokenizers
import torch
import transformers
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from optimum.exporters.onnx import onnx_export_from_model

HERE = Path(__file__).parent
PINNED = json.loads((HERE / "../../../web/views/contextual/pinned.json").read_text())["gpt"]
USES = [
    ("A heron waited on the bank, watching for fish.", "bank"),
    ("Tesgüino 猫 is a naïve café's drink", "café"),
]
GPT_USES = [
    ("He stood on the bank of Amstel river and thought about his future.", "bank"),
    ("Tesgüino is a naïve café’s drink, 猫が 🙂 and all", "Tesgüino"),
]


def rounded(tensor):
    return [rounded(each) for each in tensor] if tensor.dim() else float(f"{tensor:.4g}")


@torch.no_grad()
def reference(model, splitter, sentence, word, every=1):
    """The word's vector in each layer, in `every` so many dimensions, and what its last token looks at."""
    is_gpt = model.config.model_type == "gpt2"
    encoded, start = splitter.encode(sentence), sentence.index(word)
    inside = [at for at, (a, b) in enumerate(encoded.offsets) if a < start + len(word) and b > start]
    own = [at + is_gpt for at in inside if encoded.tokens[at] not in ("Ġ", "▁")]
    ids = torch.tensor([[model.config.bos_token_id] * is_gpt + encoded.ids])
    model.set_attn_implementation("eager")
    run = model.float().eval()(ids, output_hidden_states=True, output_attentions=True)
    layers = [model.get_input_embeddings()(ids), *run.hidden_states[1:]]
    found = {
        "sentence": sentence,
        "word": word,
        "every": every,
        "tokens": ids.shape[1],
        "layers": [rounded(layer[0, own].mean(0)[::every]) for layer in layers],
        "looking": own[-1],
        "attention": [rounded(layer[0, :, own[-1], : own[-1] + 1 if is_gpt else None]) for layer in run.attentions],
    }
    if is_gpt:
        best = run.logits[0, own[-1]].softmax(0).topk(5)
        words = [splitter.decode([id], skip_special_tokens=False) for id in best.indices.tolist()]
        found["next"] = dict(prefix=sentence[: start + len(word)], words=words, probabilities=rounded(best.values))
    return found


def make_tokenizers():
    text = [sentence for sentence, _ in USES]
    marks = ["<s>", "<pad>", "</s>", "<unk>"]
    pieces = tokenizers.BertWordPieceTokenizer()
    pieces.train_from_iterator(text, vocab_size=70, min_frequency=1, show_progress=False)
    pieces.post_processor = tokenizers.processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    pairs = tokenizers.ByteLevelBPETokenizer()
    pairs.train_from_iterator(text, vocab_size=280, min_frequency=1, special_tokens=marks, show_progress=False)
    marked_pairs = tokenizers.Tokenizer.from_str(pairs.to_str())
    unigrams = tokenizers.SentencePieceUnigramTokenizer()
    unigrams.train_from_iterator(text, vocab_size=60, special_tokens=marks, unk_token="<unk>", show_progress=False)
    for marked in (marked_pairs, unigrams):
        marked.post_processor = tokenizers.processors.RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    return {"pieces": pieces, "pairs": pairs, "marked-pairs": marked_pairs, "unigrams": unigrams}


def tiny(kind, splitter, head=transformers.AutoModel, **settings):
    sizes = dict(hidden_size=8, num_attention_heads=2, num_hidden_layers=2, max_position_embeddings=48)
    wide = {"distilbert": "hidden_dim", "gpt2": "n_inner"}.get(kind, "intermediate_size")
    sizes |= {wide: 12, "vocab_size": splitter.get_vocab_size()}
    config = transformers.AutoConfig.for_model(kind, **sizes, **settings)
    torch.manual_seed(1)
    model = head.from_config(config).eval()
    # As first made, biases are 0 and attention is even, which would hide most mistakes.
    for weights in model.parameters():
        torch.nn.init.normal_(weights, std=0.5)
    return model


def by_optimum(model, file, **options):
    onnx_export_from_model(model, file.parent, task="feature-extraction", do_validation=False, **options)


def quantised(model, file):
    by_optimum(model, file)
    quantize_dynamic(file, file)


def optimised(model, file):
    by_optimum(model, file)
    optimize_model(str(file), num_heads=2, hidden_size=8, opt_level=0).save_model_to_file(str(file))


class Pooled(torch.nn.Module):
    """A sentence encoder, whose only output is the mean of its tokens."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids, attention_mask):
        return self.model(input_ids, attention_mask).last_hidden_state.sum(1) / attention_mask.sum(1, keepdim=True)


def by_dynamo(model, file, opset=18, is_dynamic=True):
    inputs = (torch.tensor([[2, 9, 8, 7, 3]]), torch.ones(1, 5, dtype=torch.long))
    shapes = [{1: "length"}] * 2 if is_dynamic else None
    torch.onnx.export(Pooled(model).eval(), inputs, file, dynamo=True, opset_version=opset, dynamic_shapes=shapes)


def as_safetensors(model, file, precision=torch.float32):
    model.to(precision).save_pretrained(file.parent)


def without_notes(file):
    """Exporters note the source of every node, with its path on this computer."""
    model = onnx.load(file, load_external_data=False)
    graph = model.graph
    for part in [graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer]:
        part.ClearField("metadata_props")
        part.ClearField("doc_string")
    onnx.save(model, file)


class NextToken(torch.nn.Module):
    def __init__(self, model):
        super().__init__()
        self.transformer = model.transformer

    def forward(self, input_ids):
        hidden = self.transformer(input_ids, use_cache=False, attention_mask=torch.zeros(1, 1, 1, 1)).last_hidden_state
        return (hidden[:, -1] @ self.transformer.wte.weight.T).softmax(-1)


def write_graph(model, file):
    """An export that holds no weights, but says where each lies in model.safetensors."""
    exported = io.BytesIO()
    options = dict(input_names=["input_ids"], dynamic_axes={"input_ids": {1: "length"}}, do_constant_folding=False)
    torch.onnx.export(NextToken(model).eval(), (torch.tensor([[1, 2, 3]]),), exported, dynamo=False, **options)
    graph = onnx.load_from_string(exported.getvalue())
    with open(hf_hub_download(PINNED["name"], "model.safetensors", revision=PINNED["commit"]), "rb") as weights:
        length = int.from_bytes(weights.read(8), "little")
        header = json.loads(weights.read(length))
    for tensor in graph.graph.initializer:
        start, end = header[tensor.name]["data_offsets"]
        onnx.external_data_helper.set_external_data(tensor, "model.safetensors", 8 + length + start, end - start)
        tensor.ClearField("raw_data")
    file.write_bytes(gzip.compress(graph.SerializeToString(), mtime=0))


CAUSAL = dict(head=transformers.AutoModelForCausalLM, bos_token_id=0, eos_token_id=0)
UNTIED = CAUSAL | {"tie_word_embeddings": False}
# For each: its family, its tokenizer, further settings, its exporter, and that exporter's options.
EXPORTS = {
    "bert-optimum": ("bert", "pieces", {}, by_optimum, {}),
    "bert-dynamo": ("bert", "pieces", {}, by_dynamo, {}),
    "bert-opset-23": ("bert", "pieces", {}, by_dynamo, {"opset": 23}),
    "bert-quantised": ("bert", "pieces", {}, quantised, {}),
    "distilbert-opset-14": ("distilbert", "pieces", {}, by_optimum, {"opset": 14}),
    "roberta-dynamo": ("roberta", "marked-pairs", {}, by_dynamo, {}),
    "xlm-roberta-optimum": ("xlm-roberta", "unigrams", {}, by_optimum, {}),
    "gpt": ("gpt2", "pairs", CAUSAL, as_safetensors, {}),
    "gpt-half-untied": ("gpt2", "pairs", UNTIED, as_safetensors, {"precision": torch.half}),
    "gpt-bfloat": ("gpt2", "pairs", CAUSAL, as_safetensors, {"precision": torch.bfloat16}),
}
REFUSED = {
    "optimised": ("bert", "pieces", {}, optimised, {}),
    "fixed-length": ("bert", "pieces", {}, by_dynamo, {"is_dynamic": False}),
    "norms-first": ("roberta-prelayernorm", "marked-pairs", {}, by_dynamo, {}),
}


def main():
    splitters, references = make_tokenizers(), {}
    for name, (kind, splitting, settings, export, options) in (EXPORTS | REFUSED).items():
        model, splitter = tiny(kind, splitters[splitting], **settings), splitters[splitting]
        shutil.rmtree(HERE / name, ignore_errors=True)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "model.onnx")
            export(model, file, **options)
            if file.exists():
                without_notes(file)
            model.config.save_pretrained(folder)
            splitter.save(f"{folder}/tokenizer.json")
            shutil.copytree(folder, HERE / name, ignore=shutil.ignore_patterns("generation_config.json"))
        if name in EXPORTS:
            references[name] = [reference(model, splitter, *use) for use in USES]
    model = transformers.AutoModelForCausalLM.from_pretrained(PINNED["name"], revision=PINNED["commit"])
    write_graph(model, HERE / "distilgpt2.onnx.gz")
    splitter = tokenizers.Tokenizer.from_pretrained(PINNED["name"], revision=PINNED["commit"])
    references["distilgpt2"] = [reference(model, splitter, *use, every=12) for use in GPT_USES]
    (HERE / "references.json").write_text(json.dumps(references, ensure_ascii=False))


if __name__ == "__main__":
    main()
