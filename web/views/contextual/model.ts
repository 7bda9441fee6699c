// Where a transformer comes from: this browser's store, Hugging Face, or a folder. It is fetched only when asked for.

import { createStore, del, get, set } from "idb-keyval";
import type { Encoder, Kind, ModelFiles } from "../../engine/encoder/encoder.ts";
import { inFolder } from "../../engine/encoder/folder.ts";
import { openEncoder } from "../../engine/encoder/start.ts";
import type { JobOptions } from "../../engine/protocol.ts";
import { DOWNLOADS, download, NAMES } from "./download.ts";

export type Origin = "stored" | keyof typeof DOWNLOADS | File[];

export interface Loaded {
  encoder: Encoder;
  name: string;
  /** It was downloaded, and the browser would not store it. */
  isUnkept?: boolean;
}

/** One of each kind for the page, whatever views come and go. */
const loaded = new Map<Kind, Loaded>();
const opening = new Map<Kind, Promise<Loaded | null>>();

/** A browser may refuse its store, or have no room in it. A model is then downloaded again next time. */
async function inStore<T>(use: (store: ReturnType<typeof createStore>) => Promise<T>): Promise<T | undefined> {
  return (async () => use(createStore("tesguino-models", "models")))().catch(() => undefined);
}

async function start(name: string, files: ModelFiles, job: JobOptions): Promise<Loaded> {
  const model = { name, encoder: await openEncoder(files, job) };
  loaded.get(model.encoder.kind)?.encoder.close();
  loaded.set(model.encoder.kind, model);
  return model;
}

/** Everyone who asks meanwhile shares this, so nobody can cancel it. */
function fromStore(kind: Kind, { onProgress }: JobOptions): Promise<Loaded | null> {
  const started = inStore((store) => get<ModelFiles>(NAMES[kind], store))
    .then((files) => (files ? start(NAMES[kind], files, { onProgress }) : null))
    .finally(() => opening.delete(kind));
  opening.set(kind, started);
  return started;
}

/** `kind` is which to take from the store, and nothing is given if it is not there. A folder may hold either. */
export async function loadModel(origin: Origin, job: JobOptions, kind: Kind = "bert"): Promise<Loaded | null> {
  if (Array.isArray(origin))
    return start(origin[0]?.webkitRelativePath.split("/")[0] || "your model", await inFolder(origin), job);
  if (origin === "stored") return loaded.get(kind) ?? opening.get(kind) ?? fromStore(kind, job);
  const { name } = DOWNLOADS[origin];
  const files = await download(DOWNLOADS[origin], job);
  const model = await start(name, files, job);
  // Only a model that works is kept.
  model.isUnkept = !(await inStore((store) => set(name, files, store).then(() => true)));
  return model;
}

export async function forgetModel(kind: Kind = "bert"): Promise<void> {
  loaded.get(kind)?.encoder.close();
  loaded.delete(kind);
  await inStore((store) => del(NAMES[kind], store));
}
