// Tiny, random models as today's exporters write them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openEncoder } from "../../dist/node.js";
import { expectAgreement, REFERENCES, tinyModels } from "../support/transformers.js";

function filesOf(name, changedConfig) {
  const folder = join(tinyModels, name);
  const data = Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
  const config = JSON.stringify({ ...JSON.parse(data["config.json"]), ...changedConfig });
  return { model: data["model.onnx"] ?? data["model.safetensors"], tokenizer: data["tokenizer.json"], config, data };
}

async function opened(files) {
  const encoder = await openEncoder(files);
  onTestFinished(() => encoder.close());
  return encoder;
}

test.each([
  ["bert-optimum", "bert"],
  ["bert-dynamo", "bert"],
  ["bert-opset-23", "bert"],
  ["bert-quantised", "bert", 0.05],
  ["distilbert-opset-14", "bert"],
  ["roberta-dynamo", "bert"],
  ["xlm-roberta-optimum", "bert"],
  ["gpt", "gpt"],
  ["gpt-bfloat", "gpt"],
  ["gpt-half-untied", "gpt"],
])("%s agrees with torch in every layer and head", async (name, kind, share) => {
  const encoder = await opened(filesOf(name));
  expect(encoder.kind).toBe(kind);
  for (const reference of REFERENCES[name]) await expectAgreement(encoder, reference, share);
});

test("every layer is found without a config.json too", async () => {
  await expectAgreement(await opened({ ...filesOf("bert-dynamo"), config: undefined }), REFERENCES["bert-dynamo"][0]);
});

const replaced = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");
const [bert, beside, gpt] = ["bert-optimum", "bert-dynamo", "gpt"].map((name) => filesOf(name));

test.each([
  ["a fixed length", filesOf("fixed-length"), /exactly 5 pieces/],
  ["another kind of layer", filesOf("norms-first"), /not built as BERT is/],
  ["an unknown operator", { ...bert, model: replaced(bert.model, "Erf", "Cos") }, /operator Cos/],
  ["onnxruntime's own operators", filesOf("optimised"), /onnxruntime’s own/],
  ["an unknown input", { ...bert, model: replaced(bert.model, "token_type_ids", "sentence_parts") }, /sentence_parts/],
  ["a BERT with fewer layers than stated", filesOf("bert-optimum", { num_hidden_layers: 6 }), /has 2 layers.*says 6/],
  ["a GPT with more layers than stated", filesOf("gpt", { n_layer: 1 }), /has 2 layers.*says 1/],
  ["missing weights", { ...beside, data: {} }, /“model.onnx.data”, which is missing/],
  ["short weights", { ...beside, data: { "model.onnx.data": "1234" } }, /model.onnx.data.*ends too soon/],
  ["a short ONNX file", { ...bert, model: bert.model.subarray(0, 9000) }, /ONNX file.*cut short/],
  ["an empty file", { ...bert, model: "" }, /ONNX file.*no graph/],
  ["a short safetensors file", { ...gpt, model: gpt.model.subarray(0, -4) }, /not as long as its header says/],
  ["a missing tensor", { ...gpt, model: replaced(gpt.model, "1.ln_2.bias", "1.ln_3.bias") }, /h\.1\.ln_2\.bias/],
  ["another model's tokenizer", { ...bert, tokenizer: gpt.tokenizer }, /belongs to another model/],
  ["a broken config.json", { ...bert, config: "<html>" }, /config.json could not be read/],
  ["a GPT without its config.json", { ...gpt, config: undefined }, /needs its config.json/],
  ["another family in safetensors", filesOf("gpt", { model_type: "llama" }), /“llama”.*only a GPT-2/],
  ["an unusual GPT-2", filesOf("gpt", { activation_function: "relu" }), /activation_function/],
  ["the wrong number of heads", filesOf("gpt", { n_head: 3 }), /3 heads do not divide 8/],
])("%s is refused with its cause", async (_, files, cause) => {
  await expect(openEncoder(files)).rejects.toMatchObject({ code: "bad-model", message: expect.stringMatching(cause) });
});

test("starting a model reports progress, and can be cancelled", async () => {
  const cancel = new AbortController();
  const job = { signal: cancel.signal, onProgress: () => cancel.abort() };
  await expect(openEncoder(gpt, job)).rejects.toMatchObject({ code: "aborted" });
});

test("a model that does not fit in memory fails, and does not hang", async () => {
  const model = Object.defineProperty(new Blob([bert.model]), "size", { value: 3e9 });
  await expect(openEncoder({ ...bert, model })).rejects.toMatchObject({
    code: "crashed",
    message: expect.stringMatching(/out of memory.*smaller one/),
  });
});
