// Where the encoder comes from: this browser's store, Hugging Face, or a folder. It is fetched only when asked for.
import { createStore, del, get, set } from "idb-keyval";
import { type Encoder, openEncoder } from "../../engine/encoder/encoder.ts";
import { TesguinoError } from "../../engine/errors.ts";
import type { JobOptions } from "../../engine/protocol.ts";

const NAME = "Xenova/all-MiniLM-L6-v2";
/** The small file rounds its numbers as it runs, which moves a vector about as much as a minor word does. */
export const DOWNLOADS = {
  exact: { path: "onnx/model.onnx", megabytes: 91 },
  small: { path: "onnx/model_quantized.onnx", megabytes: 24 },
};
const MOST_BYTES = 600_000_000;

type Files = Record<"model" | "tokenizer", Blob>;
export type Origin = "stored" | keyof typeof DOWNLOADS | File[];

export interface Loaded {
  encoder: Encoder;
  name: string;
}

/** One for the page, whatever views come and go. */
export let loaded: Loaded | undefined;

const store = () => createStore("tesguino-models", "models");

async function download(
  { path, megabytes }: (typeof DOWNLOADS)["exact"],
  { signal, onProgress }: JobOptions,
): Promise<Files> {
  let done = 0;
  const counting = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        done += chunk.length;
        onProgress?.({ task: "download", done, total: Math.max(done, megabytes * 1e6) });
        stream.enqueue(chunk);
      },
    });
  const fetchFile = async (path: string) => {
    const response = await fetch(`https://huggingface.co/${NAME}/resolve/main/${path}`, {
      signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    return new Response(response.body?.pipeThrough(counting())).blob();
  };
  try {
    const [model, tokenizer] = await Promise.all([path, "tokenizer.json"].map(fetchFile));
    return { model, tokenizer } as Files;
  } catch (error) {
    if (signal?.aborted) throw new TesguinoError("aborted", "The download was cancelled.");
    const cause = error instanceof TypeError ? "there was no connection" : (error as Error).message;
    throw new TesguinoError(
      "download-failed",
      `The model did not download from huggingface.co: ${cause}. Try again, or use a folder.`,
    );
  }
}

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
      `This folder has no ${model ? "tokenizer.json" : ".onnx file"}. It needs a BERT model in ONNX, and its tokenizer.json.`,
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
