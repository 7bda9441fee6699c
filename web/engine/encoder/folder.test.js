import { expect, test } from "vitest";
import { inFolder } from "./folder.ts";

const GPT = '{ "model_type": "gpt2" }';

/** `more` gives a path its text or its size. */
function folder(paths, more = {}) {
  return paths.map((path) => ({
    name: path.split("/").at(-1),
    webkitRelativePath: `top/${path}`,
    size: Number(more[path]) || 1,
    text: async () => more[path] ?? "{}",
  }));
}

async function chosen(...given) {
  const { model, tokenizer, config, data } = await inFolder(folder(...given));
  return [model, tokenizer, config, ...Object.values(data)].map((file) => file?.webkitRelativePath.slice(4));
}

test("of a hub's folder, the plain export is taken, with the model's own config.json and the weights beside it", async () => {
  const others = ["1_Pooling/config.json", "onnx/model_O3.onnx", "model.safetensors", "onnx/model_quantized.onnx"];
  const wanted = ["onnx/model.onnx", "tokenizer.json", "config.json", "onnx/model.onnx_data"];
  expect(await chosen([...others, ...wanted])).toEqual(wanted);
});

test("a GPT-2 is read from safetensors, even beside an export", async () => {
  const wanted = ["model.safetensors", "tokenizer.json", "config.json"];
  const others = ["onnx/decoder_model.onnx", "onnx/config.json", "checkpoint-9/model.safetensors"];
  expect(await chosen([...others, ...wanted], { "config.json": GPT })).toEqual(wanted);
});

test.each([
  [["tokenizer.json", "pytorch_model.bin"], {}, /no \.onnx or \.safetensors file/],
  [["model.onnx", "config.json", "tokenizer.json"], { "config.json": GPT }, /no \.safetensors file/],
  [["model.onnx", "vocab.txt"], {}, /no tokenizer\.json/],
  [["model-00001-of-00002.safetensors", "tokenizer.json"], {}, /several files/],
  [["model.onnx", "model.onnx.data", "tokenizer.json"], { "model.onnx.data": 7e8 }, /limit of 600 MB/],
])("%j is refused with its cause", async (paths, more, cause) => {
  await expect(inFolder(folder(paths, more))).rejects.toThrow(cause);
});
