// Where the encoder comes from: this browser's store, Hugging Face, or a folder. It is fetched only when asked for.

import { createStore, del, get, set } from "idb-keyval";
import { type Encoder, openEncoder } from "../../engine/encoder/encoder.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { DOWNLOADS, download, type Files, NAME } from "./download.ts";

const MOST_BYTES = 600_000_000;

export type Origin = "stored" | keyof typeof DOWNLOADS | File[];

export interface Loaded {
  encoder: Encoder;
  name: string;
}

/** One for the page, whatever views come and go. */
export let loaded: Loaded | undefined;

const store = () => createStore("tesguino-models", "models");

/** Of several ONNX files, the plain one if it is there, else the quantised one. */
function inFolder(files: File[]): Files {
  const models = files.filter(({ name }) => name.endsWith(".onnx"));
  const model =
    ["model.onnx", "model_quantized.onnx"].map((wanted) => models.find(({ name }) => name === wanted)).find(Boolean) ??
    models[0];
  const tokenizer = files.find(({ name }) => name === "tokenizer.json");
  if (!model || !tokenizer)
    throw new TesguinoError(
      "bad-model",
      `This folder has no ${model ? "tokenizer.json" : ".onnx file"}. ` +
        `It needs a BERT model in ONNX, and its tokenizer.json.`,
    );
  if (model.size > MOST_BYTES)
    throw new TesguinoError("too-large", `“${model.name}” is larger than the limit of 600 MB. Use a quantised model.`);
  return { model, tokenizer };
}

/** Gives nothing if the model was to come from the store, and is not there. */
export async function loadModel(origin: Origin, job: JobOptions): Promise<Loaded | null> {
  if (origin === "stored" && loaded) return loaded;
  const stored = async () => get<Files>(NAME, store());
  const files =
    origin === "stored"
      ? await stored().catch(() => undefined)
      : Array.isArray(origin)
        ? inFolder(origin)
        : await download(DOWNLOADS[origin], job);
  if (!files) return null;
  const encoder = await openEncoder(files);
  // Only a model that works is kept. If there is no room, it is downloaded again next time.
  if (origin === "exact" || origin === "small") await (async () => set(NAME, files, store()))().catch(() => {});
  loaded?.encoder.close();
  loaded = {
    encoder,
    name: Array.isArray(origin) ? origin[0]?.webkitRelativePath.split("/")[0] || "your model" : NAME,
  };
  return loaded;
}

export async function forgetModel(): Promise<void> {
  loaded?.encoder.close();
  loaded = undefined;
  await (async () => del(NAME, store()))().catch(() => {});
}
