// Which of a folder's files make up a transformer.

import { TesguinoError } from "../errors.ts";
import type { ModelFiles } from "./encoder.ts";

const MOST_BYTES = 600_000_000;
const NEEDS = "It needs a BERT in ONNX or a GPT-2 in safetensors, with its tokenizer.json and config.json.";

const pathOf = (file: File) => file.webkitRelativePath || file.name;
const folderOf = (file: File) => pathOf(file).slice(0, -file.name.length);

async function isGpt(config: File | undefined): Promise<boolean> {
  return /"model_type"\s*:\s*"gpt2"/.test((await config?.text().catch(() => "")) ?? "");
}

/** A folder from a model hub may hold several exports, checkpoints, and a config.json for each further step. */
export async function inFolder(all: File[]): Promise<ModelFiles<File>> {
  const outermostFirst = [...all].sort((a, b) => pathOf(a).split("/").length - pathOf(b).split("/").length);
  const find = (...names: RegExp[]) =>
    names.map((wanted) => outermostFirst.find(({ name }) => wanted.test(name))).find(Boolean);
  const onnx = find(/^model\.onnx$/, /^model_quantized\.onnx$/, /\.onnx$/);
  const safetensors = find(/^model\.safetensors$/, /\.safetensors$/);
  const model = (await isGpt(find(/^config\.json$/))) ? safetensors : (onnx ?? safetensors);
  const lacking = (what: string) => new TesguinoError("bad-model", `This folder has no ${what}. ${NEEDS}`);
  if (!model) throw lacking(onnx ? ".safetensors file" : ".onnx or .safetensors file");
  if (/-of-\d+\.safetensors$/.test(model.name))
    throw new TesguinoError("bad-model", "This model is split into several files. Save it as one model.safetensors.");

  const around = outermostFirst.filter((file) => folderOf(model).startsWith(folderOf(file))).reverse();
  const nearest = (wanted: string) => around.find(({ name }) => name === wanted);
  const tokenizer = nearest("tokenizer.json") ?? find(/^tokenizer\.json$/);
  if (!tokenizer) throw lacking("tokenizer.json");

  // Only the graph says which of these hold its weights, and only those are read.
  const beside = all.filter(
    (file) => model === onnx && folderOf(file) === folderOf(model) && !file.name.endsWith(".onnx"),
  );
  const own = [model, ...beside.filter((file) => file.name.startsWith(model.name))];
  if (own.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new TesguinoError("too-large", `“${model.name}” is larger than the limit of 600 MB. Use a smaller model.`);
  const data = Object.fromEntries(beside.map((file) => [file.name, file]));
  return { model, tokenizer, config: nearest("config.json"), data };
}
